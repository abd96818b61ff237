"""A PyTorch module whose code does something else at some sizes."""

import numpy as np
import pytest
import torch
from torch import nn
from torch.nn import functional as F

import bridge
from bridge.errors import UnsupportedModelError
from bridge.ir import dynamic, evaluate, ops
from tests.dynamic_shapes.checking import assert_right_at, floats
from tests.faults.checking import torch_module

SIZES = [(1, 1), (1, 4), (3, 1), (3, 4), (2, 7), (6, 6), (5, 21), (1, 22)]


def loaded(forward, **options):
    module = torch_module(forward)
    example = torch.ones(2, 8)
    return module, bridge.load(module, shapes={"x": ["n", "m"]}, example_inputs=example, **options)


def assert_right(module, model, sizes=SIZES):
    """Exactly one graph takes each size."""
    for n, m in sizes:
        x, given = floats([n, m], {}) + 9, {"n": n, "m": m}
        [graph] = (graph for graph in model.graphs.values() if takes(graph, given))
        got = evaluate(dynamic.at(graph, given), {"x": x})["output"]
        np.testing.assert_allclose(got, module(torch.from_numpy(x)), 1e-5, 1e-6, strict=True)


def takes(graph, sizes):
    axes, scope = zip(graph.inputs["x"].shape, sizes.values(), strict=True), dynamic.scope_of(graph)
    fits = all(type(axis) is not int or axis == size for axis, size in axes)
    return fits and not (scope and any(dynamic.complaints(scope, sizes)))


def written_through_a_copy(x):
    y = x.clone()
    y.t().contiguous().add_(1)
    return y


def padded_to_windows(x):
    rows, columns = x.shape
    is_padded = False
    if columns % 4:
        x, is_padded = F.pad(x, (0, 4 - columns % 4)), True
    y = x.view(rows, -1, 4).softmax(2).flatten(1)
    if is_padded:
        y = y[:, :columns]
    return y


def padded_as_tensorflow_does(x):
    for _ in range(4):
        length = int(x.shape[1])
        missing = 1 if length % 2 == 0 else max(3 - length % 2, 0)
        x = F.avg_pool1d(F.pad(x, (missing // 2, missing - missing // 2)), 3, 2)
    return x


def returns_early(x):
    if x.shape[1] > 20:
        x = x[:, :20]
    elif len(x) > 5 and not x.shape[1] < 3:
        x = -x
    if len(x) == 3:
        return x.tanh()
    return x.exp()


IN_ONE_GRAPH = {
    "only on large values": lambda x: x.clamp(-5, 5) if x.shape[0] == 1 else x * 1.0,
    "by the truth of a size": lambda x: x + 1 if x.shape[0] - 1 else (x + 1).clamp(max=5),
    "on both axes": lambda x: x.clamp(max=5) if x.shape == (1, 1) else x * 1.0,
    "on a chain": lambda x: x.clamp(max=5) if x.shape[0] > 1 == x.shape[1] else x * 1.0,
    "on either axis": lambda x: x.clamp(max=5) if x.shape[0] > 4 or x.shape[1] < 5 else -x,
    "in a number": lambda x: x * (0.5 if x.shape[1] > 5 else 3.0) / float(len(x)),
    "in a quotient": lambda x: x * (5 / x.shape[1] if x.shape[1] > 5 else 1.0),
    "by a squeeze": lambda x: (
        x.clamp(max=5 + 47 * x[:, :1].squeeze().dim()) + x[:, 0].squeeze(0).sum()
    ),
    "by a view in the place of a copy": written_through_a_copy,
    "with a longer result": lambda x: torch.cat([x, x.clamp(max=5) if x.shape[0] == 1 else x]),
    "with a side that fails elsewhere": lambda x: x.view(1, x.shape[1]) if len(x) == 1 else -x,
    "SAME padding": padded_as_tensorflow_does,
    "an early return": returns_early,
}


@pytest.mark.parametrize("name", IN_ONE_GRAPH)
def test_one_graph_keeps_both_sides(name):
    module, model = loaded(IN_ONE_GRAPH[name])
    assert dynamic.summary(model.graph) == ["n may be 1 or more.", "m may be 1 or more."]
    assert_right(module, model)


def appends(x):
    parts = [x]
    if x.shape[1] > 5:
        parts.append(x.exp())
    return torch.cat(parts)


def writes_in_a_side(x):
    y = x.clone()
    if x.shape[1] > 5:
        y += 1
    return y


def picks_a_function(x):
    chosen = {"activation": torch.exp}
    if x.shape[1] > 5:
        chosen["activation"] = torch.neg
    return chosen["activation"](x)


def writes_inside_a_tuple(x):
    settings = ({"scale": 1},)
    if x.shape[1] > 5:
        settings[0]["scale"] = 2
    return x * settings[0]["scale"]


def picks_a_layer(x):
    layers, other = [nn.ReLU()], nn.ReLU()
    other.forward = torch.neg
    if x.shape[1] > 5:
        layers[0] = other
    return layers[0](x)


def writes_to_the_result(x):
    y = x.clone()
    z = y if x.shape[1] > 5 else -y
    z += 1
    return y


IN_SEVERAL_GRAPHS = {
    "another rank": (lambda x: x[0] if x.shape[0] == 1 else x, ["n=2..", "n=1"]),
    "a squeeze": (lambda x: x.sum(1, True).squeeze(), ["n=2..", "n=1"]),
    "a list": (appends, ["m=6..", "m=1..5"]),
    "a write": (writes_in_a_side, ["m=6..", "m=1..5"]),
    "a function in a dict": (picks_a_function, ["m=6..", "m=1..5"]),
    "a dict in a tuple": (writes_inside_a_tuple, ["m=6..", "m=1..5"]),
    "a layer in a list": (picks_a_layer, ["m=6..", "m=1..5"]),
    "a divisor that can be 0": (
        lambda x: x * (1.0 / (x.shape[1] - 4) if x.shape[1] > 4 else 0.5),
        ["m=5..", "m=1..4"],
    ),
    "a whole divisor that can be 0": (
        lambda x: x * (16 // (x.shape[1] - 4) if x.shape[1] > 4 else 3),
        ["m=5..", "m=1..4"],
    ),
    "a later write": (writes_to_the_result, ["m=6..", "m=1..5"]),
    "too short for a side": (lambda x: x[:, 5:] if x.shape[1] > 5 else x, ["m=6..", "m=1..5"]),
    "an index": (lambda x: [x, -x][1 if x.shape[1] > 5 else 0], ["m=6..", "m=1..5"]),
    "no source": (eval("lambda x: -x if x.shape[1] % 2 else x"), ["m=2..", "m=1.."]),
}


@pytest.mark.parametrize("name", IN_SEVERAL_GRAPHS)
def test_sides_that_cannot_be_merged_get_a_graph_each(name):
    forward, names = IN_SEVERAL_GRAPHS[name]
    module, model = loaded(forward)
    assert list(model.graphs) == names
    assert_right(module, model)


def test_an_index_is_checked_in_its_own_branch_alone():
    table = torch.arange(12.0)
    graph = loaded(lambda x: table[x.long()] if x.shape[0] == 1 else table[x.long() + 5])[1].graph

    def run(n, index):
        return evaluate(dynamic.at(graph, {"n": n, "m": 1}), {"x": np.full((n, 1), index, "f")})

    assert run(1, 9)["output"].tolist() == [[9]] and run(2, -14)["output"].tolist() == [[3], [3]]
    for n, index in [(2, 9), (1, -14)]:
        with pytest.raises(bridge.BridgeError, match="index out of range"):
            run(n, index)


def test_the_runtimes_select_between_the_branches(tmp_path):
    code = padded_to_windows.__code__
    module, model = loaded(lambda x: padded_to_windows(x.neg() if len(x) == 1 else x))
    assert padded_to_windows.__code__ is code
    feeds = [{"x": floats(shape, {})} for shape in ([1, 4], [3, 3], [2, 23])]
    assert_right_at(tmp_path, module, model, feeds)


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


def reads_the_data(low, high):
    return lambda x: -x if low <= x.shape[1] <= high and x.sum() > 0 else x


@pytest.mark.parametrize(
    ("forward", "dims"),
    [
        (reads_the_data(20, 30), {}),
        (reads_the_data(1, 1), {"m": "1.."}),
        (reads_the_data(1, 5), {"m": "3.."}),
    ],
)
def test_sizes_that_were_asked_for_are_not_left_out(forward, dims):
    with pytest.raises(UnsupportedModelError, match=r"(?s)Leave the other sizes out.*data"):
        loaded(forward, dims=dims)


def test_tiny_sizes_that_nobody_asked_for_may_be_left_out():
    model = loaded(reads_the_data(1, 5))[1]
    assert "m may be 6 or more" in dynamic.summary(model.graph)[1]
    assert any("Sizes are left out" in line for line in model.assumptions)


def test_sizes_that_the_model_rejects_are_left_out():
    def forward(x):
        if x.shape[1] % 4:
            raise ValueError
        return -x

    [graph] = loaded(forward, dims={"m": "2..64"})[1].graphs.values()
    assert "m must be a multiple of 4" in dynamic.summary(graph)[-1]


def test_the_end_of_a_range_that_a_layer_cannot_serve_gets_its_own_graph():
    module, model = loaded(lambda x: F.pad(x[:, 1:], (0, 1)), dims={"m": "1.."})
    assert list(model.graphs) == ["m=2..", "m=1"]
    assert_right(module, model)


def test_a_band_of_sizes_is_refused():
    with pytest.raises(UnsupportedModelError, match="needs a fixed size for m"):
        loaded(lambda x: sum(x * i for i in range(x.shape[1] // 4)))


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


class Masked(nn.Module):
    def __init__(self, test):
        super().__init__()
        self.test = test

    def forward(self, attention_mask):
        return attention_mask * (2 if self.test(attention_mask) else 3)


def test_a_test_that_ordinary_masks_pass_alike_is_checked_at_run_time():
    shapes = {"attention_mask": [1, 3]}
    graph = bridge.load(Masked(lambda mask: (mask > 1).any()).eval(), shapes=shapes).graph
    got = evaluate(graph, {"attention_mask": np.int64([[0, 1, 1]])})["output"]
    assert got.tolist() == [[0, 3, 3]]
    with pytest.raises(bridge.BridgeError, match="a branch for this mask"):
        evaluate(graph, {"attention_mask": np.int64([[2, 1, 1]])})
    with pytest.raises(UnsupportedModelError, match="data-dependent"):
        bridge.load(Masked(lambda mask: mask.all()).eval(), shapes=shapes)


def test_padding_that_is_computed_in_tensors():
    def forward(x):
        stride = torch.tensor(5)
        missing = torch.ceil((x.shape[1] - stride) / stride + 1).long() * stride - x.shape[1]
        return F.pad(x, (0, missing)).unflatten(1, (-1, 5)).sum(2) if missing < 5 else x

    assert_right(*loaded(forward))
