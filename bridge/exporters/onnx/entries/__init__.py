"""One entry for each IR operator. Importing a module registers its entries."""

from bridge.exporters.onnx.entries import (
    activation,
    elementwise,
    indexing,
    movement,
    normalization,
    quantization,
    recurrent,
    reduction,
    spatial,
    staged,
)
