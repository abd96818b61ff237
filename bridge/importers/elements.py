"""The IR types that hold a source's element types, which are known by their NumPy names."""

import re

import numpy as np

from bridge.errors import Unsupported
from bridge.importers.handlers import note_assumption
from bridge.ir import Array, DataType, Tensor, Value
from bridge.ir.types import Shape, Type, float32, int32, uint8
from bridge.lower import arithmetic

_STAND_INS = {
    "bool": uint8,
    "int16": int32,
    "uint16": int32,
    "bfloat16": float32,
}
SHORT_BOUNDS = {"int16": (-(1 << 15), (1 << 15) - 1), "uint16": (0, (1 << 16) - 1)}


def data_type(element: str) -> DataType:
    if element in DataType.__members__:
        return DataType(element)
    if element not in _STAND_INS:
        raise Unsupported(f"WebNN has no data type that holds {element}")
    if element == "bfloat16":
        note_assumption(
            "bfloat16 values are computed in float32, without rounding between operators."
        )
    return _STAND_INS[element]


def stored_bytes(element: str, size: int) -> int:
    """The room that this many elements take in a source, whose type's name has its width."""
    digits = re.search(r"\d+", element)
    return (size * int(digits[0] if digits else 8) + 7) // 8


def from_stored(element: str, shape: Shape, data: Array) -> Tensor:
    """A source's bytes, which are not copied. A type that WebNN lacks is widened on reading."""
    type = Type(_STAND_INS.get(element) or DataType(element), shape)
    if element in (type.dtype, "bool"):
        return Tensor.from_bytes(type, data)
    if element == "bfloat16":
        halves = data.view(np.uint16).reshape(shape)
        return Tensor.lazy(
            type, lambda: (halves.astype(np.uint32) << np.uint32(16)).view(np.float32)
        )
    return Tensor.lazy(type, lambda: data.view(element).astype(type.dtype.numpy).reshape(shape))


def holds(dtype: DataType, element: str) -> bool:
    return _STAND_INS.get(element, element) == dtype


def port_type(element: str) -> str:
    if element != "bfloat16":
        return element
    note_assumption("bfloat16 inputs and outputs are passed as float32.")  # NumPy has no bfloat16
    return "float32"


def wrapped(x: Value, element: str) -> Value:
    """A result after the overflow that a 16-bit integer would have had."""
    if element not in SHORT_BOUNDS:
        return x
    low, _ = SHORT_BOUNDS[element]
    return arithmetic.remainder(x - low, x.scalar(1 << 16)) + low
