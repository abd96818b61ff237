"""A task's tokenizer. In memory its JSON is `metadata.task.tokenizer.json`; in a bundle, a file."""

import hashlib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from bridge.bundle.parts import crc32, parts_of, read_joined, write_in_parts
from bridge.errors import InputError
from bridge.reads import belongs_with

_SUFFIX = ".tokenizer.json"


def _entry(metadata: Any) -> dict[str, Any]:
    for key in ("task", "tokenizer"):
        metadata = metadata.get(key) if isinstance(metadata, Mapping) else None
    return dict(metadata) if isinstance(metadata, Mapping) else {}


def _with_entry(metadata: Mapping[str, Any], entry: Mapping[str, Any]) -> dict[str, Any]:
    return {**metadata, "task": {**metadata["task"], "tokenizer": entry}}


def _id(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def written_out(metadata: Mapping[str, Any], main: Path, shard_bytes: int) -> Mapping[str, Any]:
    """Write the file beside `main`, and give the metadata that names it."""
    entry = _entry(metadata)
    if "json" not in entry:
        return metadata
    content, file = entry.pop("json").encode(), main.with_name(main.stem + _SUFFIX)
    write_in_parts(file, content, shard_bytes)
    stored = {"file": file.name, "id": _id(content), "crc32": crc32(file.read_bytes())}
    return _with_entry(metadata, entry | stored)


def listed(metadata: Any, main: Path) -> dict[str, Path]:
    """The file and its parts by their names, if the bundle at `main` has one."""
    name = str(_entry(metadata).get("file"))
    file = main.parent / name
    is_there = name.endswith(_SUFFIX) and file.name == name and file.is_file()
    files = [file, *parts_of(file)] if is_there else []
    return {file.name: file for file in files if belongs_with(main, file)}


def unchanged(metadata: Any, main: Path) -> list[Path]:
    """The file, unless it is another bundle's, or the user has made it their own."""
    file = listed(metadata, main).get(main.stem + _SUFFIX)
    with suppress(InputError):
        if file and _id(read_joined(file)) == _entry(metadata).get("id"):
            return [file, *parts_of(file)]
    return []


def read_in(metadata: Mapping[str, Any], main: Path) -> Mapping[str, Any]:
    if "file" not in (entry := _entry(metadata)):
        return metadata
    for file in listed(metadata, main).values():
        try:
            if "crc32" in entry and entry["crc32"] != crc32(file.read_bytes()):
                raise InputError(f"{file} is damaged: its checksum is wrong")
            return _with_entry(metadata, {**entry, "json": read_joined(file).decode()})
        except (OSError, UnicodeDecodeError) as error:
            raise InputError(f"cannot read {file}: {error}") from error
    return {**metadata, "task": {"problem": "the bundle that it was made from had no tokenizer."}}
