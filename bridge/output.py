"""Where a conversion's files go, and putting them there all or not at all."""

import os
import re
import shutil
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from bridge.errors import OutputError, UsageError, did_you_mean
from bridge.formats import FORMAT_OF_SUFFIX, SUFFIXES

# How the files that webnn-bridge writes begin or end. Weights are known through their main file.
_OUR_START = re.compile(
    rb"\x08.\x12\x0cwebnn-bridge"  # ONNX's producer field
    rb"|// webnn-bridge \d"
    rb"|## webnn-bridge compatibility\n"
    rb'|\{\s*"format": "webnn-bridge-report"'
    rb"|<!doctype html>.{0,400}<title>webnn-bridge compatibility report<"
    rb'|\{.{0,400}, as webnn-bridge probed it"',
    re.DOTALL,
)
_OUR_END = re.compile(
    rb"</webnn-bridge>\s*(<[^>]*>\s*)*</net>\s*$"
    rb'|"writtenBy": ?"webnn-bridge [^"]*"[\s}]*$'
    rb"|\nWritten by webnn-bridge\.\n$"
)
_LOOKED_AT_BYTES = 4096
_OTHER_FORMATS = {
    ".bin", ".h5", ".js", ".keras", ".mlmodel", ".mlpackage", ".ort", ".pb", ".pt", ".pt2", ".pth",
    ".safetensors", ".tflite", ".zip",
}  # fmt: skip


def resolve_output(output: Path, format: str | None, default_format: str) -> tuple[Path, str]:
    """The main file and its format. `output` is that file, or the folder that will hold it."""
    if format is not None and format not in SUFFIXES:
        known = ", ".join(SUFFIXES)
        raise UsageError(f"no format {format!r}.{did_you_mean(format, SUFFIXES)} Formats: {known}.")
    named = None if output.is_dir() else FORMAT_OF_SUFFIX.get(output.suffix.lower())
    if named is None:
        if output.suffix.lower() in _OTHER_FORMATS and not output.is_dir():
            raise UsageError(
                f"cannot write {output.suffix}. Name a .onnx, .xml or .json file, or a folder."
            )
        if output.is_file():
            raise OutputError(f"{output} is a file, but not a .onnx, .xml or .json file")
        format = format or default_format
        return output / f"model{SUFFIXES[format]}", format
    if format not in (None, named):
        raise UsageError(f"{output} names a file in the format {named}, not {format}")
    return output, named


def check_replaceable(path: Path, source: Path | None, overwrite: bool, ours: bool = False) -> None:
    """Refuse to replace the input, or without `overwrite` a file that another program wrote."""
    if not path.exists():
        return
    if source is not None and source.exists() and path.samefile(source):
        raise OutputError(f"{path} is the input. Choose another output.")
    if not path.is_file():
        raise OutputError(f"{path} is in the way, and is not a file")
    if not (overwrite or ours or _is_ours_or_empty(path)):
        raise OutputError(
            f"{path} exists, and webnn-bridge did not write it. "
            "Choose another output, or replace it with --overwrite."
        )


def _is_ours_or_empty(path: Path) -> bool:
    with path.open("rb") as file:
        head = file.read(_LOOKED_AT_BYTES)
        file.seek(max(0, path.stat().st_size - _LOOKED_AT_BYTES))
        return bool(not head or _OUR_START.match(head) or _OUR_END.search(file.read()))


@contextmanager
def _staging(folder: Path) -> Iterator[Path]:
    """A scratch folder inside `folder`. If the block fails, no new folder is left behind."""
    created = [parent for parent in (folder, *folder.parents) if not parent.exists()]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        stage = Path(tempfile.mkdtemp(prefix=".webnn-bridge-", dir=folder))
        try:
            yield stage
        finally:
            shutil.rmtree(stage, ignore_errors=True)
    except BaseException as error:
        for parent in created:
            with suppress(OSError):
                parent.rmdir()
        if isinstance(error, OSError):
            raise OutputError(f"cannot write to {folder}: {error.strerror or error}") from error
        raise


def write_atomically(
    path: Path,
    write: Callable[[Path], None],
    *,
    old_sidecars: Sequence[Path] = (),
    source: Path | None = None,
    overwrite: bool = False,
) -> list[Path]:
    """Have `write` make the main file and its sidecars in a scratch folder, then move them in.

    `old_sidecars` belong to the earlier output at `path`, and go with it. Returns the new files.
    """
    with _staging(path.parent) as stage:
        new, old = stage / "new", stage / "old"
        new.mkdir()
        old.mkdir()
        write(new / path.name)
        # The main file arrives last and leaves first, so it never names another run's weights.
        names = sorted(os.listdir(new), key=lambda name: (name == path.name, name))
        files = [path.with_name(name) for name in names]
        for file in files:
            check_replaceable(file, source, overwrite, ours=file in old_sidecars)
        leaving = [f for f in dict.fromkeys([path, *files, *old_sidecars]) if os.path.lexists(f)]
        moves = [(file, old / str(i)) for i, file in enumerate(leaving)]
        _move_all(moves + [(new / file.name, file) for file in files])
    return files


def _move_all(moves: Sequence[tuple[Path, Path]]) -> None:
    begun = []
    try:
        for origin, destination in moves:
            begun.append((origin, destination))
            origin.replace(destination)
    except BaseException:
        for origin, destination in reversed(begun):
            if not os.path.lexists(origin):
                destination.replace(origin)
        raise


def write_text(path: Path, text: str, source: Path | None = None, overwrite: bool = False) -> None:
    def write(staged: Path) -> None:
        staged.write_text(text, encoding="utf-8", errors="backslashreplace", newline="\n")

    write_atomically(path, write, source=source, overwrite=overwrite)
