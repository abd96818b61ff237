"""Imports PyTorch models. `handles` registers a handler for an operator of your own."""

from bridge.extras import require_module

require_module("torch", "A PyTorch model")

# The built-in handlers are registered first, so that yours replace them.
from bridge.importers.torch import operators  # noqa: E402
from bridge.importers.torch.aten.registry import handles  # noqa: E402

__all__ = ["handles", "operators"]
