"""One module for each family of operators. Importing them registers their handlers.

A handler takes a layer's inputs, dequantized, and its options by name. The walker applies any
fused activation to the result and stores it in the type of its tensor.
"""

from bridge.extras import import_submodules
from bridge.importers.tf_conventions.operators import SHARED
from bridge.importers.tflite.registry import REGISTRY

REGISTRY.adopts({names: handler for _, names, handler in SHARED})
import_submodules(__name__)
