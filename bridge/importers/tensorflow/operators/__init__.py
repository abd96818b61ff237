"""One module for each family of operators. Importing them registers their handlers.

A handler takes a node's inputs in order and its attributes by name, with TensorFlow's defaults.
Its results are cast to the types that the node declares.
"""

from bridge.importers.tensorflow.operators import (
    arithmetic,
    control,
    images,
    indexing,
    layers,
    linear_algebra,
    lists,
    movement,
    random,
    refused,
    selection,
    spectra,
    warps,
    windows,
)

__all__ = [
    "arithmetic", "control", "images", "indexing", "layers", "linear_algebra", "lists", "movement",
    "random", "refused", "selection", "spectra", "warps", "windows",
]  # fmt: skip
