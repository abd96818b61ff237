"""Imports TensorFlow and Keras models. `handles` registers a handler for a custom operator."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bridge.importers.options import ImportOptions
from bridge.importers.summary import Summary
from bridge.importers.tensorflow import operators as operators
from bridge.importers.tensorflow.protos import element_name, shape_of
from bridge.importers.tensorflow.registry import REGISTRY, handles
from bridge.importers.tensorflow.runtime import module
from bridge.importers.tensorflow.sources import read
from bridge.importers.tf_conventions.signatures import import_signature
from bridge.ir import Model

__all__ = ["describe", "handles", "load"]

_SOURCES = ("Const", "Placeholder", "ReadVariableOp", "VarHandleOp", "VariableV2")


def load(source: Any, options: ImportOptions) -> Model:
    program = read(source, options)
    if isinstance(options.example_inputs, Sequence):  # an argument may be a list or dict of inputs
        options = replace(options, example_inputs=module().nest.flatten(options.example_inputs))
    return import_signature(program, options)


def describe(source: Any, options: ImportOptions) -> Summary:
    """What a signature declares, and the operators that its outputs need."""
    program = read(source, options)
    layers = program.layers_for([port.name for port in program.outputs], ())
    sizes = [(v.element, math.prod(v.shape)) for v in program.variables.values()]
    for proto in (layer.attributes["value"] for layer in layers if layer.op == "Const"):
        sizes.append((element_name(proto.dtype), math.prod(shape_of(proto.tensor_shape) or ())))
    weights = ((element, size, size * module().as_dtype(element).size) for element, size in sizes)
    used = (layer.op for layer in layers if layer.op not in _SOURCES)
    return Summary.of(program.format, "", program, used, REGISTRY.has, weights)
