"""The handlers, by family. Importing this package registers them."""

from bridge.importers.torch.operators import (
    activation,
    arithmetic,
    attention,
    convolution,
    creation,
    indexing,
    logic,
    matrix,
    movement,
    normalization,
    ordering,
    quantized,
    recurrent,
    reduction,
    refused,
    resize,
    scatter,
)

__all__ = [
    "activation", "arithmetic", "attention", "convolution", "creation", "indexing", "logic",
    "matrix", "movement", "normalization", "ordering", "quantized", "recurrent", "reduction",
    "refused", "resize", "scatter",
]  # fmt: skip
