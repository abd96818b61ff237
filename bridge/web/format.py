"""What the writer and the reader of the JSON form agree on. See docs/json-format.md."""

from bridge.ir.types import PACKED, DataType, Type

FORMAT = "webnn-bridge"
VERSION = 3

# The types that a port may present, whatever its operand's type is.
PORT_TYPES = (*DataType, "bool", "float64", "int16", "uint16")


def safetensors_type(type: Type) -> tuple[str, list[int]]:
    """A constant's dtype and shape in a safetensors header, which has no 4-bit integers."""
    stored = Type(DataType.uint8, (type.nbytes,)) if type.dtype in PACKED else type
    return f"{stored.dtype[0].upper()}{stored.dtype.bits}", list(stored.shape)
