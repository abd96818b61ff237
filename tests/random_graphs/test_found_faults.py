"""Faults of Chromium and ONNX Runtime that random graphs showed, each cut down to a few nodes."""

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


@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize(
    "build",
    [
        blocks_of_one_axis,
        moved_tests_for_special_values,
        per_axis_scales_after_a_cast,
        per_axis_scales_before_a_quantized_product,
        two_quantizations_in_a_row,
    ],
)
def test_the_graph_builds_and_is_right(build, target):
    graph = Graph({"y": build(ops.input("x", "float32", X.shape))})
    assert_matches(convert_and_run(graph, {"x": X}, target), evaluate(graph, {"x": X}))
