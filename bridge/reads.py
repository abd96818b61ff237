"""The files that a source reads: which ones it may, and which ones a conversion must spare."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path

# No framework that is given a folder looks for these in it.
_NEVER_READ = (".data", ".js", ".onnx", ".xml")
_WEIGHTS = (".bin", ".safetensors")


@dataclass
class Reads:
    files: set[Path] = field(default_factory=set)
    # Folders in which a framework finds files for itself.
    folders: set[Path] = field(default_factory=set)
    # Whether the user's own code ran, which may load weights from anywhere.
    ran_code: bool = False

    def includes(self, path: Path) -> bool:
        return any(_is_same(path, file) for file in self.files)

    def may_include(self, path: Path) -> bool:
        if self.ran_code and path.suffix in _WEIGHTS:
            return True
        found = (
            file for top in self.folders for at in ("*", "variables/*") for file in top.glob(at)
        )
        return any(file.suffix not in _NEVER_READ and _is_same(path, file) for file in found)


def _is_same(a: Path, b: Path) -> bool:
    with suppress(OSError, ValueError):
        return a.samefile(b)
    return False


_current: ContextVar[Reads | None] = ContextVar("reads", default=None)


@contextmanager
def recording(reads: Reads) -> Iterator[None]:
    token = _current.set(reads)
    try:
        yield
    finally:
        _current.reset(token)


def note_read(path: Path) -> None:
    """Say that the source reads this file, or files in this folder."""
    if reads := _current.get():
        (reads.folders if os.path.isdir(path) else reads.files).add(path.absolute())


def note_code() -> None:
    if reads := _current.get():
        reads.ran_code = True


def belongs_with(model: Path, file: Path) -> bool:
    """Whether `file`, with its links followed, is one that `model` may name.

    A model must not be able to copy other files into its conversion. But a download cache links
    a model and its data alike into another folder, and Hugging Face's links on from there.
    """
    real = file.resolve()
    folders = [model.parent.resolve(), model.resolve().parent]
    if model.is_symlink():
        blobs = (folders[0] / model.readlink()).parent.resolve()
        if blobs.name == "blobs":
            folders += [blobs, blobs.parent.parent / "blobs"]
    return any(map(real.is_relative_to, folders))
