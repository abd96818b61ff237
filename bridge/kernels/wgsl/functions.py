"""The functions that every kernel may call.

WGSL lets a compiler assume that no float is NaN or infinite, and allows its own functions large
errors. So floats are compared and classified by their bits, quotients and roots are corrected in
integers, and an angle is reduced in integers.
"""

import math
from collections.abc import Sequence

from bridge.kernels.functions import ERFC


def _polynomial(x: str, coefficients: Sequence[float]) -> str:
    """The coefficients start with the constant term."""
    first, *rest = (float(f"{c:.10g}") for c in coefficients)
    return f"({first} + {x} * {_polynomial(x, rest)})" if rest else f"({first})"


def _turns_a_radian(bits: int) -> int:
    """2^bits / (2 pi), by Machin's formula."""
    one = 1 << (bits + 64)

    def arccot(n: int) -> int:
        return sum((-1) ** i * (one // ((2 * i + 1) * n ** (2 * i + 1))) for i in range(bits))

    return (one << bits) // (32 * arccot(5) - 8 * arccot(239))


_TURNS = ", ".join(
    f"{_turns_a_radian(192) >> shift & 0xFFFFFFFF}u" for shift in range(192, -1, -32)
)

_BITS = """
const SIGN = 0x80000000u;
const INFINITE = 0x7f800000u;
const NAN = 0x7fc00000u;
fn float(a: u32) -> f32 { return bitcast<f32>(a); }
fn bits(x: f32) -> u32 { return bitcast<u32>(x); }
fn size_of(a: u32) -> u32 { return a & ~SIGN; }
fn is_nan(a: u32) -> bool { return size_of(a) > INFINITE; }
fn is_normal(a: u32) -> bool { return size_of(a) - 0x800000u < 0x7f000000u; }
fn fraction_of(a: u32) -> u32 { return (a & 0x7fffffu) | 0x800000u; }
fn exponent_of(a: u32) -> i32 { return i32(size_of(a) >> 23) - 127; }
fn rank(a: u32) -> i32 { return select(i32(a), -i32(size_of(a)), a >= SIGN); }
fn ordered(a: u32, b: u32) -> bool { return max(size_of(a), size_of(b)) <= INFINITE; }
fn below(a: u32, b: u32) -> bool { return ordered(a, b) & (rank(a) < rank(b)); }
fn same(a: u32, b: u32) -> bool { return ordered(a, b) & (rank(a) == rank(b)); }
fn higher(a: u32, b: u32) -> u32 { return select(a, b, below(a, b) | is_nan(b)); }
fn lower(a: u32, b: u32) -> u32 { return select(a, b, below(b, a) | is_nan(b)); }
fn bounded(x: f32, low: f32, high: f32) -> u32 {
  return lower(higher(bits(x), bits(low)), bits(high));
}
"""

_CONVERSIONS = """
fn from_half(half: u32) -> u32 {
  let size = half & 0x7fffu;
  let normal = (size << 13) + select(112u << 23, 224u << 23, size >= 0x7c00u);
  return select(normal, bits(f32(size) * 0x1p-24f), size < 0x400u) | ((half ^ size) << 16);
}
// Cell `at` of a stored array, from the word that holds it.
fn widened(word: u32, at: u32, kind: i32) -> u32 {
  let width = u32(abs(kind));
  let top = word << (32 - width - at * width % 32);
  if (kind < 0) { return u32(i32(top) >> (32 - width)); }
  if (kind == 16) { return from_half(top >> 16); }
  return top >> (32 - width);
}
fn to_half(a: u32) -> u32 {
  let size = size_of(a);
  if (size >= bits(65520.0)) { return select((a & SIGN) | INFINITE, a, is_nan(a)); }
  if (size < bits(0x1p-14f)) { return (a & SIGN) | bits(round(float(size) * 0x1p24f) * 0x1p-24f); }
  return (a + 0xfffu + ((a >> 13) & 1)) & ~0x1fffu;
}
fn to_integer(a: u32) -> i32 {
  if (is_nan(a)) { return 0; }
  return select(i32(float(a)), i32(0x7fffffffu + (a >> 31)), exponent_of(a) > 30);
}
"""

# The remainder of an estimate is small, so it is exact though its terms overflow.
_ROUNDED_RIGHTLY = """
fn divide(x: f32, y: f32) -> f32 {
  let a = bits(x);
  let b = bits(y);
  let sign = (a ^ b) & SIGN;
  if (size_of(b) == 0) { return float(select(sign | INFINITE, NAN, size_of(a) == 0 || is_nan(a))); }
  let divisor = fraction_of(b);
  let shift = u32(fraction_of(a) < divisor);
  let exponent = exponent_of(a) - exponent_of(b) - i32(shift);
  if (!is_normal(a) || !is_normal(b) || exponent < -126) { return x / y; }
  if (exponent > 127) { return float(sign | INFINITE); }
  let dividend = fraction_of(a) << shift;
  let low = u32(f32(dividend) / f32(divisor) * 0x1p23f) - 16;
  let quotient = low + ((dividend << 23) - low * divisor + divisor / 2) / divisor;
  return float(sign | ((u32(exponent + 126) << 23) + quotient));
}
fn root(x: f32) -> f32 {
  let a = bits(x);
  if (below(a, 0)) { return float(NAN); }
  if (!is_normal(a)) { return select(x, sqrt(x), size_of(a) - 1 < 0x800000u); }
  let square = fraction_of(a) << u32(exponent_of(a) & 1);
  var result = u32(sqrt(f32(square) * 0x1p23f));
  result += u32(i32(round(f32(i32((square << 23) - result * result)) / f32(2 * result))));
  let rest = i32((square << 23) - result * result);
  result += u32(rest > i32(result)) - u32(rest <= -i32(result));
  return float((u32((exponent_of(a) >> 1) + 126) << 23) + result);
}
"""

_EXPONENTIALS = f"""
fn exponential(x: f32) -> f32 {{
  let a = bits(x);
  if (below(a, bits(-104.0))) {{ return 0; }}
  if (!below(a, bits(88.72284))) {{ return float(select(INFINITE, NAN, is_nan(a))); }}
  return exp(x);
}}
// A softmax's numerator. A masked score has none, whatever the peak is.
fn share(score: f32, peak: f32) -> f32 {{
  return select(exponential(score - peak), 0, bits(score) == (SIGN | INFINITE));
}}
fn is_small(x: f32, limit: f32) -> bool {{ return size_of(bits(x)) < bits(limit); }}
fn with_sign_of(x: f32, size: f32) -> f32 {{ return float(bits(size) | (bits(x) & SIGN)); }}
fn expm1(x: f32) -> f32 {{
  let series = x * {_polynomial("x", [1 / math.factorial(i) for i in range(1, 8)])};
  return select(exponential(x) - 1, series, is_small(x, 0.35));
}}
fn logarithm(x: f32) -> f32 {{
  var a = bits(x);
  if (size_of(a) == 0) {{ return float(SIGN | INFINITE); }}
  if (a >= INFINITE) {{ return float(select(NAN, a, a == INFINITE)); }}
  let is_tiny = a < 0x800000u;
  // Counted from the root of a half, the fraction lies around 1.
  a = select(a, bits(f32(a)), is_tiny) - 0x3f3504f3u;
  let exponent = f32((i32(a) >> 23) - select(0, 149, is_tiny));
  let fraction = float((a & 0x7fffffu) + 0x3f3504f3u);
  let ratio = (fraction - 1) / (fraction + 1);
  let square = ratio * ratio;
  let series = ratio * {_polynomial("square", [2 / i for i in (1, 3, 5, 7, 9)])};
  return exponent * {math.log(2)} + series;
}}
fn power(x: f32, y: f32) -> f32 {{
  let a = bits(x);
  let b = bits(y);
  if (size_of(b) == 0 || a == bits(1.0)) {{ return 1; }}
  if (!ordered(a, b)) {{ return float(NAN); }}
  let is_whole = exponent_of(b) > 23 || y == floor(y);
  if (!is_whole && a > SIGN && size_of(a) < INFINITE) {{ return float(NAN); }}
  var result = 1.0;
  var base = float(size_of(a));
  if (is_whole && is_small(y, 128.0)) {{
    // Whole powers of whole numbers stay exact.
    for (var rest = u32(abs(y)); rest > 0; rest >>= 1) {{
      if ((rest & 1) == 1) {{ result *= base; }}
      base *= base;
    }}
    if (b >= SIGN) {{ result = divide(1, result); }}
  }} else if (b == bits(0.5)) {{
    result = root(base);
  }} else if (bits(base) != bits(1.0)) {{
    result = exponential(y * logarithm(base));
  }}
  let is_odd = is_whole && exponent_of(b) < 24 && (i32(y) & 1) == 1;
  return select(result, with_sign_of(x, result), is_odd);
}}
fn integer_power(i: i32, j: i32) -> i32 {{
  if (j < 0 && abs(i) != 1) {{ return 0; }}
  var result = 1;
  var base = i;
  for (var rest = u32(j); rest > 0; rest >>= 1) {{
    if ((rest & 1) == 1) {{ result *= base; }}
    base *= base;
  }}
  return result;
}}
fn sigmoid(x: f32) -> f32 {{
  let small = exponential(float(bits(x) | SIGN));
  return select(1, small, bits(x) >= SIGN) / (small + 1);
}}
fn hyperbolic_tangent(x: f32) -> f32 {{
  let small = exponential(2 * float(bits(x) | SIGN));
  let square = x * x;
  let series = x * {_polynomial("square", [1, -1 / 3, 2 / 15, -17 / 315, 62 / 2835])};
  return select(with_sign_of(x, (1 - small) / (small + 1)), series, is_small(x, 0.3));
}}
fn erfc(x: f32) -> f32 {{
  let size = float(lower(size_of(bits(x)), bits(11.0)));
  let t = 1 / (size * 0.3275911 + 1);
  return t * {_polynomial("t", ERFC)} * exponential(-size * size);
}}
fn erf(x: f32) -> f32 {{
  let square = x * x;
  let series = x * {_polynomial("square", [2 / math.sqrt(math.pi) / c for c in (1, -3, 10, -42)])};
  return select(with_sign_of(x, 1 - erfc(x)), series, is_small(x, 0.25));
}}
fn gelu(x: f32) -> f32 {{
  let tail = 0.5 * erfc(x * {math.sqrt(0.5)});
  return x * select(1 - tail, tail, bits(x) >= SIGN);
}}
"""

_WAVE = [(-1) ** (i // 2) / math.factorial(i) for i in range(11)]
_WAVES = f"""
// 32 bits of 1 / (2 pi), from 32 places before the point on.
fn turn_bits(at: u32) -> u32 {{
  let words = array({_TURNS});
  return (words[at / 32] << (at % 32)) | ((words[at / 32 + 1] >> 1) >> (31 - at % 32));
}}
// sin(x + quarters * pi / 2), by Payne and Hanek's reduction.
fn wave(x: f32, quarters: u32) -> f32 {{
  let a = bits(x);
  if (size_of(a) >= INFINITE) {{ return float(NAN); }}
  var quadrant = quarters;
  var rest = x;
  if (!is_small(x, 0.78)) {{
    let m = fraction_of(a);
    let at = u32(exponent_of(a) + 9);
    let fine = turn_bits(at + 32);
    let middle = (m >> 16) * (fine & 0xffffu) + (((m & 0xffffu) * (fine & 0xffffu)) >> 16);
    let carried = ((m & 0xffffu) * (fine >> 16) + (middle & 0xffffu)) >> 16;
    let turns = m * turn_bits(at) + (m >> 16) * (fine >> 16) + (middle >> 16) + carried;
    let nearest = (turns + 0x20000000u) >> 30;
    rest = (f32(i32(turns - (nearest << 30))) + f32(m * fine) * 0x1p-32f) * {2 * math.pi / 2**32};
    quadrant += select(nearest, 4 - nearest, a >= SIGN);
    rest = select(rest, -rest, a >= SIGN);
  }}
  let square = rest * rest;
  let sine = rest * {_polynomial("square", _WAVE[1::2])};
  let cosine = {_polynomial("square", _WAVE[::2])};
  return float(bits(select(sine, cosine, (quadrant & 1) == 1)) ^ ((quadrant >> 1) << 31));
}}
"""

LIBRARY = _BITS + _CONVERSIONS + _ROUNDED_RIGHTLY + _EXPONENTIALS + _WAVES
