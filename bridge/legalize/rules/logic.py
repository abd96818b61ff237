"""Comparisons and logic through one another. Each keeps NaN's meaning."""

import math

from bridge.ir import Value, ops
from bridge.ir.types import float32
from bridge.legalize.rule import rewrites
from bridge.lower import formulas


@rewrites(ops.lesser, cost=1)
def lesser_by_greater(a: Value, b: Value) -> Value:
    """Swaps the operands."""
    return ops.greater(b, a)


@rewrites(ops.greater, cost=1)
def greater_by_lesser(a: Value, b: Value) -> Value:
    """Swaps the operands."""
    return ops.lesser(b, a)


@rewrites(ops.lesser_or_equal, cost=3)
def lesser_or_equal_by_parts(a: Value, b: Value) -> Value:
    """Makes both tests."""
    return ops.logical_or(ops.lesser(a, b), ops.equal(a, b))


@rewrites(ops.greater_or_equal, cost=3)
def greater_or_equal_by_parts(a: Value, b: Value) -> Value:
    """Makes both tests."""
    return ops.logical_or(ops.greater(a, b), ops.equal(a, b))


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


@rewrites(ops.logical_and, cost=4)
def and_by_product(a: Value, b: Value) -> Value:
    """Tests the product."""
    product = ops.cast(a, float32) * ops.cast(b, float32)
    return ops.greater(product, product.scalar(0))


@rewrites(ops.logical_or, cost=4)
def or_by_sum(a: Value, b: Value) -> Value:
    """Tests the sum."""
    total = ops.cast(a, float32) + ops.cast(b, float32)
    return ops.greater(total, total.scalar(0))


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


@rewrites(ops.max, cost=4)
def max_by_where(a: Value, b: Value) -> Value:
    """Compares and selects."""
    return ops.where(_or_nan(ops.greater(a, b), a), a, b)


@rewrites(ops.min, cost=4)
def min_by_where(a: Value, b: Value) -> Value:
    """Compares and selects."""
    return ops.where(_or_nan(ops.lesser(a, b), a), a, b)


def _or_nan(test: Value, x: Value) -> Value:
    return ops.logical_or(test, ops.is_nan(x)) if x.dtype.is_float else test
