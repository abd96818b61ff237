"""Dynamic sizes: polynomials in named sizes, floor quotients, minima and maxima.

A `Dim` stands wherever a size may, and is annotated as `int` there. It is not one. What needs its
value raises `Undecided`, so code that overlooks dynamic sizes refuses and never guesses.
"""

from __future__ import annotations

import math
import operator
import shlex
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import reduce
from typing import TYPE_CHECKING, Any, Literal, NoReturn

import numpy as np

from bridge.errors import Unsupported

if TYPE_CHECKING:
    from bridge.ir.shapes.scope import Scope

    _Size = int
else:
    _Size = object

# A size's name, or one of FUNCTIONS with its two arguments.
Atom = str | tuple[str, "Terms", "Terms"]
Monomial = tuple[Atom, ...]
Terms = tuple[tuple[Monomial, int], ...]
Relation = Literal["zero", "nonzero", "nonnegative"]

_LONGEST_FORMULA = 512
_BOUND_ADVICE = "Pad to a fixed size first, or cut the graph before this layer with --outputs."


class Undecided(Unsupported):
    """Something depends on a dynamic size that cannot."""

    def __init__(self, reason: str, size: Dim, fixed: Mapping[str, int] | None = None) -> None:
        if is_data_dependent(size):
            super().__init__(f"{reason}, which the data decides", _BOUND_ADVICE)
            return
        sizes = fixed or {name: size.scope.typical(name) for name in size.names}
        flags = " ".join(f"--dim {shlex.quote(f'{name}={n}')}" for name, n in sizes.items())
        super().__init__(reason, f"Fix {' and '.join(sizes)}, as in: {flags}")


@dataclass(frozen=True, eq=False)
class Condition:
    """A comparison that is true at some sizes and false at others, as far as can be proved."""

    size: Dim
    relation: Relation

    def __bool__(self) -> bool:
        raise Undecided(f"it depends on whether {self}", self.size)

    def __invert__(self) -> Any:
        opposites = {"zero": operator.ne, "nonzero": operator.eq, "nonnegative": operator.lt}
        return opposites[self.relation](self.size, 0)

    def at(self, sizes: Mapping[str, int]) -> Any:
        return _COMPARISONS[self.relation](self.size.at(sizes), 0)

    def __str__(self) -> str:
        left = _of(self.size.scope, ((m, c) for m, c in self.size.terms if m and c > 0))
        sign = {"zero": "==", "nonzero": "!=", "nonnegative": ">="}[self.relation]
        if not isinstance(left, Dim):
            left = _of(self.size.scope, ((m, -c) for m, c in self.size.terms if m))
            return f"{left} {sign.replace('>', '<')} {self.size + left}"
        return f"{left} {sign} {left - self.size}"


_COMPARISONS = {"zero": operator.eq, "nonzero": operator.ne, "nonnegative": operator.ge}


def _on_sizes(method: Callable[[Dim, int], Any]) -> Callable[[Dim, Any], Any]:
    """Whole floats count as sizes. Arrays and IR values do the arithmetic themselves."""

    def checked(self: Dim, other: Any) -> Any:
        if isinstance(other, Dim | int):
            return method(self, other)
        if not isinstance(other, float | np.number):
            return NotImplemented
        return method(self, int(other)) if float(other).is_integer() else self._unknown()

    return checked


class Dim(_Size):
    """A size that depends on the named sizes of `scope`. Arithmetic gives an `int` where it can."""

    def __init__(self, scope: Scope, terms: Terms) -> None:
        self.scope, self.terms = scope, terms

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys(atom for atom in atoms(self.terms) if isinstance(atom, str)))

    @property
    def name(self) -> str | None:
        """The name, if this is a named size itself."""
        match self.terms:
            case (((str() as name,), 1),):
                return name
        return None

    def at(self, sizes: Mapping[Any, int]) -> int:
        """With numbers or other sizes in the place of some names, or other atoms."""

        def of_atom(atom: Atom) -> int:
            if atom in sizes:
                return sizes[atom]
            if isinstance(atom, str):
                return Dim(self.scope, (((atom,), 1),))
            return FUNCTIONS[atom[0]](of_terms(atom[1]), of_terms(atom[2]))

        def of_terms(terms: Terms) -> int:
            return sum(math.prod(map(of_atom, monomial), start=c) for monomial, c in terms)

        return of_terms(self.terms)

    @_on_sizes
    def __add__(self, other: int) -> int:
        return _without_pairs(_of(self.scope, (*self.terms, *terms_of(other))))

    @_on_sizes
    def __mul__(self, other: int) -> int:
        pairs = ((a + b, c * d) for a, c in self.terms for b, d in terms_of(other))
        return _of(self.scope, ((tuple(sorted(m, key=repr)), c) for m, c in pairs))

    def __neg__(self) -> int:
        return Dim(self.scope, tuple((monomial, -c) for monomial, c in self.terms))

    def __abs__(self) -> int:
        return maximum(self, -self)

    def __pow__(self, exponent: Any, modulus: Any = None) -> Any:
        is_whole = isinstance(exponent, int) and 0 <= exponent <= 8
        return math.prod([self] * exponent) if is_whole else self._unknown()

    __radd__, __rmul__ = __add__, __mul__
    __sub__ = _on_sizes(lambda a, b: a + -b)
    __rsub__ = _on_sizes(lambda a, b: -a + b)
    __floordiv__ = _on_sizes(lambda a, b: _quotient(a.scope, a, b))
    __rfloordiv__ = _on_sizes(lambda a, b: _quotient(a.scope, b, a))
    __mod__ = _on_sizes(lambda a, b: a - a // b * b)
    __rmod__ = _on_sizes(lambda a, b: b - b // a * a)
    __truediv__ = __rtruediv__ = _on_sizes(lambda a, b: a._unknown())
    __eq__ = _on_sizes(lambda a, b: _compare(a - b, "zero"))
    __ne__ = _on_sizes(lambda a, b: _compare(a - b, "nonzero"))
    __ge__ = _on_sizes(lambda a, b: _compare(a - b, "nonnegative"))
    __gt__ = _on_sizes(lambda a, b: _compare(a - b - 1, "nonnegative"))
    __le__ = _on_sizes(lambda a, b: _compare(b - a, "nonnegative"))
    __lt__ = _on_sizes(lambda a, b: _compare(b - a - 1, "nonnegative"))

    def __bool__(self) -> bool:
        return bool(self != 0)

    def _unknown(self) -> NoReturn:
        raise Undecided(f"it needs to know {self} at conversion", self)

    __index__ = __int__ = __float__ = _unknown

    def __hash__(self) -> int:
        # Python gives -1 and -2 one hash, and two sizes cannot always say whether they are equal.
        return hash(str(self.terms))

    def __repr__(self) -> str:
        return _formatted(self.terms)


def terms_of(size: int) -> Terms:
    return size.terms if isinstance(size, Dim) else (((), size),) if size else ()


def atoms(terms: Terms) -> Iterator[Atom]:
    """Every atom, also those inside others."""
    for atom in (atom for monomial, _ in terms for atom in monomial):
        yield atom
        if not isinstance(atom, str):
            yield from atoms(atom[1] + atom[2])


def length_of(terms: Terms) -> int:
    """How many terms and atoms a formula has."""
    return len(terms) + sum(1 for _ in atoms(terms))


def size_of(scope: Scope, terms: Terms) -> int:
    return Dim(scope, terms) if terms and terms[0][0] else terms[0][1] if terms else 0


def _of(scope: Scope, terms: Iterable[tuple[Monomial, int]]) -> int:
    """Like terms are added, and the highest comes first."""
    total: dict[Monomial, int] = {}
    for monomial, coefficient in terms:
        total[monomial] = total.get(monomial, 0) + coefficient
    kept = [term for term in total.items() if term[1]]
    kept.sort(key=lambda term: (-len(term[0]), [*map(repr, term[0])]))
    return _short_enough(size_of(scope, tuple(kept)))


def _short_enough(size: int) -> int:
    """A formula can double with each layer, and so would all work on it."""
    if isinstance(size, Dim) and length_of(size.terms) > _LONGEST_FORMULA:
        names = " and ".join(size.names)
        raise Undecided(f"a size depends on {names} by a formula that is too long to follow", size)
    return size


def _without_pairs(size: int) -> int:
    """min(a, b) + max(a, b) is a + b, as where a width either pads or crops."""
    terms = dict(terms_of(size))
    for monomial, c in terms.items():
        atom = monomial[0] if len(monomial) == 1 else ""
        if isinstance(size, Dim) and isinstance(atom, tuple) and atom[0] == "min":
            pair = (monomial, (("max", *atom[1:]),))
            if terms.get(pair[1]) == c:
                sides = ((m, c * k) for m, k in atom[1] + atom[2])
                return _of(size.scope, (*(t for t in size.terms if t[0] not in pair), *sides))
    return size


def _call(scope: Scope, function: str, a: int, b: int) -> int:
    return _short_enough(Dim(scope, ((((function, terms_of(a), terms_of(b)),), 1),)))


def _compare(size: int, relation: Relation) -> Any:
    if not isinstance(size, Dim):
        return _COMPARISONS[relation](size, 0)
    answer = size.scope.decide(size, relation)
    return Condition(size, relation) if answer is None else answer


def _quotient(scope: Scope, a: int, b: int) -> int:
    a, b = scope.without_aliases(a), scope.without_aliases(b)
    if isinstance(b, Dim):
        common = math.gcd(*(c for _, c in b.terms))
        exact = _exact_quotient(scope, a, b // common)
        if exact is not None:
            return exact // common
        return 0 if surely(a >= 0) and surely(a < b) else _floor(scope, a, b)
    if not isinstance(a, Dim):
        return a // b
    if b <= 0:
        return -a // -b if b else a.at(dict.fromkeys(a.names, 1)) // 0
    whole = _of(scope, ((m, c // b) for m, c in a.terms if not m or c % b == 0))
    rest = a - whole * b
    if not isinstance(rest, Dim):
        return whole
    if rest.terms[0][1] < 0:
        return whole - _quotient(scope, b - 1 - rest, b)
    if (common := math.gcd(b, *(c for m, c in rest.terms if m))) > 1:
        return whole + _of(scope, ((m, c // common) for m, c in rest.terms)) // (b // common)
    match rest.terms:
        case (((("//", inner, (((), int() as divisor),)),), 1), *more) if not any(dict(more)):
            top: int = size_of(scope, inner) + dict(more).get((), 0) * divisor
            return whole + _quotient(scope, top, divisor * b)
    return whole + _floor(scope, rest, b)


def _floor(scope: Scope, a: int, b: int) -> int:
    quotient = _call(scope, "//", a, b)
    low, high = scope.interval(terms_of(quotient))
    return low if low == high else quotient


def _exact_quotient(scope: Scope, a: int, b: int) -> int | None:
    """Long division of polynomials, if it leaves nothing."""
    (lead, factor), *_ = terms_of(b)
    quotient = 0
    while terms := terms_of(a):
        monomial, coefficient = terms[0]
        if coefficient % factor or Counter(lead) - Counter(monomial):
            return None
        left = tuple((Counter(monomial) - Counter(lead)).elements())
        step = size_of(scope, ((left, coefficient // factor),))
        quotient, a = quotient + step, a - step * b
    return quotient


def _extreme(function: str, beats: Callable[[int, int], Any]) -> Callable[..., int]:
    def of_two(a: int, b: int) -> int:
        if not possibly(beats(b, a)):
            return a
        if not possibly(beats(a, b)):
            return b
        scope = next(size.scope for size in (a, b) if isinstance(size, Dim))
        return _call(scope, function, *sorted((a, b), key=repr, reverse=True))

    return lambda *sizes: reduce(of_two, sizes)


minimum, maximum = _extreme("min", operator.lt), _extreme("max", operator.gt)
FUNCTIONS: dict[str, Callable[[int, int], int]] = {
    "//": operator.floordiv,
    "min": minimum,
    "max": maximum,
}


def surely(condition: object) -> bool:
    """Whether a comparison holds at every size. A shortcut asks this."""
    return not isinstance(condition, Condition) and bool(condition)


def possibly(condition: object) -> bool:
    """Whether a comparison cannot be ruled out. A fault asks this."""
    return isinstance(condition, Condition) or bool(condition)


def same(a: object, b: object) -> bool:
    """Whether two sizes, or collections of them, are equal at every size."""
    try:
        return bool(a == b)
    except Undecided:
        return False


def may_be_same(a: object, b: object) -> bool:
    """Whether they are equal at some size, or that cannot be ruled out."""
    try:
        return bool(a == b)
    except Undecided:
        return True


def is_zero(sizes: Iterable[int]) -> bool:
    return all(surely(size == 0) for size in sizes)


def is_dynamic(given: object) -> bool:
    """Whether this is a `Dim`, or a sequence that holds one."""
    return any(map(is_dynamic, given)) if isinstance(given, tuple | list) else type(given) is Dim


def is_data_dependent(size: int) -> bool:
    """Whether a value in the graph decides it. Such a size may be 0."""
    return isinstance(size, Dim) and not size.scope.data_dependent.keys().isdisjoint(size.names)


def is_empty(shape: Iterable[int]) -> bool:
    """Whether a shape has no elements at every size. The general path must serve the rest."""
    return any(surely(size == 0) for size in shape)


def may_be_empty(shape: Iterable[int]) -> bool:
    return any(possibly(size == 0) for size in shape)


def typical(size: int) -> int:
    """A likely value, for estimates of cost. It must not decide a result."""
    if not isinstance(size, Dim):
        return size
    return size.at({name: size.scope.typical(name) for name in size.names})


def bounds(size: int) -> tuple[int, int]:
    """No value is below the first, or above the second."""
    return size.scope.bounds(size) if isinstance(size, Dim) else (size, size)


def _formatted(terms: Terms) -> str:
    def of_atom(atom: Atom, is_factor: bool) -> str:
        if isinstance(atom, str):
            return atom
        function, a, b = atom
        if function != "//":
            return f"{function}({_formatted(a)}, {_formatted(b)})"
        top, bottom = (f"({text})" if " " in text else text for text in map(_formatted, (a, b)))
        return f"({top} // {bottom})" if is_factor else f"{top} // {bottom}"

    text = ""
    for monomial, c in terms:
        factors = [of_atom(atom, len(monomial) > 1 or c != 1) for atom in monomial]
        product = " * ".join(factors if abs(c) == 1 and factors else [str(abs(c)), *factors])
        text += (" - " if c < 0 else " + ") + product
    return text[3:] if text[1:2] == "+" else f"-{text[3:]}" if text else "0"
