"""Reads a model into plain objects, and checks that its graphs are well formed."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

import onnx
from google.protobuf.message import DecodeError
from onnx import AttributeProto, helper

from bridge.errors import InputError
from bridge.importers.onnx.elements import element_name
from bridge.importers.onnx.files import Files
from bridge.importers.onnx.tensors import Sparse, Stored
from bridge.importers.onnx.wire import without_weights
from bridge.importers.summary import Port
from bridge.ir.graph import reached


@dataclass(frozen=True)
class AttributeReference:
    """In a function's body, the value of one of the caller's attributes."""

    name: str


@dataclass(eq=False)
class Layer:
    """A node. `op` is qualified by its domain unless that is ONNX's own."""

    proto: onnx.NodeProto
    name: str
    op: str
    inputs: tuple[str, ...]
    outputs: tuple[str, ...]
    attributes: dict[str, Any]

    @property
    def domain(self) -> str:
        return _domain(self.proto.domain)

    @property
    def bodies(self) -> list[Body]:
        return [value for value in self.attributes.values() if isinstance(value, Body)]

    @property
    def reads(self) -> list[str]:
        """The inputs that are present, and the outer tensors that its subgraphs use."""
        return [*filter(None, self.inputs), *(n for body in self.bodies for n in body.captures)]


@dataclass(eq=False)
class Body:
    """A graph, a subgraph or the nodes of a function."""

    inputs: Sequence[Port]
    outputs: Sequence[Port]
    layers: Sequence[Layer]
    initializers: Mapping[str, Stored] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.producers: dict[str, Layer] = {}
        given = {port.name for port in self.inputs} | self.initializers.keys()
        for layer in self.layers:
            for name in filter(None, layer.outputs):
                if name in given or name in self.producers:
                    raise InputError(f"the model defines the tensor {name!r} twice")
                self.producers[name] = layer
        results = [port.name for port in self.outputs]
        self.order = self.needed_for(results)
        reads = [*(name for layer in self.order for name in layer.reads), *results]
        free = (name for name in reads if name not in given and name not in self.producers)
        self.captures = tuple(dict.fromkeys(free))

    def needed_for(self, results: Sequence[str], given: Iterable[str] = ()) -> list[Layer]:
        """The layers that these tensors depend on, each after the ones that it reads."""
        cut = set(given)

        def makers(names: Iterable[str]) -> list[Layer]:
            return [self.producers[n] for n in names if n in self.producers and n not in cut]

        order = reached(makers(results), lambda layer: makers(layer.reads))
        later = set(order)
        for layer in order:
            if not later.isdisjoint(makers(layer.reads)):
                raise InputError(f"the model has a cycle: {layer.name!r} is computed from itself")
            later.remove(layer)
        return order

    @cached_property
    def readers(self) -> dict[str, list[Layer | None]]:
        """The layers that read each tensor. None stands for an output."""
        found: dict[str, list[Layer | None]] = {port.name: [None] for port in self.outputs}
        for layer in self.layers:
            for name in layer.reads:
                found.setdefault(name, []).append(layer)
        return found

    def walk(self) -> Iterator[Body]:
        """This body and every subgraph inside it."""
        yield self
        for layer in self.layers:
            for body in layer.bodies:
                yield from body.walk()


@dataclass(eq=False)
class Function:
    body: Body
    opsets: Mapping[str, int]
    defaults: Mapping[str, Any]


@dataclass
class Source:
    proto: onnx.ModelProto  # without the data of large tensors, if it came from a file
    graph: Body
    opsets: Mapping[str, int]
    functions: Mapping[tuple[str, str], Function]  # by operator and overload


def read(source: str | os.PathLike[str] | onnx.ModelProto) -> Source:
    if isinstance(source, onnx.ModelProto):
        model, files, label = source, Files(None), "the ModelProto"
    else:
        files, label = Files(Path(source)), str(source)
        model = _parse(files.map(Path(source)).data, label)
    if not model.graph.output:
        raise InputError(f"{label} is not an ONNX model: it has no graph with outputs")
    functions = {
        (_qualified(proto.domain, proto.name), proto.overload): read_function(proto, files)
        for proto in model.functions
    }
    return Source(model, _graph(model.graph, files), _opsets(model.opset_import), functions)


def _parse(data: memoryview, label: str) -> onnx.ModelProto:
    model = onnx.ModelProto()
    try:
        model.ParseFromString(without_weights(data))
    except (ValueError, DecodeError) as error:
        raise InputError(f"{label} is not a readable ONNX model: {error}") from None
    return model


def read_function(proto: onnx.FunctionProto, files: Files) -> Function:
    inputs, outputs = ([Port(_text(n), "", None) for n in ns] for ns in (proto.input, proto.output))
    return Function(
        Body(inputs, outputs, [_layer(node, files) for node in proto.node]),
        _opsets(proto.opset_import),
        {a.name: read_attribute(a, files) for a in proto.attribute_proto},
    )


def read_port(proto: onnx.ValueInfoProto) -> Port:
    name, kind = _text(proto.name), proto.type.WhichOneof("value")
    type = proto.type
    if kind == "optional_type" and type.optional_type.elem_type.HasField("tensor_type"):
        type = type.optional_type.elem_type
    elif kind != "tensor_type":
        return Port(name, (kind or "undefined").removesuffix("_type"), None)
    tensor = type.tensor_type
    shape = tuple(map(_size, tensor.shape.dim)) if tensor.HasField("shape") else None
    return Port(name, element_name(tensor.elem_type), shape)


def _size(dim: onnx.TensorShapeProto.Dimension) -> int | str | None:
    if dim.HasField("dim_value") and dim.dim_value >= 0:
        return dim.dim_value
    return None if dim.dim_param in ("", "?") else _text(dim.dim_param)


def _graph(proto: onnx.GraphProto, files: Files) -> Body:
    stored = [Stored(tensor, files) for tensor in proto.initializer]
    stored += [Sparse(tensor, files) for tensor in proto.sparse_initializer]
    return Body(
        [read_port(port) for port in proto.input],
        [read_port(port) for port in proto.output],
        [_layer(node, files) for node in proto.node],
        {_text(tensor.name): tensor for tensor in stored},
    )


def _layer(proto: onnx.NodeProto, files: Files) -> Layer:
    inputs, outputs = (tuple(map(_text, names)) for names in (proto.input, proto.output))
    return Layer(
        proto,
        _text(proto.name) or next(filter(None, outputs), ""),
        _qualified(proto.domain, proto.op_type),
        inputs,
        outputs,
        {_text(a.name): read_attribute(a, files) for a in proto.attribute},
    )


def read_attribute(proto: AttributeProto, files: Files) -> Any:
    if proto.ref_attr_name:
        return AttributeReference(proto.ref_attr_name)
    match proto.type:
        case AttributeProto.TENSOR:
            return Stored(proto.t, files)
        case AttributeProto.SPARSE_TENSOR:
            return Sparse(proto.sparse_tensor, files)
        case AttributeProto.GRAPH:
            return _graph(proto.g, files)
        case AttributeProto.STRING:
            return proto.s.decode(errors="replace")
        case AttributeProto.STRINGS:
            return [text.decode(errors="replace") for text in proto.strings]
        case AttributeProto.UNDEFINED:
            raise InputError(f"the attribute {proto.name!r} has no type")
    return helper.get_attribute_value(proto)


def _text(name: str | bytes) -> str:
    if isinstance(name, bytes):  # what protobuf gives for a string that it cannot decode
        raise InputError(f"the model is damaged: the name {name[:60]!r} is not UTF-8")
    return name


def _domain(name: str) -> str:
    return "" if name == "ai.onnx" else _text(name)


def _qualified(domain: str, op: str) -> str:
    return f"{domain}.{_text(op)}" if _domain(domain) else _text(op)


def _opsets(imports: Iterable[onnx.OperatorSetIdProto]) -> dict[str, int]:
    return {_domain(entry.domain): entry.version for entry in imports}
