"""Chooses the grid for a matrix of weights, and each weight's step on it. Rows are channels."""

from dataclasses import dataclass

import numpy as np

from bridge.ir import Array, DataType
from bridge.ir.types import int8, uint4

BLOCK = 32
# -128 stays unused, as runtimes expect.
INT8_STEPS = 127
# Shares of a block's range to start the search from. A narrower grid is finer, but clips.
_SHARES = (1.0, 0.94, 0.88, 0.8)
_FEATURES_AT_ONCE = 128
_DAMPING, _DOUBT = 0.01, 0.1
_DEAD_CHANNEL = np.float32(2.0**-10)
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


def nearest(matrix: Array, dtype: DataType, reach: int = INT8_STEPS) -> Rounded:
    """Each weight's nearest step: in int8 with a scale a row, or in uint4 with a grid a block."""
    scales, zeros = (
        x.T for x in _grids(matrix, dtype, reach, np.ones(matrix.shape[1], np.float32))
    )
    steps = matrix.reshape(*scales.shape, -1) / scales[..., None]
    np.rint(steps, out=steps)
    if dtype == uint4:
        steps = np.clip(steps + zeros[..., None], *dtype.bounds)
    return Rounded(
        dtype, steps.astype(dtype.numpy).reshape(matrix.shape), scales, zeros.astype(dtype.numpy)
    )


def _grids(matrix: Array, dtype: DataType, reach: int, importance: Array) -> tuple[Array, Array]:
    """Scales and zero points, with a row for each block. int8 is symmetric, up to `reach` steps."""
    if dtype == int8:
        scales = np.maximum(matrix.max(1), -matrix.min(1))[None] / np.float32(reach)
        if reach < INT8_STEPS:
            # For an integer kernel, where even a dead channel's bias must fit its steps.
            scales = np.maximum(scales, scales.max() * _DEAD_CHANNEL)
        scales = np.where(scales >= np.finfo(np.float32).tiny, scales, np.float32(1))
        return scales, np.zeros_like(scales)
    blocks = (slice(start, start + BLOCK) for start in range(0, matrix.shape[1], BLOCK))
    found = np.array([_best_grid(matrix[:, at].T.copy(), importance[at]) for at in blocks])
    return found[:, 0], found[:, 1]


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


class Compensation:
    """Rounds a layer's weights so as to keep its output, by the method of GPTQ (Frantar et al.).

    Features are rounded in turn, the strongest first. Each makes up for the errors of those before
    it, as far as it moves with them. `moments` are the sums of products of `rows` input vectors.
    """

    def __init__(self, moments: Array, rows: int) -> None:
        energy, features = moments.diagonal().astype(np.float64), len(moments)
        self._order = np.argsort(-energy, kind="stable")
        mean = energy.mean() or 1
        self._importance = (energy / mean + _DAMPING).astype(np.float32)
        backward = self._order[::-1]
        damped = moments[np.ix_(backward, backward)] / mean
        # The fewer the rows, the more of what seems to move together does so by chance.
        doubt = _DOUBT * features / max(rows, 1)
        damped[np.diag_indices(features)] += _DAMPING + doubt * damped.diagonal()
        upper = np.linalg.cholesky(damped)[::-1, ::-1]
        # Row k: how much of each earlier feature's error feature k takes on.
        self._shares = np.ascontiguousarray((upper / upper.diagonal()).T, np.float32)

    def round(self, matrix: Array, dtype: DataType, reach: int = INT8_STEPS) -> Rounded:
        scales, zeros = _grids(matrix, dtype, reach, self._importance)
        low, high = (-reach, reach) if dtype == int8 else dtype.bounds
        block, by_feature = matrix.shape[1] // len(scales), matrix.T[self._order]
        lows, highs = low - zeros, high - zeros
        errors, steps = np.empty_like(by_feature), np.empty(by_feature.shape, dtype.numpy)
        for start in range(0, len(errors), _FEATURES_AT_ONCE):
            batch = slice(start, start + _FEATURES_AT_ONCE)
            aims = by_feature[batch] + self._shares[batch, :start] @ errors[:start]
            for k, aim in enumerate(aims, start):
                at = self._order[k] // block
                aim += self._shares[k, start:k] @ errors[start:k]
                step = np.minimum(np.maximum(np.rint(aim / scales[at]), lows[at]), highs[at])
                errors[k], steps[self._order[k]] = (
                    by_feature[k] - step * scales[at],
                    step + zeros[at],
                )
        return Rounded(dtype, steps.T, scales.T, zeros.T.astype(dtype.numpy))
