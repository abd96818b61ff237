"""The file formats, one record each. A format's libraries load only when it is used."""

from __future__ import annotations

import os
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from bridge.errors import InputError, UsageError

if TYPE_CHECKING:
    from bridge.generation.cache import LogitsAfter
    from bridge.ir import Array, Model
    from bridge.runtimes.ports import Signature


class Tools(NamedTuple):
    """A format's exporter and runtime."""

    write: Callable[..., None]
    read_metadata: Callable[[Path], dict[str, Any]]
    # The other files of the model at a path.
    sidecars: Callable[[Path], list[Path]]
    run: Callable[[Path, Mapping[str, Any], str | None], dict[str, Array]]
    # Keeps a generating model open, given its encoder's inputs.
    stepping: Callable[[Path, Mapping[str, Any] | None], AbstractContextManager[LogitsAfter]]
    signatures: Callable[[Path], Mapping[str, Signature]]


class Format(NamedTuple):
    name: str
    suffix: str
    # The built-in target that describes the runtime which reads it.
    native_target: str
    tools: Callable[[], Tools]


def _onnx() -> Tools:
    from bridge.exporters.onnx import sidecars, write
    from bridge.runtimes.onnxruntime import RUNTIME

    return Tools(
        write, RUNTIME.metadata, sidecars, RUNTIME.run, RUNTIME.stepping, RUNTIME.signatures
    )


def _openvino() -> Tools:
    from bridge.exporters.openvino import sidecars, write
    from bridge.runtimes.openvino import RUNTIME

    return Tools(
        write, RUNTIME.metadata, sidecars, RUNTIME.run, RUNTIME.stepping, RUNTIME.signatures
    )


def _webnn() -> Tools:
    from bridge.exporters.webnn import read_metadata, sidecars, write

    def in_browser(name: str) -> Callable[..., Any]:
        # A conversion need not wait for asyncio and an HTTP server to load.
        return lambda *given: getattr(import_module("bridge.runtimes.browser"), name)(*given)

    return Tools(
        write, read_metadata, sidecars, *map(in_browser, ("run", "stepping", "signatures"))
    )


FORMATS = {
    "onnx": Format("onnx", ".onnx", "onnxruntime", _onnx),
    "openvino": Format("openvino", ".xml", "openvino", _openvino),
    "webnn": Format("webnn", ".json", "webnn", _webnn),
}
FORMAT_OF_SUFFIX = {format.suffix: format for format in FORMATS.values()}


def format_of(path: Path) -> Format:
    if (format := FORMAT_OF_SUFFIX.get(path.suffix.lower())) is None:
        raise UsageError(f"{path} is not a converted model: those end in .onnx, .xml or .json")
    return format


def main_file(path: Path) -> Path:
    """A converted model's main file, given that file or the folder that `convert` was given."""
    if not os.path.exists(path):
        raise InputError(f"{path} does not exist")
    if not path.is_dir():
        return path
    found = [file for suffix in FORMAT_OF_SUFFIX if (file := path / f"model{suffix}").is_file()]
    if len(found) != 1:
        raise UsageError(f"{path} holds {len(found)} models. Name a .onnx, .xml or .json file.")
    return found[0]


def metadata_of(path: Path) -> dict[str, Any]:
    return format_of(path).tools().read_metadata(path)


def run_file(path: Path, inputs: Mapping[str, Any], graph: str | None = None) -> dict[str, Array]:
    return format_of(path).tools().run(path, inputs, graph)


def kept_loaded(path: Path) -> AbstractContextManager[None]:
    """For many runs of one file. Without it, a page loads a bundle anew for each."""
    if format_of(path).name != "webnn":
        return nullcontext()
    from bridge.runtimes.browser import keeping

    return keeping(path)


@contextmanager
def temporary_file(model: Model, suffix: str) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        format_of(path := Path(folder, f"model{suffix}")).tools().write(model, path)
        with closing_file(path):
            yield path


@contextmanager
def closing_file(path: Path) -> Iterator[None]:
    """For a file that is about to move or go, which a runtime would keep open."""
    from bridge.runtimes.native import close

    try:
        yield
    finally:
        close(path)
