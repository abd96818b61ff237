"""Activation functions."""

import math

import numpy as np

from bridge.ir.node import Value
from bridge.ir.op import Resolved, op, require, resolved
from bridge.ir.ops.checks import broadcast_shapes, check_axes
from bridge.ir.ops.elementwise import np_erf, unary
from bridge.ir.schema import Number
from bridge.ir.types import FLOATS, SIGNED, Array, Type

gelu = unary("gelu", lambda x: 0.5 * x * (1 + np_erf(x / math.sqrt(2))))
hard_swish = unary("hardSwish", lambda x: x * (np.clip(x + 3, 0, 6) / 6))
relu = unary("relu", lambda x: np.maximum(x, 0), SIGNED)
sigmoid = unary("sigmoid", lambda x: 1 / (1 + np.exp(-x)))
softplus = unary("softplus", lambda x: np.logaddexp(x, 0))
softsign = unary("softsign", lambda x: x / (1 + np.abs(x)))
tanh = unary("tanh", np.tanh)


@op(np.clip)
def clamp(input: Value, *, min_value: Number = -math.inf, max_value: Number = math.inf) -> Resolved:
    """A NaN bound is no bound. Stored bounds are values of the input's type."""
    low = input.dtype.saturate(-math.inf if math.isnan(min_value) else min_value)
    high = input.dtype.saturate(math.inf if math.isnan(max_value) else max_value)
    require(low <= high, f"the minimum {min_value} is above the maximum {max_value}")
    return resolved(input.type, min_value=low, max_value=high)


@op(lambda x, alpha: np.where(x > 0, x, alpha * np.expm1(x)), FLOATS)
def elu(input: Value, *, alpha: float = 1.0) -> Type:
    return input.type


@op(lambda x, alpha, beta: np.clip(alpha * x + beta, 0, 1), FLOATS)
def hard_sigmoid(input: Value, *, alpha: float = 0.2, beta: float = 0.5) -> Type:
    return input.type


@op(lambda x, alpha: np.where(x >= 0, x, alpha * x), FLOATS)
def leaky_relu(input: Value, *, alpha: float = 0.01) -> Type:
    return input.type


@op(lambda x, alpha, beta: alpha * x + beta, FLOATS)
def linear(input: Value, *, alpha: float = 1.0, beta: float = 0.0) -> Type:
    return input.type


@op(lambda x, slope: np.where(x >= 0, x, slope * x), SIGNED)
def prelu(input: Value, slope: Value) -> Type:
    return Type(input.dtype, broadcast_shapes(input.shape, slope.shape))


def _softmax(x: Array, axis: int) -> Array:
    powers = np.exp(x - x.max(axis, keepdims=True))
    return np.asarray(powers / powers.sum(axis, keepdims=True))


@op(_softmax, FLOATS)
def softmax(input: Value, axis: int) -> Type:
    check_axes(input, axis)
    return input.type
