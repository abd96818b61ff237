"""Puts the libraries of requirements-sources.txt on the path, for these tests alone."""

import os
import sys
import tempfile
from pathlib import Path

import pytest
import torch

FOLDER = Path(__file__).parents[2] / ".venv/sources"

if "transformers" in sys.modules or not FOLDER.is_dir():
    raise pytest.UsageError("tests/sources needs a process of its own. Run `make test-sources`.")
sys.path.append(str(FOLDER))

# The compiled operators of PyPI's torchvision do not load beside a CPU build of PyTorch, and its
# import then fails for want of these two. They are only declared: a call of one is an error.
if torch.version.cuda is None and sys.platform == "linux":
    for name in ("nms", "qnms"):
        torch.library.define(f"torchvision::{name}", "(Tensor a, Tensor b, float c) -> Tensor")

# Ultralytics would otherwise look for a network, install packages, and write the user's settings.
_SETTINGS = tempfile.TemporaryDirectory()
os.environ |= {
    "YOLO_OFFLINE": "true",
    "YOLO_AUTOINSTALL": "false",
    "YOLO_CONFIG_DIR": _SETTINGS.name,
}
