"""Spells out a sigmoid or a softplus of which a logarithm is taken.

Runtimes compute these two to a small absolute error, which near 0 is a large relative one.
"""

from bridge.ir import Node, Value, ops
from bridge.ir.graph import Replacement, topological
from bridge.ir.types import float32
from bridge.optimize.peephole import Context, Patterns

TAILS = Patterns()
# A guard against 0, a scale or a change of shape may lie before the logarithm.
_BETWEEN = (ops.add, ops.clamp, ops.div, ops.max, ops.mul, ops.reshape, ops.slice, ops.transpose)
_DEPTH = 3


@TAILS.on(ops.log)
def logarithm_of_a_tail(node: Node, context: Context) -> Replacement:
    input = node.args["input"]
    precise = _spelled_out(input, context, _DEPTH) if input.dtype == float32 else input
    return None if precise is input else ops.log(precise)


def _spelled_out(value: Value, context: Context, depth: int) -> Value:
    node = value.node
    if node.op in (ops.sigmoid, ops.softplus):
        x = node.args["input"]
        y = 1 / (ops.exp(-x) + 1) if node.op is ops.sigmoid else _softplus(x)
        added = (step for step in topological([y], stop=lambda at: at is x.node) if step.operands)
        return y if all(context.accepts(step) for step in added if step is not x.node) else value
    if depth and node.op in _BETWEEN:
        operands = node.map_operands(lambda x: _spelled_out(x, context, depth - 1))
        return node.with_args(operands).output
    return value


def _softplus(x: Value) -> Value:
    """log(1 + s) is 2 atanh(s / (2 + s)), by its series: a runtime's log is coarse near 1 too."""
    small = ops.exp(-ops.abs(x))
    z = small / (small + 2)
    square, series = z * z, z.scalar(2 / 13)
    for power in range(11, 0, -2):
        series = series * square + 2 / power
    return ops.relu(x) + series * z
