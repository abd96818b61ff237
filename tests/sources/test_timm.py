"""timm's folders and Hub models, against timm itself."""

import json

import numpy as np
import pytest
import timm
import torch
from PIL import Image
from timm.models._hub import save_for_hf

import bridge
from bridge.errors import InputError
from tests.architectures.tiny import enlivened
from tests.dynamic_shapes.checking import TARGETS
from tests.tasks.asking import ask, assert_same_answer
from tests.tasks.repositories import image_file

LABELS = ["cat", "dog", "bird"]
VIT = {"depth": 1, "embed_dim": 16, "num_heads": 2}


def saved(folder, classes=3, **recipe):
    """Its size is not its architecture's usual one."""
    recipe = {"input_size": (3, 32, 32), "crop_pct": 0.9, "mean": (0.2, 0.4, 0.6), **recipe}
    settings = {"num_classes": classes, "pretrained_cfg_overlay": recipe}
    model = enlivened(timm.create_model("vit_tiny_patch16_224", **settings, **VIT))
    config = {"label_names": LABELS} if classes else {}
    save_for_hf(model, folder, config, VIT, safe_serialization=True)
    return model


def prepared(model, file):
    recipe = timm.data.resolve_model_data_config(model)
    return timm.data.create_transform(**recipe)(Image.open(file))[None]


@torch.no_grad()
def classified(model, file, labels, count):
    best = model(prepared(model, file))[0].softmax(0).topk(count)
    return [{"label": labels[at], "score": x.item()} for x, at in zip(*best, strict=True)]


@pytest.mark.long(samples=["center"])
@pytest.mark.parametrize("crop_mode", ["center", "squash"])
def test_the_pipeline_classifies_by_its_recipe(crop_mode, tmp_path):
    model, file = saved(tmp_path / "source", crop_mode=crop_mode), image_file(tmp_path / "a.png")
    path = bridge.convert(tmp_path / "source", tmp_path / "web").path
    assert_same_answer(ask(path, (file, {})), [classified(model, file, LABELS, 3)])


@pytest.mark.long
@pytest.mark.parametrize("target", TARGETS)
def test_it_keeps_its_head(target, tmp_path):
    model, x = saved(tmp_path / "source"), torch.randn(1, 3, 32, 32)
    path = bridge.convert(tmp_path / "source", tmp_path / "out", target).path
    found = bridge.run(path, {"pixel_values": x.numpy()})["logits"]
    np.testing.assert_allclose(found, model(x).detach(), atol=1e-4)


@pytest.mark.long
def test_a_model_without_a_head_gives_its_features(tmp_path):
    model, file = saved(tmp_path / "source", classes=0), image_file(tmp_path / "a.png")
    conversion = bridge.convert(tmp_path / "source", tmp_path / "web", verify=True)
    assert conversion.task == "image-feature-extraction"
    expected = model(prepared(model, file)).tolist()
    assert_same_answer(ask(conversion.path, (file, {"pool": True})), [expected])


def test_an_unknown_recipe_or_missing_weights_are_named(tmp_path):
    saved(tmp_path, crop_mode="border")
    with pytest.raises(InputError, match="does not know ResizeKeepRatio"):
        bridge.load(tmp_path, preprocess=True)
    config = json.loads((tmp_path / "config.json").read_text())
    config["model_args"]["depth"] = 2
    (tmp_path / "config.json").write_text(json.dumps(config))
    with pytest.raises(InputError, match=r"timm cannot load.*Missing key"):
        bridge.load(tmp_path)


@pytest.mark.zoo
def test_resnet18_from_the_hub(tmp_path):
    name, file = "timm/resnet18.a1_in1k", image_file(tmp_path / "a.png")
    model = timm.create_model(f"hf-hub:{name}", pretrained=True).eval()
    labels = timm.data.ImageNetInfo().label_descriptions()
    expected = classified(model, file, labels, 5)
    for target in TARGETS:
        path = bridge.convert(f"hf:{name}", tmp_path / target, target, verify=True).path
    assert_same_answer(ask(path, (file, {})), [expected])
