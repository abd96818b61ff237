"""A bundle's safetensors files, mapped into memory."""

import json
import zlib
from collections.abc import Mapping
from itertools import pairwise
from pathlib import Path

import numpy as np

from bridge.bundle.format import BLANK_ID, FORMAT, safetensors_type
from bridge.errors import InputError, did_you_mean
from bridge.importers.detect import mapped
from bridge.importers.webnn.fields import Field
from bridge.ir import Array, DataType, Tensor, Type
from bridge.reads import belongs_with, note_read

_MAX_HEADER_BYTES = 100_000_000  # as in the safetensors library


class WeightsFile:
    def __init__(self, model_path: Path, name: str, entry: Field) -> None:
        self.path = _locate(model_path, name, entry)
        entry.only("byteLength", "id")
        size = len(content := mapped(self.path))
        if size != (expected := entry.get("byteLength", size).of(int)):
            cause = "is truncated" if size < expected else "belongs to another conversion"
            raise InputError(f"{self.path} {cause}: it has {size} bytes, not {expected}")
        data_start = 8 + int.from_bytes(content[:8].tobytes(), "little")
        try:
            if data_start > min(size, _MAX_HEADER_BYTES):
                raise ValueError
            self._header = Field(json.loads(content[8:data_start].tobytes()), str(self.path))
        except (ValueError, RecursionError):
            raise InputError(f"{self.path} is truncated, or is not a safetensors file") from None
        metadata = self._header.get("__metadata__", {})
        if "id" in entry and entry["id"].of(str) != metadata.get("id", None).value:
            raise InputError(f"{self.path} belongs to another conversion than {model_path}")
        self._data = content[data_start:]
        if metadata.get("producer", None).value == FORMAT:
            self._verify(content[:data_start].tobytes(), metadata["id"].of(str))

    def _verify(self, header: bytes, id: str) -> None:
        checksum = zlib.crc32(header.replace(json.dumps(id).encode(), f'"{BLANK_ID}"'.encode(), 1))
        for name in self._header.value:
            if name != "__metadata__" and not name.endswith(".padding"):
                checksum = zlib.crc32(self._bytes(name).data, checksum)
        if f"{checksum:08x}" != id:
            raise InputError(f"{self.path} is damaged: its checksum is wrong")

    def _bytes(self, name: str) -> Array:
        if len(offsets := self._header[name]["data_offsets"].sizes()) != 2:
            self._header[name].fail("must have two offsets")
        if offsets[1] > len(self._data):
            raise InputError(f"{self.path} is truncated: it ends before {name!r} does")
        return self._data[offsets[0] : offsets[1]]

    def data(self, name: Field, type: Type) -> Array:
        if name.of(str) not in self._header:
            hint = did_you_mean(name.value, self._header.value)
            name.fail(f"is {name.value!r}, which is not in {self.path.name}.{hint}")
        entry = self._header[name.value]
        dtype, shape = entry["dtype"].of(str), list(entry["shape"].sizes())
        if (dtype, shape) != safetensors_type(type):
            name.fail(f"is stored as {dtype} {shape}, which is not {type}")
        if len(data := self._bytes(name.value)) != type.nbytes:
            entry.fail(f"has offsets that do not span {type.nbytes} bytes")
        return data


def stored_tensor(constant: Field, type: Type, files: Mapping[str, WeightsFile]) -> Tensor:
    """The tensor that a constant names. One that spans shards is joined when it is read."""
    constant.only("dataType", "shape", "file", "tensor", "continues")
    names, offsets = [constant["file"]], [0]
    for pair in constant.get("continues", []).items():
        if len(items := pair.items()) != 2 or not offsets[-1] < items[1].size() < type.nbytes:
            pair.fail("must be a file, and an offset in the tensor that is above the one before")
        names.append(items[0])
        offsets.append(items[1].size())
    pieces = []
    for name, (start, end) in zip(names, pairwise([*offsets, type.nbytes]), strict=True):
        if name.of(str) not in files:
            name.fail(f'is {name.value!r}, which "weights" does not list')
        stored = Type(DataType.uint8, (end - start,)) if len(names) > 1 else type
        pieces.append(files[name.value].data(constant["tensor"], stored))
    if len(pieces) == 1:
        return Tensor.from_bytes(type, pieces[0])
    key = (type, *(Tensor.of(piece).key for piece in pieces))
    return Tensor(type, lambda: Tensor.from_bytes(type, np.concatenate(pieces)).array(), key)


def _locate(model_path: Path, name: str, entry: Field) -> Path:
    if "\\" in name or {"", ".", ".."} & set(name.split("/")):
        entry.fail("must be a relative path that stays inside the model's folder")
    path = model_path.parent / name
    try:
        inside, found = belongs_with(model_path, path), path.is_file()
    except (OSError, ValueError, RuntimeError):
        entry.fail("is not a usable file name")
    if not inside:
        entry.fail("links to a file outside the model's folder")
    if not found:
        raise InputError(f"{path} is missing. It holds weights of {model_path.name}.")
    note_read(path)
    return path
