"""Floats that are computed from dynamic sizes, as far as they can be followed exactly."""

from __future__ import annotations

import operator
from dataclasses import dataclass
from typing import Any

# A product of a size and a factor with more digits than this would round in float32.
_LARGEST_NUMERATOR = 1 << 12


@dataclass(frozen=True)
class Ratio:
    """Where a framework's float may differ from it, an operation raises `ArithmeticError`."""

    top: int
    bottom: int = 1

    @staticmethod
    def of(number: Any) -> Ratio:
        if isinstance(number, Ratio):
            # Such a quotient has been rounded. Cutting it is still exact, but nothing else is.
            if number.bottom & (number.bottom - 1):
                raise ArithmeticError
            return number
        top, bottom = number.as_integer_ratio() if isinstance(number, float) else (number, 1)
        if bottom > 1 and abs(top) > _LARGEST_NUMERATOR:
            raise ArithmeticError
        return Ratio(top, bottom)

    def __add__(self, other: Any) -> Ratio:
        a, b = Ratio.of(self), Ratio.of(other)
        return Ratio(a.top * b.bottom + b.top * a.bottom, a.bottom * b.bottom)

    def __mul__(self, other: Any) -> Ratio:
        a, b = Ratio.of(self), Ratio.of(other)
        return Ratio(a.top * b.top, a.bottom * b.bottom)

    __radd__, __rmul__ = __add__, __mul__

    def __neg__(self) -> Ratio:
        return Ratio(-self.top, self.bottom)

    def __sub__(self, other: Any) -> Ratio:
        return self + -Ratio.of(other)

    def __truediv__(self, other: Any) -> Ratio:
        a, b = Ratio.of(self), Ratio.of(other)
        sign = 1 if b.top > 0 else -1
        return Ratio(sign * a.top * b.bottom, sign * a.bottom * operator.index(b.top))

    def __floor__(self) -> int:
        return self.top // self.bottom

    def __ceil__(self) -> int:
        return -(-self.top // self.bottom)

    def __trunc__(self) -> int:
        return truncated(self.top, self.bottom)


def truncated(a: int, b: int) -> int:
    """The quotient, rounded toward 0."""
    return truncated(-a, -b) if b < 0 else a // b if a >= 0 else -(-a // b)
