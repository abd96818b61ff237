"""A bundle's safetensors files, mapped into memory."""

import json
from pathlib import Path

import numpy as np

from bridge.errors import InputError, did_you_mean
from bridge.importers.detect import refuse_lfs_pointer
from bridge.importers.webnn.fields import Field
from bridge.ir import Tensor, Type
from bridge.reads import belongs_with, note_read
from bridge.web.format import safetensors_type

_MAX_HEADER_BYTES = 100_000_000  # as in the safetensors library


class WeightsFile:
    def __init__(self, model_path: Path, name: str, entry: Field) -> None:
        self.path = _locate(model_path, name, entry)
        entry.only("byteLength", "id")
        try:
            size = self.path.stat().st_size
            content = np.memmap(self.path, np.uint8, "r") if size else np.empty(0, np.uint8)
        except OSError as error:
            raise InputError(f"cannot read {self.path}: {error.strerror}") from error
        refuse_lfs_pointer(self.path, content.data)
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
        found_id = self._header.get("__metadata__", {}).get("id", None).value
        if "id" in entry and entry["id"].of(str) != found_id:
            raise InputError(f"{self.path} belongs to another conversion than {model_path}")
        self._data = np.asarray(content[data_start:])

    def tensor(self, name: Field, type: Type) -> Tensor:
        if name.of(str) not in self._header:
            hint = did_you_mean(name.value, self._header.value)
            name.fail(f"is {name.value!r}, which is not in {self.path.name}.{hint}")
        entry = self._header[name.value]
        dtype, shape = entry["dtype"].of(str), list(entry["shape"].sizes())
        if (dtype, shape) != safetensors_type(type):
            name.fail(f"is stored as {dtype} {shape}, which is not {type}")
        offsets = entry["data_offsets"].sizes()
        if len(offsets) != 2 or offsets[1] - offsets[0] != type.nbytes:
            entry.fail(f"has offsets that do not span {type.nbytes} bytes")
        if offsets[1] > len(self._data):
            raise InputError(f"{self.path} is truncated: it ends before {name.value!r} does")
        return Tensor.from_bytes(type, self._data[offsets[0] : offsets[1]])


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
