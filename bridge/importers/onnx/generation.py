"""A decoder with a growing past, as the graphs `prefill` and `decode` over a fixed one.

The model is given a full past, of which its mask hides the empty slots. Those come first, as
padding on the left does, so the tokens stay next to each other. GroupQueryAttention counts the mask
and writes behind that many tokens, so there they come last.
"""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from bridge.errors import Unsupported, UsageError
from bridge.generation.settings import Settings
from bridge.generation.steps import Steps, ordinary_tokens
from bridge.importers import generation, hub
from bridge.importers.elements import data_type
from bridge.importers.handlers import Session
from bridge.importers.onnx import reference
from bridge.importers.onnx.graphs import MainGraph
from bridge.importers.onnx.past import PastPorts
from bridge.importers.onnx.source import Source
from bridge.importers.options import ImportOptions
from bridge.ir import Graph, Model, Origin, Value, evaluate, ops, originating
from bridge.ir.types import float16, int32
from bridge.lower import shapes
from bridge.reads import note_read
from bridge.textfile import read_json

_CONFIGS = ("config.json", "generation_config.json")
_NO_STOP = "No generation_config.json names a stop token, so generate needs to be given its own."
_TRIAL_LENGTHS = (2, 3)
# Of the logits' norm. The trial only tells one computation from another.
_ALIKE, _ALIKE_IN_FEW_BITS = 1e-3, 0.15


def import_generating(source: Any, file: Source, options: ImportOptions) -> Model:
    ports, capacity = PastPorts.of(file.graph), options.kv_cache or 0
    width = generation.given_width(options, "sequence_length")
    # Older exports of a decoder with a past take one token.
    if isinstance(own := (ports.others["input_ids"].shape or (None,))[-1], int):
        if width not in (None, own) or own != 1:
            raise UsageError(f"the model's input_ids has the fixed length {own}")
        width = own
    width = width or min(generation.PREFILL_TOKENS, capacity)
    layers = (layer for body in file.graph.walk() for layer in body.layers)
    in_place = any(layer.op == "com.microsoft.GroupQueryAttention" for layer in layers)
    graphs = {}
    with Session() as session:
        for name, count in (("prefill", width), ("decode", 1)):
            with originating(Origin("the cache")):
                graphs[name] = _step(MainGraph(file), session, ports, count, capacity, in_place)
    config = _config_beside(source) if isinstance(source, Path) else {}
    vocabulary = graphs["decode"].outputs["logits"].shape[-1]
    settings = generation.settings_from(config, capacity, ports.pasts, vocabulary)
    settings = replace(settings, rewinds=in_place)
    _check(source, graphs, settings, width)
    lines = [*generation.assumptions(settings, config), *session.assumptions]
    lines += [] if settings.stop_tokens else [_NO_STOP]
    return Model(graphs, tuple(lines), settings.as_metadata())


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
        "position_ids": ops.clamp(shapes.iota(count, 1, 2) + start, max_value=capacity - 1),
        "use_cache_branch": shapes.full((1,), 1, int32),
    }
    given = {p: shapes.cast(made[name], data_type(p.dtype)) for name, p in ports.others.items()}
    names = ["logits", *(f"present.{name}" for name in ports.pasts)]
    results = [value for value, _ in main.convert(session, given | pasts, names)]
    logits, *presents = (value for value in results if isinstance(value, Value))
    if logits.shape[:-1] != (1, count) or any(x.shape[2] != capacity + count for x in presents):
        raise Unsupported("the model does not give each token's logits, and its past with them")
    if in_place or count == 1:
        kept = [shapes.narrow(x, 2, int(not in_place), capacity) for x in presents]
    else:
        rows = shapes.iota(capacity) + (last + 1)
        kept = [ops.gather(x, rows, axis=2) for x in presents]
    scores = shapes.reshape(ops.gather(logits, last, axis=1) if count > 1 else logits, (1, -1))
    return Graph(dict(zip(names, [scores, *kept], strict=True)), [*numbers, *pasts.values()])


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


def _check(source: Any, graphs: Mapping[str, Graph], settings: Settings, width: int) -> None:
    """A model that takes positions from its past's length would count the empty slots too."""
    lengths = [n for n in _TRIAL_LENGTHS if n <= settings.capacity] or [1]
    tokens, decode = ordinary_tokens(lengths[-1], settings.vocabulary), graphs["decode"]
    whole = reference.sequence_logits(source, ImportOptions(), tokens, {}).outputs["logits"]
    empty = {n: np.zeros(decode.inputs[n].shape, decode.input_types[n]) for n in settings.cache}
    steps = Steps(settings, lambda name, feed: evaluate(graphs[name], feed), empty, width)
    found = np.stack([steps(tokens[:length]) for length in lengths])
    expected = whole[np.subtract(lengths, 1)].astype(np.float32)
    quantizing = (ops.quantize_linear, ops.dequantize_linear)
    rounds = any(node.op in quantizing or node.output.dtype == float16 for node in decode.nodes)
    allowed = (_ALIKE_IN_FEW_BITS if rounds else _ALIKE) * np.linalg.norm(expected)
    if not np.linalg.norm(found - expected) <= allowed:
        raise Unsupported(
            "the model does not give its own results with a past of fixed size",
            "Export it with position_ids, or convert the transformers model instead.",
        )
