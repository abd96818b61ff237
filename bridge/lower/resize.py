"""One resize for every framework's conventions, which ONNX's names describe."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import reduce
from typing import Literal

import numpy as np

from bridge.errors import Unsupported
from bridge.ir import Array, Value, ops
from bridge.ir.ops.resample import nearest_cells, source_coordinates
from bridge.ir.shapes.dim import is_dynamic
from bridge.ir.shapes.scope import assume_all
from bridge.ir.types import float32
from bridge.lower import resize_dynamic as dynamic
from bridge.lower import shapes
from bridge.lower.resampling import Axis as Axis
from bridge.lower.resampling import cubic_far, cubic_near, resampled

Mode = Literal["nearest", "linear", "cubic"]
Rounding = Literal["round_prefer_floor", "round_prefer_ceil", "floor", "ceil"]
Coordinates = Literal[
    "half_pixel",
    "half_pixel_symmetric",
    "pytorch_half_pixel",
    "align_corners",
    "asymmetric",
    "tf_half_pixel_for_nn",
    "tf_crop_and_resize",
]

ROUNDINGS: dict[str, Callable[[Array], Array]] = {
    "round_prefer_floor": lambda at: np.ceil(at - 0.5),
    "round_prefer_ceil": lambda at: np.floor(at + 0.5),
    "floor": np.floor,
    "ceil": np.ceil,
}
# Up to this many taps are gathered one by one, which keeps the rank.
_FEW_TAPS = 4


def resize(
    x: Value,
    axes: Mapping[int, Axis],
    mode: Mode,
    *,
    coordinates: Coordinates = "half_pixel",
    rounding: Rounding = "round_prefer_floor",
    cubic_a: float = -0.75,
    exclude_outside: bool = False,
    antialias: bool = False,
    extrapolation: float = 0.0,
    fraction_steps: int | None = None,
) -> Value:
    """Cells beyond the edge repeat it, unless `exclude_outside` leaves them out.

    `fraction_steps` rounds positions to a grid, as TensorFlow's table of cubic weights does.
    """
    axes = dict(zip(shapes.axes_of(x, axes), axes.values(), strict=True))
    if mode not in ("nearest", "linear", "cubic") or rounding not in ROUNDINGS:
        raise Unsupported(f"resizing in mode {mode!r} with rounding {rounding!r} is not known")
    if not assume_all(n > 0 for n in (*x.shape, *(axis.size for axis in axes.values()))):
        sizes = [axes[a].size if a in axes else size for a, size in enumerate(x.shape)]
        return shapes.full(sizes, 0, x.dtype)
    if loose := {a: axis for a, axis in axes.items() if is_dynamic((x.shape[a], axis.size))}:
        if (
            (antialias and not exclude_outside)
            or fraction_steps
            or not (mode == "nearest" or x.dtype.is_float)
        ):
            raise Unsupported("this kind of resizing needs fixed sizes", "Fix them with --dim.")
        axes = {a: axis for a, axis in axes.items() if a not in loose}
        coefficient = cubic_a if mode == "cubic" else None
        if mode == "nearest":
            x = _nearest_dynamically(x, loose, coordinates, rounding)
        elif antialias:
            for a, axis in loose.items():
                x = dynamic.antialiased(x, a, axis, coordinates, coefficient)
        else:
            x = _interpolate_dynamically(x, loose, coordinates, coefficient, exclude_outside)
    at = {a: _positions(x.shape[a], axis, coordinates) for a, axis in axes.items()}
    if fraction_steps:
        at = {a: np.rint(cells * fraction_steps) / fraction_steps for a, cells in at.items()}
    if mode == "nearest":
        y = nearest(
            x, {a: ROUNDINGS[rounding](cells.astype(np.float32)) for a, cells in at.items()}
        )
    else:
        taps = {}
        for a, axis in axes.items():
            blur = max(1, 1 / axis.scale if axis.scale else x.shape[a] / axis.size)
            kernel = _Kernel(mode, cubic_a, blur if antialias else 1, exclude_outside)
            taps[a] = kernel.taps(at[a], x.shape[a])
        y = interpolate(x, taps)
    if coordinates == "tf_crop_and_resize":
        for a, cells in at.items():
            if not (inside := (cells >= 0) & (cells <= x.shape[a] - 1)).all():
                fill = y.scalar(y.dtype.saturate(extrapolation))
                y = ops.where(shapes.along(ops.constant(inside), a, y.rank), y, fill)
    return y


def _nearest_dynamically(
    x: Value, axes: Mapping[int, Axis], coordinates: str, rounding: str
) -> Value:
    factors = {}
    for a, axis in axes.items():
        factor = dynamic.whole_factor(x.shape[a], axis)
        # A whole factor treats every cell alike, so a short axis shows whether it only repeats.
        if factor and coordinates != "align_corners":
            cells = ROUNDINGS[rounding](_positions(3, Axis(3 * factor), coordinates)).clip(0, 2)
            if np.array_equal(cells, np.arange(3 * factor) // factor):
                factors[a] = factor
                continue
        at = dynamic.positions(x.shape[a], axis, coordinates)
        x = dynamic.picked(x, a, dynamic.rounded(at, rounding))
    return dynamic.repeated(x, factors)


def _interpolate_dynamically(
    x: Value, axes: Mapping[int, Axis], coordinates: str, cubic_a: float | None, exclude: bool
) -> Value:
    native = {}
    for a, axis in axes.items():
        if cubic_a is None and dynamic.is_plain_linear(x.shape[a], axis, coordinates):
            native[a] = axis.size
        else:
            at = dynamic.positions(x.shape[a], axis, coordinates)
            x = dynamic.interpolated(x, a, at, cubic_a, exclude)
    return resampled(x, native, "linear")


def _positions(size: int, axis: Axis, coordinates: str) -> Array:
    """Where each output cell falls in the input. Dividing last keeps ties exact."""
    i: Array = np.arange(axis.size, dtype=np.float64)
    length = axis.size if axis.scale is None else axis.scale * size
    spread: Array = i * (size - 1) / max(axis.size - 1, 1)
    match coordinates:
        case "pytorch_half_pixel" if axis.size == 1:
            return np.zeros_like(i)
        case "half_pixel" | "pytorch_half_pixel":
            return (i + 0.5) * size / length - 0.5
        case "half_pixel_symmetric":
            return size / 2 * (1 - axis.size / length) + (i + 0.5) * size / length - 0.5
        case "align_corners":
            return spread
        case "asymmetric":
            return np.asarray(i * size / length)
        case "tf_half_pixel_for_nn":
            return (i + 0.5) * size / length
        case "tf_crop_and_resize":
            start, end = axis.roi
            steps = spread if axis.size > 1 else i + (size - 1) / 2
            return start * (size - 1) + (end - start) * steps
    raise Unsupported(f"the coordinate convention {coordinates!r} is not known")


@dataclass(frozen=True)
class Taps:
    """Output i is the sum of the input's `cells[i]`, times `weights[i]`."""

    cells: Array
    weights: Array


@dataclass(frozen=True)
class _Kernel:
    mode: str
    cubic_a: float
    blur: float
    exclude_outside: bool

    def taps(self, at: Array, size: int) -> Taps:
        reach = math.ceil((1 if self.mode == "linear" else 2) * self.blur)
        cells = np.floor(at).astype(np.int64)[:, None] + np.arange(1 - reach, reach + 1)
        weights = self._weights(np.abs(cells - at[:, None]) / self.blur)
        if self.exclude_outside:
            weights = weights * ((cells >= 0) & (cells < size))
        total = weights.sum(axis=1, keepdims=True)
        return Taps(cells.clip(0, size - 1), weights / np.where(total == 0, 1, total))

    def _weights(self, distance: Array) -> Array:
        if self.mode == "linear":
            return np.asarray(np.maximum(1 - distance, 0))
        far = np.where(distance < 2, cubic_far(distance, self.cubic_a), 0)
        return np.where(distance <= 1, cubic_near(distance, self.cubic_a), far)


def nearest(x: Value, cells: Mapping[int, Array]) -> Value:
    """Pick these cells on each axis. Cells beyond the edge mean the edge."""
    native = {}
    for axis, chosen in cells.items():
        size = x.shape[axis]
        chosen = chosen.clip(0, size - 1).astype(np.int64)
        enlarges = len(chosen) > size and x.dtype in ops.resample2d.dtypes
        if enlarges and np.array_equal(chosen, nearest_cells(size, len(chosen))):
            native[axis] = len(chosen)
        else:
            x = shapes.take(x, chosen, axis)
    return resampled(x, native, "nearest-neighbor")


def interpolate(x: Value, taps: Mapping[int, Taps]) -> Value:
    """Apply a separable filter. Integers are rounded once, at the end."""
    y = x if x.dtype.is_float else ops.cast(x, float32)
    native = {}
    # The axis that shrinks most goes first, which leaves the least work for the others.
    for axis in sorted(taps, key=lambda a: len(taps[a].cells) / x.shape[a]):
        if _is_plain_linear(taps[axis], x.shape[axis]):
            native[axis] = len(taps[axis].cells)
        else:
            y = _filter(y, axis, taps[axis])
    y = resampled(y, native, "linear")
    if x.dtype.is_float:
        return y
    low, high = x.dtype.bounds
    return ops.cast(ops.clamp(ops.round_even(y), min_value=low, max_value=high), x.dtype)


def _is_plain_linear(taps: Taps, size: int) -> bool:
    """Whether this is exactly what resample2d computes."""
    if taps.cells.shape[1] != 2:
        return False
    centres = (taps.cells * taps.weights).sum(axis=1)
    return bool(np.abs(centres - source_coordinates(size, len(centres))).max() < 1e-7)


def _filter(x: Value, axis: int, taps: Taps) -> Value:
    used = taps.weights.any(axis=0)
    cells, weights = taps.cells[:, used], taps.weights[:, used]
    if cells.shape[1] == 1 and np.all(weights == 1):
        return shapes.take(x, cells[:, 0], axis)
    trailing = (1,) * (x.rank - 1 - axis)
    if not 0 < cells.shape[1] <= _FEW_TAPS:
        scale = ops.constant(weights.reshape(*weights.shape, *trailing), x.dtype)
        return ops.reduce_sum(shapes.take(x, cells, axis) * scale, axes=[axis + 1])
    terms = (
        shapes.take(x, tap, axis) * ops.constant(weight.reshape(-1, *trailing), x.dtype)
        for tap, weight in zip(cells.T, weights.T, strict=True)
    )
    return reduce(ops.add, terms)
