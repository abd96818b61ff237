"""Legalized graphs on the real runtimes."""

import numpy as np
import pytest

import bridge
from bridge.errors import RunError, UnsupportedModelError
from bridge.exporters import webnn
from bridge.ir import DataType, Graph, Model, evaluate, ops
from bridge.legalize import legalize, load_profile
from tests import browsers
from tests.harness import TARGETS, convert_and_run
from tests.legalize.random_nodes import DRAWN, POOLS, Case, assert_matches

BROWSER_TARGETS = ("chromium-litert", "webnn")
CONVOLUTIONS = (ops.conv2d, ops.conv_transpose2d, ops.conv3d)
INDEXING = tuple(op for op in DRAWN if "indices" in op.annotations)
OTHERS = (ops.gemm, ops.pad, ops.prelu, ops.resample2d, ops.slice, ops.top_k, ops.triangular)

FLOATS = {DataType.float32, DataType.float16}


def check_random_nodes(op, target, seeds, **drawing):
    """Many nodes go into one graph, since each run in a browser takes a while."""
    profile = load_profile(target)
    drawn = (Case(op, seed, name=f"case{seed}_", **drawing) for seed in seeds)
    cases = [case for case in drawn if not legalize(case.graph(), profile).problems]
    assert len(cases) > len(seeds) / 3
    outputs = {name: value for case in cases for name, value in case.graph().outputs.items()}
    graph = Graph(outputs, [value for case in cases for value in case.inputs])
    feeds = {name: data for case in cases for name, data in case.feeds.items()}
    actual = convert_and_run(graph, feeds, target)
    for case in cases:
        assert_matches(actual, case.expected(), case)


def check(output, feeds, target):
    graph = Graph({"y": output})
    assert_matches(convert_and_run(graph, feeds, target), evaluate(graph, feeds))


@pytest.mark.parametrize("target", BROWSER_TARGETS)
@pytest.mark.parametrize("op", [*POOLS, *CONVOLUTIONS, *INDEXING, *OTHERS], ids=lambda op: op.name)
def test_random_nodes_are_right_in_chromium(op, target):
    check_random_nodes(op, target, range(16), specials=(), extreme=False)


@pytest.mark.long(samples=["softmax-openvino"])
@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize("op", DRAWN, ids=lambda op: op.name)
def test_random_nodes_of_every_operator_are_right(op, target):
    signed = FLOATS | {DataType.int32, DataType.int64}
    dtypes = signed if op.dtypes & signed else op.dtypes - {DataType.float64}
    check_random_nodes(op, target, range(16, 56), dtypes=dtypes, specials=(), extreme=False)


@pytest.mark.parametrize("op", [*POOLS, ops.conv_transpose2d, ops.prelu], ids=lambda op: op.name)
def test_the_webnn_target_is_right_in_an_older_chromium(op):
    with browsers.using(browsers.chromium("147")):
        check_random_nodes(op, "webnn", range(24), dtypes=FLOATS, specials=())


@pytest.mark.parametrize("pool", POOLS, ids=lambda op: op.name)
def test_dilated_pooling_needs_and_survives_the_rewrite(pool, tmp_path):
    feeds = {"x": -1 - np.random.default_rng(0).random((1, 3, 9, 10), np.float32)}
    y = pool(
        ops.input("x", "float32", (1, 3, 9, 10)),
        window_dimensions=[3, 2],
        dilations=[2, 3],
        padding=[1, 2, 1, 0],
        strides=[2, 2],
        output_shape_rounding="ceil",
    )
    webnn.write(Model({"main": Graph({"y": y})}), tmp_path / "unconverted.json")
    with pytest.raises(RunError, match="dilations"):
        bridge.run(tmp_path / "unconverted.json", feeds)
    with pytest.raises(UnsupportedModelError, match=r"dilations \[2, 3\]"):
        convert_and_run(Graph({"y": y}), feeds, "webnn", emulate=False)
    for target in TARGETS:
        check(y, feeds, target)


@pytest.mark.parametrize("target", BROWSER_TARGETS)
def test_an_infinity_stays_where_it_belongs(target):
    data = np.ones((1, 4, 8, 8), np.float16)
    data[0, :, 0, 0] = data[0, 1, 4, 5] = -np.inf
    x = ops.input("x", "float16", data.shape)
    results = [
        ops.triangular(x, diagonal=2),
        ops.conv2d(x, ops.constant(np.ones((4, 1, 1, 1), np.float16)), groups=4),
        *(ops.average_pool2d(x, window_dimensions=[2, n], dilations=[2, 2]) for n in (1, 2, 3)),
        ops.max_pool2d(x, window_dimensions=[1, 1], padding=[0, 2, 0, 0]),
    ]
    check(ops.concat([ops.reshape(y, [y.size]) for y in results], 0), {"x": data}, target)


@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize("dtype", ["float32", "float16"])
def test_logarithms_of_the_largest_numbers(dtype, target):
    data = np.array([[0], [0.5], [1], [7], [np.finfo(dtype).max], [np.inf], [-1]], dtype)
    x = ops.input("x", dtype, data.shape)
    graph = Graph({"log": ops.log(x), "of_sum": ops.reduce_log_sum(x, axes=[1])})
    outputs = convert_and_run(graph, {"x": data}, target)
    with np.errstate(all="ignore"):
        expected = np.log(data.ravel())
    for found in outputs.values():
        np.testing.assert_allclose(found.ravel(), expected, rtol=4 * np.finfo(dtype).eps)


@pytest.mark.parametrize("target", BROWSER_TARGETS)
def test_outputs_that_are_inputs_constants_or_each_other(target):
    x, flags = ops.input("x", "float32", [3]), ops.input("flags", "uint8", [3])
    y, table = ops.relu(x), ops.constant(np.arange(3))
    graph = Graph(
        {
            "y": y,
            "again": y,
            "x": x,
            "flags": flags,
            "table": table,
            "bytes": ops.cast(table, "uint8"),
        },
        input_types={"flags": "bool"},
        output_types={"flags": "bool"},
    )
    feeds = {"x": np.array([-1, 0, 2], np.float32), "flags": np.array([True, False, True])}
    assert_matches(convert_and_run(graph, feeds, target), evaluate(graph, feeds))


@pytest.mark.long
@pytest.mark.parametrize("target", BROWSER_TARGETS)
def test_a_tied_weight_above_128_mib(target):
    table = ops.constant(np.random.default_rng(0).random((33000, 1024), np.float32) - 0.5)
    rows = ops.gather(table, ops.input("ids", "int64", [1, 3]))
    y = (rows @ ops.transpose(table)) / 100 + ops.reduce_max(table * ops.reduce_max(rows))
    check(y, {"ids": np.array([[0, 16500, 32999]])}, target)
