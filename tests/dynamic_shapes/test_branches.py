"""A PyTorch module whose code does something else where an axis has one element."""

import numpy as np
import pytest
import torch
from torch import nn
from torch.nn import functional as F

import bridge
from bridge.ir import dynamic, evaluate, ops
from tests.dynamic_shapes.checking import assert_right_at, floats
from tests.faults.checking import torch_module


def loaded(forward):
    module = torch_module(forward)
    return module, bridge.load(module, shapes={"x": ["n", "m"]}, example_inputs=torch.ones(2, 8))


def written_through_a_copy(x):
    y = x.clone()
    y.t().contiguous().add_(1)
    return y


KEPT = {
    "only on large values": lambda x: x.clamp(-5, 5) if x.shape[0] == 1 else x * 1.0,
    "by the truth of a size": lambda x: x + 1 if x.shape[0] - 1 else (x + 1).clamp(max=5),
    "on both axes": lambda x: x.clamp(max=5) if x.shape == (1, 1) else x * 1.0,
    "on one axis alone": lambda x: x.clamp(max=5) if x.shape[0] > 1 == x.shape[1] else x * 1.0,
    "in a constant": lambda x: x.minimum(torch.tensor(5.0 if x.shape[0] == 1 else 99.0)),
    "by a squeeze": lambda x: (
        x.clamp(max=5 + 47 * x[:, :1].squeeze().dim()) + x[:, 0].squeeze(0).sum()
    ),
    "by a view in the place of a copy": written_through_a_copy,
    "with a longer result": lambda x: torch.cat([x, x.clamp(max=5) if x.shape[0] == 1 else x]),
}


@pytest.mark.parametrize("name", KEPT)
def test_both_branches_are_kept(name):
    module, model = loaded(KEPT[name])
    assert dynamic.summary(model.graph) == ["n may be 1 or more.", "m may be 1 or more."]
    for n, m in [(1, 1), (1, 4), (3, 1), (3, 4)]:
        x = floats([n, m], {}) + 9
        got = evaluate(dynamic.at(model.graph, {"n": n, "m": m}), {"x": x})["output"]
        np.testing.assert_allclose(got, module(torch.from_numpy(x)), 1e-5, 1e-6, strict=True)


def test_an_index_is_checked_in_its_own_branch_alone():
    table = torch.arange(12.0)
    graph = loaded(lambda x: table[x.long() + (0 if x.shape[0] == 1 else 5)])[1].graph

    def run(n, index):
        return evaluate(dynamic.at(graph, {"n": n, "m": 1}), {"x": np.full((n, 1), index, "f")})

    assert run(1, 9)["output"].tolist() == [[9]] and run(2, -14)["output"].tolist() == [[3], [3]]
    for n, index in [(2, 9), (1, -14)]:
        with pytest.raises(bridge.BridgeError, match="index out of range"):
            run(n, index)


def test_the_runtimes_select_between_the_branches(tmp_path):
    module, model = loaded(lambda x: x.tanh().neg() if x.shape[0] == 1 else x.tanh().exp())
    assert [node.op for node in model.graph.nodes].count(ops.tanh) == 1
    assert_right_at(tmp_path, module, model, [{"x": floats([n, 3], {})} for n in (1, 4)])


@pytest.mark.parametrize(
    "forward",
    [
        lambda x: F.dropout(x, training=x.shape[0] > 1 and x.shape[1] > 1 and False).exp(),
        lambda x: x.exp().squeeze().reshape(x.shape),
    ],
    ids=["the same calls", "the same values"],
)
def test_a_branch_that_changes_nothing_costs_nothing(forward):
    graph = loaded(forward)[1].graph
    assert [node.op for node in graph.nodes] == [ops.input, ops.exp]
    assert dynamic.summary(graph) == ["n may be 1 or more.", "m may be 1 or more."]


@pytest.mark.parametrize(
    "forward",
    [
        lambda x: x.clamp(max=5) if x.shape[0] == 1 and x.shape[1] > 20 else x * 1.0,
        lambda x: x.clamp(max=5) if x.shape[0] < 3 - 1 and x.sum() > 0 else x * 1.0,
        lambda x: x[0] if x.shape[0] == 1 else x,
    ],
    ids=["it branches further", "it reads the data", "it has another rank"],
)
def test_a_branch_that_cannot_be_kept_narrows_the_range(forward):
    assert "n may be 2 or more" in dynamic.summary(loaded(forward)[1].graph)[0]


def test_a_write_to_a_copy_is_no_branch_if_its_source_is_not_read_again():
    graph = loaded(lambda x: x.exp().t().contiguous().sub_(2).relu_().flatten().nonzero())[1].graph
    assert dynamic.summary(graph)[1:] == ["n may be 1 or more.", "m may be 1 or more."]


def test_pytorchs_encoder_layer_takes_one_token():
    module = nn.TransformerEncoderLayer(8, 2, 8, batch_first=True).eval()
    graph = bridge.load(module, shapes={"src": ["n", "m", 8]}).graph
    assert dynamic.summary(graph) == ["n may be 1 or more.", "m may be 1 or more."]


def test_a_size_is_rounded_to_tens_as_in_python():
    module = torch_module(lambda x: x * round(x.shape[0], -1))
    graph = bridge.load(module, shapes={"x": ["n"]}).graph
    for n in (4, 5, 14, 15, 25, 27):
        got = evaluate(dynamic.at(graph, {"n": n}), {"x": np.ones(n, np.float32)})["output"]
        assert got[0] == round(n, -1)
