"""Our ONNX and OpenVINO output against the original ONNX file, in the same runtime."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np

import bridge
from benchmarks.measure import Row, interleave, print_table, timed
from benchmarks.subjects import MODELS
from bridge.extras import require_module
from models.zoo.entry import Arrays

_SECONDS_A_MODEL = 12
Runner = Callable[[], list[object]]


def _onnxruntime(path: Path, inputs: Arrays) -> Runner:
    runtime = require_module("onnxruntime", "The benchmark")
    options = runtime.SessionOptions()
    # An idle session's threads would otherwise spin while the other session runs.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    return partial(runtime.InferenceSession(str(path), options).run, None, inputs)


def _openvino(path: Path, inputs: Arrays) -> Runner:
    core = require_module("openvino", "The benchmark").Core()
    request = core.compile_model(
        str(path), "CPU", {"INFERENCE_PRECISION_HINT": "f32"}
    ).create_infer_request()
    return lambda: list(request.infer(inputs, share_outputs=True).values())


def _rows(folder: Path, target: str) -> Iterator[Row]:
    open_file = _onnxruntime if target == "onnxruntime" else _openvino
    for entry in MODELS:
        source, inputs = entry.source(), entry.inputs()
        converted = bridge.convert(source, folder / entry.name, target, **entry.options).path
        ours, peer = (open_file(path, inputs) for path in (converted, source))
        for actual, expected in zip(ours(), peer(), strict=True):
            np.testing.assert_allclose(np.asarray(actual), np.asarray(expected), 1e-2, 1e-2)
        rounds = max(20, int(_SECONDS_A_MODEL / (timed(ours) + timed(peer))))
        times = interleave({"ours": partial(timed, ours), "peer": partial(timed, peer)}, rounds)
        yield Row(
            entry.name, "ms", [t * 1e3 for t in times["ours"]], [t * 1e3 for t in times["peer"]]
        )


def main(folder: Path) -> None:
    print_table("Latency in ONNX Runtime", _rows(folder, "onnxruntime"), mean=True)
    print_table("Latency in OpenVINO", _rows(folder, "openvino"), mean=True)
