"""Measures ONNX Runtime or OpenVINO, through the exporter and the runner of its format."""

import tempfile
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

from bridge.errors import BridgeError, MissingDependencyError
from bridge.formats import NATIVE_TARGETS, SUFFIXES, exporter_for, run_file
from bridge.ir import Model
from bridge.legalize.profile import PORTS, Limits, Profile, operand_keys, result_keys
from bridge.probe.cases import Case, Outcome
from bridge.probe.plain import PLAIN
from bridge.probe.profile import Measurement

_FORMAT_OF = {target: format for format, target in NATIVE_TARGETS.items()}


def measure_runtime(runtime: str, cases: Sequence[Case]) -> Measurement:
    format = _FORMAT_OF[runtime]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, f"case{SUFFIXES[format]}")
        outcomes = {case: _outcome(case, format, path) for case in cases}
    limits = {port: {port: Limits()} for port in PORTS} | {
        op.name: dict.fromkeys([*operand_keys(op).values(), *result_keys(op)], Limits())
        for op in PLAIN
    }
    fields = {"defaultFormat": format, "preferredInputLayout": "nchw"}
    return Measurement(
        f"{runtime} {version(runtime)}", Profile("", limits=limits), outcomes, fields
    )


def _outcome(case: Case, format: str, path: Path) -> Outcome:
    try:
        exporter_for(format).write(Model({"main": case.graph}), path)
        outputs = run_file(path, case.feeds)
    except MissingDependencyError:
        raise
    except BridgeError:
        return "refused"
    return case.judge(list(outputs.values()))
