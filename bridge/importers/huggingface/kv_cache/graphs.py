"""A generating transformers model as the graphs `prefill` and `decode`, and `encode` before them.

Nothing is taken from a model's name. Its own cache object says what it carries, and a trial in
PyTorch shows whether it gives its own logits through a fixed one.
"""

import inspect
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count, takewhile
from typing import Any

import numpy as np
import torch

from bridge.errors import (
    BridgeError,
    InputError,
    Problem,
    Unsupported,
    UnsupportedModelError,
    UsageError,
)
from bridge.generation.cache import Cache
from bridge.generation.images import PIXELS, VISION
from bridge.generation.settings import Settings
from bridge.generation.trial import Trial
from bridge.importers.huggingface import generation_config
from bridge.importers.huggingface.kv_cache.cache import has_slots
from bridge.importers.huggingface.kv_cache.sources import (
    CACHE_LENGTH,
    Decoder,
    asked_width,
    refusing,
    vocabulary_of,
    whole_run,
    width_name,
)
from bridge.importers.huggingface.kv_cache.vision import described, unpadded
from bridge.importers.options import ImportOptions
from bridge.importers.torch.capture.state import unchanged
from bridge.importers.torch.dynamic_shapes.importer import import_source
from bridge.importers.torch.loading.sources import ModuleSource, Shapes
from bridge.importers.variables import PAST
from bridge.ir import Array, Graph, Model, dynamic
from bridge.ir.shapes.dim import bounds, is_dynamic
from bridge.ir.shapes.scope import Scope

# An encoder's decoder starts from a few tokens, and a recurrence is unrolled for each token.
_START_TOKENS, _UNROLLED_TOKENS = 4, 8
# Longer pieces of a prompt are no faster for each token, and take more memory.
_LONGEST_PIECE = 512
# A growing cache takes few sizes, since a browser builds its graphs anew for each.
_GROWTH = 4
_MEDIA_INPUTS = frozenset({"pixel_values", "pixel_values_videos", "input_features", "input_values"})
_PLACEHOLDERS = ("image_token_id", "video_token_id", "audio_token_id")


def import_generating(decoder: Decoder, options: ImportOptions) -> Model:
    model: Any = decoder.module
    # Older checkpoints keep some of these in their configuration.
    config = {
        name: value
        for holder in (model.config, model.generation_config)
        for name, value in vars(holder).items()
        if value is not None and (holder is not model.config or name.endswith(("_id", "_ids")))
    }
    config["eos_token_id"] = model.generation_config.eos_token_id
    settings = _settings(decoder, config)
    exact, remarks = decoder.in_float32(), []
    if exact.vision and decoder.vision:
        try:
            with refusing("its images cannot be encoded apart"), unchanged(exact.module):
                image = described(exact.vision)
            vision = _graph(decoder.vision, {PIXELS: decoder.vision.tile})
            others = tuple(x for x in settings.placeholders if x != image["token"])
            settings = replace(settings, image=image, placeholders=others)
        except BridgeError as error:
            if decoder.encoder:
                raise
            decoder, exact = decoder.seeing(None), exact.seeing(None)
            remarks = [f"It takes no image, since {str(error).splitlines()[0].rstrip('.:')}."]
    width = _width(exact, settings, options)
    first_slots = _first_slots(decoder, width, options)
    is_free = options.dynamic_prefill and not (options.dims or first_slots or decoder.encoder)
    try:
        prefill = _dynamic_prefill(decoder) if is_free and settings.rewinds and width > 1 else None
        parts = _step_graphs(decoder, width, first_slots, prefill)
    except (InputError, UnsupportedModelError) as error:
        try:
            decoder, exact = (replace(one, tells_length=False) for one in (decoder, exact))
            _check(exact, settings, width)
            parts = _step_graphs(decoder, width, first_slots)
        except BridgeError:
            raise error from None
    # The buffers that the model changes are carried beside its cache, and cannot go back.
    variables = tuple(name for name in parts["decode"][0].inputs if name not in decoder.shapes(1))
    settings = replace(settings, rewinds=settings.rewinds and not variables)
    if is_dynamic(tokens := parts["prefill"][0].inputs["input_ids"].shape[1]):
        settings = replace(settings, longest_piece=(width := bounds(tokens)[1]))
    _check(exact, settings, width, Trial.of(settings, {n: g for n, (g, _) in parts.items()}))
    if first_slots:
        rising = takewhile(decoder.capacity.__gt__, (first_slots * _GROWTH**n for n in count()))
        settings = replace(settings, slots=(*rising, decoder.capacity))
    lines = generation_config.assumptions(settings, config)
    if encoder := decoder.encoder:
        parts = {"encode": _graph(encoder, encoder.shapes), **parts}
        lines += encoder.assumptions(options)
    elif left_out := sorted(_MEDIA_INPUTS & set(inspect.signature(model.forward).parameters)):
        left_out = [name for name in left_out if name != PIXELS or not settings.image]
        part = (
            "its language model and its image encoder are"
            if settings.image
            else "the language model is"
        )
        lines += [f"Only {part} converted: it takes no {' or '.join(left_out)}.", *remarks] * bool(
            left_out
        )
    if settings.image:
        parts[VISION] = unpadded(vision[0]), vision[1]
    lines += [line for _, assumed in parts.values() for line in assumed]
    graphs = {name: graph for name, (graph, _) in parts.items()}
    return replace(generation_config.generating_model(graphs, settings, lines), variables=variables)


def _graph(source: ModuleSource, shapes: Shapes) -> tuple[Graph, list[str]]:
    graphs, assumptions = import_source(source, shapes)
    graph, *others = graphs.values()
    if others:
        reason = f"its code does something else at each of {' and '.join(graphs)}"
        problem = Problem("forward", "", reason, f"Leave out --dim {CACHE_LENGTH}.")
        raise UnsupportedModelError("the model cannot be imported", [problem])
    changed = [name.removeprefix(PAST) for name in graph.inputs if name not in shapes]
    for name in () if isinstance(source, Decoder) else changed:
        reason = "the encoder changes it on every call, but each text starts anew"
        problem = Problem(name, "weight", reason, "Convert it without --kv-cache.")
        raise UnsupportedModelError("the model cannot be imported", [problem])
    return graph, assumptions


def _dynamic_prefill(decoder: Decoder) -> tuple[Graph, list[str]] | None:
    """`prefill` for any number of tokens from 2 up, if the model's code allows that."""
    name, usual = width_name(decoder.module), generation_config.PREFILL_TOKENS
    if decoder.capacity > usual:
        with suppress(BridgeError):
            tokens = Scope({name: (2, min(decoder.capacity, _LONGEST_PIECE))}).size(name)
            graph, assumptions = _graph(decoder, decoder.shapes(tokens))
            scope = dynamic.scope_of(graph)
            low, high = bounds(graph.inputs["input_ids"].shape[1])
            if scope and not scope.requirements and low == 2 and high >= usual:
                return graph, assumptions
    return None


def _step_graphs(
    decoder: Decoder, width: int, first_slots: int, prefill: tuple[Graph, list[str]] | None = None
) -> dict[str, tuple[Graph, list[str]]]:
    def step(tokens: int) -> tuple[Graph, list[str]]:
        ranges = {CACHE_LENGTH: (first_slots, decoder.capacity)}
        slots = Scope(ranges).size(CACHE_LENGTH) if first_slots else None
        return _graph(decoder, decoder.shapes(tokens, slots))

    decode = step(1)
    return {"prefill": prefill or (step(width) if width > 1 else decode), "decode": decode}


def _first_slots(decoder: Decoder, width: int, options: ImportOptions) -> int:
    """0 for a cache that has its whole capacity from the start."""
    if CACHE_LENGTH not in options.ranges:
        return 0
    if not any(map(has_slots, decoder.carried)):
        raise UsageError(f"the model's state does not grow, so it has no {CACHE_LENGTH}")
    low, high = options.ranges[CACHE_LENGTH]
    if not width <= low < decoder.capacity <= high:
        raise UsageError(
            f"{CACHE_LENGTH} must start from {width}, the tokens that prefill takes, or more, and "
            f"rise to the capacity, {decoder.capacity}"
        )
    return low


def _settings(decoder: Decoder, config: Mapping[str, Any]) -> Settings:
    vocabulary = decoder.example.logits.shape[-1]
    if not decoder.encoder:
        vocabulary = vocabulary_of(decoder.module)
    settings = generation_config.settings_from(config, decoder.capacity, vocabulary)
    settings = replace(
        settings, rewinds=all(map(has_slots, decoder.carried)), restarts=decoder.restarts or ()
    )
    if not (encoder := decoder.encoder):
        places = (getattr(decoder.module.config, name, None) for name in _PLACEHOLDERS)
        return replace(settings, placeholders=tuple(x for x in places if isinstance(x, int)))
    if encoder.shapes.keys() >= {"input_ids", "attention_mask"}:
        source = {
            "length": encoder.shapes["input_ids"][1],
            "pad": config.get("pad_token_id", 0),
            "vocabulary": vocabulary_of(decoder.module),
        }
        settings = replace(settings, source=source)
    return generation_config.with_start(settings, config)


def _width(decoder: Decoder, settings: Settings, options: ImportOptions) -> int:
    """The tokens that `prefill` takes: by default one, if the model is right with no more."""
    name = width_name(decoder.module)
    given = asked_width(decoder.module, options)
    usual = _START_TOKENS if decoder.encoder else generation_config.PREFILL_TOKENS
    if any(".recurrent" in carried for carried in decoder.carried):
        usual = min(usual, _UNROLLED_TOKENS)
    width = given or min(usual, decoder.capacity)
    with suppress(Unsupported):
        _check(decoder, settings, width)
        return width
    _check(decoder, settings, 1)
    if given:
        raise Unsupported(
            f"{type(decoder.module).__name__} gives its own results only a token at a time",
            f"Use --dim {name}=1.",
        )
    return 1


def _check(decoder: Decoder, settings: Settings, width: int, trial: Trial | None = None) -> None:
    """Runs the trial in PyTorch. Before the graphs exist, that is a short one."""
    model, name = decoder.module, type(decoder.module).__name__
    sample = decoder.encoder.sample() if decoder.encoder else {}

    def run(_: str, feed: Mapping[str, Any]) -> dict[str, Any]:
        return decoder.forward({name: torch.as_tensor(x) for name, x in feed.items()})

    def all_logits(tokens: Sequence[int]) -> Array:
        with unchanged(model):
            return np.asarray(whole_run(model, tokens, sample, use_cache=False).logits[0])

    trial = trial or Trial.at(settings, width)
    with (
        refusing(reason := f"{name} does not give its own results with a fixed cache"),
        unchanged(model),
    ):
        own = generation_config.cache_feeders(decoder.carried)
        cache = Cache(settings, own, run, lambda _: decoder.first_inputs(), width)
        if length := trial.first_wrong(cache, all_logits):
            advice = (
                generation_config.smaller_cache(trial, length) or generation_config.WITHOUT_CACHE
            )
            raise Unsupported(f"{reason}: its logits differ after {length} tokens", advice)
    with refusing(f"{name} has fewer than {decoder.capacity} positions"), unchanged(model):
        cache.position = decoder.capacity - 1
        cache([trial.tokens[0]] * decoder.capacity)
