"""Normalizations. ONNX fixes their axes, and requires a scale."""

import numpy as np

from bridge.exporters.onnx.builder import Builder, Wire, exports
from bridge.ir import Value, ops
from bridge.ir.ops.checks import layout_permutation
from bridge.ir.schema import Ints
from bridge.lower import fused


def _or_filled(given: Value | None, number: float, like: Value, shape: Ints) -> Value:
    return given or ops.expand(like.scalar(number), shape)


def _inverse(order: Ints) -> list[int]:
    return [int(axis) for axis in np.argsort(order)]


@exports(ops.batch_normalization)
def batch_normalization(
    g: Builder,
    input: Value,
    mean: Value,
    variance: Value,
    scale: Value | None,
    bias: Value | None,
    axis: int,
    epsilon: float,
) -> Wire:
    scale, bias = _or_filled(scale, 1, input, mean.shape), _or_filled(bias, 0, input, mean.shape)
    order = [other for other in range(input.rank) if other != axis]
    order.insert(1, axis)
    x = g.transpose(input, order) if input.rank > 1 else g.reshape(input, [1, input.size])
    y = g.op("BatchNormalization", x, scale, bias, mean, variance, epsilon=epsilon)
    return g.transpose(y, _inverse(order)) if input.rank > 1 else g.reshape(y, input.shape)


@exports(ops.instance_normalization)
def instance_normalization(
    g: Builder, input: Value, scale: Value | None, bias: Value | None, epsilon: float, layout: str
) -> Wire:
    channels = [input.shape[layout.index("c")]]
    scale, bias = _or_filled(scale, 1, input, channels), _or_filled(bias, 0, input, channels)
    x = g.transpose(input, layout_permutation(layout, "nchw"))
    y = g.op("InstanceNormalization", x, scale, bias, epsilon=epsilon)
    return g.transpose(y, layout_permutation("nchw", layout))


@exports(ops.layer_normalization)
def layer_normalization(
    g: Builder, input: Value, scale: Value | None, bias: Value | None, axes: Ints, epsilon: float
) -> Wire:
    scale = _or_filled(scale, 1, input, [input.shape[axis] for axis in axes])
    if not axes:
        x, *affine = (v and ops.reshape(v, [*v.shape, 1]) for v in (input, scale, bias))
        return g.reshape(g.op("LayerNormalization", x, *affine, epsilon=epsilon), input.shape)
    order = [*(other for other in range(input.rank) if other not in axes), *axes]
    x = ops.transpose(input, permutation=order)
    y = g.op("LayerNormalization", x, scale, bias, axis=-len(axes), epsilon=epsilon)
    return g.transpose(y, _inverse(order))


@exports(fused.rms_normalization)
def rms_normalization(g: Builder, input: Value, scale: Value | None, epsilon: float) -> Value:
    """The standard operators that ONNX Runtime fuses into one."""
    mean = ops.reduce_mean(input**2, axes=[input.rank - 1], keep_dimensions=True)
    return input / ops.sqrt(mean + epsilon) * _or_filled(scale, 1, input, input.shape[-1:])
