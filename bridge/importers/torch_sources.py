"""Imports and runs a PyTorch source. `huggingface` knows transformers' models, and `torch` all."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

import torch

from bridge.errors import BridgeError, InputError, RunError, UsageError
from bridge.importers.huggingface.inputs import as_source, is_pretrained, open_model
from bridge.importers.huggingface.kv_cache.graphs import import_generating
from bridge.importers.huggingface.kv_cache.sources import Decoder, for_generation, whole_run
from bridge.importers.huggingface.repository import Repository, opened
from bridge.importers.options import ImportOptions
from bridge.importers.reference import Reference
from bridge.importers.torch.capture.state import State, unchanged
from bridge.importers.torch.dynamic_shapes.importer import import_source
from bridge.importers.torch.elements import as_array
from bridge.importers.torch.loading import opening, sources
from bridge.importers.torch.loading.fixed_inputs import with_fixed_inputs
from bridge.importers.torch.loading.sources import ModuleSource, ProgramSource, Source
from bridge.importers.torch.patches import LOCK
from bridge.importers.torch.reference import Feed, input_tensor, run_opened
from bridge.importers.variables import with_variables
from bridge.ir import Model
from bridge.reads import note_read


def open_source(source: Any, options: ImportOptions) -> list[Source]:
    """The ways to run a source. Each is for where those before it fail, or do not apply."""
    if options.inputs:
        raise UsageError(
            "a PyTorch model cannot be cut with --inputs. Convert a submodule instead."
        )
    if options.signature is not None:
        raise UsageError("a PyTorch model has one forward method, so it has no signature to choose")
    if options.image_layout is not None:
        raise UsageError("--image-layout is for TensorFlow models. Permute the input in forward.")
    ways = [with_fixed_inputs(one, options) for one in sources.readings(_open(source, options))]
    return for_generation(ways[0], options) if options.kv_cache else ways


def _open(source: Any, options: ImportOptions) -> Source:
    if isinstance(source := opened(source, options.trust_code), Repository):
        return open_model(source, options)
    if isinstance(found := opening.open_source(source, options), ProgramSource):
        return found
    model: Any
    model, examples = found
    if is_pretrained(model):
        if model.name_or_path:
            note_read(Path(model.name_or_path))
        return as_source(model, examples, options.shapes)
    if examples is None:
        return sources.with_shapes(model, options.shapes, options.fix)
    return sources.with_examples(model, examples, options.fix)


def load(source: Any, options: ImportOptions) -> Model:
    failures: list[BridgeError] = []
    with LOCK:
        for reading in open_source(source, options):
            if isinstance(reading, Decoder):
                return import_generating(reading, options)
            try:
                return _load(reading, options)
            except (InputError, UsageError) as error:
                failures.append(error)
    raise failures[0]


def _load(reading: Source, options: ImportOptions) -> Model:
    graphs, assumptions = {}, reading.assumptions(options)
    own: set[str] = set()
    for name, shapes in reading.bind(options).items():
        own.update(shapes)
        graphs[name], assumed = import_source(reading, shapes, options.outputs)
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
    choices = open_source(source, options)
    reading = next((one for one in choices if all(_takes(one, x) for x in feeds)), choices[0])
    try:
        return [run_opened(reading, options.outputs, feed, layers, state) for feed in feeds]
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


def _takes(source: Source, feed: Feed) -> bool:
    return isinstance(source, ModuleSource) and {port.name for port in source.inputs} == set(feed)
