"""The options that a bundle's task needs, where the user has not chosen them."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from importlib import import_module
from typing import Any, TypeVar

from bridge.errors import MissingDependencyError, UsageError
from bridge.extras import framework_internals
from bridge.importers.huggingface.repository import Repository, Unusable
from bridge.importers.huggingface.tasks.table import Task, task_of
from bridge.importers.libraries import LibraryModel
from bridge.importers.options import ImportOptions
from bridge.ir import Model, dynamic
from bridge.ir.shapes.scope import UNBOUNDED

T = TypeVar("T")

# Conversion runs a step at the full capacity, which for some models' own limit takes tens of GB.
_LARGEST_CACHE, _FIRST_SLOTS, _FIXED_CACHE = 4096, 256, 1024
# An encoder has one length, which every text pays for.
_LONGEST_SOURCE = 1024
_LIMITS = ("max_position_embeddings", "max_target_positions", "max_seq_len")


@dataclass(frozen=True)
class Plan:
    """One way to convert a model. `flags` are those that the user did not give."""

    options: ImportOptions
    flags: str = ""
    # The sizes that the inputs would have without these flags. `run` must still take them.
    sizes: Mapping[str, int] = field(default_factory=dict)
    notes: tuple[str, ...] = ()
    # The inputs without which the model would lose what it has without these flags.
    needs: tuple[str, ...] = ()

    def applied(self, model: Model) -> Model:
        """The imported model with the plan's notes. Refuses one whose sizes were narrowed."""
        if not model.graph.inputs.keys() >= {*self.needs}:
            raise UsageError(f"it has no {' or '.join(self.needs)}")
        scope = dynamic.scope_of(model.graph)
        sizes = {name: n for name, n in self.sizes.items() if scope and name in scope.ranges}
        trials = [sizes]
        if length := sizes.get("sequence_length"):
            trials.append(sizes | {"sequence_length": length - 1})
        for trial in trials:
            scopes = filter(None, map(dynamic.scope_of, model.graphs.values()))
            complaints = [next(dynamic.complaints(one, trial), "") for one in scopes]
            if sizes and all(complaints):
                raise UsageError(complaints[0])
        metadata = {**model.metadata, **({"defaultSizes": sizes} if sizes else {})}
        return replace(model, assumptions=(*model.assumptions, *self.notes), metadata=metadata)


def first_converted(plans: list[Plan], options: ImportOptions, attempt: Callable[[Plan], T]) -> T:
    """The result of the first plan that converts. The last is the user's options alone."""
    notes: tuple[str, ...] = ()
    for plan in plans:
        try:
            return attempt(replace(plan, notes=notes))
        except Exception:  # A default must never stop a model that converts without it.
            if plan.flags and not notes:
                notes = (f"It does not convert with {plan.flags}. Give that to see why.",)
    return attempt(Plan(options, notes=notes))


def plans_for(source: Any, options: ImportOptions, is_calibrated: bool) -> list[Plan]:
    """The ways to give a bundle its task, the best first."""
    with framework_internals():
        if isinstance(source, LibraryModel):
            return [] if is_calibrated else list(source.plans(options))
        return list(_plans(source, options, is_calibrated))


def _plans(source: Any, options: ImportOptions, is_calibrated: bool) -> Iterator[Plan]:
    has_ports = options.shapes or options.example_inputs is not None or options.fix or options.state
    is_a_part = options.inputs or options.outputs or options.signature or options.components
    is_as_asked = has_ports or is_a_part or options.image_layout
    if not isinstance(source, Repository) or source.place.is_file or is_as_asked:
        return
    import_module("bridge.importers.torch")
    from bridge.importers.huggingface.input_shapes import Conventions
    from bridge.importers.preprocessing.settings import OPTIONAL
    from bridge.importers.torch.patches import LOCK

    with LOCK:
        model = source.checkpoint.model
    known = Conventions(model, source.processor)
    is_bare = type(model).__name__.endswith("Model") and not model.can_generate()
    ports = {*known.parameters, *["last_hidden_state"] * is_bare, "image_features"}
    try:
        task = task_of(source, ports, options.task)
    except Unusable:
        return
    has_sizes = bool(options.dims or options.ranges)
    start = Plan(options)
    # The samples of a calibration are for the inputs that the user expects.
    takes_media = task.inputs[:1] in (("image",), ("audio",))
    is_plain = task.generates and options.kv_cache == 0
    is_decided = options.preprocess or is_calibrated or is_plain
    if takes_media and source.processor and not is_decided and (options.kv_cache or not has_sizes):
        sizes = {f"resized_{side}": known.sizes[side] for side in ("height", "width")}
        start = Plan(replace(options, preprocess=OPTIONAL), "--preprocess", sizes)
    if task.with_components and start.options.preprocess and not (has_sizes or is_calibrated):
        own = task.with_components(source, start.options)
        named = (f"--component {name}={method}" for name, method in own.components.items())
        yield replace(start, options=own, flags=" ".join([start.flags, *named]).strip())
    if task.generates and options.kv_cache is None and not has_sizes:
        for base in (start, Plan(options)) if start.flags else (start,):
            yield from _with_cache(base, source, task)
    elif start.flags:
        yield start
    elif task.inputs[:1] == ("input_ids",) and not (has_sizes or is_calibrated or options.kv_cache):
        sizes = {name: known.sizes[name] for name in ("batch_size", "sequence_length")}
        length = {"sequence_length": (1, max(_text_limit(source), sizes["sequence_length"]))}
        for ranges in ({"batch_size": (1, UNBOUNDED)} | length, length):
            yield Plan(replace(options, ranges=ranges), _flags(ranges), sizes)


def _with_cache(start: Plan, repository: Repository, task: Task) -> Iterator[Plan]:
    """A cache that grows, and then fixed ones, for a model that changes its ways at a length."""
    config = repository.config.get_text_config(decoder=True)
    limits = (getattr(config, name, None) or 0 for name in _LIMITS)
    most = _FIXED_CACHE if repository.config.is_encoder_decoder else _LARGEST_CACHE
    capacity = min([most, *(n for n in limits if n > 0)])
    dims = {}
    if repository.config.is_encoder_decoder and not task.inputs:
        dims["sequence_length"] = (min(_text_limit(repository), _LONGEST_SOURCE),)
    growing = [(capacity, {"cache_length": (_FIRST_SLOTS, capacity)})] * (
        capacity > 2 * _FIRST_SLOTS
    )
    fixed = dict.fromkeys(min(capacity, n) for n in (_FIXED_CACHE, _FIRST_SLOTS))
    for size, ranges in (*growing, *((n, {}) for n in fixed)):
        options = replace(start.options, kv_cache=size, dims=dims, ranges=ranges)
        yield Plan(
            options,
            f"{start.flags} --kv-cache {size} {_flags(ranges)}".strip(),
            needs=task.only_with,
        )


def _text_limit(repository: Repository) -> int:
    configs = (repository.config, getattr(repository.config, "text_config", None))
    limits = [UNBOUNDED, *(getattr(one, "max_position_embeddings", None) or 0 for one in configs)]
    with suppress(Unusable, MissingDependencyError):  # the task says so
        limits.append(repository.tokenizer.model_max_length)
    return int(min(n for n in limits if n > 0))


def _flags(ranges: Mapping[str, tuple[int, int]]) -> str:
    return " ".join(
        f"--dim {name}={low}..{high if high < UNBOUNDED else ''}"
        for name, (low, high) in ranges.items()
    )
