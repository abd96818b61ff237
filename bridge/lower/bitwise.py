"""Bitwise operations on two's complement integers. WebNN has none, so these are arithmetic."""

from functools import reduce

import numpy as np

from bridge.ir import DataType, Value, ops, static
from bridge.ir.types import int32
from bridge.lower import shapes
from bridge.lower.arithmetic import floor_divide, is_negative

_DIGIT_BITS = 4
_FACTOR_BITS = 30
_BASE = 1 << _DIGIT_BITS
_DIGIT_AND = np.bitwise_and.outer(np.arange(_BASE), np.arange(_BASE)).reshape(-1)


def bitwise_not(x: Value) -> Value:
    return (-1 if x.dtype.is_signed else x.dtype.bounds[1]) - x


def bitwise_and(a: Value, b: Value) -> Value:
    """Digit by digit from a table, with no constant that needs more than 32 bits."""
    count = min(_digit_count(a), _digit_count(b))
    a, b = shapes.broadcast(a, b)
    pair = _widened(shapes.stack(map(shapes.flatten, (a, b)), 0))
    zero, negative = pair.scalar(0), is_negative(pair)
    # A negative number's digits are the complements of its complement's.
    quotients = [ops.where(negative, -1 - pair, pair) if a.dtype.is_signed else pair]
    for _ in range(count):
        quotients.append(quotients[-1] / _BASE)
    digits = shapes.stack(quotients[:-1], 0) - shapes.stack(quotients[1:], 0) * _BASE
    result = zero
    if a.dtype.is_signed:
        digits = ops.where(negative, _BASE - 1 - digits, digits)
        result = ops.where(ops.logical_and(*shapes.unstack(negative, 0)), pair.scalar(-1), zero)
    left, right = shapes.unstack(shapes.cast(digits, int32), 1)
    shared = ops.gather(ops.constant(_DIGIT_AND, int32), left * _BASE + right)
    for digit in reversed(shapes.unstack(shapes.cast(shared, pair.dtype), 0)):
        result = result * _BASE + digit
    return shapes.reshape(shapes.cast(result, a.dtype), a.shape)


def _digit_count(x: Value) -> int:
    """A small constant mask has few digits, and leaves the result no more than those."""
    is_mask = x.is_static and x.size > 0 and static(x).min() >= 0
    bits = max(int(static(x).max()).bit_length(), 1) if is_mask else x.dtype.bits
    return -(-bits // _DIGIT_BITS)


def bitwise_or(a: Value, b: Value) -> Value:
    return a + (b - bitwise_and(a, b))


def bitwise_xor(a: Value, b: Value) -> Value:
    shared = bitwise_and(a, b)
    return (a - shared) + (b - shared)


def shift_left(a: Value, b: Value) -> Value:
    """A shift by the type's width or more, or by a negative amount, gives 0."""
    wide = _widened(a)
    shifted = reduce(ops.mul, _power_of_two(b, a.dtype.bits, wide.dtype), wide)
    return shapes.cast(ops.where(_within(b, a.dtype.bits), shifted, wide.scalar(0)), a.dtype)


def shift_right(a: Value, b: Value) -> Value:
    """Signed numbers keep their sign."""
    wide, count = _widened(a), a.dtype.bits - a.dtype.is_signed
    shifted = reduce(floor_divide, _power_of_two(b, count, wide.dtype), wide)
    fill = -ops.cast(is_negative(a), wide.dtype) if a.dtype.is_signed else wide.scalar(0)
    return shapes.cast(ops.where(_within(b, count), shifted, fill), a.dtype)


def _widened(x: Value) -> Value:
    return ops.cast(x, int32) if x.dtype.bits < 32 else x


def _within(amount: Value, count: int) -> Value:
    return ops.equal(amount, ops.clamp(amount, min_value=0, max_value=count - 1))


def _power_of_two(exponent: Value, count: int, dtype: DataType) -> list[Value]:
    """A power of two as factors that fit in 32 bits, in which many targets compute int64."""
    most = _FACTOR_BITS if dtype.bits > 32 else count - 1
    powers = ops.constant(
        (np.uint64(1) << np.arange(most + 1, dtype=np.uint64)).astype(dtype.numpy)
    )
    rest = ops.clamp(shapes.cast(exponent, int32), min_value=0, max_value=count - 1)
    highest = int(static(rest).max(initial=0)) if rest.is_static else count - 1
    factors = []
    for _ in range(most, highest, most):
        part = ops.clamp(rest, max_value=most)
        factors.append(ops.gather(powers, part))
        rest = rest - part
    return [*factors, ops.gather(powers, rest)]
