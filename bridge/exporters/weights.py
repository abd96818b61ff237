"""Weights as safetensors files: streamed, sharded, aligned, and stored once for each key."""

import json
import zlib
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from bridge.ir import DataType, Tensor, Type
from bridge.web.format import FORMAT, safetensors_type

# Below the file size limits of most static hosts and caches. A larger tensor has a file to itself.
SHARD_BYTES = 64 << 20
ALIGNMENT = 16


@dataclass(frozen=True)
class StoredWeights:
    # By file name: its size, and an id that its own header repeats.
    files: dict[str, dict[str, Any]]
    # By a tensor's key and type: its file, and its name there.
    places: dict[tuple[Hashable, Type], tuple[str, str]]


def write_weights(tensors: Iterable[Tensor], path: Path) -> StoredWeights:
    """Write tensors in the order given, to files that are named after `path`."""
    shards = _shard({(tensor.key, tensor.type): tensor for tensor in tensors}.values())
    stored = StoredWeights({}, {})
    for number, shard in enumerate(shards, 1):
        part = f"-{number:05}-of-{len(shards):05}" if len(shards) > 1 else ""
        file = f"{path.stem}{part}.safetensors"
        stored.files[file] = _write_shard(shard, path.with_name(file))
        stored.places.update({(t.key, t.type): (file, name) for name, t in shard.items()})
    return stored


def _shard(tensors: Iterable[Tensor]) -> list[dict[str, Tensor]]:
    shards: list[dict[str, Tensor]] = []
    room = 0
    for index, tensor in enumerate(tensors):
        if tensor.type.nbytes > room or not shards:
            shards.append({})
            room = SHARD_BYTES
        shards[-1][f"w{index}"] = tensor
        room -= tensor.type.nbytes
    return shards


def _write_shard(tensors: dict[str, Tensor], path: Path) -> dict[str, Any]:
    entries = _lay_out(tensors)
    with path.open("wb") as file:
        blank = _header(entries, "0" * 8)
        file.write(blank)
        checksum = zlib.crc32(blank)
        for tensor in tensors.values():
            file.write(bytes(-file.tell() % ALIGNMENT))
            for chunk in tensor.chunks():
                file.write(chunk)
                checksum = zlib.crc32(chunk, checksum)
        size, id = file.tell(), f"{checksum:08x}"
        file.seek(0)
        file.write(_header(entries, id))
    return {"byteLength": size, "id": id}


def _lay_out(tensors: dict[str, Tensor]) -> dict[str, Any]:
    entries: dict[str, Any] = {}
    end = 0
    for name, tensor in tensors.items():
        # Safetensors allows no gap between tensors, so padding is a tensor too.
        gap = -end % ALIGNMENT
        padding = {f"{name}.padding": Type(DataType.uint8, (gap,))} if gap else {}
        for entry, type in {**padding, name: tensor.type}.items():
            dtype, shape = safetensors_type(type)
            start, end = end, end + type.nbytes
            entries[entry] = {"dtype": dtype, "shape": shape, "data_offsets": [start, end]}
    return entries


def _header(entries: dict[str, Any], id: str) -> bytes:
    metadata = {"producer": FORMAT, "id": id}
    text = json.dumps({"__metadata__": metadata, **entries}, separators=(",", ":")).encode()
    text += b" " * (-(8 + len(text)) % ALIGNMENT)
    return len(text).to_bytes(8, "little") + text
