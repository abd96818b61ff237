"""Runs an ONNX file on ONNX Runtime's CPU provider."""

import ctypes
import math
import secrets
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np

from bridge.errors import CheckError, InputError, RunError, UsageError
from bridge.exporters.onnx import read_metadata
from bridge.exporters.onnx.notes import read_notes
from bridge.exporters.onnx.translate import element_type
from bridge.extras import switch_off_telemetry
from bridge.ir import Array, DataType, Type
from bridge.ir.tensor import pack_nibbles, unpack_nibbles
from bridge.ir.types import PACKED
from bridge.runtimes.native import Runtime
from bridge.runtimes.ports import OpenGraph, Port, check_file_inputs
from bridge.runtimes.profilers import onnxruntime_session

_NUMPY_NAMES = {"float": "float32", "double": "float64"}
_FATAL_ONLY = 4


def _graph_files(path: Path) -> dict[str, Path]:
    first, *others = (read_notes(path).graphs or {"main": ""}).items()
    # The main file may have been renamed.
    return {first[0]: path} | {name: path.with_name(file) for name, file in others}


def _open_file(path: Path, metadata: Mapping[str, Any], graph: str) -> OpenGraph:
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
    for name, port in (input_ports | output_ports).items():
        if not (notes.graphs or all(isinstance(size, int) for size in port.shape)):
            raise _not_converted(path, f"{name!r} has a dynamic dimension")

    def run_once(inputs: Mapping[str, Any]) -> dict[str, Array]:
        arrays = check_file_inputs(source_ports, inputs, metadata, graph)
        feeds = dict(zip(input_ports, arrays.values(), strict=True))
        try:
            if all(_is_numpy(port) for port in (*input_ports.values(), *output_ports.values())):
                results = session.run(None, feeds)
            else:
                results = _run_on_buffers(session, feeds, input_ports, output_ports)
        except Exception as error:  # ONNX Runtime's errors share no narrower base.
            CheckError.raise_if_in(error, r"([_#]\d+)?' Status Message")
            raise RunError(f"ONNX Runtime failed while running {path}: {error}") from error
        names = [notes.outputs.get(name, name) for name in output_ports]
        return dict(zip(names, results, strict=True))

    return OpenGraph(source_ports, run_once)


def _open(path: Path) -> Any:
    switch_off_telemetry()
    onnxruntime = import_module("onnxruntime")
    # Otherwise every session of a process draws the same random numbers.
    onnxruntime.set_seed(secrets.randbits(31))
    options = onnxruntime.SessionOptions()
    # Failures arrive as exceptions, so the log would only repeat them.
    options.log_severity_level = _FATAL_ONLY
    # By default a MatMul with dequantized weights also rounds its other operand to 8 bits.
    options.add_session_config_entry("session.qdq_matmulnbits_accuracy_level", "1")
    try:
        create = partial(onnxruntime.InferenceSession, str(path), options, ["CPUExecutionProvider"])
        return onnxruntime_session(options, partial(create, enable_fallback=False))
    except Exception as error:
        raise RunError(f"ONNX Runtime refused {path}: {error}") from error


def _not_converted(path: Path, why: str) -> UsageError:
    return UsageError(f"{path} is not a converted model: {why}. Convert it first.")


def _port(info: Any, path: Path) -> Port:
    if not info.type.startswith("tensor("):
        raise _not_converted(path, f"{info.name!r} is not a tensor")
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
    for (name, port), buffer in zip(inputs.items(), given, strict=True):
        type, shape = element_type(port.dtype), feeds[name].shape
        binding.bind_input(name, "cpu", 0, type, shape, buffer.ctypes.data)
    for name in outputs:
        binding.bind_output(name)
    session.run_with_iobinding(binding)
    return list(map(_read, binding.get_outputs(), outputs.values()))


def _read(result: Any, port: Port) -> Array:
    shape = tuple(result.shape())
    packed = Type(DataType(port.dtype), shape) if port.dtype in PACKED else None
    size = packed.nbytes if packed else math.prod(shape) * port.numpy.itemsize
    data = np.frombuffer(bytearray(ctypes.string_at(result.data_ptr(), size)), np.uint8)
    return unpack_nibbles(data, packed) if packed else data.view(port.numpy).reshape(shape)


RUNTIME = Runtime(_graph_files, read_metadata, _open_file)
