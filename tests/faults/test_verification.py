"""Wrong models that could pass for right ones, and right ones that could seem wrong."""

import numpy as np
import pytest

import bridge
from bridge.errors import UsageError
from bridge.verification.result import VerificationError
from tests import browsers
from tests.faults.checking import dense, normal, onnx_model

W = normal(64, 64)
PRODUCT = "(float[1, 64] x) => (float[1, 64] y) { y = MatMul(x, w) }"


def verified(folder, source, converted, target="onnxruntime", **options):
    return bridge.verify(source, bridge.convert(converted, folder, target, **options).path)


def assert_told_apart(folder, source, other, **options):
    own = verified(folder, source, source, **options)
    assert own.passed, str(own)
    wrong = verified(folder, source, other, **options)
    assert not wrong.passed and wrong.fault.stage == "file", str(wrong)


@pytest.mark.parametrize(
    "options", [{}, {"precision": "float16"}, {"weights": "float16"}, {"weights": "int4"}], ids=str
)
@pytest.mark.parametrize("scale", [2e-3, 2e-5])
def test_other_weights_behind_a_flat_softmax(tmp_path, scale, options):
    text = "(float[1, 64] x) => (float[1, 1000] y) { logits = MatMul(x, w)  y = Softmax(logits) }"
    source, other = (onnx_model(text, w=normal(64, 1000, seed=seed) * scale) for seed in (0, 1))
    assert_told_apart(tmp_path, source, other, **options)


@pytest.mark.parametrize("quantized", [False, True])
def test_the_best_two_classes_swapped(tmp_path, quantized):
    steps = "q = QuantizeLinear(x, s)  r = DequantizeLinear(q, s)" if quantized else "r = Relu(x)"
    text = f"(float[1, 64] x) => (float[1, 1000] y) {{ {steps}  y = Gemm(r, w, b) }}"
    w, b, swapped = normal(64, 1000) / 8, np.zeros(1000, np.float32), [1, 0, *range(2, 1000)]
    w[:, :2], b[:2] = w[:, :2] / 10, (8, 6)
    source, other = (
        onnx_model(text, w=w[:, at], b=b[at], s=np.float32(0.03)) for at in (slice(None), swapped)
    )
    assert_told_apart(tmp_path, source, other, weights=None if quantized else "int8")


def test_a_tiny_output_negated(tmp_path):
    text = "(float[8] x) => (float[8] y, float[8] tiny) { y = Relu(x)  tiny = Mul(x, k) }"
    assert_told_apart(tmp_path, *(onnx_model(text, k=np.float32(k)) for k in (1e-7, -1e-7)))


def test_a_change_behind_a_large_offset(tmp_path):
    text = "(float[8] x) => (float[8] y) {{ y = {}(k, x) }}"
    models = (onnx_model(text.format(op), k=np.float32(1e4)) for op in ("Add", "Sub"))
    assert_told_apart(tmp_path, *models)


@pytest.mark.parametrize(("weights", "factor"), [("int4", 0.6), ("int8", 0.99), ("float16", 0.995)])
def test_an_output_scaled(tmp_path, weights, factor):
    source, other = (onnx_model(PRODUCT, w=W * np.float32(k)) for k in (1, factor))
    assert_told_apart(tmp_path, source, other, weights=weights)


def test_a_bend_that_small_inputs_do_not_reach(tmp_path):
    text = "(float[16] x) => (float[16] y) { y = Min(x, top) }"
    assert_told_apart(tmp_path, *(onnx_model(text, top=np.float32(top)) for top in (6, 1e9)))


def test_integers_that_differ_only_below_zero(tmp_path):
    text = "(int32[16] x) => (int32[16] y) {{ y = Mod<fmod={}>(x, n) }}"
    assert_told_apart(tmp_path, *(onnx_model(text.format(f), n=np.int32(5)) for f in (0, 1)))


def test_one_integer_in_thousands(tmp_path):
    text = "(float[4000] x) => (int32[4000] y) { whole = Cast<to=6>(x)  y = Add(whole, k) }"
    offsets = np.zeros(4000, np.int32), np.eye(1, 4000, dtype=np.int32)[0]
    assert_told_apart(tmp_path, *(onnx_model(text, k=k) for k in offsets))


@pytest.mark.parametrize("target", ["onnxruntime", "openvino"])
def test_outputs_that_are_only_rounding_pass(tmp_path, target):
    model = onnx_model(
        """(float[4, 64] x) => (float[4, 64] y, float[4, 1] mean, float[4, 64] off) {
        y = LayerNormalization(x, ones)  mean = ReduceMean<axes=[1]>(y)
        low = Sub(x, k)  off = Sigmoid(low) }""",
        ones=np.ones(64, np.float32),
        k=np.float32(19),
    )
    assert bridge.convert(model, tmp_path, target, verify=True).verification.passed


@pytest.mark.parametrize("weights", [None, "float16"])
@pytest.mark.parametrize("target", ["onnxruntime", "openvino"])
def test_rounding_in_an_ill_conditioned_model_is_nobodys_fault(tmp_path, target, weights):
    model = onnx_model(
        """(float[1, 64, 2, 2] x) => (float[1, 64, 2, 2] y) {
        p = Conv(x, w)  q = BatchNormalization(p, k, k, ones, ones)  y = Sin(q) }""",
        w=W.reshape(64, 64, 1, 1),
        k=np.full(64, 3333.3, np.float32),
        ones=np.ones(64, np.float32),
    )
    with pytest.raises(VerificationError, match="ill-conditioned") as caught:
        bridge.convert(model, tmp_path, target, verify=True, weights=weights)
    assert caught.value.verification.fault is None
    assert bridge.convert(model, tmp_path, target, verify=True, atol=0.2).verification.passed


def test_a_users_tolerances_replace_the_built_in_ones(tmp_path):
    source = onnx_model(PRODUCT, w=W)
    path = bridge.convert(onnx_model(PRODUCT, w=W * np.float32(1.05)), tmp_path, "onnxruntime").path
    for tolerance, passes in [({"rtol": 0.06}, True), ({"rtol": 0.04}, False), ({"atol": 2}, True)]:
        assert bridge.verify(source, path, **tolerance).passed == passes
    with pytest.raises(VerificationError, match="fewer bits"):
        bridge.convert(source, tmp_path, "onnxruntime", verify=True, weights="int8", atol=1e-3)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"rtol": 0.1}, "Add --verify"),
        ({"rtol": -1, "verify": True}, "rtol must be"),
        ({"atol": np.nan, "verify": True}, "atol must be"),
    ],
)
def test_tolerances_that_make_no_sense(tmp_path, options, message):
    with pytest.raises(UsageError, match=message):
        bridge.convert(dense(), tmp_path, **options)


def test_int16_activations_have_a_tolerance_only_with_rounded_weights_in_a_browser(tmp_path):
    """One large activation in each block makes the engine's step coarse for the others."""
    text = """(float[1, 256] x) => (float[1, 256] y) {
        a = Mul(x, gains)  w = DequantizeLinear(bytes, step)  y = MatMul(a, w) }"""
    gains = np.where(np.arange(256) % 32, 1, 40).astype(np.float32)
    weights = (normal(256, 256) * 30).astype(np.int8)
    weights[::32] //= 20
    source, other = (
        onnx_model(text, gains=gains, bytes=weights, step=np.float32(k)) for k in (0.01, 0.01005)
    )
    with browsers.using(browsers.debian_chromium(), "auto"):
        own = verified(tmp_path / "web", source, source, "webnn")
        assert not verified(tmp_path / "web", source, other, "webnn").passed
    assert own.outputs["y"].largest > 1e-3, "the engine rounds"
    assert own.passed and own.tolerance.startswith("int16 activations"), str(own)
    assert verified(tmp_path / "onnx", source, source).tolerance.startswith("float32")
    floats = onnx_model(PRODUCT, w=W)
    assert verified(tmp_path / "web", floats, floats, "webnn").tolerance.startswith("float32")
