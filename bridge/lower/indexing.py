"""Gathers beyond the IR's own, and one-hot encoding. A negative index counts from the end."""

import math

from bridge.ir import Value, checks, ops, static
from bridge.ir.op import require
from bridge.ir.schema import Ints
from bridge.ir.shapes.dim import is_dynamic, maximum, possibly
from bridge.ir.shapes.scope import assume_all, assume_equal
from bridge.ir.shapes.symbolic import extremes
from bridge.ir.types import int32
from bridge.lower import shapes
from bridge.lower.arithmetic import is_negative


def as_indices(indices: Value) -> Value:
    """Every backend takes int32 indices, and no axis is too long for them."""
    return shapes.cast(indices, int32)


def wrap(indices: Value, size: int | Ints) -> Value:
    """Indices counted from the front. Several sizes go with the last axis."""
    indices = as_indices(indices)
    if indices.is_static and not static(is_negative(indices)).any():
        return indices
    return ops.where(is_negative(indices), indices + ops.constant(size, int32), indices)


def positions(indices: Value, size: int) -> Value:
    """The cells that indices mean, as the IR's gathers read them: wrapped, then clamped."""
    return clamped(wrap(indices, size), 0, maximum(size - 1, 0))


def clamped(x: Value, low: int, high: int) -> Value:
    """A clamp whose bounds may be dynamic."""
    if is_dynamic((low, high)):
        return ops.min(ops.max(x, x.scalar(low)), x.scalar(high))
    return ops.clamp(x, min_value=low, max_value=high)


def flat_positions(coordinates: Value, sizes: Ints) -> Value:
    """Coordinates, along the last axis, as row-major positions in a block of these sizes."""
    require(coordinates.shape[-1] == len(sizes), f"{coordinates.type} does not index {list(sizes)}")
    flat, *others = map(positions, shapes.unstack(coordinates, -1), sizes)
    for cells, size in zip(others, sizes[1:], strict=True):
        flat = flat * size + cells
    return flat


def gather(x: Value, indices: Value, axis: int = 0, batch_dims: int = 0) -> Value:
    """The first `batch_dims` axes of x and the indices go together."""
    axis = shapes.axis_of(x, axis)
    if batch_dims == 0:
        if indices.is_static and _in_range(indices, x.shape[axis]):
            return shapes.take(x, static(indices), axis)
        if not indices.is_static and (reach := extremes(indices)):
            # A table of positions limits the length: the source fails where a gather would clamp.
            fits = assume_all((reach[0] >= -x.shape[axis], reach[1] < x.shape[axis]))
            require(fits, f"an index is out of range for axis {axis} of {x.type}")
        return ops.gather(x, as_indices(indices), axis=axis)
    fits = batch_dims <= axis and assume_equal(x.shape[:batch_dims], indices.shape[:batch_dims])
    require(fits, f"{x.type} and {indices.type} do not share {batch_dims} batch axes")
    batch, between = math.prod(x.shape[:batch_dims]), math.prod(x.shape[batch_dims:axis])
    size, picks = x.shape[axis], indices.shape[batch_dims:]
    starts = shapes.reshape(shapes.iota(batch * between), (batch, between, 1)) * size
    flat = shapes.reshape(positions(indices, size), (batch, 1, math.prod(picks))) + starts
    rows = ops.gather(shapes.flatten(x, 0, axis), flat)
    return shapes.reshape(rows, (*x.shape[:axis], *picks, *x.shape[axis + 1 :]))


def checked_gather(
    x: Value, indices: Value, axis: int = 0, batch_dims: int = 0, *, negative: bool = True
) -> Value:
    """The gather of a source that raises an error for an index out of range."""
    y = gather(x, indices, axis, batch_dims)  # first, since it may narrow the sizes
    checks.index(indices, x.shape[axis], negative=negative)
    return y


def _in_range(indices: Value, size: int) -> bool:
    cells = static(indices)
    return all(
        possibly(c) for c in (int(cells.min(initial=0)) >= -size, int(cells.max(initial=-1)) < size)
    )


def gather_elements(x: Value, indices: Value, axis: int) -> Value:
    """The indices may be shorter than x on the other axes."""
    axis = shapes.axis_of(x, axis)
    covered = shapes.strided_slice(x, covered_by(indices, x, axis))
    return ops.gather_elements(covered, as_indices(indices), axis=axis)


def covered_by(indices: Value, x: Value, axis: int) -> dict[int, slice]:
    """The corner of x that element-wise indices reach."""
    require(indices.rank == x.rank, f"indices {indices.type} do not have the rank of {x.type}")
    return {a: slice(size) for a, size in enumerate(indices.shape) if a != axis}


def gather_nd(x: Value, indices: Value, batch_dims: int = 0) -> Value:
    if batch_dims == 0:
        return ops.gather_nd(x, as_indices(indices))
    last = batch_dims + indices.shape[-1] - 1
    flat = flat_positions(indices, x.shape[batch_dims : last + 1])
    return gather(shapes.flatten(x, batch_dims, last), flat, batch_dims, batch_dims)


def one_hot(indices: Value, depth: int, axis: int = -1) -> Value:
    """A one-hot encoding in booleans. An index outside 0..depth sets nothing."""
    classes = shapes.iota(depth, axis, indices.rank + 1)
    return ops.equal(shapes.unsqueeze(as_indices(indices), [axis]), classes)


def reverse_sequence(x: Value, lengths: Value, *, seq_dim: int, batch_dim: int) -> Value:
    """Reverses the first `lengths` elements of each sequence of a batch."""
    sequence, batch = shapes.axes_of(x, (seq_dim, batch_dim))
    checks.lengths(lengths, x.shape[sequence])
    time, ends = shapes.iota(x.shape[sequence]), shapes.along(as_indices(lengths), 0, 2)
    cells = ops.where(ops.lesser(time, ends), ends - 1 - time, time)
    rows = gather(shapes.move_axis(x, batch, 0), cells, sequence + (sequence < batch), 1)
    return shapes.move_axis(rows, 0, batch)
