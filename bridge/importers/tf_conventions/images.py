"""Resizing in TensorFlow's three conventions. Positions are rounded as its float32 kernels do."""

import numpy as np

from bridge.importers.operands import numbers
from bridge.ir import Value, ops
from bridge.ir.op import require
from bridge.ir.shapes.dim import Dim, Undecided, is_dynamic, maximum, possibly
from bridge.ir.shapes.scope import assume
from bridge.lower import resize
from bridge.lower import resize_dynamic as dynamic

_CUBIC_TABLE_STEPS = 1024


def new_sizes(x: Value, size: Value) -> dict[int, int]:
    sizes = numbers(size, "the size")
    fits = (
        x.rank == 4
        and len(sizes) == 2
        and all(assume(n > 0) and possibly(n < 1 << 20) for n in sizes)
    )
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


def _positions(size: int, count: int, align_corners: bool, half_pixel_centers: bool) -> Value:
    """Where the centres of a dynamic axis's cells fall, counted from the first one's edge."""
    ends = int(align_corners)
    step = dynamic.number(size - ends) / dynamic.number(maximum(count - ends, 1))
    return (
        dynamic.cell_indices(count) + 0.5 if half_pixel_centers else dynamic.cell_indices(count)
    ) * step


def bicubic(x: Value, size: Value, *, align_corners: bool, half_pixel_centers: bool) -> Value:
    coefficient, fixed = -0.5 if half_pixel_centers else -0.75, {}
    for axis, count in new_sizes(x, size).items():
        if not is_dynamic((x.shape[axis], count)):
            fixed[axis] = resize.Axis(count)
            continue
        at = _positions(x.shape[axis], count, align_corners, half_pixel_centers)
        at = ops.round_even((at - 0.5 * half_pixel_centers) * _CUBIC_TABLE_STEPS)
        x = dynamic.interpolated(x, axis, at / _CUBIC_TABLE_STEPS, coefficient, half_pixel_centers)
    return resize.resize(
        x,
        fixed,
        "cubic",
        coordinates=_coordinates(align_corners, half_pixel_centers),
        cubic_a=coefficient,
        exclude_outside=half_pixel_centers,
        fraction_steps=_CUBIC_TABLE_STEPS,
    )


def scale(size: int, count: int, align_corners: bool) -> np.float32:
    """Input cells for each output cell."""
    ends = int(align_corners and count > 1)
    return np.float32(size - ends) / np.float32(count - ends)


def nearest(x: Value, size: Value, *, align_corners: bool, half_pixel_centers: bool) -> Value:
    _coordinates(align_corners, half_pixel_centers)
    cells, factors = {}, {}
    for axis, count in new_sizes(x, size).items():
        length = x.shape[axis]
        if not is_dynamic((length, count)):
            centres = np.arange(count, dtype=np.float32) + np.float32(0.5 * half_pixel_centers)
            known = centres * scale(length, count, align_corners)
            cells[axis] = np.floor(known.astype(np.float64) + 0.5 * align_corners)
            continue
        factor = None if align_corners else dynamic.whole_factor(length, resize.Axis(count))
        # Off the centres, only a power of 2 keeps rounding from moving a cell across an edge.
        if factor and (half_pixel_centers or factor.bit_count() == 1):
            factors[axis] = factor
        else:
            at = _positions(length, count, align_corners, half_pixel_centers)
            x = dynamic.picked(x, axis, ops.floor(at + 0.5 if align_corners else at))
    return resize.nearest(dynamic.repeated(x, factors), cells)


def fixed_sizes(x: Value, size: Value) -> dict[int, int]:
    """`new_sizes`, for a method whose number of taps depends on them."""
    sizes = new_sizes(x, size)
    if isinstance(every := sum((*x.shape[1:3], *sizes.values())), Dim):
        raise Undecided("this kind of resizing needs fixed sizes", every)
    return sizes
