"""Patterns that are written as the formula which they match.

    x, y = variables("x y")
    for found in (x * call(ops.sigmoid, 2 * y)).matches(value): ...

Sums and products match in either order, and a product's number wherever it sits. `a | b` is either
pattern and `a & b` both, which gives a part a name. An int matches exactly, a float as float32.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from types import SimpleNamespace
from typing import Any

from bridge.ir import Value, ops
from bridge.ir.matching import either_order, is_near, number, unscaled
from bridge.ir.op import AnyOp

# What each variable stands for: a value, or an operator's option.
Found = dict[str, Any]


@dataclass(frozen=True)
class Pattern:
    extend: Callable[[Any, Found], Iterable[Found]]
    # Of a product: its other factors, and its number.
    factored: tuple[tuple[Pattern, ...], float] | None = None

    def matches(self, value: Value) -> Iterator[SimpleNamespace]:
        return (SimpleNamespace(**found) for found in self.extend(value, {}))

    def __or__(self, other: Pattern) -> Pattern:
        return Pattern(lambda x, found: (*self.extend(x, found), *other.extend(x, found)))

    def __and__(self, other: Pattern) -> Pattern:
        return Pattern(lambda x, found: _each((self, other), (x, x), found))

    def __add__(self, other: Pattern | float) -> Pattern:
        return call(ops.add, self, other) | call(ops.add, other, self)

    def __sub__(self, other: Pattern) -> Pattern:
        return call(ops.sub, self, other)

    def __rsub__(self, other: float) -> Pattern:
        return call(ops.sub, other, self)

    def __mul__(self, other: Pattern | float) -> Pattern:
        factors, scale = self.factored or ((self,), 1.0)
        if isinstance(other, Pattern):
            return _product((*factors, other), scale)
        return _product(factors, scale * other)

    def __truediv__(self, other: Pattern | float) -> Pattern:
        return call(ops.div, self, other) if isinstance(other, Pattern) else self * (1 / other)

    __radd__, __rmul__ = __add__, __mul__


def variables(names: str) -> list[Pattern]:
    """Patterns that match anything, but the same thing wherever one of them recurs."""

    def variable(name: str) -> Pattern:
        return Pattern(lambda x, found: [found | {name: x}] if found.get(name, x) == x else [])

    return [variable(name) for name in names.split()]


def call(op: AnyOp, *operands: Pattern | float, **options: Any) -> Pattern:
    """A result of this operator. Options that are left out may be anything."""
    wanted = dict(zip(op.positional, operands, strict=False), **options)
    patterns = [*map(_as_pattern, wanted.values())]

    def extend(x: Value, found: Found) -> Iterable[Found]:
        return _each(patterns, [x.node.args[n] for n in wanted], found) if x.node.op is op else ()

    return Pattern(extend)


def _as_pattern(wanted: Pattern | float | tuple[Pattern, ...]) -> Pattern:
    if isinstance(wanted, tuple):
        return Pattern(lambda xs, found: _each(wanted, xs, found) if len(xs) == len(wanted) else ())
    return wanted if isinstance(wanted, Pattern) else _number(wanted)


def _number(wanted: float) -> Pattern:
    def extend(x: Any, found: Found) -> list[Found]:
        given = number(x) if isinstance(x, Value) else x
        fits = is_near(given, wanted) if isinstance(wanted, float) else given == wanted
        return [found] if fits else []

    return Pattern(extend)


def _each(patterns: Sequence[Pattern], given: Sequence[Any], found: Found) -> list[Found]:
    ways = [found]
    for pattern, x in zip(patterns, given, strict=True):
        ways = [longer for way in ways for longer in pattern.extend(x, way)]
    return ways


def _product(factors: tuple[Pattern, ...], scale: float) -> Pattern:
    def readings(x: Value, count: int) -> Iterator[tuple[tuple[Value, ...], float]]:
        for base, outer in dict.fromkeys([(x, 1.0), unscaled(x)] if scale != 1 else [(x, 1.0)]):
            if count == 1:
                yield (base,), outer
            for a, b in either_order(base, ops.mul) if count > 1 else ():
                for (left, m), (right, n) in product(readings(a, count - 1), readings(b, 1)):
                    yield left + right, outer * m * n

    def extend(x: Value, found: Found) -> list[Found]:
        fitting = (parts for parts, k in readings(x, len(factors)) if is_near(k, scale))
        return [way for parts in fitting for way in _each(factors, parts, found)]

    return Pattern(extend, (factors, scale))
