"""A JSON file that is above the shard size is cut into parts, and then only lists them."""

import json
import zlib
from pathlib import Path

from bridge.bundle.format import FORMAT, VERSION
from bridge.errors import InputError
from bridge.reads import belongs_with, note_read

# A small shard size is meant for weights. Scripts are not cut either.
_MIN_PART_BYTES = 1 << 20
_INDEX = {"format": FORMAT, "version": VERSION}


def crc32(content: bytes) -> str:
    return f"{zlib.crc32(content):08x}"


def write_in_parts(path: Path, content: bytes, shard_bytes: int) -> None:
    size = max(shard_bytes, _MIN_PART_BYTES)
    if len(content) > size:
        parts = []
        for number, start in enumerate(range(0, len(content), size), 1):
            part, file = content[start : start + size], path.with_name(f"{path.name}.part{number}")
            file.write_bytes(part)
            parts.append([file.name, crc32(part)])
        content = json.dumps(_INDEX | {"parts": parts}).encode()
    path.write_bytes(content)


def parts_of(path: Path) -> dict[Path, str]:
    """The parts that the file at `path` lists, each with its checksum. Most files list none."""
    start = json.dumps(_INDEX | {"parts": []})[:-2].encode()
    try:
        with path.open("rb") as file:
            parts = (
                json.loads(start + file.read())["parts"] if file.read(len(start)) == start else []
            )
        return {path.with_name(name): checksum for name, checksum in parts}
    except (OSError, TypeError, ValueError):
        return {}


def read_joined(path: Path) -> bytes:
    """A JSON file's whole text."""
    text = []
    for file, checksum in (parts_of(path) or {path: ""}).items():
        note_read(file)
        try:
            text.append(file.read_bytes())
        except OSError as error:
            raise InputError(f"cannot read {file}: {error.strerror}") from error
        if not belongs_with(path, file):
            raise InputError(f"{file} links to a file outside the model's folder")
        if checksum and checksum != crc32(text[-1]):
            raise InputError(f"{file} is damaged: its checksum is wrong")
    return b"".join(text)
