"""One entry for each IR operator. Importing a module registers its entries."""

from bridge.exporters.onnx.entries import (
    activation,
    elementwise,
    indexing,
    integers,
    movement,
    normalization,
    quantization,
    recurrent,
    reduction,
    spatial,
    staged,
)

__all__ = [
    "activation",
    "elementwise",
    "indexing",
    "integers",
    "movement",
    "normalization",
    "quantization",
    "recurrent",
    "reduction",
    "spatial",
    "staged",
]
