"""A task's tokenizer. In memory its JSON is `metadata.task.tokenizer.json`; in a bundle, a file."""

import hashlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from bridge.errors import InputError
from bridge.reads import belongs_with, note_read

_SUFFIX = ".tokenizer.json"


def _entry(metadata: Any) -> dict[str, Any]:
    for key in ("task", "tokenizer"):
        metadata = metadata.get(key) if isinstance(metadata, Mapping) else None
    return dict(metadata) if isinstance(metadata, Mapping) else {}


def _with_entry(metadata: Mapping[str, Any], entry: Mapping[str, Any]) -> dict[str, Any]:
    return {**metadata, "task": {**metadata["task"], "tokenizer": entry}}


def _id(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def written_out(metadata: Mapping[str, Any], main: Path) -> Mapping[str, Any]:
    """Write the file beside `main`, and give the metadata that names it."""
    entry = _entry(metadata)
    if "json" not in entry:
        return metadata
    content, file = entry.pop("json").encode(), main.with_name(main.stem + _SUFFIX)
    file.write_bytes(content)
    return _with_entry(metadata, {**entry, "file": file.name, "id": _id(content)})


def listed(metadata: Any, main: Path) -> dict[str, Path]:
    """The file by its name, if the bundle at `main` has one."""
    name = str(_entry(metadata).get("file"))
    file = main.parent / name
    is_there = name.endswith(_SUFFIX) and file.name == name and file.is_file()
    return {name: file} if is_there and belongs_with(main, file) else {}


def unchanged(metadata: Any, main: Path) -> list[Path]:
    """The file, unless it is another bundle's, or the user has made it their own."""
    file = listed(metadata, main).get(main.stem + _SUFFIX)
    return [file] if file and _id(file.read_bytes()) == _entry(metadata).get("id") else []


def read_in(metadata: Mapping[str, Any], main: Path) -> Mapping[str, Any]:
    if "file" not in (entry := _entry(metadata)):
        return metadata
    for file in listed(metadata, main).values():
        note_read(file)
        try:
            return _with_entry(metadata, {**entry, "json": file.read_text(encoding="utf-8")})
        except (OSError, UnicodeDecodeError) as error:
            raise InputError(f"cannot read {file}: {error}") from error
    return {**metadata, "task": {"problem": "the bundle that it was made from had no tokenizer."}}
