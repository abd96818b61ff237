"""The Python API. Each command is one of these functions and its printing."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from importlib import import_module
from pathlib import Path
from typing import Any, Literal, TypedDict, Unpack

from bridge.errors import InputError, UnsupportedModelError, UsageError
from bridge.extras import switch_off_telemetry
from bridge.importers.dispatch import import_model, import_options, source_name, source_path
from bridge.ir import Array, Model
from bridge.legalize import builtin_targets, load_profile
from bridge.optimize.compression import Storage
from bridge.output import FORMAT_OF_SUFFIX, check_replaceable, resolve_output, write_atomically
from bridge.pipeline import FitOptions, fit, profile_in_format
from bridge.progress import step
from bridge.report import Report, TargetReport
from bridge.report.causes import group, of_problem

PathLike = str | os.PathLike[str]
Dims = Mapping[str, int | Sequence[int]]
Shapes = Mapping[str, Sequence[int]]
_RUNTIME_OF_FORMAT = {"onnx": "onnxruntime", "openvino": "openvino", "webnn": "browser"}


class SourceOptions(TypedDict, total=False):
    """More ways to say how a source is read. Each is the command-line flag of the same name."""

    inputs: Sequence[str]
    outputs: Sequence[str]
    signature: str | None
    image_layout: Literal["nchw", "nhwc"] | None
    trust_code: bool


@dataclass(frozen=True)
class Conversion:
    """`path` is the main file, and `files` are all that were written."""

    path: Path
    report: Report
    files: tuple[Path, ...]


def load(
    source: Any,
    dims: Dims | None = None,
    shapes: Shapes | None = None,
    example_inputs: Any = None,
    **reading: Unpack[SourceOptions],
) -> Model:
    """Import a model into the IR, with every shape bound."""
    with step(f"Reading {source_name(source)}"):
        return import_model(source, import_options(dims, shapes, example_inputs, **reading))


def convert(
    source: Any,
    output: PathLike,
    target: PathLike = "webnn",
    format: str | None = None,
    dims: Dims | None = None,
    shapes: Shapes | None = None,
    example_inputs: Any = None,
    emulate: bool = True,
    verify: bool = False,
    *,
    allow_lossy: bool = False,
    weights: Storage | None = None,
    precision: Literal["float16"] | None = None,
    overwrite: bool = False,
    **reading: Unpack[SourceOptions],
) -> Conversion:
    """Convert a model for a target. If that fails, whatever was at `output` is left as it was."""
    options = FitOptions(emulate, allow_lossy, weights, precision)
    profile = load_profile(_as_target(target))
    path, format = resolve_output(Path(output), format, profile.default_format)
    origin, name = source_path(source), source_name(source)
    check_replaceable(path, origin, overwrite)
    switch_off_telemetry()
    exporter = import_module(f"bridge.exporters.{format}")

    model = load(source, dims, shapes, example_inputs, **reading)
    with step(f"Fitting it to {profile.name}"):
        fitted = fit(model, name, profile_in_format(profile, format), options)
    if fitted.problems:
        raise UnsupportedModelError(f"{name} does not fit {profile.name}", fitted.problems)
    report = Report((fitted.report,))
    metadata = {**model.metadata, "target": profile.name, "report": report.to_json()}

    def write(staged: Path) -> None:
        with step(f"Writing {path}"):
            exporter.write(replace(fitted.model, metadata=metadata), staged)

    files = write_atomically(
        path, write, old_sidecars=exporter.sidecars(path), source=origin, overwrite=overwrite
    )
    return Conversion(path, report, tuple(files))


def check(
    source: Any,
    targets: Sequence[PathLike] | PathLike | None = None,
    dims: Dims | None = None,
    shapes: Shapes | None = None,
    example_inputs: Any = None,
    *,
    emulate: bool = True,
    allow_lossy: bool = False,
    **reading: Unpack[SourceOptions],
) -> Report:
    """What converting for each target would take; for every built-in one if none is named."""
    listed = [targets] if isinstance(targets, str | os.PathLike) else targets or builtin_targets()
    profiles = [load_profile(_as_target(target)) for target in dict.fromkeys(listed)]
    name = source_name(source)
    try:
        model = load(source, dims, shapes, example_inputs, **reading)
    except UnsupportedModelError as error:
        causes = group(map(of_problem, error.problems))
        return Report(
            tuple(TargetReport(name, p.name, p.measured, False, causes) for p in profiles)
        )
    results = []
    for profile in profiles:
        with step(f"Checking {profile.name}"):
            written = profile_in_format(profile, profile.default_format)
            results.append(fit(model, name, written, FitOptions(emulate, allow_lossy)).report)
    return Report(tuple(results))


def run(path: PathLike, inputs: Mapping[str, Any], *, graph: str | None = None) -> dict[str, Array]:
    """Run a converted model in ONNX Runtime, OpenVINO or a browser, as its format demands."""
    file = main_file(Path(path))
    switch_off_telemetry()
    runtime = _RUNTIME_OF_FORMAT[FORMAT_OF_SUFFIX[file.suffix.lower()]]
    outputs: dict[str, Array] = import_module(f"bridge.runtimes.{runtime}").run(file, inputs, graph)
    return outputs


def main_file(path: Path) -> Path:
    """A converted model's main file, given that file or the folder that `convert` was given."""
    if path.is_dir():
        found = [file for s in FORMAT_OF_SUFFIX if (file := path / f"model{s}").is_file()]
        if len(found) != 1:
            raise UsageError(f"{path} holds {len(found)} models. Name a .onnx, .xml or .json file.")
        return found[0]
    if not path.exists():
        raise InputError(f"{path} does not exist")
    if path.suffix.lower() not in FORMAT_OF_SUFFIX:
        raise UsageError(f"{path} is not a .onnx, .xml or .json file")
    return path


def _as_target(target: PathLike) -> str | Path:
    return Path(target) if isinstance(target, os.PathLike) else target
