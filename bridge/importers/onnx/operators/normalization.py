"""Normalizations."""

from bridge.errors import Unsupported
from bridge.importers.onnx.operators.refused import EXPORT_FOR_INFERENCE
from bridge.importers.onnx.registry import handles
from bridge.importers.onnx.walker import Context
from bridge.ir import Value, ops
from bridge.ir.schema import Ints
from bridge.ir.types import float32
from bridge.lower import normalization, shapes


@handles("BatchNormalization", note="for inference only")
def batch_normalization(
    x: Value,
    scale: Value,
    bias: Value,
    mean: Value,
    variance: Value,
    *,
    context: Context,
    epsilon: float = 1e-5,
    momentum: float = 0.9,
    spatial: int = 1,
    training_mode: int = 0,
) -> Value:
    # Before opset 14, more than one output is what selects training.
    if training_mode or any(context.layer.outputs[1:]):
        raise Unsupported("it is in training mode", EXPORT_FOR_INFERENCE)
    parameters = (scale, bias, mean, variance)
    dtype = x.dtype if all(p.dtype == x.dtype for p in parameters) else x.dtype.full_float
    scale, bias, mean, variance = (shapes.flatten(shapes.cast(p, dtype)) for p in parameters)
    rows = x if spatial and x.rank > 1 else shapes.reshape(x, (x.shape[0], -1))
    y = ops.batch_normalization(
        shapes.cast(rows, dtype), mean, variance, scale=scale, bias=bias, epsilon=epsilon
    )
    return shapes.cast(shapes.reshape(y, x.shape), x.dtype)


@handles("InstanceNormalization")
def instance_normalization(x: Value, scale: Value, bias: Value, *, epsilon: float = 1e-5) -> Value:
    return normalization.instance_norm(x, scale, bias, epsilon)


@handles("GroupNormalization")
def group_normalization(
    x: Value, *affine: Value, num_groups: int, epsilon: float = 1e-5, stash_type: int = 1
) -> Value:
    """The scale and bias have one value a channel, or until opset 21 one a group."""
    by_channel = (num_groups, x.shape[1] // num_groups)
    scale, bias = (
        shapes.flatten(shapes.expand(shapes.reshape(p, (num_groups, -1)), by_channel))
        for p in affine
    )
    return normalization.group_norm(x, num_groups, scale, bias, epsilon)


@handles("LayerNormalization")
def layer_normalization(
    x: Value,
    scale: Value,
    bias: Value | None = None,
    *,
    context: Context,
    axis: int = -1,
    epsilon: float = 1e-5,
    stash_type: int = 1,
) -> tuple[Value, ...]:
    axes = range(shapes.axis_of(x, axis), x.rank)
    y = normalization.layer_norm(x, axes, scale, bias, epsilon)
    if not context.wants(1) and not context.wants(2):
        return (y,)
    mean, variance = normalization.moments(shapes.cast(x, float32), axes)
    return y, mean, ops.reciprocal(ops.sqrt(variance + epsilon))


# ONNX Runtime's optimizer writes the second name into the standard domain.
@handles("RMSNormalization", "SimplifiedLayerNormalization")
def rms_normalization(
    x: Value, scale: Value, *, axis: int = -1, epsilon: float = 1e-5, stash_type: int = 1
) -> Value:
    axes = range(shapes.axis_of(x, axis), x.rank)
    if x.dtype == scale.dtype:
        return normalization.rms_norm(x, axes, scale, epsilon)
    return ops.cast(normalization.rms_norm(x, axes, None, epsilon), scale.dtype) * scale


@handles("LRN")
def local_response_normalization(
    x: Value, *, size: int, alpha: float = 1e-4, beta: float = 0.75, bias: float = 1.0
) -> Value:
    before, after = (size - 1) // 2, size // 2
    return normalization.local_response_norm(x, before, after, alpha / size, beta, bias)


def lp_norm(x: Value, axes: Ints, p: int) -> Value:
    if p in (1, 2):
        return (ops.reduce_l1 if p == 1 else ops.reduce_l2)(x, axes=axes, keep_dimensions=True)
    return ops.reduce_sum(ops.abs(x) ** p, axes=axes, keep_dimensions=True) ** (1 / p)


@handles("LpNormalization")
def lp_normalization(x: Value, *, axis: int = -1, p: int = 2) -> Value:
    norm = lp_norm(x, [shapes.axis_of(x, axis)], p)
    return x / ops.where(ops.equal(norm, x.scalar(0)), x.scalar(1), norm)
