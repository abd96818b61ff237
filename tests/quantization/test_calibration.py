"""Rounding by what a model computes on typical inputs."""

import json

import numpy as np
import pytest

import bridge
from bridge.cli import main
from bridge.errors import InputError, UsageError
from bridge.ir import Graph, evaluate, ops
from tests.harness import TARGETS

RNG = np.random.default_rng(0)
MIXING = RNG.standard_normal((8, 64), np.float32)


def weight(*shape):
    return ops.constant(
        RNG.standard_normal(shape, np.float32) / np.float32(np.prod(shape[1:])) ** 0.5
    )


def typical(count, rows=16):
    """Features that move together, as a trained model's do."""
    noise = RNG.standard_normal((count, rows, 64), np.float32) / 8
    return RNG.standard_normal((count, rows, 8), np.float32) @ MIXING + noise


def branches(rows=16):
    """The error of `loud` counts 30 times as much as that of each of its four siblings."""
    x = ops.input("x", "float32", [rows, 64])
    with bridge.ir.originating(bridge.ir.Origin("loud")):
        y = ops.tanh(x @ weight(64, 64) / 8) * 30
    for _ in range(4):
        y += ops.tanh(x @ weight(64, 64) / 8)
    return Graph({"y": y})


def error_of(path, graph, feed):
    expected = evaluate(graph, feed)["y"]
    return np.linalg.norm(bridge.run(path, feed)["y"] - expected) / np.linalg.norm(expected)


@pytest.mark.parametrize("weights", ["int4", "int8"])
@pytest.mark.parametrize("layer", ["matmul", "gemm", "nchw", "nhwc"])
def test_calibration_halves_a_layers_error(tmp_path, layer, weights):
    data = typical(33, 64)
    if layer in ("matmul", "gemm"):
        x = ops.input("x", "float32", [64, 64])
        y = (
            x @ weight(64, 48)
            if layer == "matmul"
            else ops.gemm(x, weight(48, 64), b_transpose=True)
        )
    else:
        data = data.reshape(-1, 1, 8, 8, 64).transpose(
            0, 1, *(2 + "hwc".index(a) for a in layer[1:])
        )
        form = {"input_layout": layer, "filter_layout": "oihw" if layer == "nchw" else "hwio"}
        filter = weight(8, 64, 2, 3) if layer == "nchw" else weight(2, 3, 64, 8)
        x = ops.input("x", "float32", data.shape[1:])
        y = ops.conv2d(x, filter, padding=[1, 0, 2, 1], strides=[1, 2], dilations=[2, 1], **form)
    graph, errors = Graph({"y": y}), []
    for given in (None, {"x": data[1:]}):
        result = bridge.convert(graph, tmp_path, "onnxruntime", weights=weights, calibration=given)
        errors.append(error_of(result.path, graph, {"x": data[0]}))
    assert 0 < errors[1] < errors[0] / 2


@pytest.mark.parametrize("target", TARGETS)
def test_the_report_tells_what_the_file_loses(tmp_path, target):
    graph, data = branches(), typical(8)
    samples = [{"x": x} for x in data]
    result = bridge.convert(
        graph, tmp_path, target, weights="int4", calibration=samples, verify=True
    )
    loss = json.loads(result.report.render("json"))["results"][0]["calibration"]
    assert (loss["samples"], loss["heldBack"], loss["widerLayers"]) == (7, 1, ["loud"])
    [output] = loss["outputs"]
    assert output["error"] == pytest.approx(error_of(result.path, graph, samples[-1]), rel=0.01)
    tops = [
        y["y"].argmax(-1)
        for y in (evaluate(graph, samples[-1]), bridge.run(result.path, samples[-1]))
    ]
    assert output["agreement"] == np.mean(tops[0] == tops[1])
    assert [layer["bits"] for layer in loss["worstLayers"]] == [4] * 4
    assert all("Kept more bits" in result.report.render(s) for s in ("table", "markdown", "html"))


def test_several_passes_give_what_one_does(tmp_path, monkeypatch):
    x = ops.input("x", "float32", [16, 64])
    graph, data = Graph({"y": ops.tanh(x @ weight(64, 64)) @ weight(64, 64)}), {"x": typical(4)}
    reports = []
    for room in (2**30, 1):
        monkeypatch.setattr("bridge.quantization.hessian._PASS_BYTES", room)
        reports.append(bridge.convert(graph, tmp_path, weights="int4", calibration=data).report)
    assert reports[0] == reports[1]


@pytest.fixture
def command(tmp_path):
    source = bridge.convert(branches(), tmp_path / "source.onnx").path

    def convert(*flags):
        return main(["convert", str(source), "-o", str(tmp_path / "small.onnx"), *flags])

    return convert


@pytest.mark.parametrize("shape", [(4, 16, 64), (70, 64)], ids=["stacked", "batched"])
def test_a_file_of_float64_samples_and_a_later_verify(tmp_path, command, capsys, shape):
    np.savez(tmp_path / "samples.npz", x=RNG.standard_normal(shape))
    assert command("--weights", "int8", "--calibrate", str(tmp_path / "samples.npz")) == 0
    assert "on 3 samples; 1 more" in capsys.readouterr().out
    later = bridge.verify(tmp_path / "source.onnx", tmp_path / "small.onnx")
    assert later.passed and "calibrated" in str(later)


@pytest.mark.parametrize(
    ("arrays", "message"),
    [
        ({"z": typical(2)}, r"input 'x' \(float32\[16,64\]\) is missing"),
        ({"x": typical(2)[..., :60]}, r"must be float32\[16,64\]: it is float32\[16,60\]"),
        ({"x": typical(2) * [[[1]], [[np.nan]]]}, "in sample 1, input 'x' holds NaN"),
        ({"x": typical(2) * np.float32(1e30)}, "the input of .* is NaN or too large"),
        ({"x": np.full((2, 16, 64), 200, np.uint8)}, "it is uint8"),
        ({"x": typical(0)}, "no samples"),
        ({"x": np.zeros((0, 64))}, "no samples"),
        ({}, "no samples"),
    ],
)
def test_bad_samples_are_refused(tmp_path, arrays, message):
    np.savez(file := tmp_path / "samples.npz", **arrays)
    with pytest.raises(InputError, match=message):
        bridge.convert(branches(), tmp_path / "out", weights="int4", calibration=file)
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("cut.npz", b"PK\x03\x04", "is damaged"),
        ("text.txt", b"Some words.", "needs a Hugging Face model's tokenizer"),
        ("blank.txt", b" \n", "no samples"),
        ("image.png", b"\x89PNG\r\n", "neither a .npz file nor text"),
    ],
)
def test_bad_files_are_refused(tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=message):
        bridge.convert(branches(), tmp_path / "out", weights="int4", calibration=tmp_path / name)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"calibration": []}, "--calibrate is for"),
        ({"precision": "int8", "weights": "float16"}, "Drop --weights float16"),
        ({"precision": "int8", "weights": "int4", "calibration": []}, "Drop --weights int4"),
        ({"weights": "int4", "calibration": [typical(1)]}, "a dict of inputs for each sample"),
    ],
)
def test_options_that_do_not_go_together(tmp_path, options, message):
    with pytest.raises(UsageError, match=message):
        bridge.convert(branches(), tmp_path, **options)


@pytest.fixture(scope="module")
def language_model(tmp_path_factory):
    tokenizers, transformers = map(pytest.importorskip, ("tokenizers", "transformers"))
    folder, words = tmp_path_factory.mktemp("llama"), {f"wörd{i}": i for i in range(96)}
    tokenizer = tokenizers.Tokenizer(tokenizers.models.WordLevel(words, "wörd0"))
    tokenizer.pre_tokenizer = tokenizers.pre_tokenizers.WhitespaceSplit()
    transformers.PreTrainedTokenizerFast(tokenizer_object=tokenizer).save_pretrained(folder)
    sizes = {"hidden_size": 64, "intermediate_size": 96, "num_attention_heads": 2}
    config = transformers.LlamaConfig(vocab_size=96, num_hidden_layers=1, **sizes)
    transformers.LlamaForCausalLM(config).save_pretrained(folder)
    return folder


@pytest.mark.parametrize(
    ("encoding", "options"),
    [("utf-16", {"kv_cache": 64}), ("utf-8-sig", {"dims": {"sequence_length": "1..64"}})],
)
def test_text_for_a_language_model(tmp_path, language_model, encoding, options):
    text = tmp_path / "text.txt"
    text.write_text(" ".join(f"wörd{i}" for i in RNG.integers(0, 96, 9 * 64 - 5)), encoding)
    result = bridge.convert(
        language_model, tmp_path / "out", weights="int4", calibration=text, **options
    )
    report = result.report["webnn"]
    assert (report.calibration.samples, report.calibration.held_back) == (7, 2)
    assert [output.name for output in report.calibration.outputs] == ["logits"]
    assert 0 < report.calibration.outputs[0].error < 0.2
    assert report.weight_bytes < report.source_weight_bytes / 4


def test_a_stream_carries_its_state(tmp_path):
    x, h = (ops.input(name, "float32", [16, 64]) for name in "xh")
    new = ops.tanh(x @ weight(64, 64) + h @ weight(64, 64))
    graph = Graph({"y": new * 2, "new_h": new})
    options = {"weights": "int8", "state": {"new_h": "h"}, "calibration": {"x": typical(24)}}
    loss = bridge.convert(graph, tmp_path, **options).report["webnn"].calibration
    # The weight that reads the state could do no harm if that stayed zeros.
    assert len(loss.worst_layers) == 2 and all(layer.error > 0 for layer in loss.worst_layers)
