"""Chooses the grid for a matrix of weights, and each weight's step on it. Rows are channels."""

from dataclasses import dataclass

import numpy as np

from bridge.ir import Array, DataType
from bridge.ir.types import int8, uint4

BLOCK = 32
# Shares of a block's range to start the search from. A narrower grid is finer, but clips.
_SHARES = (1.0, 0.94, 0.88, 0.8)
_CELLS_AT_ONCE = 1 << 16
_COLUMNS_AT_ONCE = 128
_LEAST_HALF = np.float32(2.0**-24)


@dataclass(frozen=True)
class Rounded:
    """`steps` has the matrix's shape. The others have a column for each block of a row."""

    dtype: DataType
    steps: Array
    scales: Array
    zeros: Array

    def values(self) -> Array:
        blocks = self.steps.reshape(*self.scales.shape, -1).astype(np.float32)
        result: Array = (blocks - self.zeros[..., None]) * self.scales[..., None]
        return result.reshape(self.steps.shape)


def nearest(matrix: Array, dtype: DataType) -> Rounded:
    """Each weight's nearest step: in int8 with a scale a row, or in uint4 with a grid a block."""
    if dtype == int8:
        scales = _symmetric_scales(matrix)
        steps = np.rint(matrix / scales).astype(np.int8)
        return Rounded(int8, steps, scales, np.zeros(scales.shape, np.int8))
    blocks, count = matrix.reshape(-1, BLOCK), _CELLS_AT_ONCE // BLOCK
    parts = []
    for start in range(0, len(blocks), count):
        columns = np.ascontiguousarray(blocks[start : start + count].T)
        scales, zeros = _best_grid(columns, np.ones(BLOCK, np.float32))
        steps = np.clip(np.rint(columns / scales) + zeros, 0, 15)
        parts.append((steps.T.astype(np.uint8), scales, zeros.astype(np.uint8)))
    return Rounded(
        uint4, *(np.concatenate(p).reshape(len(matrix), -1) for p in zip(*parts, strict=True))
    )


def _symmetric_scales(matrix: Array) -> Array:
    """-128 stays unused, as runtimes expect."""
    scales = np.abs(matrix).max(1, keepdims=True) / 127
    return np.where(scales >= np.finfo(np.float32).tiny, scales, 1).astype(np.float32)


def _best_grid(columns: Array, importance: Array) -> tuple[Array, Array]:
    """For each column, the 4-bit scale and zero point with the least weighted squared error.

    Each trial grid's scale is fitted to its steps by least squares. Scales are float16 values.
    """
    low, high = np.minimum(columns.min(0), 0), np.maximum(columns.max(0), 0)
    full = np.maximum((high - low) / 15, _LEAST_HALF)
    best, scales, zeros = np.full(full.shape, -np.inf), full, np.zeros_like(full)
    for share in _SHARES:
        trial = full * np.float32(share)
        zero = np.clip(np.rint(7.5 - (high + low) / (2 * trial)), 0, 15)
        steps = np.rint(columns / trial)
        np.minimum(np.maximum(steps, -zero, out=steps), 15 - zero, out=steps)
        agreement = importance @ (steps * columns)
        fitted = agreement / np.maximum(importance @ (steps * steps), np.float32(1e-30))
        # What the grid explains of the weights' own sum of squares.
        wins = (explained := fitted * agreement) > best
        best = np.where(wins, explained, best)
        scales, zeros = np.where(wins, fitted, scales), np.where(wins, zero, zeros)
    return np.maximum(scales.astype(np.float16).astype(np.float32), _LEAST_HALF), zeros
