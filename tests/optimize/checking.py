"""Compares a graph with its optimized form on the kernels."""

import json

import numpy as np

import bridge
from bridge.ir import Graph, evaluate, ops
from bridge.optimize import optimize


def image(*shape):
    return ops.input("x", "float32", shape)


def weights(*shape, low=-1.0):
    seed = [abs(int(low * 10)), *shape]
    return ops.constant(np.random.default_rng(seed).uniform(low, 1, shape), "float32")


def feeds_for(graph):
    rng = np.random.default_rng(1)
    return {
        n: (rng.standard_normal(v.shape) * 2).astype(v.dtype.numpy) for n, v in graph.inputs.items()
    }


def optimized(*outputs, layout=None, accepts=lambda node: True):
    """The operators that are left, after checking that the results are the same."""
    graph = Graph({f"y{i}": value for i, value in enumerate(outputs)})
    result, feeds = optimize(graph, layout, accepts), feeds_for(graph)
    for actual, expected in zip(
        evaluate(result, feeds).values(), evaluate(graph, feeds).values(), strict=True
    ):
        np.testing.assert_allclose(actual, expected, rtol=1e-4, atol=1e-5, strict=True)
    return [node.op.name for node in result.nodes if node.operands]


def with_fused_calls(path):
    """A bundle as an engine with every fused operator builds it."""
    document = json.loads(path.read_text())
    for graph in document["graphs"].values():
        graph["nodes"] = [call for node in graph["nodes"] for call in node.get("fused", [node])]
    (other := path.with_name("fused.json")).write_text(json.dumps(document))
    return bridge.load(other)
