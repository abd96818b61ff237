"""Reads a frozen GraphDef, which does not say what its outputs are."""

import re
from pathlib import Path
from typing import Any

from bridge.errors import InputError
from bridge.importers.summary import Port
from bridge.importers.tensorflow import tables
from bridge.importers.tensorflow.layers import Body, Library, Ref, parse_ref
from bridge.importers.tensorflow.program import Program
from bridge.importers.tensorflow.runtime import first_line, module
from bridge.importers.tf_conventions.signatures import declared_shape

_NO_RESULTS = ("Const", "Placeholder", "PlaceholderWithDefault", "Exit", "Switch")
_RETURNED = re.compile(r"Identity(?:_(\d+))?")


def parse(path: Path, message: Any, what: str) -> Any:
    """Fill a protobuf message from its binary form, or from text if the file's name says so."""
    try:
        if path.suffix == ".pbtxt":
            return module("google.protobuf.text_format").Parse(path.read_text("utf-8"), message)
        message.ParseFromString(path.read_bytes())
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error
    except (module("google.protobuf.message").Error, *_text_errors()) as error:
        raise InputError(f"{path} is truncated or not {what}: {first_line(error)}") from error
    return message


def _text_errors() -> tuple[type[Exception], ...]:
    return module("google.protobuf.text_format").Error, UnicodeDecodeError


def read_file(path: Path) -> Program:
    return read(parse(path, module().compat.v1.GraphDef(), "a TensorFlow GraphDef"))


def read(graph: Any) -> Program:
    library = Library.of(graph)
    body = library.graph_body(graph)
    inputs = {
        placeholder_port(node.name, body, (node.name, 0)): (node.name, 0)
        for node in graph.node
        if node.op == "Placeholder" and not node.name.startswith("unused_control_flow_input")
    }
    outputs = {}
    for name in _ends(graph, body):
        layer = body.layers[name]
        elements = [element for _, element in layer.outputs] or ["float32"]
        for index, element in enumerate(elements):
            outputs[Port(f"{name}:{index}" if index else name, element, None)] = (name, index)
    if not outputs:
        raise InputError("the GraphDef computes nothing. It may be damaged, or another protobuf.")
    filled = tables.initialized(body)
    return Program("TensorFlow GraphDef", library, body, inputs, outputs, tables=filled)


def placeholder_port(name: str, body: Body, ref: Ref) -> Port:
    attributes = body.layer(ref[0]).attributes
    shape = attributes.get("shape")
    return Port(name, attributes.get("dtype", ""), None if shape is None else declared_shape(shape))


def _ends(graph: Any, body: Body) -> list[str]:
    """The nodes that nothing reads. A frozen tf.function returns Identity, Identity_1 and so on."""
    read = {parse_ref(name.lstrip("^"))[0] for node in graph.node for name in node.input}
    layers = (body.layers[node.name] for node in graph.node if node.name not in read)
    ends = [x.name for x in layers if x.op not in _NO_RESULTS and (x.outputs or not x.definition)]
    returned = {name: int(m[1] or 0) for name in ends if (m := _RETURNED.fullmatch(name))}
    traced = returned and any("_user_specified_name" in node.attr for node in graph.node)
    return (
        sorted(returned, key=returned.__getitem__) if traced or len(returned) == len(ends) else ends
    )
