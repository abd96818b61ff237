"""Writes ONNX that passes the full checker and has the kernels' meaning in ONNX Runtime."""

from pathlib import Path

from bridge.exporters.onnx.files import sidecars, write_files
from bridge.exporters.onnx.translate import translate
from bridge.ir import Model

__all__ = ["sidecars", "write"]


def write(model: Model, path: Path) -> None:
    """Write the first graph at `path`, and any other graphs and external weights beside it."""
    write_files({name: translate(graph, name) for name, graph in model.graphs.items()}, path)
