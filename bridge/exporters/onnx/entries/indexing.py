"""Gathers and scatters. ONNX counts negative indices from the end too, but does not clamp."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from bridge.exporters.onnx.builder import Builder, Wire, exports, ints
from bridge.exporters.restated import indexed_sizes
from bridge.ir import Value, ops, static
from bridge.ir.shapes.dim import is_dynamic, surely
from bridge.ir.shapes.symbolic import extremes
from bridge.ir.types import Shape
from bridge.lower.experts import Queues


def in_range(g: Builder, indices: Value, size: int | Shape) -> Wire:
    """Indices clamped to an axis, or as int64 to one axis for each coordinate."""
    at, limit = g.held(indices), np.array(size, object)
    if at.dtype != "int32" or isinstance(size, tuple) or surely(size >= 2**31):
        at = g.cast(at, "int64")
    if indices.is_static and not is_dynamic(size):
        known = static(indices)
        if np.all((-np.array(size) <= known) & (known < np.array(size))):
            return at
    if not isinstance(size, tuple):
        if (reach := extremes(indices)) and surely(reach[0] >= 0) and surely(reach[1] < size):
            return at
        return g.op("Clip", at, g.number(-size, at.dtype), g.number(size - 1, at.dtype))
    return g.op("Min", g.op("Max", at, ints(-limit)), ints(limit - 1))


def _indexed(
    op_type: str,
    g: Builder,
    input: Value,
    indices: Value,
    updates: Value | None = None,
    **along: int,
) -> Wire:
    at = in_range(g, indices, indexed_sizes(input, indices, **along))
    return (
        g.op(op_type, input, at, updates, **along)
        if updates
        else g.move(op_type, input, at, **along)
    )


for _op in (ops.gather, ops.gather_elements, ops.gather_nd, ops.scatter_elements, ops.scatter_nd):
    exports(_op)(partial(_indexed, _op.name[0].upper() + _op.name[1:]))


@exports(ops.gather_matmul)
def gather_matmul(
    g: Builder, input: Value, indices: Value, matrices: Sequence[Value], transposed: bool
) -> Wire:
    def product(rows: Wire, at: int) -> Wire:
        return g.op("Gemm", rows, matrices[at], transB=transposed)

    return by_expert(g, input, indices, len(matrices), product)


def by_expert(
    g: Builder, input: Value, indices: Value, count: int, product: Callable[[Wire, int], Wire]
) -> Wire:
    """One product for each expert, which costs nothing if it has no rows."""
    queues = Queues.of(indices, count)
    rows, places = queues.lined_up(input, queues.lengths, input.shape[0])
    parts = g.multi_op("Split", count, rows, g.cast(queues.lengths, "int64"), axis=0)
    return g.op(
        "Gather", g.op("Concat", *map(product, parts, range(count)), axis=0), places, axis=0
    )
