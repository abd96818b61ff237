"""Optional packages, imported when they are first needed."""

import importlib
import importlib.util
import os
from typing import Any

from bridge.errors import MissingDependencyError

_EXTRA_OF = {
    "ai_edge_litert": "litert",
    "h5py": "tensorflow",
    "keras": "tensorflow",
    "openvino": "openvino",
    "playwright": "browser",
    "tensorflow": "tensorflow",
    "torch": "torch",
    "transformers": "hf",
}


def require_installed(package: str, purpose: str) -> None:
    """Check for an optional package. `purpose` completes "... needs the package"."""
    if package in _EXTRA_OF and importlib.util.find_spec(package) is None:
        raise MissingDependencyError(
            f"{purpose} needs the package {package}. Install it with `pip install {package}`, "
            f'or with `pip install ".[{_EXTRA_OF[package]}]"` in a clone of webnn-bridge.'
        )


def require_module(name: str, purpose: str) -> Any:
    """Import an optional module."""
    try:
        return importlib.import_module(name)
    except ModuleNotFoundError:
        require_installed(name.partition(".")[0], purpose)
        raise


def switch_off_telemetry() -> None:
    """Opt out of telemetry unless the user has chosen. Call this before importing a runtime."""
    os.environ.setdefault("OPENVINO_TELEMETRY_OPTOUT", "1")
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
