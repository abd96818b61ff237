"""Convolution and pooling. Over two axes they stay channels-last, with the filter as it is."""

from collections.abc import Callable
from typing import Any

from bridge.ir import Value, ops
from bridge.ir.op import require
from bridge.ir.ops.checks import layout_permutation
from bridge.ir.schema import Ints
from bridge.ir.shapes.scope import assume_equal
from bridge.lower import conv as convolution
from bridge.lower import pool, shapes
from bridge.lower.window import Window


def channels_first(x: Value) -> Value:
    return shapes.move_axis(x, -1, 1)


def channels_last(x: Value) -> Value:
    return shapes.move_axis(x, 1, -1)


def conv(x: Value, weight: Value, layout: Any, window: Window, bias: Value | None = None) -> Value:
    """`layout` names the filter's axes, such as "hwio" or "dhwio". Its depth gives the groups."""
    require(weight.rank == len(layout) == x.rank, f"filter {weight.type} does not suit {x.type}")
    groups = x.shape[-1] // max(weight.shape[layout.index("i")], 1)
    if window.rank == 2:
        layouts: dict[str, Any] = {"input_layout": "nhwc", "filter_layout": layout}
        return ops.conv2d(x, weight, groups=groups, bias=bias, **layouts, **window.options)
    weight = shapes.transpose(weight, layout_permutation(layout, "oi" + layout.strip("oi")))
    return channels_last(convolution.conv(channels_first(x), weight, bias, window, groups))


def conv_transpose(
    x: Value, weight: Value, layout: Any, window: Window, shape: Ints, bias: Value | None = None
) -> Value:
    """The gradient of the convolution by `window` whose input has this shape."""
    sizes = shape[1:-1]
    fits = assume_equal(window.counts(sizes), x.shape[1:-1])
    require(fits, f"{x.type} is not what convolving an input of sizes {list(sizes)} gives")
    written = convolution.transposed_sizes(x.shape[1:-1], window)
    axes = zip(sizes, window.padding, written, strict=True)
    unreached = [size + sum(pair) - full for size, pair, full in axes]
    groups = shape[-1] // max(weight.shape[layout.index("o")], 1)
    if window.rank == 2 and groups == 1:
        options: dict[str, Any] = window.options | {
            "input_layout": "nhwc",
            "filter_layout": layout,
        }
        return ops.conv_transpose2d(x, weight, output_padding=unreached, bias=bias, **options)
    weight = shapes.transpose(weight, layout_permutation(layout, "io" + layout.strip("oi")))
    y = convolution.conv_transpose(channels_first(x), weight, bias, window, groups, unreached)
    return channels_last(y)


def max_pool(x: Value, window: Window) -> Value:
    return _pool(ops.max_pool2d, pool.max_pool, x, window)


def average_pool(x: Value, window: Window) -> Value:
    """Padding is left out of the average."""
    return _pool(ops.average_pool2d, pool.average_pool, x, window)


def _pool(
    planar: Callable[..., Value],
    general: Callable[[Value, Window], Value],
    x: Value,
    window: Window,
) -> Value:
    if window.rank == 2:
        return planar(x, window_dimensions=window.shape, layout="nhwc", **window.options)
    return channels_last(general(channels_first(x), window))
