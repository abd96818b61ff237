"""MediaPipe's custom operators, with the meaning that its CPU kernels give them."""

import math
import struct
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from flatbuffers import flexbuffers

from bridge.errors import Unsupported
from bridge.importers.handlers import Handler
from bridge.importers.tf_conventions import windows
from bridge.importers.tflite.registry import handles
from bridge.importers.tflite.walker import ACTIVATIONS, Context
from bridge.ir import Value, ops
from bridge.ir.op import require
from bridge.ir.shapes.dim import maximum
from bridge.ir.types import int32
from bridge.lower import conv, sampling, shapes, special
from bridge.lower.padding import pad
from bridge.lower.window import Window

_SAME = 1
# An index is stored as a float, a little above the whole number that truncation gives back.
_INDEX_MARGIN = 0.1


def _fields(context: Context, count: int) -> tuple[int, ...]:
    """The layers' options are the bytes of a C structure of integers."""
    data = context.layer.custom_options
    require(len(data) >= 4 * count, "its options are cut short")
    return struct.unpack_from(f"<{count}i", data)


@handles("Convolution2DTransposeBias")
def conv_transpose(x: Value, weight: Value, bias: Value, *, context: Context) -> Value:
    padding, *strides = _fields(context, 3)
    window = Window.of(weight.shape[1:3], strides[::-1])
    if padding == _SAME:
        axes = zip(x.shape[1:3], window.shape, window.strides, strict=True)
        totals = [maximum(taps - (size - 1) % step - 1, 0) for size, taps, step in axes]
        window = window.padded([(total // 2, total - total // 2) for total in totals])
    written = zip(conv.transposed_sizes(x.shape[1:3], window), window.padding, strict=True)
    shape = (x.shape[0], *(size - sum(pair) for size, pair in written), weight.shape[0])
    return windows.conv_transpose(x, weight, "ohwi", window, shape, bias)


@handles("MaxPoolingWithArgmax2D")
def max_pool_with_taps(x: Value, *, context: Context) -> tuple[Value, Value]:
    """The second result is the place of each maximum within its window."""
    padding, across, down, width, height, activation = _fields(context, 6)
    window = Window.of((height, width), (down, across))
    window = window.same(x.shape[1:3]) if padding == _SAME else window
    padded = pad(x, [(0, 0), *window.padding, (0, 0)], value=-math.inf)
    taps = conv.patches(windows.channels_first(padded), window.unpadded())
    best = ops.cast(windows.channels_last(ops.arg_max(taps, 2)), x.dtype)
    return ACTIVATIONS[activation](windows.max_pool(x, window)), best + _INDEX_MARGIN


@handles("MaxUnpooling2D", note="its stride must be its window")
def max_unpool(x: Value, taps: Value, *, context: Context) -> Value:
    _, across, down, width, height = _fields(context, 5)
    if (across, down) != (width, height) or not taps.dtype.is_float:
        raise Unsupported("only float indices into windows that tile the image are supported")
    batch, rows, columns, channels = x.shape
    x, taps = (shapes.reshape(v, (-1, 1, channels)) for v in (x, taps))
    is_peak = ops.equal(ops.cast(taps, int32), shapes.iota(height * width, 1, 3))
    tiles = shapes.reshape(
        ops.where(is_peak, x, x.scalar(0)), (-1, columns, height, width * channels)
    )
    spread = shapes.swap_axes(tiles, 1, 2)
    return shapes.reshape(spread, (batch, rows * height, columns * width, channels))


@handles("Resampler")
def resample(image: Value, points: Value) -> Value:
    return sampling.sample(image, shapes.unstack(points, -1)[::-1])


def _landmark_operator(name: str) -> Callable[[Callable[..., Value]], object]:
    """Register an operator whose options are a FlexBuffer. Its version 1 meant something else."""

    def register(function: Callable[..., Value]) -> object:
        @handles(name, since=2, note="version 2")
        def with_options(*inputs: Value, context: Context) -> Any:
            data = context.layer.custom_options
            return Handler(function)(inputs, flexbuffers.Loads(data) if data else {})

        return function

    return register


def _mapped(matrix: Value, x: Value, y: Value) -> list[Value]:
    """A point in the plane, through the first two rows of a 4 by 4 matrix."""
    m = shapes.unstack(shapes.reshape(matrix, [16]), 0)
    return [m[row] * x + m[row + 1] * y + m[row + 3] for row in (0, 4)]


@_landmark_operator("Landmarks2TransformMatrix")
def crop_matrix(
    landmarks: Value,
    *,
    subset_idxs: Sequence[int],
    left_rotation_idx: int,
    right_rotation_idx: int,
    target_rotation_radians: float,
    output_height: int,
    output_width: int,
    scale_x: float,
    scale_y: float,
) -> Value:
    """The matrix from a crop's pixels to the image's. The crop is upright, around a subset."""
    xs, ys, _ = shapes.unstack(shapes.reshape(landmarks, (-1, 3)), 1)
    run, rise = (
        shapes.select(v, 0, right_rotation_idx) - shapes.select(v, 0, left_rotation_idx)
        for v in (xs, ys)
    )
    angle = target_rotation_radians - special.atan2(rise, run)
    cos, sin = ops.cos(angle), ops.sin(angle)
    xs, ys = (shapes.take(v, np.array(subset_idxs), 0) for v in (xs, ys))

    def span(along: Value, scale: float, cells: int) -> tuple[Value, Value]:
        """Where the crop starts on one of its own axes, and the size of its pixels."""
        low, high = ops.reduce_min(along), ops.reduce_max(along)
        extent = (high - low) * scale
        return (low + high - extent) * 0.5, extent / cells

    left, wide = span(cos * xs - sin * ys, scale_x, output_width)
    top, tall = span(sin * xs + cos * ys, scale_y, output_height)
    zero = cos.scalar(0)
    first = [cos * wide, sin * tall, zero, cos * left + sin * top]
    second = [-sin * wide, cos * tall, zero, cos * top - sin * left]
    rest = ops.constant(np.eye(4)[2:].reshape(-1), landmarks.dtype)
    return shapes.reshape(shapes.concat([shapes.stack(first + second, 0), rest], 0), (1, 4, 4))


@_landmark_operator("TransformTensorBilinear")
def crop(image: Value, matrix: Value, *, output_height: int, output_width: int) -> Value:
    columns = shapes.iota(output_width, 2, 3, image.dtype) + 0.5
    rows = shapes.iota(output_height, 1, 3, image.dtype) + 0.5
    points = [at - 0.5 for at in reversed(_mapped(matrix, columns, rows))]
    return sampling.sample_inside(image, points)


@_landmark_operator("TransformLandmarks")
def move_landmarks(landmarks: Value, matrix: Value) -> Value:
    x, y, *depth = shapes.unstack(landmarks, -1)
    return shapes.stack([*_mapped(matrix, x, y), *depth], -1)
