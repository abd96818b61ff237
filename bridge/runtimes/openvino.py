"""Runs OpenVINO IR on the CPU, in float32."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from bridge.errors import CheckError, InputError, RunError, UsageError
from bridge.exporters.openvino.files import graph_files, output_names, read_metadata
from bridge.extras import require_module, switch_off_telemetry
from bridge.ir import Array, DataType, Type
from bridge.ir.tensor import pack_nibbles, unpack_nibbles
from bridge.ir.types import PACKED
from bridge.runtimes.native import Runtime
from bridge.runtimes.ports import OpenGraph, Port, check_file_inputs
from bridge.runtimes.profilers import openvino_request

_FULL_PRECISION = {"INFERENCE_PRECISION_HINT": "f32"}
_PACKED_NAMES = {"i4": "int4", "u4": "uint4"}


@cache
def _core() -> Any:
    """Starting the CPU plugin takes longer than compiling a small model."""
    switch_off_telemetry()
    return require_module("openvino", "Running OpenVINO IR").Core()


def _open_file(path: Path, metadata: Mapping[str, Any], graph: str) -> OpenGraph:
    core = _core()
    try:
        model = core.read_model(path)
        names = output_names(model)
    except (RuntimeError, ValueError) as error:
        raise InputError(f"OpenVINO cannot read {path}: {_reason(error)}") from error
    if model.is_dynamic() and not graph_files(path):
        raise InputError(f"{path} has dynamic shapes, and webnn-bridge did not write it")
    ports = {port.any_name: _port(port) for port in model.inputs}

    @cache
    def compiled() -> Any:
        return openvino_request(
            lambda more: core.compile_model(model, "CPU", _FULL_PRECISION | more)
        )

    def run_once(inputs: Mapping[str, Any]) -> dict[str, Array]:
        arrays = check_file_inputs(ports, inputs, metadata, graph)
        _check_integers(arrays)
        try:
            request = compiled()
            for index, port in enumerate(model.inputs):
                _fill(request.get_input_tensor(index), arrays[port.any_name], _port(port))
            request.infer(share_outputs=True)
        except RuntimeError as error:
            CheckError.raise_if_in(error, r" #\d+ of type")
            raise RunError(f"OpenVINO cannot run {path}: {_reason(error)}") from error
        return {
            name: _read(request.get_output_tensor(index), _port(model.output(index)))
            for index, name in enumerate(names)
        }

    return OpenGraph(ports, run_once)


def _port(port: Any) -> Port:
    type = port.element_type
    name = _PACKED_NAMES.get(type.get_type_name()) or np.dtype(type.to_dtype()).name
    return Port(
        name, [axis.get_length() if axis.is_static else None for axis in port.partial_shape]
    )


def _check_integers(arrays: Mapping[str, Array]) -> None:
    """OpenVINO cuts every integer to int32 without a word."""
    for name, array in arrays.items():
        if array.dtype.kind in "iu" and not np.array_equal(array, array.astype(np.int32)):
            raise UsageError(f"input {name!r} has values beyond int32, which OpenVINO cannot hold")


def _fill(tensor: Any, array: Array, port: Port) -> None:
    tensor.shape = array.shape
    if port.dtype in PACKED:
        tensor.data.view(np.uint8)[...] = pack_nibbles(array)
    elif array.size:
        tensor.data[...] = array


def _read(tensor: Any, port: Port) -> Array:
    if port.dtype in PACKED:
        type = Type(DataType(port.dtype), tuple(tensor.shape))
        return unpack_nibbles(tensor.data.view(np.uint8), type)
    return np.array(tensor.data)


def _reason(error: Exception) -> str:
    """OpenVINO's message, without the lines that only name its source files."""
    lines = (line.strip() for line in str(error).splitlines())
    return " ".join(line for line in lines if line and not line.startswith("Exception from"))


RUNTIME = Runtime(lambda path: graph_files(path) or {"main": path}, read_metadata, _open_file)
