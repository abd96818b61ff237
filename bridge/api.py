"""The Python API. Each command is one of these functions and its printing."""

import math
import os
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from numbers import Integral
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, TypedDict, Unpack

from bridge.compile import CompileOptions, Precision, compile_model, profile_in_format, with_plan
from bridge.errors import UnsupportedModelError, UsageError
from bridge.formats import FORMATS, closing_file, format_of, main_file, metadata_of, run_file
from bridge.generation.images import VISION
from bridge.generation.loop import Generated, continued, read_ends, read_prompt, with_images
from bridge.generation.sampling import Sampling
from bridge.generation.settings import Settings
from bridge.importers.dispatch import import_model, source_name, source_path
from bridge.importers.huggingface.opening import opened
from bridge.importers.huggingface.tasks import with_task
from bridge.importers.huggingface.tasks.defaults import Plan, first_converted, plans_for
from bridge.importers.options import ImportOptions
from bridge.ir import Array, Model
from bridge.legalize import builtin_targets, load_profile
from bridge.lower.fused import cached_attention
from bridge.output import check_replaceable, resolve_output, write_atomically
from bridge.progress import step
from bridge.quantization.samples import Calibration, read_calibration, samples_for
from bridge.quantization.weights import Storage
from bridge.reads import Reads, recording
from bridge.recipe import recalled, recipe
from bridge.report import Report, TargetReport
from bridge.report.budget import TooLargeError, read_budget, size_of
from bridge.report.causes import group, of_problem
from bridge.report.outline import as_metadata, outline
from bridge.report.wording import size_text
from bridge.runtimes import native
from bridge.runtimes.ports import on_the_graph_that_takes, seed_notes, size_notes
from bridge.textfile import read_arrays
from bridge.verification.comparison import given_tolerance
from bridge.verification.result import Verification, VerificationError
from bridge.verification.samples import from_examples

if TYPE_CHECKING:
    from bridge.report.timings import Timings

PathLike = str | os.PathLike[str]
Dims = Mapping[str, int | str | Sequence[int]]
Shapes = Mapping[str, Sequence[int | str]]


class SourceOptions(TypedDict, total=False):
    """The keywords of `ImportOptions`, for type checkers. Each is the flag of the same name."""

    inputs: Sequence[str]
    outputs: Sequence[str]
    signature: str | None
    components: Mapping[str, str] | Sequence[str]
    image_layout: Literal["nchw", "nhwc"] | None
    trust_code: bool
    kv_cache: int | None
    dynamic_prefill: bool
    task: str | None
    rename: Mapping[str, str] | None
    fix: Mapping[str, Any]
    state: Mapping[str, str] | None
    seed: int | None
    preprocess: bool | str | Mapping[str, Any]


@dataclass(frozen=True)
class Conversion:
    """`path` is the main file, and `files` are all that were written.

    `task` is what `pipeline` serves from a bundle, and `task_problem` is why it serves none.
    """

    path: Path
    report: Report
    files: tuple[Path, ...]
    verification: Verification | None = None
    task: str | None = None
    task_problem: str | None = None


def load(
    source: Any,
    dims: Dims | None = None,
    shapes: Shapes | None = None,
    example_inputs: Any = None,
    **reading: Unpack[SourceOptions],
) -> Model:
    """Import a model into the IR. A dimension that is given no size stays dynamic."""
    return _read(
        source, ImportOptions.of(dims=dims, shapes=shapes, example_inputs=example_inputs, **reading)
    )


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
    precision: Precision | None = None,
    calibration: Calibration | None = None,
    opset: int | None = None,
    shard_size: float | None = None,
    max_size: float | str | None = None,
    overwrite: bool = False,
    dump_ir: bool = False,
    rtol: float | None = None,
    atol: float | None = None,
    **reading: Unpack[SourceOptions],
) -> Conversion:
    """Convert a model for a target. If that fails, whatever was at `output` is left as it was."""
    compiling = CompileOptions(
        emulate, allow_lossy, weights, precision, opset, calibration is not None
    )
    if (tolerance := given_tolerance(rtol, atol)) and not verify:
        raise UsageError("--rtol and --atol are for verification. Add --verify.")
    budget, reads = read_budget(max_size), Reads()
    with recording(reads):
        profile = load_profile(_as_target(target))
    path, format = resolve_output(_as_path(output, "output"), format, profile.default_format)
    if opset and format != "onnx":
        raise UsageError("--opset is for ONNX files. Name a .onnx output, or add --format onnx.")
    if shard_size is not None:
        if format != "webnn":
            raise UsageError("--shard-size is for bundles. ONNX and OpenVINO files are not cut.")
        if not (isinstance(shard_size, int | float) and 0.001 <= shard_size < math.inf):
            raise UsageError(f"--shard-size must be at least 0.001 (MiB), not {shard_size!r}")
    name = source_name(source)
    reads.files.update(filter(None, [source_path(source)]))
    check_replaceable(path, reads, overwrite)
    exporter, profile = FORMATS[format].tools(), profile_in_format(profile, format)

    options = ImportOptions.of(dims=dims, shapes=shapes, example_inputs=example_inputs, **reading)
    source = opened(source, options.trust_code)
    with recording(reads):
        given = (
            None
            if calibration is None
            else read_calibration(calibration, source, options.trust_code)
        )

    def attempt(plan: Plan) -> tuple[ImportOptions, CompileOptions, Model, Model, Any, Any]:
        options, settings, typical = plan.options, compiling, None
        with recording(reads):
            imported = plan.applied(_read(source, options))
            model = with_task(imported, source, options, format)
        if given is not None:
            samples = samples_for(model, given, options.rename)
            settings = with_plan(settings, model, profile, samples)
            # Activations in int8 hold only what inputs like the samples give.
            typical = samples.all[-1][0] if precision == "int8" and not options.kv_cache else None
        examples = from_examples(model.graph, options, model.variables) if precision else None
        with step(f"Compiling it for {profile.name}"):
            compiled = compile_model(model, name, profile, settings, examples, dump_ir)
        if compiled.problems:
            raise UnsupportedModelError(f"{name} does not fit {profile.name}", compiled.problems)
        return options, settings, imported, model, compiled, typical

    with recording(reads):
        plans = plans_for(source, options, given is not None) if format == "webnn" else []
    if options.kv_cache and cached_attention.name in profile.limits and not opset and given is None:
        plans = [Plan(replace(options, dynamic_prefill=True))]
    options, compiling, imported, model, compiled, typical = first_converted(
        plans, options, attempt
    )
    outlines = {name: outline(graph) for name, graph in model.graphs.items()}
    report = Report((replace(compiled.report, outlines=outlines),))
    notes = dict(model.metadata)
    if format != "webnn":
        notes |= size_notes(model) | model.linkage | ({"state": model.state} if model.state else {})
        notes |= as_metadata(compiled.model) | seed_notes(model)
    metadata = (
        notes | {"report": report.to_json()} | recipe(profile.name, options, compiling, model)
    )
    verification = None

    def write(staged: Path) -> None:
        nonlocal verification
        with step(f"Writing {path}"):
            settings = {k: v for k, v in {"opset": opset, "shard_size": shard_size}.items() if v}
            exporter.write(replace(compiled.model, metadata=metadata), staged, **settings)
        if budget and (size := size_of(staged.parent.iterdir())) > budget:
            raise TooLargeError(f"{name} would take {size_text(size, budget)}")
        if verify:
            from bridge.verification.verifier import Verifier

            with step("Verifying"), closing_file(staged):
                verifier = Verifier(
                    source, options, imported, profile, compiling, staged, tolerance
                )
                verification = verifier.verify(typical)
            if not verification.passed:
                raise VerificationError(verification)

    native.close(path)  # Windows replaces no file that is mapped.
    files = write_atomically(
        path, write, sidecars=exporter.sidecars, reads=reads, overwrite=overwrite
    )
    task = notes.get("task", {})
    return Conversion(
        path, report, tuple(files), verification, task.get("kind"), task.get("problem")
    )


def check(
    source: Any,
    targets: Sequence[PathLike] | PathLike | None = None,
    dims: Dims | None = None,
    shapes: Shapes | None = None,
    example_inputs: Any = None,
    *,
    emulate: bool = True,
    allow_lossy: bool = False,
    opset: int | None = None,
    weights: Storage | None = None,
    max_size: float | str | None = None,
    **reading: Unpack[SourceOptions],
) -> Report:
    """What converting for each target would take; for every built-in one if none is named."""
    listed = [targets] if isinstance(targets, str | os.PathLike) else targets or builtin_targets()
    named = {str(target): load_profile(_as_target(target)) for target in listed}
    profiles = list(named.values())
    if len({profile.name for profile in profiles}) < len(profiles):
        # A profile is named after its file, and two folders may have the same.
        profiles = [replace(profile, name=target) for target, profile in named.items()]
    name = source_name(source)
    compiling = CompileOptions(emulate, allow_lossy, weights, opset=opset)
    budget = read_budget(max_size)
    try:
        model = load(source, dims, shapes, example_inputs, **reading)
    except UnsupportedModelError as error:
        causes = group(map(of_problem, error.problems))
        return Report(
            tuple(TargetReport(name, p.name, p.measured, False, causes) for p in profiles)
        )

    def size_for(target: PathLike, format: str) -> int:
        """Only a conversion knows all that goes into the files, such as a tokenizer."""
        given: dict[str, Any] = {"allow_lossy": allow_lossy, "weights": weights, **reading}
        given |= {"opset": opset} if format == "onnx" else {}
        with tempfile.TemporaryDirectory() as folder:
            made = convert(
                source, folder, target, None, dims, shapes, example_inputs, emulate, **given
            )
            return size_of(made.files)

    results, outlines = [], {name: outline(graph) for name, graph in model.graphs.items()}
    for target, profile in zip(named, profiles, strict=True):
        with step(f"Checking {profile.name}"):
            written = profile_in_format(profile, profile.default_format)
            result = compile_model(model, name, written, compiling).report
        if budget and result.fits:
            size = size_for(target, profile.default_format)
            result = replace(result, fits=size <= budget, size=size, max_size=budget)
        results.append(replace(result, outlines=outlines))
    return Report(tuple(results))


def run(path: PathLike, inputs: Mapping[str, Any], *, graph: str | None = None) -> dict[str, Array]:
    """Run a converted model in ONNX Runtime, OpenVINO or a browser, as its format demands."""
    file = main_file(_as_path(path, "path"))
    metadata = {} if graph is None else metadata_of(file)
    if variants := metadata.get("components", {}).get(graph):
        return on_the_graph_that_takes(variants, None, partial(run_file, file, inputs))
    return run_file(file, inputs, graph)


def close() -> None:
    """Free the models that `run` and `generate` have kept open."""
    native.close()


def generate(
    path: PathLike,
    prompt: Any,
    *,
    max_tokens: int | None = None,
    stop_tokens: Sequence[int] | None = None,
    decoder_prompt: Sequence[int] | None = None,
    temperature: float | None = None,
    top_k: int | None = None,
    top_p: float | None = None,
    repetition_penalty: float | None = None,
    seed: int | None = None,
) -> Generated:
    """The tokens that follow a prompt, from a model that was converted with `kv_cache`.

    The prompt is token ids, an encoder's inputs by name, or `input_ids` and `pixel_values`.
    """
    file = main_file(_as_path(path, "path"))
    settings = Settings.of(metadata_of(file), file)
    penalty = settings.repetition_penalty if repetition_penalty is None else repetition_penalty
    sampling = Sampling.of(temperature, top_k, top_p, penalty, seed)
    ends = read_ends(settings, max_tokens, stop_tokens)
    start, encoder_inputs = read_prompt(settings, prompt, decoder_prompt)
    if settings.image:
        vision = partial(run_file, file, graph=VISION)
        encoder_inputs = with_images(settings, prompt, start, encoder_inputs, vision)
    with format_of(file).tools().stepping(file, encoder_inputs) as logits_after:
        return continued(logits_after, settings, start, sampling, *ends)


def profile(
    path: PathLike,
    dims: Mapping[str, int] | None = None,
    *,
    data: Mapping[str, Any] | PathLike | None = None,
    graph: str | None = None,
    runs: int = 10,
    tokens: int = 128,
) -> "Timings":
    """Time a converted model on its real runtime: by source layer, by operator and by rewrite.

    `data` holds inputs by name, or is a .npz file of them. Without it they are generated, at the
    sizes in `dims`. A model with a KV cache gets a prompt of `tokens` tokens.
    """
    from bridge.profiling.runs import Profiling

    for name, number in {**(dims or {}), "runs": runs, "tokens": tokens}.items():
        if not (isinstance(number, Integral) and number > 0):
            raise UsageError(f"{name} must be a whole number above 0, not {number!r}")
    file = main_file(_as_path(path, "path"))
    given = data if data is None or isinstance(data, Mapping) else read_arrays(Path(data))
    return Profiling(file, dims or {}, given, graph, runs, tokens).timings()


def verify(
    source: Any,
    converted: PathLike,
    dims: Dims | None = None,
    shapes: Shapes | None = None,
    example_inputs: Any = None,
    *,
    data: Mapping[str, Any] | PathLike | None = None,
    target: PathLike | None = None,
    rtol: float | None = None,
    atol: float | None = None,
    **reading: Unpack[SourceOptions],
) -> Verification:
    """Compare a converted model on its runtime with the source in its framework.

    `data` holds inputs by name, or is a .npz file of them. The file remembers how its source
    was read, and its target unless that was a profile file.
    """
    from bridge.verification.verifier import Verifier

    tolerance = given_tolerance(rtol, atol)
    path = main_file(_as_path(converted, "converted"))
    format, metadata = format_of(path), metadata_of(path)
    given = data if data is None or isinstance(data, Mapping) else read_arrays(Path(data))
    options, compiling = recalled(
        metadata,
        ImportOptions.of(dims=dims, shapes=shapes, example_inputs=example_inputs, **reading),
    )
    own = str(metadata.get("target", ""))
    is_builtin = set(own.split("+")) <= set(builtin_targets())
    target = target or (own if is_builtin else format.native_target)
    profile = profile_in_format(load_profile(_as_target(target)), format.name)
    source = opened(source, options.trust_code)
    model = _read(source, options)
    verifier = Verifier(source, options, model, profile, compiling, path, tolerance)
    with step("Verifying"):
        return verifier.verify(given)


def _read(source: Any, options: ImportOptions) -> Model:
    with step(f"Reading {source_name(source)}"):
        return import_model(source, options)


def _as_path(given: PathLike, name: str) -> Path:
    if not isinstance(given, str | os.PathLike):
        raise UsageError(f"{name} must be a path, not a {type(given).__name__}")
    return Path(given)


def _as_target(target: PathLike) -> str | Path:
    return Path(target) if isinstance(target, os.PathLike) else target
