"""Turns an operator's annotations into checks that also give each argument one form."""

import operator
import types
import typing
from collections.abc import Callable, Sequence
from typing import Any, Literal

import numpy as np

from bridge.ir.node import Value
from bridge.ir.shapes.dim import Dim
from bridge.ir.types import DataType

Ints = Sequence[int]
# WebNN's MLNumber: an integer stays one, since a float cannot hold every int64.
Number = int | float

Coercer = Callable[[Any], Any]


def coercer(annotation: Any) -> Coercer:
    """A function that normalises an argument, or raises TypeError or ValueError."""
    origin, members = typing.get_origin(annotation), typing.get_args(annotation)
    if origin in (types.UnionType, typing.Union):
        return _first_of([coercer(member) for member in members])
    if origin is Literal:
        return _one_of(members)
    if origin is Sequence:
        return _tuple_of(coercer(members[0]))
    return _SCALARS.get(annotation) or _instance_of(annotation)


def holds_operands(annotation: Any) -> bool:
    return annotation is Value or Value in typing.get_args(annotation)


def describe(annotation: Any) -> str:
    """What an annotation accepts, in words."""
    origin, members = typing.get_origin(annotation), typing.get_args(annotation)
    if origin in (types.UnionType, typing.Union):
        return " or ".join(describe(member) for member in members if member is not types.NoneType)
    if origin is Literal or annotation is DataType:
        return "one of " + ", ".join(members or DataType)
    if origin is Sequence:
        return f"a list, each item {describe(members[0])}"
    words = {int: "an integer", float: "a number", bool: "true or false", Value: "an operand"}
    return words.get(annotation, f"a {annotation.__name__}")


def _first_of(choices: list[Coercer]) -> Coercer:
    def coerce(given: Any) -> Any:
        for choice in choices[:-1]:
            try:
                return choice(given)
            except (TypeError, ValueError):
                continue
        return choices[-1](given)

    return coerce


def _one_of(choices: tuple[str, ...]) -> Coercer:
    return lambda given: choices[choices.index(given)]


def _tuple_of(item: Coercer) -> Coercer:
    sequence = _instance_of((list, tuple, range, np.ndarray))
    return lambda given: tuple(map(item, sequence(given)))


def _instance_of(kind: type | tuple[type, ...]) -> Coercer:
    def coerce(given: Any) -> Any:
        if not isinstance(given, kind):
            raise TypeError
        return given

    return coerce


_real = _instance_of((int, float, np.integer, np.floating))
_SCALARS: dict[Any, Coercer] = {
    int: lambda given: given if isinstance(given, Dim) else operator.index(given),
    float: lambda given: float(_real(given)),
    bool: lambda given: bool((False, True).index(given)),
    DataType: DataType,
}
