"""64-bit integers on targets that compute them in 32 bits."""

import numpy as np
import pytest

import bridge
from bridge.errors import UnsupportedModelError, UsageError
from bridge.verification.result import VerificationError
from tests.faults.checking import assert_right, onnx_model, torch_module

SMALL = [12, -5, 70001]


@pytest.mark.parametrize("target", ["webnn", "openvino"])
@pytest.mark.parametrize(
    ("dtype", "body"),
    [
        ("int32", "wide = Cast<to=7>(a)  y = Add(wide, k)"),
        ("int32", "d = Sub(a, b)  wide = Cast<to=7>(d)  y = Mul(wide, thousand)"),
        ("int32", "wide = Cast<to=7>(a)  y = CumSum(wide, axis)"),
        ("int64", "y = BitwiseAnd(a, b)"),
        ("int64", "either = BitwiseXor(a, b)  y = Mul(either, thousand)"),
        ("int64", "m = Mod(a, k)  big = Mul(m, thousand)  r = Mod(big, b)  y = Mul(r, k)"),
    ],
)
def test_plain_arithmetic_is_not_refused(tmp_path, target, dtype, body):
    constants = {"k": np.int64(100003), "thousand": np.int64(1000), "axis": np.int64(0)}
    model = onnx_model(
        f"({dtype}[3] a, {dtype}[3] b) => (int64[3] y) {{ {body} }}", 18, **constants
    )
    inputs = {"a": np.array(SMALL, dtype), "b": np.array([10, 255, -3], dtype)}
    assert_right(tmp_path, model, inputs, target)


@pytest.mark.parametrize(
    ("dtype", "function"),
    [
        ("int32", lambda x: x.sum()),
        ("int64", lambda x: (x >> x.abs() % 64, x >> 40, x << x % 8, x | 77)),
    ],
)
def test_pytorchs_integers_are_not_refused(tmp_path, dtype, function):
    assert_right(tmp_path, torch_module(function), {"x": np.array(SMALL, dtype)}, "webnn")


def test_an_overflow_after_a_remainder_is_still_refused(tmp_path):
    text = "(int64[3] x) => (int64[3] y) { r = Mod(x, k)  big = Mul(r, k)  y = Mul(big, k) }"
    with pytest.raises(UnsupportedModelError, match="it can give ±1,000,006,000,009"):
        bridge.convert(onnx_model(text, k=np.int64(1000003)), tmp_path)


MILLISECONDS = "(int64[2] x) => (int64[2] y) { [scale] y = Mul(x, k) }"
HASHED = """(int64[2] x) => (float[2] y) {
    [scale] big = Mul(x, k)  row = Mod(big, n)  y = Gather(table, row) }"""
ROUNDED = "(float[2] x) => (int64[2] y) { [scale] y = Cast<to=7>(x) }"


@pytest.mark.parametrize(
    ("target", "format"), [("openvino", None), ("webnn", None), ("webnn", "onnx")]
)
@pytest.mark.parametrize(
    ("text", "k", "large"),
    [
        (MILLISECONDS, 1000, np.int64([5, 1_700_000_000])),
        (HASHED, 1000003, np.int64([5, 30000])),
        (ROUNDED, 0, np.float32([5, 1e10])),
    ],
    ids=["milliseconds", "hashed", "rounded"],
)
def test_run_notices_an_overflow(tmp_path, text, k, large, target, format):
    table = np.arange(100_000, dtype=np.float32)
    model = onnx_model(text, k=np.int64(k), n=np.int64(table.size), table=table)
    assert_right(tmp_path, model, {"x": np.array([5, 2000], large.dtype)}, target, format=format)
    with pytest.raises(UsageError, match=r"scale \(\w+\) gives an integer that does not fit int32"):
        bridge.run(tmp_path / target, {"x": large})


def test_run_takes_an_overflow_that_does_no_harm(tmp_path):
    model = onnx_model("(int64[2] x) => (int64[2] y) { s = Add(x, x)  y = Sub(s, x) }")
    assert_right(tmp_path, model, {"x": np.int64([5, 2**31 - 1])}, "webnn")


def test_verify_reaches_the_ids_of_a_vocabulary(tmp_path):
    table = np.arange(1000, dtype=np.float32)
    model = onnx_model(HASHED, k=np.int64(1000003), n=np.int64(1000), table=table)
    assert bridge.convert(model, tmp_path, "onnxruntime", verify=True).verification.passed
    with pytest.raises(VerificationError, match=r"scale \(Mul\) gives .* not fit int32"):
        bridge.convert(model, tmp_path, "openvino", verify=True)


def test_verify_says_how_far_integers_reached(tmp_path):
    model = onnx_model(MILLISECONDS, k=np.int64(1000))
    [note] = bridge.convert(model, tmp_path, "openvino", verify=True).verification.notes
    assert "tried up to 262,144" in note and "scale (Mul) gives" in note
