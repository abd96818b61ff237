"""Convert ONNX, PyTorch and TensorFlow models for WebNN, ONNX Runtime and OpenVINO."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from bridge.errors import BridgeError
from bridge.version import __version__ as __version__

if TYPE_CHECKING:
    from bridge.api import Conversion, check, close, convert, generate, load, profile, run, verify

__all__ = [
    "BridgeError",
    "Conversion",
    "check",
    "close",
    "convert",
    "generate",
    "load",
    "profile",
    "run",
    "verify",
]


def __getattr__(name: str) -> Any:
    # Loaded on first use, so that `--help` and usage errors wait for no library.
    if name in __all__:
        return getattr(import_module("bridge.api"), name)
    raise AttributeError(f"module 'bridge' has no attribute {name!r}")
