"""Code that can tell that it is traced converts as an ordinary call, or is refused."""

import numpy as np
import pytest
import torch
from torch.compiler import is_exporting

import bridge
from bridge.errors import UnsupportedModelError
from bridge.ir import evaluate
from tests.faults.checking import torch_module

X = np.float32([1, 200, -3])


def imported(function):
    return bridge.load(torch_module(function), example_inputs={"x": X}, shapes={"x": ["n"]})


def catching(x):
    try:
        return x + float(x.numpy().max())
    except RuntimeError:
        return x


@pytest.mark.parametrize(
    "function",
    [
        lambda x: x * 1 if torch.compiler.is_compiling() else x.clamp(-100, 100),
        lambda x: x + 1 if isinstance(x.shape[0], int) else x * 2,
        lambda x: x.abs() if is_exporting() else torch.from_numpy(abs(x.numpy())),
        lambda x: torch.cond(x.sum() > 0, lambda y: y * (is_exporting() or 1), torch.neg, (x,)),
    ],
)
def test_the_result_is_an_ordinary_calls(function):
    graph = imported(function).graph
    for x in (X, X[:2]):
        assert evaluate(graph, {"x": x})["output"].tolist() == function(torch.tensor(x)).tolist()
    assert "isinstance" not in globals() and is_exporting() is False


@pytest.mark.parametrize(
    "function",
    [
        lambda x: x + 1 if is_exporting() else torch.from_numpy(x.numpy()),
        lambda x: x + 1 if type(x) is torch.Tensor else x * 2,
        lambda x: x * len(str(x.shape[0])),
        catching,
    ],
)
def test_a_trace_that_computes_something_else_is_refused(function):
    with pytest.raises(UnsupportedModelError, match="can tell that it is traced"):
        imported(function)


def test_rounding_to_bfloat16_costs_no_sizes():
    graph = imported(lambda x: ((x.bfloat16() * 1.37).exp() / 3.3).float()).graph
    assert evaluate(graph, {"x": X[:1]})["output"] == pytest.approx(np.exp(1.37) / 3.3, 2e-2)
