"""ONNX Runtime's operators for packed weights, which have a row for each output channel."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from bridge.exporters.onnx.builder import MICROSOFT, Builder, Wire, exports, ints
from bridge.exporters.onnx.entries.indexing import by_expert, in_range
from bridge.ir import Array, Tensor, Type, Value, ops, static
from bridge.ir.folding import as_constant
from bridge.ir.tensor import pack_nibbles
from bridge.ir.types import Shape, float32, int32, uint4, uint8
from bridge.lower import fused

_LARGEST_BLOCK = 256
_FLOAT32_INPUT, _INT8_INPUT = 1, 4


@dataclass(frozen=True)
class _Packed:
    """How a kernel is to read a weight's bytes. `block` is a power of two."""

    weight: Value
    scales: Wire
    zero_points: Wire | None
    bits: int
    block: int


def _unsigned(x: Value) -> Value:
    return ops.cast(x, int32) - int(x.dtype.bounds[0])


def _bytes(g: Builder, weight: Value, shape: Shape) -> Wire:
    if weight.dtype.bits == 8:
        # The runtime folds this, so the file holds only the signed weight, which others share.
        data = g.cast(weight, uint8)
        if weight.dtype.is_signed:
            data = g.op("BitwiseXor", data, g.number(128, uint8))
        return g.reshape(data, shape)
    nibbles = weight if weight.dtype == uint4 else ops.cast(_unsigned(weight), uint4)
    tensor: Tensor = as_constant(nibbles).node.args["tensor"]

    def load() -> Array:
        return np.frombuffer(b"".join(tensor.chunks()), np.uint8).reshape(shape)

    return g.held(ops.constant(Tensor(Type(uint8, shape), load, tensor.key)))


def _by_block(g: Builder, parameter: Wire, rows: int, count: int, blocks: int) -> Wire:
    """A parameter with `count` columns, repeated for each of a row's blocks."""
    column = g.reshape(parameter, [-1, count, 1])
    return g.reshape(g.op("Expand", column, ints([rows, count, blocks // count])), [rows, blocks])


def _packed(g: Builder, weight: Value, scale: Value, zero_point: Value, largest: int) -> _Packed:
    (rows, columns), count, bits = weight.shape, scale.shape[1], weight.dtype.bits
    block = math.gcd(columns // count, largest)
    blocks = columns // block
    scales = g.own(scale)
    if scale.shape != (rows, blocks):
        scales = _by_block(g, scales, rows, count, blocks)
    zeros, points = static(_unsigned(zero_point)).astype(np.uint8), None
    if (zeros != 1 << (bits - 1)).any():
        zeros = np.broadcast_to(zeros, (rows, count)).repeat(blocks // count, 1)
        if bits == 4:  # Each row starts a byte.
            zeros = np.pad(zeros, [(0, 0), (0, blocks % 2)])
            zeros = pack_nibbles(zeros).reshape(rows, -1)
        type, key = Type(uint8, zeros.shape), as_constant(zero_point).node.args["tensor"].key
        points = g.held(ops.constant(Tensor(type, lambda: zeros, (type, blocks, key))))
    return _Packed(weight, scales, points, bits, block)


def _kernel(g: Builder, x: Wire, w: _Packed, level: int) -> Wire:
    rows, depth = w.weight.shape[0], w.weight.shape[1] * w.weight.dtype.bits // w.bits
    data = _bytes(g, w.weight, (rows, depth // w.block, w.block * w.bits // 8))
    sizes = {"K": depth, "N": rows, "bits": w.bits, "block_size": w.block, "accuracy_level": level}
    operands = [x, data, w.scales, w.zero_points]
    return g.call(f"{MICROSOFT}.MatMulNBits", operands, [float32], sizes)[0]


def _product(
    g: Builder, x: Wire, weight: Value, scale: Value, zero_point: Value, rounds_input: bool
) -> Wire:
    """With exact 8-bit weights, the result has two axes whatever `x` has."""
    if rounds_input or weight.dtype.bits == 4:
        packed = _packed(g, weight, scale, zero_point, _LARGEST_BLOCK)
        return _kernel(g, x, packed, _INT8_INPUT if rounds_input else _FLOAT32_INPUT)
    # For floats it has only a 4-bit kernel. A byte is two such weights, each less 8, and the high
    # one counts 16 times: x * byte = x * (low - 8) + 16x * (high - 8) + 136x.
    (rows, columns), count = weight.shape, scale.shape[1]
    whole = _packed(g, weight, scale, zero_point, _LARGEST_BLOCK // 2)
    halves = _Packed(weight, whole.scales, None, 4, 2 * whole.block)
    pairs = g.op("Mul", g.reshape(x, [-1, columns, 1]), ops.constant([1, 16], float32))
    product = _kernel(g, g.reshape(pairs, [-1, 2 * columns]), halves, _FLOAT32_INPUT)
    sums = g.op("ReduceSum", g.reshape(x, [-1, count, columns // count]), ints([2]), keepdims=0)
    rest = ops.expand(ops.cast(136 - _unsigned(zero_point), float32) * scale, [rows, count])
    return g.op("Gemm", sums, as_constant(rest), product, transB=1)


@exports(fused.matmul_n_bits)
def matmul_n_bits(
    g: Builder, input: Value, weight: Value, scale: Value, zero_point: Value, rounds_input: bool
) -> Wire:
    result = _product(g, g.own(input), weight, scale, zero_point, rounds_input)
    if rounds_input or weight.dtype.bits == 4 or input.rank == 2:
        return result
    shape = (*input.shape[:-1], weight.shape[0])
    return g.reshape(result, shape, (math.prod(shape[:-1]), shape[-1]))


@exports(fused.gather_matmul_n_bits)
def gather_matmul_n_bits(
    g: Builder,
    input: Value,
    indices: Value,
    weights: Sequence[Value],
    scales: Sequence[Value],
    zero_points: Sequence[Value],
    rounds_input: bool,
) -> Wire:
    def product(rows: Wire, at: int) -> Wire:
        return _product(g, rows, weights[at], scales[at], zero_points[at], rounds_input)

    return by_expert(g, input, indices, len(weights), product)


@exports(fused.gather_block_quantized)
def gather_block_quantized(
    g: Builder, table: Value, indices: Value, scale: Value, zero_point: Value
) -> Wire:
    w = _packed(g, table, scale, zero_point, _LARGEST_BLOCK)
    data = _bytes(g, table, (table.shape[0], table.shape[1] * w.bits // 8))
    operands = [data, in_range(g, indices, table.shape[0]), w.scales, w.zero_points]
    sizes = {"bits": w.bits, "block_size": w.block}
    return g.call(f"{MICROSOFT}.GatherBlockQuantized", operands, [float32], sizes)[0]
