"""A decoder with a growing past, as the graphs `prefill` and `decode` over a fixed one.

The model is given a full past, of which its mask hides the empty slots. Those come first, as
padding on the left does, so the tokens stay next to each other. GroupQueryAttention counts the mask
and writes behind that many tokens, so there they come last.
"""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from bridge.errors import Unsupported, UsageError
from bridge.generation.cache import Cache
from bridge.generation.settings import Settings
from bridge.generation.trial import Trial
from bridge.importers.elements import data_type
from bridge.importers.handlers import Session
from bridge.importers.huggingface import generation_config, hub
from bridge.importers.onnx.graphs import MainGraph
from bridge.importers.onnx.past import PastPorts
from bridge.importers.onnx.source import Source
from bridge.importers.options import ImportOptions
from bridge.ir import Array, Graph, Model, Origin, Value, ops, originating
from bridge.ir.checks import computable_from
from bridge.ir.types import int32
from bridge.ir.unrounded import evaluate_unrounded
from bridge.lower import shapes
from bridge.reads import note_read
from bridge.textfile import read_json

_CONFIGS = ("config.json", "generation_config.json")
_OTHER_LENGTH = (
    "It reads the length of its past. Export it with position_ids, or convert the transformers "
    "model instead. If it has other rotary tables for long texts, use a smaller --kv-cache."
)
_NO_STOP = "No generation_config.json names a stop token, so generate needs to be given its own."


def import_generating(source: Any, file: Source, options: ImportOptions) -> Model:
    ports, capacity = PastPorts.of(file.graph), options.kv_cache or 0
    width = generation_config.given_width(options, "sequence_length")
    if own := ports.fixed_length:
        if width not in (None, own) or own != 1:
            raise UsageError(f"the model's input_ids has the fixed length {own}")
        width = own
    width = width or min(generation_config.PREFILL_TOKENS, capacity)
    layers = (layer for body in file.graph.walk() for layer in body.layers)
    in_place = any(layer.op == "com.microsoft.GroupQueryAttention" for layer in layers)
    graphs = {}
    with Session() as session:
        for name, count in (("prefill", width), ("decode", 1)):
            with originating(Origin("the cache")):
                graphs[name] = _step(MainGraph(file), session, ports, count, capacity, in_place)
    config = _config_beside(source) if isinstance(source, Path) else {}
    vocabulary = graphs["decode"].outputs["logits"].shape[-1]
    settings = generation_config.settings_from(config, capacity, vocabulary)
    settings = replace(settings, rewinds=in_place)
    _check(file, ports, graphs, settings, width)
    lines = [*generation_config.assumptions(settings, config), *session.assumptions]
    lines += [] if settings.stop_tokens else [_NO_STOP]
    return generation_config.generating_model(graphs, settings, lines)


def _step(
    main: MainGraph, session: Session, ports: PastPorts, count: int, capacity: int, in_place: bool
) -> Graph:
    numbers = [
        ops.input(name, int32, shape)
        for name, shape in (("input_ids", (1, count)), ("position", (1,)), ("last", (1,)))
    ]
    pasts = {
        port: ops.input(f"past.{name}", data_type(port.dtype), ports.shape(name, capacity))
        for name, port in ports.pasts.items()
    }
    ids, start, last = numbers
    start = ops.clamp(start, min_value=0, max_value=capacity - 1)
    last = ops.clamp(last, min_value=0, max_value=count - 1)
    slots = shapes.iota(capacity + count, 1, 2)
    made = {
        "input_ids": ids,
        "attention_mask": ops.lesser(slots, start + count)
        if in_place
        else ops.greater_or_equal(slots + start, slots.scalar(capacity)),
        # Padding repeats the last token's position, so it never makes the text seem longer.
        "position_ids": ops.clamp(
            ops.min(shapes.iota(count, 1, 2), last) + start, max_value=capacity - 1
        ),
        "use_cache_branch": shapes.full((1,), 1, int32),
    }
    given = {p: shapes.cast(made[name], data_type(p.dtype)) for name, p in ports.others.items()}
    session.binding.checks.clear()
    results = [value for value, _ in main.convert(session, given | pasts, ports.outputs)]
    logits, *presents = (value for value in results if isinstance(value, Value))
    if logits.shape[:-1] != (1, count) or any(x.shape[2] != capacity + count for x in presents):
        raise Unsupported("the model does not give each token's logits, and its past with them")
    if in_place or count == 1:
        kept = [shapes.narrow(x, 2, int(not in_place), capacity) for x in presents]
    else:
        rows = shapes.iota(capacity) + (last + 1)
        kept = [ops.gather(x, rows, axis=2) for x in presents]
    scores = shapes.reshape(ops.gather(logits, last, axis=1) if count > 1 else logits, (1, -1))
    outputs = dict(zip(ports.outputs, [scores, *kept], strict=True))
    # Padding may lie beyond the positions, so only the tokens are checked.
    checks = computable_from({ids}, session.binding.checks)
    return Graph(outputs, [*numbers, *pasts.values()], checks=checks)


def _config_beside(path: Path) -> dict[str, Any]:
    """On the Hub, ONNX files have a folder of their own, below the settings."""
    folders = [path.parent.parent] * (path.parent.name == "onnx") + [path.parent]
    config: dict[str, Any] = {}
    for name in _CONFIGS:
        hub.download_from_root(path, name)
        for file in (folder / name for folder in folders if (folder / name).is_file()):
            note_read(file)
            if isinstance(found := read_json(file), dict):
                config |= found
    return config


def _check(
    file: Source, ports: PastPorts, graphs: Mapping[str, Graph], settings: Settings, width: int
) -> None:
    """A model that takes positions from its past's length would count the empty slots too."""
    decode, trial = graphs["decode"], Trial.of(settings, graphs)
    own = generation_config.cache_feeders(ports.pasts)
    empty = {n: np.zeros(decode.inputs[n].shape, decode.input_types[n]) for n in own}
    cache = Cache(
        settings, own, lambda n, x: evaluate_unrounded(graphs[n], x), lambda _: empty, width
    )
    all_logits = partial(ports.all_logits, partial(_run_as_written, file, ports))
    if length := trial.first_wrong(cache, all_logits):
        raise Unsupported(
            "the model does not give its own results with a past of fixed size: its logits differ "
            f"after {length} tokens",
            generation_config.smaller_cache(trial, length) or _OTHER_LENGTH,
        )


def _run_as_written(file: Source, ports: PastPorts, feed: Mapping[str, Array]) -> list[Array]:
    """The decoder at the sizes of these inputs. ONNX Runtime would round its activations."""
    given = {
        port: ops.constant(feed[port.name], data_type(port.dtype))
        if port.name == "use_cache_branch"
        else ops.input(port.name, data_type(port.dtype), feed[port.name].shape)
        for port in (*ports.others.values(), *ports.pasts.values())
    }
    with Session() as session:
        results = MainGraph(file).convert(session, given, ports.outputs)
    values = (value for value, _ in results if isinstance(value, Value))
    graph = Graph(dict(zip(ports.outputs, values, strict=True)))
    return list(evaluate_unrounded(graph, feed).values())
