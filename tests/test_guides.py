"""Each guide, followed as it is written, ends in a page that shows what the source computes."""

import re
import runpy
from contextlib import closing
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
import pytest
import torch
from playwright.sync_api import expect

from bridge.cli import main
from bridge.serve.server import Folder, Server
from models.samples import classifier
from tests import browsers
from tests.tasks.asking import by_transformers
from tests.tasks.repositories import saved
from tests.test_docs import ROOT, commands
from tests.web.visits import visiting

PIXELS = np.full((1, 3, 32, 32), 0.5, np.float32)


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def followed(guide, hub_model=None):
    """Saves the guide's files and runs its commands. Returns its page's text, without WebNN."""
    page = ROOT / "docs" / guide
    files = re.findall(
        r"Save this as\s`(\S+)`:\n\n```\w+\n(.*?)^```", page.read_text(), re.S | re.M
    )
    for name, text in files:
        Path(name).write_text(text)
    for command in commands(page):
        if command[0] != "serve":
            assert main([str(hub_model) if w.startswith("hf:") else w for w in command]) == 0
    with closing(Server()) as server:
        server.folders[""] = Folder({f.as_posix(): f.resolve() for f in Path().rglob("*")})
        with visiting(server.url, browsers.debian_chromium()) as tab:
            expect(tab.locator("output")).not_to_be_empty()
            return tab.inner_text("output")


def test_a_pytorch_model():
    shown = np.float32(followed("guide-pytorch.md").split())
    [expected] = runpy.run_path("net.py")["trained"]()(torch.tensor(PIXELS))["scores"].tolist()
    assert shown == pytest.approx(expected, abs=1e-5)


def test_an_onnx_file():
    onnx.save(classifier().model, "classifier.onnx")
    shown = np.float32(followed("guide-onnx.md").split())
    [[expected]] = onnxruntime.InferenceSession("classifier.onnx").run(None, {"image": PIXELS})
    assert shown == pytest.approx(expected, abs=1e-5)


def test_a_hub_model(tmp_path_factory):
    source = saved("text-classification", tmp_path_factory.mktemp("source"))
    label, score = followed("guide-hub.md", source).rsplit(" ", 1)
    [best] = by_transformers("text-classification", source, "A slow start, but I loved it.")
    assert (label, float(score)) == (best["label"], pytest.approx(best["score"], abs=1e-2))
