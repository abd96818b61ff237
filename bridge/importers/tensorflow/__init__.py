"""Imports TensorFlow and Keras models. `handles` registers a handler for a custom operator."""

import math
from collections import Counter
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
    weights = [(v.element, v.shape) for v in program.variables.values()]
    for proto in (layer.attributes["value"] for layer in layers if layer.op == "Const"):
        weights.append((element_name(proto.dtype), shape_of(proto.tensor_shape) or ()))
    weight_bytes: Counter[str] = Counter()
    for element, shape in weights:
        weight_bytes[element] += math.prod(shape) * module().as_dtype(element).size
    operators = Counter(layer.op for layer in layers if layer.op not in _SOURCES)
    return Summary(
        format=program.format,
        producer="",
        inputs=tuple(program.inputs),
        outputs=tuple(program.outputs),
        operators=dict(operators.most_common()),
        unsupported=tuple(op for op in operators if op not in REGISTRY.handlers),
        parameters=sum(math.prod(shape) for _, shape in weights),
        weight_bytes=dict(weight_bytes.most_common()),
    )
