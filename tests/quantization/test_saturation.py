"""A source with 8-bit weights stays on integer kernels, and is right without VNNI too."""

import os
import subprocess
import sys
from collections import Counter

import numpy as np
import onnx
import onnxruntime
import pytest

import bridge
from bridge.ir import Graph, evaluate, ops
from tests.harness import ONLY_AVX2

RNG = np.random.default_rng(0)
# Halfway between two quantized values, where a product with the scale's reciprocal rounds wrongly.
FEED = {"x": (RNG.integers(0, 255, (1, 16, 8, 8)) + 0.5).astype(np.float32) * np.float32(0.3)}


def parameters(scale, dtype):
    scale = np.array(scale, np.float32).reshape(-1, 1, 1, 1)
    return ops.constant(scale), ops.constant(np.zeros(scale.shape), dtype)


def rounded(x, scale=0.3):
    grid = parameters(scale, "uint8")
    return ops.dequantize_linear(ops.quantize_linear(x, *grid), *grid)


def conv(x, top, groups=1):
    weight = RNG.integers(top // 2, top, (16, 16 // groups, 3, 3), endpoint=True)
    grid = parameters(RNG.uniform(0.9, 1, 16) * groups / top / 100, "int8")
    filter = ops.dequantize_linear(ops.constant(weight, "int8"), *grid)
    return rounded(ops.conv2d(x, filter, padding=[1] * 4, groups=groups))


def network():
    x = conv(rounded(ops.input("x", "float32", FEED["x"].shape)), 127)
    x = rounded(ops.max_pool2d(x, window_dimensions=[3, 3], padding=[1] * 4))
    return Graph({"y": conv(conv(conv(x, 63), 127), 127, groups=2)})


GRAPH = network()


def assert_right(y):
    np.testing.assert_allclose(y, evaluate(GRAPH, FEED)["y"], atol=0.301)


def optimized(path):
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_EXTENDED
    options.optimized_model_filepath = str(path.with_name("optimized.onnx"))
    assert_right(onnxruntime.InferenceSession(path, options).run(None, FEED)[0])
    return onnx.load(options.optimized_model_filepath).graph


def test_onnx_runtime_chooses_the_weights_sign_as_it_loads(tmp_path):
    conversion = bridge.convert(GRAPH, tmp_path, "onnxruntime")
    assert "onnxruntime-vnni" in str(conversion.report)
    kernels = Counter(node.op_type for node in optimized(conversion.path).node)
    assert (kernels["QLinearConv"], kernels["If"], kernels["MatMulInteger"]) == (4, 0, 0)

    # A processor that saturates finds another sum than the one that the file expects.
    model = onnx.load(conversion.path)
    (equal,) = (node for node in model.graph.node if node.op_type == "Equal")
    (expected,) = (x for x in model.graph.initializer if x.name == equal.input[1])
    expected.CopyFrom(onnx.numpy_helper.from_array(np.int32(-1), expected.name))
    onnx.save(model, conversion.path)
    filters = (x for x in optimized(conversion.path).initializer if len(x.dims) == 4)
    types = Counter(onnx.TensorProto.DataType.Name(x.data_type) for x in filters)
    assert types == {"UINT8": 3, "INT8": 1}


def integer_convolutions(path):
    model = pytest.importorskip("openvino").Core().compile_model(path, "CPU")
    layers = (op.get_rt_info() for op in model.get_runtime_model().get_ops())
    kinds = [(x["layerType"].astype(str), x["runtimePrecision"].astype(str)) for x in layers]
    return kinds.count(("Convolution", "u8"))


def test_openvino_is_right_without_vnni(tmp_path):
    conversion = bridge.convert(GRAPH, tmp_path, "openvino")
    assert "openvino-vnni" in str(conversion.report)
    assert integer_convolutions(conversion.path) == 3
    np.save(tmp_path / "x.npy", FEED["x"])
    run = "np.save('y', bridge.run('model.xml', {'x': np.load('x.npy')})['y'])"
    command = [sys.executable, "-c", f"import bridge, numpy as np; {run}"]
    subprocess.run(command, cwd=tmp_path, env=os.environ | ONLY_AVX2, check=True)
    assert_right(np.load(tmp_path / "y.npy"))


def test_openvino_rounds_the_input_of_an_integer_layer_exactly(tmp_path):
    one = ops.constant(np.eye(16).reshape(16, 16, 1, 1), "int8")
    x = rounded(ops.input("x", "float32", FEED["x"].shape))
    graph = Graph({"y": ops.conv2d(x, ops.dequantize_linear(one, *parameters(1, "int8")))})
    path = bridge.convert(graph, tmp_path, "openvino").path
    assert integer_convolutions(path) == 1
    np.testing.assert_allclose(bridge.run(path, FEED)["y"], evaluate(graph, FEED)["y"], 1e-6)


def test_targets_with_vnni_leave_the_layers_as_they_are(tmp_path):
    path = bridge.convert(GRAPH, tmp_path / "onnx", "onnxruntime-vnni").path
    kinds = {node.op_type for node in onnx.load(path).graph.node}
    assert kinds == {"QuantizeLinear", "DequantizeLinear", "Conv", "MaxPool"}
    conversion = bridge.convert(GRAPH, tmp_path / "ir", "openvino-vnni")
    assert integer_convolutions(conversion.path) == 4
    assert "Concat" not in conversion.path.read_text()
    assert "has VNNI" in str(conversion.report)
