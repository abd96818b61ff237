"""Faults of the runtimes that random graphs showed, each cut down to a few nodes."""

import numpy as np
import pytest

from bridge.ir import Graph, evaluate, ops
from tests.harness import TARGETS, convert_and_run
from tests.legalize.random_nodes import assert_matches

X = np.float32([[1, np.nan, 3], [np.inf, 5, 6], [7, 8, 9], [0, 1, 2]])


def dequantized(steps, blocks):
    scale = np.arange(1, np.prod(blocks) + 1).reshape(blocks) / 8
    zero = np.ones(blocks, steps.dtype.numpy)
    return ops.dequantize_linear(steps, ops.constant(scale, "float32"), ops.constant(zero))


def blocks_of_one_axis(x):
    weight = dequantized(ops.constant(np.arange(12).reshape(3, 4), "int8"), (1, 2))
    return x + ops.transpose(weight)


def per_axis_scales_after_a_cast(x):
    steps = ops.cast(_finite(x), "uint8")
    return ops.reshape(dequantized(steps, (4, 1)), [12])


def moved_tests_for_special_values(x):
    return ops.concat([ops.tile(ops.is_nan(x), [2, 1]), ops.is_infinite(x)], 0)


def _finite(x):
    return ops.where(ops.lesser(x, x.scalar(99)), x, x.scalar(0))


def two_quantizations_in_a_row(x):
    y = _finite(x) * 0.29
    for step, offset in ((0.03, 3), (0.25, 7)):
        scale, zero = ops.constant([[step]], "float32"), ops.constant([[offset]], "uint8")
        y = ops.dequantize_linear(ops.quantize_linear(y, scale, zero), scale, zero)
    return y


def per_axis_scales_before_a_quantized_product(x):
    weight = dequantized(ops.constant(np.arange(12).reshape(3, 4), "int8"), (1, 1))
    return dequantized(ops.cast(_finite(x), "uint8"), (4, 1)) @ weight


def convolution_of_scaled_rows(x):
    rows = ops.reshape(_finite(x), [1, 1, 4, 3]) * ops.constant([[1], [2], [-1], [3]], "float32")
    return ops.conv2d(rows, ops.constant(np.ones((2, 1, 4, 2)), "float32"), padding=[1, 1, 0, 0])


def resampling_between_transposes(x):
    moved = ops.transpose(ops.reshape(_finite(x), [1, 2, 3, 2]), permutation=[0, 2, 3, 1])
    larger = ops.resample2d(2 * ops.sin(moved), mode="linear", sizes=[3, 5])
    return ops.transpose(larger, permutation=[0, 3, 1, 2])


@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize(
    "build",
    [
        blocks_of_one_axis,
        convolution_of_scaled_rows,
        moved_tests_for_special_values,
        per_axis_scales_after_a_cast,
        per_axis_scales_before_a_quantized_product,
        resampling_between_transposes,
        two_quantizations_in_a_row,
    ],
)
def test_the_graph_builds_and_is_right(build, target):
    graph = Graph({"y": build(ops.input("x", "float32", X.shape))})
    assert_matches(convert_and_run(graph, {"x": X}, target), evaluate(graph, {"x": X}))


@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize("count", [4000, 200_000])
def test_the_last_of_many_updates_wins(count, target):
    rows = np.random.default_rng(0).integers(0, 6, (count, 1), np.int32)
    updates = np.arange(count * 4, dtype=np.float32).reshape(count, 4)
    expected = np.zeros((6, 4), np.float32)
    table = ops.constant(expected.copy())
    expected[rows[:, 0]] = updates
    at, new = ops.input("at", "int32", rows.shape), ops.input("new", "float32", updates.shape)
    graph = Graph({"y": ops.scatter_nd(table, at, new)})
    assert_matches(convert_and_run(graph, {"at": rows, "new": updates}, target), {"y": expected})


@pytest.mark.parametrize("target", TARGETS)
def test_logarithms_of_tails(target):
    data = np.linspace(-60, 100, 161)
    x, sigmoid = ops.input("x", "float32", data.shape), 1 / (1 + np.exp(-data))
    cases = {
        "sigmoid": (ops.sigmoid(x), sigmoid),
        "guarded": (ops.sigmoid(x) + 1e-8, sigmoid + 1e-8),
        "softplus": (ops.softplus(x), np.logaddexp(0, data)),
    }
    graph = Graph({name: ops.log(y) for name, (y, _) in cases.items()})
    expected = {name: np.float32(np.log(y)) for name, (_, y) in cases.items()}
    assert_matches(convert_and_run(graph, {"x": np.float32(data)}, target), expected)
