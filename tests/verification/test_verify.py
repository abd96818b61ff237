"""Faults are planted in each stage, and must be traced to their layer."""

import json
from importlib.resources import files

import numpy as np
import onnx
import pytest

import bridge
from bridge.importers.onnx.registry import REGISTRY
from bridge.ir import Graph, ops
from bridge.legalize import rewrites
from bridge.legalize.rule import RULES
from bridge.verification.comparison import FLOAT16, FLOAT32, INT8, compare
from bridge.verification.result import VerificationError
from bridge.verification.samples import generate
from models import samples


def parsed(signature, body):
    header = '<ir_version: 10, opset_import: ["": 21]>'
    return onnx.parser.parse_model(f"{header} g {signature} {{ {body} }}")


def network():
    return parsed(
        "(float[1, 2, 8, 8] x) => (float[1, 2, 4, 4] y)",
        """[first] a = Sin(x)
        [squash] b = Softsign(a)
        [wide] c = MaxPool<kernel_shape=[2, 2], dilations=[2, 2], pads=[1, 1, 1, 1]>(b)
        [skip] d = Add(c, a)
        [smooth] e = AveragePool<kernel_shape=[3, 3], strides=[2, 2], pads=[1, 1, 1, 1]>(d)
        [last] y = Exp(e)""",
    )


def fault_of(source, folder, target):
    with pytest.raises(VerificationError) as caught:
        bridge.convert(source, folder / "out", target, verify=True)
    assert not (folder / "out").exists()
    return caught.value.verification.fault


@pytest.mark.parametrize("target", ["onnxruntime", "openvino", "webnn"])
def test_a_right_conversion_passes(tmp_path, target):
    result = bridge.convert(network(), tmp_path, target, verify=True)
    assert result.verification.passed
    assert bridge.verify(network(), result.path).passed


def test_integers_that_outgrow_a_target(tmp_path):
    hashing = parsed(
        "(int64[16] ids) => (int64[16] y)",
        """prime = Constant<value_int=1000003>()  buckets = Constant<value_int=97>()
        [mix] mixed = Mul(ids, prime)
        [bucket] y = Mod(mixed, buckets)""",
    )
    examples = {"ids": np.arange(16) * 2000}
    with pytest.raises(VerificationError, match=r"(?s)mix \(Mul\).*does not fit int32"):
        bridge.convert(hashing, tmp_path, "openvino", example_inputs=examples, verify=True)


def test_a_fault_in_a_handler(tmp_path, monkeypatch):
    find = REGISTRY.find
    monkeypatch.setattr(
        REGISTRY, "find", lambda op, *rest: find(op.replace("Softsign", "Tanh"), *rest)
    )
    fault = fault_of(network(), tmp_path, "onnxruntime")
    assert (fault.stage, fault.layer) == ("import", "squash (Softsign)")


def test_a_fault_in_a_rule(tmp_path, monkeypatch):
    monkeypatch.setitem(RULES, ops.max_pool2d, [])

    @rewrites(ops.max_pool2d)
    def fill_the_gaps(input, padding, **rest):
        return ops.max_pool2d(
            input, window_dimensions=[3, 3], padding=padding, layout=rest["layout"]
        )

    fault = fault_of(network(), tmp_path, "chromium-litert")
    assert (fault.stage, fault.layer) == ("rewrite", "wide (MaxPool)")
    assert "fill the gaps" in fault.explanation


def test_chromiums_own_padded_average(tmp_path):
    folder = files("bridge.legalize") / "profiles"
    profile = json.loads((folder / "chromium-litert.json").read_text())
    profile["faults"] = [
        str(folder / fault) if isinstance(fault, str) else fault  # a file of shared faults
        for fault in profile["faults"]
        if isinstance(fault, str) or (fault["ops"], fault["effect"]) != ("averagePool2d", "wrong")
    ]
    (path := tmp_path / "naive.json").write_text(json.dumps(profile))
    fault = fault_of(network(), tmp_path, path)
    assert (fault.stage, fault.layer) == ("backend", "smooth (AveragePool)")


def test_a_file_from_another_source(tmp_path):
    signature = "(float[4] x) => (float[4] y)"
    path = bridge.convert(parsed(signature, "y = Sin(x)"), tmp_path, "onnxruntime").path
    verification = bridge.verify(parsed(signature, "y = Cos(x)"), path)
    assert (verification.passed, verification.fault.stage) == (False, "file")


@pytest.mark.parametrize(
    ("body", "flag"),
    [("y = Sub(x, x)", "do not depend on its inputs"), ("z = Sub(x, x) y = Div(z, z)", "all NaN")],
)
def test_a_match_that_proves_nothing_does_not_pass(tmp_path, body, flag):
    model = parsed("(float[4] x) => (float[4] y)", body)
    verification = bridge.verify(model, bridge.convert(model, tmp_path, "onnxruntime").path)
    assert not verification.passed and flag in str(verification)


def test_a_model_of_logarithms_gets_positive_inputs(tmp_path):
    model = parsed("(float[9] x) => (float y)", "z = Log(x) y = ReduceSum<keepdims=0>(z)")
    assert bridge.convert(model, tmp_path, "onnxruntime", verify=True).verification.passed


def test_the_file_remembers_how_its_source_was_read(tmp_path):
    sample = samples.classifier()
    options = {"example_inputs": sample.inputs, "outputs": ["logits"]}
    path = bridge.convert(sample.model, tmp_path, "onnxruntime", **options).path
    assert bridge.verify(sample.model, path).passed


@pytest.mark.parametrize(("width", "tolerance"), [(2, FLOAT32), (128, INT8)])
def test_only_weights_that_were_rounded_widen_the_tolerance(width, tolerance, tmp_path):
    weight = ops.constant(np.random.default_rng(0).normal(size=(width, width)), "float32")
    graph = Graph({"y": ops.input("x", "float32", (4, width)) @ weight})
    result = bridge.convert(graph, tmp_path, "onnxruntime", weights="int8", verify=True)
    assert result.verification.tolerance == str(tolerance)


def test_an_offset_or_a_larger_neighbour_hides_nothing():
    rng = np.random.default_rng(0)
    logits = rng.normal(-100, 4, 5000)
    assert not compare(rng.permutation(logits), logits, INT8).passed
    assert compare(logits + rng.normal(2, 0.2, 5000), logits, INT8).passed
    detections = np.concatenate([rng.uniform(0, 640, (4, 900)), rng.uniform(0, 1, (80, 900))])
    no_scores = np.where(np.arange(84)[:, None] < 4, detections, 0)
    assert not any(compare(no_scores, detections, t).passed for t in (FLOAT32, FLOAT16, INT8))


def test_every_graph_of_a_model_is_verified(tmp_path):
    dims = {"batch_size": [1, 3]}
    result = bridge.convert(samples.classifier().model, tmp_path, dims=dims, verify=True)
    assert list(result.verification.outputs) == [f"batch_size={n}: probabilities" for n in (1, 3)]


def test_generated_ids_fit_their_table_and_masks_end_in_padding():
    ids, mask = (ops.input(name, "int64", [1, 64]) for name in ("ids", "attention_mask"))
    rows = ops.gather(
        ops.constant(np.ones(5, np.float32)), ops.reshape(ops.cast(ids, "int32"), [64])
    )
    feed = generate(Graph({"y": rows * ops.cast(mask, "float32")}), seed=0)
    assert set(feed["ids"].flat) == {0, 1, 2, 3, 4}
    assert feed["attention_mask"].tolist() == [[1] * 48 + [0] * 16]


@pytest.mark.parametrize("tolerance", [FLOAT32, INT8])
@pytest.mark.parametrize(
    ("actual", "expected", "passes"),
    [
        ([1.0001, np.nan, -np.inf], [1, np.nan, -np.inf], True),
        ([1, 2], [1, np.nan], False),
        ([np.inf], [-np.inf], False),
        ([0.5, -3e38], [1.0, -3e38], False),
        ([1.0, 0], [1.0, -3e38], False),
        ([2e-4], [1e-4], False),
        ([2**60], [2**60 + 1], False),
    ],
)
def test_comparison(tolerance, actual, expected, passes):
    assert compare(np.array(actual), np.array(expected), tolerance).passed == passes
