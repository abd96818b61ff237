"""Checked access to parsed JSON. Each failure says where in the document it is."""

from __future__ import annotations

import math
import reprlib
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, NoReturn, TypeVar

from bridge.errors import InputError, did_you_mean
from bridge.ir.serialization import write_number

T = TypeVar("T")
_KINDS = {dict: "an object", list: "a list", str: "a string", int: "an integer"}


@dataclass(frozen=True)
class Field:
    value: Any
    file: str
    where: str = ""

    def fail(self, message: str) -> NoReturn:
        raise InputError(f"{self.file}: {self.where or 'the document'} {message}")

    def of(self, kind: type[T]) -> T:
        if type(self.value) is not kind:
            self.fail(f"must be {_KINDS[kind]}, not {reprlib.repr(self.value)}")
        return self.value

    def __contains__(self, key: str) -> bool:
        return key in self.of(dict)

    def __getitem__(self, key: str) -> Field:
        if key not in self:
            self.fail(f"has no {key!r}")
        return self.get(key, None)

    def get(self, key: str, default: Any) -> Field:
        step = f".{key}" if key.isidentifier() else f"[{key!r}]"
        return Field(self.of(dict).get(key, default), self.file, (self.where + step).lstrip("."))

    def only(self, *known: str) -> Field:
        """This object, if it has no other fields. Ignoring a misspelt one would change results."""
        for key in self.of(dict):
            if key not in known:
                self.fail(f"has an unknown field {key!r}.{did_you_mean(key, known)}")
        return self

    def members(self) -> dict[str, Field]:
        return {key: self[key] for key in self.of(dict)}

    def items(self) -> list[Field]:
        return [Field(v, self.file, f"{self.where}[{i}]") for i, v in enumerate(self.of(list))]

    def one_of(self, choices: Collection[str]) -> str:
        if (given := self.of(str)) not in choices:
            self.fail(f"must be one of {', '.join(choices)}, not {reprlib.repr(given)}")
        return given

    def size(self) -> int:
        if not 0 <= self.of(int) < 2**53:
            self.fail(f"is not a size: {reprlib.repr(self.value)}")
        return self.of(int)

    def sizes(self) -> tuple[int, ...]:
        return tuple(item.size() for item in self.items())

    def check_numbers(self) -> None:
        """Refuse a number, or one in a list, that JavaScript would read otherwise than Python."""
        for item in self.value if isinstance(self.value, list) else [self.value]:
            inexact = type(item) is int and abs(item) > 2**53
            if inexact or (type(item) is float and not math.isfinite(item)):
                self.fail(f'must write {reprlib.repr(item)} as a string: "{write_number(item)}"')
