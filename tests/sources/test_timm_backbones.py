"""Detectors whose ResNet is timm's convert without timm. transformers with timm is the judge."""

import subprocess
import sys

import pytest
import torch
import transformers

from bridge.importers.huggingface.repository import Repository
from models.zoo.inputs import photograph
from tests.architectures.tiny import enlivened
from tests.tasks.asking import BACKENDS, ask, assert_same_answer, by_transformers

WITHOUT_TIMM = "import sys, bridge.cli; sys.modules['timm'] = None; sys.exit(bridge.cli.main())"


@pytest.mark.long(samples=["TableTransformer-resnet18"])
@pytest.mark.parametrize(
    ("kind", "backbone"),
    [("TableTransformer", "resnet18"), ("ConditionalDetr", "resnet34"), ("Detr", "resnet101")],
)
def test_transformers_own_resnet_computes_the_same(kind, backbone, tmp_path):
    sizes = {"layers": 1, "attention_heads": 2, "ffn_dim": 16}
    both = {f"{part}_{name}": n for part in ("encoder", "decoder") for name, n in sizes.items()}
    config = getattr(transformers, f"{kind}Config")(backbone=backbone, d_model=16, **both)
    theirs = enlivened(getattr(transformers, f"{kind}ForObjectDetection")(config)).eval()
    theirs.save_pretrained(tmp_path)
    loaded = Repository(str(tmp_path), trust_code=False).checkpoint
    assert not any(type(part).__module__.startswith("timm") for part in loaded.model.modules())
    assert not (loaded.untrained or loaded.remarks)
    pixels = torch.randn(1, 3, 70, 100)
    with torch.no_grad():
        ours, expected = (
            model(pixels).encoder_last_hidden_state for model in (loaded.model, theirs)
        )
    torch.testing.assert_close(ours, expected, rtol=1e-4, atol=1e-4)


@pytest.mark.zoo
def test_detr_from_the_hub(tmp_path):
    name, photo, options = (
        "hf:facebook/detr-resnet-50",
        photograph("coffee.png"),
        {"threshold": 0.9},
    )
    command = ["convert", name, "-o", tmp_path, "--preprocess"]
    subprocess.run([sys.executable, "-c", WITHOUT_TIMM, *command], check=True)
    expected = by_transformers("object-detection", name, photo, **options)
    assert "cup" in str(expected)
    for backend in BACKENDS:
        [actual] = ask(tmp_path / "model.json", (photo, options), backend=backend)
        assert_same_answer(actual, expected, 5e-3)
