"""Imports OpenVINO IR without OpenVINO. `handles` registers a handler for a layer of your own."""

import math
from collections import Counter
from dataclasses import replace
from pathlib import Path

from bridge.errors import UsageError
from bridge.importers.cutting import import_part
from bridge.importers.openvino import operators as operators
from bridge.importers.openvino.graphs import MainGraph
from bridge.importers.openvino.registry import REGISTRY, handles
from bridge.importers.openvino.source import Source
from bridge.importers.options import ImportOptions
from bridge.importers.summary import Summary
from bridge.ir import Model

__all__ = ["describe", "handles", "load"]


def load(source: Path, options: ImportOptions) -> Model:
    if options.signature is not None:
        raise UsageError("OpenVINO IR has one graph, so it has no signature to choose")
    if options.image_layout is not None:
        raise UsageError("OpenVINO IR keeps its own layout; --image-layout is for TensorFlow")
    file = Source(source)
    model = import_part(MainGraph(file), options)
    return replace(model, metadata={"properties": file.properties}) if file.properties else model


def describe(source: Path, options: ImportOptions) -> Summary:
    """What the .xml file declares. The .bin file need not be there."""
    file = Source(source)
    graph, layers = MainGraph(file), [*file.body.walk()]
    weights = [layer for layer in layers if layer.op == "Constant"]
    weight_bytes: Counter[str] = Counter()
    for layer in weights:
        weight_bytes[layer.attributes["element_type"]] += layer.attributes["size"]
    counts = Counter(x.op for x in layers if x.op not in ("Constant", "Parameter", "Result"))
    return Summary(
        format=f"OpenVINO IR, version {file.version}",
        producer=file.producer,
        inputs=tuple(graph.inputs),
        outputs=tuple(graph.outputs),
        operators=dict(counts.most_common()),
        unsupported=tuple(op for op in counts if op not in REGISTRY.handlers),
        parameters=sum(math.prod(layer.attributes["shape"]) for layer in weights),
        weight_bytes=dict(weight_bytes.most_common()),
    )
