"""Weights as safetensors files: streamed, sharded, aligned, and stored once for each key."""

import json
import zlib
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from bridge.bundle.format import BLANK_ID, FORMAT, safetensors_type
from bridge.ir import DataType, Tensor, Type

ALIGNMENT = 16
# Upper bounds on what a header takes: for itself, and for a tensor's entry and padding, besides
# the shape.
_HEADER_BYTES, _ENTRY_BYTES = 128, 224


@dataclass(frozen=True)
class StoredWeights:
    # By file name: its size, and an id that its own header repeats.
    files: dict[str, dict[str, Any]]
    # By a tensor's key and type: the fields by which a constant names it.
    references: dict[tuple[Hashable, Type], dict[str, Any]]


def write_weights(tensors: Iterable[Tensor], path: Path, shard_bytes: int) -> StoredWeights:
    """Write tensors in the order given, to files that are named after `path`."""
    distinct = {(tensor.key, tensor.type): tensor for tensor in tensors}
    keys = {f"w{index}": key for index, key in enumerate(distinct)}
    shards = _shard({name: type for name, (_, type) in keys.items()}, shard_bytes)
    data = _Bytes(chunk for tensor in distinct.values() for chunk in tensor.chunks())
    stored, written = StoredWeights({}, {}), Counter[str]()
    for number, shard in enumerate(shards, 1):
        part = f"-{number:05}-of-{len(shards):05}" if len(shards) > 1 else ""
        file = f"{path.stem}{part}.safetensors"
        stored.files[file] = _write_shard(shard, data, path.with_name(file))
        for name, type in shard.items():
            reference = stored.references.setdefault(keys[name], {"file": file, "tensor": name})
            if written[name]:
                reference.setdefault("continues", []).append([file, written[name]])
            written[name] += type.nbytes
    return stored


def _shard(types: dict[str, Type], shard_bytes: int) -> list[dict[str, Type]]:
    """What each file holds. Only a tensor that fits no file is cut, into flat bytes."""
    shards: list[dict[str, Type]] = []
    room = 0
    for name, type in types.items():
        entry = _ENTRY_BYTES + len(str(type.shape))
        most = (shard_bytes - _HEADER_BYTES - entry) // ALIGNMENT * ALIGNMENT
        sizes = [min(most, type.nbytes - start) for start in range(0, type.nbytes, most)]
        for piece in [Type(DataType.uint8, (n,)) for n in sizes] if len(sizes) > 1 else [type]:
            if piece.nbytes + entry > room:
                shards.append({})
                room = shard_bytes - _HEADER_BYTES
            shards[-1][name] = piece
            room -= piece.nbytes + entry
    return shards


class _Bytes:
    """Chunks as one stream, so that a deferred tensor is computed once however it is cut."""

    def __init__(self, chunks: Iterator[memoryview]) -> None:
        self._chunks, self._rest = chunks, memoryview(b"")

    def take(self, count: int) -> Iterator[memoryview]:
        while count:
            chunk = self._rest or next(self._chunks)
            yield chunk[:count]
            self._rest, count = chunk[count:], max(count - len(chunk), 0)


def _write_shard(types: dict[str, Type], data: _Bytes, path: Path) -> dict[str, Any]:
    entries = _lay_out(types)
    with path.open("wb") as file:
        blank = _header(entries, BLANK_ID)
        file.write(blank)
        checksum = zlib.crc32(blank)
        for type in types.values():
            file.write(bytes(-file.tell() % ALIGNMENT))
            for chunk in data.take(type.nbytes):
                file.write(chunk)
                checksum = zlib.crc32(chunk, checksum)
        size, id = file.tell(), f"{checksum:08x}"
        file.seek(0)
        file.write(_header(entries, id))
    return {"byteLength": size, "id": id}


def _lay_out(types: dict[str, Type]) -> dict[str, Any]:
    entries: dict[str, Any] = {}
    end = 0
    for name, own in types.items():
        # Safetensors allows no gap between tensors, so padding is a tensor too.
        gap = -end % ALIGNMENT
        padding = {f"{name}.padding": Type(DataType.uint8, (gap,))} if gap else {}
        for entry, type in {**padding, name: own}.items():
            dtype, shape = safetensors_type(type)
            start, end = end, end + type.nbytes
            entries[entry] = {"dtype": dtype, "shape": shape, "data_offsets": [start, end]}
    return entries


def _header(entries: dict[str, Any], id: str) -> bytes:
    metadata = {"producer": FORMAT, "id": id}
    text = json.dumps({"__metadata__": metadata, **entries}, separators=(",", ":")).encode()
    text += b" " * (-(8 + len(text)) % ALIGNMENT)
    return len(text).to_bytes(8, "little") + text
