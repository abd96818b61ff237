"""Runs an ONNX file on ONNX Runtime's CPU provider."""

import ctypes
import math
import secrets
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np

from bridge.errors import CheckError, InputError, RunError, UsageError
from bridge.exporters.onnx import read_metadata, sidecars
from bridge.exporters.onnx.notes import read_notes
from bridge.exporters.onnx.translate import element_type
from bridge.extras import switch_off_telemetry
from bridge.ir import Array, DataType, Type
from bridge.ir.tensor import pack_nibbles, unpack_nibbles
from bridge.ir.types import PACKED
from bridge.runtimes.native import Runtime
from bridge.runtimes.ports import OpenGraph, Port, Run, check_file_inputs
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

    sources = {name: notes.inputs.get(name, name) for name in input_ports}
    results = [notes.outputs.get(name, name) for name in output_ports]
    is_plain = all(map(_is_numpy, (*input_ports.values(), *output_ports.values())))

    @contextmanager
    def explained() -> Iterator[None]:
        try:
            yield
        except Exception as error:  # ONNX Runtime's errors share no narrower base.
            CheckError.raise_if_in(error, r"([_#]\d+)?' Status Message")
            raise RunError(f"ONNX Runtime failed while running {path}: {error}") from error

    def start() -> Run:
        binding = _Binding(session, input_ports, output_ports, notes.in_place)

        def step(feed: Mapping[str, Array]) -> dict[str, Array]:
            with explained():
                outputs = binding.run({name: feed[source] for name, source in sources.items()})
            return dict(zip(results, outputs, strict=True))

        return step

    def run_once(inputs: Mapping[str, Any]) -> dict[str, Array]:
        arrays = check_file_inputs(source_ports, inputs, metadata, graph)
        if notes.in_place or not is_plain:
            copies = {sources[name]: arrays[sources[name]].copy() for name in notes.in_place}
            return start()(arrays | copies)
        with explained():
            outputs = session.run(None, dict(zip(input_ports, arrays.values(), strict=True)))
        return dict(zip(results, outputs, strict=True))

    return OpenGraph(source_ports, run_once, start)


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
    # A session that is kept would otherwise hold on to the cores that the next one needs.
    options.add_session_config_entry("session.force_spinning_stop", "1")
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


class _Binding:
    """Runs on the arrays' own memory, which is also the only way for 4-bit and bfloat16 data."""

    def __init__(
        self,
        session: Any,
        inputs: Mapping[str, Port],
        outputs: Mapping[str, Port],
        in_place: Mapping[str, str],
    ) -> None:
        self._session, self._binding = session, session.io_binding()
        self._inputs, self._outputs, self._in_place = inputs, outputs, in_place
        self._fresh = [name for name in outputs if name not in in_place.values()]
        # Each input's array, and the memory that is bound for it.
        self._bound: dict[str, tuple[Array, Array]] = {}

    def run(self, feed: Mapping[str, Array]) -> list[Array]:
        binding = self._binding
        for name in self._fresh:  # They are bound first, so they are listed first.
            binding.bind_output(name)
        for name, array in feed.items():
            if name not in self._bound or self._bound[name][0] is not array:
                dtype = self._inputs[name].dtype
                memory = pack_nibbles(array) if dtype in PACKED else array
                self._bound[name] = array, memory
                place = ("cpu", 0, element_type(dtype), array.shape, memory.ctypes.data)
                binding.bind_input(name, *place)
                if name in self._in_place:
                    binding.bind_output(self._in_place[name], *place)
        self._session.run_with_iobinding(binding)
        made = zip(self._fresh, binding.get_outputs(), strict=False)
        found = {name: _read(result, self._outputs[name]) for name, result in made}
        found |= {output: feed[name] for name, output in self._in_place.items()}
        return [found[name] for name in self._outputs]


def _read(result: Any, port: Port) -> Array:
    if _is_numpy(port):
        return np.array(result.numpy())
    shape = tuple(result.shape())
    packed = Type(DataType(port.dtype), shape) if port.dtype in PACKED else None
    size = packed.nbytes if packed else math.prod(shape) * port.numpy.itemsize
    data = np.frombuffer(bytearray(ctypes.string_at(result.data_ptr(), size)), np.uint8)
    return unpack_nibbles(data, packed) if packed else data.view(port.numpy).reshape(shape)


RUNTIME = Runtime(_graph_files, sidecars, read_metadata, _open_file)
