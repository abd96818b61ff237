"""Division, remainders and powers. Integer results never pass through a float."""

import functools
import math
import operator
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numpy as np

from bridge.ir import DataType, Value, checks, ops, static
from bridge.ir.shapes.dim import surely
from bridge.ir.shapes.symbolic import settled, symbolic
from bridge.ir.types import float16, float32
from bridge.lower import shapes

F = TypeVar("F", bound=Callable[..., Any])


def rounded_once(formula: F) -> F:
    """Computes a formula on float16 arguments in float32, as the kernels do."""

    @functools.wraps(formula)
    def widened(*args: Any, **kwargs: Any) -> Any:
        wide = {name: _retyped(x, float16, float32) for name, x in kwargs.items()}
        result = formula(*(_retyped(x, float16, float32) for x in args), **wide)
        is_half = any(
            isinstance(x, Value) and x.dtype == float16 for x in (*args, *kwargs.values())
        )
        if is_half and isinstance(result, list | tuple):
            return [_retyped(y, float32, float16) for y in result]
        return _retyped(result, float32, float16) if is_half else result

    return cast(F, widened)


def _retyped(x: Any, old: DataType, new: DataType) -> Any:
    return ops.cast(x, new) if isinstance(x, Value) and x.dtype == old else x


def is_negative(x: Value) -> Value:
    return ops.lesser(x, x.scalar(0))


def sign_bit(x: Value) -> Value:
    """Whether the sign bit is set, as it is in -0.0."""
    return is_negative(x + ops.reciprocal(x)) if x.dtype.is_float else is_negative(x)


def trunc(x: Value) -> Value:
    return ops.where(is_negative(x), ops.ceil(x), ops.floor(x)) if x.dtype.is_float else x


def trunc_divide(a: Value, b: Value) -> Value:
    return trunc(a / b)


def _of_sizes(function: Callable[[Any, Any], Any], a: Value, b: Value) -> Value | None:
    """Dynamic sizes divide as Python's integers do, so their result needs no correction."""
    if a.dtype.is_float:
        return None
    operands = [settled(a), settled(b)]
    dynamic = [x for x in operands if not x.is_static]
    if not dynamic or any(x.node.op is not ops.sizes for x in dynamic):
        return None
    dividends, divisors = map(symbolic, operands)
    if not all(surely(n != 0) for n in divisors.flat):
        return None
    return ops.constant(function(dividends, divisors), a.dtype)


def checked(division: Callable[[Value, Value], Value]) -> Callable[[Value, Value], Value]:
    """A source's division or remainder, which fails for integers where the divisor is 0."""
    return lambda a, b: division(a, checks.divisor(b))


@rounded_once
def floor_divide(a: Value, b: Value) -> Value:
    """Python's `//`. For floats that is not floor(a / b): 1.0 // 0.1 is 9."""
    if sizes := _of_sizes(operator.floordiv, a, b):
        return sizes
    if not a.dtype.is_signed:
        return a / b
    if not a.dtype.is_float:
        quotient = a / b
        return quotient - ops.cast(_opposes(a - quotient * b, b), a.dtype)
    rest = fmod(a, b)
    quotient = ops.round_even((a - rest) / b) - ops.cast(_opposes(rest, b), a.dtype)
    return ops.where(ops.equal(b, b.scalar(0)), a / b, quotient)


@rounded_once
def remainder(a: Value, b: Value) -> Value:
    """The remainder with the divisor's sign."""
    if sizes := _of_sizes(operator.mod, a, b):
        return sizes
    rest = fmod(a, b)
    return ops.where(_opposes(rest, b), rest + b, rest) if a.dtype.is_signed else rest


@rounded_once
def fmod(a: Value, b: Value) -> Value:
    """The remainder with the dividend's sign. Of floats, it is exact for quotients below 2^46."""
    if not a.dtype.is_float:
        return a - a / b * b
    size, modulus = ops.abs(a), ops.abs(b)
    if b.is_static and np.all(np.abs(np.frexp(static(b))[0]) == 0.5):
        rest = size - ops.floor(size / modulus) * modulus
    else:
        # One step removes 23 bits of the quotient, and may overshoot.
        rest = _reduce(_reduce(size, modulus), modulus)
        rest = ops.where(is_negative(rest), rest + modulus, rest)
    return ops.where(ops.lesser(size, modulus), a, rest * ops.sign(a))


def _reduce(a: Value, b: Value) -> Value:
    """`a` less the nearest multiple of `b`. Products of 12-bit halves do not round."""
    high, low = halves(ops.round_even(a / b))
    b_high, b_low = halves(b)
    return a - high * b_high - high * b_low - low * b_high - low * b_low


def halves(x: Value) -> tuple[Value, Value]:
    """Veltkamp's split of a float32 into two terms of 12 bits."""
    shifted = x * 4097
    high = shifted - (shifted - x)
    return high, x - high


def _opposes(rest: Value, divisor: Value) -> Value:
    """Whether a remainder is not zero and differs from the divisor in sign."""
    return is_negative(ops.sign(rest) * ops.sign(divisor))


def power(a: Value, b: Value) -> Value:
    """The result has the base's type. Common constant exponents avoid the slow general op."""
    if b.dtype.is_float and not a.dtype.is_float:
        return ops.cast(power(ops.cast(a, b.dtype), b), a.dtype)
    if b.is_static and b.size == 1 and (known := _known_power(a, static(b).item())) is not None:
        return shapes.expand(known, shapes.broadcast_shapes(a.shape, b.shape))
    return a ** shapes.cast(b, a.dtype)


def _known_power(x: Value, exponent: float) -> Value | None:
    if x.dtype.is_float and exponent in (-2, -1, -0.5, 0.5):
        positive = ops.sqrt(x) if abs(exponent) == 0.5 else _whole_power(x, int(-exponent))
        return positive if exponent > 0 else ops.reciprocal(positive)
    largest = 3 if x.dtype.is_float else math.inf
    return (
        _whole_power(x, int(exponent)) if 1 <= exponent <= largest and exponent % 1 == 0 else None
    )


def _whole_power(x: Value, exponent: int) -> Value:
    if exponent == 1:
        return x
    root = _whole_power(x, exponent // 2)
    return root * root * x if exponent % 2 else root * root
