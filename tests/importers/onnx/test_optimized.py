"""Files as ONNX Runtime's own optimizer and quantizers write them."""

import numpy as np
import onnx
import onnxruntime
import pytest
from onnxruntime import quantization

import bridge
from bridge.errors import UnsupportedModelError
from tests.harness import TARGETS, convert_and_run
from tests.importers.onnx.building import agrees, assert_same, build, f32, integers, normal
from tests.suites.pitfalls import expected

LEVELS = onnxruntime.GraphOptimizationLevel


def optimized(model, folder, level=LEVELS.ORT_ENABLE_EXTENDED):
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level, options.log_severity_level = level, 3
    options.optimized_model_filepath = str(folder / "optimized.onnx")
    onnxruntime.InferenceSession(model.SerializeToString(), options)
    return onnx.load(options.optimized_model_filepath)


def operators(model):
    return {node.op_type for node in model.graph.node}


def check(model, feeds, target="onnxruntime"):
    assert_same(convert_and_run(model, feeds, target), expected(model, feeds))


CONVOLVED = {"x": normal(1, 16, 5, 5)}, {"w": normal(16, 16, 1, 1), "a": f32(0)[0], "b": f32(2)[0]}


@pytest.mark.parametrize(
    "activation",
    [
        "Relu(t)",
        "Tanh(t)",
        "Sigmoid(t)",
        "LeakyRelu<alpha=0.2>(t)",
        "Clip(t, a, b)",
        "HardSigmoid(t)",
    ],
)
def test_fused_convolution(activation, tmp_path):
    model = optimized(build(f"t = Conv(x, w) y = {activation}", *CONVOLVED), tmp_path)
    assert operators(model) == {"FusedConv"}
    check(model, CONVOLVED[0])


@pytest.mark.parametrize(
    "activation",
    [
        "Relu", "Tanh", "Sigmoid", "Softplus", "Softsign", "LeakyRelu<alpha=0.2>", "Elu<alpha=0.7>",
        "HardSigmoid<alpha=0.3, beta=0.4>", "Selu<alpha=1.2, gamma=0.8>", "ThresholdedRelu",
    ],
)  # fmt: skip
def test_fused_dense_layer(activation, tmp_path):
    feeds, constants = {"x": normal(3, 4)}, {"w": normal(5, 4), "c": normal(5)}
    nodes = f"t = Gemm<transB=1, alpha=0.5>(x, w, c) y = {activation}(t)"
    model = optimized(build(nodes, feeds, constants, opset=17), tmp_path)
    assert operators(model) == {"FusedGemm"}
    check(model, feeds)


def test_layouts_for_one_processor_are_refused(tmp_path):
    model = optimized(build("y = Conv(x, w)", *CONVOLVED), tmp_path, LEVELS.ORT_ENABLE_ALL)
    if "ReorderOutput" not in operators(model):
        pytest.skip("ONNX Runtime has no such layout on this processor")
    with pytest.raises(UnsupportedModelError, match="ORT_ENABLE_EXTENDED"):
        bridge.load(model)


def test_quantized_layers_with_channels_last(tmp_path):
    feeds = {"x": integers(np.uint8, 1, 3, 6, 6)}
    constants = {"w": integers(np.int8, 4, 3, 3, 3) // 2, "s": f32(1 / 64)[0], "t": f32(0.25)[0]}
    constants |= {"z": np.uint8(120), "o": np.int8(0)}
    nodes = "c = QLinearConv(x, s, z, w, s, o, t, z) y = MaxPool<kernel_shape=[2, 2]>(c)"
    model = optimized(build(nodes, feeds, constants), tmp_path, LEVELS.ORT_ENABLE_ALL)
    assert "NhwcMaxPool" in operators(model)
    check(model, feeds)


def test_quantized_selection():
    feeds = {"c": normal(3, 4) > 0, "a": integers(np.uint8, 3, 4), "b": integers(np.uint8, 4)}
    constants = {"s": f32(0.013)[0], "t": f32(0.029)[0], "z": np.uint8(120), "o": np.uint8(90)}
    agrees("y = com.microsoft.QLinearWhere(c, a, s, z, b, t, o, t, z)", feeds, constants)


@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize("per_channel", [False, True])
def test_dynamically_quantized_lstm(per_channel, target, tmp_path):
    feeds = {"x": normal(4, 1, 3), "h": normal(1, 1, 2)}
    constants = {"w": normal(1, 8, 3), "r": normal(1, 8, 2), "b": normal(1, 16)}
    model = build("y = LSTM<hidden_size=2>(x, w, r, b, , h)", feeds, constants)
    path = tmp_path / "quantized.onnx"
    model = onnx.shape_inference.infer_shapes(model)
    quantization.quantize_dynamic(model, path, per_channel=per_channel, reduce_range=True)
    model = onnx.load(path)
    assert operators(model) == {"DynamicQuantizeLSTM"}
    check(model, feeds, target)


@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize("kind", [0, 1])
def test_bitsandbytes_weights(kind, target):
    feeds = {"x": normal(2, 3, 21)}
    constants = {"w": integers(np.uint8, 53), "s": np.abs(normal(7))}
    node = f"y = com.microsoft.MatMulBnb4<K=21, N=5, block_size=16, quant_type={kind}>(x, w, s)"
    check(build(node, feeds, constants), feeds, target)
