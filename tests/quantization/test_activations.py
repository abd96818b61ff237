"""`--precision int8`: right on each runtime, and on its integer kernels."""

import json
from collections import Counter

import numpy as np
import onnx
import onnxruntime
import pytest

import bridge
from bridge.exporters.onnx import write
from bridge.ir import Graph, evaluate, ops
from bridge.quantization.kernels import mark_quantized_layers
from tests import browsers

RNG = np.random.default_rng(0)
DATA = RNG.standard_normal((9, 1, 32, 8, 8), np.float32)
FEED = {"x": DATA[0]}


def conv(x, size=3):
    filter = RNG.standard_normal((32, 32, size, size), np.float32) / np.float32(6 * size)
    bias = ops.constant(RNG.standard_normal(32, np.float32))
    return ops.conv2d(x, ops.constant(filter), padding=[size // 2] * 4, bias=bias)


def residual_network():
    x = ops.relu(conv(ops.input("x", "float32", DATA.shape[1:])))
    for _ in range(2):
        x = ops.relu(conv(ops.relu(conv(x))) + x)
    head = ops.constant(RNG.standard_normal((32, 40), np.float32))
    return Graph({"y": ops.reduce_mean(conv(x), axes=[2, 3]) @ head})


GRAPH = residual_network()


def converted(folder, target):
    return bridge.convert(GRAPH, folder, target, precision="int8", calibration={"x": DATA}).path


def assert_near(path):
    expected = evaluate(GRAPH, FEED)["y"]
    # A few times the relative error of one rounding to 7 bits.
    assert (
        0 < np.linalg.norm(bridge.run(path, FEED)["y"] - expected) < 0.03 * np.linalg.norm(expected)
    )


def test_onnx_runtime_has_integer_kernels_for_it(tmp_path):
    assert_near(path := converted(tmp_path, "onnxruntime"))
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_EXTENDED
    options.optimized_model_filepath = str(tmp_path / "run.onnx")
    onnxruntime.InferenceSession(path, options)
    run = onnx.load(options.optimized_model_filepath).graph
    kernels = Counter(node.op_type for node in run.node)
    assert (kernels["QLinearConv"], kernels["QLinearAdd"], kernels["Conv"]) == (6, 2, 0)
    assert {w.data_type for w in run.initializer if len(w.dims) == 4} == {onnx.TensorProto.INT8}


def test_openvino_has_integer_kernels_for_it(tmp_path):
    assert_near(path := converted(tmp_path, "openvino"))
    model = pytest.importorskip("openvino").Core().compile_model(path, "CPU")
    layers = (op.get_rt_info() for op in model.get_runtime_model().get_ops())
    types = [
        x["runtimePrecision"].astype(str)
        for x in layers
        if x["layerType"].astype(str) == "Convolution"
    ]
    assert len(types) == 6 and types.count("u8") >= 5


@pytest.mark.parametrize("backend", ["native", "polyfill"])
def test_the_default_target_keeps_the_pattern_that_litert_fuses(tmp_path, backend):
    with browsers.using(browsers.chromium("158"), backend):
        assert_near(path := converted(tmp_path, "webnn"))
    graph = json.loads(path.read_text())["graphs"]["main"]
    marks = Counter(call["op"] for node in graph["nodes"] for call in node.get("fused", ()))
    assert marks["quantizedConv2d"] >= 5
    constants = graph["constants"].values()
    assert [c["steps"]["dataType"] for c in constants if "steps" in c] == ["int32"] * 6
    convolutions = [node for node in bridge.load(path).graph.nodes if node.op is ops.conv2d]
    types = [[x.node.operands[0].dtype for x in node.operands] for node in convolutions]
    assert types[1:] == [["int8", "int8", "int32"]] * 5


def test_onnx_runtime_takes_the_default_targets_graph_as_chromium_would_give_it(tmp_path):
    write(bridge.load(converted(tmp_path, "webnn")), tmp_path / "replay.onnx", opset=21)
    assert_near(tmp_path / "replay.onnx")


def test_a_marked_layer_computes_what_its_plain_nodes_do():
    def dequantized(x, dtype):
        grid = [
            ops.constant(np.full((1,) * x.rank, n), t) for n, t in ((0.1, "float32"), (3, dtype))
        ]
        return ops.dequantize_linear(
            x if x.dtype == dtype else ops.quantize_linear(x, *grid), *grid
        )

    def weight(*shape):
        return dequantized(ops.constant(RNG.integers(0, 99, shape), "uint8"), "uint8")

    x = dequantized(ops.input("x", "float32", DATA.shape[1:]), "uint8")
    rows = dequantized(ops.input("rows", "float32", [3, 8]), "uint8")
    layers = {
        "quantizedConv2d": ops.conv2d(x, weight(4, 16, 3, 3), groups=2, strides=[2, 1]),
        "quantizedGemm": ops.gemm(rows, weight(5, 8), b_transpose=True),
        "quantizedMatmul": x @ weight(8, 5),
    }
    graph, feeds = mark_quantized_layers(Graph(layers)), FEED | {"rows": DATA[1, 0, 0, :3]}
    whole = Graph({y.node.op.name: y for y in graph.fused.values()})
    np.testing.assert_equal(evaluate(whole, feeds), evaluate(graph, feeds))
