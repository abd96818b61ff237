"""Angles that a model computes in float64 from whole positions, in a form that float32 can hold."""

import math
from functools import reduce

from bridge.ir import Graph, Node, Value, ops, rewrite, static
from bridge.ir.types import float64, int32
from bridge.legalize.ranges import Ranges

_BASE = 64


def with_reduced_angles(graph: Graph) -> Graph:
    """Drops the whole turns from position times frequency, where a sine or cosine reads that."""
    ranges = Ranges()

    def visit(node: Node) -> Value | None:
        if node.op not in (ops.sin, ops.cos) or node.output.dtype is not float64 or node.is_static:
            return None
        angle = _reduced(node.operands[0], ranges)
        return angle and node.with_args({"input": angle}).output

    return rewrite(graph, visit)


def _reduced(angle: Value, ranges: Ranges) -> Value | None:
    node = angle.node
    if node.op.moves_data and node.operands:
        moved = node.map_operands(lambda x: (x.dtype is float64 and _reduced(x, ranges)) or x)
        return node.with_args(moved).outputs[angle.index]
    if node.op not in (ops.mul, ops.div):
        return None
    a, b = node.operands[:: -1 if node.op is ops.mul and node.operands[0].is_static else 1]
    if not b.is_static or not (rest := _as_integers(a)):
        return None
    frequency = static(b) if node.op is ops.mul else 1 / static(b)
    largest, turns = min(ranges.of(rest).magnitude, 2**31), []
    for place in range(int(math.log(max(largest, 1), _BASE)) + 1):
        higher = rest / _BASE
        # The bounds change nothing, but tell what the digit can be.
        digit = ops.max(ops.min(rest - higher * _BASE, rest.scalar(_BASE)), rest.scalar(-_BASE))
        each = frequency * _BASE**place / math.tau
        part = ops.cast(digit, float64) * ops.constant(each - each.round(), float64)
        turns.append(part - ops.round_even(part))
        rest = higher
    return reduce(ops.add, turns) * math.tau


def _as_integers(value: Value) -> Value | None:
    """The integers that a float value was made from, in its shape."""
    node = value.node
    if node.op is ops.iota:
        return node.with_args({"data_type": int32}).output
    if node.op is ops.cast and not (source := node.operands[0]).dtype.is_float:
        return source if source.dtype.is_signed and source.dtype.bits >= 32 else None
    if node.op.moves_data and len(node.operands) == 1 and node.op is not ops.pad:
        whole = _as_integers(node.operands[0])
        return whole and node.with_args(node.map_operands(lambda _: whole)).outputs[value.index]
    return None
