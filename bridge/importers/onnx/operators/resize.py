"""Resizing, and sampling at coordinates."""

import math
from typing import Any

import numpy as np

from bridge.errors import Unsupported
from bridge.importers.limits import known_sizes
from bridge.importers.onnx.registry import handles
from bridge.importers.onnx_conventions import resized
from bridge.importers.operands import choose, numbers
from bridge.ir import Value
from bridge.ir.schema import Ints
from bridge.ir.shapes.dim import is_dynamic, same
from bridge.lower import regions, resize, sampling, shapes
from bridge.lower.resize_dynamic import scaled_size

_OLD_MODE_NAMES = {"bilinear": "linear", "bicubic": "cubic"}


def _scaled(size: int, scale: float) -> resize.Axis:
    if is_dynamic(size):
        return resize.Axis(scaled_size(size, scale), scale)
    # In float32, as runtimes do: a scale of 0.7 is stored a little low, yet takes 10 cells to 7.
    return resize.Axis(int(np.float32(size) * np.float32(scale)), scale)


@handles("Upsample", "Resize")
def upsample(x: Value, scales: Value | list[float], *, mode: str = "nearest") -> Value:
    """Before opset 11. Nearest rounds down when enlarging, and up when shrinking."""
    factors = list(zip(x.shape, numbers(scales, "the scale"), strict=True))
    for rounding, shrinks in (("ceil", True), ("floor", False)):
        axes = {
            a: _scaled(n, s) for a, (n, s) in enumerate(factors) if s != 1 and (s < 1) == shrinks
        }
        x = resized(
            x, axes, _OLD_MODE_NAMES.get(mode, mode), coordinates="asymmetric", rounding=rounding
        )
    return x


@handles("Resize", since=11)
def resize_any(
    x: Value,
    roi: Value | None = None,
    scales: Value | None = None,
    sizes: Value | None = None,
    *,
    antialias: int = 0,
    axes: Ints | None = None,
    coordinate_transformation_mode: str = "half_pixel",
    cubic_coeff_a: float = -0.75,
    exclude_outside: int = 0,
    extrapolation_value: float = 0.0,
    keep_aspect_ratio_policy: str = "stretch",
    mode: str = "nearest",
    nearest_mode: str = "round_prefer_floor",
) -> Value:
    along = shapes.axes_of(x, axes or range(x.rank))
    old = [x.shape[axis] for axis in along]
    if sizes is not None and sizes.size:
        new = _sized(old, known_sizes(sizes, "the new size"), keep_aspect_ratio_policy)
    elif scales is not None and scales.size:
        new = [_scaled(n, s) for n, s in zip(old, numbers(scales, "the scale"), strict=True)]
    else:
        raise Unsupported("it has neither scales nor sizes")
    if coordinate_transformation_mode == "tf_crop_and_resize" and roi is not None and roi.size:
        starts, ends = np.reshape(numbers(roi, "the region"), (2, -1)).tolist()
        new = [
            resize.Axis(a.size, a.scale, (s, e)) for a, s, e in zip(new, starts, ends, strict=True)
        ]
    changed = {
        axis: wanted
        for axis, wanted in zip(along, new, strict=True)
        if not same((wanted.size, wanted.scale or 1, wanted.roi), (x.shape[axis], 1, (0, 1)))
    }
    return resized(
        x,
        changed,
        mode,
        coordinates=coordinate_transformation_mode,
        rounding=nearest_mode,
        cubic_a=cubic_coeff_a,
        exclude_outside=bool(exclude_outside),
        antialias=bool(antialias),
        extrapolation=extrapolation_value,
    )


def _sized(old: Ints, new: Ints, policy: str) -> list[resize.Axis]:
    if policy == "stretch":
        return [resize.Axis(size) for size in new]
    ratios = [wanted / max(size, 1) for size, wanted in zip(old, new, strict=True)]
    scale = choose({"not_larger": min(ratios), "not_smaller": max(ratios)}, policy, "policy")
    if not scale:
        return [resize.Axis(size) for size in new]
    return [resize.Axis(math.floor(size * scale + 0.5), scale) for size in old]


@handles("GridSample")
def grid_sample(
    x: Value,
    grid: Value,
    *,
    align_corners: int = 0,
    mode: Any = "linear",
    padding_mode: Any = "zeros",
) -> Value:
    mode = _OLD_MODE_NAMES.get(mode, mode)
    return sampling.grid_sample(x, grid, mode, padding_mode, bool(align_corners))


@handles("AffineGrid")
def affine_grid(theta: Value, size: Value, *, align_corners: int = 0) -> Value:
    return sampling.affine_grid(theta, numbers(size, "the size")[2:], bool(align_corners))


def _roi_align(default_coordinates: str, since: int) -> None:
    @handles("RoiAlign", since=since, note="max mode needs a sampling ratio")
    def roi_align(
        x: Value,
        rois: Value,
        batch_indices: Value,
        *,
        coordinate_transformation_mode: str = default_coordinates,
        mode: str = "avg",
        output_height: int = 1,
        output_width: int = 1,
        sampling_ratio: int = 0,
        spatial_scale: float = 1.0,
    ) -> Value:
        conventions = {"half_pixel": True, "output_half_pixel": False}
        return regions.roi_align(
            x,
            rois,
            batch_indices,
            (output_height, output_width),
            scale=spatial_scale,
            samples=sampling_ratio,
            half_pixel=choose(conventions, coordinate_transformation_mode, "convention"),
            largest=choose({"avg": False, "max": True}, mode, "mode"),
        )


_roi_align("output_half_pixel", since=0)
_roi_align("half_pixel", since=16)
