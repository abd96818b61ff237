"""The manual's examples run, and its links lead somewhere."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import numpy as np
import onnx
import pytest

from bridge.cli import build_parser, main
from models.samples import SAMPLES

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.DOTALL | re.MULTILINE)


def commands(page):
    lines = "".join(blocks(page, "sh")).replace("\\\n", "").splitlines()
    words = (shlex.split(line, comments=True) for line in lines)
    return [command[1:] for command in words if command[:1] == ["webnn-bridge"]]


@pytest.fixture
def among_samples(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, build in SAMPLES.items():
        sample = build()
        onnx.save(sample.model, f"{name}.onnx")
        np.savez(f"{name}.inputs.npz", **sample.inputs)


@pytest.mark.parametrize("page", [p for p in PAGES if commands(p)], ids=lambda page: page.name)
def test_commands(page, among_samples):
    """Every command parses. Those on a sample also run; the rest need a download or never end."""
    for command in commands(page):
        assert build_parser().parse_args(command).run
        if any(f"{name}.onnx" in command for name in SAMPLES):
            assert main(command) == 0, command


@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, "python")], ids=lambda p: p.name)
def test_python(page, among_samples):
    # In a process of its own, since examples register handlers and rules.
    Path("page.py").write_text("\n".join(blocks(page, "python")))
    run = subprocess.run([sys.executable, "page.py"], capture_output=True, text=True)
    assert run.returncode == 0, run.stderr


@each_page
def test_links(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(), flags=re.DOTALL)
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
