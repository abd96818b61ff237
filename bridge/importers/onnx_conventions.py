"""The conventions of ONNX's operators that OpenVINO's have too."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from bridge.errors import Unsupported
from bridge.importers.limits import check_folded_size, known, known_sizes
from bridge.ir import Array, Value, ops
from bridge.ir.shapes.dim import is_data_dependent, is_dynamic, is_empty, same
from bridge.ir.shapes.scope import assume
from bridge.ir.types import int32, int64
from bridge.lower import arithmetic, resize, selection, shapes

_CENTRES = {"asymmetric": 0.0, "half_pixel": 0.5, "pytorch_half_pixel": 0.5}


def reshape(x: Value, shape: Value, copies_zeros: bool) -> Value:
    sizes = known_sizes(selection.resolved_shape(shape, x, copies_zeros), "the new shape")
    if copies_zeros:
        # A count that happens to be 0 is meant as one.
        sizes = [
            n if is_data_dependent(n) or assume(n != 0) else x.shape[a] for a, n in enumerate(sizes)
        ]
    return shapes.reshape(x, sizes)


def arange(start: Value, limit: Value, delta: Value) -> Value:
    if any(x.node.reads_data for x in (start, limit, delta)):
        return selection.arange(*(shapes.reshape(x, ()) for x in (start, limit, delta)))
    if start.dtype.is_float and not limit.is_static and delta.is_static:
        count = known(ops.cast(ops.ceil((limit - start) / delta), int64), "the range").item()
        return start + shapes.iota(count, dtype=start.dtype) * delta
    first, last, step = (known(x, "the range").item() for x in (start, limit, delta))
    if not step:
        raise Unsupported("its step is 0")
    if is_dynamic((first, last, step)):
        return shapes.arange(first, -((first - last) // step), step, start.dtype)
    count = math.ceil((last - first) / step) if start.dtype.is_float else -((first - last) // step)
    check_folded_size(count * 8, "the range")
    return ops.constant(first + np.arange(max(count, 0)) * step, start.dtype)


def _regroup(x: Value, sizes: dict[str, int], source: str, target: str) -> Value:
    split = shapes.reshape(x, (sizes[letter] for letter in source))
    return shapes.transpose(split, map(source.index, target))


def depth_to_space(x: Value, blocksize: int, order: str) -> Value:
    """`order` is that of the channel, row and column within the depth: "yxc" or "cyx"."""
    n, depth, h, w = x.shape
    c = depth // blocksize**2
    sizes = {"n": n, "c": c, "h": h, "w": w, "y": blocksize, "x": blocksize}
    moved = _regroup(x, sizes, f"n{order}hw", "nchywx")
    return shapes.reshape(moved, (n, c, h * blocksize, w * blocksize))


def space_to_depth(x: Value, blocksize: int, order: str) -> Value:
    n, c, height, width = x.shape
    h, w = height // blocksize, width // blocksize
    sizes = {"n": n, "c": c, "h": h, "w": w, "y": blocksize, "x": blocksize}
    moved = _regroup(x, sizes, "nchywx", f"n{order}hw")
    return shapes.reshape(moved, (n, c * blocksize**2, h, w))


def scattered(
    place: Callable[[Value, Value, Any], Value], x: Value, updates: Value, how: str
) -> Value:
    if how != "mean":
        return place(x, updates, None if how == "none" else how)
    wide = x.dtype.full_float if x.dtype.is_float else x.dtype if x.dtype.bits >= 32 else int32
    total = place(shapes.cast(x, wide), shapes.cast(updates, wide), "add")
    count = place(shapes.full(x.shape, 1, wide), shapes.full(updates.shape, 1, wide), "add")
    mean = total / count if wide.is_float else arithmetic.floor_divide(total, count)
    return shapes.cast(mean, x.dtype)


def resized(
    x: Value,
    axes: dict[int, resize.Axis],
    mode: Any,
    *,
    coordinates: Any,
    rounding: Any,
    **options: Any,
) -> Value:
    """Where ONNX Runtime departs from exact arithmetic, models have been checked against it."""
    for axis in axes.values():
        check_folded_size(axis.size * 64, "the table of positions")
    changed = {a: axis for a, axis in axes.items() if not same(axis.size, x.shape[a])}
    if coordinates != "tf_crop_and_resize" and (not changed or options.get("antialias")):
        axes = changed  # a scale too near 1 to change a size moves nothing
    filled = not is_empty([*x.shape, *(axis.size for axis in axes.values())])
    is_fixed = not is_dynamic([(x.shape[a], axis.size) for a, axis in axes.items()])
    is_known = coordinates in _CENTRES and rounding in resize.ROUNDINGS
    if mode == "nearest" and is_known and filled and is_fixed:
        cells = {a: _nearest_cells(x.shape[a], axes[a], coordinates, rounding) for a in axes}
        return resize.nearest(x, cells)
    return resize.resize(x, axes, mode, coordinates=coordinates, rounding=rounding, **options)


def _nearest_cells(size: int, axis: resize.Axis, coordinates: str, rounding: str) -> Array:
    """In float32, whose error decides the cell for a position that lies exactly on a boundary."""
    if coordinates == "pytorch_half_pixel" and axis.size == 1:
        return np.zeros(1)
    centre, scale = _CENTRES[coordinates], np.float32(axis.scale or axis.size / size)
    at = (np.arange(axis.size, dtype=np.float32) + centre) / scale - centre
    tie = np.floor(at) + 0.5
    return resize.ROUNDINGS[rounding](np.where(np.abs(at - tie) < 1e-6, tie, at))
