"""Our ONNX and OpenVINO output against the original ONNX file, in the same runtime."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

import bridge
from benchmarks.measure import Row, interleave, print_table, timed
from benchmarks.settings import chosen, settings
from benchmarks.sites import check_sample, converted
from benchmarks.subjects import WITH_QUANTIZED
from bridge.extras import require_module
from bridge.formats import main_file
from bridge.quantization.weights import Storage
from models.zoo.entry import Arrays, Entry

# Where a session's weights happen to lie in memory moves its time, so each file opens anew.
_OPENINGS, _SECONDS_AN_OPENING, _FEWEST_ROUNDS = 4, 2, 8
Runner = Callable[[], list[object]]


def open_session(path: Path) -> Any:
    runtime = require_module("onnxruntime", "The benchmark")
    options = runtime.SessionOptions()
    # An idle session's threads would otherwise spin while the other session runs.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    return runtime.InferenceSession(str(path), options)


def _onnxruntime(path: Path, inputs: Arrays) -> Runner:
    return partial(open_session(path).run, None, inputs)


def _openvino(path: Path, inputs: Arrays) -> Runner:
    core = require_module("openvino", "The benchmark").Core()
    request = core.compile_model(
        str(path), "CPU", {"INFERENCE_PRECISION_HINT": "f32"}
    ).create_infer_request()
    return lambda: list(request.infer(inputs, share_outputs=True).values())


OPENERS = {"onnxruntime": _onnxruntime, "openvino": _openvino}


def race(
    job: str,
    target: str,
    ours: Path,
    peer: Path,
    inputs: Arrays,
    check: Callable[[list[float]], None] | None = None,
) -> Row:
    """`check` gets the start of each side's first output."""
    files, times = [("ours", ours), ("peer", peer)], defaultdict[str, list[float]](list)
    for _ in range(settings.rounds or _OPENINGS):
        runs = {side: OPENERS[target](path, inputs) for side, path in files}
        for first in (run()[0] for run in runs.values()):
            if check:
                check(np.ravel(np.asarray(first))[:100].tolist())
        rounds = max(_FEWEST_ROUNDS, int(_SECONDS_AN_OPENING / sum(map(timed, runs.values()))))
        for side, seconds in interleave({x: partial(timed, runs[x]) for x in runs}, rounds).items():
            times[side] += [1e3 * one for one in seconds]
        files.reverse()
    return Row(job, "ms", times["ours"], times["peer"])


def our_file(entry: Entry, target: str, weights: Storage | None = None) -> Path:
    def convert(path: Path) -> None:
        bridge.convert(entry.source(), path, target, weights=weights, **entry.options)

    sizes = "fixed" if entry.options else "free"
    return main_file(converted(f"{entry.name}-{sizes}-{target}-{weights or 'own'}", convert))


def _rows(target: str, entries: Iterable[Entry]) -> Iterator[Row]:
    for entry in entries:
        files = our_file(entry, target), entry.source()
        runtime = target.removesuffix("-vnni")
        yield race(entry.name, runtime, *files, entry.inputs(), partial(check_sample, entry))


def compare(folder: Path, title: str, entries: Sequence[Entry], suffix: str = "") -> None:
    """`suffix` ends the names of the targets."""
    for target, runtime in {"onnxruntime": "ONNX Runtime", "openvino": "OpenVINO"}.items():
        if target not in settings.without:
            print_table(f"{title} in {runtime}", _rows(target + suffix, entries), mean=True)


def main(folder: Path) -> None:
    compare(folder, "Latency", chosen(WITH_QUANTIZED))
