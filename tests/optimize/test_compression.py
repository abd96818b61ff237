import numpy as np
import pytest

import bridge
from bridge.ir import Graph, evaluate, ops
from tests.harness import TARGETS
from tests.suites import pitfalls

RNG = np.random.default_rng(0)
TABLE, HIDDEN, FILTER = (
    RNG.standard_normal(s, np.float32) / 8 for s in [(300, 64), (64, 64), (64, 64, 3, 1)]
)
FEED = {"ids": np.array([[3, 299, 0, 17]], np.int32)}


def language_model():
    """An embedding, a convolution, a dense layer, and a head that is tied to the embedding."""
    table = ops.constant(TABLE)
    x = ops.reshape(ops.gather(table, ops.input("ids", "int32", [1, 4])), [1, 4, 1, 64])
    x = ops.conv2d(x, ops.constant(FILTER), padding=[1, 1, 0, 0], input_layout="nhwc")
    x = ops.relu(ops.reshape(x, [4, 64]) @ ops.constant(HIDDEN))
    return Graph({"logits": x @ ops.transpose(table)})


@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize(
    ("options", "size", "error"),
    [
        # Each bound is a few times the rounding's own relative error: 2^-11, 2^-7 and 2^-3.
        ({"weights": "float16"}, 0.51, 2e-3),
        ({"precision": "float16"}, 0.51, 5e-3),
        ({"weights": "int8"}, 0.28, 3e-2),
        ({"weights": "int4"}, 0.27, 0.2),
    ],
    ids=lambda given: "-".join(*given.items()) if isinstance(given, dict) else "",
)
def test_fewer_bits_give_smaller_files_and_near_results(tmp_path, target, options, size, error):
    graph = language_model()
    result = bridge.convert(graph, tmp_path, target, **options)
    report = result.report[target]
    assert report.weight_bytes <= size * report.source_weight_bytes and report.assumptions
    actual, expected = bridge.run(result.path, FEED)["logits"], evaluate(graph, FEED)["logits"]
    assert actual.dtype == np.float32
    assert 0 < np.linalg.norm(actual - expected) <= error * np.linalg.norm(expected)


@pytest.mark.parametrize("target", TARGETS)
def test_half_precision_keeps_an_overflowing_layer_norm_in_float32(tmp_path, target):
    model, inputs = pitfalls.onnx_layernorm_fp16_overflow()
    actual = bridge.run(bridge.convert(model, tmp_path, target, precision="float16").path, inputs)
    np.testing.assert_allclose(actual["y"], pitfalls.expected(model, inputs)[0], 1e-3, 1e-4)


def test_a_table_of_ids_is_not_rounded(tmp_path):
    table = ops.constant(np.arange(5000.0).reshape(-1, 1), "float32")
    graph = Graph({"y": ops.gather(table, ops.input("at", "int32", [1]))})
    path = bridge.convert(graph, tmp_path / "m.onnx", precision="float16", weights="int8").path
    assert bridge.run(path, {"at": [4099]})["y"].item() == 4099
    assert "No float32 weight" in str(bridge.convert(graph, path, weights="int8").report)


def types_of(op, path):
    return [node.output.dtype for node in bridge.load(path).graph.nodes if node.op is op]


def test_a_mask_beyond_half_precision_stays_in_float32(tmp_path):
    x, keep = ops.input("x", "float32", [4, 64]), ops.input("keep", "float32", [64])
    scores = x @ ops.constant(HIDDEN) + (1 - keep) * -3e38
    graph = Graph({"y": ops.softmax(scores, 1) @ ops.constant(HIDDEN)})
    path = bridge.convert(graph, tmp_path, precision="float16").path
    assert types_of(ops.add, path) == ["float32"]
    assert types_of(ops.matmul, path) == ["float16", "float16"]


def test_examples_reveal_a_product_that_would_overflow(tmp_path):
    x = ops.input("x", "float32", [1, 64])
    graph = Graph({"y": ops.tanh(x @ ops.constant(HIDDEN)) @ ops.constant(HIDDEN)})
    examples = (np.full((1, 64), 1e5, np.float32),)
    path = bridge.convert(graph, tmp_path, precision="float16", example_inputs=examples).path
    assert types_of(ops.matmul, path) == ["float32", "float16"]
