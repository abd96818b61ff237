"""Fits an imported model to a target. `convert` and `check` both run exactly this."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Literal, get_args

from bridge.errors import Problem, UsageError
from bridge.formats import NATIVE_TARGETS
from bridge.ir import Array, Graph, Model, flexible
from bridge.ir.dim import may_be_same
from bridge.legalize import Legalized, Profile, legalize, load_profile
from bridge.legalize.checks import simplify_checks, with_target_checks
from bridge.legalize.float64 import float64_losses, with_losses, without_float64
from bridge.legalize.fused import runs_unchanged
from bridge.legalize.opsets import OPSETS, within_opset
from bridge.legalize.workarounds.packing import BY_THE_LOADER
from bridge.lower import noise
from bridge.optimize import canonicalize, optimize
from bridge.optimize.boundaries import without_idle_boundaries
from bridge.optimize.fusion import FUSIONS
from bridge.optimize.kv_cache import mark_cache_updates
from bridge.progress import step
from bridge.quantization.activations import to_integers
from bridge.quantization.calibration import Plan, calibrate
from bridge.quantization.float16 import to_half_precision
from bridge.quantization.samples import Samples
from bridge.quantization.weights import Compressor, Storage
from bridge.report import TargetReport
from bridge.report.causes import group, of_finding, weight_bytes

Precision = Literal["float16", "int8"]
_SHOWN_PAIRS = 4


@dataclass(frozen=True)
class CompileOptions:
    """A file says that it was `calibrated`, but only its conversion has the `plan`."""

    emulate: bool = True
    allow_lossy: bool = False
    weights: Storage | None = None
    precision: Precision | None = None
    opset: int | None = None
    calibrated: bool = False
    plan: Plan | None = None

    def __post_init__(self) -> None:
        if self.weights not in (None, *get_args(Storage)):
            raise UsageError(f"weights must be float16, int8 or int4, not {self.weights!r}")
        if self.precision not in (None, *get_args(Precision)):
            raise UsageError(f"precision must be float16 or int8, not {self.precision!r}")
        if self.precision == "int8" and self.storage != "int8":
            raise UsageError(f"--precision int8 has int8 weights. Drop --weights {self.weights}.")
        if self.precision == "int8" and not self.calibrated:
            raise UsageError("--precision int8 needs typical inputs. Add --calibrate samples.npz.")
        if self.calibrated and self.storage not in ("int8", "int4"):
            raise UsageError("--calibrate is for --weights int8 or int4, and --precision int8")
        if self.opset is not None and not (isinstance(self.opset, int) and self.opset in OPSETS):
            raise UsageError(f"opset must be from {OPSETS[0]} to {OPSETS[-1]}, not {self.opset!r}")

    @property
    def storage(self) -> Storage | None:
        return self.weights or ("int8" if self.precision == "int8" else None)

    @property
    def unrounded(self) -> "CompileOptions":
        return CompileOptions(self.emulate, self.allow_lossy, opset=self.opset)

    @property
    def is_unrepeatable(self) -> bool:
        return self.calibrated and not self.plan

    @cached_property
    def compressor(self) -> Compressor | None:
        return (
            Compressor(self.storage, self.plan.choices if self.plan else None)
            if self.storage
            else None
        )

    @property
    def rounds(self) -> bool:
        return bool(self.weights or self.precision)


@dataclass(frozen=True)
class Compiled:
    """A model for a target. It may be written only if there are no problems."""

    model: Model
    report: TargetReport
    problems: tuple[Problem, ...]


def profile_in_format(profile: Profile, format: str) -> Profile:
    """A file must be right on the runtime that reads its format, as well as on its target."""
    runner = load_profile(NATIVE_TARGETS[format])
    if profile is runner:
        return profile
    if format == profile.default_format == "webnn":
        # Whatever its device, a browser may fall back on LiteRT.
        fallback = load_profile("chromium-litert")
        return profile.with_faults(fault for fault in fallback.faults if fault.workaround)
    layout = profile.layout if format == "webnn" else runner.layout
    if format != "webnn":
        faults = tuple(fault for fault in profile.faults if fault.workaround != BY_THE_LOADER)
        profile = replace(profile, faults=faults)
    return replace(profile + runner, name=profile.name, layout=layout, default_format=format)


def with_plan(
    options: CompileOptions, model: Model, profile: Profile, samples: Samples
) -> CompileOptions:
    """The options, with what calibration on these samples chooses."""
    assert options.storage
    source = model.graphs[samples.graph]
    with step(f"Fitting it to {profile.name}"):
        exact, _ = _prepare(source, profile, CompileOptions(), None)
    max_weight = profile.max_quantized_weight if options.precision == "int8" else None
    plan = calibrate(source, exact, samples, options.storage, max_weight)
    return replace(options, plan=plan)


def compile_model(
    model: Model,
    name: str,
    profile: Profile,
    options: CompileOptions,
    examples: Mapping[str, Array] | None = None,
) -> Compiled:
    """`examples` are inputs on which to look for float16 overflow."""
    if options.opset and profile.default_format == "onnx":
        profile = within_opset(profile, options.opset)
    prepared = [_prepare(graph, profile, options, examples) for graph in model.graphs.values()]
    accepts = partial(runs_unchanged, profile)
    graphs = [FUSIONS.apply(without_idle_boundaries(graph), accepts) for graph, _ in prepared]
    graphs = [with_target_checks(graph, profile) for graph in graphs]
    losses = [float64_losses(graph, profile) for graph in model.graphs.values()]

    def cleaned(graph: Graph) -> Graph:
        return canonicalize(graph, lambda node: not profile.violations(node))

    def legalize_all(allow_lossy: bool) -> list[Legalized]:
        emulate = options.emulate
        how = partial(legalize, emulate=emulate, allow_lossy=allow_lossy, canonicalize=cleaned)
        pairs = zip(graphs, losses, strict=True)
        return [with_losses(how(graph, profile), lost, allow_lossy) for graph, lost in pairs]

    results = reported = legalize_all(options.allow_lossy)
    problems = tuple(problem for result in results for problem in result.problems)
    if problems and not options.allow_lossy:
        # The report tells a model that needs only --allow-lossy from one that cannot be converted.
        reported = legalize_all(allow_lossy=True)
    assumptions = (
        *(line for graph in model.graphs.values() for line in flexible.summary(graph)),
        *(line for graph in model.graphs.values() for line in noise.summary(graph)),
        *_about_state(model.state),
        *model.assumptions,
        *(assumption for _, assumed in prepared for assumption in assumed),
        *(assumption for result in reported for assumption in result.assumptions),
    )
    legal = (mark_cache_updates(result.graph) for result in results)
    fitted = replace(model, graphs=dict(zip(model.graphs, legal, strict=True)))
    report = TargetReport(
        name,
        profile.name,
        profile.measured,
        not problems,
        group(of_finding(finding) for result in reported for finding in result.findings),
        tuple(dict.fromkeys(assumptions)),
        weight_bytes(model),
        None if problems else weight_bytes(fitted),
        options.plan.loss if options.plan else None,
    )
    return Compiled(fitted, report, problems)


def _about_state(pairs: Mapping[str, str]) -> list[str]:
    shown = [f"{output} feeds {input}" for output, input in pairs.items()]
    more = f", and {len(shown) - _SHOWN_PAIRS} more" if len(shown) > _SHOWN_PAIRS else ""
    listed = ", ".join(shown[:_SHOWN_PAIRS])
    return [f"State is zeros at first. On the next run, {listed}{more}."] if shown else []


def before_and_after_rounding(
    graph: Graph, profile: Profile, options: CompileOptions, examples: Mapping[str, Array]
) -> tuple[Graph, Graph]:
    """The optimized graph, without and with `options.weights` and `options.precision`."""
    exact, rounded = (
        _prepare(graph, profile, how, examples)[0] for how in (CompileOptions(), options)
    )
    return exact, rounded


def _prepare(
    graph: Graph, profile: Profile, options: CompileOptions, examples: Mapping[str, Array] | None
) -> tuple[Graph, list[str]]:
    """The optimized graph, and what the report says about rounding it."""
    accepts = partial(runs_unchanged, profile)
    if examples and any(
        not may_be_same(v.shape, examples[name].shape) for name, v in graph.inputs.items()
    ):
        examples = None
    plan = options.plan
    is_planned = plan and plan.source is graph
    if plan and is_planned:
        graph = exact = plan.exact
    else:
        graph = without_float64(graph, profile)
        graph = exact = optimize(simplify_checks(graph), profile.layout, accepts)
    assumptions = []
    if plan and options.precision == "int8":
        graph = to_integers(
            graph, plan.ranges, plan.choices, signed=profile.quantized_type == "int8"
        )
        assumptions.append(
            "No layer is large enough to be worth computing in int8."
            if graph is exact
            else "Activations are rounded to int8, and cut off beyond the calibration data's range."
        )
    if options.compressor:
        graph = options.compressor.compress(graph)
        assumptions.append(
            f"No float32 weight is large enough to be worth storing as {options.storage}."
            if graph is exact
            else f"Weights are rounded to {options.storage}, which changes the results."
        )
    if options.precision == "float16":
        graph = to_half_precision(graph, accepts, examples)
        checked = "This was checked on the examples" if examples else "--verify checks this"
        assumptions.append(
            "Convolutions and matrix products run in float16, which changes the results. "
            f"Their values must stay below 65504. {checked}."
        )
    return (graph if graph is exact else canonicalize(graph, accepts)), assumptions
