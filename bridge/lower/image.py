"""Pillow's resizing, as two matrix products. Their weights follow from the sizes in the graph."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from bridge.ir import Array, Value, ops
from bridge.ir.ops.image import Filter, nearest_pixels
from bridge.ir.schema import Ints
from bridge.ir.shapes.dim import is_dynamic, maximum, minimum, surely
from bridge.ir.types import DataType, float32, float64, int32
from bridge.lower import shapes
from bridge.lower.resampling import cubic_far, cubic_near

_LONGEST = 2**15


def _triangle(distance: Value) -> Value:
    return ops.relu(1 - distance)


def _cubic(distance: Value) -> Value:
    """Each piece is 0 at its ends, so the two can be added."""
    near, far = ops.clamp(distance, max_value=1), ops.clamp(distance, min_value=1, max_value=2)
    return cubic_near(near, -0.5) + cubic_far(far, -0.5)


def _lanczos(distance: Value) -> Value:
    angle = ops.clamp(distance, min_value=1e-4, max_value=3) * math.pi
    return ops.sin(angle) * ops.sin(angle / 3) / (angle * angle)


_FILTERS: dict[str, Callable[[Value], Value]] = {
    "linear": _triangle,
    "bilinear": _triangle,
    "bicubic": _cubic,
    "lanczos": _lanczos,
}


def resize_by_products(
    image: Value,
    size: Ints,
    start: Ints,
    window: Ints,
    filter: Filter,
    fill: Sequence[float],
    precision: DataType = float64,
) -> Value:
    """`ops.resize_image`. Only one channel at a time is held as floats.

    `precision` is that in which "nearest" finds its pixels, where the new size is dynamic.
    """
    places = [shapes.iota(n) + _number(first) for n, first in zip(window, start, strict=True)]
    inside = [
        ops.min(ops.max(at, _number(0)), _number(n - 1)) for at, n in zip(places, size, strict=True)
    ]
    down, across = (
        _weights(image.shape[axis], size[axis], inside[axis], filter, precision) for axis in (0, 1)
    )
    across = ops.transpose(across)
    planes = (ops.cast(shapes.select(image, 2, channel), float32) for channel in range(len(fill)))
    x = shapes.stack((_levels(down @ _levels(plane @ across)) for plane in planes), 0)
    axes = zip(start, window, size, strict=True)
    if all(surely(first >= 0) and surely(first + kept <= n) for first, kept, n in axes):
        return x
    rows, columns = map(ops.equal, places, inside)
    bars = shapes.along(ops.constant(fill, float32), 0, 3)
    return ops.where(ops.logical_and(shapes.along(rows, 0, 2), columns), x, bars)


def _number(size: int, dtype: DataType = int32) -> Value:
    return ops.constant(size, dtype)


def _weights(old: int, new: int, places: Value, filter: str, precision: DataType) -> Value:
    """[places, old]. To shrink, the filter widens, which is what stops aliasing."""
    places = shapes.along(places, 0, 2)
    if filter == "nearest":
        chosen = ops.gather(_nearest_pixels(old, new, precision), places)
        return ops.cast(ops.equal(chosen, shapes.iota(old, 1, 2)), float32)
    # In whole numbers up to the division, since those are exact.
    pixels = (shapes.iota(old, 1, 2) * 2 + 1) * _number(new)
    distances = ops.abs(ops.cast(pixels - (places * 2 + 1) * _number(old), float32))
    width = new if filter == "linear" else maximum(old, new)
    weights = _FILTERS[filter](distances / _number(2 * width, float32))
    return weights / ops.reduce_sum(weights, axes=[1], keep_dimensions=True)


def _nearest_pixels(old: int, new: int, precision: DataType) -> Value:
    if not is_dynamic((old, new)):
        return ops.constant(nearest_pixels(old, new), int32)
    exact = (shapes.iota(new) * 2 + 1) * _number(old) / _number(2 * new)
    if not is_dynamic([new]):
        rows, row_of = (ops.constant(x, int32) for x in _shortfalls(new))
        return exact - ops.gather(rows, ops.gather(row_of, _number(minimum(old, _LONGEST))))
    if not precision.is_float:
        return exact
    shares = ops.clamp(shapes.iota(new, dtype=precision) + 0.5, max_value=1)
    step = _number(old, precision) / _number(new, precision)
    return ops.cast(ops.cumulative_sum(shares * step, 0), int32)


def _shortfalls(new: int) -> tuple[Array, Array]:
    """Rows with a 1 where Pillow takes the earlier of two pixels, and each old size's row."""
    rows: dict[tuple[int, ...], int] = {(): 0}
    row_of = np.zeros(_LONGEST + 1, np.int32)
    # Only at these sizes does a pixel's middle fall between two.
    step = 2 * (new & -new)
    for old in range(step, _LONGEST, step):
        exact = (np.arange(new) * 2 + 1) * old // (2 * new)
        places = tuple(np.flatnonzero(exact != nearest_pixels(old, new)).tolist())
        row_of[old] = rows.setdefault(places, len(rows))
    return np.array([np.isin(np.arange(new), places) for places in rows], np.int32), row_of


def _levels(x: Value) -> Value:
    """Pillow keeps 8 bits after each direction."""
    return ops.clamp(ops.floor(x + 0.5), min_value=0, max_value=255)
