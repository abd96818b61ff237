"""Comparisons and logic through one another. Each keeps NaN's meaning."""

import math

from bridge.ir import Node, Value, ops
from bridge.ir.types import float32
from bridge.legalize.rule import rewrites
from bridge.lower import formulas

_MIRRORED = {
    ops.lesser: ops.greater,
    ops.greater: ops.lesser,
    ops.greater_or_equal: ops.lesser_or_equal,
}


@rewrites(*_MIRRORED, cost=1)
def with_operands_swapped(node: Node, a: Value, b: Value) -> Value:
    """Compares the other way round."""
    return _MIRRORED[node.op](b, a)


@rewrites(ops.lesser_or_equal, ops.greater_or_equal, cost=3)
def or_equal_by_parts(node: Node, a: Value, b: Value) -> Value:
    """Makes both tests."""
    strictly = ops.lesser if node.op is ops.lesser_or_equal else ops.greater
    return ops.logical_or(strictly(a, b), ops.equal(a, b))


@rewrites(ops.not_equal, cost=2)
def not_equal_by_equal(a: Value, b: Value) -> Value:
    """Negates equality."""
    return ops.logical_not(ops.equal(a, b))


@rewrites(ops.equal, cost=3)
def equal_by_order(a: Value, b: Value) -> Value:
    """Tests that each operand is at least the other."""
    return ops.logical_and(ops.greater_or_equal(a, b), ops.greater_or_equal(b, a))


@rewrites(ops.logical_not, cost=2)
def not_by_equal(a: Value) -> Value:
    """Compares with zero."""
    wide = ops.cast(a, float32)
    return ops.equal(wide, wide.scalar(0))


@rewrites(ops.logical_and, ops.logical_or, cost=4)
def logic_by_arithmetic(node: Node, a: Value, b: Value) -> Value:
    """Tests the product, or the sum."""
    combine = ops.mul if node.op is ops.logical_and else ops.add
    result = combine(ops.cast(a, float32), ops.cast(b, float32))
    return ops.greater(result, result.scalar(0))


@rewrites(ops.logical_xor, cost=4)
def xor_by_and_and_or(a: Value, b: Value) -> Value:
    """Tests for either but not both."""
    return ops.logical_and(ops.logical_or(a, b), ops.logical_not(ops.logical_and(a, b)))


@rewrites(ops.is_nan, cost=1)
def nan_by_inequality(a: Value) -> Value:
    """Finds what differs from itself."""
    return formulas.is_nan(a)


@rewrites(ops.is_infinite, cost=2)
def infinite_by_equality(a: Value) -> Value:
    """Compares the magnitude with infinity."""
    wide = a if a.dtype.is_float else ops.cast(a, float32)
    return ops.equal(ops.abs(wide), wide.scalar(math.inf))


@rewrites(ops.max, ops.min, cost=4)
def extreme_by_where(node: Node, a: Value, b: Value) -> Value:
    """Compares and selects."""
    wins = ops.greater(a, b) if node.op is ops.max else ops.lesser(a, b)
    return ops.where(ops.logical_or(wins, ops.is_nan(a)) if a.dtype.is_float else wins, a, b)
