"""Data types that a target lacks altogether."""

import numpy as np
import pytest

from bridge.ir import DataType, Graph, evaluate, ops
from bridge.ir.packed import as_shipped
from bridge.legalize import legalize, load_profile
from tests.legalize.random_nodes import assert_matches

LOWEST, HIGHEST = DataType.int64.bounds
FEEDS = {"x": np.array([-7, 0, 5, 2**31 - 2])}


def on_webnn(build, feeds=FEEDS, **options):
    inputs = [ops.input(name, DataType.of(data.dtype), data.shape) for name, data in feeds.items()]
    types = {name: data.dtype.name for name, data in feeds.items()}
    graph = Graph({"y": build(*inputs)}, inputs, types)
    result = legalize(graph, load_profile("webnn"), **options)
    if not result.problems:
        assert_matches(evaluate(result.graph, feeds), evaluate(graph, feeds))
    return result


def masked(x, fill):
    return ops.where(ops.greater(x, x.scalar(0)), x, x.scalar(fill))


def test_int64_narrows_without_casts_and_states_its_assumption():
    result = on_webnn(lambda x: ops.max(x - 1, x.scalar(2)), emulate=False)
    assert not result.findings
    assert {value.dtype for node in result.graph.nodes for value in node.outputs} == {"int32"}
    assert result.graph.input_types == {"x": "int64"}
    assert result.graph.output_types == {"y": "int64"}
    assert "2,147,483,647" in result.assumptions[0]


def test_nothing_is_assumed_of_integers_that_are_known_to_fit():
    result = on_webnn(
        lambda x: ops.arg_max(x, 0, output_data_type="int64") + 1, {"x": np.ones(3, "f")}
    )
    assert not result.assumptions


@pytest.mark.parametrize(
    "build",
    [
        lambda x: ops.arg_max(masked(x, LOWEST), 0),
        lambda x: ops.arg_min(masked(x, HIGHEST), 0),
        lambda x: ops.max(masked(x, LOWEST + 1), x.scalar(1)),
        lambda x: ops.clamp(masked(x, LOWEST), min_value=-3),
        lambda x: ops.min(x, x.scalar(HIGHEST)),
        lambda x: ops.lesser(x, x.scalar(HIGHEST)),
        lambda x: ops.clamp(x, min_value=0, max_value=HIGHEST),
        lambda x: ops.gather(x, masked(x, HIGHEST)),
    ],
)
def test_the_limits_of_int64_may_stand_for_infinity(build):
    assert not on_webnn(build).problems


@pytest.mark.parametrize(
    ("build", "reason"),
    [
        (lambda x: x + 2**40, "it holds 1,099,511,627,776"),
        (lambda x: ops.max(x, ops.constant([LOWEST, 2**31, 0, HIGHEST])), "it holds 2,147,483,648"),
        (lambda x: ops.pad(x, [1], [0], value=-(2**33)), "it holds -8,589,934,592"),
        (lambda x: x * 1_000_003 * 1_000_003, "it can give"),
        (lambda x: masked(x, LOWEST), "the output 'y' can hold the limit"),
        (lambda x: ops.clamp(masked(x, LOWEST), max_value=3), "the output 'y' can hold the limit"),
        (lambda x: ops.cast(masked(x, LOWEST), "float32"), "computes with the limit"),
        (lambda x: masked(x, HIGHEST) / 2, "computes with the limit"),
    ],
)
def test_a_graph_that_shows_its_need_for_64_bits_is_refused(build, reason):
    problem = on_webnn(build).problems[0]
    assert reason in problem.reason
    assert "a target that has int64" in problem.advice


def test_integers_beyond_float32_do_not_pass_through_it():
    def build(x):
        square = ops.reshape(ops.pad(ops.relu(x), [0], [5], value=2**24 + 1), [1, 1, 3, 3])
        return ops.max_pool2d(ops.triangular(square), window_dimensions=[2, 1])

    assert not on_webnn(build).problems


def test_booleans_cross_the_ports_as_int32_and_are_not_cast_back_and_forth():
    feeds = {"mask": np.array([[True, False, True]])}
    result = on_webnn(lambda mask: ops.transpose(ops.tile(mask, [2, 1])), feeds)
    assert result.graph.input_types == {"mask": "bool"}
    assert [node.op.name for node in result.graph.nodes] == ["input", "tile", "transpose"]


@pytest.mark.parametrize("target", ["chromium-litert", "webnn"])
def test_4_bit_weights_stay_quantized(target):
    rng = np.random.default_rng(0)
    weight = ops.dequantize_linear(
        ops.constant(rng.integers(0, 16, (256, 64)), "uint4"),
        ops.constant(rng.random((256, 2), np.float32)),
        ops.constant(rng.integers(0, 16, (256, 2)), "uint4"),
    )
    graph = Graph({"y": ops.input("x", "float32", [1, 256]) @ weight})
    result = legalize(graph, load_profile(target), emulate=False)
    constants = [node.output for node in result.graph.nodes if node.op is ops.stored]
    assert all(finding.is_workaround for finding in result.findings)
    shipped = [tensor.type for value in constants for tensor in as_shipped(value)]
    assert max(shipped, key=lambda type: type.size).dtype.bits == 4
    feeds = {"x": rng.random((1, 256), np.float32)}
    assert_matches(evaluate(result.graph, feeds), evaluate(graph, feeds))


def test_float16_runs_as_float32_where_the_target_has_none(tmp_path):
    (tmp_path / "plain.json").write_text('{"version": 1, "add mul": "float32"}')
    x = ops.input("x", "float16", [2])
    graph, feeds = Graph({"y": x * 3 + x}), {"x": np.array([1.5, -2], np.float16)}
    result = legalize(graph, load_profile(tmp_path / "plain.json"))
    assert not result.findings
    assert "no float16" in result.assumptions[0]
    assert_matches(evaluate(result.graph, feeds), {"y": np.array([6, -8], np.float16)})
