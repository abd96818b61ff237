"""Imports PyTorch models. `handles` registers a handler for an operator of your own."""

from typing import Any

from bridge.extras import require_module
from bridge.importers.options import ImportOptions
from bridge.ir import Model

require_module("torch", "A PyTorch model")

# The built-in handlers are registered first, so that yours replace them.
from bridge.importers.torch import operators  # noqa: E402
from bridge.importers.torch.aten.registry import handles  # noqa: E402

__all__ = ["handles", "load", "operators"]


def load(source: Any, options: ImportOptions) -> Model:
    # Imported late, since `huggingface` builds on this package and opens some of its sources.
    from bridge.importers.torch.model import import_model

    return import_model(source, options)
