"""The handlers, one family a module. Importing a module registers its operators."""

from bridge.importers.onnx.operators import (
    activation,
    arithmetic,
    constants,
    convolution,
    indexing,
    matrix,
    movement,
    normalization,
    reduction,
    refused,
)

__all__ = [
    "activation", "arithmetic", "constants", "convolution", "indexing", "matrix", "movement",
    "normalization", "reduction", "refused",
]  # fmt: skip
