"""The three file formats, and who writes and runs each. Both load on first use."""

import os
from collections.abc import Mapping
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

from bridge.errors import InputError, UsageError
from bridge.extras import switch_off_telemetry

if TYPE_CHECKING:
    from bridge.ir import Array

SUFFIXES = {"onnx": ".onnx", "openvino": ".xml", "webnn": ".json"}
FORMAT_OF_SUFFIX = {suffix: format for format, suffix in SUFFIXES.items()}
# The built-in target that describes the runtime which reads a format.
NATIVE_TARGETS = {"onnx": "onnxruntime", "openvino": "openvino", "webnn": "webnn"}
_RUNTIMES = {"onnx": "onnxruntime", "openvino": "openvino", "webnn": "browser"}


def format_of(path: Path) -> str:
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


def exporter_for(format: str) -> ModuleType:
    """A module with `write(model, path)`, `sidecars(path)` and `read_metadata(path)`."""
    switch_off_telemetry()
    return import_module(f"bridge.exporters.{format}")


def run_file(path: Path, inputs: Mapping[str, Any], graph: str | None = None) -> dict[str, "Array"]:
    return dict(runtime_for(path).run(path, inputs, graph))


def runtime_for(path: Path) -> ModuleType:
    switch_off_telemetry()
    return import_module(f"bridge.runtimes.{_RUNTIMES[format_of(path)]}")
