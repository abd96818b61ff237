"""Measures ONNX Runtime or OpenVINO, through the exporter and the runner of its format."""

import multiprocessing
from collections.abc import Mapping, Sequence
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from bridge.errors import BridgeError, MissingDependencyError, RunError
from bridge.formats import FORMATS, run_file, temporary_file
from bridge.ir import Array, Model
from bridge.legalize.profile import PORTS, Limits, Profile, operand_keys, result_keys
from bridge.probe.cases import Case, Outcome
from bridge.probe.plain import PLAIN
from bridge.probe.profile import Measurement


def measure_runtime(runtime: str, cases: Sequence[Case]) -> Measurement:
    format = next(one for one in FORMATS.values() if one.native_target == runtime)
    with closing(_Worker()) as worker:
        outcomes = {case: _outcome(case, format.suffix, worker) for case in cases}
    limits = {port: {port: Limits()} for port in PORTS} | {
        op.name: dict.fromkeys([*operand_keys(op).values(), *result_keys(op)], Limits())
        for op in PLAIN
    }
    fields = {"defaultFormat": format.name, "preferredInputLayout": "nchw"}
    return Measurement(
        f"{runtime} {version(runtime)}", Profile("", limits=limits), outcomes, fields
    )


class _Worker:
    """Runs files in a process of its own, since some graphs crash a runtime."""

    def __init__(self) -> None:
        self._start()

    def _start(self) -> None:
        self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)

    def run(self, path: Path, feeds: Mapping[str, Array]) -> dict[str, Array]:
        try:
            return self._pool.submit(run_file, path, feeds).result()
        except BrokenProcessPool as error:
            self.close()
            self._start()
            raise RunError("the runtime crashed") from error


def _outcome(case: Case, suffix: str, worker: _Worker) -> Outcome:
    try:
        with temporary_file(Model({"main": case.graph}), suffix) as path:
            outputs = worker.run(path, case.feeds)
    except MissingDependencyError:
        raise
    except BridgeError:
        return "refused"
    return case.judge(list(outputs.values()))
