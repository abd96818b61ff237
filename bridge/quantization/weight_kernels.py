"""Keeps a runtime that has `matmulNBits` from dequantizing weights on every run.

A product reads its weight packed where that is faster, or where floats would take too much memory.
Any other weight is dequantized by plain arithmetic, which the runtime folds when it loads the file.
"""

import math
from collections import Counter
from collections.abc import Sequence

from bridge.ir import Graph, Node, Value, ops, rewrite
from bridge.ir.folding import as_constant
from bridge.ir.graph import Replacement
from bridge.ir.matching import made_by, unreshaped
from bridge.ir.shapes.dim import same
from bridge.ir.types import float32, int8
from bridge.lower import formulas, fused, shapes
from bridge.optimize.peephole import Accepts

# Fewer weights than this stay in a processor's caches as floats, where they are faster.
_CACHED_WEIGHTS = 2**24
# For several rows floats are always faster: slightly so than 4 bits, and twice as fast as 8.
_MOST_UNPACKED = {4: 2**26, 8: 2**29}
_SMALLEST_BLOCK = 16


def select_weight_kernels(graph: Graph, accepts: Accepts, rounds_activations: bool) -> Graph:
    """`rounds_activations` lets a product round its other operand to 8 bits."""
    if not any(map(_is_quantized_weight, graph.nodes)):
        return graph
    counts = Counter[int]()
    products = (node for node in graph.nodes if node.op in ops.MATRIX_PRODUCTS)
    for weight in {_unflipped(x) for node in products for x in _weights_of(node)}:
        if _is_quantized_weight(weight.node):
            counts[weight.node.operands[0].dtype.bits] += weight.size

    def is_worth_packing(node: Node) -> bool:
        [weight, *_] = node.args.get("weights") or [node.args["weight"]]
        rows, bits = math.prod(node.output.shape[:-1]), weight.dtype.bits
        is_faster = rounds_activations or (same(rows, 1) and counts.total() > _CACHED_WEIGHTS)
        return is_faster or counts[bits] > _MOST_UNPACKED[bits]

    unpacked: dict[Value, Value] = {}

    def at_load(value: Value) -> Value:
        if value not in unpacked and _is_quantized_weight(_unflipped(value).node):
            unpacked[value] = _unpacked(value)
        return unpacked.get(value, value)

    def visit(node: Node) -> Replacement:
        if node.op is ops.transpose or any(map(_is_quantized_activation, node.operands)):
            return None
        if node.op is ops.gather and (rows := _gathered(**node.args)) and accepts(rows.node):
            return rows
        is_product = node.op in ops.MATRIX_PRODUCTS
        product = _packed_product(node, rounds_activations) if is_product else None
        if product and accepts(product.node) and is_worth_packing(product.node):
            if node.op is not ops.gemm:
                return product
            return formulas.finished_gemm(shapes.reshape(product, node.output.shape), **node.args)
        return node.with_args(node.map_operands(at_load)).outputs

    return rewrite(graph, visit)


def _is_quantized_weight(node: Node) -> bool:
    return node.op is ops.dequantize_linear and node.is_static and node.operands[0].dtype.bits <= 8


def _is_quantized_activation(value: Value) -> bool:
    """Its readers may run on integer kernels, which need their weights as they are."""
    while not value.is_static and (value.node.op.moves_data or value.node.op is ops.max_pool2d):
        value = value.node.operands[0]
    return value.node.op is ops.dequantize_linear and not value.is_static


def _unflipped(value: Value) -> Value:
    flipped = made_by(value, ops.transpose)
    return flipped["input"] if flipped else value


def _transposed(operands: Sequence[Value]) -> list[Value]:
    return [as_constant(ops.transpose(x)) for x in operands]


def _unpacked(weight: Value) -> Value:
    """The runtime keeps every step that it folds, so they are in bytes for as long as possible."""
    source = _unflipped(weight)
    operands = source.node.operands
    order = weight.node.args["permutation"] if source is not weight else tuple(range(weight.rank))
    if operands[0].dtype.bits == 4:
        if weight.rank == 2 and 1 < operands[1].shape[0] < source.shape[0]:
            # By rows, as another graph's packed product stores it.
            operands, order = (*_transposed(operands),), order[::-1]
        operands = (ops.cast(operands[0], int8), operands[1], ops.cast(operands[2], int8))
    return formulas.dequantize(*(shapes.transpose(x, order) for x in operands))


def _has_blocks(quantized: Value, scale: Value) -> bool:
    rows, columns = quantized.shape
    return scale.shape[0] in (1, rows) and columns // scale.shape[1] % _SMALLEST_BLOCK == 0


def _by_rows(b: Value, transposed: bool) -> Sequence[Value] | None:
    """A product's quantized weight and its parameters, with a row for each output channel."""
    weight = _unflipped(b)
    if not _is_quantized_weight(weight.node) or b.rank != 2 or b.dtype != float32:
        return None
    if weight is not b and b.node.args["permutation"] != (1, 0):
        return None
    operands: Sequence[Value] = weight.node.operands
    if transposed == (weight is not b):
        # 8 bits are stored as they are, for the graphs that unpack them.
        is_stored = operands[0].dtype.bits == 4
        operands = _transposed(operands) if is_stored else [ops.transpose(x) for x in operands]
    return operands if _has_blocks(*operands[:2]) else None


def _packed_product(node: Node, rounds_input: bool) -> Value | None:
    a, args = node.operands[0], node.args
    transposed = args.get("b_transpose") or args.get("transposed", False)
    found = [_by_rows(b, transposed) for b in _weights_of(node)]
    weights = [*filter(None, found)]
    if len(weights) < len(found) or a.is_static or args.get("a_transpose"):
        return None
    if node.op is ops.gather_matmul:
        quantized, scales, zeros = zip(*weights, strict=True)
        return fused.gather_matmul_n_bits(
            a, args["indices"], quantized, scales, zeros, rounds_input=rounds_input
        )
    if node.op is ops.gemm and same(unreshaped(a).shape[-1:], a.shape[-1:]):
        a = unreshaped(a)
    return fused.matmul_n_bits(a, *weights[0], rounds_input=rounds_input)


def _weights_of(product: Node) -> Sequence[Value]:
    return product.args.get("matrices") or product.operands[1:2]


def _gathered(input: Value, indices: Value, axis: int) -> Value | None:
    if not _is_quantized_weight(input.node) or input.rank != 2 or axis:
        return None
    quantized, scale, zero_point = input.node.operands
    fits = _has_blocks(quantized, scale) and input.dtype == float32
    return fused.gather_block_quantized(quantized, indices, scale, zero_point) if fits else None
