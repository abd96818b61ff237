"""What a file says about itself beyond ONNX, and enough of protobuf's wire format to reach that."""

import json
import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, BinaryIO

from google.protobuf.message import DecodeError
from onnx import ModelProto, StringStringEntryProto

from bridge.ir.types import ANY

NOTES_KEY = "webnn-bridge"
_VARINT, _LENGTH_DELIMITED = 0, 2


@dataclass(frozen=True)
class Notes:
    """The file of each graph, the weights file, and what ONNX cannot say of the ports.

    `inputs` and `outputs` give the source's name of each port that ONNX cannot spell, such as an
    output with an input's name. `inner` gives the type of each input that is cast on entry.
    """

    graphs: dict[str, str] = field(default_factory=dict)
    weights: str | None = None
    inputs: dict[str, str] = field(default_factory=dict)
    outputs: dict[str, str] = field(default_factory=dict)
    inner: dict[str, str] = field(default_factory=dict)
    metadata: dict[str, Any] = field(default_factory=dict)


def field_header(number: int, size: int) -> bytes:
    """What precedes `size` bytes of a message or bytes field."""
    encoded = bytearray()
    for value in (number << 3 | _LENGTH_DELIMITED, size):
        while value > 0x7F:
            encoded.append(value & 0x7F | 0x80)
            value >>= 7
        encoded.append(value)
    return bytes(encoded)


def read_notes(path: Path) -> Notes:
    """A file's notes, found without reading its graph. They are empty if it has no valid ones."""
    try:
        with path.open("rb") as file:
            text = next((e.value for e in _metadata(file) if e.key == NOTES_KEY), "{}")
        notes = Notes(**json.loads(text))
        files = [*notes.graphs.values(), *filter(None, [notes.weights])]
        are_beside = all(path.with_name(name).name == name != ".." for name in files)
        ports = [*notes.inputs.values(), *notes.outputs.values()]
        are_named = all(isinstance(port, str) for port in ports)
        are_typed = set(notes.inner.values()) <= ANY and isinstance(notes.metadata, dict)
    except (OSError, ValueError, TypeError, AttributeError, OverflowError, DecodeError):
        return Notes()
    return notes if are_beside and are_named and are_typed else Notes()


def _metadata(file: BinaryIO) -> Iterator[StringStringEntryProto]:
    end = os.fstat(file.fileno()).st_size
    while file.tell() < end:
        number, kind = divmod(_read_varint(file), 8)
        size = _read_varint(file)
        if kind == _VARINT:
            continue
        if kind != _LENGTH_DELIMITED or size > end:
            raise ValueError("not an ONNX model")
        if number == ModelProto.METADATA_PROPS_FIELD_NUMBER:
            yield StringStringEntryProto.FromString(file.read(size))
        else:
            file.seek(size, os.SEEK_CUR)


def _read_varint(file: BinaryIO) -> int:
    value = 0
    for shift in range(0, 70, 7):
        (byte,) = file.read(1)
        value |= (byte & 0x7F) << shift
        if byte < 0x80:
            return value
    raise ValueError("the number does not end")
