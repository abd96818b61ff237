"""Normalizations of any rank."""

import math
from collections.abc import Iterable

from bridge.ir import Value, ops
from bridge.ir.op import require
from bridge.ir.shapes.dim import is_dynamic, same
from bridge.lower import shapes
from bridge.lower.arithmetic import power, rounded_once
from bridge.lower.pool import average_pool
from bridge.lower.window import Window


def moments(x: Value, axes: Iterable[int]) -> tuple[Value, Value]:
    """The mean and the biased variance, with the axes kept."""
    axes = shapes.axes_of(x, axes)
    mean = ops.reduce_mean(x, axes=axes, keep_dimensions=True)
    centred = x - mean
    return mean, ops.reduce_mean(centred * centred, axes=axes, keep_dimensions=True)


def layer_norm(
    x: Value, axes: Iterable[int], scale: Value | None, bias: Value | None, epsilon: float
) -> Value:
    """`scale` and `bias` broadcast against x."""
    axes = sorted(shapes.axes_of(x, axes))
    spanned = [size if axis in axes else 1 for axis, size in enumerate(x.shape)]
    given = [p.shape for p in (scale, bias) if p is not None]
    if is_dynamic(spanned) or not same(shapes.broadcast_shapes(spanned, *given), tuple(spanned)):
        return _affine(ops.layer_normalization(x, axes=axes, epsilon=epsilon), scale, bias)
    scale, bias = (
        p and shapes.reshape(shapes.expand(p, spanned), (x.shape[axis] for axis in axes))
        for p in (scale, bias)
    )
    return ops.layer_normalization(x, scale=scale, bias=bias, axes=axes, epsilon=epsilon)


def rms_norm(x: Value, axes: Iterable[int], scale: Value | None, epsilon: float) -> Value:
    """`scale` broadcasts against x."""
    unit = _unit_rms(x, shapes.axes_of(x, axes), epsilon)
    return unit if scale is None else shapes.cast(unit, scale.dtype) * scale


@rounded_once
def _unit_rms(x: Value, axes: list[int], epsilon: float) -> Value:
    return x / ops.sqrt(ops.reduce_mean(x * x, axes=axes, keep_dimensions=True) + epsilon)


def instance_norm(x: Value, scale: Value | None, bias: Value | None, epsilon: float) -> Value:
    """Normalizes a channels-first tensor. `scale` and `bias` have one value a channel."""
    planes = x if x.rank == 4 else shapes.reshape(x, (*x.shape[:2], 1, math.prod(x.shape[2:])))
    y = ops.instance_normalization(planes, scale=scale, bias=bias, epsilon=epsilon)
    return shapes.reshape(y, x.shape)


def group_norm(
    x: Value, groups: int, scale: Value | None, bias: Value | None, epsilon: float
) -> Value:
    """Normalizes a channels-first tensor. `scale` and `bias` have one value a channel."""
    batch, channels = x.shape[:2]
    require(groups > 0 and channels % groups == 0, f"{channels} channels are not {groups} groups")
    if groups == channels:
        return instance_norm(x, scale, bias, epsilon)
    rows = shapes.reshape(x, (batch, groups, math.prod(x.shape[1:]) // groups))
    unit = shapes.reshape(ops.layer_normalization(rows, axes=[2], epsilon=epsilon), x.shape)
    return _affine(unit, *(p and shapes.along(p, 1, x.rank) for p in (scale, bias)))


@rounded_once
def local_response_norm(
    x: Value, before: int, after: int, alpha: float, beta: float, bias: float, axis: int = 1
) -> Value:
    """x / (bias + alpha * the sum of squares over neighbouring channels) ^ beta."""
    axis = shapes.axis_of(x, axis)
    shape = (math.prod(x.shape[:axis]), 1, x.shape[axis], math.prod(x.shape[axis + 1 :]))
    taps = before + 1 + after
    window = Window.of([taps, 1], padding=[(before, after), (0, 0)])
    mean = average_pool(shapes.reshape(x * x, shape), window, count_include_pad=True)
    energy = ops.linear(shapes.reshape(mean, x.shape), alpha=alpha * taps, beta=bias)
    return x / power(energy, x.scalar(beta))


def _affine(x: Value, scale: Value | None, bias: Value | None) -> Value:
    x = x if scale is None else x * scale
    return x if bias is None else x + bias
