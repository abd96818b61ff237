"""Reductions through simpler reductions, or through element-wise operators."""

import functools
import math
from typing import Any

import numpy as np

from bridge.ir import DataType, Node, Value, ops
from bridge.ir.schema import Ints
from bridge.ir.shapes.dim import possibly, surely
from bridge.ir.types import float32
from bridge.legalize.rule import rewrites
from bridge.lower import ordering, shapes
from bridge.lower.arithmetic import rounded_once

_PAIRWISE = {
    ops.reduce_max: ops.max,
    ops.reduce_min: ops.min,
    ops.reduce_product: ops.mul,
    ops.reduce_sum: ops.add,
}


@rewrites(ops.reduce_l1, cost=2)
def l1_by_sum(input: Value, **options: Any) -> Value:
    """Sums the magnitudes."""
    return ops.reduce_sum(ops.abs(input) if input.dtype.is_signed else input, **options)


@rewrites(ops.reduce_sum_square, cost=2)
@rounded_once
def sum_square_by_sum(input: Value, **options: Any) -> Value:
    """Sums the squares."""
    return ops.reduce_sum(input * input, **options)


@rewrites(ops.reduce_l2, cost=3)
@rounded_once
def l2_by_sum(input: Value, **options: Any) -> Value:
    """Takes the root of the sum of squares."""
    return ops.sqrt(ops.reduce_sum(input * input, **options))


@rewrites(ops.reduce_log_sum, cost=2)
@rounded_once
def log_of_sum(input: Value, **options: Any) -> Value:
    """Takes the logarithm of the sum."""
    return ops.log(ops.reduce_sum(input, **options))


@rewrites(ops.reduce_log_sum_exp, cost=5)
@rounded_once
def shifted_log_sum_exp(input: Value, axes: Ints, keep_dimensions: bool) -> Value:
    """Subtracts the maximum first, so that exp neither overflows nor underflows."""
    largest = float(np.finfo(input.dtype.numpy).max)
    peak = ops.reduce_max(input, axes=axes, keep_dimensions=True)
    # An infinite peak must not be subtracted from itself.
    shift = ops.clamp(peak, min_value=-largest, max_value=largest)
    total = ops.reduce_sum(ops.exp(input - shift), axes=axes, keep_dimensions=keep_dimensions)
    return ops.log(total) + shapes.reshape(peak, total.shape)


@rewrites(ops.reduce_mean, cost=2)
@rounded_once
def mean_by_sum(input: Value, axes: Ints, keep_dimensions: bool) -> Value:
    """Divides the sum by the count."""
    total = ops.reduce_sum(input, axes=axes, keep_dimensions=keep_dimensions)
    return total / math.prod(input.shape[axis] for axis in axes)


def _mirrored(x: Value) -> Value:
    """Values in the opposite order. Unlike negation, this does not overflow an integer."""
    return -x if x.dtype.is_float else sum(x.dtype.bounds) - x


@rewrites(ops.reduce_min, cost=6)
def minimum_by_maximum(input: Value, **options: Any) -> Value:
    """Takes the maximum of the mirrored values."""
    return _mirrored(ops.reduce_max(_mirrored(input), **options))


@rewrites(ops.arg_min, cost=6)
def arg_min_by_arg_max(input: Value, **options: Any) -> Value:
    """Finds the maximum of the mirrored values."""
    return ops.arg_max(_mirrored(input), **options)


@rewrites(ops.arg_max, cost=12)
def arg_max_by_reduction(
    input: Value, axis: int, keep_dimensions: bool, output_data_type: DataType
) -> Value | None:
    """Takes the least position that holds the maximum."""
    size = input.shape[axis]
    if surely(size > 2**24):
        return None
    found = ops.equal(input, ops.reduce_max(input, axes=[axis], keep_dimensions=True))
    if input.dtype.is_float:
        found = ops.logical_or(found, ops.is_nan(input))
    places = shapes.iota(size, axis, input.rank, float32)
    candidates = ops.where(found, places, places.scalar(size - 1))
    first = ops.reduce_min(candidates, axes=[axis], keep_dimensions=keep_dimensions)
    return ops.cast(first, output_data_type)


@rewrites(*_PAIRWISE, cost=20)
@rounded_once
def reduction_by_halving(node: Node, input: Value, axes: Ints) -> Value:
    """Combines the two halves of each axis until one element is left."""
    combine = _PAIRWISE[node.op]
    for axis in axes:
        odd_ones = []
        while (size := input.shape[axis]) > 1:
            half = size // 2
            odd_ones += [shapes.narrow(input, axis, size - 1, 1)] * (size % 2)
            input = combine(*(shapes.narrow(input, axis, start, half) for start in (0, half)))
        input = functools.reduce(combine, odd_ones, input)
    return shapes.reshape(input, node.output.shape)


@rewrites(ops.cumulative_sum, cost=20)
@rounded_once
def cumulative_sum_by_shifts(input: Value, axis: int, exclusive: bool, reversed: bool) -> Value:
    """Adds the input to itself shifted by 1, then 2, then 4, and so on."""
    return ordering.cumulative(input, axis, ops.add, 0, exclusive, reversed)


@rewrites(ops.reduce_max, ops.reduce_min, cost=20)
def extreme_by_its_index(node: Node, input: Value, axes: Ints) -> Value | None:
    """Gathers the element at the extreme's index, which serves a dynamic axis."""
    if input.dtype.is_float or not axes:
        return None
    rows, _ = shapes.to_the_end(input, axes)
    if possibly(rows.shape[1] == 0):
        neutral = input.dtype.bounds[node.op is ops.reduce_min]
        rows = ops.concat([rows, shapes.full((rows.shape[0], 1), neutral, input.dtype)], 1)
    at = (ops.arg_max if node.op is ops.reduce_max else ops.arg_min)(rows, 1, keep_dimensions=True)
    return shapes.reshape(ops.gather_elements(rows, at, axis=1), node.output.shape)
