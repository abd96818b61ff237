"""Precise forms, for the places where a runtime's small error decides a result."""

import math

from bridge.ir import Node, Value, ops
from bridge.ir.graph import topological
from bridge.ir.schema import Ints
from bridge.ir.shapes.dim import is_dynamic, may_be_empty, possibly, same, surely
from bridge.ir.types import float32
from bridge.legalize.conditions import Neighbours, condition
from bridge.legalize.rule import workaround
from bridge.legalize.workarounds.non_finite import near_input
from bridge.lower import arithmetic, formulas, shapes
from bridge.lower.padding import pad_axis

_DISCONTINUOUS = {
    ops.ceil, ops.equal, ops.floor, ops.greater, ops.greater_or_equal, ops.lesser,
    ops.lesser_or_equal, ops.not_equal, ops.round_even, ops.sign,
}  # fmt: skip
_PLAIN = {
    ops.abs, ops.add, ops.cast, ops.clamp, ops.div, ops.max, ops.min, ops.mul, ops.neg, ops.pow,
    ops.reduce_l1, ops.reduce_sum, ops.sqrt,
}  # fmt: skip
_EPILOGUE = {ops.add, ops.clamp, ops.relu, ops.reshape, ops.transpose}
_LONGEST_EPILOGUE = 4
_SHORT_SUM = 64
# Added one by one, this many equal numbers are off by 1e-3.
_LONG_SUM, _BLOCK = 2**17, 1024


def _is_discontinuous(node: Node) -> bool:
    return node.op in _DISCONTINUOUS or (node.op is ops.cast and not node.output.dtype.is_float)


def _keeps_last_bits(node: Node) -> bool:
    """A long sum of products differs in them by backend anyway."""
    return node.op is not ops.matmul or surely(node.operands[0].shape[-1] <= _SHORT_SUM)


def _magnified(nodes: list[Node]) -> set[Node]:
    """The nodes whose results reach a logarithm or a divisor through plain arithmetic."""
    roots = (node.operands[-1] for node in nodes if node.op in (ops.div, ops.log, ops.reciprocal))
    return set(topological(roots, lambda node: not (node.op in _PLAIN or node.op.moves_data)))


@condition("its result is later rounded or compared")
def rounded_later(node: Node, neighbours: Neighbours) -> bool:
    return neighbours.reaches(node, _is_discontinuous, _keeps_last_bits)


@condition("its result reaches a logarithm or a divisor")
def before_logarithm(node: Node, neighbours: Neighbours) -> bool:
    return node in neighbours.analysis(_magnified)


@condition("its input is a layer's sum of products")
def accumulated(input: Value) -> bool:
    """The last bit of such a sum differs by backend anyway."""
    for _ in range(_LONGEST_EPILOGUE):
        if input.node.op in _EPILOGUE:
            input = input.node.operands[0]
    return input.node.op in ops.PRODUCTS


@condition("it may add up so many numbers that the last are lost")
def long_sum(node: Node, neighbours: Neighbours, input: Value, axes: Ints) -> bool:
    """Only near an input does a dynamic size count: there it may be that of a whole photo."""
    count = math.prod(input.shape[axis] for axis in axes)
    if "in short sums" in node.origin.rules or may_be_empty(input.shape):
        return False
    if not is_dynamic(count):
        return count > _LONG_SUM
    is_whole = sum(is_dynamic(input.shape[axis]) for axis in axes) > 1 or surely(
        input.size == count
    )
    return is_whole and possibly(count > _LONG_SUM) and near_input(node, neighbours)


@workaround(ops.reduce_l1, ops.reduce_l2, ops.reduce_mean, ops.reduce_sum, ops.reduce_sum_square)
def in_short_sums(node: Node, input: Value, axes: Ints) -> Value:
    """Adds up one axis at a time, and a long one in blocks."""
    is_squared = node.op in (ops.reduce_l2, ops.reduce_sum_square)
    x = input * input if is_squared else ops.abs(input) if node.op is ops.reduce_l1 else input
    count = math.prod(input.shape[axis] for axis in axes)
    for axis in sorted((axis for axis in axes if not same(input.shape[axis], 1)), reverse=True):
        size, before, after = x.shape[axis], x.shape[:axis], x.shape[axis + 1 :]
        if surely(size > _LONG_SUM) or surely(size == count):
            blocks = (size + _BLOCK - 1) // _BLOCK
            padded = pad_axis(x, axis, 0, blocks * _BLOCK - size)
            rows = ops.reshape(padded, (math.prod(before), blocks, _BLOCK, math.prod(after)))
            totals = ops.reduce_sum(rows, axes=[2], keep_dimensions=True)
            x = formulas.opaque(ops.reshape(totals, (*before, blocks, *after)))
        # Runtimes merge two sums that meet.
        x = formulas.opaque(ops.reduce_sum(x, axes=[axis], keep_dimensions=True))
    x = x / ops.constant(count, x.dtype) if node.op is ops.reduce_mean else x
    return ops.reshape(ops.sqrt(x) if node.op is ops.reduce_l2 else x, node.output.shape)


@workaround(ops.div)
def exact_quotient(a: Value, b: Value) -> Value:
    """Corrects the quotient by its remainder, which products of 12-bit halves give exactly."""
    dividend, divisor = shapes.cast(a, float32), shapes.cast(b, float32)
    quotient = dividend / divisor
    (q_high, q_low), (b_high, b_low) = map(arithmetic.halves, (quotient, divisor))
    rest = dividend - q_high * b_high - q_high * b_low - q_low * b_high - q_low * b_low
    corrected = quotient + rest / divisor
    # The split overflows near the end of float32's range.
    return shapes.cast(ops.where(formulas.is_nan(corrected), quotient, corrected), a.dtype)


@workaround(ops.quantize_linear)
def quantize_exactly(input: Value, scale: Value, zero_point: Value) -> Value:
    """Corrects the quotient before it is rounded."""
    return ops.cast(formulas.quantize(input, scale, zero_point, exact_quotient), zero_point.dtype)


@workaround(ops.quantize_linear)
def rounded_first(node: Node, input: Value, scale: Value) -> Value:
    """Rounds the input exactly to a multiple of the scale, which leaves no tie to decide."""
    return node.with_args({"input": ops.round_even(exact_quotient(input, scale)) * scale}).output


@workaround(ops.sigmoid, ops.softplus)
def precise_tail(node: Node, input: Value) -> Value:
    """Decomposes it in a form that keeps its relative precision near 0."""
    if node.op is ops.sigmoid:
        return 1 / (ops.exp(-input) + 1)
    # log(1 + s) is 2 atanh(s / (2 + s)), by its series: a runtime's log is coarse near 1 too.
    small = ops.exp(-ops.abs(input))
    z = small / (small + 2)
    square, series = z * z, z.scalar(2 / 13)
    for power in range(11, 0, -2):
        series = series * square + 2 / power
    return ops.relu(input) + series * z
