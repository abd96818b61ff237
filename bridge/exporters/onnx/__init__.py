"""Writes ONNX that passes the full checker and has the kernels' meaning in ONNX Runtime."""

from pathlib import Path
from typing import Any

from bridge.exporters.onnx.files import sidecars, write_files
from bridge.exporters.onnx.notes import read_notes
from bridge.exporters.onnx.translate import translate
from bridge.ir import Model

__all__ = ["read_metadata", "sidecars", "write"]


def write(model: Model, path: Path, opset: int | None = None) -> None:
    """Write the first graph at `path`, and any other graphs and external weights beside it."""
    graphs = {name: translate(graph, name, opset) for name, graph in model.graphs.items()}
    write_files(graphs, model, path)


def read_metadata(path: Path) -> dict[str, Any]:
    """The `metadata` of the model that was written at `path`; empty for any other file."""
    return read_notes(path).metadata
