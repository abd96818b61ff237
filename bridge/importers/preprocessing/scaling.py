"""`side * (wanted / old)` as Python's floats give it, in int32, since most targets lack float64.

The two roundings matter only where the exact result is a whole number or a half: `49 * (1024 / 49)`
is just below 1024, so `int` makes it 1023. Divisions are few: each is 60 nodes in OpenVINO.
"""

from typing import Literal

import numpy as np

from bridge.ir import Value, ops
from bridge.ir.types import int32
from bridge.lower import shapes

Rounding = Literal["down", "half_up", "half_even"]
_POWERS = 2 ** np.arange(31)


def scaled(side: Value, wanted: Value, old: Value, rounding: Rounding, multiple: int = 1) -> Value:
    """`side * (wanted / old)`, rounded to a multiple. Each has at most 15 bits."""
    halves, rest = _divmod(2 * side * wanted, old)
    below, above = drift(side, wanted, old, halves)
    # Counted in quarters, a result that is no whole number of halves is an odd number.
    quarters = 2 * halves + ops.max(above - below, 2 * _less(0, rest) - 1)
    return divided(quarters, ops.constant(4 * multiple, int32), rounding) * multiple


def divided(top: Value, bottom: Value, rounding: Rounding) -> Value:
    whole, rest = _divmod(top, bottom)
    if rounding == "down":
        return whole
    up_at_half = _divmod(whole, 2)[1] if rounding == "half_even" else 1
    return whole + _less(bottom, 2 * rest + up_at_half)


def drift(side: Value, wanted: Value, old: Value, halves: Value) -> tuple[Value, Value]:
    """1 if the product falls below its exact value, which is `halves / 2`; and 1 if above it."""
    gap = _log2(wanted) - _log2(old)
    exponent = gap - _less(wanted * _power(clipped(0 - gap, 0)), old * _power(clipped(gap, 0)))
    # What the quotient's 53 bits leave over: wanted * 2 ** (52 - exponent) % old.
    large = ops.constant(2**19, int32)
    rest = shapes.stack(shapes.broadcast(wanted, _power(14 - exponent), large, large), 0)
    for _ in range(2):
        first, second = ops.split(_divmod(rest, old)[1], 2)
        rest = first * second
    rest = shapes.select(_divmod(rest, old)[1], 0, 0)
    bits = _log2(side)

    def moves(error: Value, product: Value) -> Value:
        """The error must exceed half of the product's last bit, which doubles with a carry."""
        has_no_carry = _less(_log2(product), exponent + bits + 2)
        return has_no_carry * _less(old * _power(bits), 2 * error * side)

    is_short = _less(2 * rest, old)
    # Below a power of two, floats are twice as dense.
    return is_short * moves(rest, halves - 1), (1 - is_short) * moves(old - rest, halves)


def clipped(x: Value, low: int, high: int | None = None) -> Value:
    """Browsers have no `clamp` for integers, and the report would list its emulation."""
    x = ops.max(x, ops.constant(low, int32))
    return x if high is None else ops.min(x, ops.constant(high, int32))


def _divmod(a: Value, b: Value | int) -> tuple[Value, Value]:
    whole = a / b
    return whole, a - whole * b


def _less(a: Value | int, b: Value) -> Value:
    return clipped(b - a, 0, 1)


def _power(exponent: Value) -> Value:
    return ops.gather(ops.constant(_POWERS, int32), exponent)


def _log2(x: Value) -> Value:
    reached = _less(ops.constant(_POWERS[1:] - 1, int32), ops.reshape(x, (*x.shape, 1)))
    return ops.reduce_sum(reached, axes=[x.rank])
