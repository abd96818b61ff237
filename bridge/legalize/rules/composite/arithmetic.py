"""Element-wise functions through one another."""

import math

from bridge.ir import DataType, Value, ops
from bridge.ir.types import float16, float32
from bridge.legalize.rule import rewrites
from bridge.lower import shapes
from bridge.lower.arithmetic import rounded_once

# A minimax fit of atanh(erf(x)) / x as a polynomial in x * x, up to where erf reaches 1.
_ERF_REACH = 4.5
_ERF_SERIES = (
    1.12837899, 0.102772273, -1.99494141e-4, -6.13250246e-4, 8.5264277e-5, -5.29800946e-6,
    1.21668066e-7,
)  # fmt: skip
_ROOT_OF_LARGEST = 2.0**64


@rewrites(ops.neg, cost=1)
def neg_by_mul(input: Value) -> Value:
    """Multiplies by -1."""
    return input * -1


@rewrites(ops.abs, cost=2)
def abs_by_max(input: Value) -> Value:
    """Takes the maximum of x and -x."""
    return ops.max(input, -input)


@rewrites(ops.reciprocal, cost=1)
def reciprocal_by_div(input: Value) -> Value:
    """Divides 1 by the input."""
    return 1 / input


@rewrites(ops.sign, cost=4)
@rounded_once
def sign_by_clamp(input: Value) -> Value:
    """Clamps to [-1, 1], having scaled the smallest floats up to 1."""
    for _ in range(2 if input.dtype.is_float else 0):
        input = ops.clamp(input, min_value=-1, max_value=1) * 2.0**75
    return ops.clamp(input, min_value=-1, max_value=1)


@rewrites(ops.ceil, cost=3)
def ceil_by_floor(input: Value) -> Value:
    """Computes -floor(-x)."""
    return -ops.floor(-input)


@rewrites(ops.floor, cost=3)
def floor_by_ceil(input: Value) -> Value:
    """Computes -ceil(-x)."""
    return -ops.ceil(-input)


@rewrites(ops.round_even, cost=11)
@rounded_once
def round_by_floor(input: Value) -> Value:
    """Rounds down, then adds 1 above a half, and at a half if that gives an even number."""
    down = ops.floor(input)
    fraction, half = input - down, input.scalar(0.5)
    even = ops.floor(down * 0.5 + 0.5) * 2
    nearest = ops.where(ops.greater(fraction, half), down + 1, down)
    return ops.where(ops.equal(fraction, half), even, nearest)


@rewrites(ops.erf, cost=16)
@rounded_once
def erf_by_tanh(input: Value) -> Value:
    """Takes tanh of a polynomial that is as accurate as float32."""
    x = ops.clamp(input, min_value=-_ERF_REACH, max_value=_ERF_REACH)
    square, total = x * x, x.scalar(_ERF_SERIES[-1])
    for coefficient in reversed(_ERF_SERIES[:-1]):
        total = total * square + coefficient
    return ops.tanh(x * total)


@rewrites(ops.log, cost=8)
@rounded_once
def log_of_two_factors(input: Value) -> Value:
    """Adds the logarithms of two moderate factors, and lets infinity and NaN pass."""
    head = ops.clamp(input, max_value=_ROOT_OF_LARGEST)
    rest = ops.clamp(input * (1 / _ROOT_OF_LARGEST), min_value=1, max_value=_ROOT_OF_LARGEST)
    is_bounded = ops.lesser(input, input.scalar(math.inf))
    return ops.where(is_bounded, ops.log(head) + ops.log(rest), input)


@rewrites(ops.cos, cost=5)
@rounded_once
def cos_by_sin(input: Value) -> Value:
    """Computes 1 - 2 sin(x / 2)^2, which unlike a shift by pi / 2 does not round the angle."""
    sine = ops.sin(input * 0.5)
    return 1 - sine * sine * 2


@rewrites(ops.tan, cost=3)
@rounded_once
def tan_by_sin_and_cos(input: Value) -> Value:
    """Divides the sine by the cosine."""
    return ops.sin(input) / ops.cos(input)


@rewrites(ops.cast, cost=24)
def half_rounding_by_arithmetic(input: Value, data_type: DataType) -> Value | None:
    """Rounds to float16's precision in float32, where the target would skip the casts."""
    if input.dtype != float16 or input.node.op is not ops.cast:
        return None
    x = shapes.cast(input.node.operands[0], float32)
    size, binade = ops.abs(x), x.scalar(2**-14)
    for bits in (16, 8, 4, 2, 1):
        higher = binade * 2**bits
        binade = ops.where(ops.lesser(size, higher), binade, higher)
    spacing = binade * 2**-10
    rounded = ops.round_even(x / spacing) * spacing
    overflows = ops.greater_or_equal(size, x.scalar(65520))
    return shapes.cast(ops.where(overflows, x * math.inf, rounded), data_type)
