"""Convolutions, pools, dense layers, normalizations and resizing."""

from collections.abc import Sequence
from functools import partial

from bridge.errors import Unsupported
from bridge.importers.operands import numbers
from bridge.importers.tf_conventions import images, tensors, windows
from bridge.importers.tflite.registry import handles
from bridge.importers.tflite.walker import Context
from bridge.ir import Value, ops
from bridge.lower import matrix, normalization, shapes
from bridge.lower.window import Window

_VALID = 1
_SMALLEST_NORM = 1e-6

handles("BATCH_MATMUL")(tensors.batch_matmul)
handles("RESIZE_BILINEAR")(images.bilinear)


def _window(sizes: Sequence[int], shape: Sequence[int], options: dict[str, int]) -> Window:
    axes = "dhw"[-len(shape) :]
    strides = [options.pop(f"stride_{axis}") for axis in axes]
    window = Window.of(shape, strides, [options.pop(f"dilation_{axis}", 1) for axis in axes])
    valid = options.pop("padding") == _VALID
    if options:
        raise Unsupported(f"the option {next(iter(options))!r} is not supported")
    return window if valid else window.same(sizes[1:-1])


def _taps(weight: Value, layout: str) -> list[int]:
    return [size for axis, size in zip(layout, weight.shape, strict=True) if axis in "dhw"]


def _conv(layout: str, x: Value, weight: Value, bias: Value | None = None, **options: int) -> Value:
    return windows.conv(x, weight, layout, _window(x.shape, _taps(weight, layout), options), bias)


handles("CONV_2D")(partial(_conv, "ohwi"))
handles("CONV_3D")(partial(_conv, "dhwio"))
handles("DEPTHWISE_CONV_2D")(partial(_conv, "ihwo"))


def _conv_transpose(
    layout: str, sizes: Value, weight: Value, x: Value, bias: Value | None = None, **options: int
) -> Value:
    full = numbers(sizes, "the output's shape")
    window = _window(full, _taps(weight, layout), options)
    return windows.conv_transpose(x, weight, layout, window, full, bias)


handles("CONV_3D_TRANSPOSE")(partial(_conv_transpose, "dhwoi"))
handles("TRANSPOSE_CONV")(partial(_conv_transpose, "ohwi"))


def _l2_pool(x: Value, window: Window) -> Value:
    """The root of the mean square, where WebNN's is the root of the sum."""
    return ops.sqrt(windows.average_pool(x * x, window))


_POOLS = {
    "AVERAGE_POOL_2D": windows.average_pool,
    "L2_POOL_2D": _l2_pool,
    "MAX_POOL_2D": windows.max_pool,
}


@handles(*_POOLS)
def pool(x: Value, *, height: int, width: int, context: Context, **options: int) -> Value:
    window = _window(x.shape, (height, width), options)
    return context.walker.dilations.slide(_POOLS[context.layer.op], x, window)


@handles("FULLY_CONNECTED")
def dense(
    x: Value, weight: Value, bias: Value | None = None, *, weights_format: int, keep_dims: bool
) -> Value:
    if weights_format:
        raise Unsupported("shuffled weights are not supported")
    return matrix.linear(x if keep_dims else shapes.reshape(x, (-1, weight.shape[1])), weight, bias)


@handles("L2_NORMALIZATION")
def l2_normalize(x: Value) -> Value:
    norm = ops.reduce_l2(x, axes=[x.rank - 1], keep_dimensions=True)
    return x / ops.max(norm, x.scalar(_SMALLEST_NORM))


@handles("LOCAL_RESPONSE_NORMALIZATION")
def local_response_norm(x: Value, *, radius: int, bias: float, alpha: float, beta: float) -> Value:
    return normalization.local_response_norm(x, radius, radius, alpha, beta, bias, x.rank - 1)
