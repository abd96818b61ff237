"""Separates an .onnx file's weights from the rest, so that protobuf never copies them.

Only large messages are opened. A large tensor's bytes are replaced by their place in the file,
marked as external data without a location.
"""

from onnx import TensorProto

from bridge.ir.tensor import SMALL_BYTES
from bridge.protobuf import delimited_fields, field_header

IN_MODEL_FILE = "in_model_file"

# For each kind of message in onnx.proto, the fields through which it can hold a tensor.
_CHILDREN: dict[str, dict[int, str]] = {
    "model": {7: "graph", 25: "function"},
    "function": {7: "node"},
    "graph": {1: "node", 5: "tensor"},
    "node": {5: "attribute"},
    "attribute": {5: "tensor", 6: "graph"},
}
_FLOAT_DATA, _RAW_DATA = 4, 9
_MAX_DEPTH = 100  # protobuf's own limit


def without_weights(data: memoryview) -> bytes:
    """A serialized ModelProto, less its large tensors' data. Raises ValueError if it is damaged."""
    return _message(data, 0, len(data), "model", 0)


def _message(data: memoryview, start: int, end: int, kind: str, depth: int) -> bytes:
    if depth > _MAX_DEPTH:
        raise ValueError("it is nested too deeply")
    if kind == "tensor":
        return _tensor(data, start, end)
    parts: list[bytes | memoryview] = []
    for number, tag, body, stop in delimited_fields(data, start, end):
        if stop - body > SMALL_BYTES and number in _CHILDREN[kind]:
            child = _message(data, body, stop, _CHILDREN[kind][number], depth + 1)
            parts += [data[start:tag], field_header(number, len(child)), child]
            start = stop
    return b"".join([*parts, data[start:end]])


def _tensor(data: memoryview, start: int, end: int) -> bytes:
    fields = [f for f in delimited_fields(data, start, end) if f[0] in (_FLOAT_DATA, _RAW_DATA)]
    if len(fields) != 1:
        return bytes(data[start:end])
    [(_, tag, body, stop)] = fields
    place = TensorProto(data_location=TensorProto.EXTERNAL)
    for key, value in {IN_MODEL_FILE: "", "offset": body, "length": stop - body}.items():
        place.external_data.add(key=key, value=str(value))
    # Protobuf merges messages that are written one after the other.
    return b"".join([data[start:tag], data[stop:end], place.SerializeToString()])
