"""Where a conversion's files go, and putting them there all or not at all."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from bridge.errors import InputError, OutputError, UsageError, did_you_mean
from bridge.formats import FORMAT_OF_SUFFIX, FORMATS, metadata_of
from bridge.reads import Reads
from bridge.staging import exclusively, staging

# What webnn-bridge's scripts, reports and profiles say first, and within how many bytes. A model
# says who wrote it in its metadata, and lists its other files.
_SIGNATURES = {
    b"// webnn-bridge ": 0,
    b"## webnn-bridge compatibility\n": 0,
    b'"format": "webnn-bridge-report"': 8,
    b'"format": "webnn-bridge-timings"': 8,
    b"<title>webnn-bridge profile<": 400,
    b"<title>webnn-bridge compatibility report<": 400,
    b', as webnn-bridge probed it"': 400,
}
TEXT_SIGNATURE = "\nWritten by webnn-bridge.\n"
_OUR_WEIGHTS = b'{"__metadata__":{"producer":"webnn-bridge"'
_LOOKED_AT_BYTES = 4096
_OTHER_FORMATS = {
    ".bin", ".h5", ".js", ".keras", ".mlmodel", ".mlpackage", ".ort", ".pb", ".pt", ".pt2", ".pth",
    ".safetensors", ".tflite", ".zip",
}  # fmt: skip


def resolve_output(output: Path, format: str | None, default_format: str) -> tuple[Path, str]:
    """The main file and its format. `output` is that file, or the folder that will hold it."""
    if format is not None and format not in FORMATS:
        known = ", ".join(FORMATS)
        raise UsageError(f"no format {format!r}.{did_you_mean(format, FORMATS)} Formats: {known}.")
    is_folder = os.path.isdir(output)
    named = None if is_folder else FORMAT_OF_SUFFIX.get(output.suffix.lower())
    if named is None:
        if output.suffix.lower() in _OTHER_FORMATS and not is_folder:
            raise UsageError(
                f"cannot write {output.suffix}. Name a .onnx, .xml or .json file, or a folder."
            )
        if os.path.isfile(output):
            raise OutputError(f"{output} is a file, but not a .onnx, .xml or .json file")
        format = format or default_format
        return output / f"model{FORMATS[format].suffix}", format
    if format not in (None, named.name):
        raise UsageError(f"{output} names a file in the format {named.name}, not {format}")
    return output, named.name


def check_replaceable(path: Path, reads: Reads, overwrite: bool, listed: bool = False) -> None:
    """Refuse to replace an input, or without `overwrite` a file that another program wrote.

    `listed` says that an earlier output names this file as its own.
    """
    with _writing_to(path):
        try:
            path.stat()
        except FileNotFoundError:
            return
        if reads.includes(path):
            raise OutputError(f"{path} is the input, or a part of it. Choose another output.")
        if not path.is_file():
            raise OutputError(f"{path} is in the way, and is not a file")
        if _is_ours_or_empty(path) or (listed and not _is_strangers_weights(path)):
            return
        if reads.may_include(path):
            raise OutputError(f"{path} may be a part of the input. Choose another output.")
    if not (overwrite or listed):
        raise OutputError(
            f"{path} exists, and webnn-bridge did not write it. "
            "Choose another output, or replace it with --overwrite."
        )


def _is_strangers_weights(path: Path) -> bool:
    """A model that was saved over a bundle has weights of the same name."""
    with path.open("rb") as file:
        return path.suffix == ".safetensors" and _OUR_WEIGHTS not in file.read(_LOOKED_AT_BYTES)


def _is_ours_or_empty(path: Path) -> bool:
    with suppress(InputError):
        if path.suffix.lower() in FORMAT_OF_SUFFIX and "writtenBy" in metadata_of(path):
            return True
    with path.open("rb") as file:
        head = file.read(_LOOKED_AT_BYTES)
        file.seek(max(0, path.stat().st_size - len(TEXT_SIGNATURE)))
        is_signed = any(0 <= head.find(text) <= within for text, within in _SIGNATURES.items())
        return is_signed or file.read() in (b"", TEXT_SIGNATURE.encode())


@contextmanager
def _writing_to(path: Path) -> Iterator[None]:
    if "\0" in str(path):
        raise OutputError(f"cannot write to {path}: no name can hold a null character")
    try:
        yield
    except OSError as error:
        raise OutputError(f"cannot write to {path}: {error.strerror or error}") from error


@contextmanager
def _made(folder: Path) -> Iterator[None]:
    """If the block fails, no new folder is left behind."""
    created = [parent for parent in (folder, *folder.parents) if not parent.exists()]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        yield
    except BaseException:
        for parent in created:
            with suppress(OSError):
                parent.rmdir()
        raise


def write_atomically(
    path: Path,
    write: Callable[[Path], None],
    *,
    sidecars: Callable[[Path], Sequence[Path]] = lambda path: (),
    reads: Reads | None = None,
    overwrite: bool = False,
) -> list[Path]:
    """Have `write` make the main file and its sidecars in a scratch folder, then move them in.

    `sidecars` lists those of the earlier output at `path`, which go with it. Returns the new files.
    """
    folder = path.parent
    with _writing_to(folder), _made(folder), staging(folder) as stage:
        write(stage.new / path.name)
        files = [folder / name for name in sorted(os.listdir(stage.new)) if name != path.name]
        with exclusively(folder):
            earlier = sidecars(path)
            changed = [*dict.fromkeys([*earlier, *files]), path]
            for file in changed:
                check_replaceable(file, reads or Reads(), overwrite, listed=file in earlier)
            stage.commit([file.name for file in changed])
    return [*files, path]


def write_text(path: Path, text: str, reads: Reads | None = None, overwrite: bool = False) -> None:
    def write(staged: Path) -> None:
        staged.write_text(text, encoding="utf-8", errors="backslashreplace", newline="\n")

    write_atomically(path, write, reads=reads, overwrite=overwrite)
