"""Normalizations. The native operators also return statistics, which are rarely used."""

from collections.abc import Sequence
from typing import Any

import torch

from bridge.importers.torch.aten.registry import Call, aten, handles
from bridge.importers.torch.dynamic_shapes.symbols import shape_of
from bridge.importers.torch.operators.activation import check_not_training
from bridge.ir import Value, ops
from bridge.ir.shapes.dim import is_empty
from bridge.lower import normalization, shapes

Parameter = Value | None


def _like(x: Value, *parameters: Parameter) -> list[Any]:
    """A half-precision input may come with float32 parameters."""
    return [parameter and shapes.cast(parameter, x.dtype) for parameter in parameters]


def _statistics(x: Value, axes: Sequence[int], epsilon: float, context: Call) -> list[Value]:
    """The mean, and the reciprocal of the deviation."""
    mean, variance = normalization.moments(x, axes)
    shape = shape_of(context.results[1])
    pair = (mean, ops.reciprocal(ops.sqrt(variance + epsilon)))
    return list(pair) if is_empty(shape) else [shapes.reshape(part, shape) for part in pair]


@handles("aten.layer_norm")
def layer_norm(
    x: Value, shape: Sequence[int], scale: Parameter, bias: Parameter, epsilon: float, *_: bool
) -> Value:
    scale, bias = _like(x, scale, bias)
    return normalization.layer_norm(x, range(-len(shape), 0), scale, bias, epsilon)


@handles("aten.native_layer_norm")
def native_layer_norm(x: Value, shape: Sequence[int], *args: Any, context: Call) -> list[Value]:
    statistics = _statistics(x, range(-len(shape), 0), args[-1], context)
    return [layer_norm(x, shape, *args), *statistics]


@handles("aten.rms_norm")
def rms_norm(
    x: Value, shape: Sequence[int], scale: Parameter, epsilon: float | None, *, context: Call
) -> Value:
    if epsilon is None:
        epsilon = torch.finfo(torch.promote_types(context.result.dtype, torch.float32)).eps
    return normalization.rms_norm(x, range(-len(shape), 0), scale, epsilon)


@handles("aten.group_norm")
def group_norm(
    x: Value, groups: int, scale: Parameter, bias: Parameter, epsilon: float, *_: bool
) -> Value:
    scale, bias = _like(x, scale, bias)
    return normalization.group_norm(x, groups, scale, bias, epsilon)


@handles("aten.native_group_norm")
def native_group_norm(
    x: Value, scale: Parameter, bias: Parameter, *args: Any, context: Call
) -> list[Value]:
    batch, _, _, groups, epsilon = args
    statistics = _statistics(shapes.reshape(x, (batch, groups, -1)), [2], epsilon, context)
    return [group_norm(x, groups, scale, bias, epsilon), *statistics]


@handles("aten.batch_norm")
def batch_norm(
    x: Value,
    scale: Parameter,
    bias: Parameter,
    mean: Parameter,
    variance: Parameter,
    from_input: bool,
    momentum: float,
    epsilon: float,
    *_: bool,
) -> Value:
    """Without running statistics, it uses the batch's own even at inference."""
    check_not_training(from_input and mean is not None)
    if from_input:
        mean, variance = map(shapes.flatten, normalization.moments(x, _across_channels(x)))
    wide = x if mean is None else shapes.cast(x, mean.dtype)
    scale, bias, *statistics = _like(wide, scale, bias, mean, variance)
    return ops.batch_normalization(wide, *statistics, scale=scale, bias=bias, epsilon=epsilon)


def _across_channels(x: Value) -> list[int]:
    return [0, *range(2, x.rank)]


@handles(*aten("native_batch_norm _native_batch_norm_legit.default"))
def native_batch_norm(x: Value, *args: Any, context: Call) -> list[Value]:
    return [batch_norm(x, *args), *_statistics(x, _across_channels(x), args[-1], context)]


@handles("aten._native_batch_norm_legit.no_stats")
def without_statistics(
    x: Value, scale: Parameter, bias: Parameter, *args: Any, context: Call
) -> Any:
    return native_batch_norm(x, scale, bias, None, None, *args, context=context)


@handles("aten._native_batch_norm_legit_no_training")
def at_inference(x: Value, *args: Any, context: Call) -> Any:
    return native_batch_norm(x, *args[:4], False, *args[4:], context=context)


@handles("aten.instance_norm")
def instance_norm(x: Value, *args: Any) -> Value:
    scale, bias, mean, _, from_input, _, epsilon, _ = args
    if not from_input:
        return batch_norm(x, *args)
    check_not_training(mean is not None)
    scale, bias = _like(x, scale, bias)
    return normalization.instance_norm(x, scale, bias, epsilon)
