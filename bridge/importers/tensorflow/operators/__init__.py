"""One module for each family of operators. Importing them registers their handlers.

A handler takes a node's inputs in order and its attributes by name, with TensorFlow's defaults.
Its results are cast to the types that the node declares.
"""

from bridge.extras import import_submodules
from bridge.importers.tensorflow.registry import REGISTRY
from bridge.importers.tf_conventions.operators import SHARED

REGISTRY.adopts({names: handler for names, _, handler in SHARED})
import_submodules(__name__)
