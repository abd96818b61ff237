"""Sampling a channels-first tensor at run-time coordinates."""

from collections.abc import Callable
from typing import Literal

import numpy as np

from bridge.errors import Unsupported
from bridge.ir import Value, ops
from bridge.ir.op import require
from bridge.ir.schema import Ints
from bridge.ir.types import float32, int32
from bridge.lower import shapes
from bridge.lower.conv import pad_spatial
from bridge.lower.resampling import cubic_far, cubic_near
from bridge.lower.resize import Mode

Padding = Literal["zeros", "border", "reflection"]
_CUBIC_A = -0.75


def grid_sample(
    x: Value,
    grid: Value,
    mode: Mode = "linear",
    padding: Padding = "zeros",
    align_corners: bool = False,
) -> Value:
    """`grid` is [batch, *output sizes, axes]: coordinates from -1 to 1, the last axis's first."""
    if mode not in ("nearest", "linear", "cubic") or padding not in (
        "zeros",
        "border",
        "reflection",
    ):
        raise Unsupported(f"grid sampling in mode {mode!r} with padding {padding!r} is not known")
    batch, channels, *sizes = x.shape
    fits = grid.rank == x.rank and (grid.shape[0], grid.shape[-1]) == (batch, len(sizes))
    require(fits, f"grid {grid.type} does not suit {x.type}")
    shape = (batch, channels, *grid.shape[1:-1])
    if 0 in shape:
        return shapes.full(shape, 0, x.dtype)
    # A border of zeros stands for everything outside, so no mask is needed.
    margin = int(padding == "zeros")
    source = pad_spatial(x, [(margin, margin)] * len(sizes))
    points = shapes.reshape(shapes.cast(grid, float32), (batch, -1, len(sizes)))
    index, weight = shapes.iota(batch, 0, 3), None
    for size, unit in zip(sizes, reversed(shapes.split(points, [1] * len(sizes), 2)), strict=True):
        at = (unit + 1) * ((size - 1) / 2) if align_corners else ((unit + 1) * size - 1) * 0.5
        cells, shares = _taps(at, size, mode, padding, align_corners)
        inside = ops.cast(ops.clamp(cells, min_value=-margin, max_value=size - 1 + margin), int32)
        index = _outer(ops.add, index * (size + 2 * margin), inside + margin if margin else inside)
        weight = shares if weight is None or shares is None else _outer(ops.mul, weight, shares)
    rows = shapes.reshape(shapes.move_axis(source, 1, -1), (-1, channels))
    seen = ops.gather(rows, index)
    if weight is not None:
        terms = shapes.cast(seen, float32) * shapes.unsqueeze(weight, [3])
        seen = shapes.cast(ops.reduce_sum(terms, axes=[2]), x.dtype)
    return shapes.reshape(
        shapes.swap_axes(shapes.reshape(seen, (batch, -1, channels)), 1, 2), shape
    )


def _taps(
    at: Value, size: int, mode: Mode, padding: Padding, align_corners: bool
) -> tuple[Value, Value | None]:
    """The cells that each point reads on one axis, and their weights, as [batch, points, taps]."""
    if mode != "cubic" and padding != "zeros":
        at = _reflect(at, size, align_corners) if padding == "reflection" else at
        at = ops.clamp(at, min_value=0, max_value=size - 1)
    elif padding != "reflection":
        at = ops.clamp(at, min_value=-3, max_value=size + 2)
    if mode == "nearest":
        return ops.round_even(at), None
    low = ops.floor(at)
    t = at - low
    if mode == "linear":
        return low + ops.constant([0, 1], float32), shapes.concat([1 - t, t], 2)
    cells = low + ops.constant([-1, 0, 1, 2], float32)
    distance = ops.abs(at - cells)
    is_near = ops.constant(np.array([False, True, True, False]))
    weights = ops.where(is_near, cubic_near(distance, _CUBIC_A), cubic_far(distance, _CUBIC_A))
    if padding == "reflection":
        cells = ops.round_even(_reflect(cells, size, align_corners))
    return cells, weights


def _reflect(at: Value, size: int, align_corners: bool) -> Value:
    low, span = (0.0, size - 1) if align_corners else (-0.5, size)
    if span == 0:
        return shapes.full(at.shape, 0, at.dtype)
    offset = at - low
    return ops.abs(offset - ops.round_even(offset / (2 * span)) * (2 * span)) + low


def _outer(combine: Callable[[Value, Value], Value], a: Value, b: Value) -> Value:
    """Combine each tap of `a` with each tap of `b`."""
    if a.shape[2] == 1:
        return combine(a, b)
    return shapes.flatten(combine(shapes.unsqueeze(a, [3]), shapes.unsqueeze(b, [2])), 2)


def affine_grid(
    theta: Value, sizes: Ints, align_corners: bool = False, lone_cell: float = -1
) -> Value:
    """The grid that matrices [batch, axes, axes + 1] make of an image's own coordinates.

    `lone_cell` is the coordinate on an axis of size 1, when the corners are aligned.
    """
    rank = len(sizes)
    require(theta.shape[1:] == (rank, rank + 1), f"{theta.type} does not map {rank} axes")
    *columns, grid = (
        shapes.reshape(column, (theta.shape[0], *(1,) * rank, rank))
        for column in shapes.split(theta, [1] * (rank + 1), 2)
    )
    for axis, column in zip(range(rank, 0, -1), columns, strict=True):
        size = sizes[axis - 1]
        steps = np.linspace(-1 if size > 1 else lone_cell, 1, size) * (
            1 if align_corners else (size - 1) / size
        )
        grid = grid + column * shapes.along(ops.constant(steps, theta.dtype), axis, rank + 2)
    return grid
