"""Gathers, scatters and other operators that take indices."""

from bridge.importers import onnx_conventions
from bridge.importers.handlers import check_folded_size
from bridge.importers.onnx.elements import Typed
from bridge.importers.onnx.registry import handles
from bridge.importers.onnx.walker import Context
from bridge.importers.operands import choose, number
from bridge.ir import Value, ops
from bridge.ir.types import int32
from bridge.lower import arithmetic, indexing, shapes

handles("Gather")(lambda x, indices, *, axis=0: indexing.checked_gather(x, indices, axis))
handles("GatherElements")(onnx_conventions.gather_elements)
handles("GatherND")(onnx_conventions.gather_nd)
handles("ScatterElements", "Scatter")(onnx_conventions.scatter_elements)
handles("ScatterND")(onnx_conventions.scatter_nd)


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
    return indexing.reverse_sequence(x, lengths, seq_dim=time_axis, batch_dim=batch_axis)
