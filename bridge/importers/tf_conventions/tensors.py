"""Operators that take the same operands in both formats: makers and selections."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from bridge.importers.limits import known, known_sizes
from bridge.importers.operands import numbers, pairs
from bridge.ir import Value, checks, ops
from bridge.ir.types import float32, int32, int64
from bridge.lower import arithmetic, indexing, matrix, padding, scatter, selection, shapes


def shape_of(x: Value) -> Value:
    return ops.constant(x.shape, int64)


def fill(shape: Value, value: Value) -> Value:
    return shapes.expand(shapes.reshape(value, ()), known_sizes(shape, "the shape"))


def reshape(x: Value, shape: Value) -> Value:
    return shapes.reshape(x, known_sizes(selection.resolved_shape(shape, x), "the shape"))


def broadcast_to(x: Value, shape: Value) -> Value:
    return shapes.expand(x, known_sizes(shape, "the shape"))


def broadcast_shapes(a: Value, b: Value) -> Value:
    shape = shapes.broadcast_shapes(numbers(a, "a shape"), numbers(b, "a shape"))
    return ops.constant(shape, int64)


def transpose(x: Value, order: Value) -> Value:
    return shapes.transpose(x, numbers(order, "the permutation"))


def reverse(x: Value, axes: Value) -> Value:
    return shapes.flip(x, numbers(axes, "the axes"))


def pad(x: Value, widths: Value, value: Value | None = None, mode: Any = "constant") -> Value:
    return padding.pad(x, pairs(widths, "the padding"), mode, value or 0)


def select_rows(condition: Value, a: Value, b: Value) -> Value:
    """The first Select, whose condition may be a vector that picks rows."""
    by_rows = condition.rank == 1 and a.rank > 1
    return ops.where(shapes.along(condition, 0, a.rank) if by_rows else condition, a, b)


def one_hot(indices: Value, depth: Value, on: Value, off: Value, *, axis: int) -> Value:
    return ops.where(indexing.one_hot(indices, known_sizes(depth, "the depth")[0], axis), on, off)


def scatter_into_zeros(indices: Value, updates: Value, shape: Value) -> Value:
    zeros = shapes.full(known_sizes(shape, "the shape"), 0, updates.dtype)
    return scatter_nd(zeros, indices, updates, "add")


def scatter_nd(
    x: Value, indices: Value, updates: Value, reduction: scatter.Reduction | None = None
) -> Value:
    checks.coordinates(indices, x.shape, negative=False)
    return scatter.scatter_nd(x, indices, updates, reduction)


def gather_nd(x: Value, indices: Value) -> Value:
    return indexing.gather_nd(x, checks.coordinates(indices, x.shape, negative=False))


def segments(reduction: scatter.Reduction, data: Value, ids: Value, count: Value) -> Value:
    """Rows with a negative id are dropped. An empty segment's extreme is finite."""
    [rows], start = known_sizes(count, "the segments"), scatter.neutral(reduction, data.dtype)
    if math.isinf(start):
        start = math.copysign(float(np.finfo(data.dtype.numpy).max), start)
    # Dropped rows go to a spare segment at the end.
    totals = shapes.full((rows + 1, *data.shape[ids.rank :]), start, data.dtype)
    checks.within(ops.max(ids, ids.scalar(-1)), -1, rows - 1, "has a segment id out of range")
    ids = indexing.as_indices(ids)
    targets = shapes.unsqueeze(ops.where(arithmetic.is_negative(ids), ids.scalar(rows), ids), [-1])
    return shapes.narrow(scatter.scatter_nd(totals, targets, data, reduction), 0, 0, rows)


def floor_divide(a: Value, b: Value) -> Value:
    """Unlike Python's, TensorFlow's rounds the quotient of floats before taking its floor."""
    return ops.floor(a / b) if a.dtype.is_float else arithmetic.floor_divide(a, b)


def fake_quantize(x: Value, low: Value, high: Value, *, num_bits: int, narrow_range: bool) -> Value:
    """Quantize from low to high, with the range moved so that 0 is exact. Ties round up."""
    first, last = np.float32(narrow_range), np.float32((1 << num_bits) - 1)
    lowest, highest = known(low, "the range"), known(high, "the range")
    if not lowest.any() and not highest.any():
        return shapes.full(x.shape, 0, x.dtype)
    step = (highest - lowest) / (last - first)
    zero = np.floor(np.clip(first - lowest / step, first, last) + np.float32(0.5))
    floor, ceiling, size, steps = (
        ops.constant(array, float32)
        for array in ((first - zero) * step, (last - zero) * step, step, 1 / step)
    )
    shifted = ops.min(ops.max(x, floor), ceiling) - floor
    return ops.floor(shifted * steps + 0.5) * size + floor


def power(x: Value, exponent: Value) -> Value:
    if not exponent.dtype.is_float:
        highest = int(exponent.dtype.bounds[1])
        checks.within(exponent, 0, highest, "raises an integer to a negative power")
    return arithmetic.power(x, exponent)


def shift_count(count: Value) -> Value:
    """TensorFlow clamps a shift to the width of the type."""
    return ops.clamp(count, min_value=0, max_value=count.dtype.bits - 1)


def batch_matmul(a: Value, b: Value, *, adj_x: bool, adj_y: bool) -> Value:
    left, right = (shapes.swap_axes(x, -1, -2) if t else x for x, t in ((a, adj_x), (b, adj_y)))
    return matrix.matmul(left, right)


def set_diagonal(x: Value, diagonal: Value, offset: int = 0) -> Value:
    rows, columns = x.shape[-2:]
    # Above the main diagonal a cell's row says which element it takes, and below it its column.
    axis = -1 if offset < 0 else -2
    missing = x.shape[axis] - diagonal.shape[-1]
    spread = shapes.unsqueeze(padding.pad_axis(diagonal, -1, 0, missing), [-3 - axis])
    on_it = ops.equal(shapes.iota(rows, 0, 2) + offset, shapes.iota(columns, 1, 2))
    return ops.where(on_it, spread, x)


def diagonal_matrix(diagonal: Value) -> Value:
    zeros = shapes.full((*diagonal.shape, diagonal.shape[-1]), 0, diagonal.dtype)
    return set_diagonal(zeros, diagonal)


def sorted_segment_sum(data: Value, ids: Value) -> Value:
    before = shapes.narrow(padding.pad_axis(ids, 0, 1, 0, 0), 0, 0, ids.shape[0])
    checks.that(ops.lesser_or_equal(before, ids), "segment ids must be sorted, and not negative")
    return segments("add", data, ids, ops.reduce_max(padding.pad_axis(ids, 0, 1, 0, -1)) + 1)


def bucketize(x: Value, *, boundaries: Sequence[float]) -> Value:
    limits = np.array(boundaries, np.float32)
    limits = limits if x.dtype.is_float else np.ceil(limits)
    passed = ops.greater_or_equal(shapes.unsqueeze(x, [-1]), ops.constant(limits, x.dtype))
    return ops.reduce_sum(ops.cast(passed, int32), axes=[x.rank])
