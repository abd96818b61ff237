"""Imports and runs a PyTorch source. `huggingface` knows transformers' models, and `torch` all."""

import inspect
from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch

from bridge.errors import BridgeError, InputError, RunError, UnknownNameError, UsageError
from bridge.importers import components
from bridge.importers.huggingface.inputs import as_source, is_pretrained, open_model
from bridge.importers.huggingface.kv_cache.graphs import import_generating
from bridge.importers.huggingface.kv_cache.sources import Decoder, for_generation, whole_run
from bridge.importers.huggingface.opening import opened
from bridge.importers.huggingface.repository import Repository
from bridge.importers.libraries import LibraryModel
from bridge.importers.options import ImportOptions
from bridge.importers.pruning import without_unused_inputs
from bridge.importers.reference import Reference
from bridge.importers.torch.capture.state import State, unchanged
from bridge.importers.torch.dynamic_shapes.importer import import_source
from bridge.importers.torch.elements import as_array
from bridge.importers.torch.loading import opening, sources
from bridge.importers.torch.loading.fixed_inputs import with_fixed_inputs
from bridge.importers.torch.loading.sources import ModuleSource, ProgramSource, Source
from bridge.importers.torch.methods import Method, check_independent
from bridge.importers.torch.patches import LOCK
from bridge.importers.torch.reference import Feed, input_tensor, run_opened
from bridge.importers.variables import with_variables
from bridge.ir import Graph, Model
from bridge.ir.links import MAIN
from bridge.reads import note_read


def open_source(source: Any, options: ImportOptions) -> list[Source]:
    """The ways to run a source. Each is for where those before it fail, or do not apply."""
    return _ways(source, options)[0]


def _ways(source: Any, options: ImportOptions) -> tuple[list[Source], ImportOptions]:
    if isinstance(source := opened(source, options.trust_code), LibraryModel):
        return next(iter(_parts(source, options).values()))
    return _readings(_found(source, options), options)


def _parts(
    source: LibraryModel, options: ImportOptions
) -> dict[str, tuple[list[Source], ImportOptions]]:
    """Each component of a library's model with its options, or the one that `signature` names."""
    if options.components or options.kv_cache or options.inputs or options.image_layout:
        raise UsageError(
            f"{source.name} has its own components and inputs. To choose others, pass its module."
        )
    parts, found = source.parts(options), {}
    named = replace(options, components=dict.fromkeys(parts, ""), example_inputs=None)
    for name in [options.signature] if options.signature else parts:
        ports: Sequence[Any] = parts[name].inputs if name in parts else ()
        known = {x for port in ports for x in (port.name, *port.shape)}
        known |= {x for port in ports for x in options.shapes.get(port.name, ())}
        own = components.options_for(named, name, known.__contains__)
        own = own if len(parts) > 1 else options
        found[name] = [with_fixed_inputs(parts[name], own)], own
    return found


def _found(source: Any, options: ImportOptions) -> Repository | opening.Opened:
    if options.inputs:
        raise UsageError(
            "a PyTorch model cannot be cut with --inputs. Convert a submodule instead."
        )
    if options.signature is not None and not options.components:
        raise UsageError(
            "a PyTorch model has no signature to choose. Name a method with --component."
        )
    if options.components and options.kv_cache:
        raise UsageError("--kv-cache makes components of its own, so it takes no --component")
    if options.image_layout is not None:
        raise UsageError("--image-layout is for TensorFlow models. Permute the input in forward.")
    source = opened(source, options.trust_code)
    return source if isinstance(source, Repository) else opening.open_source(source, options)


def _readings(
    found: Repository | opening.Opened, options: ImportOptions, method: str = "forward"
) -> tuple[list[Source], ImportOptions]:
    """The ways to run a source, or the component that `signature` names, and their options."""
    if not options.components:
        own = sources.readings(_open(found, options, method))
        ways = [with_fixed_inputs(one, options) for one in own]
        return for_generation(ways[0], options) if options.kv_cache else ways, options
    if isinstance(found, ProgramSource):
        raise UsageError("an exported program has no methods for --component. Pass its module.")
    name = options.signature or next(iter(options.components))
    method = options.components.get(name, "")
    module = found.checkpoint.model if isinstance(found, Repository) else found[0]
    if not isinstance(found, Repository):
        options = replace(options, example_inputs=found[1])
    takes = inspect.signature(sources.function_of(module, method)).parameters if method else {}
    offered = components.options_for(options, name, lambda port: port.split(".")[0] in takes)
    found = found if isinstance(found, Repository) else (module, offered.example_inputs)
    ways, _ = _readings(found, offered, method)
    ports = [port for way in ways for port in way.inputs]
    names = {*offered.fix, *(x for port in ports for x in (port.name, *port.shape))}
    names |= {n for port, shape in offered.shapes.items() if port in names for n in shape}
    return ways, components.options_for(options, name, names.__contains__)


def _open(found: Repository | opening.Opened, options: ImportOptions, method: str) -> Source:
    if isinstance(found, Repository):
        return open_model(found, options, method)
    if isinstance(found, ProgramSource):
        return found
    model: Any
    model, examples = found
    if is_pretrained(model):
        if model.name_or_path:
            note_read(Path(model.name_or_path))
        return as_source(model, examples, options, method)
    if examples is None:
        return sources.with_shapes(model, options.shapes, options.fix, method)
    return sources.with_examples(model, examples, options.fix, method)


def load(source: Any, options: ImportOptions) -> Model:
    with LOCK:
        if isinstance(source := opened(source, options.trust_code), LibraryModel):
            each = _parts(source, options)
            _check_all_taken(options, [own for _, own in each.values()])
            parts = {name: _first_loaded(*one)[0] for name, one in each.items()}
            return parts.get(MAIN) or components.joined(parts)
        found = _found(source, options)
        if not options.components:
            return _first_loaded(*_readings(found, options))[0]
        names = [options.signature] if options.signature else options.components
        each = {name: _readings(found, replace(options, signature=name)) for name in names}
        _check_all_taken(options, [own for _, own in each.values()])
        parts, methods = {}, dict[str, Method]()
        for name, (ways, own) in each.items():
            parts[name], reading = _first_loaded(ways, own)
            assert isinstance(reading, ModuleSource)
            methods[name] = reading, own
        check_independent(methods)
    return components.joined(parts)


def _check_all_taken(options: ImportOptions, shares: Sequence[ImportOptions]) -> None:
    for kind in ("shapes", "fix", "dims", "ranges") if options.signature is None else ():
        taken = {name for own in shares for name in getattr(own, kind)}
        for name in (x for x in getattr(options, kind) if ":" not in x and x not in taken):
            what, argument = ("input", kind) if kind in ("shapes", "fix") else ("dimension", "dims")
            raise UnknownNameError(f"no component has the {what} {name!r}.", argument, name)


def _first_loaded(ways: Sequence[Source], options: ImportOptions) -> tuple[Model, Source]:
    failures: list[BridgeError] = []
    for reading in ways:
        if isinstance(reading, Decoder):
            return import_generating(reading, options), reading
        try:
            return _load(reading, options), reading
        except (InputError, UsageError) as error:
            failures.append(error)
    raise failures[0]


def _load(reading: Source, options: ImportOptions) -> Model:
    graphs, assumptions = dict[str, Graph](), reading.assumptions(options)
    own: set[str] = set()
    for name, shapes in reading.bind(options).items():
        own.update(shapes)
        made, assumed = import_source(reading, shapes, options.outputs, name, options.ranges)
        graphs |= {k: without_unused_inputs(x) if options.outputs else x for k, x in made.items()}
        assumptions += assumed
    return with_variables(Model(graphs, tuple(dict.fromkeys(assumptions))), own)


def run(
    source: Any,
    options: ImportOptions,
    feeds: Sequence[Feed],
    layers: bool = False,
    kept: Collection[str] = (),
) -> list[Reference]:
    """The variables that have the `kept` inputs go on from feed to feed, in copies."""
    state: State = dict.fromkeys(kept)
    choices, options = _ways(source, options)
    reading = min(choices, key=lambda one: [_misfit(one, feed) for feed in feeds])
    try:
        whole = (_with_unused_inputs(reading, options, feed) for feed in feeds)
        return [run_opened(reading, options.outputs, feed, layers, state) for feed in whole]
    except BridgeError:
        raise
    except Exception as error:
        reason = f"{type(error).__name__}: {error}".partition("\n")[0]
        raise RunError(f"PyTorch cannot run the model: {reason}") from error


def sequence_logits(
    source: Any, options: ImportOptions, prompts: Sequence[Sequence[int]], encoder_inputs: Feed
) -> list[Reference]:
    """A generating model's logits after each token, with no cache."""
    *_, part = open_source(source, options)
    assert isinstance(part, ModuleSource)
    inputs = (
        {p.name: input_tensor(encoder_inputs, p) for p in part.inputs} if encoder_inputs else {}
    )
    runs = []
    for prompt in prompts:
        with LOCK, torch.no_grad(), unchanged(part.module):
            runs.append(whole_run(part.module, prompt, inputs, use_cache=False).logits[0])
    rounds = any(weight.dtype == torch.bfloat16 for weight in part.module.parameters())
    outputs = [{"logits": as_array(logits.float())} for logits in runs]
    return [Reference(one, {}, "bfloat16" if rounds else None) for one in outputs]


def _misfit(source: Source, feed: Feed) -> tuple[int, int]:
    """How many of a feed's inputs a source lacks, and how many more it has."""
    own = {port.name for port in source.inputs}
    return len(feed.keys() - own), len(own - feed.keys())


def _with_unused_inputs(source: Source, options: ImportOptions, feed: Feed) -> Feed:
    """The source still takes the inputs that `--outputs` has dropped."""
    if not options.outputs:
        return feed
    shapes = {name: array.shape for name, array in feed.items()}
    return {name: as_array(x) for name, x in sources.stand_ins(source, options, shapes).items()} | {
        **feed
    }
