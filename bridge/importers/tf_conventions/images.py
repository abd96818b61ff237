"""Resizing in TensorFlow's three conventions. Positions are rounded as its float32 kernels do."""

import numpy as np

from bridge.importers.tf_conventions.operands import numbers
from bridge.ir import Array, Value
from bridge.ir.op import require
from bridge.lower import resize

_CUBIC_TABLE_STEPS = 1024


def new_sizes(x: Value, size: Value) -> dict[int, int]:
    sizes = numbers(size, "the size")
    fits = x.rank == 4 and len(sizes) == 2 and min(sizes) > 0 and max(sizes) < 1 << 20
    require(fits, f"cannot resize {x.type} to {sizes}")
    return dict(enumerate(sizes, 1))


def _coordinates(align_corners: bool, half_pixel_centers: bool) -> resize.Coordinates:
    require(not (align_corners and half_pixel_centers), "it asks for two conventions at once")
    return (
        "align_corners" if align_corners else "half_pixel" if half_pixel_centers else "asymmetric"
    )


def _axes(x: Value, size: Value) -> dict[int, resize.Axis]:
    return {axis: resize.Axis(count) for axis, count in new_sizes(x, size).items()}


def bilinear(x: Value, size: Value, *, align_corners: bool, half_pixel_centers: bool) -> Value:
    coordinates = _coordinates(align_corners, half_pixel_centers)
    return resize.resize(x, _axes(x, size), "linear", coordinates=coordinates)


def bicubic(x: Value, size: Value, *, align_corners: bool, half_pixel_centers: bool) -> Value:
    return resize.resize(
        x,
        _axes(x, size),
        "cubic",
        coordinates=_coordinates(align_corners, half_pixel_centers),
        cubic_a=-0.5 if half_pixel_centers else -0.75,
        exclude_outside=half_pixel_centers,
        fraction_steps=_CUBIC_TABLE_STEPS,
    )


def scale(size: int, count: int, align_corners: bool) -> np.float32:
    """Input cells for each output cell."""
    ends = int(align_corners and count > 1)
    return np.float32(size - ends) / np.float32(count - ends)


def nearest(x: Value, size: Value, *, align_corners: bool, half_pixel_centers: bool) -> Value:
    _coordinates(align_corners, half_pixel_centers)

    def cells(axis: int, count: int) -> Array:
        centres = np.arange(count, dtype=np.float32) + np.float32(0.5 * half_pixel_centers)
        at = centres * scale(x.shape[axis], count, align_corners)
        return np.asarray(np.floor(at.astype(np.float64) + 0.5 * align_corners))

    return resize.nearest(x, {axis: cells(axis, n) for axis, n in new_sizes(x, size).items()})
