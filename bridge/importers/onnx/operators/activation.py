"""Activation functions, and the softmax family."""

import math
from collections.abc import Callable

from bridge.errors import Unsupported
from bridge.importers.common import named
from bridge.importers.onnx.elements import Typed, boolean
from bridge.importers.onnx.operators.refused import EXPORT_FOR_INFERENCE
from bridge.importers.onnx.registry import REGISTRY, handles
from bridge.importers.operands import choose, number
from bridge.ir import Value, ops
from bridge.ir.types import float32, uint8
from bridge.lower import shapes, special

# These have the same attributes and defaults in WebNN.
REGISTRY.adopts(named("Elu HardSigmoid HardSwish LeakyRelu Relu Sigmoid Softplus Softsign Tanh"))
handles("PRelu")(lambda x, slope: ops.prelu(x, slope) if x.dtype.is_signed else x)


@handles("Celu")
def celu(x: Value, *, alpha: float = 1.0) -> Value:
    if alpha < 0:
        return ops.relu(x) + ops.min(alpha * (ops.exp(x / alpha) - 1), x.scalar(0))
    return ops.elu(x / alpha) * alpha


@handles("Selu")
def selu(
    x: Value, *, alpha: float = 1.6732631921768188, gamma: float = 1.0507010221481323
) -> Value:
    return ops.elu(x, alpha=alpha) * gamma


@handles("ThresholdedRelu")
def thresholded_relu(x: Value, *, alpha: float = 1.0) -> Value:
    return ops.where(ops.greater(x, x.scalar(alpha)), x, x.scalar(0))


@handles("Gelu")
def gelu(x: Value, *, approximate: str = "none") -> Value:
    forms: dict[str, Callable[[Value], Value]] = {"none": ops.gelu, "tanh": ops.gelu_tanh}
    return choose(forms, approximate, "approximation")(x)


@handles("Shrink")
def shrink(x: Value, *, bias: float = 0.0, lambd: float = 0.5) -> Value:
    wide = x if x.dtype.is_float else ops.cast(x, float32)
    above = ops.where(ops.greater(wide, wide.scalar(lambd)), wide - bias, wide.scalar(0))
    y = ops.where(ops.lesser(wide, wide.scalar(-lambd)), wide + bias, above)
    return shapes.cast(y, x.dtype)


@handles("Clip")
def clip(x: Value, min: Value | float | None = None, max: Value | float | None = None) -> Value:
    """Where the bounds cross, the upper one wins."""
    if any(isinstance(bound, Value) and not bound.is_static for bound in (min, max)):
        x = ops.max(x, shapes.reshape(min, ())) if isinstance(min, Value) else x
        return ops.min(x, shapes.reshape(max, ())) if isinstance(max, Value) else x
    low = -math.inf if min is None else number(min, "the minimum")
    high = math.inf if max is None else number(max, "the maximum")
    return ops.clamp(x, min_value=high if low > high else low, max_value=high)


@handles("Dropout", note="for inference only")
def dropout(
    x: Value, ratio: Value | float = 0.5, training_mode: Value | None = None, *, seed: int = 0
) -> tuple[Value, Typed]:
    training = training_mode is not None and number(training_mode, "the training mode")
    if training and (ratio is None or number(ratio, "the ratio")):
        raise Unsupported("it is in training mode, so it is random", EXPORT_FOR_INFERENCE)
    return x, boolean(shapes.full(x.shape, 1, uint8))


def _hardmax(x: Value, axis: int) -> Value:
    at = ops.arg_max(x, axis, keep_dimensions=True)
    return ops.cast(ops.equal(at, shapes.iota(x.shape[axis], axis, x.rank)), x.dtype)


def _register_softmax(name: str, function: Callable[[Value, int], Value]) -> None:
    @handles(name)
    def over_trailing_axes(x: Value, *, axis: int = 1) -> Value:
        axis = shapes.axis_of(x, axis)
        return shapes.reshape(function(shapes.flatten(x, axis), axis), x.shape)

    @handles(name, since=13)
    def over_one_axis(x: Value, *, axis: int = -1) -> Value:
        return function(x, shapes.axis_of(x, axis))


_register_softmax("Softmax", ops.softmax)
_register_softmax("LogSoftmax", special.log_softmax)
_register_softmax("Hardmax", _hardmax)
