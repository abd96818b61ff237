"""Chooses the quantization parameters of a weight matrix, whose rows are output channels."""

from dataclasses import dataclass

import numpy as np

from bridge.ir import Array, DataType
from bridge.ir.types import int8, uint4

BLOCK = 32
# -128 stays unused, as runtimes expect.
INT8_LIMIT = 127
# Shares of a block's range to start the search from. A narrower range is finer, but clips.
_SHARES = (1.0, 0.94, 0.88, 0.8)
_DEAD_CHANNEL = np.float32(2.0**-10)
_LEAST_HALF = np.float32(2.0**-24)


@dataclass(frozen=True)
class QuantizedWeight:
    """`quantized` has the matrix's shape. The others have a column for each block of a row."""

    dtype: DataType
    quantized: Array
    scales: Array
    zeros: Array

    def dequantized(self) -> Array:
        blocks = self.quantized.reshape(*self.scales.shape, -1).astype(np.float32)
        result: Array = (blocks - self.zeros[..., None]) * self.scales[..., None]
        return result.reshape(self.quantized.shape)


def round_to_nearest(matrix: Array, dtype: DataType, limit: int = INT8_LIMIT) -> QuantizedWeight:
    """Quantizes without data: to int8 with a scale a row, or to uint4 with parameters a block."""
    scales, zeros = (
        x.T for x in choose_parameters(matrix, dtype, limit, np.ones(matrix.shape[1], np.float32))
    )
    quantized = matrix.reshape(*scales.shape, -1) / scales[..., None]
    np.rint(quantized, out=quantized)
    if dtype == uint4:
        quantized = np.clip(quantized + zeros[..., None], *dtype.bounds)
    return QuantizedWeight(
        dtype,
        quantized.astype(dtype.numpy).reshape(matrix.shape),
        scales,
        zeros.astype(dtype.numpy),
    )


def choose_parameters(
    matrix: Array, dtype: DataType, limit: int, importance: Array
) -> tuple[Array, Array]:
    """Scales and zero points, with a row for each block. int8 is symmetric, up to `limit`."""
    if dtype == int8:
        scales = np.maximum(matrix.max(1), -matrix.min(1))[None] / np.float32(limit)
        if limit < INT8_LIMIT:
            # For an integer kernel, where even a dead channel's bias must fit int32.
            scales = np.maximum(scales, scales.max() * _DEAD_CHANNEL)
        scales = np.where(scales >= np.finfo(np.float32).tiny, scales, np.float32(1))
        return scales, np.zeros_like(scales)
    blocks = (slice(start, start + BLOCK) for start in range(0, matrix.shape[1], BLOCK))
    found = np.array(
        [_search_4_bit_parameters(matrix[:, at].T.copy(), importance[at]) for at in blocks]
    )
    return found[:, 0], found[:, 1]


def _search_4_bit_parameters(columns: Array, importance: Array) -> tuple[Array, Array]:
    """For each column, the 4-bit scale and zero point with the least weighted squared error.

    Each trial's scale is fitted to its integers by least squares. Scales are float16 values.
    """
    low, high = np.minimum(columns.min(0), 0), np.maximum(columns.max(0), 0)
    full = np.maximum((high - low) / 15, _LEAST_HALF)
    best, scales, zeros = np.full(full.shape, -np.inf), full, np.zeros_like(full)
    for share in _SHARES:
        trial = full * np.float32(share)
        zero = np.clip(np.rint(7.5 - (high + low) / (2 * trial)), 0, 15)
        quantized = np.rint(columns / trial)
        np.minimum(np.maximum(quantized, -zero, out=quantized), 15 - zero, out=quantized)
        agreement = importance @ (quantized * columns)
        fitted = agreement / np.maximum(importance @ (quantized * quantized), np.float32(1e-30))
        # What the trial explains of the weights' own sum of squares.
        wins = (explained := fitted * agreement) > best
        best = np.where(wins, explained, best)
        scales, zeros = np.where(wins, fitted, scales), np.where(wins, zero, zeros)
    return np.maximum(scales.astype(np.float16).astype(np.float32), _LEAST_HALF), zeros
