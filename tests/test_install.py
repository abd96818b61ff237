"""The package works when it is installed, away from the checkout."""

import subprocess
import sys
import zipfile
from pathlib import Path

import numpy as np
import pytest

import bridge
from bridge.cli import main
from models import samples
from models.zoo.onnx import MINILM

ROOT = Path(__file__).parents[1]


def build_wheel(folder):
    command = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", folder, ROOT]
    subprocess.run(command, check=True, capture_output=True)
    return next(folder.glob("*.whl"))


def test_the_wheel_holds_every_file_of_the_package(tmp_path):
    files = (p for p in (ROOT / "bridge").rglob("*") if p.is_file() and p.suffix != ".pyc")
    with zipfile.ZipFile(build_wheel(tmp_path)) as wheel:
        packaged = {name for name in wheel.namelist() if ".dist-info/" not in name}
    assert packaged == {path.relative_to(ROOT).as_posix() for path in files}


def test_neither_convert_nor_polyfill_needs_node(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    path = bridge.convert(samples.classifier().model, tmp_path / "web").path
    assert main(["polyfill", str(path)]) == 0
    assert (path.parent / "webnn-polyfill.js").is_file()


@pytest.mark.zoo
@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_a_fresh_install_converts_minilm_for_the_browser(tmp_path, origin):
    package = build_wheel(tmp_path) if origin == "wheel" else f"git+{ROOT.as_uri()}"
    programs, dims = tmp_path / "env" / "bin", ["--dim=batch_size=1", "--dim=sequence_length=128"]
    for command in (
        [sys.executable, "-m", "venv", "env"],
        [programs / "pip", "install", "--quiet", package],
        [programs / "webnn-bridge", "convert", MINILM.source(), "-o", "web", *dims],
    ):
        subprocess.run(command, cwd=tmp_path, check=True)
    outputs = bridge.run(tmp_path / "web", MINILM.inputs())
    for name, expected in MINILM.expected().items():
        np.testing.assert_allclose(outputs[name], expected, rtol=1e-3, atol=1e-4)
