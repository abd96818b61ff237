"""Precise forms, for the places where a runtime's small error decides a result."""

from bridge.ir import Node, Value, ops
from bridge.ir.graph import topological
from bridge.ir.shapes.dim import surely
from bridge.ir.types import float32
from bridge.legalize.conditions import Neighbours, condition
from bridge.legalize.rule import workaround
from bridge.lower import arithmetic, formulas, shapes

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
