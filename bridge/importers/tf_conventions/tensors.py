"""Operators that take the same operands in both formats: makers, reductions and selections."""

import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from bridge.importers.limits import known, known_sizes
from bridge.importers.tf_conventions.operands import number, numbers, pairs
from bridge.ir import Value, checks, ops
from bridge.ir.op import require
from bridge.ir.shapes.dim import is_dynamic, maximum, possibly
from bridge.ir.types import SUMMABLE, float32, int32, int64
from bridge.lower import arithmetic, indexing, matrix, padding, scatter, selection, shapes

_MAX_RANGE = 1 << 27
_REDUCTIONS: dict[str, tuple[Callable[..., Value], Callable[[Value], float]]] = {
    "sum": (ops.reduce_sum, lambda x: 0),
    "product": (ops.reduce_product, lambda x: 1),
    "mean": (ops.reduce_mean, lambda x: math.nan),
    "max": (ops.reduce_max, lambda x: x.dtype.bounds[0]),
    "min": (ops.reduce_min, lambda x: x.dtype.bounds[1]),
    "any": (ops.reduce_max, lambda x: 0),
    "all": (ops.reduce_min, lambda x: 1),
}


def reduce(kind: str, x: Value, axes: Value, *, keep_dims: bool) -> Value:
    """Axes may repeat. The mean of integers truncates."""
    chosen = sorted(set(shapes.axes_of(x, numbers(axes, "the axes"))))
    count = math.prod(x.shape[axis] for axis in chosen)
    if not chosen:
        return x
    if kind == "mean" and not x.dtype.is_float:
        wide = x if x.dtype in SUMMABLE else ops.cast(x, int32)
        return shapes.cast(
            reduce("sum", wide, axes, keep_dims=keep_dims) / maximum(count, 1), x.dtype
        )
    op, of_nothing = _REDUCTIONS[kind]
    narrow = kind in ("sum", "product") and x.dtype not in SUMMABLE
    y = op(ops.cast(x, int32) if narrow else x, axes=chosen, keep_dimensions=keep_dims)
    return (
        shapes.cast(y, x.dtype)
        if possibly(count != 0)
        else shapes.full(y.shape, of_nothing(x), x.dtype)
    )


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


def expand_dims(x: Value, axis: Value) -> Value:
    return shapes.unsqueeze(x, [number(axis, "the axis")])


def transpose(x: Value, order: Value) -> Value:
    return shapes.transpose(x, numbers(order, "the permutation"))


def tile(x: Value, multiples: Value) -> Value:
    return shapes.tile(x, known_sizes(multiples, "the multiples"))


def reverse(x: Value, axes: Value) -> Value:
    return shapes.flip(x, numbers(axes, "the axes"))


def pad(x: Value, widths: Value, value: Value | None = None, mode: Any = "constant") -> Value:
    return padding.pad(x, pairs(widths, "the padding"), mode, value or 0)


def sequence(start: Value, limit: Value, delta: Value) -> Value:
    if any(bound.node.reads_data for bound in (start, limit, delta)):
        return selection.arange(start, limit, delta)
    if start.dtype.is_float and not (start.is_static and limit.is_static):
        count = number(ops.cast(ops.ceil((limit - start) / delta), int64), "a bound of the range")
        return start + shapes.iota(count, dtype=start.dtype) * delta
    first, last, step = (
        known(bound, "a bound of the range")[()] for bound in (start, limit, delta)
    )
    require(step != 0, "a range cannot have a step of 0")
    if is_dynamic((first, last, step)):
        first, last, step = (number(bound, "a bound") for bound in (start, limit, delta))
        return shapes.arange(first, -((first - last) // step), step, start.dtype)
    if start.dtype.is_float:
        count = math.ceil((last - first) / step)
    else:
        count = len(range(first, last, step))
    require(0 <= count <= _MAX_RANGE, f"a range cannot have {count:,} elements")
    return ops.constant(first + np.arange(count).astype(first.dtype) * step, start.dtype)


def select_rows(condition: Value, a: Value, b: Value) -> Value:
    """The first Select, whose condition may be a vector that picks rows."""
    by_rows = condition.rank == 1 and a.rank > 1
    return ops.where(shapes.along(condition, 0, a.rank) if by_rows else condition, a, b)


def one_hot(indices: Value, depth: Value, on: Value, off: Value, *, axis: int) -> Value:
    return ops.where(indexing.one_hot(indices, known_sizes(depth, "the depth")[0], axis), on, off)


def cumulative_sum(x: Value, axis: Value, *, exclusive: bool, reverse: bool) -> Value:
    along = shapes.axis_of(x, number(axis, "the axis"))
    wide = x if x.dtype in SUMMABLE else ops.cast(x, int32)
    sums = ops.cumulative_sum(wide, along, exclusive=exclusive, reversed=reverse)
    return shapes.cast(sums, x.dtype)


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


def squared_difference(a: Value, b: Value) -> Value:
    difference = a - b
    return difference * difference


def rsqrt(x: Value) -> Value:
    return ops.reciprocal(ops.sqrt(x))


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
