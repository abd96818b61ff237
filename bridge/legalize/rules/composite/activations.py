"""Activation functions through simpler operators."""

import math

from bridge.ir import Value, ops
from bridge.legalize.rule import rewrites
from bridge.lower import shapes
from bridge.lower.arithmetic import rounded_once

# Above this, softplus(x) is x to the last bit of a float32.
_SOFTPLUS_IS_LINEAR = 20


@rewrites(ops.relu, cost=1)
def relu_by_max(input: Value) -> Value:
    """Takes the maximum with 0."""
    return ops.max(input, input.scalar(0))


@rewrites(ops.clamp, cost=2)
def clamp_by_min_and_max(input: Value, min_value: float, max_value: float) -> Value:
    """Takes the maximum with one bound and the minimum with the other."""
    lowest, highest = input.dtype.bounds
    raised = input if min_value == lowest else ops.max(input, input.scalar(min_value))
    return raised if max_value == highest else ops.min(raised, input.scalar(max_value))


@rewrites(ops.prelu, cost=3)
def prelu_by_where(input: Value, slope: Value) -> Value:
    """Multiplies by the slope, and picks the product where the input is negative."""
    return ops.where(ops.lesser(input, input.scalar(0)), input * slope, input)


@rewrites(ops.prelu, cost=30, assumption="The slopes of prelu are finite.")
def prelu_by_parts(input: Value, slope: Value) -> Value:
    """Adds the positive part to the slope times the negative part."""
    return _by_parts(input, slope)


def _by_parts(x: Value, slope: Value) -> Value:
    return ops.max(x, x.scalar(0)) + ops.min(x, x.scalar(0)) * slope


@rewrites(ops.leaky_relu, cost=4)
@rounded_once
def leaky_relu_by_parts(input: Value, alpha: float) -> Value | None:
    """Adds the positive part to alpha times the negative part."""
    return _by_parts(input, input.scalar(alpha)) if math.isfinite(alpha) else None


@rewrites(ops.elu, cost=6)
@rounded_once
def elu_by_exp(input: Value, alpha: float) -> Value:
    """Adds the positive part to alpha times (exp(x) - 1) of the negative part."""
    zero = input.scalar(0)
    return ops.max(input, zero) + (ops.exp(ops.min(input, zero)) - 1) * alpha


@rewrites(ops.linear, cost=2)
@rounded_once
def linear_by_arithmetic(input: Value, alpha: float, beta: float) -> Value:
    """Multiplies and adds."""
    return input * alpha + beta


@rewrites(ops.hard_sigmoid, cost=3)
@rounded_once
def hard_sigmoid_by_clamp(input: Value, alpha: float, beta: float) -> Value:
    """Clamps alpha * x + beta to [0, 1]."""
    return ops.clamp(input * alpha + beta, min_value=0, max_value=1)


@rewrites(ops.hard_swish, cost=4)
@rounded_once
def hard_swish_by_clamp(input: Value) -> Value:
    """Multiplies x by clamp(x + 3, 0, 6) / 6."""
    return input * (ops.clamp(input + 3, min_value=0, max_value=6) / 6)


@rewrites(ops.gelu, cost=5)
@rounded_once
def gelu_by_erf(input: Value) -> Value:
    """Computes x (1 + erf(x / sqrt(2))) / 2."""
    return input * 0.5 * (ops.erf(input * math.sqrt(0.5)) + 1)


@rewrites(ops.sigmoid, cost=4)
@rounded_once
def sigmoid_by_exp(input: Value) -> Value:
    """Computes 1 / (1 + exp(-x))."""
    return 1 / (ops.exp(-input) + 1)


@rewrites(ops.tanh, cost=10)
@rounded_once
def tanh_by_sigmoid(input: Value) -> Value:
    """Computes 2 * sigmoid(2x) - 1, and a series near 0, where that cancels."""
    square = input * input
    series = input * ((square * (2 / 15) - 1 / 3) * square + 1)
    near_zero = ops.lesser(square, square.scalar(0.01))
    return ops.where(near_zero, series, ops.sigmoid(input * 2) * 2 - 1)


@rewrites(ops.softsign, cost=3)
@rounded_once
def softsign_by_division(input: Value) -> Value:
    """Computes x / (1 + |x|)."""
    return input / (ops.abs(input) + 1)


@rewrites(ops.softplus, cost=3)
def softplus_of_small_inputs(input: Value) -> Value:
    """Keeps large inputs, which softplus leaves as they are, away from its exp."""
    return ops.max(ops.softplus(ops.clamp(input, max_value=_SOFTPLUS_IS_LINEAR)), input)


@rewrites(ops.softplus, cost=11)
@rounded_once
def softplus_by_log(input: Value) -> Value:
    """Computes max(x, 0) + log(1 + exp(-|x|)), which cannot overflow."""
    small = ops.exp(-ops.abs(input))
    rounded = small + 1
    lost = small - (rounded - 1)
    return ops.relu(input) + (ops.log(rounded) + lost / rounded)


@rewrites(ops.softmax, cost=3)
def softmax_of_rows(input: Value, axis: int) -> Value | None:
    """Moves the axis to the end, and works on the rows of a matrix."""
    if (input.rank, axis) == (2, 1):
        return None
    moved = shapes.move_axis(input, axis, -1)
    rows = ops.softmax(shapes.reshape(moved, [-1, input.shape[axis]]), 1)
    return shapes.move_axis(shapes.reshape(rows, moved.shape), -1, axis)


@rewrites(ops.softmax, cost=5)
@rounded_once
def softmax_by_reduction(input: Value, axis: int) -> Value:
    """Subtracts the maximum, takes exp, and divides by the sum."""
    powers = ops.exp(input - ops.reduce_max(input, axes=[axis], keep_dimensions=True))
    return powers / ops.reduce_sum(powers, axes=[axis], keep_dimensions=True)
