"""Operators that ONNX defines by a body of other operators."""

from collections.abc import Mapping, Sequence
from typing import Any

import onnx
from onnx import TensorProto, defs, helper

from bridge.errors import Unsupported
from bridge.importers.onnx.elements import Typed, element_name
from bridge.importers.onnx.files import Files
from bridge.importers.onnx.source import Function, Layer, read_attribute, read_function
from bridge.ir import Value

_CODES = {element_name(code): code for code in TensorProto.DataType.values()}


def schema_with_body(op_type: str, domain: str, version: int) -> Any:
    """The schema of a standard operator, if it has a function body; else None."""
    try:
        schema: Any = defs.get_schema(op_type, version, domain)
    except (defs.SchemaError, TypeError):
        return None
    return schema if schema.has_function or schema.has_context_dependent_function else None


def standard_function(
    schema: Any, layer: Layer, attributes: Mapping[str, Any], inputs: Sequence[Typed | None]
) -> Function:
    """The body that a schema gives for this call."""
    if names := sorted(attributes.keys() - schema.attributes.keys()):
        raise Unsupported(f"the attribute {names[0]!r} is not supported")
    # The oldest body is written in the operators of the schema's own version.
    if schema.has_function:
        body = schema.get_function_with_opset_version(min(schema.function_opset_versions))
    else:
        version = min(schema.context_dependent_function_opset_versions)
        types = [_type(typed).SerializeToString() for typed in inputs]
        try:
            body = schema.get_context_dependent_function_with_opset_version(
                version, _call(layer, attributes).SerializeToString(), types
            )
        except (RuntimeError, onnx.checker.ValidationError, onnx.shape_inference.InferenceError):
            body = b""
    if not body:
        raise Unsupported("ONNX's definition of it does not cover these inputs and attributes")
    files = Files(None)
    function = read_function(onnx.FunctionProto.FromString(body), files)
    function.defaults = {
        name: read_attribute(attribute.default_value, files)
        for name, attribute in schema.attributes.items()
        if attribute.default_value.type
    }
    return function


def _call(layer: Layer, attributes: Mapping[str, Any]) -> onnx.NodeProto:
    """The node, with the values of the attributes that refer to an enclosing function's."""
    node = helper.make_node(layer.proto.op_type, layer.inputs, layer.outputs, domain=layer.domain)
    for attribute in layer.proto.attribute:
        if not attribute.ref_attr_name:
            node.attribute.append(attribute)
        elif attribute.name in attributes:
            node.attribute.append(helper.make_attribute(attribute.name, attributes[attribute.name]))
    return node


def _type(typed: Typed | None) -> onnx.TypeProto:
    if typed is None or not isinstance(typed.value, Value):
        return onnx.TypeProto()
    return helper.make_tensor_type_proto(_CODES[typed.element], typed.value.shape)
