"""Compares an imported model with eager PyTorch."""

import numpy as np
import torch

import bridge
from bridge.ir import evaluate


class Function(torch.nn.Module):
    def __init__(self, function):
        super().__init__()
        self.function = function
        self.eval()

    def forward(self, *x):
        return self.function(*x)


def normal(*shape, seed=0):
    return torch.randn(shape, generator=torch.Generator().manual_seed(seed))


def eager(module, inputs):
    with torch.no_grad():
        results = module(*(x.clone() for x in inputs))
    return [y.detach().numpy() for y in torch.utils._pytree.tree_leaves(results)]


def assert_same(outputs, expected, rtol=1e-4, atol=1e-5):
    assert len(outputs) == len(expected)
    for (name, actual), wanted in zip(outputs.items(), expected, strict=True):
        tolerance = {"rtol": rtol, "atol": atol} if wanted.dtype.kind == "f" else {"rtol": 0}
        np.testing.assert_allclose(actual, wanted, **tolerance, strict=True, err_msg=name)
        if wanted.dtype.kind != "f":
            np.testing.assert_array_equal(actual, wanted, err_msg=name)


def run_graph(graph, inputs):
    return evaluate(graph, {n: x.numpy() for n, x in zip(graph.inputs, inputs, strict=True)})


def check(model, *inputs, **tolerance):
    """Import a module or a function, compare it on the kernels, and return its graph."""
    module = model.eval() if isinstance(model, torch.nn.Module) else Function(model)
    graph = bridge.load(module, example_inputs=inputs).graph
    assert_same(run_graph(graph, inputs), eager(module, inputs), **tolerance)
    return graph


def op_names(graph):
    return [node.op.name for node in graph.nodes if node.op.name not in ("input", "constant")]
