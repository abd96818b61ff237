"""Gathers and scatters. ONNX counts negative indices from the end too, but does not clamp."""

import numpy as np

from bridge.exporters.onnx.builder import Builder, Wire, exports, ints
from bridge.ir import DataType, Value, ops, static
from bridge.ir.types import Shape


def _in_range(g: Builder, indices: Value, size: int | Shape) -> Wire:
    """Indices as int64, clamped to an axis, or to one axis for each coordinate."""
    wide, limit = g.held(ops.cast(indices, DataType.int64)), np.array(size, np.int64)
    if indices.is_static:
        known = static(indices)
        if np.all((-limit <= known) & (known < limit)):
            return wide
    if isinstance(size, int):
        return g.op("Clip", wide, ints(-size), ints(size - 1))
    return g.op("Min", g.op("Max", wide, ints(-limit)), ints(limit - 1))


@exports(ops.gather)
def gather(g: Builder, input: Value, indices: Value, axis: int) -> Wire:
    return g.move("Gather", input, _in_range(g, indices, input.shape[axis]), axis=axis)


@exports(ops.gather_elements)
def gather_elements(g: Builder, input: Value, indices: Value, axis: int) -> Wire:
    return g.move("GatherElements", input, _in_range(g, indices, input.shape[axis]), axis=axis)


@exports(ops.gather_nd)
def gather_nd(g: Builder, input: Value, indices: Value) -> Wire:
    return g.move("GatherND", input, _in_range(g, indices, input.shape[: indices.shape[-1]]))


@exports(ops.scatter_elements)
def scatter_elements(g: Builder, input: Value, indices: Value, updates: Value, axis: int) -> Wire:
    at = _in_range(g, indices, input.shape[axis])
    return g.op("ScatterElements", input, at, updates, axis=axis)


@exports(ops.scatter_nd)
def scatter_nd(g: Builder, input: Value, indices: Value, updates: Value) -> Wire:
    at = _in_range(g, indices, input.shape[: indices.shape[-1]])
    return g.op("ScatterND", input, at, updates)
