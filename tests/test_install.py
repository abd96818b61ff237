"""The package works when it is installed, away from the checkout."""

import json
import os
import subprocess
import sys
import zipfile
from contextlib import closing
from functools import partial
from importlib.metadata import version
from pathlib import Path

import numpy as np
import pytest

import bridge
from bridge.cli import main
from bridge.serve.server import Folder, Server
from models import samples
from models.zoo.inputs import photograph
from models.zoo.onnx import MINILM
from tests import browsers
from tests.tasks.asking import assert_same_answer, by_transformers
from tests.test_docs import blocks, commands
from tests.web.visits import visiting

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


def installed(folder, origin, extras="", *more):
    """Runs the command of a new environment, with nothing else on PATH."""
    address = build_wheel(folder).as_uri() if origin == "wheel" else f"git+file://localhost{ROOT}"
    programs = folder / "env" / "bin"
    plain = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    run = partial(subprocess.run, cwd=folder, check=True, env=plain)
    run([sys.executable, "-m", "venv", "env"])
    packages = [f"webnn-bridge[{extras}] @ {address}", *more]
    run([programs / "pip", "install", "--quiet", "--no-compile", *packages])
    return lambda *words: run(["webnn-bridge", *words], env=plain | {"PATH": str(programs)})


@pytest.mark.zoo
def test_an_install_without_extras_converts_an_onnx_file(tmp_path):
    dims = ["--dim=batch_size=1", "--dim=sequence_length=128"]
    installed(tmp_path, "wheel")("convert", MINILM.source(), "-o", "web", *dims)
    outputs = bridge.run(tmp_path / "web", MINILM.inputs())
    for name, expected in MINILM.expected().items():
        np.testing.assert_allclose(outputs[name], expected, rtol=1e-3, atol=1e-4)


@pytest.mark.zoo
@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_the_readmes_first_example(tmp_path, origin):
    command, script = commands(ROOT / "README.md")[0], blocks(ROOT / "README.md", "js")[0]
    assert len(script.splitlines()) == 3
    installed(tmp_path, origin, "hf", f"torch=={version('torch').partition('+')[0]}")(*command)
    photo = photograph("coffee.png")
    page = f"""<body><script type="module">
      const file = await (await fetch("photo.png")).blob();
      {script}
      document.body.textContent = JSON.stringify({{ label, score }});</script>"""
    files = {f"web/{file.name}": file for file in (tmp_path / "web").iterdir()}
    with closing(Server()) as server:
        server.folders[""] = Folder(files | {"index.html": page.encode(), "photo.png": photo})
        with visiting(server.url, browsers.debian_chromium()) as tab:
            answer = json.loads(tab.locator("body:not(:has(script))").inner_text(timeout=120_000))
    [best, *_] = by_transformers("image-classification", command[1], photo)
    assert_same_answer(answer, best, 5e-3)
