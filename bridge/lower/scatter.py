"""Scatters that combine the updates at a repeated index, which the IR's own do not."""

import math
from collections.abc import Callable
from typing import Any, Literal

import numpy as np

from bridge.errors import Unsupported
from bridge.ir import Value, ops, static
from bridge.ir.op import require
from bridge.ir.origin import DISTINCT_INDICES, current_origin, originating
from bridge.ir.shapes.dim import is_empty, possibly, typical
from bridge.ir.shapes.scope import assume_equal
from bridge.ir.types import SUMMABLE, DataType, int32
from bridge.lower import indexing, shapes
from bridge.lower.arithmetic import floor_divide
from bridge.lower.distinct import are_distinct
from bridge.lower.padding import pad_axis

Reduction = Literal["add", "mul", "max", "min"]
_COMBINE = {"add": ops.add, "mul": ops.mul, "max": ops.max, "min": ops.min}
_REDUCE: dict[str, Callable[..., Value]] = {
    "add": ops.reduce_sum,
    "mul": ops.reduce_product,
    "max": ops.reduce_max,
    "min": ops.reduce_min,
}
# Run-time indices are matched by comparing every pair. These bound that table's elements.
_SMALL_TABLE = 1 << 20
_LARGEST_TABLE = 1 << 28


def neutral(reduction: Reduction, dtype: DataType) -> float:
    """The value that leaves any other as it is."""
    lowest, highest = dtype.bounds
    return {"add": 0, "mul": 1, "max": lowest, "min": highest}[reduction]


def scatter_elements(
    x: Value, indices: Value, updates: Value, axis: int, reduction: Reduction | None = None
) -> Value:
    """The indices may be shorter than x on the other axes."""
    axis = shapes.axis_of(x, axis)
    require(
        assume_equal(indices.shape, updates.shape),
        f"indices {indices.type} do not suit {updates.type}",
    )
    if is_empty(updates.shape):
        return x
    corner = shapes.strided_slice(x, indexing.covered_by(indices, x, axis))
    if reduction is None:
        y = ops.scatter_elements(corner, indexing.as_indices(indices), updates, axis=axis)
    else:
        data, at, new = (shapes.move_axis(v, axis, -1) for v in (corner, indices, updates))
        size, count = data.shape[-1], at.shape[-1]
        y = _reduce_rows(
            shapes.reshape(data, (-1, size, 1)),
            indexing.positions(shapes.reshape(at, (-1, count)), size),
            shapes.reshape(new, (-1, count, 1)),
            reduction,
        )
        y = shapes.move_axis(shapes.reshape(y, data.shape), -1, axis)
    for a in range(x.rank):
        beyond = {b: slice(size) for b, size in enumerate(y.shape)} | {a: slice(y.shape[a], None)}
        y = shapes.concat([y, shapes.strided_slice(x, beyond)], a)
    return y


def scatter_nd(
    x: Value, indices: Value, updates: Value, reduction: Reduction | None = None
) -> Value:
    if is_empty(updates.shape):
        return x
    if reduction is None:
        origin = current_origin.get()
        with originating(origin.through(DISTINCT_INDICES) if are_distinct(indices) else origin):
            return ops.scatter_nd(x, indexing.as_indices(indices), updates)
    indexed, row = x.shape[: indices.shape[-1]], x.shape[indices.shape[-1] :]
    fits = assume_equal(updates.shape, indices.shape[:-1] + row)
    require(fits, f"updates {updates.type} do not suit {x.type} and indices {indices.type}")
    at = shapes.reshape(indexing.flat_positions(indices, indexed), (1, -1))
    data, new = (shapes.reshape(v, (1, -1, math.prod(row))) for v in (x, updates))
    return shapes.reshape(_reduce_rows(data, at, new, reduction), x.shape)


# What the frameworks call each reduction. A mean is a sum, and then a quotient.
_NAMED: dict[str | None, Any] = {
    "none": None, "copy": None, "sum": "add", "mean": "add", "multiply": "mul", "prod": "mul",
    "amax": "max", "amin": "min",
}  # fmt: skip


def reduced(
    scatter: Callable[..., Value],
    x: Value,
    indices: Any,
    updates: Value,
    name: str | None,
    include_self: bool = True,
) -> Value:
    """`scatter(x, indices, updates, reduction=)`, where x's own element may not count."""
    reduction = _NAMED.get(name, name)
    if reduction is None or (include_self and name != "mean"):
        return scatter(x, indices, updates, reduction=reduction)
    zeros, ones = shapes.full(x.shape, 0, int32), shapes.full(updates.shape, 1, int32)
    counts = scatter(zeros, indices, ones, reduction="add")
    if not include_self:
        x = ops.where(
            ops.greater(counts, counts.scalar(0)), x.scalar(neutral(reduction, x.dtype)), x
        )
    if name != "mean":
        return scatter(x, indices, updates, reduction=reduction)
    wide = x.dtype.full_float if x.dtype.is_float else x.dtype if x.dtype.bits >= 32 else int32
    total = scatter(shapes.cast(x, wide), indices, shapes.cast(updates, wide), reduction="add")
    divisor = shapes.cast(counts + 1 if include_self else ops.clamp(counts, min_value=1), wide)
    return shapes.cast(total / divisor if wide.is_float else floor_divide(total, divisor), x.dtype)


def _reduce_rows(x: Value, at: Value, updates: Value, reduction: Reduction) -> Value:
    """Combine updates [batch, count, features] into x [batch, size, features] at [batch, count]."""
    if reduction not in _COMBINE:
        raise Unsupported(f"scattering with the reduction {reduction!r} is not known")
    if x.dtype not in SUMMABLE:
        wide = _reduce_rows(ops.cast(x, int32), at, ops.cast(updates, int32), reduction)
        return ops.cast(wide, x.dtype)
    batch, size, _ = x.shape
    rows, targets = shapes.flatten(x, 0, 1), at + shapes.iota(batch, 0, 2) * size
    if at.is_static and targets.is_static:
        targets, totals = _group_known(targets, shapes.flatten(updates, 0, 1), reduction)
        return shapes.reshape(_combine_at(rows, targets, totals, reduction), x.shape)
    if typical(size) <= typical(at.shape[1]):
        hits = ops.equal(shapes.iota(size, 1, 3), shapes.unsqueeze(at, [1]))
        return _COMBINE[reduction](x, _group(hits, updates, reduction))
    # With few updates, the first at each index gets their total and the rest go to a spare row.
    same = ops.equal(shapes.unsqueeze(at, [2]), shapes.unsqueeze(at, [1]))
    is_first = ops.equal(ops.arg_max(ops.cast(same, int32), 2), shapes.iota(at.shape[1]))
    targets = ops.where(is_first, targets, targets.scalar(batch * size))
    totals = _group(same, updates, reduction)
    rows = _combine_at(pad_axis(rows, 0, 0, 1), targets, totals, reduction)
    return shapes.reshape(shapes.narrow(rows, 0, 0, batch * size), x.shape)


def _combine_at(rows: Value, targets: Value, totals: Value, reduction: Reduction) -> Value:
    combined = _COMBINE[reduction](ops.gather(rows, targets), totals)
    return ops.scatter_nd(rows, shapes.unsqueeze(targets, [-1]), combined)


def _group_known(targets: Value, updates: Value, reduction: Reduction) -> tuple[Value, Value]:
    """The distinct targets, and the total of each one's updates."""
    flat = static(targets).reshape(-1)
    distinct, counts = np.unique(flat, return_counts=True)
    members = np.full((len(distinct), counts.max()), len(flat))
    members[np.arange(counts.max()) < counts[:, None]] = np.argsort(flat, kind="stable")
    if counts.min() < counts.max():
        updates = pad_axis(updates, 0, 0, 1, neutral(reduction, updates.dtype))
    return ops.constant(distinct, int32), _REDUCE[reduction](
        shapes.take(updates, members, 0), axes=[1]
    )


def _group(hits: Value, updates: Value, reduction: Reduction) -> Value:
    """For each row of hits [batch, rows, count], the total of the updates that it marks."""
    table = typical(hits.size * updates.shape[2])
    by_product = reduction == "add" and updates.dtype.is_float and possibly(updates.shape[2] > 1)
    if (typical(hits.size) if by_product else table) > _LARGEST_TABLE:
        raise Unsupported(
            f"combining {updates.type} at run-time indices would need over a gigabyte",
            "Make the indices constant, or scatter fewer elements at a time.",
        )
    if by_product and table > _SMALL_TABLE:
        return _sum_by_product(ops.cast(hits, updates.dtype), updates)
    spare = updates.scalar(neutral(reduction, updates.dtype))
    marked = ops.where(shapes.unsqueeze(hits, [3]), shapes.unsqueeze(updates, [1]), spare)
    return _REDUCE[reduction](marked, axes=[2])


def _sum_by_product(hits: Value, updates: Value) -> Value:
    """Infinities and NaN are counted apart, since zero times either would spoil every row."""
    zero, infinity = updates.scalar(0), updates.scalar(math.inf)
    below, above = ops.lesser(updates, infinity), ops.greater(updates, -infinity)
    total = hits @ ops.where(ops.logical_and(below, above), updates, zero)
    for bounded, bound in ((below, infinity), (above, -infinity)):
        count = hits @ ops.where(bounded, zero, updates.scalar(1))
        total = total + ops.where(ops.greater(count, zero), bound, zero)
    return total
