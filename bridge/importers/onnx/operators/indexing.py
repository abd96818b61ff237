"""Gathers, scatters and other operators that take indices."""

from bridge.importers.onnx.registry import handles
from bridge.ir import Value
from bridge.lower import indexing


@handles("Gather")
def gather(x: Value, indices: Value, *, axis: int = 0) -> Value:
    return indexing.gather(x, indices, axis)


@handles("GatherElements")
def gather_elements(x: Value, indices: Value, *, axis: int = 0) -> Value:
    return indexing.gather_elements(x, indices, axis)


@handles("GatherND")
def gather_nd(x: Value, indices: Value, *, batch_dims: int = 0) -> Value:
    return indexing.gather_nd(x, indices, batch_dims)
