"""The IR types that hold a source's element types, which are known by their NumPy names."""

from bridge.errors import Unsupported
from bridge.importers.handlers import note_assumption
from bridge.ir import DataType, Value
from bridge.ir.types import float32, int32, uint8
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
