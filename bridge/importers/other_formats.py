"""Model formats that no importer reads, each with the shortest way to one that it does."""

import re
from pathlib import Path

from bridge.errors import InputError

_TENSORFLOW_JS = (
    "is a TensorFlow.js model. Convert the SavedModel or Keras file that it was made from. A "
    "layers model converts back with `tensorflowjs_converter --input_format=tfjs_layers_model "
    "--output_format=keras`."
)
_CORE_ML = (
    "is a Core ML model, which has no way back. Convert the PyTorch or TensorFlow model that was "
    "given to coremltools."
)
_STABLEHLO = (
    "is StableHLO or other MLIR. Convert the model that it was made from: PyTorch's as it is, and "
    "JAX's as a TFLite file, by jax2tf and tf.lite.TFLiteConverter."
)
_BY_SUFFIX = {
    **dict.fromkeys((".mlmodel", ".mlpackage", ".mlmodelc"), _CORE_ML),
    **dict.fromkeys((".mlir", ".mlirbc", ".stablehlo"), _STABLEHLO),
}
_BY_START = {
    re.compile(
        rb'\s*\{.*(?<!\\)"(modelTopology|weightsManifest)"\s*:\s*[{[]', re.DOTALL
    ): _TENSORFLOW_JS,
    re.compile(
        rb"ML\xefR|\s*(#loc|module\b|func\.func\b).*\b(stablehlo|vhlo|mhlo)\.", re.DOTALL
    ): _STABLEHLO,
}
_START_BYTES = 4096


def refuse(path: Path) -> None:
    """Raises an error that names the format, if a file or folder has one of these."""
    reason = _BY_SUFFIX.get(path.suffix.lower())
    if not reason and path.is_file():
        with path.open("rb") as file:
            start = file.read(_START_BYTES)
        reason = next((text for sign, text in _BY_START.items() if sign.match(start)), None)
    if reason:
        raise InputError(f"{path} {reason}")
