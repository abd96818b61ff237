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


# These open one kind of source each, and no extra has them.
_LIBRARIES = ("accelerate", "diffusers", "gguf", "peft", "timm", "ultralytics")


def require_installed(package: str, purpose: str) -> None:
    """Check for an optional package. `purpose` completes "... needs the package"."""
    if package in (*_EXTRA_OF, *_LIBRARIES) and importlib.util.find_spec(package) is None:
        name, extra = {"PIL": "pillow"}.get(package, package), _EXTRA_OF.get(package)
        other = f', or with `pip install ".[{extra}]"` in a clone of webnn-bridge' if extra else ""
        raise MissingDependencyError(
            f"{purpose} needs the package {name}. Install it with `pip install {name}`{other}."
        )


def require_module(name: str, purpose: str) -> Any:
    """Import an optional module."""
    package = name.partition(".")[0]
    try:
        return importlib.import_module(name)
    except Exception as error:
        if isinstance(error, ModuleNotFoundError):
            require_installed(package, purpose)
        if package not in _LIBRARIES:
            raise
        # torchvision is compiled for one build of PyTorch.
        needed = "torch torchvision" if "torchvision" in str(error) else package
        raise MissingDependencyError(
            f"{purpose} needs the package {package}, whose import fails: {error}. Install "
            f"versions that match, with `pip install --upgrade {needed}`."
        ) from error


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
