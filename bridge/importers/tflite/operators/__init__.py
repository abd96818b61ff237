"""One module for each family of operators. Importing them registers their handlers.

A handler takes a layer's inputs, dequantized, and its options by name. The walker applies any
fused activation to the result and stores it in the type of its tensor.
"""

from bridge.importers.tflite.operators import (
    arithmetic,
    control,
    layers,
    mediapipe,
    movement,
    recurrent,
    selection,
    spectra,
)

__all__ = [
    "arithmetic",
    "control",
    "layers",
    "mediapipe",
    "movement",
    "recurrent",
    "selection",
    "spectra",
]
