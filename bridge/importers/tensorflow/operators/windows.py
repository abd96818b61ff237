"""Convolutions, pools and other sliding windows."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from bridge.errors import Unsupported
from bridge.importers.handlers import Handler
from bridge.importers.operands import numbers
from bridge.importers.tensorflow.registry import handles
from bridge.importers.tensorflow.walker import Context
from bridge.importers.tf_conventions import windows
from bridge.importers.tf_conventions.blocks import Slide
from bridge.ir import Value, ops
from bridge.lower import shapes
from bridge.lower.conv import patches
from bridge.lower.padding import pad
from bridge.lower.pool import max_pool_indices
from bridge.lower.window import Window

Ints = Sequence[int]


def in_format(data_format: str, x: Value, compute: Callable[[Value], Value]) -> Value:
    """Apply a function of channels-last values."""
    if data_format == "NCHW_VECT_C":
        raise Unsupported("the data format NCHW_VECT_C is not supported")
    if not data_format.startswith("NC"):
        return compute(x)
    return windows.channels_first(compute(windows.channels_last(x)))


def _spatial(items: Ints, data_format: str) -> Ints:
    return items[2:] if data_format.startswith("NC") else items[1:-1]


def _window(
    input_shape: Ints,
    shape: Ints,
    strides: Ints,
    padding: str,
    data_format: str = "NHWC",
    dilations: Ints = (),
    explicit_paddings: Ints = (),
) -> Window:
    spatial = partial(_spatial, data_format=data_format)
    steps = spatial(strides)
    if sorted(strides) != sorted([1, 1, *steps]):
        raise Unsupported("a window that moves over the batch or the channels is not supported")
    window = Window.of(shape, steps, spatial(dilations))
    if padding == "EXPLICIT":
        sides = spatial(explicit_paddings[::2]), spatial(explicit_paddings[1::2])
        return window.padded(list(zip(*sides, strict=True)))
    return window.same(spatial(input_shape)) if padding == "SAME" else window


def _slide(slide: Slide, x: Value, window: Window, data_format: str, context: Context) -> Value:
    return in_format(data_format, x, lambda x: context.dilations.slide(slide, x, window))


@handles("Conv2D", "Conv3D", "DepthwiseConv2dNative")
def conv(x: Value, weight: Value, *, data_format: str, context: Context, **geometry: Any) -> Value:
    if context.layer.op == "DepthwiseConv2dNative":
        weight = shapes.reshape(weight, (*weight.shape[:2], 1, -1))
    shape, layout = weight.shape[:-2], "dhwio"[-weight.rank :]
    window = Handler(_window)([x.shape, shape], geometry | {"data_format": data_format})
    return _slide(lambda x, w: windows.conv(x, weight, layout, w), x, window, data_format, context)


@handles("Conv2DBackpropInput", "Conv3DBackpropInputV2", note="transposed convolution")
def conv_transpose(
    sizes: Value, weight: Value, x: Value, *, data_format: str, **geometry: Any
) -> Value:
    full, first = numbers(sizes, "the output's shape"), data_format.startswith("NC")
    if len(full) == x.rank - 2:
        full = [x.shape[0], *full]
        full.insert(1 if first else len(full), weight.shape[-2])
    shape, layout = weight.shape[:-2], "dhwoi"[-weight.rank :]
    window = Handler(_window)([full, shape], geometry | {"data_format": data_format})
    last = [full[0], *full[2:], full[1]] if first else full
    return in_format(
        data_format, x, lambda x: windows.conv_transpose(x, weight, layout, window, last)
    )


@handles("AvgPool", "AvgPool3D", "MaxPool", "MaxPool3D")
def pool(
    x: Value,
    *,
    ksize: Ints,
    strides: Ints,
    padding: str,
    data_format: str,
    explicit_paddings: Ints = (),
    context: Context,
) -> Value:
    is_max = context.layer.op.startswith("Max")
    if (
        is_max
        and data_format == "NHWC"
        and ksize[-1] > 1
        and [*ksize[:3], *strides] == [1] * 6 + [ksize[-1]]
    ):
        return ops.reduce_max(shapes.reshape(x, (*x.shape[:3], -1, ksize[-1])), axes=[4])
    shape = _spatial(ksize, data_format)
    if sorted(ksize) != sorted([1, 1, *shape]):
        raise Unsupported(
            "pooling over the batch, or over both space and channels, is not supported"
        )
    window = _window(x.shape, shape, strides, padding, data_format, (), explicit_paddings)
    slide = windows.max_pool if is_max else windows.average_pool
    return _slide(slide, x, window, data_format, context)


@handles("MaxPoolV2")
def max_pool(
    x: Value, shape: Value, steps: Value, *, padding: str, data_format: str, context: Context
) -> Value:
    ksize, strides = numbers(shape, "the window"), numbers(steps, "the strides")
    return pool(
        x, ksize=ksize, strides=strides, padding=padding, data_format=data_format, context=context
    )


@handles("MaxPoolWithArgmax")
def max_pool_with_indices(
    x: Value, *, ksize: Ints, strides: Ints, padding: str, include_batch_in_index: bool
) -> tuple[Value, Value]:
    """An index counts the elements of an image, or of the whole batch, in row-major order."""
    window = _window(x.shape, _spatial(ksize, "NHWC"), strides, padding)
    cells = windows.channels_last(max_pool_indices(windows.channels_first(x), window))
    if include_batch_in_index:
        cells = cells + shapes.iota(x.shape[0], 0, 4) * (x.shape[1] * x.shape[2])
    return windows.max_pool(x, window), cells * x.shape[3] + shapes.iota(x.shape[3])


@handles("ExtractImagePatches")
def image_patches(x: Value, *, ksizes: Ints, strides: Ints, rates: Ints, padding: str) -> Value:
    window = _window(x.shape, ksizes[1:-1], strides, padding, dilations=rates)
    taps = shapes.transpose(patches(windows.channels_first(x), window), (0, 3, 4, 2, 1))
    return shapes.flatten(taps, 3)


@handles("Dilation2D")
def dilate(x: Value, weight: Value, *, strides: Ints, rates: Ints, padding: str) -> Value:
    """Greyscale morphology: the greatest sum of a cell and its tap's weight."""
    window = _window(x.shape, weight.shape[:2], strides, padding, dilations=rates)
    padded = pad(x, [(0, 0), *window.padding, (0, 0)], value=x.dtype.bounds[0])
    taps = shapes.transpose(
        patches(windows.channels_first(padded), window.unpadded()), (0, 3, 4, 2, 1)
    )
    return ops.reduce_max(taps + shapes.flatten(weight, 0, 1), axes=[3])
