"""Whether a text may be padded. A mask does not hide padding from every model: some convolve,
read the last position, or choose their attention by the length."""

from contextlib import suppress
from functools import partial
from typing import Any

import numpy as np

from bridge.importers.dispatch import import_model
from bridge.importers.huggingface.repository import Repository
from bridge.importers.options import ImportOptions
from bridge.ir import Array, Graph, evaluate
from bridge.ir.shapes.dim import Dim

# The lengths to which a page pads for a graph of dynamic length, so that it builds few.
_BUCKETS = (32, 128, 512)
_TRIAL_TOKENS = 20
_TOLERANCE = 1e-4


def harmless_padding(repository: Repository, axes: list[int], limit: int) -> dict[str, Any] | None:
    """The token and side of padding that leaves the result as it is, up to the length `longest`.

    The source is tried at each length to which a page will pad for graphs with these `axes`.
    """
    tokenizer = repository.tokenizer
    tokens = (getattr(repository.config, "pad_token_id", None), tokenizer.pad_token_id)
    token = next((one for one in tokens if one is not None and one >= 0), 0)
    # An exported file may quantize by the range of its values, which no sample shows to be safe.
    buckets = () if repository.place.is_file else _BUCKETS
    lengths = {n for axis in axes for n in _padded_lengths(axis, buckets, limit)}
    if not lengths:
        return None
    run = partial(_run_module, repository)
    if repository.place.is_file:
        graph = import_model(repository, ImportOptions()).graph
        if not isinstance(graph.inputs["input_ids"].shape[-1], Dim):
            # The file has one length of its own, so padding is the only way to run it.
            return {"token": token, "side": tokenizer.padding_side}
        run = partial(_run_graph, graph)
    # Distinct tokens, between those that the tokenizer puts around a text.
    marks, count = tokenizer("a")["input_ids"], min(_TRIAL_TOKENS, max(1, min(lengths) // 2))
    words = np.setdiff1d(np.arange(tokenizer.vocab_size), [token, *tokenizer.all_special_ids])
    ids = [marks[0], *np.random.default_rng(0).choice(words, count)][: count - 1] + marks[-1:]

    def result(length: int, side: str) -> Array:
        start = 0 if side == "right" else length - len(ids)
        ends = ((0, 0), (start, length - len(ids) - start))
        mask = np.pad([[1] * len(ids)], ends)
        [first] = run(input_ids=np.pad([ids], ends, constant_values=token), attention_mask=mask)
        return np.asarray(first[start : start + len(ids)] if first.ndim > 1 else first)

    # A model that takes only some lengths fails in a way of its own.
    with suppress(Exception):
        bare = result(len(ids), "right")
        for side in ("right", "left"):
            errors = (np.abs(result(n, side) - bare).max() for n in sorted(lengths))
            if all(error <= _TOLERANCE * np.abs(bare).max() for error in errors):
                return {"token": token, "side": side, "longest": max(lengths)}
    return None


def _padded_lengths(axis: int, buckets: tuple[int, ...], limit: int) -> list[int]:
    if not isinstance(axis, Dim):
        return [axis]
    low, high = axis.scope.bounds(axis)
    return [max(low, min(bucket, high, limit)) for bucket in buckets]


def _run_module(repository: Repository, **feeds: Array) -> Array:
    import torch

    from bridge.importers.torch.patches import LOCK

    with LOCK, torch.no_grad():
        tensors = {name: torch.tensor(x) for name, x in feeds.items()}
        return np.asarray(repository.checkpoint.model(**tensors)[0])


def _run_graph(graph: Graph, **feeds: Array) -> Array:
    zeros = np.zeros_like(feeds["input_ids"])
    outputs = evaluate(graph, {name: feeds.get(name, zeros) for name in graph.inputs})
    return outputs["logits" if "logits" in outputs else "last_hidden_state"]
