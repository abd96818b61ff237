"""Imports ONNX models. `handles` registers a handler for an operator of your own."""

import os
from dataclasses import replace

import onnx

from bridge.errors import Unsupported, UsageError
from bridge.importers.cutting import import_part
from bridge.importers.onnx import operators as operators
from bridge.importers.onnx.functions import schema_with_body
from bridge.importers.onnx.graphs import MainGraph
from bridge.importers.onnx.kv_cache import import_generating
from bridge.importers.onnx.registry import REGISTRY, handles
from bridge.importers.onnx.source import Layer, Source, read
from bridge.importers.onnx.tensors import Stored
from bridge.importers.options import ImportOptions
from bridge.importers.summary import Summary
from bridge.ir import Model

__all__ = ["describe", "handles", "load"]


def load(source: str | os.PathLike[str] | onnx.ModelProto, options: ImportOptions) -> Model:
    if options.signature is not None:
        raise UsageError("an ONNX model has one graph, so it has no signature to choose")
    if options.image_layout is not None:
        raise UsageError("an ONNX model keeps its own layout; --image-layout is for TensorFlow")
    file = read(source)
    if options.kv_cache:
        return import_generating(source, file, options)
    model = import_part(MainGraph(file), options)
    # What an earlier conversion noted is about that file alone.
    kept = {
        _text(x.key): _text(x.value) for x in file.proto.metadata_props if x.key != "webnn-bridge"
    }
    return replace(model, metadata={"properties": kept}) if kept else model


def _text(field: str | bytes) -> str:
    """Protobuf gives bytes for a string that is not UTF-8."""
    return field if isinstance(field, str) else field.decode(errors="replace")


def describe(
    source: str | os.PathLike[str] | onnx.ModelProto, options: ImportOptions | None = None
) -> Summary:
    """What a model declares. Reads no weights, so its external data need not be there."""
    model = read(source)
    roots = [model.graph, *(function.body for function in model.functions.values())]
    bodies = [body for root in roots for body in root.walk()]
    layers = [layer for body in bodies for layer in body.layers]
    weights = [tensor for body in bodies for tensor in body.initializers.values()]
    weights += [a for layer in layers for a in layer.attributes.values() if isinstance(a, Stored)]
    examples = {layer.op: layer for layer in layers}
    return Summary.of(
        f"ONNX, opset {model.opsets.get('', 'not given')}",
        f"{model.proto.producer_name} {model.proto.producer_version}".strip(),
        MainGraph(model),
        (layer.op for layer in layers),
        lambda op: _is_known(examples[op], model),
        ((x.element, x.size, x.nbytes) for x in weights),
    )


def _is_known(layer: Layer, model: Source) -> bool:
    version = model.opsets.get(layer.domain, 1)
    try:
        return bool(
            (layer.op, layer.proto.overload) in model.functions
            or REGISTRY.find(layer.op, version)
            or schema_with_body(layer.proto.op_type, layer.domain, version)
        )
    except Unsupported:
        return False
