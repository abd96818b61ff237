"""Quantized operators, in forms that a runtime reads rightly and keeps compressed."""

import math

from bridge.ir import DataType, Node, Value, ops
from bridge.ir.folding import as_constant
from bridge.ir.matching import made_by, number
from bridge.ir.types import float32, int8, int32, uint8
from bridge.legalize.conditions import Neighbours, condition
from bridge.legalize.conditions.quantized_layer import dequantization
from bridge.legalize.rule import workaround
from bridge.lower import formulas, fused, shapes
from bridge.lower.formulas import opaque

_BLOCK_MULTIPLE = 8


@condition("its input is computed")
def of_activations(node: Node) -> bool:
    return not node.operands[0].is_static


def _dequantizes_activations(node: Node) -> bool:
    return node.op in (ops.dequantize_linear, ops.quantize_linear) and of_activations(node)


@condition("the graph has quantized activations")
def among_quantized_activations(neighbours: Neighbours) -> bool:
    return neighbours.any(_dequantizes_activations)


@condition("it quantizes to 4 bits")
def to_4_bits(zero_point: Value) -> bool:
    return zero_point.dtype.bits == 4


@condition("its input was dequantized with another scale or zero point")
def rescales(input: Value, scale: Value, zero_point: Value) -> bool:
    earlier = dequantization(input)
    own = {"scale": scale, "zero_point": zero_point}
    return earlier is not None and any(number(earlier[n]) != number(x) for n, x in own.items())


@condition("an operand was dequantized with a scale or a zero point that is computed")
def scaled_at_run_time(node: Node) -> bool:
    sources = filter(None, map(dequantization, node.operands))
    return not all(args[name].is_static for args in sources for name in ("scale", "zero_point"))


@workaround(ops.dequantize_linear)
def from_8_bits(input: Value, scale: Value, zero_point: Value) -> Value:
    """Casts the quantized values to 8 bits first."""
    quantized, zero = (ops.cast(x, DataType.of(x.dtype.numpy)) for x in (input, zero_point))
    return ops.dequantize_linear(quantized, scale, zero)


@workaround(ops.dequantize_linear)
def with_unsigned_steps(input: Value, scale: Value, zero_point: Value) -> Value:
    """Shifts the quantized values and the zero point into uint8."""
    return ops.dequantize_linear(_shifted(input), scale, _shifted(zero_point))


def _shifted(value: Value) -> Value:
    if value.node.op is ops.quantize_linear:
        return value.node.with_args({"zero_point": _shifted(value.node.operands[2])}).output
    unsigned = ops.cast(ops.cast(value, int32) - value.dtype.bounds[0], uint8)
    return as_constant(unsigned) if value.is_constant else unsigned


@workaround(ops.dequantize_linear)
def signed_where_exact(input: Value, scale: Value, zero_point: Value) -> Value:
    """Has the runtime try a product as it loads, and shift the weight to uint8 if that is wrong."""
    return fused.dequantize_weight(input, scale, zero_point)


@workaround(ops.conv2d)
def in_two_halves(node: Node, input: Value, filter: Value) -> Value:
    """Reads each input channel twice, with half of its weight each time."""
    # The runtime folds the halves as it loads, so the file holds each weight once.
    whole = ops.cast(filter.node.operands[0], int32)
    half = whole / 2
    halves = ops.concat([half, whole - half], node.args["filter_layout"].index("i"))
    weight = filter.node.with_args({"input": ops.cast(halves, int8)}).output
    twice = ops.concat([input, input], node.args["input_layout"].index("c"))
    return node.with_args({"input": twice, "filter": weight}).output


@workaround(ops.dequantize_linear)
def in_hidden_steps(input: Value, scale: Value, zero_point: Value) -> Value:
    """Subtracts the zero point and multiplies by the scale, apart from each other."""
    if input.dtype.bits != 8 or scale.size > 1 or scale.dtype != float32:
        return opaque(formulas.dequantize(input, scale, zero_point))
    return opaque(opaque(ops.cast(input, float32) - ops.cast(zero_point, float32)) * scale)


@condition("it is a weight whose readers all find a row of scales for each output channel")
def scaled_by_channel(node: Node, input: Value, scale: Value, neighbours: Neighbours) -> bool:
    def fits(weight: Value, reader: Node, flipped: bool) -> bool:
        if reader.op is ops.transpose and not flipped and reader.args["permutation"] == (1, 0):
            return all_fit(reader.output, True)
        if reader.op in (ops.gemm, ops.matmul) and reader.operands.index(weight) == 1:
            if not of_activations(reader):
                return False
            axis = int(reader.args.get("b_transpose", False) == flipped)
        elif reader.op is ops.gather and not reader.args["axis"] and not flipped:
            axis = 0
        else:
            return False
        block = input.shape[1 - axis] // scale.shape[1 - axis]
        by_channel = 1 < scale.shape[axis] == input.shape[axis] or scale.size == 1
        return by_channel and block % _BLOCK_MULTIPLE == 0

    def all_fit(weight: Value, flipped: bool) -> bool:
        fitting = [fits(weight, reader, flipped) for reader in neighbours.readers[weight]]
        return sum(fitting) == neighbours.uses[weight]

    whole_bytes = input.rank == 2 and input.shape[1] * input.dtype.bits % 8 == 0
    return whole_bytes and all_fit(node.output, False)


@condition("its quantized weight has the output channels in columns")
def quantized_columns(node: Node, b: Value, neighbours: Neighbours) -> bool:
    args = made_by(b, ops.dequantize_linear)
    if not args or b.rank != 2 or node.args.get("b_transpose") or not b.is_static:
        return False
    return neighbours.uses[b] == neighbours.uses[args["input"]] == 1


@workaround(ops.gemm, ops.matmul)
def quantized_rows(node: Node, a: Value, b: Value) -> Value:
    """Stores the weight transposed."""
    rows = b.node.with_args(b.node.map_operands(lambda x: as_constant(ops.transpose(x)))).output
    if node.op is ops.gemm:
        return node.with_args({"b": rows, "b_transpose": True}).output
    flat = shapes.reshape(a, [math.prod(a.shape[:-1]), a.shape[-1]])
    return shapes.reshape(ops.gemm(flat, rows, b_transpose=True), node.output.shape)
