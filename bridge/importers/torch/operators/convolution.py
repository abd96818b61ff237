"""Convolution, pooling and patches. All but convolution also take an input without a batch axis."""

from collections.abc import Callable, Sequence
from typing import Any

import torch

from bridge.importers.torch.aten.registry import Call, aten, handles
from bridge.ir import Value
from bridge.lower import conv, pool, shapes
from bridge.lower.window import Window

Sizes = Sequence[int]


def _each(sizes: int | Sizes, rank: int) -> list[int]:
    listed = [sizes] if isinstance(sizes, int) else list(sizes)
    return listed * rank if len(listed) == 1 else listed


def _window(rank: int, shape: Sizes, strides: Sizes, padding: Sizes, dilations: Sizes) -> Window:
    pairs = [(width, width) for width in _each(padding, rank)]
    steps = _each(strides or shape, rank)
    return Window.of(_each(shape, rank), steps, _each(dilations, rank), pairs)


@handles(*aten("convolution _convolution.default"))
def convolution(
    x: Value,
    weight: Value,
    bias: Value | None,
    strides: Sizes,
    padding: Sizes,
    dilations: Sizes,
    transposed: bool,
    output_padding: Sizes,
    groups: int,
    *tuning: bool,
) -> Value:
    rank = weight.rank - 2
    window = _window(rank, weight.shape[2:], strides, padding, dilations)
    if transposed:
        return conv.conv_transpose(x, weight, bias, window, groups, _each(output_padding, rank))
    return conv.conv(x, weight, bias, window, groups)


@handles(*aten("conv1d.padding conv2d.padding conv3d.padding"))
def named_padding(
    x: Value,
    weight: Value,
    bias: Value | None,
    strides: Sizes,
    padding: str,
    dilations: Sizes,
    groups: int,
    *,
    context: Call,
) -> Value:
    x = shapes.unsqueeze(x, range(weight.rank - x.rank))
    window = _window(weight.rank - 2, weight.shape[2:], strides, [0], dilations)
    window = window.same(x.shape[2:]) if padding == "same" else window
    return shapes.reshape(conv.conv(x, weight, bias, window, groups), context.shape)


def _pooling(name: str) -> Callable[[Callable[..., Any]], None]:
    """Register a function of a batch for the operators whose names have 1, 2 or 3 for {}."""

    def register(function: Callable[..., Any]) -> None:
        for rank in (1, 2, 3):

            def handler(x: Value, *args: Any, context: Call, rank: int = rank) -> list[Value]:
                results = function(shapes.unsqueeze(x, range(rank + 2 - x.rank)), *args)
                listed = [results] if isinstance(results, Value) else results
                return [shapes.reshape(result, context.shape) for result in listed]

            names = [full for full in aten(name.format(rank)) if _exists(full)]
            handles(*names)(handler)

    return register


def _exists(name: str) -> bool:
    return hasattr(torch.ops.aten, name.removeprefix("aten."))


@_pooling("max_pool{0}d")
def max_pool(x: Value, *options: Any) -> Value:
    *geometry, ceil_mode = options
    return pool.max_pool(x, _window(x.rank - 2, *geometry), ceil_mode)


@_pooling("max_pool{0}d_with_indices")
def max_pool_with_indices(x: Value, *options: Any) -> tuple[Value, Value]:
    *geometry, ceil_mode = options
    window = _window(x.rank - 2, *geometry)
    return pool.max_pool(x, window, ceil_mode), pool.max_pool_indices(x, window, ceil_mode)


@_pooling("avg_pool{0}d")
def average_pool(
    x: Value,
    shape: Sizes,
    strides: Sizes,
    padding: Sizes,
    ceil_mode: bool,
    count_include_pad: bool,
    divisor: int | None = None,
) -> Value:
    window = _window(x.rank - 2, shape, strides, padding, [1])
    return pool.average_pool(x, window, ceil_mode, count_include_pad, divisor)


@_pooling("adaptive_avg_pool{0}d _adaptive_avg_pool{0}d")
def adaptive_average_pool(x: Value, sizes: Sizes) -> Value:
    return pool.adaptive_average_pool(x, _each(sizes, x.rank - 2))


@_pooling("adaptive_max_pool{0}d")
def adaptive_max_pool(x: Value, sizes: Sizes) -> tuple[Value, Value]:
    sizes = _each(sizes, x.rank - 2)
    return pool.adaptive_max_pool(x, sizes), pool.adaptive_max_pool_indices(x, sizes)


@handles("aten.im2col")
def im2col(
    x: Value, shape: Sizes, dilations: Sizes, padding: Sizes, strides: Sizes, *, context: Call
) -> Value:
    window = _window(2, shape, strides, padding, dilations)
    return shapes.reshape(
        conv.patches(shapes.unsqueeze(x, range(4 - x.rank)), window), context.shape
    )


@handles("aten.col2im")
def col2im(
    x: Value,
    sizes: Sizes,
    shape: Sizes,
    dilations: Sizes,
    padding: Sizes,
    strides: Sizes,
    *,
    context: Call,
) -> Value:
    window = _window(2, shape, strides, padding, dilations)
    image = conv.fold(shapes.unsqueeze(x, range(3 - x.rank)), _each(sizes, 2), window)
    return shapes.reshape(image, context.shape)
