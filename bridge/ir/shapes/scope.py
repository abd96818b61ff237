"""A graph's named sizes: their ranges, what its layers require of them, and what follows."""

from __future__ import annotations

import itertools
import math
import operator
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from fractions import Fraction

from bridge.errors import GraphError
from bridge.ir.origin import Origin, current_origin
from bridge.ir.shapes.dim import (
    Atom,
    Condition,
    Dim,
    Monomial,
    Relation,
    Terms,
    Undecided,
    atoms,
    is_data_dependent,
    length_of,
    possibly,
    size_of,
    terms_of,
)

Interval = tuple[int, int]

# The high end of a range that has none. No backend takes a longer axis.
UNBOUNDED = 2**31 - 1
_TYPICAL = 64
_SMALL = 16
_MOST_CASES = 4096
# In terms and atoms of formulas: what a scope's proofs may work through, and what each one adds.
_FIRST_BUDGET, _BUDGET_PER_PROOF = 200_000, 500

_narrowing: ContextVar[bool] = ContextVar("narrowing", default=False)


@contextmanager
def narrowing(is_allowed: bool = True) -> Iterator[None]:
    """Inside this, `assume` narrows the sizes. Only an import may: later steps serve them all."""
    token = _narrowing.set(is_allowed)
    try:
        yield
    finally:
        _narrowing.reset(token)


def assume(condition: object, *, may_fix: bool = False) -> bool:
    """Whether a comparison holds, once the sizes at which it does not are given up.

    Raises `Undecided` if that would leave only fixed sizes, unless it `may_fix` them.
    """
    if not (isinstance(condition, Condition) and _narrowing.get()):
        return bool(condition)
    return condition.size.scope.narrow(condition, current_origin.get(), may_fix)


def assume_filled(size: int) -> bool:
    """Whether an axis has elements. One that the data decides may have none, at some runs."""
    if is_data_dependent(size):
        return possibly(size > 0) and assume(size >= 0)
    return assume(size > 0)


def assume_negative(index: int) -> bool:
    """Whether an index counts from the end. If sizes must be given up, they are the tiny ones."""
    if isinstance(index, Dim):
        scope, ends = index.scope, {name: index.scope.ranges[name][1] for name in index.names}
        small = {n: next(scope.allowed_near(n, scope.examples.get(n, _SMALL))) for n in ends}
        if index.at(small) <= 0 and index.at(ends) < 0:
            return assume(index < 0)
    return not assume(index >= 0)


def assume_all(conditions: Iterable[object]) -> bool:
    return all(map(assume, conditions))


def assume_equal(a: Sequence[int], b: Sequence[int]) -> bool:
    return len(a) == len(b) and assume_all(map(operator.eq, a, b))


@dataclass(frozen=True)
class Requirement:
    condition: Condition
    origin: Origin


@dataclass
class _Budget:
    """Bounds the work of proofs. One that runs out is undecided, the same on every machine."""

    left: int

    def pays_for(self, size: int) -> bool:
        if self.left <= 0:
            return False
        self.left -= length_of(terms_of(size))
        return True


class Scope:
    """A graph's named sizes. It only ever narrows, so what was decided stays true."""

    def __init__(
        self, ranges: Mapping[str, Interval] | None = None, budget: int = _FIRST_BUDGET
    ) -> None:
        self.ranges = dict(ranges or {})
        # The layers that raised a range's low end (0) and lowered its high end (1).
        self.deciders: dict[tuple[str, int], Origin] = {}
        # What the ranges alone do not say.
        self.requirements: list[Requirement] = []
        self.aliases: dict[str, int] = {}
        # For a size that must suit a period: that period, and the remainders that it may have.
        self.remainders: dict[str, tuple[int, list[int]]] = {}
        self.examples: dict[str, int] = {}
        # The sizes that a value in the graph binds, not an input's shape, and their layers.
        self.data_dependent: dict[str, Origin] = {}
        self._decided: dict[tuple[Terms, bool], bool | None] = {}
        # The scope of one case of a proof does not split into cases again, which would never end.
        self._is_case = False
        self._budget, self._is_part = _Budget(budget), False

    def _part(self, ranges: Mapping[str, Interval], is_case: bool = False) -> Scope:
        """A scope for one step of a proof: narrower ranges, or the quotients of one case."""
        part = Scope(ranges)
        part._budget, part._is_part, part._is_case = self._budget, True, is_case or self._is_case
        part.remainders = {} if is_case else self.remainders
        return part

    def _begin_proof(self) -> None:
        if not self._is_part:
            self._budget.left = max(self._budget.left, _BUDGET_PER_PROOF)

    def size(self, name: str, low: int = 1, high: int = UNBOUNDED) -> Dim:
        """The size of this name. The range counts when it is first asked for."""
        self.ranges.setdefault(name, (low, high))
        return Dim(self, (((name,), 1),))

    @property
    def given(self) -> dict[str, Interval]:
        """The ranges of the sizes that the inputs have."""
        return {name: ends for name, ends in self.ranges.items() if name not in self.data_dependent}

    def typical(self, name: str) -> int:
        return next(self.allowed_near(name, self.examples.get(name, _TYPICAL)))

    def allowed_near(self, name: str, wanted: int) -> Iterator[int]:
        """The values that a size's range and period allow, the nearest to `wanted` first."""
        low, high = self.ranges[name]
        period, remainders = self.remainders.get(name, (1, [0]))
        centre = min(max(wanted, low), high)
        for distance in range(high - low + 1):
            pair = dict.fromkeys((centre + distance, centre - distance))
            yield from (n for n in pair if low <= n <= high and n % period in remainders)

    def without_aliases(self, size: int) -> int:
        is_aliased = self.aliases and isinstance(size, Dim) and self.aliases.keys() & size.names
        return size.at(self.aliases) if is_aliased and isinstance(size, Dim) else size

    def interval(self, terms: Terms) -> Interval:
        """Bounds from each term alone: quick, and loose where terms move together."""
        low = high = 0
        for monomial, coefficient in terms:
            ends = [coefficient]
            for first, last in map(self._of_atom, monomial):
                ends = [n * end for n in (min(ends), max(ends)) for end in (first, last)]
            low, high = low + min(ends), high + max(ends)
        return low, high

    def _of_atom(self, atom: Atom) -> Interval:
        if isinstance(atom, str):
            return self.ranges[atom]
        a, b = self.interval(atom[1]), self.interval(atom[2])
        if atom[0] != "//":
            pick = min if atom[0] == "min" else max
            return pick(a[0], b[0]), pick(a[1], b[1])
        ends = [n // d for n in a for d in (*b, 1, -1) if d and b[0] <= d <= b[1]]
        return min(ends, default=0), max(ends, default=0)

    def _relaxed(self, terms: Terms) -> Interval:
        """Bounds from taking a // d as a / d less a fraction, so that like terms cancel."""
        linear: dict[Monomial, Fraction] = {}
        low = high = Fraction(0)
        pending = [(monomial, Fraction(c)) for monomial, c in terms]
        for monomial, c in pending:
            match monomial:
                case (("//", inner, (((), int() as d),)),):
                    pending += [(m, c * k / d) for m, k in inner]
                    ends = [Fraction(0), c * (1 - d) / d]
                    low, high = low + min(ends), high + max(ends)
                case _:
                    linear[monomial] = linear.get(monomial, 0) + c
        for monomial, c in linear.items():
            ends = [c * end for end in self.interval(((monomial, 1),))]
            low, high = low + min(ends), high + max(ends)
        return math.ceil(low), math.floor(high)

    def bounds(self, size: int) -> Interval:
        size = self.without_aliases(size)
        low, high = self.interval(terms_of(size))
        if _only_grows(terms_of(size)):
            return low, high
        self._begin_proof()
        with suppress(Undecided):
            lows, highs = zip(*self._cases(size), strict=True)
            low, high = max(low, min(lows)), min(high, max(highs))
        return low, high

    def decide(self, size: int, relation: Relation) -> bool | None:
        """Whether a relation holds at every size, or at none. None if neither can be proved."""
        key = (terms_of(size), relation == "nonnegative")
        if key not in self._decided:
            self._decided[key] = None  # a proof may not rest on itself
            with suppress(Undecided):  # a step's formula is too long
                self._decided[key] = self._prove(self.without_aliases(size), key[1])
        answer = self._decided[key]
        return not answer if relation == "nonzero" and answer is not None else answer

    def _prove(self, size: int, is_inequality: bool) -> bool | None:
        def verdict(low: int, high: int) -> bool | None:
            if is_inequality:
                return True if low >= 0 else False if high < 0 else None
            return True if low == high == 0 else False if low > 0 or high < 0 else None

        terms = terms_of(size)
        if (quick := verdict(*self.interval(terms))) is not None:
            return quick
        if not is_inequality and dict(terms).get((), 0) % math.gcd(*(c for m, c in terms if m)):
            return False
        if (relaxed := verdict(*self._relaxed(terms))) is not None:
            return relaxed
        for known in self.requirements:
            fact, relation = self.without_aliases(known.condition.size), known.condition.relation
            for rest in (self.interval(terms_of(size - sign * fact)) for sign in (1, -1)):
                if relation == "zero" and verdict(*rest) is not None:
                    return verdict(*rest)
                if relation == "nonzero" and not is_inequality and rest == (0, 0):
                    return False
            if relation == "nonnegative":
                at_least, at_most = (self.interval(terms_of(size + s * fact)) for s in (-1, 1))
                if (answer := verdict(at_least[0], at_most[1])) is not None:
                    return answer
        self._begin_proof()
        verdicts: Iterator[bool | None] = itertools.starmap(verdict, self._cases(size))
        if (parts := self._split(size)) and self._budget.pays_for(size):
            verdicts = (part._prove(_evaluated(size, {}, part), is_inequality) for part in parts)
        first = next(verdicts)
        return first if first is not None and all(v is first for v in verdicts) else None

    def _split(self, size: int) -> list[Scope]:
        """Two parts of a range, in each of which a minimum or maximum is one of its arguments."""
        found = [atom for atom in atoms(terms_of(size)) if not isinstance(atom, str)]
        if any(atom[0] == "//" and atom[2][0][0] for atom in found):
            return []  # a dynamic divisor may be 0 in a part
        for function, a, b in reversed(found):
            gap = 0 if function == "//" else size_of(self, a) - size_of(self, b)
            if not (isinstance(gap, Dim) and len(gap.names) == 1):
                continue
            [name] = gap.names
            low, high = self.ranges[name]
            rising = Dim(self, terms_of(gap if gap.terms[0][1] > 0 else -gap))
            if _only_grows(rising.terms) and rising.at({name: low}) < 0 < rising.at({name: high}):
                steps = range(low, high + 1)
                turn = steps[bisect_left(steps, 0, key=lambda n: rising.at({name: n}))]
                parts = [
                    self._part(self.ranges | {name: x}) for x in ((turn, high), (low, turn - 1))
                ]
                return [part for part in parts if part._has_values(name)]
        return []

    def _has_values(self, name: str) -> bool:
        return bool(self._firsts(name, self.remainders.get(name, (1,))[0]))

    def _cases(self, size: int) -> Iterator[Interval]:
        """Bounds for each combination of remainders, in which no floor is left."""
        if not isinstance(size, Dim):
            yield size, size
            return
        if self._is_case:
            yield self._branches(size)
            return
        periods = {name: self._period(name, size) for name in size.names}
        if math.prod(periods.values()) > _MOST_CASES:
            yield self.interval(size.terms)
            return
        for firsts in itertools.product(*itertools.starmap(self._firsts, periods.items())):
            if not self._budget.pays_for(size):
                yield self.interval(size.terms)
                return
            steps, case = self._part({}, is_case=True), {}
            for (name, period), first in zip(periods.items(), firsts, strict=True):
                last = (self.ranges[name][1] - first) // period
                case[name] = first + period * steps.size(name, 0, last) if last else first
            yield steps._branches(_evaluated(size, case, steps))

    def _branches(self, size: int) -> Interval:
        """Bounds from taking each minimum and maximum as either of its arguments."""
        terms = terms_of(size)
        found = [a for m, _ in terms for a in m if not isinstance(a, str) and a[0] != "//"]
        low, high = self.interval(terms)
        if not (found and isinstance(size, Dim) and self._budget.pays_for(size)):
            return low, high
        atom, every = found[0], list(atoms(terms))
        a, b = (self._branches(size.at({atom: size_of(self, side)})) for side in atom[1:])
        if every.count(atom) == 1 and (coefficient := dict(terms).get((atom,))):
            pick = min if (atom[0] == "min") == (coefficient > 0) else max
            return max(low, pick(a[0], b[0])), min(high, pick(a[1], b[1]))
        return max(low, min(a[0], b[0])), min(high, max(a[1], b[1]))

    def _period(self, name: str, size: Dim) -> int:
        divisors = [
            dict(atom[2]).get((), 1)
            for atom in atoms(size.terms)
            if not isinstance(atom, str) and atom[0] == "//" and name in atoms(atom[1])
        ]
        return math.lcm(self.remainders.get(name, (1,))[0], *divisors)

    def _firsts(self, name: str, period: int) -> list[int]:
        """The lowest value that a size can have with each remainder."""
        low, high = self.ranges[name]
        own, remainders = self.remainders.get(name, (1, [0]))
        return [n for n in range(low, min(low + period, high + 1)) if n % own in remainders]

    def narrow(self, condition: Condition, origin: Origin, may_fix: bool = False) -> bool:
        """Give up the sizes at which a condition fails. False if it holds at none."""
        size = self.without_aliases(condition.size)
        if not isinstance(size, Dim):
            return bool(condition.at(self.aliases))
        if len((reduced := self._without_common_factors(size)).names) == 1:
            size = reduced
        condition, may_fix = Condition(size, condition.relation), may_fix or is_data_dependent(size)
        signs = {coefficient > 0 for monomial, coefficient in size.terms if monomial}
        if condition.relation == "zero" and len(signs) == 1 < len(size.names) and not may_fix:
            self._refuse_if_fixed(condition)
        if len(size.names) == 1 and not self._narrow_range(condition, origin, may_fix):
            return False
        self._decided.clear()
        if self.decide(size, condition.relation):
            return True
        self.requirements.append(Requirement(condition, origin))
        if len(size.names) == 1:
            self._narrow_remainders(condition)
        elif condition.relation == "zero":
            self._add_alias(size)
        self._decided.clear()
        return True

    def _without_common_factors(self, size: Dim) -> Dim:
        """A positive size that multiplies every term does not change the sign."""
        for name in size.names:
            if self.ranges[name][0] > 0 and all(name in monomial for monomial, _ in size.terms):
                rest = size // self.size(name)
                size = rest if isinstance(rest, Dim) else size
        return size

    def _refuse_if_fixed(self, condition: Condition) -> None:
        """Sizes whose product or sum must equal a number are not dynamic."""
        names = condition.size.names
        lowest, highest = (
            condition.size.at({name: self.ranges[name][end] for name in names}) for end in (0, 1)
        )
        if highest == 0 or lowest * highest > 0:
            return
        alike = (dict.fromkeys(names, n) for n in range(1, 1 << 14))
        # Of those that fit, the one with the most factors of 2 is likely the one that was meant.
        fitting = [sizes for sizes in alike if condition.at(sizes)]
        best = max(fitting, key=lambda sizes: (n := sizes[names[0]]) & -n, default=None)
        raise Undecided(f"it needs {condition}, so a fixed size", condition.size, best)

    def _narrow_range(self, condition: Condition, origin: Origin, may_fix: bool) -> bool:
        [name] = condition.size.names
        low, high = before = self.ranges[name]

        def may_hold(first: int, last: int) -> bool:
            self._begin_proof()
            part = self._part({name: (first, last)})
            if not part._has_values(name):
                return False
            size = _evaluated(condition.size, {name: part.size(name)}, part)
            return part.decide(size, condition.relation) is not False

        if not may_hold(low, high):
            return False
        if not may_hold(low, low):
            low += bisect_left(range(low, high), True, key=lambda n: may_hold(before[0], n))
        if high < UNBOUNDED or not may_hold(max(low, high - _MOST_CASES), high):
            high -= bisect_left(range(high, low, -1), True, key=lambda n: may_hold(n, before[1]))
        if low == high and before[0] < before[1] and not may_fix:
            reason = f"it needs {condition}, so a fixed size"
            raise Undecided(reason, condition.size, {name: low})
        self.ranges[name] = low, high
        self.deciders |= {(name, e): origin for e in (0, 1) if (low, high)[e] != before[e]}
        if low == high:
            self._alias(name, low)
        return True

    def _narrow_remainders(self, condition: Condition) -> None:
        [name] = condition.size.names
        if (period := self._period(name, condition.size)) > _MOST_CASES:
            return
        steps = self._part({}, is_case=True)
        step = period * steps.size(name, 0, self.ranges[name][1] // period)
        cases = {
            n: not self._budget.pays_for(condition.size) or condition.at({name: n + step})
            for n in self._firsts(name, period)
        }
        if not (kept := sorted(n % period for n, holds in cases.items() if holds is not False)):
            raise GraphError(f"no size has {condition}")
        self.remainders[name] = period, kept

    def _add_alias(self, zero: Dim) -> None:
        """Solve for the latest name that stands alone, so that proofs need not know the others."""
        every, coefficients = list(atoms(zero.terms)), dict(zero.terms)
        for name in reversed(self.data_dependent if is_data_dependent(zero) else self.ranges):
            if every.count(name) == 1 and (sign := coefficients.get((name,))) in (1, -1):
                meaning, (low, high) = self.size(name) - sign * zero, self.ranges[name]
                self._alias(name, meaning)
                self._decided.clear()
                for bound in (meaning >= low, high == UNBOUNDED or meaning <= high):
                    if isinstance(bound, Condition):
                        self.narrow(bound, self.requirements[-1].origin)
                return

    def _alias(self, name: str, meaning: int) -> None:
        self.aliases = {k: _evaluated(v, {name: meaning}, self) for k, v in self.aliases.items()}
        self.aliases[name] = meaning


def _only_grows(terms: Terms) -> bool:
    """Whether no term shrinks as a size grows. The interval is then exact."""
    inner = (side for atom in atoms(terms) if not isinstance(atom, str) for side in atom[1:])
    return all(c > 0 for part in (terms, *inner) for monomial, c in part if monomial)


def _evaluated(size: int, sizes: Mapping[str, int], scope: Scope) -> int:
    return Dim(scope, size.terms).at(sizes) if isinstance(size, Dim) else size
