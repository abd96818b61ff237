"""Tests of sizes as formulas that are 0 or 1, and the size that a test chooses among two."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from bridge.ir.shapes.dim import Condition, Dim, atoms, bounds, maximum, minimum, surely, terms_of

_LONGEST_PERIOD = 4096


@dataclass(frozen=True)
class Test:
    """`flag` is 1 where the test holds. The conditions are what is known on each side."""

    flag: int
    if_true: tuple[Condition, ...] = ()
    if_false: tuple[Condition, ...] = ()

    @staticmethod
    def of(condition: Condition) -> Test:
        flag = _at_least(condition.size, 0)
        if condition.relation != "nonnegative":
            flag -= _at_least(condition.size, 1)
        flag = 1 - flag if condition.relation == "nonzero" else flag
        return Test(flag, (condition,), (~condition,))

    def __bool__(self) -> bool:
        raise TypeError("a test of sizes has no one answer")

    def __invert__(self) -> Test:
        return Test(1 - self.flag, self.if_false, self.if_true)

    def __and__(self, other: Test) -> Test:
        for known, rest in ((self, other), (other, self)):
            if not isinstance(known.flag, Dim):
                return rest if known.flag else known
        return Test(self.flag * other.flag, self.if_true + other.if_true)

    def __or__(self, other: Test) -> Test:
        return ~(~self & ~other)

    def choose(self, a: int, b: int) -> int:
        """a where the test holds, and b elsewhere, in as short a formula as can be found."""
        for side, own, other in ((self, a, b), (~self, b, a)):
            if surely(_gap(own - other, side.if_true) == 0):
                return other
        for side, own, other in ((self, a, b), (~self, b, a)):
            if not isinstance(gap := _gap(own - other, side.if_true), Dim):
                return other + gap * side.flag
        if len(self.if_true) == len(self.if_false) == 1:
            for extreme, pair in ((maximum, (a, b)), (minimum, (b, a))):
                orders = (pair[0] >= pair[1], pair[0] > pair[1])
                if str(self.if_true[0]) in map(str, orders):
                    return extreme(a, b)
        # The maximum changes no value, but lets proofs see the lower bound.
        return maximum(b + (a - b) * self.flag, min(bounds(a)[0], bounds(b)[0]))


def _at_least(size: int, least: int) -> int:
    low, high = bounds(size)
    if not low < least <= high:
        return int(low >= least)
    has_floor = any(atom[0] == "//" for atom in atoms(terms_of(size)) if type(atom) is tuple)
    if has_floor and high - low < _LONGEST_PERIOD:
        # For a remainder, the floors cancel: [n % 4 >= 1] is (n - 1) // 4 - n // 4 + 1.
        return (size - least) // (high - low + 1) + 1
    return minimum(maximum(size - least + 1, 0), 1)


def _gap(size: int, known: tuple[Condition, ...]) -> int:
    """A size as a number, if the conditions leave it one value. Otherwise the size."""
    for zero in _zeros(known) if isinstance(size, Dim) else ():
        rest = size - terms_of(size)[0][1] // terms_of(zero)[0][1] * zero
        if not isinstance(rest, Dim):
            return rest
    return size


def _zeros(known: tuple[Condition, ...]) -> Iterator[int]:
    for condition in (x for x in known if isinstance(x, Condition)):
        low, high = bounds(condition.size)
        if condition.relation == "zero" or (condition.relation == "nonnegative" and not high):
            yield condition.size
        elif condition.relation == "nonzero" and high - low == 1:
            yield condition.size - low - high
