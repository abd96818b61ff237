"""Convolution, pooling and resampling."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from bridge.errors import Unsupported
from bridge.importers.elements import data_type
from bridge.importers.limits import known_sizes
from bridge.importers.onnx_conventions import resized
from bridge.importers.openvino.operators import quantized
from bridge.importers.openvino.registry import handles
from bridge.importers.openvino.walker import Context
from bridge.importers.operands import numbers
from bridge.ir import Value
from bridge.ir.ops.window import window_slack
from bridge.ir.schema import Ints
from bridge.ir.shapes.dim import is_dynamic, same
from bridge.ir.shapes.scope import assume_equal
from bridge.lower import conv, padding, pool, regions, resize, sampling, shapes
from bridge.lower.resize_dynamic import scaled_size
from bridge.lower.window import Window

_SAME = ("same_upper", "same_lower")


def _window(
    sizes: Ints,
    kernel: Ints,
    strides: Ints = (),
    dilations: Ints = (),
    pads_begin: Ints = (),
    pads_end: Ints = (),
    auto_pad: str = "explicit",
) -> Window:
    pairs = None if auto_pad == "valid" else list(zip(pads_begin, pads_end, strict=True))
    window = Window.of(kernel, strides, dilations, None if auto_pad in _SAME else pairs)
    return window.same(sizes, lower=auto_pad == "same_lower") if auto_pad in _SAME else window


def _ungrouped(x: Value, filter: Value) -> tuple[Value, int]:
    """A grouped filter has the groups as one more axis, its first."""
    if filter.rank == x.rank:
        return filter, 1
    return quantized.reshaped(filter, shapes.flatten(filter, 0, 1)), filter.shape[0]


@handles("Convolution", "GroupConvolution")
def convolution(x: Value, filter: Value, **geometry: Any) -> Value:
    filter, groups = _ungrouped(x, filter)
    return conv.conv(x, filter, None, _window(x.shape[2:], filter.shape[2:], **geometry), groups)


@handles("ConvolutionBackpropData", "GroupConvolutionBackpropData")
def conv_transpose(
    x: Value,
    filter: Value,
    shape: Value | None = None,
    *,
    auto_pad: str = "explicit",
    output_padding: Ints = (),
    **geometry: Any,
) -> Value:
    filter, groups = _ungrouped(x, filter)
    mode = "valid" if auto_pad in _SAME else auto_pad
    window = _window(x.shape[2:], filter.shape[2:], auto_pad=mode, **geometry)
    extra = output_padding or [0] * window.rank
    if shape:
        pairs, written = [], conv.transposed_sizes(x.shape[2:], window)
        for axis, wanted in enumerate(numbers(shape, "the output's shape")):
            excess = int(written[axis] + extra[axis] - wanted)
            halves = {"same_lower": excess // 2, "same_upper": excess - excess // 2}
            before = max(halves.get(auto_pad, window.padding[axis][0]), 0)
            pairs.append((before, excess - before))
        window = window.padded(pairs)
    return conv.conv_transpose(x, filter, None, window, groups, extra)


def _pooling(x: Value, rounding_type: str = "floor", **geometry: Any) -> tuple[Window, bool]:
    """A pool's window, and whether it rounds up."""
    sizes = x.shape[2:]
    window = _window(sizes, **geometry)
    if rounding_type == "ceil":
        slack = window_slack(sizes, window.shape, window.flat_padding, window.dilations)
        counts = [1 - (-room // step) for room, step in zip(slack, window.strides, strict=True)]
        if not assume_equal(counts, window.ceiled(sizes).counts(sizes)):
            raise Unsupported("rounding up adds a window that lies outside the input")
    return window, rounding_type != "floor"


@handles("AvgPool")
def average_pool(x: Value, *, exclude_pad: bool, **geometry: Any) -> Value:
    """Unlike PyTorch, this counts what rounding up adds as padding."""
    window, rounds_up = _pooling(x, **geometry)
    window = window.ceiled(x.shape[2:]) if rounds_up else window
    return pool.average_pool(x, window, count_include_pad=not exclude_pad)


@handles("MaxPool")
def max_pool(
    x: Value, *, context: Context, axis: int = 0, index_element_type: str = "int64", **geometry: Any
) -> Sequence[Value]:
    """The indices count from the axis `axis` on."""
    window = _pooling(x, **geometry)
    if not context.wants(1):
        return [pool.max_pool(x, *window)]
    at, axis = pool.max_pool_indices(x, *window), shapes.axis_of(x, axis)
    if axis > 2:
        raise Unsupported("its indices must count within whole channels")
    for outer in range(axis, 2):
        at += shapes.iota(x.shape[outer], outer, x.rank, at.dtype) * math.prod(x.shape[outer + 1 :])
    return pool.max_pool(x, *window), shapes.cast(at, data_type(index_element_type))


@handles("AdaptiveAvgPool")
def adaptive_average_pool(x: Value, sizes: Value) -> Value:
    return pool.adaptive_average_pool(x, numbers(sizes, "the output's shape"))


@handles("AdaptiveMaxPool")
def adaptive_max_pool(
    x: Value, sizes: Value, *, context: Context, index_element_type: str = "int64"
) -> Sequence[Value]:
    counts = numbers(sizes, "the output's shape")
    at = [pool.adaptive_max_pool_indices(x, counts)] if context.wants(1) else []
    return pool.adaptive_max_pool(x, counts), *(
        shapes.cast(y, data_type(index_element_type)) for y in at
    )


@handles("Interpolate", since=4)
def interpolate_by_either(
    x: Value, sizes: Value, scales: Value, axes: Value | None = None, **form: Any
) -> Value:
    return interpolate(
        x, sizes if form["shape_calculation_mode"] == "sizes" else scales, axes, **form
    )


@handles("Interpolate", since=11, note="antialiased only in Pillow's modes")
def interpolate(
    x: Value,
    target: Value,
    axes: Value | None = None,
    *,
    mode: str,
    shape_calculation_mode: str,
    coordinate_transformation_mode: str = "half_pixel",
    nearest_mode: str = "round_prefer_floor",
    antialias: bool = False,
    pads_begin: Ints = (),
    pads_end: Ints = (),
    cube_coeff: float = -0.75,
) -> Value:
    if antialias and mode == "linear":
        raise Unsupported("antialiasing is supported only in Pillow's modes")
    if mode == "bicubic_pillow" and cube_coeff != -0.5:
        raise Unsupported("OpenVINO's kernels ignore a cube_coeff other than -0.5 in this mode")
    widths = ([*pads, *[0] * x.rank][: x.rank] for pads in (pads_begin, pads_end))
    x, is_pillow = padding.pad(x, list(zip(*widths, strict=True))), mode.endswith("pillow")
    coordinates = "half_pixel" if is_pillow else coordinate_transformation_mode
    along = shapes.axes_of(x, numbers(axes, "the axes") if axes else range(x.rank))
    kind = next(kind for kind in ("nearest", "linear", "cubic", mode) if kind in mode)
    # In "simple" mode, nearest rounds up where it shrinks, and down elsewhere.
    groups: dict[str, dict[int, resize.Axis]] = {}
    for a, given in zip(along, known_sizes(target, "the new size"), strict=True):
        size = x.shape[a]
        axis = resize.Axis(given)
        if shape_calculation_mode == "scales":
            is_by_size = is_pillow or coordinates == "align_corners"
            axis = resize.Axis(_scaled(size, given), None if is_by_size else given)
        if not same((axis.size, axis.scale or 1), (size, 1)):
            is_simple = nearest_mode == "simple"
            shrinks = is_simple and (axis.scale < 1 if axis.scale else axis.size < size)
            groups.setdefault("ceil" if shrinks else "floor" if is_simple else nearest_mode, {})[
                a
            ] = axis
    for rounding, changed in groups.items():
        filter = {"cubic_a": cube_coeff, "antialias": is_pillow, "exclude_outside": is_pillow}
        x = resized(x, changed, kind, coordinates=coordinates, rounding=rounding, **filter)
    return x


def _scaled(size: int, scale: float) -> int:
    if is_dynamic(size):
        return scaled_size(size, scale)
    return int(np.float32(size) * (np.float32(scale) + np.float32(1e-6)))


@handles("GridSample")
def grid_sample(
    x: Value,
    grid: Value,
    *,
    align_corners: bool = False,
    mode: Any = "bilinear",
    padding_mode: Any = "zeros",
) -> Value:
    return sampling.grid_sample(x, grid, mode.removeprefix("bi"), padding_mode, align_corners)


@handles("ROIAlign", note="in mode avg, and not half_pixel")
def roi_align(
    x: Value,
    boxes: Value,
    images: Value,
    *,
    pooled_h: int,
    pooled_w: int,
    sampling_ratio: int,
    spatial_scale: float,
    mode: str,
    aligned_mode: str = "asymmetric",
) -> Value:
    if mode != "avg" or aligned_mode == "half_pixel":
        raise Unsupported(f"the modes {mode!r} and {aligned_mode!r} are not supported")
    form: dict[str, Any] = {"samples": sampling_ratio, "half_pixel": aligned_mode != "asymmetric"}
    return regions.roi_align(x, boxes, images, (pooled_h, pooled_w), scale=spatial_scale, **form)
