"""Runs an ONNX file on ONNX Runtime's CPU provider."""

from collections.abc import Mapping
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np

from bridge.errors import InputError, RunError, UsageError
from bridge.exporters.onnx.notes import read_notes
from bridge.exporters.onnx.translate import element_type
from bridge.extras import switch_off_telemetry
from bridge.ir import Array, DataType, Type
from bridge.ir.tensor import pack_nibbles, unpack_nibbles
from bridge.ir.types import PACKED
from bridge.runtimes.ports import Port, check_inputs, on_the_graph_that_takes

_NUMPY_NAMES = {"float": "float32", "double": "float64"}
_FATAL_ONLY = 4


def run(path: Path, inputs: Mapping[str, Array], graph: str | None = None) -> dict[str, Array]:
    """The outputs of one graph, by name and in order."""
    path = Path(path)
    listed = read_notes(path).graphs or {"main": path.name}
    # The main file may have been renamed.
    files = {name: path.with_name(file) for name, file in listed.items()} | {
        next(iter(listed)): path
    }
    return on_the_graph_that_takes(files, graph, lambda name: _run_file(files[name], inputs))


def _run_file(path: Path, inputs: Mapping[str, Array]) -> dict[str, Array]:
    if not path.is_file():
        raise InputError(f"there is no file {path}")
    notes = read_notes(path)
    session = _open(path)
    input_ports = {info.name: _port(info, path) for info in session.get_inputs()}
    output_ports = {info.name: _port(info, path) for info in session.get_outputs()}
    source_ports = {
        (source := notes.inputs.get(name, name)): replace(port, inner=notes.inner.get(source))
        for name, port in input_ports.items()
    }
    feeds = dict(zip(input_ports, check_inputs(source_ports, inputs).values(), strict=True))
    try:
        if all(_is_numpy(port) for port in (*input_ports.values(), *output_ports.values())):
            results = session.run(None, feeds)
        else:
            results = _run_on_buffers(session, feeds, input_ports, output_ports)
    except Exception as error:  # ONNX Runtime's errors share no narrower base.
        raise RunError(f"ONNX Runtime failed while running {path}: {error}") from error
    names = [notes.outputs.get(name, name) for name in output_ports]
    return dict(zip(names, results, strict=True))


def _open(path: Path) -> Any:
    switch_off_telemetry()
    onnxruntime = import_module("onnxruntime")
    options = onnxruntime.SessionOptions()
    # Failures arrive as exceptions, so the log would only repeat them.
    options.log_severity_level = _FATAL_ONLY
    # By default a MatMul with dequantized weights also rounds its other operand to 8 bits.
    options.add_session_config_entry("session.qdq_matmulnbits_accuracy_level", "1")
    try:
        return onnxruntime.InferenceSession(
            str(path), options, ["CPUExecutionProvider"], enable_fallback=False
        )
    except Exception as error:
        raise RunError(f"ONNX Runtime refused {path}: {error}") from error


def _port(info: Any, path: Path) -> Port:
    if not info.type.startswith("tensor(") or not all(isinstance(n, int) for n in info.shape):
        raise UsageError(
            f"{path} is not a converted model: {info.name!r} is not a tensor of a fixed shape. "
            "Convert it first."
        )
    name = info.type.removeprefix("tensor(").removesuffix(")")
    return Port(_NUMPY_NAMES.get(name, name), tuple(info.shape))


def _is_numpy(port: Port) -> bool:
    return port.dtype not in PACKED and port.numpy.isbuiltin == 1


def _run_on_buffers(
    session: Any, feeds: dict[str, Array], inputs: dict[str, Port], outputs: dict[str, Port]
) -> list[Array]:
    """Run through raw memory, which is the only way in and out for 4-bit and bfloat16 data."""
    binding = session.io_binding()
    given = [
        pack_nibbles(feeds[name]) if port.dtype in PACKED else feeds[name]
        for name, port in inputs.items()
    ]
    results = [np.zeros(port.shape, port.numpy) for port in outputs.values()]
    for bind, ports, buffers in (
        (binding.bind_input, inputs, given),
        (binding.bind_output, outputs, results),
    ):
        for (name, port), buffer in zip(ports.items(), buffers, strict=True):
            bind(name, "cpu", 0, element_type(port.dtype), port.shape, buffer.ctypes.data)
    session.run_with_iobinding(binding)
    return [
        unpack_nibbles(result.reshape(-1).view(np.uint8), Type(DataType(port.dtype), port.shape))
        if port.dtype in PACKED
        else result
        for port, result in zip(outputs.values(), results, strict=True)
    ]
