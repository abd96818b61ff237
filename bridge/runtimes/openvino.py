"""Runs OpenVINO IR on the CPU, in float32."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any

import numpy as np

from bridge.errors import CheckError, InputError, RunError, UsageError
from bridge.exporters.openvino.files import (
    graph_files,
    output_names,
    read_metadata,
    sidecars,
    stateful_files,
    weights_file,
)
from bridge.extras import require_module, switch_off_telemetry
from bridge.ir import Array, DataType, Type
from bridge.ir.tensor import pack_nibbles, unpack_nibbles
from bridge.ir.types import PACKED
from bridge.runtimes.native import Decoder, OpenModel, Runtime, decoder_with_ports
from bridge.runtimes.ports import OpenGraph, Port, check_file_inputs
from bridge.runtimes.profilers import openvino_model

_FULL_PRECISION = {"INFERENCE_PRECISION_HINT": "f32"}
_PACKED_NAMES = {"i4": "int4", "u4": "uint4"}
# A larger input is read in place, by a request that is not kept.
_LARGEST_COPY = 64 << 20


@cache
def _core() -> Any:
    """Starting the CPU plugin takes longer than compiling a small model."""
    switch_off_telemetry()
    return require_module("openvino", "Running OpenVINO IR").Core()


def _open_file(path: Path, metadata: Mapping[str, Any], graph: str) -> OpenGraph:
    core, weights = _core(), weights_file(path)
    try:
        model = core.read_model(path, weights) if weights.is_file() else core.read_model(path)
        names = output_names(model)
    except (RuntimeError, ValueError) as error:
        raise InputError(f"OpenVINO cannot read {path}: {_reason(error)}") from error
    if model.is_dynamic() and not graph_files(path):
        raise InputError(f"{path} has dynamic shapes, and webnn-bridge did not write it")
    ports = {port.any_name: _port(port) for port in model.inputs}

    compiled = cache(lambda: openvino_model(core, model, _FULL_PRECISION))
    # A request serves one thread at a time.
    idle: SimpleQueue[Any] = SimpleQueue()

    def take_request() -> Any:
        with suppress(Empty):
            (request := idle.get_nowait()).reset_state()
            return request
        return compiled().create_infer_request()

    def run_once(inputs: Mapping[str, Any]) -> dict[str, Array]:
        arrays = check_file_inputs(ports, inputs, metadata, graph)
        _check_integers(arrays)
        large = {name: x for name, x in arrays.items() if x.nbytes > _LARGEST_COPY}
        with _explained(path):
            request = take_request()
            for index, port in enumerate(model.inputs):
                if (name := port.any_name) in large and ports[name].dtype not in PACKED:
                    large[name] = np.require(large[name], requirements=["C", "A", "W"])
                    tensor = import_module("openvino").Tensor(large[name], shared_memory=True)
                    request.set_input_tensor(index, tensor)
                else:
                    _fill(request.get_input_tensor(index), arrays[name], ports[name])
            request.infer(share_outputs=True)
        outputs = {
            name: _read(request.get_output_tensor(index), _port(model.output(index)))
            for index, name in enumerate(names)
        }
        if not large:
            idle.put(request)
        return outputs

    return OpenGraph(ports, run_once, lambda: run_once)


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except RuntimeError as error:
        CheckError.raise_if_in(error, r" #\d+ of type")
        raise RunError(f"OpenVINO cannot run {path}: {_reason(error)}") from error


def _decoder(model: OpenModel) -> Decoder:
    compiled, growing = model.loaded("stateful", partial(_stateful_decoder, model.path))
    if not compiled:
        return decoder_with_ports(model)
    ports = {port.any_name: _port(port) for port in compiled["prefill"].inputs}
    return Decoder(_WithVariables(model.path, compiled, growing).run, ports)


def _stateful_decoder(path: Path) -> tuple[dict[str, Any], set[str]]:
    """The twins of `prefill` and `decode`, if they have the same variables, and those that grow."""
    files, core = stateful_files(path), _core()
    if not files.keys() >= {"prefill", "decode"}:
        return {}, set()
    with _explained(path):
        read = {
            x: core.read_model(files[x], path.with_suffix(".bin")) for x in ("prefill", "decode")
        }
        first, second = (
            {x.info.variable_id for x in graph.get_variables() if x.info.data_shape.is_dynamic}
            for graph in read.values()
        )
        if first != second:
            return {}, set()
        return {name: openvino_model(core, x, _FULL_PRECISION) for name, x in read.items()}, first


class _WithVariables:
    """Runs `prefill` and `decode`, and hands the variables over whenever the other one is next."""

    def __init__(self, path: Path, compiled: Mapping[str, Any], growing: set[str]) -> None:
        self._path, self._compiled, self._growing = path, compiled, growing
        self._request: Any = None
        self._name, self._rows = "", 0
        self._given: dict[str, Array] = {}

    def run(self, name: str, feed: dict[str, Array]) -> dict[str, Array]:
        position = int(feed["position"][0])
        with _explained(self._path):
            if (name, position) != (self._name, self._rows):
                self._continue_on(name, position)
            for port, array in feed.items():
                if self._given.get(port) is not array:
                    self._request.set_tensor(port, _tensor(array))
            self._given, self._name, self._rows = feed, name, position + feed["input_ids"].size
            self._request.infer(share_outputs=True)
        return {"logits": np.array(self._request.get_tensor("logits").data)}

    def _continue_on(self, name: str, position: int) -> None:
        """Keys and values that grow are cut to `position` rows, which drops any padding."""
        earlier = {state.name: state for state in self._request.query_state()} if position else {}
        request, self._given = self._compiled[name].create_infer_request(), {}
        for state in request.query_state():
            if state.name in earlier:
                held = earlier[state.name].state
                state.state = (
                    _tensor(held.data[:, :, :position]) if state.name in self._growing else held
                )
        self._request = request


def _tensor(array: Array) -> Any:
    return import_module("openvino").Tensor(np.ascontiguousarray(array))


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


RUNTIME = Runtime(
    lambda path: graph_files(path) or {"main": path}, sidecars, read_metadata, _open_file, _decoder
)
