"""Spells out a sigmoid or a softplus of which a logarithm is taken.

Runtimes compute these two to a small absolute error, which near 0 is a large relative one.
"""

from bridge.ir import Node, Value, ops
from bridge.ir.graph import Replacement
from bridge.ir.types import float32
from bridge.optimize.peephole import Context, Patterns

TAILS = Patterns()
# A guard against 0, a scale or a change of shape may lie before the logarithm.
_BETWEEN = (ops.add, ops.clamp, ops.div, ops.max, ops.mul, ops.reshape, ops.slice, ops.transpose)
_DEPTH = 3


@TAILS.on(ops.log)
def logarithm_of_a_tail(node: Node, context: Context) -> Replacement:
    input = node.args["input"]
    precise = _spelled_out(input, _DEPTH) if input.dtype == float32 else input
    return None if precise is input else ops.log(precise)


def _spelled_out(value: Value, depth: int) -> Value:
    node = value.node
    if node.op is ops.sigmoid:
        return 1 / (ops.exp(-node.args["input"]) + 1)
    if node.op is ops.softplus:
        return _softplus(node.args["input"])
    if depth and node.op in _BETWEEN:
        return node.with_args(node.map_operands(lambda x: _spelled_out(x, depth - 1))).output
    return value


def _softplus(x: Value) -> Value:
    """log(1 + s) is 2 atanh(s / (2 + s)), by its series: a runtime's log is coarse near 1 too."""
    small = ops.exp(-ops.abs(x))
    z = small / (small + 2)
    square, series = z * z, z.scalar(2 / 13)
    for power in range(11, 0, -2):
        series = series * square + 2 / power
    return ops.relu(x) + series * z
