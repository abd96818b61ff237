"""Elementary functions on vectors of floats, within a few units in the last place."""

import math
from collections.abc import Sequence

from bridge.kernels.vectors import floats, fma
from bridge.kernels.wat import (
    F32,
    FLOATS,
    I32,
    INTS,
    Value,
    instruction,
    let,
    select,
    when,
)

# Adding this rounds a small float to an integer, which then lies in its low bits.
ROUNDER = 1.5 * 2**23
# Constants as sums, whose first parts have so few bits that their products are exact.
_LN_2 = (0.693359375, math.log(2) - 0.693359375)
_PI = (3.140625, 2029 / 2**21, math.pi - 3.140625 - 2029 / 2**21)
_LARGEST_ANGLE = 8192
# Abramowitz and Stegun's 7.1.26.
ERFC = (0.254829592, -0.284496736, 1.421413741, -1.453152027, 1.061405429)


def polynomial(x: Value, coefficients: Sequence[float]) -> Value:
    """The coefficients start with the constant term."""
    x, result = let(x), floats(coefficients[-1])
    for coefficient in reversed(coefficients[:-1]):
        result = fma(result, x, coefficient)
    return result


def _remainder(x: Value, count: Value, parts: Sequence[float]) -> Value:
    for part in parts:
        x = fma(count, -part, x)
    return let(x)


def _exp_parts(x: Value) -> tuple[Value, Value]:
    """exp(x) as a factor near 1 and a power of two."""
    rounded = let(fma(x, 1 / math.log(2), ROUNDER))
    rest = _remainder(x, let(rounded - ROUNDER), _LN_2)
    factor = polynomial(rest, [1 / math.factorial(i) for i in range(7)])
    return factor, rounded.bits(INTS) - floats(ROUNDER).bits(INTS)


def _power_of_two(exponent: Value) -> Value:
    return ((exponent + 127) << 23).bits(FLOATS)


def exp(x: Value) -> Value:
    factor, exponent = map(let, _exp_parts(let(x.op("pmax", -104).op("pmin", 89))))
    # In two halves, since the whole power may be beyond a float's exponent.
    half = let(exponent.shift("shr_s", 1))
    return factor * _power_of_two(half) * _power_of_two(exponent - half)


def decay(x: Value) -> Value:
    """exp(x) where x is at most 0. What would be subnormal, and so slow, is 0."""
    factor, exponent = _exp_parts(let(x.op("pmax", -88)))
    return factor * _power_of_two(exponent)


def expm1(x: Value) -> Value:
    series = x * polynomial(x, [1 / math.factorial(i) for i in range(1, 8)])
    return select(abs(x) < 0.35, series, exp(x) - 1)


def log(x: Value) -> Value:
    is_tiny = let(x < 2.0**-126)
    # Counted from the root of a half, the fraction lies around 1.
    origin = floats(math.sqrt(0.5)).bits(INTS)
    bits = let(select(is_tiny, x * 2**23, x).bits(INTS) - origin)
    exponent = floats(bits.shift("shr_s", 23) - (is_tiny & 23))
    fraction = let(((bits & (2**23 - 1)) + origin).bits(FLOATS))
    ratio = let((fraction - 1) / (fraction + 1))
    series = ratio * polynomial(ratio * ratio, [2 / i for i in (1, 3, 5, 7, 9)])
    special = select(x.eq(0), floats(-math.inf), x.op("sqrt"))
    return select((x > 0) & (x < math.inf), fma(exponent, math.log(2), series), special)


def _with_sign_of(x: Value, magnitude: Value) -> Value:
    return magnitude | (x & -0.0)


def sigmoid(x: Value) -> Value:
    small = let(decay(x | -0.0))
    return select(x < 0, small, 1) / (small + 1)


def tanh(x: Value) -> Value:
    small = let(decay((x | -0.0) * 2))
    series = x * polynomial(x * x, [1, -1 / 3, 2 / 15, -17 / 315, 62 / 2835])
    return select(abs(x) < 0.3, series, _with_sign_of(x, (floats(1) - small) / (small + 1)))


def _erfc(size: Value) -> Value:
    t = let(floats(1) / fma(size, 0.3275911, 1))
    return t * polynomial(t, ERFC) * decay(-(size * size))


def erf(x: Value) -> Value:
    terms = [2 / math.sqrt(math.pi) / c for c in (1, -3, 10, -42)]
    large = _with_sign_of(x, floats(1) - _erfc(let(abs(x))))
    return select(abs(x) < 0.25, x * polynomial(x * x, terms), large)


def gelu(x: Value) -> Value:
    tail = let(_erfc(let(abs(x) * math.sqrt(0.5))) * 0.5)
    return x * select(x < 0, tail, floats(1) - tail)


def gelu_tanh(x: Value) -> Value:
    linear = 2 * math.sqrt(2 / math.pi)
    return x * sigmoid(let(x * fma(x * x, 0.044715 * linear, linear)))


def _wave(x: Value, name: str, phase: float) -> Value:
    """sin(x + phase * pi). JavaScript's function of that name takes the large angles."""
    rounded = let(fma(x, 1 / math.pi, phase) + ROUNDER)
    rest = _remainder(x, let(rounded - ROUNDER - phase), _PI)
    terms = [(-1) ** i / math.factorial(2 * i + 1) for i in range(7)]
    result = let((rest * polynomial(rest * rest, terms)) ^ (rounded.bits(INTS) << 31))
    with when(instruction(I32, "v128.any_true", abs(x) > _LARGEST_ANGLE)):
        for lane in range(4):
            angle = instruction(F32, f"f32x4.extract_lane {lane}", x)
            result.set(result.op(f"replace_lane {lane}", instruction(F32, f"call ${name}", angle)))
    return result


def sin(x: Value) -> Value:
    return _wave(x, "sin", 0)


def cos(x: Value) -> Value:
    return _wave(x, "cos", 0.5)


def from_half(halves: Value) -> Value:
    """Floats from the low 16 bits of each lane, with no subnormal float on the way."""
    halves = let(halves)
    size = let(halves & 0x7FFF)
    normal = ((size << 13) + (224 << 23)).bits(FLOATS) * 2.0**-112
    magnitude = select(size < 0x400, floats(size) * 2.0**-24, normal)
    return magnitude | ((halves ^ size) << 16)


def round_to_half(x: Value) -> Value:
    """The nearest float16, as a float32."""
    size = let(abs(x))
    # Adding this pushes out the 13 bits that a float16 lacks.
    bias = let((size & math.inf).op("pmax", 2.0**-14) * 2**13)
    return _with_sign_of(x, select(size >= 65520, floats(math.inf), size + bias - bias))
