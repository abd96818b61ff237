"""Gathers, scatters, segments and diagonals."""

from functools import partial
from typing import Any

from bridge.errors import Unsupported
from bridge.importers.limits import known, known_sizes
from bridge.importers.operands import number, numbers
from bridge.importers.tensorflow.registry import handles
from bridge.importers.tensorflow.tables import Table
from bridge.importers.tf_conventions import tensors
from bridge.ir import Value, checks, ops
from bridge.ir.matching import either_order
from bridge.ir.shapes.dim import is_empty, maximum, minimum
from bridge.ir.shapes.scope import assume
from bridge.ir.types import int32
from bridge.lower import indexing, shapes
from bridge.lower.lookup import lookup

handles("SegmentSum")(tensors.sorted_segment_sum)
handles("TensorScatterSub")(lambda x, at, updates: tensors.scatter_nd(x, at, 0 - updates, "add"))
handles("TensorScatterUpdate")(tensors.scatter_nd)

_reduction: Any
for _name, _reduction in {"Add": "add", "Max": "max", "Min": "min"}.items():
    handles(f"TensorScatter{_name}")(partial(tensors.scatter_nd, reduction=_reduction))


@handles("Gather", "GatherV2", "ResourceGather")
def gather(x: Value, indices: Value, axis: Value | None = None, *, batch_dims: int = 0) -> Value:
    batch = batch_dims + indices.rank if batch_dims < 0 else batch_dims
    along = batch if axis is None else number(axis, "the axis")
    return indexing.checked_gather(x, indices, along, batch, negative=False)


def _pinned(size: Value) -> Value:
    """tf.math.bincount holds its size between two bounds, which are often the same."""
    for highest, other in either_order(size, ops.min):
        for lowest, _ in either_order(other, ops.max):
            if highest.is_static and lowest.is_static and known(lowest) >= known(highest):
                return highest
    return size


@handles("DenseBincount")
def count(ids: Value, size: Value, weights: Value, *, binary_output: bool) -> Value:
    checks.within(ops.min(ids, ids.scalar(0)), 0, 0, "counts a negative value")
    hits = indexing.one_hot(ids, *known_sizes(_pinned(size), "the number of bins"))
    if binary_output:
        return ops.reduce_max(hits, axes=[ids.rank - 1])
    each = shapes.unsqueeze(weights, [-1]) if not is_empty(weights.shape) else weights.scalar(1)
    return ops.reduce_sum(ops.where(hits, each, weights.scalar(0)), axes=[ids.rank - 1])


@handles("MatrixBandPart")
def band(x: Value, below: Value, above: Value) -> Value:
    if (lower := number(below, "the band")) >= 0:
        x = ops.triangular(x, diagonal=-lower)
    upper = number(above, "the band")
    return x if upper < 0 else ops.triangular(x, upper=False, diagonal=upper)


def _offset(diagonals: Value) -> int:
    first, *others = numbers(diagonals, "the diagonal")
    if others not in ([], [first]):
        raise Unsupported("a band of several diagonals is not supported", "Take one at a time.")
    return int(first)


@handles("MatrixDiagV2", "MatrixDiagV3", note="one diagonal")
def diagonal_matrix(
    diagonal: Value, k: Value, rows: Value, columns: Value, fill: Value, *, align: str = ""
) -> Value:
    offset, length = _offset(k), diagonal.shape[-1]
    given = number(rows, "the size"), number(columns, "the size")
    least = length - min(offset, 0), length + max(offset, 0)
    shape = [maximum(*least)] * 2 if maximum(*given) < 0 else list(map(maximum, given, least))
    return tensors.set_diagonal(
        shapes.expand(fill, (*diagonal.shape[:-1], *shape)), diagonal, offset
    )


@handles("MatrixSetDiag", "MatrixSetDiagV2", "MatrixSetDiagV3", note="one diagonal")
def set_diagonal(x: Value, diagonal: Value, k: Value | None = None, *, align: str = "") -> Value:
    return tensors.set_diagonal(x, diagonal, _offset(k) if k else 0)


@handles("MatrixDiagPart", "MatrixDiagPartV2", "MatrixDiagPartV3", note="one diagonal")
def diagonal_part(
    x: Value, k: Value | None = None, fill: Value | None = None, *, align: str = ""
) -> Value:
    rows, columns = x.shape[-2:]
    offset = _offset(k) if k else 0
    count = minimum(rows + min(offset, 0), columns - max(offset, 0))
    first = offset if offset >= 0 else -offset * columns
    cells = shapes.arange(first, count if assume(count > 0) else 0, columns + 1, int32)
    return indexing.gather(shapes.flatten(x, -2), cells, -1)


@handles("LookupTableFindV2", note="a constant table from integers to numbers")
def find_in_table(table: Table, keys: Value, default: Value) -> Value:
    return lookup(keys, table.keys, table.values, default)


handles("LookupTableSizeV2")(lambda table: ops.constant(table.keys.size))
