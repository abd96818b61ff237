"""Sampling a tensor at run-time coordinates."""

from collections.abc import Callable, Sequence
from functools import reduce
from typing import Literal

import numpy as np

from bridge.errors import Unsupported
from bridge.ir import Value, ops
from bridge.ir.op import require
from bridge.ir.schema import Ints
from bridge.ir.shapes.dim import is_empty
from bridge.ir.types import int32
from bridge.lower import shapes
from bridge.lower.indexing import clamped
from bridge.lower.padding import pad
from bridge.lower.resampling import cubic_far, cubic_near
from bridge.lower.resize import Mode

Padding = Literal["zeros", "border", "reflection"]
Ties = Literal["even", "away"]
_CUBIC_A = -0.75


def grid_sample(
    x: Value,
    grid: Value,
    mode: Mode = "linear",
    padding: Padding = "zeros",
    align_corners: bool = False,
) -> Value:
    """x is channels-first. `grid` is [batch, *sizes, axes], from -1 to 1, the last axis first."""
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
    if is_empty(shape):
        return shapes.full(shape, 0, x.dtype)
    units = reversed(shapes.unstack(shapes.cast(grid, grid.dtype.full_float), -1))
    points = [
        (unit + 1) * ((size - 1) / 2) if align_corners else ((unit + 1) * size - 1) * 0.5
        for size, unit in zip(sizes, units, strict=True)
    ]
    seen = sample(shapes.move_axis(x, 1, -1), points, mode, padding, align_corners)
    return shapes.move_axis(seen, -1, 1)


def sample(
    x: Value,
    points: Sequence[Value],
    mode: Mode = "linear",
    padding: Padding = "zeros",
    align_corners: bool = False,
    *,
    images: Value | None = None,
    fill: float | Value = 0,
    ties: Ties = "even",
) -> Value:
    """Read a channels-last tensor at `points`: for each axis, cells as [rows, *output sizes].

    A row reads the image of its own number, or of its number in `images`. With the padding
    "zeros", everything outside is `fill`. `align_corners` only says where reflection turns.
    `ties` says which of two cells is the nearest to a point halfway: "away" is from zero.
    """
    batch, *sizes, channels = x.shape
    points = shapes.broadcast(*points)
    rows = points[0].shape[0]
    # A border stands for everything outside, so no mask is needed.
    margin = int(padding == "zeros")
    source = pad(x, [(0, 0), *[(margin, margin)] * len(sizes), (0, 0)], value=fill)
    index = shapes.along(images, 0, 3) if images else shapes.iota(batch, 0, 3)
    weight = None
    for size, at in zip(sizes, points, strict=True):
        column = shapes.reshape(at, (rows, -1, 1))
        cells, shares = _taps(column, size, mode, padding, align_corners, ties)
        inside = ops.cast(clamped(cells, -margin, size - 1 + margin), int32)
        index = _outer(ops.add, index * (size + 2 * margin), inside + margin if margin else inside)
        weight = shares if weight is None or shares is None else _outer(ops.mul, weight, shares)
    seen = ops.gather(shapes.reshape(source, (-1, channels)), index)
    if weight is not None:
        terms = shapes.cast(seen, weight.dtype) * shapes.unsqueeze(weight, [3])
        seen = shapes.cast(ops.reduce_sum(terms, axes=[2]), x.dtype)
    return shapes.reshape(seen, (*points[0].shape, channels))


def sample_inside(
    x: Value,
    points: Sequence[Value],
    mode: Mode = "linear",
    *,
    images: Value | None = None,
    fill: float = 0,
) -> Value:
    """`sample`, where a point that is at all outside the cells' centres gives `fill` alone."""
    axes = zip(points, x.shape[1:-1], strict=True)
    inside = reduce(ops.logical_and, (ops.equal(at, clamped(at, 0, n - 1)) for at, n in axes))
    seen = sample(x, points, mode, "border", images=images, ties="away")
    return ops.where(shapes.unsqueeze(inside, [-1]), seen, seen.scalar(fill))


def _taps(
    at: Value, size: int, mode: Mode, padding: Padding, align_corners: bool, ties: Ties
) -> tuple[Value, Value | None]:
    """The cells that each point reads on one axis, and their weights, as [batch, points, taps]."""
    if mode != "cubic" and padding != "zeros":
        at = _reflect(at, size, align_corners) if padding == "reflection" else at
        at = clamped(at, 0, size - 1)
    elif padding != "reflection":
        at = clamped(at, -3, size + 2)
    if mode == "nearest":
        return ops.round_even(at) if ties == "even" else _round_away(at), None
    low = ops.floor(at)
    t = at - low
    if mode == "linear":
        return low + ops.constant([0, 1], at.dtype), shapes.concat([1 - t, t], 2)
    cells = low + ops.constant([-1, 0, 1, 2], at.dtype)
    distance = ops.abs(at - cells)
    is_near = ops.constant(np.array([False, True, True, False]))
    weights = ops.where(is_near, cubic_near(distance, _CUBIC_A), cubic_far(distance, _CUBIC_A))
    if padding == "reflection":
        cells = ops.round_even(_reflect(cells, size, align_corners))
    return cells, weights


def _round_away(at: Value) -> Value:
    return ops.floor(ops.abs(at) + 0.5) * ops.sign(at)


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
