"""Dynamic sizes in JSON, as bundles and the metadata of other files hold them."""

import math
import reprlib
from collections.abc import Collection, Mapping
from functools import reduce
from typing import Any

from bridge.errors import GraphError
from bridge.ir.origin import Origin, originating
from bridge.ir.shapes.dim import FUNCTIONS, Atom, Dim, Terms, maximum, terms_of
from bridge.ir.shapes.dynamic import requirements_on, sentence
from bridge.ir.shapes.scope import UNBOUNDED, Requirement, Scope, assume, narrowing

_DEEPEST = 32


def write_size(size: int) -> Any:
    """A number, a name, or a list of an operator and its operands."""

    def joined(operator: str, operands: list[Any]) -> Any:
        return operands[0] if len(operands) == 1 else [operator, *operands]

    def of_atom(atom: Atom) -> Any:
        return atom if isinstance(atom, str) else [atom[0], of_terms(atom[1]), of_terms(atom[2])]

    def of_terms(terms: Terms) -> Any:
        products = [
            joined("*", [*([] if c == 1 and monomial else [c]), *map(of_atom, monomial)])
            for monomial, c in terms
        ]
        return joined("+", products or [0])

    return of_terms(terms_of(size))


def read_size(stored: Any, scope: Scope, depth: int = 0) -> int:
    match stored:
        case int() if not isinstance(stored, bool):
            return stored
        case str() if stored in scope.ranges:
            return scope.size(stored)
        case ["+" | "*" | "min" | "max", _, *_] | ["//", _, _] if depth < _DEEPEST:
            sizes = [read_size(operand, scope, depth + 1) for operand in stored[1:]]
            if stored[0] in FUNCTIONS and not (stored[0] == "//" and not terms_of(sizes[1])):
                return reduce(FUNCTIONS[stored[0]], sizes)
            if stored[0] != "//":
                return sum(sizes) if stored[0] == "+" else math.prod(sizes)
    raise GraphError(f"{reprlib.repr(stored)} is not a size")


def write_scope(scope: Scope, bound: Collection[str] = ()) -> dict[str, Any]:
    """The fields `sizes`, `boundSizes` and `requires`. `bound` names the data-dependent sizes."""

    def of_requirement(needed: Requirement) -> dict[str, Any]:
        size: int = needed.condition.size
        relation = needed.condition.relation
        if relation == "nonzero":
            size, relation = _distance(needed.condition.size) - 1, "nonnegative"
        text = sentence(scope, needed)
        return {"size": write_size(size), "is": relation, "text": text, "layer": needed.origin.name}

    ranges = {
        name: {"min": low} | ({} if high == UNBOUNDED else {"max": high})
        for name, (low, high) in scope.ranges.items()
    }
    fields = {
        "sizes": {name: ranges[name] for name in scope.given},
        "boundSizes": {name: ranges[name] for name in scope.data_dependent if name in bound},
        "requires": [of_requirement(x) for x in requirements_on(scope, (*scope.given, *bound))],
    }
    return {name: field for name, field in fields.items() if field}


def _distance(size: Dim) -> int:
    """|size|, computed without the requirement that is about to be stated."""
    plain = Dim(Scope(size.scope.ranges), size.terms)
    return maximum(plain, -plain)


def read_scope(stored: Mapping[str, Any]) -> Scope:
    """The inverse of `write_scope`."""
    try:
        scope = Scope()
        for field, lowest in (("sizes", 1), ("boundSizes", -UNBOUNDED)):
            for name, ends in stored.get(field, {}).items():
                low, high = ends["min"], ends.get("max", UNBOUNDED)
                if not (type(low) is type(high) is int and lowest <= low <= high <= UNBOUNDED):
                    raise GraphError(f"the size {name!r} has no range from {lowest} up")
                if name in scope.ranges:
                    raise GraphError(f"the size {name!r} is listed twice")
                scope.size(name, low, high)
        scope.data_dependent = dict.fromkeys(stored.get("boundSizes", ()), Origin())
        for needed in stored.get("requires", ()):
            size = read_size(needed["size"], scope)
            condition = {"zero": size == 0, "nonnegative": size >= 0}[needed["is"]]
            with narrowing(), originating(Origin(str(needed.get("layer", "")))):
                if not assume(condition, may_fix=True):
                    raise GraphError(f"no sizes meet the requirement on {size}")
    except (AttributeError, LookupError, TypeError) as error:
        raise GraphError(f"its sizes are malformed: {error!r}") from None
    return scope
