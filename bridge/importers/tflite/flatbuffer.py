"""Reads FlatBuffers tables in place. Anything out of bounds raises ValueError."""

from __future__ import annotations

import struct
from typing import Any

from bridge.ir import Array


def _unpack(data: Array, code: str, at: int) -> Any:
    if not 0 <= at <= len(data) - struct.calcsize(code):
        raise ValueError("an offset points outside the file")
    return struct.unpack_from(f"<{code}", data.data, at)[0]


def part(data: Array, start: int, size: int) -> Array:
    if start + size > len(data):
        raise ValueError("its data ends too early")
    return data[start : start + size]


class Table:
    """Fields are known by their slots, which count a schema's fields from 0."""

    def __init__(self, data: Array, reference: int = 0) -> None:
        self._data = data
        self._start = reference + _unpack(data, "I", reference)
        slots = self._start - _unpack(data, "i", self._start)
        size = _unpack(data, "H", slots)
        self._offsets: list[int] = part(data, slots, size & ~1).view("<u2")[2:].tolist()

    @property
    def slots(self) -> list[int]:
        """The slots of the fields that are present."""
        return [slot for slot, offset in enumerate(self._offsets) if offset]

    def _place(self, slot: int) -> int:
        offset = self._offsets[slot] if slot < len(self._offsets) else 0
        return offset and self._start + offset

    def number(self, slot: int, code: str, default: Any = 0) -> Any:
        """`code` is a format character of the struct module."""
        return _unpack(self._data, code, at) if (at := self._place(slot)) else default

    def _items(self, slot: int) -> tuple[int, int]:
        if not (at := self._place(slot)):
            return 0, 0
        at += _unpack(self._data, "I", at)
        return at + 4, _unpack(self._data, "I", at)

    def vector(self, slot: int, code: str) -> Array:
        """A view of the file."""
        start, count = self._items(slot)
        return part(self._data, start, count * struct.calcsize(code)).view(f"<{code}")

    def text(self, slot: int) -> str:
        return self.vector(slot, "B").tobytes().decode(errors="replace")

    def table(self, slot: int) -> Table | None:
        return Table(self._data, at) if (at := self._place(slot)) else None

    def tables(self, slot: int) -> list[Table]:
        start, count = self._items(slot)
        part(self._data, start, 4 * count)
        return [Table(self._data, start + 4 * index) for index in range(count)]
