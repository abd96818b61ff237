"""Imports TFLite models without TensorFlow. `handles` registers a handler for a custom operator."""

import math
from collections import Counter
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
    subgraphs = program.source.subgraphs
    weights = [slot for subgraph in subgraphs for slot in subgraph.slots if slot.data.size]
    weight_bytes: Counter[str] = Counter()
    for slot in weights:
        weight_bytes[slot.element] += slot.data.size
    counts = Counter(layer.op for subgraph in subgraphs for layer in subgraph.layers)
    return Summary(
        format=f"TFLite, signature {program.name}" if program.name else "TFLite",
        producer=program.source.description,
        inputs=tuple(program.inputs),
        outputs=tuple(program.outputs),
        operators=dict(counts.most_common()),
        unsupported=tuple(op for op in counts if op not in REGISTRY.handlers),
        parameters=sum(math.prod(slot.shape) for slot in weights),
        weight_bytes=dict(weight_bytes.most_common()),
    )
