"""Correctly rounded quotients, for the places where the last bit decides a result.

OpenVINO multiplies by the divisor's reciprocal, so 41 / 41 falls short of 1, and its floor is 0.
"""

from bridge.ir import Graph, Node, Value, ops, rebuild
from bridge.ir.graph import Replacement
from bridge.ir.node import Args
from bridge.ir.types import float32
from bridge.lower import shapes

_STEPS = {
    ops.ceil, ops.equal, ops.floor, ops.greater, ops.greater_or_equal, ops.lesser,
    ops.lesser_or_equal, ops.not_equal, ops.round_even, ops.sign,
}  # fmt: skip
# A whole or halfway quotient is still one after these.
_ARITHMETIC = {
    ops.abs, ops.add, ops.cast, ops.clamp, ops.div, ops.max, ops.min, ops.mul, ops.neg, ops.relu,
    ops.sub,
}  # fmt: skip


def with_exact_quotients(graph: Graph) -> Graph:
    """Correct each float quotient that is rounded or compared, perhaps after more arithmetic."""
    sensitive: set[Node] = set()
    for node in reversed(graph.nodes):
        truncates = node.op is ops.cast and not node.output.dtype.is_float
        passes_on = node in sensitive and (node.op in _ARITHMETIC or node.op.moves_data)
        if node.op in _STEPS or truncates or passes_on:
            sensitive.update(value.node for value in node.operands if value.dtype.is_float)

    def visit(node: Node, args: Args) -> Replacement:
        return exact_quotient(**args) if node.op is ops.div and node in sensitive else None

    return rebuild(graph, visit) if any(node.op is ops.div for node in sensitive) else graph


def exact_quotient(a: Value, b: Value) -> Value:
    """One Newton step on a remainder that is exact, since products of 12-bit halves are."""
    dividend, divisor = shapes.cast(a, float32), shapes.cast(b, float32)
    quotient = dividend / divisor
    (q_high, q_low), (b_high, b_low) = _halves(quotient), _halves(divisor)
    rest = dividend - q_high * b_high - q_high * b_low - q_low * b_high - q_low * b_low
    corrected = quotient + rest / divisor
    # The split overflows near the end of float32's range.
    return shapes.cast(ops.where(ops.is_nan(corrected), quotient, corrected), a.dtype)


def _halves(x: Value) -> tuple[Value, Value]:
    shifted = x * 4097
    high = shifted - (shifted - x)
    return high, x - high
