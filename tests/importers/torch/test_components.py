"""Methods as components, and the inputs that --outputs drops."""

import numpy as np
import pytest
import torch
import transformers

import bridge
from bridge.cli import main
from bridge.errors import UnsupportedModelError, UsageError
from tests.web.pages import in_page


class Codec(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.layer, self.head = torch.nn.Linear(256, 128), torch.nn.Linear(128, 3)
        self.register_buffer("total", torch.zeros(128))

    def encode(self, x):
        return self.layer(x).tanh()

    def decode(self, x, gain=1.0):
        return {"restored": self.layer(x.repeat(1, 2)).sin() * gain}

    def accumulate(self, x):
        self.total += x
        return self.total * 2

    def centre(self, x):
        return x - self.total

    def remember(self, x):
        self.last = x * 2
        return x + 1

    def recall(self, x):
        return x + getattr(self, "last", 0)

    def forward(self, x, y, z):
        return {"a": x * 2, "b": y.sum(1), "c": x[:, :1].expand(-1, z.shape[0]) + 1}


def codec():
    torch.manual_seed(0)
    return Codec().eval()


X, Z = torch.randn(3, 256), torch.randn(3, 128)


@pytest.mark.parametrize("target", ["onnxruntime", "openvino", "webnn"])
def test_methods_share_their_weights(tmp_path, target):
    model = codec()
    done = bridge.convert(
        model,
        tmp_path,
        target,
        components={"encoder": "encode", "decoder": "decode", "head": "head"},
        example_inputs={"encoder": (X,), "decoder": (Z, 0.5), "head": Z},
        shapes={"encoder:x": ["n", 256]},
        dims={"n": "1..8"},
        verify=target == "onnxruntime",
    )
    weights = [x for x in done.files if x.suffix in (".data", ".bin", ".safetensors", ".onnx")]
    copies = sum(x.stat().st_size for x in weights) / model.layer.weight.nbytes
    assert round(copies) == 1
    [code] = bridge.run(done.path, {"x": X[:2].numpy()}, graph="encoder").values()
    np.testing.assert_allclose(code, model.encode(X[:2]).detach(), atol=1e-5)
    restored = bridge.run(done.path, {"x": Z.numpy()}, graph="decoder")["restored"]
    np.testing.assert_allclose(restored, model.decode(Z, 0.5)["restored"].detach(), atol=1e-5)
    if target == "onnxruntime":
        assert {*done.verification.outputs} == {
            "encoder: output",
            "decoder: restored",
            "head: output",
        }


def test_the_flags_and_a_component_with_state(tmp_path):
    source, path = f"{__file__}:codec", str(tmp_path / "m.onnx")
    flags = "--component encode --component sum=accumulate --shape encode:x=n,256 --shape sum:x=128"
    assert main(["convert", source, "-o", path, *flags.split(), "--dim", "n=1,2"]) == 0
    checked = bridge.verify(source, path)
    assert checked.passed
    assert {"encode,n=2: output", "sum: present.total"} <= {*checked.outputs}
    assert bridge.run(path, {"x": X[:2].numpy()}, graph="encode")["output"].shape == (2, 128)


def test_a_page_runs_each_component(tmp_path):
    model, shapes = codec(), {"encode:x": [256], "accumulate:x": [128]}
    path = bridge.convert(model, tmp_path, components=["encode", "accumulate"], shapes=shapes).path
    script = """
      const model = await load(base + "model.json");
      const { output } = await model.run({ x: given }, { graph: "encode" });
      await model.run({ x: output }, { graph: "accumulate" });
      return [...(await model.run({ x: output }, { graph: "accumulate" })).output];"""
    found = in_page(path, script, X[0].tolist())
    np.testing.assert_allclose(found, model.encode(X[0]).detach() * 4, atol=1e-5)


@pytest.mark.parametrize("methods", [["centre", "accumulate"], ["remember", "recall"]])
def test_components_may_not_talk_through_the_module(methods):
    model = codec()
    with pytest.raises(UnsupportedModelError, match=r"(total|last)[\s\S]*Return it from"):
        bridge.load(model, components=methods, shapes={"x": [128]})
    assert not model.total.any() and not hasattr(model, "last")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"components": ["encod"]}, "no method or submodule 'encod'. Did you mean 'encode'"),
        ({"components": ["total"]}, "total is a Tensor"),
        ({"components": [3]}, "needs the name of a method"),
        ({"components": ["encode"], "example_inputs": (X,)}, "a dict with each component's own"),
        ({"components": ["encode"], "shapes": {"other:x": [256]}}, "no component 'other'"),
        ({"components": ["encode"], "shapes": {"x": [256], "y": [1]}}, "has the input 'y'"),
        ({"components": ["encode"], "shapes": {"x": [256]}, "dims": {"n": 1}}, "dimension 'n'"),
        ({"components": ["encode"]}, r"do not fit encode\(x\)"),
    ],
)
def test_mistakes(options, message):
    with pytest.raises(UsageError, match=message):
        bridge.load(codec(), **options)


@pytest.mark.parametrize(("output", "inputs"), [("a", ["x"]), ("b", ["y"]), ("c", ["x", "z"])])
def test_outputs_drop_the_unused_inputs(tmp_path, output, inputs):
    shapes = {"x": ["batch", 4], "y": ["batch", "length"], "z": ["count"]}
    done = bridge.convert(codec(), tmp_path, shapes=shapes, outputs=[output])
    graph = bridge.load(done.path).graph
    assert [*graph.inputs] == inputs
    feed = {"x": torch.randn(2, 4), "y": torch.randn(2, 5), "z": torch.randn(3)}
    found = bridge.run(done.path, {name: feed[name].numpy() for name in inputs})
    np.testing.assert_allclose(found[output], codec()(**feed)[output], atol=1e-6)


def test_a_tower_is_verified_without_the_other_one(tmp_path):
    tiny = {
        "hidden_size": 16,
        "intermediate_size": 16,
        "num_hidden_layers": 1,
        "num_attention_heads": 2,
    }
    text, vision = tiny | {"vocab_size": 99, "eos_token_id": 2}, tiny | {"image_size": 32}
    model = transformers.CLIPModel(transformers.CLIPConfig(text_config=text, vision_config=vision))
    done = bridge.convert(model.eval(), tmp_path / "m.onnx", outputs=["text_embeds"], verify=True)
    assert [*bridge.load(done.path).graph.inputs] == ["input_ids", "attention_mask"]
    parts = bridge.load(
        model, components={"text": "get_text_features", "vision": "get_image_features"}
    )
    assert [[*x.inputs] for x in parts.graphs.values()] == [
        ["input_ids", "attention_mask"],
        ["pixel_values"],
    ]
