"""Optimum's own exports. It needs older releases of transformers, which stay in folders apart."""

import os
import subprocess
import sys
from pathlib import Path

from benchmarks.token_race import Generator
from models.zoo.entry import cached

# What each exporter needs beyond our own environment.
_PACKAGES = {
    "onnx": (
        "optimum-onnx==0.1.0 optimum==2.1.0 transformers==4.57.6 tokenizers==0.22.2 "
        "huggingface_hub==0.36.0"
    ),
    "openvino": (
        "optimum-intel==2.4.0 optimum==2.3.1 transformers==5.15.1 tokenizers==0.22.2 "
        "huggingface_hub==1.33.0 httpx==0.29.0 httpcore==1.0.9"
    ),
}


def _export(format: str, model: Generator, folder: Path, *flags: str) -> None:
    def install(path: Path) -> None:
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-compile"]
        subprocess.run([*pip, "--target", path, *_PACKAGES[format].split()], check=True)

    packages = cached(f"optimum-{format}", install)
    command = ["optimum.commands.optimum_cli", "export", format, "--model", model.repository]
    subprocess.run(
        [sys.executable, "-m", *command, *flags, folder],
        env=os.environ | {"PYTHONPATH": str(packages)},
        stdout=sys.stderr,
        check=True,
    )


def onnx_with_past(model: Generator) -> Path:
    """The folder of encoder_model.onnx, decoder_model.onnx and decoder_with_past_model.onnx."""
    return cached(
        f"{model.name}.optimum-onnx", lambda x: _export("onnx", model, x, "--no-post-process")
    )


def openvino_stateful(model: Generator, weights: str) -> Path:
    """4-bit weights are in blocks of 32 with zero points, as ours are."""
    flags = ["--weight-format", weights, "--disable-convert-tokenizer"]
    flags += ["--group-size", "32", "--ratio", "1"] if weights == "int4" else []
    name = f"{model.name}.optimum-intel-{weights}"
    return cached(name, lambda x: _export("openvino", model, x, *flags)) / "openvino_model.xml"
