"""Convolution and transposed convolution."""

from typing import Literal

import numpy as np

from bridge.ir.node import Value
from bridge.ir.op import Resolved, op, require, resolved
from bridge.ir.ops.checks import check_ints, check_rank, check_shape, layout_permutation, permuted
from bridge.ir.ops.window import (
    Layout,
    check_window,
    sliding,
    window_counts,
    window_spans,
    window_taps,
)
from bridge.ir.schema import Ints
from bridge.ir.shapes.scope import assume, assume_all
from bridge.ir.types import FLOATS, Array, Shape, Type

FilterLayout = Literal["oihw", "hwio", "ohwi", "ihwo"]
TransposedFilterLayout = Literal["iohw", "hwoi", "ohwi"]


def _relaid(x: Array, source: str, target: str) -> Array:
    return x.transpose(layout_permutation(source, target))


def np_conv(
    x: Array, w: Array, padding: Ints, strides: Ints, dilations: Ints, groups: int
) -> Array:
    """Channels-first convolution over any number of spatial axes."""
    counts = window_counts(x.shape[2:], w.shape[2:], padding, strides, dilations)
    grouped = w.reshape(groups, -1, *w.shape[1:])
    total = sum(
        grouped[:, :, :, *cell] @ seen.reshape(len(x), groups, w.shape[1], -1)
        for cell, seen in sliding(x, w.shape[2:], padding, strides, dilations)
    )
    return np.reshape(total, (len(x), len(w), *counts))


def conv_shape(
    input: Shape, filter: Shape, padding: Ints, strides: Ints, dilations: Ints, groups: int
) -> Shape:
    """The output of channels-first convolution over any number of spatial axes."""
    # Exporters leave the channels free too, though the filter allows one number.
    fits = groups > 0 and assume(input[1] == filter[1] * groups, may_fix=True)
    fits = fits and filter[0] % groups == 0
    require(fits, f"{input[1]} channels in {groups} groups do not suit filter {list(filter)}")
    return (input[0], filter[0], *window_counts(input[2:], filter[2:], padding, strides, dilations))


def _conv2d(
    x: Array,
    w: Array,
    padding: Ints,
    strides: Ints,
    dilations: Ints,
    groups: int,
    layout: str,
    filter_layout: str,
    bias: Array | None,
) -> Array:
    x, w = _relaid(x, layout, "nchw"), _relaid(w, filter_layout, "oihw")
    y = np_conv(x, w, padding, strides, dilations, groups)
    return _relaid(y if bias is None else y + bias[:, None, None], "nchw", layout)


@op(_conv2d, FLOATS)
def conv2d(
    input: Value,
    filter: Value,
    *,
    padding: Ints = (0, 0, 0, 0),
    strides: Ints = (1, 1),
    dilations: Ints = (1, 1),
    groups: int = 1,
    input_layout: Layout = "nchw",
    filter_layout: FilterLayout = "oihw",
    bias: Value | None = None,
) -> Type:
    check_rank(4, input=input, filter=filter)
    x = permuted(input.shape, input_layout, "nchw")
    w = permuted(filter.shape, filter_layout, "oihw")
    check_shape(w[:1], bias=bias)
    shape = conv_shape(x, w, padding, strides, dilations, groups)
    return Type(input.dtype, permuted(shape, "nchw", input_layout))


def _full_sizes(sizes: Ints, window: Ints, strides: Ints, dilations: Ints) -> Shape:
    """The sizes that a transposed convolution writes, before padding crops them."""
    axes = zip(sizes, strides, window_spans(window, dilations), strict=True)
    return tuple((size - 1) * stride + span for size, stride, span in axes)


def _conv_transpose2d(
    x: Array,
    w: Array,
    padding: Ints,
    strides: Ints,
    dilations: Ints,
    output_padding: Ints,
    groups: int,
    layout: str,
    filter_layout: str,
    bias: Array | None,
) -> Array:
    x, w = _relaid(x, layout, "nchw"), _relaid(w, filter_layout, "iohw")
    sizes, window = x.shape[2:], w.shape[2:]
    height, width = np.add(_full_sizes(sizes, window, strides, dilations), output_padding)
    y = np.zeros((len(x), groups * w.shape[1], height, width), x.dtype)
    grouped = w.reshape(groups, -1, *w.shape[1:]).swapaxes(1, 2)
    columns = x.reshape(len(x), groups, len(w) // groups, -1)
    for cell, slices in window_taps(window, sizes, strides, dilations):
        y[:, :, *slices] += (grouped[:, :, :, *cell] @ columns).reshape(len(x), -1, *sizes)
    top, bottom, left, right = padding
    y = y[:, :, top : height - bottom, left : width - right]
    return _relaid(y if bias is None else y + bias[:, None, None], "nchw", layout)


@op(_conv_transpose2d, FLOATS, shorthand=("output_sizes",))
def conv_transpose2d(
    input: Value,
    filter: Value,
    *,
    padding: Ints = (0, 0, 0, 0),
    strides: Ints = (1, 1),
    dilations: Ints = (1, 1),
    output_padding: Ints = (0, 0),
    output_sizes: Ints | None = None,
    groups: int = 1,
    input_layout: Layout = "nchw",
    filter_layout: TransposedFilterLayout = "iohw",
    bias: Value | None = None,
) -> Resolved:
    """Output sizes are stored as output padding."""
    check_rank(4, input=input, filter=filter)
    x = permuted(input.shape, input_layout, "nchw")
    w = permuted(filter.shape, filter_layout, "iohw")
    check_window(2, w[2:], padding, strides, dilations)
    fits = groups > 0 and assume(x[1] == w[0], may_fix=True) and w[0] % groups == 0
    require(fits, f"{x[1]} channels in {groups} groups do not suit filter {filter.type}")
    check_shape([w[1] * groups], bias=bias)
    full = _full_sizes(x[2:], w[2:], strides, dilations)
    cropped = [full[i] - padding[2 * i] - padding[2 * i + 1] for i in range(2)]
    if output_sizes is not None:
        check_ints(2, 1, output_sizes=output_sizes)
        output_padding = tuple(output_sizes[i] - cropped[i] for i in range(2))
    check_ints(2, 0, output_padding=output_padding)
    below = all(extra < stride for extra, stride in zip(output_padding, strides, strict=True))
    require(below, f"output padding {list(output_padding)} is not below strides {list(strides)}")
    sizes = [cropped[i] + output_padding[i] for i in range(2)]
    require(
        assume_all(size > 0 for size in sizes), f"padding {list(padding)} crops the whole output"
    )
    shape = permuted((x[0], w[1] * groups, *sizes), "nchw", input_layout)
    return resolved(Type(input.dtype, shape), output_padding=output_padding)
