"""ONNX's element types, under their NumPy names."""

from dataclasses import dataclass
from typing import Any

from onnx import TensorProto

from bridge.errors import Unsupported
from bridge.importers.elements import data_type, wrapped
from bridge.ir import Value, ops
from bridge.ir.types import PACKED
from bridge.lower import shapes

_RENAMED = {"float": "float32", "double": "float64"}


@dataclass(frozen=True, slots=True)
class Typed:
    """A tensor, a sequence (a list) or an empty optional (None), with its ONNX element type."""

    value: Any
    element: str


def element_name(code: int) -> str:
    """The name of a `TensorProto.DataType`."""
    if code not in TensorProto.DataType.values():
        return f"number {code}"
    name = TensorProto.DataType.Name(code).lower()
    return _RENAMED.get(name, name)


def boolean(value: Value) -> Typed:
    return Typed(value, "bool")


def convert(x: Value, element: str) -> Typed:
    """ONNX's Cast."""
    if element == "bool":
        return boolean(ops.not_equal(x, x.scalar(0)))
    if element in PACKED and x.dtype != element:
        raise Unsupported(f"a cast to {element} is not supported", "Use QuantizeLinear.")
    return Typed(wrapped(shapes.cast(x, data_type(element)), element), element)
