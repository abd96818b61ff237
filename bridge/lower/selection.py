"""Results whose sizes depend on the data. Indices are int32."""

import math
from functools import reduce

import numpy as np

from bridge.ir import Value, ops, static
from bridge.ir.shapes.data_dependent import size_from
from bridge.ir.shapes.dim import bounds
from bridge.ir.types import int32
from bridge.lower import indexing, ordering, shapes


def count_of(mask: Value, hint: str = "count") -> int:
    """How many booleans are true, as a size."""
    total = ops.reduce_sum(shapes.cast(mask, int32))
    return size_from(total, hint, 0, bounds(mask.size)[1], key=("true", mask))


def nonzero(x: Value, is_boolean: bool = False) -> Value:
    """The coordinates [rank, count] of the elements that are not 0. A scalar has one axis."""
    x = shapes.reshape(x, x.shape or (1,))
    if x.is_static:
        return ops.constant(np.array(np.nonzero(static(x))), int32)
    mask = x if is_boolean else ops.not_equal(x, x.scalar(0))
    return ops.nonzero(ops.cast(mask, int32), count_of(mask))


def positions(mask: Value) -> Value:
    """Where a vector of booleans is true."""
    return shapes.flatten(nonzero(mask, is_boolean=True))


def compress(x: Value, mask: Value, axis: int) -> Value:
    return indexing.gather(x, positions(mask), axis)


def arange(start: Value, limit: Value, step: Value) -> Value:
    """A range whose ends are scalars that only a run can tell."""
    if start.dtype.is_float:
        steps = ops.cast(ops.ceil((limit - start) / step), int32)
    elif step.is_static and static(step) == 1:
        steps = limit - start
    else:
        steps = (limit - start + step - ops.sign(step)) / step
    key = (limit, *(static(x).item() if x.is_static else x for x in (start, step)))
    count = size_from(ops.max(steps, steps.scalar(0)), "length", key=key)
    return start + shapes.iota(count, dtype=start.dtype) * step


def resolved_shape(shape: Value, x: Value, copies_zeros: bool = False) -> Value:
    """A shape for x without -1, if only a run can tell where one is. Otherwise as it is."""
    source = shape.node.operands[0] if shape.node.op is ops.cast else shape
    if not shape.node.reads_data or source.node.op is ops.concat or shape.rank != 1:
        return shape
    if copies_zeros:
        own = ops.constant((*x.shape, *[0] * shape.size)[: shape.size], shape.dtype)
        shape = ops.where(ops.equal(shape, shape.scalar(0)), own, shape)
    others = reduce(ops.mul, shapes.unstack(ops.abs(shape), 0))
    rest = shape.scalar(x.size) / ops.max(others, others.scalar(1))
    return ops.where(ops.lesser(shape, shape.scalar(0)), rest, shape)


def unique(x: Value, axis: int, ascending: bool) -> tuple[Value, Value, Value, Value]:
    """The distinct slices along an axis: sorted, or else in the order in which they first occur.

    With them come each one's first position, the one that each slice is, and their counts.
    """
    size = x.shape[shapes.axis_of(x, axis)]
    rows = shapes.move_axis(x, axis, 0)
    rows = shapes.reshape(rows, (size, math.prod(rows.shape[1:])))
    order = shapes.iota(size)
    for column in reversed(shapes.unstack(rows, 1)):
        order = ops.gather(order, ordering.sort(ops.gather(column, order), 0)[1])
    starts = _run_starts(ops.gather(rows, order))
    at, groups = positions(starts), _run_numbers(starts)
    first, counts = ops.gather(order, at), _run_lengths(at, size)
    if not ascending:
        first, arrival = ordering.sort(first, 0)
        counts, groups = ops.gather(counts, arrival), ops.gather(_inverse(arrival), groups)
    return indexing.gather(x, first, axis), first, ops.gather(groups, _inverse(order)), counts


def runs(x: Value, axis: int) -> tuple[Value, Value, Value]:
    """One of each run of equal slices, the run that each slice is in, and the runs' lengths."""
    rows = shapes.move_axis(x, axis, 0)
    starts = _run_starts(shapes.reshape(rows, (rows.shape[0], math.prod(rows.shape[1:]))))
    at = positions(starts)
    return indexing.gather(x, at, axis), _run_numbers(starts), _run_lengths(at, rows.shape[0])


def _run_starts(rows: Value) -> Value:
    places = shapes.iota(rows.shape[0])
    before = ops.gather(rows, ops.max(places - 1, places.scalar(0)))
    changes = ops.reduce_max(ops.cast(ops.not_equal(rows, before), int32), axes=[1])
    return ops.greater(changes + ops.cast(ops.equal(places, places.scalar(0)), int32), places * 0)


def _run_numbers(starts: Value) -> Value:
    return ops.cumulative_sum(ops.cast(starts, int32), 0) - 1


def _run_lengths(starts: Value, size: int) -> Value:
    ends = ops.concat([starts, ops.constant([size], int32)], 0)
    return ops.slice(ends, [1], starts.shape) - starts


def _inverse(permutation: Value) -> Value:
    return ops.scatter_elements(permutation, permutation, shapes.iota(permutation.shape[0]))
