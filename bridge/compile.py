"""Compiles an imported model for a target. `convert` and `check` both run exactly this."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial
from typing import TYPE_CHECKING, Literal, get_args

from bridge.errors import Problem, UsageError, printable
from bridge.formats import FORMATS
from bridge.generation.settings import ENCODER
from bridge.ir import Array, Graph, Model, dynamic
from bridge.ir.passes import Pass, run_passes
from bridge.ir.shapes.dim import is_dynamic, may_be_same
from bridge.legalize import Legalized, Profile, legalize, load_profile
from bridge.legalize.checks import simplify_checks, with_target_checks
from bridge.legalize.float64 import float64_losses, with_losses, without_float64
from bridge.legalize.fused import runs_unchanged
from bridge.legalize.opsets import OPSETS, within_opset
from bridge.legalize.workarounds.packing import BY_THE_LOADER
from bridge.lower import rng
from bridge.lower.fused import cached_attention, matmul_n_bits
from bridge.optimize import canonicalize, optimization_passes
from bridge.optimize.attention_kernels import select_attention_kernels
from bridge.optimize.boundaries import without_idle_boundaries
from bridge.optimize.fusion import FUSIONS
from bridge.optimize.kv_cache import mark_cache_updates
from bridge.optimize.row_sinking import sink_row_choices
from bridge.progress import step
from bridge.quantization.activations import quantize_activations
from bridge.quantization.float16 import to_half_precision
from bridge.quantization.kernels import INTEGER_KERNELS, mark_quantized_layers
from bridge.quantization.parameters import INT8_LIMIT
from bridge.quantization.weight_kernels import select_weight_kernels
from bridge.quantization.weights import Storage, WeightQuantizer
from bridge.report import TargetReport
from bridge.report.causes import group, of_finding
from bridge.report.cost import weight_bytes

if TYPE_CHECKING:
    from bridge.quantization.calibration import Plan
    from bridge.quantization.samples import Samples

Precision = Literal["float16", "int8"]
Examples = Mapping[str, Array] | None
_ACTIVATIONS, _WEIGHTS, _FLOAT16 = "quantize activations", "quantize weights", "cast to float16"
_WITHOUT_SATURATION = "An x86 processor has VNNI, without which 8-bit products can saturate."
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
        has_int4 = self.storage == "int4" and not self.calibrated
        if self.precision == "int8" and self.storage != "int8" and not has_int4:
            flags = "--precision int8" + " with --calibrate" * self.calibrated
            raise UsageError(f"{flags} has int8 weights. Drop --weights {self.weights}.")
        if self.calibrated and self.storage not in ("int8", "int4"):
            raise UsageError("--calibrate is for --weights int8 or int4, and --precision int8")
        if self.opset is not None and not (isinstance(self.opset, int) and self.opset in OPSETS):
            raise UsageError(f"opset must be from {OPSETS[0]} to {OPSETS[-1]}, not {self.opset!r}")

    @property
    def storage(self) -> Storage | None:
        return self.weights or ("int8" if self.precision == "int8" else None)

    @property
    def unrounded(self) -> CompileOptions:
        return CompileOptions(self.emulate, self.allow_lossy, opset=self.opset)

    @property
    def is_unrepeatable(self) -> bool:
        return self.calibrated and not self.plan

    @property
    def quantizes_dynamically(self) -> bool:
        """Whether a runtime may round the activations that meet quantized weights to 8 bits."""
        return self.precision == "int8" and not self.calibrated

    @cached_property
    def quantizer(self) -> Callable[[int], WeightQuantizer]:
        """One for all graphs, given the largest magnitude of an 8-bit weight."""
        assert self.storage
        return cache(
            partial(WeightQuantizer, self.storage, self.plan.choices if self.plan else None)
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
    runner = load_profile(FORMATS[format].native_target)
    if profile is runner:
        return profile
    if format == profile.default_format == "webnn":
        # Whatever its device, a browser may fall back on LiteRT.
        faults = load_profile("chromium-litert").faults_elsewhere("a browser's LiteRT fallback")
        return profile.with_faults(fault for fault in faults if fault.workaround)
    layout = profile.layout if format == "webnn" else runner.layout
    if format != "webnn":
        faults = tuple(fault for fault in profile.faults if fault.workaround != BY_THE_LOADER)
        profile = replace(profile, faults=faults)
    runner = replace(
        runner, faults=runner.faults_elsewhere(f"{runner.name}, which reads the file,")
    )
    # The processor is the target's, whichever runtime reads the file.
    runner = replace(runner, max_quantized_weight=profile.max_quantized_weight)
    return replace(profile + runner, name=profile.name, layout=layout, default_format=format)


def _optimization(profile: Profile, options: CompileOptions) -> list[Pass]:
    exact = optimization_passes(profile.layout, partial(runs_unchanged, profile))
    narrowed = ("narrow float64", lambda g: without_float64(g, profile, options.allow_lossy))
    return [narrowed, ("simplify checks", simplify_checks), *exact]


def _rounding(
    graph: Graph, profile: Profile, options: CompileOptions, examples: Examples
) -> Iterator[Pass]:
    """The passes that optimize this graph, and then round it as the options ask."""
    plan, accepts = options.plan, partial(runs_unchanged, profile)
    if plan and graph in plan.exact:
        yield "optimize, as for calibration", lambda _: plan.exact[graph]
    else:
        yield from _optimization(profile, options)
    if plan and options.precision == "int8":
        signed = profile.quantized_type == "int8"
        yield _ACTIVATIONS, lambda g: quantize_activations(g, plan.ranges, plan.choices, signed)
    if options.storage:
        limit = profile.max_quantized_weight if options.quantizes_dynamically else INT8_LIMIT
        yield _WEIGHTS, options.quantizer(limit).quantize
    if options.precision == "float16":
        yield _FLOAT16, lambda g: to_half_precision(g, accepts, _if_same_shapes(examples, graph))
    yield "canonicalize", partial(canonicalize, accepts=accepts)


def _lowering(profile: Profile) -> list[Pass]:
    """The last passes before legalization. Quantization is over, and need not know fused nodes."""
    return [
        ("drop idle boundaries", without_idle_boundaries),
        ("sink choices of a row", sink_row_choices),
        ("recognize fused operators", lambda g: FUSIONS.apply(g, partial(runs_unchanged, profile))),
        ("add the target's checks", lambda g: with_target_checks(g, profile)),
    ]


def _kernel_selection(profile: Profile, options: CompileOptions) -> Iterator[Pass]:
    """The passes after legalization, whose workarounds decide what is left to select."""
    accepts, rounds = profile.accepts, options.quantizes_dynamically
    yield "select integer kernels", partial(INTEGER_KERNELS.apply, accepts=accepts)
    yield "mark quantized layers", mark_quantized_layers
    yield "mark KV cache updates", mark_cache_updates
    # In OpenVINO IR these are for the twins with variables.
    if cached_attention.name in profile.limits and profile.default_format == "onnx":
        yield "select attention kernels", partial(select_attention_kernels, accepts=accepts)
    if matmul_n_bits.name in profile.limits:
        yield "select weight kernels", lambda g: select_weight_kernels(g, accepts, rounds)


def with_plan(
    options: CompileOptions, model: Model, profile: Profile, samples: Samples
) -> CompileOptions:
    """The options, with what calibration on these samples chooses."""
    # These import onnx, which takes longer than converting a small model.
    from bridge.quantization.calibration import calibrate
    from bridge.quantization.decoding import decoder_samples

    assert options.storage
    source = model.graphs[samples.graph]
    with step(f"Optimizing it for {profile.name}"):
        exact = run_passes(source, _optimization(profile, options))
    max_weight = profile.max_quantized_weight if options.precision == "int8" else None
    plan = calibrate(source, exact, samples, options.storage, max_weight)
    options = replace(options, plan=options.plan | plan if options.plan else plan)
    if "generation" in model.metadata and samples.graph in model.graphs_of(ENCODER):
        return with_plan(options, model, profile, decoder_samples(model, samples))
    return options


def before_and_after_rounding(
    graph: Graph, profile: Profile, options: CompileOptions, examples: Examples
) -> tuple[Graph, Graph]:
    """The optimized graph, without and with `options.weights` and `options.precision`."""
    rounded = run_passes(graph, _rounding(graph, profile, options, examples))
    return (
        run_passes(graph, _optimization(profile, options)) if options.rounds else rounded
    ), rounded


def compile_model(
    model: Model,
    name: str,
    profile: Profile,
    options: CompileOptions,
    examples: Examples = None,
    dump_ir: bool = False,
) -> Compiled:
    """`examples` are inputs on which to look for float16 overflow."""
    if options.opset and profile.default_format == "onnx":
        profile = within_opset(profile, options.opset)
    changed: set[str] = set()

    def observe(graph_name: str, pass_name: str, before: Graph | None, after: Graph) -> None:
        changed.update([pass_name] if after is not before else [])
        if dump_ir:
            shown = "no change" if after is before else f"\n{after}\n"
            lines = f"# {graph_name}, after {pass_name}: {shown}".split("\n")
            print(*map(printable, lines), sep="\n", file=sys.stderr)

    graphs, results, reported = {}, [], []
    for key, source in model.graphs.items():
        seen = partial(observe, key)
        seen("import", None, source)
        passes = [*_rounding(source, profile, options, examples), *_lowering(profile)]
        graph = run_passes(source, passes, seen)
        legalized = partial(_legalized, source, graph, profile, options.emulate)
        results.append(result := legalized(allow_lossy=options.allow_lossy))
        # The report tells a model that needs only --allow-lossy from one that cannot be converted.
        is_told = options.allow_lossy or not result.problems
        reported.append(result if is_told else legalized(allow_lossy=True))
        seen("legalize", graph, result.graph)
        graphs[key] = run_passes(result.graph, _kernel_selection(profile, options), seen)
    problems = tuple(problem for result in results for problem in result.problems)
    is_checked = all(_if_same_shapes(examples, graph) for graph in model.graphs.values())
    assumptions = (
        *(line for graph in model.graphs.values() for line in dynamic.summary(graph)),
        *(line for graph in model.graphs.values() for line in rng.summary(graph)),
        *_about_state(model.state),
        *[_WITHOUT_SATURATION] * (profile.max_quantized_weight == INT8_LIMIT),
        *model.assumptions,
        *_about_rounding(options, changed, is_checked),
        *(assumption for result in reported for assumption in result.assumptions),
    )
    hints = dict(profile.hints)
    if options.quantizes_dynamically:
        hints["model"] = {**hints.get("model", {}), **hints.get("int8", {})}
    compiled = replace(model, graphs=graphs, hints=hints)
    if profile.variables and not problems:
        compiled = replace(compiled, stateful=dict(_stateful_graphs(compiled, profile)))
    report = TargetReport(
        name,
        profile.name,
        profile.measured,
        not problems,
        group(of_finding(finding) for result in reported for finding in result.findings),
        tuple(dict.fromkeys(assumptions)),
        weight_bytes(model),
        None if problems else weight_bytes(compiled),
        options.plan.loss if options.plan else None,
    )
    return Compiled(compiled, report, problems)


def _stateful_graphs(model: Model, profile: Profile) -> Iterator[tuple[str, Graph]]:
    """The graphs whose state has fixed sizes and is not all that they give."""
    for name, graph in model.graphs.items():
        state = model.state_of(name)
        are_fixed = all(x in graph.inputs and not is_dynamic(graph.inputs[x].shape) for x in state)
        if state and are_fixed and graph.outputs.keys() > {*state.values()}:
            yield name, select_attention_kernels(graph, profile.accepts)


def _legalized(
    source: Graph, graph: Graph, profile: Profile, emulate: bool, allow_lossy: bool
) -> Legalized:
    clean = partial(canonicalize, accepts=profile.accepts)
    result = legalize(graph, profile, emulate=emulate, allow_lossy=allow_lossy, canonicalize=clean)
    return with_losses(result, float64_losses(source, profile), allow_lossy)


def _if_same_shapes(examples: Examples, graph: Graph) -> Examples:
    ports = graph.inputs.items()
    fit = examples and all(may_be_same(x.shape, examples[name].shape) for name, x in ports)
    return examples if fit else None


def _about_rounding(options: CompileOptions, changed: set[str], is_checked: bool) -> Iterator[str]:
    if _ACTIVATIONS in changed:
        yield "Activations are rounded to int8, and cut off beyond the calibration data's range."
    elif options.plan and options.precision == "int8":
        yield "No layer is large enough to be worth computing in int8."
    elif options.quantizes_dynamically:
        yield "Activations that meet quantized weights may be rounded to int8, by block."
    if _WEIGHTS in changed:
        yield f"Weights are rounded to {options.storage}, which changes the results."
    elif options.storage:
        yield f"No float32 weight is large enough to be worth storing as {options.storage}."
    if options.precision == "float16":
        checked = "This was checked on the examples" if is_checked else "--verify checks this"
        yield (
            "Convolutions and matrix products run in float16, which changes the results. "
            f"Their values must stay below 65504. {checked}."
        )


def _about_state(pairs: Mapping[str, str]) -> list[str]:
    shown = [f"{output} feeds {input}" for output, input in pairs.items()]
    more = f", and {len(shown) - _SHOWN_PAIRS} more" if len(shown) > _SHOWN_PAIRS else ""
    listed = ", ".join(shown[:_SHOWN_PAIRS])
    return [f"State is zeros at first. On the next run, {listed}{more}."] if shown else []
