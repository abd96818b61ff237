"""What a file says about itself beyond ONNX."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from google.protobuf.message import DecodeError
from onnx import ModelProto, StringStringEntryProto

from bridge.ir.types import ANY
from bridge.protobuf import delimited_fields

NOTES_KEY = "webnn-bridge"


@dataclass(frozen=True)
class Notes:
    """The file of each graph, the weights file, and what ONNX cannot say of the ports.

    `inputs` and `outputs` give the source's name of each port that ONNX cannot hold, such as an
    output with an input's name. `inner` gives the type of each input that is cast on entry.
    `in_place` gives the output that may share each input's memory.
    """

    graphs: dict[str, str] = field(default_factory=dict)
    weights: str | None = None
    inputs: dict[str, str] = field(default_factory=dict)
    outputs: dict[str, str] = field(default_factory=dict)
    inner: dict[str, str] = field(default_factory=dict)
    in_place: dict[str, str] = field(default_factory=dict)
    metadata: dict[str, Any] = field(default_factory=dict)


def read_notes(path: Path) -> Notes:
    """A file's notes, found without reading its graph. They are empty if it has no valid ones."""
    try:
        text = next((e.value for e in _metadata(path) if e.key == NOTES_KEY), "{}")
        notes = Notes(**json.loads(text))
        files = [*notes.graphs.values(), *filter(None, [notes.weights])]
        are_beside = all(path.with_name(name).name == name != ".." for name in files)
        ports = [*notes.inputs.values(), *notes.outputs.values(), *notes.in_place.values()]
        are_named = all(isinstance(port, str) for port in ports)
        are_typed = set(notes.inner.values()) <= ANY and isinstance(notes.metadata, dict)
    except (OSError, ValueError, TypeError, AttributeError, OverflowError, DecodeError):
        return Notes()
    return notes if are_beside and are_named and are_typed else Notes()


def _metadata(path: Path) -> Iterator[StringStringEntryProto]:
    data = np.memmap(path, np.uint8, "r").data
    for number, _, start, end in delimited_fields(data, 0, len(data)):
        if number == ModelProto.METADATA_PROPS_FIELD_NUMBER:
            yield StringStringEntryProto.FromString(bytes(data[start:end]))
