"""Functions that WebNN lacks, to within a few float32 roundings, near 0 and at the infinities."""

import math
from collections.abc import Callable, Sequence

import numpy as np
from numpy.polynomial import Chebyshev, Polynomial

from bridge.ir import Value, ops
from bridge.lower import shapes
from bridge.lower.arithmetic import is_negative, rounded_once, sign_bit

# Beyond this, x * x + 1 is x * x in float32.
_LARGE = 1e4


def _fit(function: Callable[[float], float], low: float, high: float, degree: int) -> list[float]:
    """The coefficients, constant first, of a near-best polynomial on an interval."""
    series = Chebyshev.interpolate(np.vectorize(function), degree, [low, high])
    return [float(f"{c:.9g}") for c in series.convert(kind=Polynomial).coef]


def _scaled_erfc(t: float) -> float:
    x = 2 / t - 2
    return math.erfc(x) * math.exp(x * x) / t


_ATAN = _fit(lambda z: math.atan(math.sqrt(z)) / math.sqrt(z), 0, 1, 8)
_ERFC = _fit(_scaled_erfc, 0.16, 0.8, 8)


def _polynomial(x: Value, coefficients: Sequence[float]) -> Value:
    *lower, second, first = coefficients
    y = x * first + second
    for coefficient in reversed(lower):
        y = y * x + coefficient
    return y


def _below(x: Value, limit: float) -> Value:
    return ops.lesser(x, x.scalar(limit))


def _log(x: Value) -> Value:
    """Some backends' logarithm of infinity is finite."""
    return ops.where(ops.equal(x, x.scalar(math.inf)), x, ops.log(x))


@rounded_once
def log1p(x: Value) -> Value:
    s = x / (x + 2)
    series = s * _polynomial(s * s, [2, 2 / 3, 2 / 5, 2 / 7, 2 / 9])
    # Infinity and NaN pass through, since some backends' log makes them finite.
    direct = ops.where(_below(x, math.inf), ops.log(x + 1), x)
    return ops.where(_below(ops.abs(x), 0.3), series, direct)


@rounded_once
def expm1(x: Value) -> Value:
    series = x * _polynomial(x, [1 / math.factorial(n) for n in range(1, 8)])
    # NaN takes the series, since some backends' exp loses it.
    return ops.where(ops.greater(ops.abs(x), x.scalar(0.35)), ops.exp(x) - 1, series)


@rounded_once
def erfc(x: Value) -> Value:
    t = 2 / (x + 2)
    tail = ops.exp(-(x * x)) * t * _polynomial(t, _ERFC)
    return ops.where(_below(x, 0.5), 1 - ops.erf(x), tail)


def _half_exp(x: Value) -> Value:
    """exp(x) / 2, without overflowing before the result does."""
    root = ops.exp(x * 0.5)
    return root * 0.5 * root


@rounded_once
def sinh(x: Value) -> Value:
    series = x * _polynomial(x * x, [1 / math.factorial(n) for n in range(1, 10, 2)])
    return ops.where(_below(ops.abs(x), 1), series, _half_exp(x) - _half_exp(-x))


@rounded_once
def cosh(x: Value) -> Value:
    half = _half_exp(ops.abs(x))
    return half + 0.25 / half


@rounded_once
def asinh(x: Value) -> Value:
    size = ops.abs(x)
    square = size * size
    near = log1p(size + square / (ops.sqrt(square + 1) + 1))
    return ops.where(_below(size, _LARGE), near, _log(size) + math.log(2)) * ops.sign(x)


@rounded_once
def acosh(x: Value) -> Value:
    excess = x - 1
    near = log1p(excess + ops.sqrt(excess) * ops.sqrt(x + 1))
    return ops.where(_below(x, _LARGE), near, _log(x) + math.log(2))


@rounded_once
def atanh(x: Value) -> Value:
    size = ops.abs(x)
    return log1p(size * 2 / (1 - size)) * (ops.sign(x) * 0.5)


def _angle(rise: Value, run: Value) -> Value:
    """atan(rise / run), for operands that are not negative."""
    steep = ops.greater(rise, run)
    t = ops.where(steep, run / rise, rise / run)
    shallow = t * _polynomial(t * t, _ATAN)
    return ops.where(steep, math.pi / 2 - shallow, shallow)


@rounded_once
def atan(x: Value) -> Value:
    return _angle(ops.abs(x), x.scalar(1)) * ops.sign(x)


@rounded_once
def atan2(y: Value, x: Value) -> Value:
    rise, run = ops.abs(y), ops.abs(x)
    # Two zeros or two infinities have no ratio.
    tie = ops.where(ops.equal(rise, y.scalar(0)), y.scalar(0), y.scalar(math.pi / 4))
    angle = ops.where(ops.equal(rise, run), tie, _angle(rise, run))
    angle = ops.where(sign_bit(x), math.pi - angle, angle)
    return ops.where(sign_bit(y), -angle, angle)


@rounded_once
def asin(x: Value) -> Value:
    return _angle(ops.abs(x), ops.sqrt((1 - x) * (x + 1))) * ops.sign(x)


@rounded_once
def acos(x: Value) -> Value:
    angle = _angle(ops.sqrt((1 - x) * (x + 1)), ops.abs(x))
    return ops.where(is_negative(x), math.pi - angle, angle)


@rounded_once
def log_softmax(x: Value, axis: int) -> Value:
    axes = [shapes.axis_of(x, axis)]
    shifted = x - ops.reduce_max(x, axes=axes, keep_dimensions=True)
    return shifted - ops.log(ops.reduce_sum(ops.exp(shifted), axes=axes, keep_dimensions=True))


@rounded_once
def hypot(a: Value, b: Value) -> Value:
    """sqrt(a * a + b * b), without overflowing before the result does."""
    a, b = ops.abs(a), ops.abs(b)
    a_wins = ops.greater(a, b)
    large, small = ops.where(a_wins, a, b), ops.where(a_wins, b, a)
    ratio = ops.where(ops.equal(a, b), a.scalar(1), small / large)
    return large * ops.sqrt(ratio * ratio + 1)


@rounded_once
def log_add_exp(a: Value, b: Value) -> Value:
    peak = ops.max(a, b)
    total = ops.where(ops.is_infinite(peak), peak, peak + log1p(ops.exp(-ops.abs(a - b))))
    return ops.where(ops.logical_or(ops.is_nan(a), ops.is_nan(b)), a + b, total)
