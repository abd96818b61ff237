"""Selects a native runtime's kernels for attention, its KV cache and its rotary embedding.

This follows legalization, and finds each by the mark that its decomposition has left.
"""

from collections.abc import Callable, Mapping
from functools import cache

import numpy as np

from bridge.ir import Graph, Node, Value, dynamic, evaluate, ops, originating, static
from bridge.ir.graph import reached
from bridge.ir.matching import made_by, unreshaped, unscaled
from bridge.ir.shapes.dim import bounds, is_dynamic, may_be_empty, same, typical
from bridge.ir.types import int32
from bridge.lower import fused, shapes
from bridge.optimize.kv_cache import cache_update
from bridge.optimize.peephole import Accepts

# The kernels take this many features at a time.
_LANES = 8
# A score that is lowered by this much has no weight.
_MASKED = -1e4
_TRIED_TOKENS = 3
# The scores of fewer tokens stay in the processor's cache without tiles.
_FEWEST_TILED = 192


def select_attention_kernels(graph: Graph, accepts: Accepts) -> Graph:
    table: dict[Value, Value] = {}
    is_causal, first_half = cache(_is_causal), cache(_first_half)
    for plain, marked in graph.fused.items():
        whole, made = unreshaped(marked).node, {}
        with originating(plain.node.origin):
            if whole.op is fused.attention and (results := _cached(graph, whole, is_causal)):
                made = dict(zip((plain, *whole.operands[1:3]), results, strict=True))
            elif whole.op is fused.attention and (tiled := _tiled(**whole.args)):
                made = {plain: tiled}
            elif whole.op is fused.rotary_embedding and (rotated := _rotated(whole, first_half)):
                made = {plain: rotated}
            elif whole.op is ops.scatter_nd and plain not in table:
                made = {plain: marked}
            if made and accepts(made[plain].node):
                table |= {old: shapes.reshape(new, old.shape) for old, new in made.items()}
    return _substituted(graph, table) if table else graph


def _cached(
    graph: Graph, attention: Node, is_causal: Callable[[Value, Value, int], bool]
) -> tuple[Value, ...] | None:
    query, *presents = attention.operands[:3]
    mask, (batch, _, tokens, features) = attention.args["mask"], query.shape
    key, value = map(cache_update, presents)
    if not (key and value and mask) or key.start is not value.start:
        return None
    # Each is an output, and nothing but this attention reads it.
    is_private = all(graph.use_counts[x] == 2 and x in graph.outputs.values() for x in presents)
    are_ports = all(x.past.node.op is ops.input for x in (key, value))
    if not (is_private and are_ports and graph.use_counts[key.past] == 1):
        return None
    if not same((batch, key.new.shape[2], value.past.shape), (1, tokens, key.past.shape)):
        return None
    if is_dynamic(features) or features % _LANES or graph.use_counts[value.past] != 1:
        return None
    if not same(mask.shape[-2:], (tokens, key.past.shape[2])) or attention.args["scale"] <= 0:
        return None
    if not is_causal(mask, key.start, bounds(key.past.shape[2])[0]):
        return None
    operands = (query, key.new, value.new, key.past, value.past, key.start, mask)
    return fused.cached_attention(*operands, scale=attention.args["scale"])


def _is_causal(mask: Value, start: Value, slots: int) -> bool:
    """A cache relies on a mask that hides the slots after a token's own. This declines others."""
    part = Graph({"mask": mask, "start": start})
    if [(x.dtype, x.shape) for x in part.inputs.values()] not in ([], [(int32, (1,))]):
        return False
    if scope := dynamic.scope_in([mask.shape]):
        ranges = scope.given.items()
        part = dynamic.at(
            part, {n: min(max(low, _TRIED_TOKENS), high) for n, (low, high) in ranges}
        )
    for position in {0, 1, slots // 2}:
        found = evaluate(part, dict.fromkeys(part.inputs, np.array([position], np.int32)))
        *_, tokens, length = found["mask"].shape
        is_later = np.arange(length) > found["start"] + np.arange(tokens)[:, None]
        if not (found["mask"][..., is_later] <= _MASKED).all():
            return False
    return True


def _tiled(
    query: Value, key: Value, value: Value, mask: Value | None, scale: float
) -> Value | None:
    if mask or not same((key.shape, key.shape[1::2]), (value.shape, query.shape[1::2])):
        return None
    is_long = min(typical(query.shape[2]), typical(key.shape[2])) >= _FEWEST_TILED
    fits = is_long and scale > 0 and not is_dynamic(key.shape[1::2])
    has_tokens = not any(may_be_empty(x.shape) for x in (query, key))
    return fused.flash_attention(query, key, value, scale=scale) if fits and has_tokens else None


def _rotated(rotary: Node, first_half: Callable[[Value], Value | None]) -> Value | None:
    x, *tables = rotary.operands
    if x.rank != 4 or is_dynamic(x.shape[1::2]):
        return None
    if not all(
        same((t.size, *t.shape[-2:]), (x.shape[2] * x.shape[3], *x.shape[2:])) for t in tables
    ):
        return None
    cos, sin = map(first_half, tables)
    return fused.rotary_by_halves(x, cos, sin) if cos and sin else None


def _first_half(table: Value) -> Value | None:
    """The first half of each row, if the second repeats it."""
    source, width = table, table.shape[-1]
    while not source.is_static and source.node.op is not ops.concat:
        is_by_element = made_by(source, ops.reshape, ops.cos, ops.sin, ops.cast)
        inner = source.node.operands[0] if is_by_element else unscaled(source)[0]
        if inner is source or not same(inner.shape[-1:], (width,)):
            return None
        source = inner
    if source.is_static:
        repeats = np.array_equal(whole := static(source), np.roll(whole, width // 2, -1))
    else:
        parts, axis = source.node.operands, source.node.args["axis"]
        repeats = axis == source.rank - 1 and parts == (parts[0],) * 2
    rows = shapes.reshape(table, table.shape[-2:])
    return shapes.narrow(rows, 1, 0, width // 2) if repeats else None


def _substituted(graph: Graph, table: Mapping[Value, Value]) -> Graph:
    """Unlike in `rebuild`, a value's replacement may read values that come after it."""

    def makers(values: tuple[Value, ...]) -> list[Node]:
        return [table.get(value, value).node for value in values]

    def replaced(value: Value) -> Value:
        return new[table.get(value, value)]

    new: dict[Value, Value] = {}
    roots = (*graph.outputs.values(), *graph.checks, *graph.binders)
    for node in reached(makers(roots), lambda node: makers(node.operands)):
        new.update(
            zip(node.outputs, node.with_args(node.map_operands(replaced)).outputs, strict=True)
        )
    result = graph.replace(
        outputs={name: replaced(value) for name, value in graph.outputs.items()},
        checks=map(replaced, graph.checks),
        binders=map(replaced, graph.binders),
    )
    result.fused = {}
    return result
