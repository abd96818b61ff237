"""ONNX's element types, and the IR types that hold them."""

from dataclasses import dataclass
from typing import Any

from onnx import TensorProto

from bridge.errors import Unsupported
from bridge.importers.handlers import assume
from bridge.ir import DataType, Value, ops
from bridge.ir.types import float32, int32, uint8
from bridge.lower import arithmetic, shapes

# An element type is known by its NumPy name.
_RENAMED = {"float": "float32", "double": "float64"}
_STAND_INS = {
    "bool": uint8,
    "int16": int32,
    "uint16": int32,
    "float64": float32,
    "bfloat16": float32,
}
SHORT_BOUNDS = {"int16": (-(1 << 15), (1 << 15) - 1), "uint16": (0, (1 << 16) - 1)}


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


def data_type(element: str) -> DataType:
    if element in DataType.__members__:
        return DataType(element)
    if element not in _STAND_INS:
        raise Unsupported(f"WebNN has no data type that holds {element}")
    if element == "float64":
        assume("float64 values are computed in float32, so they must fit its range and precision.")
    if element == "bfloat16":
        assume("bfloat16 values are computed in float32, without rounding between operators.")
    return _STAND_INS[element]


def holds(dtype: DataType, element: str) -> bool:
    return _STAND_INS.get(element, element) == dtype


def boolean(value: Value) -> Typed:
    return Typed(value, "bool")


def convert(x: Value, element: str) -> Typed:
    """ONNX's Cast."""
    if element == "bool":
        return boolean(ops.not_equal(x, x.scalar(0)))
    return Typed(wrapped(shapes.cast(x, data_type(element)), element), element)


def wrapped(x: Value, element: str) -> Value:
    """A result after the overflow that a 16-bit integer would have had."""
    if element not in SHORT_BOUNDS:
        return x
    low, _ = SHORT_BOUNDS[element]
    return arithmetic.remainder(x - low, x.scalar(1 << 16)) + low
