"""Sparse weights: nested levels of indices, each of which is dense or compressed."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from bridge.importers.tflite.flatbuffer import Table
from bridge.ir import Array

_INDEX_FORMATS = {1: "i", 2: "H", 3: "B"}


@dataclass(frozen=True)
class Level:
    axis: int
    size: int  # of a dense level
    # In a compressed level: where each parent's run of indices starts, and those indices.
    compressed: tuple[Array, Array] | None


def read_levels(table: Table, rank: int) -> list[Level]:
    """The outermost first. The levels after the first `rank` run within a block."""
    axes = [*range(rank), *table.vector(1, "i").tolist()]
    order = table.vector(0, "i").tolist()
    return [
        Level(axes[position], x.number(1, "i"), _compressed(x))
        for position, x in zip(order, table.tables(2), strict=True)
    ]


def _compressed(level: Table) -> tuple[Array, Array] | None:
    def indices(slot: int) -> Array:
        holder, code = level.table(slot + 1), _INDEX_FORMATS.get(level.number(slot, "B"))
        if holder is None or code is None:
            raise ValueError("a sparse tensor lacks its indices")
        return holder.vector(0, code)

    return (indices(2), indices(4)) if level.number(0, "b") else None


def positions(levels: Sequence[Level], shape: Sequence[int]) -> Array:
    """Where the stored elements belong, in row-major order. Raises if they do not fit."""
    cells = np.zeros((len(shape), 1), np.int64)
    for level in levels:
        if level.compressed:
            starts, indices = level.compressed
            counts: Array = np.diff(starts.astype(np.int64))
        else:
            counts = np.full(cells.shape[1], level.size)
        if not 0 <= counts.sum() <= np.prod(shape, dtype=np.int64):
            raise ValueError("it has more indices than elements")
        cells = np.repeat(cells, counts, axis=1)
        within = indices if level.compressed else np.arange(cells.shape[1]) % level.size
        cells[level.axis] = cells[level.axis] * level.size + within
    return np.asarray(np.ravel_multi_index(tuple(cells), shape))
