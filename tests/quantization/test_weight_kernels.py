"""ONNX Runtime multiplies quantized weights packed, or has them dequantized once as it loads."""

from collections import Counter

import numpy as np
import onnx
import onnxruntime
import pytest

import bridge
from bridge.ir import DataType, Graph, evaluate, ops
from bridge.quantization import weight_kernels
from tests.quantization.test_weights import FEED, language_model

RNG = np.random.default_rng(0)


@pytest.fixture
def large(monkeypatch):
    """Small weights count as too many to unpack."""
    monkeypatch.setattr(weight_kernels, "_MOST_UNPACKED", {4: 0, 8: 0})


def as_loaded(path):
    """The operators that ONNX Runtime runs, and those of them that have only constant operands."""
    options = onnxruntime.SessionOptions()
    options.optimized_model_filepath = str(saved := path.with_name("loaded.onnx"))
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_EXTENDED
    onnxruntime.InferenceSession(path, options)
    graph = onnx.load(saved).graph
    constants = {tensor.name for tensor in graph.initializer}
    repeated = [node.op_type for node in graph.node if constants.issuperset(node.input)]
    return Counter(node.op_type for node in graph.node), repeated


def weight(dtype, shape, blocks):
    low, high = DataType(dtype).bounds
    quantized, zeros = (
        ops.constant(RNG.integers(low, high, size, endpoint=True), dtype)
        for size in (shape, blocks)
    )
    scales = ops.constant(RNG.uniform(0.5, 1, blocks) / high, "float32")
    return ops.dequantize_linear(quantized, scales, zeros)


def products(dtype):
    x, at = ops.input("x", "float32", [3, 96]), ops.input("at", "int32", [2, 2])
    rows, tied = weight(dtype, (50, 96), (50, 3)), weight(dtype, (60, 96), (60, 1))
    bias = ops.constant(RNG.normal(size=50), "float32")
    return Graph(
        {
            "rows": ops.gemm(x, rows, c=bias, alpha=0.5, b_transpose=True),
            "columns": ops.reshape(x, [1, 3, 96]) @ weight(dtype, (96, 70), (2, 70)),
            "one scale": x @ weight(dtype, (96, 64), (1, 1)),
            "odd blocks": x @ weight(dtype, (96, 64), (4, 64)),
            "tied": x @ ops.transpose(tied),
            "gathered": ops.gather(tied, at),
        }
    )


@pytest.mark.parametrize("packed", [False, True])
@pytest.mark.parametrize("dtype", ["int4", "uint4", "int8", "uint8"])
def test_every_layout_of_a_weight_is_exact_and_is_read_back(tmp_path, request, dtype, packed):
    if packed:
        request.getfixturevalue("large")
    graph = products(dtype)
    feed = {"x": RNG.standard_normal((3, 96), np.float32), "at": np.int32([[0, 59], [-1, 7]])}
    path = bridge.convert(graph, tmp_path / "m.onnx", "onnxruntime").path
    onnx.checker.check_model(path, full_check=True)
    kinds, repeated = as_loaded(path)
    assert (kinds["MatMulNBits"], kinds["GatherBlockQuantized"], repeated) == (4 * packed, 1, [])
    for found in (bridge.run(path, feed), evaluate(bridge.load(path).graph, feed)):
        for name, expected in evaluate(graph, feed).items():
            np.testing.assert_allclose(found[name], expected, 1e-5, 2e-5, err_msg=name)


@pytest.mark.parametrize("weights", ["int4", "int8"])
def test_convolutions_and_tied_embeddings_are_dequantized_once(tmp_path, weights):
    path = bridge.convert(language_model(), tmp_path, "onnxruntime", weights=weights).path
    kinds, repeated = as_loaded(path)
    assert not (repeated or kinds["DequantizeLinear"] or kinds["MatMulNBits"])


@pytest.mark.parametrize("options", [{"target": "onnxruntime", "opset": 21}, {"target": "webnn"}])
def test_an_opset_or_another_target_gives_standard_onnx(tmp_path, large, options):
    path = bridge.convert(language_model(), tmp_path / "m.onnx", weights="int4", **options).path
    model = onnx.load(path)
    assert [opset.domain for opset in model.opset_import] == [""]
    assert "DequantizeLinear" in {node.op_type for node in model.graph.node}


@pytest.mark.parametrize("target", ["onnxruntime", "openvino"])
@pytest.mark.parametrize("weights", ["int4", "int8"])
def test_activations_are_rounded_only_on_request(tmp_path, large, target, weights):
    def error(**options):
        result = bridge.convert(graph, tmp_path, target, verify=True, **options)
        found = bridge.run(result.path, feed)["y"]
        return np.linalg.norm(found - expected) / np.linalg.norm(expected)

    # Weights that are quantized already, so that only the activations make a difference.
    stored = weight("u" + weights, (64, 128), (64, 4 if weights == "int4" else 1))
    graph = Graph({"y": ops.gemm(ops.input("x", "float32", [2, 128]), stored, b_transpose=True)})
    feed = {"x": RNG.standard_normal((2, 128), np.float32)}
    expected = evaluate(graph, feed)["y"]
    assert error(weights=weights) < 1e-5
    assert (rounded := error(weights=weights, precision="int8")) < 0.02
    # OpenVINO rounds only on a processor with VNNI.
    assert rounded > 1e-4 or target == "openvino"


def test_precision_int8_needs_no_calibration(tmp_path):
    graph = language_model()
    result = bridge.convert(graph, tmp_path, "onnxruntime", precision="int8", verify=True)
    assert as_loaded(result.path)[0]["MatMulNBits"] == 2
    found, expected = bridge.run(result.path, FEED)["logits"], evaluate(graph, FEED)["logits"]
    assert np.linalg.norm(found - expected) < 0.05 * np.linalg.norm(expected)


@pytest.mark.parametrize(("dtype", "transposed"), [("uint4", False), ("int8", True)])
def test_experts_stay_packed_also_where_one_gets_no_row(tmp_path, large, dtype, transposed):
    x, picks = ops.input("x", "float32", [4, 64]), ops.input("picks", "int32", [4])
    experts = [weight(dtype, (64, 64), (64, 1) if transposed else (2, 64)) for _ in range(3)]
    graph = Graph({"y": ops.gather_matmul(x, picks, experts, transposed=transposed)})
    feed = {"x": RNG.standard_normal((4, 64), np.float32), "picks": np.int32([2, 0, 2, 2])}
    path = bridge.convert(graph, tmp_path, "onnxruntime").path
    assert as_loaded(path)[0]["MatMulNBits"] == 3
    for found in (bridge.run(path, feed), evaluate(bridge.load(path).graph, feed)):
        np.testing.assert_allclose(found["y"], evaluate(graph, feed)["y"], 1e-5, 2e-5)


def test_tables_of_two_widths_that_share_their_zero_points(tmp_path):
    """Three blocks and four both take two bytes of zero points a row."""
    zeros, at = ops.constant(np.full((4, 1), 3), "uint4"), ops.input("at", "int32", [2])

    def rows(width):
        table = ops.constant(RNG.integers(0, 16, (4, width)), "uint4")
        scales = ops.constant(RNG.uniform(0.5, 1, (4, 1)), "float32")
        return ops.gather(ops.dequantize_linear(table, scales, zeros), at)

    graph, feed = Graph({"narrow": rows(768), "wide": rows(1024)}), {"at": np.int32([3, 0])}
    found = bridge.run(bridge.convert(graph, tmp_path, "onnxruntime").path, feed)
    for name, expected in evaluate(graph, feed).items():
        np.testing.assert_allclose(found[name], expected, 1e-6, err_msg=name)
