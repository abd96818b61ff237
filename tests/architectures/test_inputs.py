"""Which inputs a Hugging Face folder gets, and how to ask for more."""

import json
import shlex

import pytest

import bridge
from bridge.cli import main
from bridge.verification.samples import generate
from tests.architectures.catalogue import ARCHITECTURES
from tests.architectures.test_catalogue import assert_right
from tests.architectures.tiny import tiny

long = pytest.mark.long


def saved(name, folder):
    model = tiny(name, **{"layers": 1, **ARCHITECTURES[name]})
    model.save_pretrained(folder)
    return model


@pytest.mark.parametrize(
    ("name", "usual", "optional"),
    [
        ("layoutlm", ["input_ids", "attention_mask", "token_type_ids"], {"bbox"}),
        pytest.param("detr", ["pixel_values"], {"pixel_mask"}, marks=long),
        pytest.param("sam", ["pixel_values"], {"input_points", "input_boxes"}, marks=long),
    ],
)
def test_the_report_has_flags_for_what_was_left_out(name, usual, optional, tmp_path):
    model = saved(name, tmp_path / "model")
    plain = bridge.load(tmp_path / "model")
    assert list(plain.graph.inputs) == usual
    flags = shlex.split(plain.assumptions[-1].partition("as in: ")[2])
    assert set(flags[::2]) == {"--shape"}
    pairs = (flag.split("=") for flag in flags[1::2])
    shapes = {port: json.loads(f"[{sizes}]") for port, sizes in pairs}
    whole = bridge.load(tmp_path / "model", shapes=shapes)
    assert set(whole.graph.inputs) >= {*usual, *optional}
    feed = generate(whole.graph, seed=0)
    if "bbox" in feed:
        feed["bbox"].sort()
    assert_right(model, whole, [feed], tmp_path, ["onnxruntime"])


def test_embeddings_take_the_place_of_tokens():
    loaded = bridge.load(tiny("bert", layers=1), shapes={"inputs_embeds": [1, 7, 32]})
    shapes = {name: port.shape for name, port in loaded.graph.inputs.items()}
    tokens = dict.fromkeys(["attention_mask", "token_type_ids"], (1, 7))
    assert shapes == {**tokens, "inputs_embeds": (1, 7, 32)}


@long
def test_frames_of_audio_have_their_processors_mask(tmp_path):
    saved("wav2vec2-bert", tmp_path)
    settings = {"feature_size": 80, "stride": 2, "return_attention_mask": True}
    (tmp_path / "preprocessor_config.json").write_text(json.dumps(settings))
    graph = bridge.load(tmp_path, dims={"num_frames": 9}).graph
    shapes = {name: port.shape for name, port in graph.inputs.items()}
    assert shapes == {"input_features": (1, 9, 160), "attention_mask": (1, 9)}


@long
@pytest.mark.parametrize("name", ["llava", "videomae"])
def test_a_folder_is_verified_without_data(name, tmp_path):
    saved(name, tmp_path / "model")
    command = ["convert", str(tmp_path / "model"), "-o", str(tmp_path / "model.onnx")]
    assert main([*command, "--verify"]) == 0
