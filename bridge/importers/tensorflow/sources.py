"""Tells TensorFlow's kinds of source apart."""

import zipfile
from pathlib import Path
from typing import Any

from bridge.errors import UsageError
from bridge.importers.options import ImportOptions
from bridge.importers.tensorflow import functions, graph_def, keras_models, saved_model
from bridge.importers.tensorflow.program import Program
from bridge.importers.tensorflow.runtime import module
from bridge.importers.tf_conventions.signatures import choose_signature


def read(source: Any, options: ImportOptions) -> Program:
    tf = module()
    if isinstance(source, str | Path):
        source = Path(source)
        files = [source / name for name in saved_model.FILES] if source.is_dir() else [source]
        for file in files:
            if file.name in saved_model.FILES and file.is_file():
                return saved_model.read(file, options.signature, options.trust_code)
    elif signatures := getattr(source, "signatures", None):
        name = choose_signature(list(signatures), options.signature)
        return functions.read(signatures[name], f"TensorFlow SavedModel, signature {name}")
    if options.signature is not None:
        raise UsageError("only a SavedModel or a TFLite file has signatures to choose from")
    if isinstance(source, Path):
        if not _is_keras_file(source):
            return graph_def.read_file(source)
        source = keras_models.load_file(source, options.trust_code)
    if isinstance(source, tf.compat.v1.GraphDef):
        return graph_def.read(source)
    if isinstance(source, tf.types.experimental.ConcreteFunction):
        return functions.read(source, "tf.function")
    if hasattr(source, "call") and hasattr(source, "trainable_weights"):
        return keras_models.read(source, options)
    if callable(source) and (isinstance(source, tf.Module) or hasattr(source, "signatures")):
        call = source.__call__
        source = call if hasattr(call, "get_concrete_function") else tf.function(call)
    if hasattr(source, "get_concrete_function"):
        return functions.read(functions.concrete(source, options), "tf.function")
    raise UsageError(
        f"a {type(source).__name__} is not a model. Pass a Keras model, a tf.function, a concrete "
        "function, a GraphDef, or the path of a saved one."
    )


def _is_keras_file(path: Path) -> bool:
    if path.is_dir():
        return True
    with path.open("rb") as file:
        head = file.read(4)
    return head == b"\x89HDF" or (head.startswith(b"PK") and zipfile.is_zipfile(path))
