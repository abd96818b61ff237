"""Attention in many layouts, with sizes that often coincide, on the real runtimes."""

import numpy as np
import pytest

from bridge.ir import Graph, evaluate, ops
from bridge.ir.shapes.dim import typical
from bridge.ir.shapes.scope import Scope
from bridge.lower import shapes
from bridge.lower.attention import attention
from tests.harness import TARGETS, convert_and_run
from tests.legalize.random_nodes import assert_matches

_PLAIN, _HEADS_INSIDE = (0, 1, 2, 3), (0, 2, 1, 3)
ORDERS = [_PLAIN, _PLAIN, _HEADS_INSIDE, _HEADS_INSIDE, (1, 2, 0, 3), (0, 1, 3, 2), (0, 2, 3, 1)]


def random_attention(seed, feeds, scope=None):
    """With a scope, the number of queries is dynamic."""
    rng = np.random.default_rng(seed)

    def pick(*choices):
        return choices[rng.integers(len(choices))]

    def fed(name, shape, order=_PLAIN):
        given = [shape[order.index(i)] for i in range(4)]
        feeds[f"{name}{seed}"] = rng.standard_normal([*map(typical, given)], np.float32)
        return shapes.transpose(ops.input(f"{name}{seed}", "float32", given), order)

    heads = pick(2, 4, 8)
    batch, queries = pick(1, 1, 2, heads), pick(heads, heads, 1, 16)
    if scope:
        scope.examples[f"n{seed}"], queries = queries, scope.size(f"n{seed}")
    keys, depth = pick(queries, heads, 7), pick(heads, typical(queries), 8)
    shared = (pick(batch, batch, 1), pick(heads, heads, 1), keys, depth)
    q = fed("q", (batch, heads, queries, depth), pick(*ORDERS))
    k, v = (fed(name, shared, pick(*ORDERS)) for name in "kv")
    scores = q @ shapes.swap_axes(k, 2, 3) * 0.3
    if pick(True, False):
        scores = scores + fed("bias", [pick(1, size) for size in scores.shape])
    return shapes.transpose(ops.softmax(scores, 3) @ v, pick(*ORDERS))


@pytest.mark.parametrize("target", TARGETS)
def test_as_many_heads_as_queries(target):
    rng = np.random.default_rng(0)
    feeds = {name: rng.standard_normal((1, 4, 4, 8), np.float32) for name in "qkv"}
    q, k, v = (ops.input(name, "float32", x.shape) for name, x in feeds.items())
    heads = attention(q, k, v)
    graph = Graph({"y": shapes.transpose(heads, _HEADS_INSIDE)})
    assert_matches(convert_and_run(graph, feeds, target), evaluate(graph, feeds))


@pytest.mark.parametrize(
    "start", [0, *(pytest.param(n, marks=pytest.mark.long) for n in range(25, 1000, 25))]
)
def test_a_dynamic_number_of_queries_that_may_equal_the_heads(start):
    feeds, scope, seeds = {}, Scope(), range(start, start + 25)
    graph = Graph({f"y{seed}": random_attention(seed, feeds, scope) for seed in seeds})
    assert_matches(convert_and_run(graph, feeds, "openvino"), evaluate(graph, feeds))


@pytest.mark.long(samples=["0-onnxruntime"])
@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize("start", range(0, 1000, 50))
def test_many_layouts(start, target):
    feeds, seeds = {}, range(start, start + 50)
    graph = Graph({f"y{seed}": random_attention(seed, feeds) for seed in seeds})
    assert_matches(convert_and_run(graph, feeds, target), evaluate(graph, feeds))
