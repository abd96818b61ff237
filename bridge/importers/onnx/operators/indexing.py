"""Gathers, scatters and other operators that take indices."""

from typing import Any

from bridge.importers.handlers import check_folded_size
from bridge.importers.onnx.elements import Typed
from bridge.importers.onnx.registry import choose, handles, number
from bridge.importers.onnx.walker import Context
from bridge.importers.onnx_conventions import scattered
from bridge.ir import Value, checks, ops
from bridge.ir.types import int32
from bridge.lower import arithmetic, indexing, scatter, shapes


@handles("Gather")
def gather(x: Value, indices: Value, *, axis: int = 0) -> Value:
    return indexing.checked_gather(x, indices, axis)


@handles("GatherElements")
def gather_elements(x: Value, indices: Value, *, axis: int = 0) -> Value:
    return indexing.gather_elements(x, checks.index(indices, x.shape[axis]), axis)


@handles("GatherND")
def gather_nd(x: Value, indices: Value, *, batch_dims: int = 0) -> Value:
    return indexing.gather_nd(x, checks.coordinates(indices, x.shape[batch_dims:]), batch_dims)


@handles("ScatterElements", "Scatter")
def scatter_elements(
    x: Value, indices: Value, updates: Value, *, axis: int = 0, reduction: str = "none"
) -> Value:
    def place(data: Value, new: Value, how: Any) -> Value:
        return scatter.scatter_elements(data, indices, new, axis, how)

    checks.index(indices, x.shape[axis])
    return scattered(place, x, updates, reduction)


@handles("ScatterND")
def scatter_nd(x: Value, indices: Value, updates: Value, *, reduction: str = "none") -> Value:
    def place(data: Value, new: Value, how: Any) -> Value:
        return scatter.scatter_nd(data, indices, new, how)

    checks.coordinates(indices, x.shape)
    return scattered(place, x, updates, reduction)


@handles("TensorScatter")
def tensor_scatter(
    cache: Value,
    update: Value,
    starts: Value | None = None,
    *,
    axis: int = -2,
    mode: str = "linear",
) -> Value:
    """Each cell of the cache looks up its update, if it has one."""
    axis = shapes.axis_of(cache, axis)
    size, count = cache.shape[axis], update.shape[axis]
    first = indexing.as_indices(starts) if starts else shapes.full(cache.shape[:1], 0, int32)
    source = shapes.iota(size) - shapes.along(first, 0, 2)
    if choose({"linear": False, "circular": True}, mode, "mode"):
        source = arithmetic.remainder(source, source.scalar(size))
    inside = indexing.clamped(source, 0, count - 1)
    others = [a for a in range(1, cache.rank) if a != axis]
    written = shapes.unsqueeze(ops.equal(source, inside), others)
    return ops.where(written, indexing.gather(update, inside, axis, batch_dims=1), cache)


@handles("OneHot")
def one_hot(
    indices: Value, depth: Value, values: Value, *, context: Context, axis: int = -1
) -> Typed:
    size = number(shapes.cast(depth, int32), "the depth")
    check_folded_size(size * 8, "the depth")
    off, on = shapes.unstack(values, 0)
    hot = indexing.one_hot(indexing.wrap(indices, size), size, axis)
    return Typed(ops.where(hot, on, off), context.element(2))


@handles("ReverseSequence")
def reverse_sequence(x: Value, lengths: Value, *, batch_axis: int = 1, time_axis: int = 0) -> Value:
    checks.lengths(lengths, x.shape[time_axis])
    time, ends = shapes.iota(x.shape[time_axis]), shapes.along(indexing.as_indices(lengths), 0, 2)
    source = ops.where(ops.lesser(time, ends), ends - 1 - time, time)
    reordered = indexing.gather(shapes.move_axis(x, batch_axis, 0), source, 1, batch_dims=1)
    return shapes.move_axis(reordered, 0, batch_axis)
