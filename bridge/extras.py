"""Imports by name: optional packages, when they are first needed, and modules that register."""

import importlib
import importlib.util
import os
import pkgutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from inspect import ismodule
from typing import Any

from bridge.errors import MissingDependencyError

_FRAMEWORKS = ("keras", "tensorflow", "torch", "transformers")
_EXTRA_OF = {
    "PIL": "hf",
    "ai_edge_litert": "litert",
    "h5py": "tensorflow",
    "huggingface_hub": "hf",
    "keras": "tensorflow",
    "openvino": "openvino",
    "playwright": "browser",
    "sentencepiece": "hf",
    "tensorflow": "tensorflow",
    "torch": "torch",
    "transformers": "hf",
}


def require_installed(package: str, purpose: str) -> None:
    """Check for an optional package. `purpose` completes "... needs the package"."""
    if package in _EXTRA_OF and importlib.util.find_spec(package) is None:
        name = {"PIL": "pillow"}.get(package, package)
        raise MissingDependencyError(
            f"{purpose} needs the package {name}. Install it with `pip install {name}`, "
            f'or with `pip install ".[{_EXTRA_OF[package]}]"` in a clone of webnn-bridge.'
        )


def require_module(name: str, purpose: str) -> Any:
    """Import an optional module."""
    try:
        return importlib.import_module(name)
    except ModuleNotFoundError:
        require_installed(name.partition(".")[0], purpose)
        raise


@contextmanager
def framework_internals() -> Iterator[None]:
    """Importers use some private names of their frameworks, which another version may lack."""
    try:
        yield
    except (ImportError, AttributeError) as error:
        if isinstance(error, ImportError):
            home = error.name or ""
        else:
            home = error.obj.__name__ if ismodule(error.obj) else type(error.obj).__module__
        package = home.partition(".")[0]
        if package not in _FRAMEWORKS or package not in sys.modules:
            raise
        raise lacking(package, str(error)) from error


def lacking(package: str, what: str) -> MissingDependencyError:
    version = getattr(sys.modules[package], "__version__", "")
    return MissingDependencyError(
        f"{package} {version} lacks something that webnn-bridge relies on: {what}. "
        f"Install another version of {package}, or a newer webnn-bridge."
    )


def switch_off_telemetry() -> None:
    """Opt out of telemetry unless the user has chosen. Call this before importing a runtime."""
    os.environ.setdefault("OPENVINO_TELEMETRY_OPTOUT", "1")
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")


def import_submodules(package: str) -> None:
    """Import each module of a package, in the order of their names, for what they register."""
    for module in pkgutil.iter_modules(sys.modules[package].__path__):
        importlib.import_module(f"{package}.{module.name}")
