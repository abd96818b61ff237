"""Constants, shapes, and operators that rearrange data."""

import math
from typing import Any

from bridge.errors import Unsupported
from bridge.importers import control, onnx_conventions, operands
from bridge.importers.common import named
from bridge.importers.elements import data_type
from bridge.importers.handlers import fork
from bridge.importers.limits import known_sizes
from bridge.importers.openvino.operators import quantized
from bridge.importers.openvino.registry import REGISTRY, handles
from bridge.importers.openvino.walker import Context
from bridge.importers.operands import numbers
from bridge.importers.tf_conventions import blocks, slicing
from bridge.ir import Value, ops
from bridge.ir.schema import Ints
from bridge.ir.shapes.dim import surely
from bridge.ir.types import int64
from bridge.lower import indexing, padding, rng, shapes

_BLOCK_ORDERS = {"blocks_first": "yxc", "depth_first": "cyx"}


REGISTRY.adopts(named("Concat Tile Unsqueeze"))
handles("Split")(lambda x, axis, *, num_splits: slicing.split_evenly(axis, x, num_splits))
handles("VariadicSplit")(lambda x, axis, lengths: slicing.split_sizes(x, lengths, axis))
handles("ShapeOf")(lambda x, *, output_type="int64": ops.constant(x.shape, data_type(output_type)))


@handles("Constant", note="not nf4, 8-bit floats, or integers of under 4 bits")
def constant(*, context: Context, element_type: str, shape: Ints, offset: int, size: int) -> Value:
    return ops.constant(context.walker.source.tensor(element_type, tuple(shape), offset))


@handles("Range")
def arange(start: Value, stop: Value, step: Value, *, output_type: str = "") -> Value:
    dtype = data_type(output_type) if output_type else start.dtype
    ends = (start, stop, step)
    # Integers keep a count that depends on sizes exact.
    common = int64 if dtype.is_float and not any(x.dtype.is_float for x in ends) else dtype
    start, stop, step = (shapes.cast(x, common) for x in ends)
    return shapes.cast(operands.arange(start, stop, step), dtype)


@handles("Eye")
def eye(
    rows: Value, columns: Value, diagonal: Value, batch: Value | None = None, *, output_type: str
) -> Value:
    height, width = (known_sizes(x, "the size")[0] for x in (rows, columns))
    offset = shapes.iota(width, 1, 2, diagonal.dtype) - shapes.iota(height, 0, 2, diagonal.dtype)
    ones = shapes.cast(ops.equal(offset, diagonal), data_type(output_type))
    return shapes.expand(ones, [*(known_sizes(batch, "the shape") if batch else ()), height, width])


@handles("RandomUniform")
def random_uniform(
    shape: Value,
    low: Value,
    high: Value,
    *,
    output_type: str,
    global_seed: int = 0,
    op_seed: int = 0,
    alignment: str = "",
) -> Value:
    sizes, seed = known_sizes(shape, "the shape"), (global_seed + op_seed) % 2**32 or None
    low, high = (shapes.reshape(x, ()) for x in (low, high))
    if not low.dtype.is_float:
        return rng.integers(sizes, low, high, seed)
    return rng.uniform(sizes, low.dtype, seed) * (high - low) + low


@handles("Reshape")
def reshape(x: Value, shape: Value, *, special_zero: bool) -> Value:
    return quantized.reshaped(x, onnx_conventions.reshape(x, shape, special_zero))


@handles("Squeeze")
def squeeze(x: Value, axes: Value | None = None, *, allow_axis_skip: bool = False) -> Value:
    """An axis that is not 1 stays."""
    if not (axes and axes.size):
        return control.squeeze(x, None)

    def stays(size: int) -> bool:
        return fork(size != 1) if allow_axis_skip else surely(size != 1)

    along = shapes.axes_of(x, numbers(axes, "the axes"))
    return shapes.squeeze(x, [axis for axis in along if not stays(x.shape[axis])])


@handles("Transpose")
def transpose(x: Value, order: Value) -> Value:
    return shapes.transpose(x, numbers(order, "the order") or reversed(range(x.rank)))


@handles("Broadcast")
def broadcast(x: Value, shape: Value, axes: Value | None = None, *, mode: str = "numpy") -> Value:
    sizes = known_sizes(shape, "the new shape")
    if mode == "explicit" and axes:
        kept = numbers(axes, "the axes")
        x = shapes.unsqueeze(x, [axis for axis in range(len(sizes)) if axis not in kept])
    elif mode not in ("numpy", "bidirectional"):
        raise Unsupported(f"broadcasting in mode {mode!r} is not supported")
    return shapes.expand(x, shapes.broadcast_shapes(x.shape, sizes))


@handles("Slice")
def sliced(x: Value, start: Value, stop: Value, step: Value, axes: Value | None = None) -> Value:
    starts, stops = (known_sizes(ends, "the slice", signed=True) for ends in (start, stop))
    along = numbers(axes, "the axes") if axes else range(len(starts))
    picks = map(slice, starts, stops, numbers(step, "the slice's step"))
    return shapes.strided_slice(x, dict(zip(along, picks, strict=True)))


@handles("StridedSlice")
def strided_slice(
    x: Value, begin: Value, end: Value, strides: Value | None = None, **masks: Ints
) -> Value:
    """The masks are TensorFlow's, as lists of bits."""
    packed = {name: sum(bit << at for at, bit in enumerate(bits)) for name, bits in masks.items()}
    strides = strides or shapes.full(begin.shape, 1, int64)
    return slicing.strided_slice(x, begin, end, strides, **packed)


def _pairs(before: Value, after: Value) -> list[tuple[int, int]]:
    widths = (known_sizes(x, "the padding", signed=True) for x in (before, after))
    return list(zip(*widths, strict=True))


@handles("Pad")
def pad(
    x: Value, before: Value, after: Value, value: Value | None = None, *, pad_mode: Any
) -> Value:
    return padding.pad(x, _pairs(before, after), pad_mode, value or 0)


@handles("Reverse")
def reverse(x: Value, axes: Value, *, mode: str) -> Value:
    given = numbers(axes, "the axes")
    return shapes.flip(x, given if mode == "index" else [a for a, bit in enumerate(given) if bit])


@handles("ReverseSequence")
def reverse_sequence(x: Value, lengths: Value, *, batch_axis: int = 0, seq_axis: int = 1) -> Value:
    return indexing.reverse_sequence(x, lengths, seq_dim=seq_axis, batch_dim=batch_axis)


@handles("Roll")
def roll(x: Value, shift: Value, axes: Value) -> Value:
    along, shifts = numbers(axes, "the axes"), numbers(shift, "the shift")
    for axis, count in zip(along, shifts * len(along) if shift.size == 1 else shifts, strict=True):
        x = shapes.roll(x, count, axis)
    return x


@handles("ShuffleChannels")
def shuffle_channels(x: Value, *, axis: int = 1, group: int = 1) -> Value:
    axis = shapes.axis_of(x, axis)
    groups = shapes.reshape(x, (math.prod(x.shape[:axis]), group, x.shape[axis] // group, -1))
    return shapes.reshape(shapes.swap_axes(groups, 1, 2), x.shape)


@handles("DepthToSpace", note="2-d only")
def depth_to_space(x: Value, *, mode: str, block_size: int = 1) -> Value:
    return onnx_conventions.depth_to_space(x, block_size, _BLOCK_ORDERS[mode])


@handles("SpaceToDepth", note="2-d only")
def space_to_depth(x: Value, *, mode: str, block_size: int = 1) -> Value:
    return onnx_conventions.space_to_depth(x, block_size, _BLOCK_ORDERS[mode])


@handles("SpaceToBatch")
def space_to_batch(x: Value, block: Value, before: Value, after: Value) -> Value:
    return blocks.space_to_batch(x, numbers(block, "the block")[1:], _pairs(before, after)[1:])


@handles("BatchToSpace")
def batch_to_space(x: Value, block: Value, before: Value, after: Value) -> Value:
    return blocks.batch_to_space(x, numbers(block, "the block")[1:], _pairs(before, after)[1:])
