"""What the writer and the reader of the JSON form agree on. See docs/bundle-format.md."""

from bridge.ir.types import PACKED, DataType, Type

FORMAT = "webnn-bridge"
VERSION = 3
# In MiB. Cloudflare Pages takes no file above 25.
SHARD_SIZE = 24
# A weights file's id is its CRC-32, taken with this id in its place.
BLANK_ID = "00000000"

# The types that a port may present, whatever its operand's type is.
PORT_TYPES = (*DataType, "bool", "int16", "uint16")


def safetensors_type(type: Type) -> tuple[str, list[int]]:
    """A constant's dtype and shape in a safetensors header, which has no 4-bit integers."""
    stored = Type(DataType.uint8, (type.nbytes,)) if type.dtype in PACKED else type
    return f"{stored.dtype[0].upper()}{stored.dtype.bits}", list(stored.shape)
