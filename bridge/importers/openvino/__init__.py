"""Imports OpenVINO IR without OpenVINO. `handles` registers a handler for a layer of your own."""

import math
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
    if any("?" in str(x.attributes.get("variable_shape")) for x in file.body.of_kind("ReadValue")):
        file = Source(file.with_ports)
    model = import_part(MainGraph(file), options)
    return replace(model, metadata={"properties": file.properties}) if file.properties else model


def describe(source: Path, options: ImportOptions) -> Summary:
    """What the .xml file declares. The .bin file need not be there."""
    file = Source(source)
    constants = (x.attributes for x in file.body.walk() if x.op == "Constant")
    weights = ((x["element_type"], math.prod(x["shape"]), x["size"]) for x in constants)
    layers = (x.op for x in file.body.walk() if x.op not in ("Constant", "Parameter", "Result"))
    format = f"OpenVINO IR, version {file.version}"
    return Summary.of(format, file.producer, MainGraph(file), layers, REGISTRY.has, weights)
