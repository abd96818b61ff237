"""Operators that rearrange data."""

import math
from collections.abc import Sequence
from typing import Any

from bridge.errors import Unsupported
from bridge.importers import control, onnx_conventions
from bridge.importers.common import named
from bridge.importers.limits import known_sizes
from bridge.importers.onnx.registry import REGISTRY, IntList, handles
from bridge.importers.onnx.walker import Context
from bridge.importers.operands import choose, number, numbers
from bridge.ir import Value, ops
from bridge.ir.shapes.dim import is_empty, maximum, minimum
from bridge.lower import padding, shapes

REGISTRY.adopts(named("Identity Tile Unsqueeze"))


def _extents(given: IntList, what: str) -> list[int]:
    return known_sizes(given, what, signed=True) if isinstance(given, Value) else list(given)


@handles("Reshape")
def reshape(x: Value, shape: Value, *, allowzero: int = 0) -> Value:
    return onnx_conventions.reshape(x, shape, copies_zeros=not allowzero)


@handles("Flatten")
def flatten(x: Value, *, axis: int = 1) -> Value:
    axis = axis if axis == x.rank else shapes.axis_of(x, axis)
    return shapes.reshape(x, (math.prod(x.shape[:axis]), math.prod(x.shape[axis:])))


@handles("Squeeze")
def squeeze(x: Value, axes: IntList | None = None) -> Value:
    return control.squeeze(x, None if axes is None else numbers(axes, "the axes"))


@handles("Transpose")
def transpose(x: Value, *, perm: Sequence[int] | None = None) -> Value:
    return shapes.transpose(x, reversed(range(x.rank)) if perm is None else perm)


@handles("Expand")
def expand(x: Value, shape: Value) -> Value:
    return shapes.expand(x, shapes.broadcast_shapes(x.shape, known_sizes(shape, "the new shape")))


@handles("Concat")
def concat(*inputs: Value, axis: int) -> Value:
    # Exporters write an empty tensor of any shape for "nothing yet", and runtimes accept it.
    return shapes.concat([x for x in inputs if not is_empty(x.shape)] or inputs, axis)


@handles("Split")
def split(
    x: Value,
    split: IntList | None = None,
    *,
    context: Context,
    axis: int = 0,
    num_outputs: int | None = None,
) -> tuple[Value, ...]:
    sizes = [] if split is None else _extents(split, "the size of each part")
    if not sizes:
        if num_outputs not in (None, context.output_count):
            raise Unsupported(f"num_outputs is {num_outputs}, not its number of outputs")
        size, count = x.shape[shapes.axis_of(x, axis)], context.output_count
        part = -(-size // count)
        sizes = [minimum(part, maximum(size - part * i, 0)) for i in range(count)]
    return tuple(shapes.split(x, sizes, axis))


@handles("Slice")
def strided_slice(
    x: Value,
    starts: IntList,
    ends: IntList,
    axes: IntList | None = None,
    steps: IntList | None = None,
) -> Value:
    first, last = _extents(starts, "the slice's start"), _extents(ends, "the slice's end")
    along = range(len(first)) if axes is None else shapes.axes_of(x, numbers(axes, "the axes"))
    strides = [1] * len(first) if steps is None else numbers(steps, "the slice's step")
    # Unlike Python, ONNX clamps a backward slice's start to the first element.
    slices = {
        axis: slice(maximum(start, -x.shape[axis]) if step < 0 else start, end, step)
        for axis, start, end, step in zip(along, first, last, strides, strict=True)
    }
    return shapes.strided_slice(x, slices)


def pairs(flat: Sequence[int]) -> list[tuple[int, int]]:
    """ONNX lists every axis's start, then every axis's end."""
    half = len(flat) // 2
    return list(zip(flat[:half], flat[half:], strict=True))


@handles("Pad")
def pad(
    x: Value,
    pads: IntList,
    value: Value | float | None = None,
    axes: Value | None = None,
    *,
    mode: str = "constant",
) -> Value:
    along = range(x.rank) if axes is None else shapes.axes_of(x, numbers(axes, "the axes"))
    widths = dict(zip(along, pairs(_extents(pads, "the padding")), strict=True))
    if isinstance(value, Value):
        value = shapes.reshape(value, ()) if value.size else None
    modes: dict[str, Any] = {name: name for name in ("constant", "edge", "reflect", "wrap")}
    every_axis = [widths.get(axis, (0, 0)) for axis in range(x.rank)]
    return padding.pad(x, every_axis, choose(modes, mode, "mode"), value or 0)


@handles("Trilu")
def trilu(x: Value, k: Value | None = None, *, upper: int = 1) -> Value:
    diagonal = 0 if k is None else number(k, "the diagonal")
    return ops.triangular(x, upper=bool(upper), diagonal=diagonal)


# The order, within the depth, of the channel and of the row and column inside a block.
_BLOCK_ORDER = {"DCR": "yxc", "CRD": "cyx"}


@handles("DepthToSpace")
def depth_to_space(x: Value, *, blocksize: int, mode: str = "DCR") -> Value:
    return onnx_conventions.depth_to_space(x, blocksize, choose(_BLOCK_ORDER, mode, "mode"))


@handles("SpaceToDepth")
def space_to_depth(x: Value, *, blocksize: int, mode: str = "DCR") -> Value:
    return onnx_conventions.space_to_depth(x, blocksize, choose(_BLOCK_ORDER, mode, "mode"))
