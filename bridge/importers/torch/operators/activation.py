"""Activations, and dropout, which is off at inference."""

import math
from typing import Any

import torch

from bridge.errors import Unsupported
from bridge.importers.common import named
from bridge.importers.torch.aten.registry import REGISTRY, Call, aten, decomposes, handles
from bridge.ir import Value, ops
from bridge.lower import shapes, special

REGISTRY.adopts({f"aten.{name}": x for name, x in named("hardswish mish relu").items()})
handles("aten.silu")(lambda x: x * ops.sigmoid(x))
handles("aten.hardsigmoid")(lambda x: ops.hard_sigmoid(x, alpha=1 / 6, beta=0.5))
handles("aten.leaky_relu")(lambda x, slope: ops.leaky_relu(x, alpha=slope))
handles("aten._prelu_kernel")(lambda x, slope: ops.prelu(x, slope))


@handles("aten.gelu")
def gelu(x: Value, *, approximate: str) -> Value:
    return ops.gelu_tanh(x) if approximate == "tanh" else ops.gelu(x)


@handles("aten.elu")
def elu(x: Value, alpha: float, scale: float, input_scale: float) -> Any:
    if input_scale != 1:
        return NotImplemented
    return ops.elu(x, alpha=alpha) if scale == 1 else ops.elu(x, alpha=alpha) * scale


@handles("aten.softplus")
def softplus(x: Value, beta: float, threshold: float) -> Value:
    scaled = x if beta == 1 else x * beta
    smooth = ops.softplus(scaled) if beta == 1 else ops.softplus(scaled) / beta
    # From 16 up, softplus(x) is x in float32.
    return (
        smooth
        if threshold >= 16
        else ops.where(ops.greater(scaled, x.scalar(threshold)), x, smooth)
    )


def _softmax_input(x: Value, context: Call) -> Value:
    return shapes.reshape(context.promoted(x), x.shape or (1,))


@handles("aten._softmax")
def softmax(x: Value, dim: int, half_to_float: bool, *, context: Call) -> Value:
    x = _softmax_input(x, context)
    return ops.softmax(x, shapes.axis_of(x, dim))


@handles("aten._log_softmax")
def log_softmax(x: Value, dim: int, half_to_float: bool, *, context: Call) -> Value:
    return special.log_softmax(_softmax_input(x, context), dim)


@handles("aten._safe_softmax")
def safe_softmax(x: Value, dim: int, dtype: Any, *, context: Call) -> Value:
    x = _softmax_input(x, context)
    axis = shapes.axis_of(x, dim)
    peak = ops.reduce_max(x, axes=[axis], keep_dimensions=True)
    return ops.where(ops.equal(peak, x.scalar(-math.inf)), x.scalar(0), ops.softmax(x, axis))


def check_not_training(training: bool, rate: float = 1) -> None:
    if training and rate > 0:
        raise Unsupported(
            "it is in training mode",
            "Call .eval() on the model before exporting it, and pass training=self.training to "
            "functions such as F.dropout.",
        )


@decomposes(*aten("dropout feature_dropout alpha_dropout feature_alpha_dropout"))
def dropout(x: torch.Tensor, rate: float, training: bool) -> torch.Tensor:
    check_not_training(training, rate)
    return x


@decomposes("aten.native_dropout")
def native_dropout(x: torch.Tensor, rate: float, training: bool | None) -> Any:
    check_not_training(training is not False, rate)
    return x.clone(), torch.ones_like(x, dtype=torch.bool)


@decomposes("aten.rrelu")
def rrelu(x: torch.Tensor, lower: float, upper: float, training: bool, generator: Any) -> Any:
    check_not_training(training)
    return torch.nn.functional.leaky_relu(x, (lower + upper) / 2)
