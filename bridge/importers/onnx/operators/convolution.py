"""Convolution and pooling."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from bridge.errors import Unsupported
from bridge.importers.handlers import Handler
from bridge.importers.onnx.operators.movement import pairs
from bridge.importers.onnx.operators.normalization import lp_norm
from bridge.importers.onnx.registry import handles
from bridge.importers.onnx.walker import Context
from bridge.importers.operands import numbers
from bridge.ir import Value, ops
from bridge.ir.schema import Ints
from bridge.ir.shapes.dim import is_dynamic
from bridge.ir.types import int64
from bridge.lower import conv, pool, regions, scatter, shapes
from bridge.lower.window import Window

_SAME = ("SAME_UPPER", "SAME_LOWER")


def window_of(
    sizes: Ints,
    kernel_shape: Ints,
    strides: Ints | None = None,
    dilations: Ints | None = None,
    pads: Ints | None = None,
    auto_pad: str = "NOTSET",
) -> Window:
    if auto_pad not in ("NOTSET", "", "VALID", *_SAME):
        raise Unsupported(f"the padding mode {auto_pad!r} is not known")
    explicit = pairs(pads) if pads and auto_pad != "VALID" else None
    window = Window.of(kernel_shape, strides, dilations, explicit)
    if auto_pad not in _SAME:
        return window
    for size, span, stride in zip(sizes, window.spans, window.strides, strict=True):
        if stride > span + 1 and (size - 1) % stride > span:
            raise Unsupported(
                "with this stride SAME padding is negative, and ONNX and ONNX Runtime disagree on "
                "where the windows then lie",
                "Replace auto_pad by explicit pads.",
            )
    return window.same(sizes, lower=auto_pad == "SAME_LOWER")


def _window(x: Value, attributes: Mapping[str, Any]) -> Window:
    """The window that convolutions and pools describe alike. Any other attribute is refused."""
    window: Window = Handler(window_of)([x.shape[2:]], attributes)
    return window


@handles("Conv")
def convolution(
    x: Value, w: Value, bias: Value | None = None, *, group: int = 1, **geometry: Any
) -> Value:
    return conv.conv(x, w, bias, _window(x, geometry | {"kernel_shape": w.shape[2:]}), group)


@handles("ConvTranspose")
def conv_transpose(
    x: Value,
    w: Value,
    bias: Value | None = None,
    *,
    auto_pad: str = "NOTSET",
    group: int = 1,
    output_padding: Ints | None = None,
    output_shape: Ints | None = None,
    **geometry: Any,
) -> Value:
    sizes, mode = x.shape[2:], "" if auto_pad in _SAME else auto_pad
    window = _window(x, geometry | {"kernel_shape": w.shape[2:], "auto_pad": mode})
    extra = output_padding or [0] * window.rank
    if output_shape:
        written = zip(conv.transposed_sizes(sizes, window), extra, strict=True)
        excess = np.subtract([size + more for size, more in written], output_shape[-window.rank :])
        window = window.padded([_cropping(int(n), auto_pad) for n in excess])
    elif auto_pad in _SAME:
        # A stride beyond the kernel leaves the result short, as in ONNX Runtime.
        excess = np.add(window.spans, extra) - window.strides
        window = window.padded([_cropping(max(int(n), 0), auto_pad) for n in excess])
    return conv.conv_transpose(x, w, bias, window, group, extra)


def _cropping(excess: int, auto_pad: str) -> tuple[int, int]:
    """How much to take off each end of an axis. An axis that is too short grows at its end."""
    before = max(excess // 2 if auto_pad == "SAME_UPPER" else excess - excess // 2, 0)
    return before, excess - before


@handles("MaxPool")
def max_pool(
    x: Value, *, context: Context, ceil_mode: int = 0, storage_order: int = 0, **geometry: Any
) -> tuple[Value, ...]:
    window = _window(x, geometry)
    peaks = pool.max_pool(x, window, bool(ceil_mode))
    if not context.wants(1):
        return (peaks,)
    within = pool.max_pool_indices(x, window, bool(ceil_mode), column_major=bool(storage_order))
    starts = np.arange(0, x.size, math.prod(x.shape[2:])).reshape(x.shape[:2] + (1,) * window.rank)
    return peaks, shapes.cast(within + ops.constant(starts, within.dtype), int64)


def _check_no_overhang(window: Window, sizes: Ints) -> None:
    """Without dilation, PyTorch and ONNX Runtime settle this: they do not count those cells."""
    if any(np.greater(window.ceiled(sizes).flat_padding, window.flat_padding)):
        raise Unsupported(
            "ONNX's tests and ONNX Runtime disagree on whether a dilated average counts the cells "
            "that ceil_mode adds",
            "Set count_include_pad to 0, or replace ceil_mode by explicit padding.",
        )


@handles("AveragePool", note="not dilation, count_include_pad and a ceil_mode overhang together")
def average_pool(
    x: Value, *, ceil_mode: int = 0, count_include_pad: int = 0, **geometry: Any
) -> Value:
    window = _window(x, geometry)
    if ceil_mode and count_include_pad and max(window.dilations) > 1:
        _check_no_overhang(window, x.shape[2:])
    return pool.average_pool(x, window, bool(ceil_mode), bool(count_include_pad))


@handles("LpPool")
def lp_pool(x: Value, *, ceil_mode: int = 0, p: int = 2, **geometry: Any) -> Value:
    return pool.lp_pool(x, _window(x, geometry), p, bool(ceil_mode))


@handles("GlobalAveragePool")
def global_average_pool(x: Value) -> Value:
    if x.rank == 4 and not is_dynamic(x.shape[2:]):
        return ops.average_pool2d(x)
    return ops.reduce_mean(x, axes=range(2, x.rank), keep_dimensions=True)


handles("GlobalMaxPool")(lambda x: ops.reduce_max(x, axes=range(2, x.rank), keep_dimensions=True))
handles("GlobalLpPool")(lambda x, *, p=2: lp_norm(x, range(2, x.rank), p))


@handles("Col2Im")
def col2im(x: Value, image_shape: Value, block_shape: Value, **geometry: Any) -> Value:
    sizes, block = numbers(image_shape, "the image's shape"), numbers(block_shape, "the block")
    return conv.fold(x, sizes, Handler(window_of)([sizes, block], geometry))


@handles("MaxUnpool")
def max_unpool(
    x: Value, indices: Value, output_shape: Value | None = None, **geometry: Any
) -> Value:
    window = _window(x, geometry)
    full = zip(conv.transposed_sizes(x.shape[2:], window), window.padding, strict=True)
    shape = [*x.shape[:2], *(size - sum(padding) for size, padding in full)]
    shape = numbers(output_shape, "the output's shape") if output_shape else shape
    zeros, at = shapes.full([math.prod(shape)], 0, x.dtype), shapes.reshape(indices, (-1, 1))
    y = scatter.scatter_nd(zeros, at, shapes.flatten(x))
    if any(np.less(window.strides, window.shape)):
        # Overlapping windows repeat a peak, and some backends add up what lands on one cell.
        copies = scatter.scatter_nd(zeros, at, shapes.full([x.size], 1, x.dtype))
        y = y / ops.max(copies, x.scalar(1))
    return shapes.reshape(y, shape)


@handles("DeformConv", note="2-d only")
def deformable_conv(
    x: Value,
    w: Value,
    offsets: Value,
    bias: Value | None = None,
    mask: Value | None = None,
    *,
    group: int = 1,
    offset_group: int = 1,
    **geometry: Any,
) -> Value:
    window = _window(x, geometry | {"kernel_shape": w.shape[2:]})
    y = regions.deformable_conv(x, w, offsets, mask, window, group)
    return y + shapes.along(bias, 1, y.rank) if bias else y
