import numpy as np
import pytest

import bridge
from bridge.ir import Graph, evaluate, ops
from bridge.lower import fourier, quantization
from bridge.quantization.parameters import round_to_nearest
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


def test_two_layers_whose_weights_would_overflow_half_precision_stay_in_float32(tmp_path):
    x = ops.input("x", "float32", [1, 64])
    hidden = ops.relu(x @ ops.constant(HIDDEN * 200)) @ ops.constant(HIDDEN * 400)
    unit = hidden / ops.sqrt(ops.reduce_mean(hidden * hidden))
    path = bridge.convert(
        Graph({"y": unit @ ops.constant(HIDDEN)}), tmp_path, precision="float16"
    ).path
    assert types_of(ops.matmul, path) == ["float16", "float32", "float16"]


def test_examples_reveal_a_product_that_would_overflow(tmp_path):
    x = ops.input("x", "float32", [1, 64])
    graph = Graph({"y": ops.tanh(x @ ops.constant(HIDDEN)) @ ops.constant(HIDDEN)})
    examples = (np.full((1, 64), 1e5, np.float32),)
    path = bridge.convert(graph, tmp_path, precision="float16", example_inputs=examples).path
    assert types_of(ops.matmul, path) == ["float32", "float16"]


def _angles_by_matmul(at, x):
    frequencies = ops.constant(10000.0 ** -(np.arange(2048)[None] / 2048), "float32")
    return ops.cos(ops.cast(at, "float32") @ frequencies)


def _fourier_features(at, x):
    return ops.sin((x * 1000) @ ops.constant(HIDDEN) * 6.28 + 1)


def _table_of_angles(at, x):
    return ops.cos(ops.gather(ops.constant(np.outer(np.arange(4008), HIDDEN[0]), "float32"), at))


def _alibi(at, x):
    bias = ops.cast(at, "float32") @ ops.constant(HIDDEN[:1])
    return bias - ops.reduce_max(bias, axes=[0])


def _wide_table_of_ids(at, x):
    return ops.gather(ops.constant(np.arange(4008 * 32).reshape(-1, 32) % 5000, "float32"), at)


def _spectrum(at, x):
    return fourier.dft(ops.reshape(x, [8, 64, 1]), 1, 64)


@pytest.mark.parametrize(
    "options", [{"precision": "float16"}, {"weights": "int4"}, {"precision": "int8"}], ids=str
)
@pytest.mark.parametrize(
    "exact",
    [_angles_by_matmul, _fourier_features, _table_of_angles, _alibi, _wide_table_of_ids, _spectrum],
)
def test_positions_and_angles_are_not_rounded(tmp_path, exact, options):
    at, x = ops.input("at", "int32", [8, 1]), ops.input("x", "float32", [8, 64])
    graph = Graph({"exact": exact(at, x), "rounded": x @ ops.constant(HIDDEN.T.copy())}, [at, x])
    feed = {"at": np.arange(4000, 4008, dtype=np.int32)[:, None], "x": HIDDEN[:8]}
    calibration = {"calibration": [feed]} if options.get("precision") == "int8" else {}
    path = bridge.convert(graph, tmp_path, **options, **calibration).path
    actual, expected = (evaluate(g, feed) for g in (bridge.load(path).graph, graph))
    np.testing.assert_allclose(actual["exact"], expected["exact"], atol=1e-3)
    assert not np.allclose(actual["rounded"], expected["rounded"], 1e-5, 0)


def test_the_hidden_layers_before_a_snake_are_still_rounded(tmp_path):
    y = ops.input("x", "float32", [8, 64])
    for layer in range(3):
        y = y @ ops.constant(HIDDEN + layer)
        y = y + ops.sin(y) * ops.sin(y)
    path = bridge.convert(Graph({"y": y}), tmp_path, precision="float16").path
    assert types_of(ops.matmul, path) == ["float32", "float16", "float16"]


def test_a_dynamically_quantized_product_does_not_overflow_half_precision(tmp_path):
    x = ops.input("x", "float32", [1, 64])
    quantized, scale, zero = quantization.dynamic_quantize(x)
    centred = quantization.centred(quantized, zero, 0)
    weight = quantization.centred(ops.constant(np.full((64, 64), 100, np.int8)), None, 1)
    path = bridge.convert(
        Graph({"y": centred @ weight * scale}), tmp_path, precision="float16"
    ).path
    y = evaluate(bridge.load(path).graph, {"x": np.ones((1, 64), np.float32)})["y"]
    np.testing.assert_allclose(y, 6400, 1e-5)


@pytest.mark.parametrize("weights", ["int8", "int4"])
def test_a_weight_is_quantized_once(tmp_path, monkeypatch, weights):
    calls = []

    def counted(matrix, *others):
        calls.append(others)
        return round_to_nearest(matrix, *others)

    monkeypatch.setattr("bridge.quantization.weights.round_to_nearest", counted)
    graph = Graph({"y": ops.input("x", "float32", [1, 64]) @ ops.constant(HIDDEN)})
    bridge.convert(graph, tmp_path, weights=weights)
    assert len(calls) == 1
