"""The conventions of ONNX's operators that OpenVINO's have too."""

from functools import partial
from typing import Any

import numpy as np

from bridge.importers.limits import check_folded_size, known_sizes
from bridge.ir import Array, Value, checks, ops
from bridge.ir.shapes.dim import is_data_dependent, is_dynamic, is_empty, maximum, same
from bridge.ir.shapes.scope import assume
from bridge.lower import indexing, nms, resize, scatter, selection, shapes

_CENTRES = {"asymmetric": 0.0, "half_pixel": 0.5, "pytorch_half_pixel": 0.5}


def reshape(x: Value, shape: Value, copies_zeros: bool) -> Value:
    sizes = known_sizes(selection.resolved_shape(shape, x, copies_zeros), "the new shape")
    if copies_zeros:
        # A count that happens to be 0 is meant as one.
        sizes = [
            n if is_data_dependent(n) or assume(n != 0) else x.shape[a] for a, n in enumerate(sizes)
        ]
    return shapes.reshape(x, sizes)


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


def gather_elements(x: Value, indices: Value, *, axis: int = 0) -> Value:
    return indexing.gather_elements(x, checks.index(indices, x.shape[axis]), axis)


def gather_nd(x: Value, indices: Value, *, batch_dims: int = 0) -> Value:
    return indexing.gather_nd(x, checks.coordinates(indices, x.shape[batch_dims:]), batch_dims)


def scatter_elements(
    x: Value, indices: Value, updates: Value, *, axis: int = 0, reduction: str = "none"
) -> Value:
    checks.index(indices, x.shape[axis])
    return scatter.reduced(
        partial(scatter.scatter_elements, axis=axis), x, indices, updates, reduction
    )


def scatter_nd(x: Value, indices: Value, updates: Value, *, reduction: str = "none") -> Value:
    checks.coordinates(indices, x.shape)
    return scatter.reduced(scatter.scatter_nd, x, indices, updates, reduction)


def kept_boxes(
    boxes: Value, scores: Value, max_output: Value | None, is_centred: bool, *thresholds: Any
) -> Value:
    """The rows of NMS. A box is two corners, or else its centre and its extent."""
    if is_centred:
        centres, extents = shapes.split(boxes, [2, 2], 2)
        boxes = ops.concat([centres - extents / 2, centres + extents / 2], 2)
    [limit] = known_sizes(max_output, "the limit on boxes", signed=True) if max_output else [0]
    return nms.kept_rows(nms.padded_rows(boxes, scores, maximum(limit, 0), *thresholds))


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
