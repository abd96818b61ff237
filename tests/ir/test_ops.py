import math

import numpy as np
import pytest
import torch
import torch.nn.functional as F

from bridge.errors import GraphError
from bridge.ir import OPS, Graph, evaluate, ops, static
from bridge.ir.serialization import read_call, write_call


def tensor(*shape, dtype="float32"):
    return ops.input(f"x{shape}{dtype}", dtype, shape)


def const(values, dtype="float32"):
    return ops.constant(values, dtype)


def test_the_operators_are_those_of_the_specification():
    specified = [op for op in OPS.values() if not op.extension and op.operand_names]
    assert len(specified) == 95


@pytest.mark.parametrize(
    ("build", "message"),
    [
        (lambda: tensor(2) + tensor(2, dtype="int32"), "add: b is int32, but a is float32"),
        (lambda: tensor(2, dtype="int32") * 0.5, "int32 cannot hold 0.5"),
        (lambda: tensor(2, dtype="uint8") + 256, "uint8 cannot hold 256"),
        (lambda: tensor(2) + tensor(3), r"shapes \[2\] and \[3\] do not broadcast"),
        (lambda: ops.sqrt(tensor(2, dtype="int32")), "must be one of float32, float16"),
        (lambda: ops.softmax(tensor(2), -1), r"no axis -1 in float32\[2\]"),
        (lambda: ops.softmax(tensor(2), 0.5), "axis must be an integer, not 0.5"),
        (lambda: ops.softmax(tensor(2)), "axis is missing"),
        (lambda: ops.relu(tensor(2), alpha=1), "no option 'alpha'"),
        (lambda: ops.relu(np.ones(2)), "input must be an operand"),
        (lambda: ops.pad(tensor(2), [0], [0], mode="wrap"), "one of constant, edge, reflection"),
        (lambda: ops.pad(tensor(2), [2], [0], mode="reflection"), "must be shorter"),
        (lambda: ops.reshape(tensor(6), [-2, -3]), "cannot take the shape"),
        (lambda: ops.slice(tensor(4), [2], [3]), "leaves float32"),
        (lambda: ops.split(tensor(5), 2), "5 is not 2 equal parts"),
        (lambda: ops.concat([tensor(2, 3), tensor(2, 4)], 0), "do not join"),
        (lambda: ops.reduce_sum(tensor(2, 3), axes=[1, 1]), "repeat"),
        (lambda: ops.gather(tensor(2), tensor(1)), "indices are float32"),
        (lambda: ops.matmul(tensor(2, 3), tensor(2, 3)), "cannot multiply"),
        (lambda: ops.conv2d(tensor(1, 3, 4, 4), tensor(2, 2, 1, 1)), "3 channels in 1 groups"),
        (lambda: ops.max_pool2d(tensor(1, 1, 4, 4), window_dimensions=[5, 5]), "larger than"),
        (lambda: ops.max_pool2d(tensor(1, 1, 4, 4), output_sizes=[3, 3]), "output sizes must"),
        (lambda: ops.clamp(tensor(2), min_value=2, max_value=1), "above the maximum"),
        (lambda: ops.constant(np.ones(2)), "float64 data needs its type named"),
    ],
)
def test_invalid_calls_say_what_is_wrong(build, message):
    with pytest.raises(GraphError, match=message):
        build()


def test_nodes_store_one_spelling():
    x = tensor(1, 1, 6, 6)
    pooled = ops.max_pool2d(
        x, window_dimensions=[3, 3], strides=[2, 2], output_shape_rounding="ceil"
    )
    assert pooled.node.args["padding"] == (0, 1, 0, 1)
    assert "output_shape_rounding" not in pooled.node.args
    assert ops.resample2d(x, scales=[0.5, 2], axes=[3, 2]).node.args["sizes"] == (12, 3)
    assert ops.split(x, 3, axis=2)[0].node.args["splits"] == (2, 2, 2)
    assert ops.reduce_sum(x).node.args["axes"] == (0, 1, 2, 3)


@pytest.mark.parametrize(
    ("build", "expected"),
    [
        (lambda: const([7, -7, 7, -7], "int32") / const([2, 2, -2, -2], "int32"), [3, -3, -3, 3]),
        (lambda: const([2**62 + 1], "int64") / 1, [2**62 + 1]),
        (lambda: const([2, -1, 1], "int32") ** -3, [0, -1, 1]),
        (lambda: ops.round_even(const([0.5, 1.5, -2.5, 2.6])), [0, 2, -2, 3]),
        (lambda: ops.is_nan(const([0, math.nan, math.inf])), [0, 1, 0]),
        (lambda: ops.is_infinite(const([0, math.nan, -math.inf])), [0, 0, 1]),
        (lambda: ops.gather(const([1, 2, 3]), const([-1, 9, -9], "int32")), [3, 3, 1]),
        (lambda: ops.cast(const([-1.9, 300, -300]), "int8"), [-1, 127, -128]),
        (lambda: ops.triangular(const([[1, -math.inf], [2, 3]]), upper=False), [[1, 0], [2, 3]]),
        (lambda: ops.reduce_log_sum_exp(const([[1000, -math.inf]]), axes=[1]), [1000]),
        (lambda: ops.softplus(const([1000, -1000])), [1000, 0]),
        (lambda: ops.resample2d(const([[[[0, 1, 2, 3]]]]), sizes=[1, 2]), [[[[0, 2]]]]),
        (lambda: ops.clamp(const([0, 9], "uint8"), min_value=-5, max_value=math.nan), [0, 9]),
        (lambda: ops.top_k(const([1, 3, 3, 2]), 3, 0)[1], [1, 2, 3]),
        (lambda: ops.concat([const(np.ones(0)), const([5])], 0), [5]),
    ],
)
def test_edge_cases_have_one_meaning(build, expected):
    assert static(build()).tolist() == expected


def test_conv3d_matches_pytorch():
    rng = np.random.default_rng(0)
    x, w, b = (rng.standard_normal(s, np.float32) for s in [(2, 4, 5, 6, 7), (6, 2, 2, 3, 2), 6])
    geometry = {"strides": [1, 2, 1], "dilations": [2, 1, 1], "groups": 2}
    y = ops.conv3d(const(x), const(w), bias=const(b), padding=[1, 1, 0, 0, 2, 2], **geometry)
    expected = F.conv3d(*map(torch.from_numpy, (x, w, b)), (1, 2, 1), (1, 0, 2), (2, 1, 1), 2)
    np.testing.assert_allclose(static(y), expected, rtol=1e-4, atol=1e-5)


def test_a_call_survives_its_json_spelling():
    x = tensor(2, dtype="int64")
    node = ops.pad(x, [1], [0], value=2**62 + 1).node
    call = write_call(node, lambda value: "x")
    assert call == {
        "op": "pad",
        "args": [{"operand": "x"}, [1], [0]],
        "options": {"value": str(2**62 + 1)},
    }
    y = read_call(call, {"x": x}.__getitem__).output
    (name,) = Graph({"y": y}).inputs
    assert evaluate(Graph({"y": y}), {name: np.array([1, 2])})["y"].tolist() == [2**62 + 1, 1, 2]
