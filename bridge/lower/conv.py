"""Convolution of channels-first tensors over one, two or three spatial axes."""

import math

import numpy as np

from bridge.errors import Unsupported
from bridge.ir import Value, ops
from bridge.ir.op import require
from bridge.ir.ops.checks import with_size
from bridge.ir.schema import Ints
from bridge.ir.shapes.dim import surely
from bridge.ir.types import Shape
from bridge.lower import shapes
from bridge.lower.indexing import gather
from bridge.lower.padding import Pairs, pad, pad_axis
from bridge.lower.window import UNIT, Window


def conv(x: Value, weight: Value, bias: Value | None, window: Window, groups: int = 1) -> Value:
    """`weight` is [outputs, inputs / groups, *window]."""
    _check(x, weight, window)
    if window.rank == 1:
        return shapes.squeeze(conv(_as_row(x), _as_row(weight), bias, UNIT + window, groups), [2])
    convolve = ops.conv2d if window.rank == 2 else ops.conv3d
    return convolve(x, weight, bias=bias, groups=groups, **window.options)


def transposed_sizes(sizes: Ints, window: Window) -> Shape:
    """The sizes that a transposed convolution writes, before its padding crops them."""
    axes = zip(sizes, window.strides, window.spans, strict=True)
    return tuple((size - 1) * stride + span for size, stride, span in axes)


def conv_transpose(
    x: Value,
    weight: Value,
    bias: Value | None,
    window: Window,
    groups: int = 1,
    output_padding: Ints | None = None,
) -> Value:
    """`weight` is [inputs, outputs / groups, *window]. Padding crops; negative padding extends."""
    _check(x, weight, window)
    extra = tuple(output_padding or [0] * window.rank)
    require(len(extra) == window.rank, f"output padding {list(extra)} does not suit {x.type}")
    if window.rank == 1:
        y = conv_transpose(_as_row(x), _as_row(weight), bias, UNIT + window, groups, (0, *extra))
        return shapes.squeeze(y, [2])
    crops = [
        (first, last - more) for (first, last), more in zip(window.padding, extra, strict=True)
    ]
    if window.rank == 3:
        return _transposed_as_conv(x, weight, bias, window.padded(crops), groups)
    below_stride = all(
        surely(more < step) for more, step in zip(extra, window.strides, strict=True)
    )
    if below_stride and all(surely(n >= 0) for n in (*window.flat_padding, *extra)):
        options = window.options
        return ops.conv_transpose2d(
            x, weight, bias=bias, groups=groups, output_padding=extra, **options
        )
    y = ops.conv_transpose2d(x, weight, groups=groups, **window.unpadded().options)
    y = pad_spatial(y, [(-first, -last) for first, last in crops])
    return y if bias is None else y + shapes.along(bias, 1, y.rank)


def _transposed_as_conv(
    x: Value, weight: Value, bias: Value | None, window: Window, groups: int
) -> Value:
    for axis, stride in enumerate(window.strides, 2):
        x = _spread(x, axis, stride)
    margins = zip(window.spans, window.padding, strict=True)
    x = pad_spatial(x, [(span - 1 - first, span - 1 - last) for span, (first, last) in margins])
    inputs, outputs = weight.shape[0] // groups, weight.shape[1]
    grouped = shapes.swap_axes(shapes.reshape(weight, (groups, inputs, outputs, -1)), 1, 2)
    mirrored = shapes.reshape(shapes.flip(grouped, [-1]), (-1, inputs, *window.shape))
    return conv(x, mirrored, bias, Window.of(window.shape, dilations=window.dilations), groups)


def _spread(x: Value, axis: int, stride: int) -> Value:
    """Put `stride - 1` zeros between neighbours."""
    size = x.shape[axis]
    cells = shapes.reshape(x, (math.prod(x.shape[: axis + 1]), 1, -1))
    spread = shapes.reshape(pad_axis(cells, 1, 0, stride - 1), with_size(x.shape, axis, -1))
    return shapes.narrow(spread, axis, 0, (size - 1) * stride + 1)


def patches(x: Value, window: Window) -> Value:
    """What each tap of the window sees: [batch, channels, taps, *output sizes]."""
    batch, channels, *sizes = x.shape
    y = shapes.flatten(pad_spatial(x, window.padding), 0, 1)
    for axis, count in enumerate(window.counts(sizes)):
        taps = shapes.iota(window.shape[axis], 0, 2) * window.dilations[axis]
        y = gather(y, taps + shapes.iota(count, 1, 2) * window.strides[axis], 1 + 2 * axis)
    y = shapes.transpose(y, [0, *range(1, y.rank, 2), *range(2, y.rank, 2)])
    return shapes.reshape(y, (batch, channels, math.prod(window.shape), *window.counts(sizes)))


def fold(columns: Value, sizes: Ints, window: Window) -> Value:
    """Add up patches, given as [batch, channels * taps, positions], in an image of these sizes."""
    taps, counts = math.prod(window.shape), window.counts(sizes)
    placing = ops.constant(np.eye(taps).reshape(taps, 1, *window.shape), columns.dtype)
    axes = zip(sizes, window.padding, transposed_sizes(counts, window), strict=True)
    unreached = [size + sum(pair) - written for size, pair, written in axes]
    planes = shapes.reshape(columns, (-1, taps, *counts))
    image = conv_transpose(planes, placing, None, window, 1, unreached)
    return shapes.reshape(image, (columns.shape[0], columns.shape[1] // taps, *sizes))


def pad_spatial(x: Value, pairs: Pairs) -> Value:
    return pad(x, [(0, 0), (0, 0), *pairs])


def _as_row(x: Value) -> Value:
    return shapes.unsqueeze(x, [2])


def _check(x: Value, weight: Value, window: Window) -> None:
    if not 1 <= window.rank <= 3:
        raise Unsupported(f"convolution over {window.rank} spatial axes is not supported")
    fits = x.rank == window.rank + 2 and weight.shape[2:] == window.shape
    require(fits, f"filter {weight.type} does not suit {x.type} and window {list(window.shape)}")
