"""Our ONNX and OpenVINO output against the original ONNX file, in the same runtime."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path

import numpy as np

import bridge
from benchmarks.measure import Row, interleave, print_table, timed
from benchmarks.settings import chosen
from benchmarks.sites import check_sample
from benchmarks.subjects import WITH_QUANTIZED
from bridge.extras import require_module
from models.zoo.entry import Arrays, Entry

# Where a session's weights happen to lie in memory moves its time, so each file opens anew.
_OPENINGS, _SECONDS_AN_OPENING, _FEWEST_ROUNDS = 4, 2, 8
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


OPENERS = {"onnxruntime": _onnxruntime, "openvino": _openvino}


def _milliseconds(entry: Entry, ours: Runner, peer: Runner) -> dict[str, list[float]]:
    for run in (ours, peer):
        check_sample(entry, np.ravel(np.asarray(run()[0]))[:100].tolist())
    rounds = max(_FEWEST_ROUNDS, int(_SECONDS_AN_OPENING / (timed(ours) + timed(peer))))
    return interleave(
        {"ours": lambda: timed(ours) * 1e3, "peer": lambda: timed(peer) * 1e3}, rounds
    )


def _rows(folder: Path, target: str, entries: Iterable[Entry]) -> Iterator[Row]:
    open_file = OPENERS[target]
    for entry in entries:
        source, inputs = entry.source(), entry.inputs()
        converted = bridge.convert(source, folder / entry.name, target, **entry.options).path
        files = [("ours", converted), ("peer", source)]
        ours, peer = [], []
        for _ in range(_OPENINGS):
            times = _milliseconds(entry, **{side: open_file(path, inputs) for side, path in files})
            ours += times["ours"]
            peer += times["peer"]
            files.reverse()
        yield Row(entry.name, "ms", ours, peer)


def compare(folder: Path, title: str, entries: Sequence[Entry]) -> None:
    print_table(f"{title} in ONNX Runtime", _rows(folder, "onnxruntime", entries), mean=True)
    print_table(f"{title} in OpenVINO", _rows(folder, "openvino", entries), mean=True)


def main(folder: Path) -> None:
    compare(folder, "Latency", chosen(WITH_QUANTIZED))
