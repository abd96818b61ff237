"""Imports TFLite models without TensorFlow. `handles` registers a handler for a custom operator."""

import math
from pathlib import Path

from bridge.importers.options import ImportOptions
from bridge.importers.summary import Summary
from bridge.importers.tf_conventions.signatures import import_signature
from bridge.importers.tflite import operators as operators
from bridge.importers.tflite.program import Program
from bridge.importers.tflite.registry import REGISTRY, handles
from bridge.ir import Model

__all__ = ["describe", "handles", "load"]


def load(source: Path, options: ImportOptions) -> Model:
    return import_signature(Program(source, options.signature), options)


def describe(source: Path, options: ImportOptions) -> Summary:
    """What a signature declares, with the operators and weights of the whole file."""
    program = Program(source, options.signature)
    slots = (x for subgraph in program.source.subgraphs for x in subgraph.slots if x.data.size)
    weights = ((x.element, math.prod(x.shape), x.data.size) for x in slots)
    layers = (layer.op for subgraph in program.source.subgraphs for layer in subgraph.layers)
    format = f"TFLite, signature {program.name}" if program.name else "TFLite"
    return Summary.of(format, program.source.description, program, layers, REGISTRY.has, weights)
