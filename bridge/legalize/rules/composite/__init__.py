"""Decompositions of composite operators into primitives, which give them to small backends."""

from bridge.legalize.rules.composite import (
    activations,
    arithmetic,
    integers,
    layers,
    reductions,
    repetition,
)

__all__ = ["activations", "arithmetic", "integers", "layers", "reductions", "repetition"]
