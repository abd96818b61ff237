"""Enough of protobuf's wire format to step over a message's fields without copying them."""

from collections.abc import Iterator

_VARINT, _LENGTH_DELIMITED = 0, 2
_FIXED_BYTES = {1: 8, 5: 4}


def field_header(number: int, size: int) -> bytes:
    """What precedes `size` bytes of a message or bytes field."""
    encoded = bytearray()
    for value in (number << 3 | _LENGTH_DELIMITED, size):
        while value > 0x7F:
            encoded.append(value & 0x7F | 0x80)
            value >>= 7
        encoded.append(value)
    return bytes(encoded)


def delimited_fields(data: memoryview, at: int, end: int) -> Iterator[tuple[int, int, int, int]]:
    """Each length-delimited field's number, and the offsets of its tag, its body and its end."""
    while at < end:
        start = at
        tag, at = _varint(data, at, end)
        if tag & 7 == _VARINT:
            _, at = _varint(data, at, end)
        elif tag & 7 in _FIXED_BYTES:
            at += _FIXED_BYTES[tag & 7]
        elif tag & 7 == _LENGTH_DELIMITED:
            length, body = _varint(data, at, end)
            at = body + length
        else:
            raise ValueError("it is not in protobuf's format")
        if tag >> 3 == 0:
            raise ValueError("it is not in protobuf's format")
        if at > end:
            raise ValueError("it ends too early, so it may be truncated")
        if tag & 7 == _LENGTH_DELIMITED:
            yield tag >> 3, start, body, at


def _varint(data: memoryview, start: int, end: int) -> tuple[int, int]:
    number = 0
    for at in range(start, min(start + 10, end)):
        number |= (data[at] & 0x7F) << 7 * (at - start)
        if data[at] < 0x80:
            return number, at + 1
    raise ValueError("it ends too early, so it may be truncated")
