"""Resizing an axis whose sizes are dynamic, so that the graph computes where each cell falls."""

import math
from contextlib import suppress
from functools import reduce

import numpy as np

from bridge.errors import Unsupported
from bridge.ir import Value, ops
from bridge.ir.shapes.dim import same, surely
from bridge.ir.shapes.ratio import Ratio
from bridge.ir.shapes.scope import assume
from bridge.ir.types import float32, int32
from bridge.lower import shapes
from bridge.lower.resampling import Axis, cubic_far, cubic_near, resampled


def number(size: float) -> Value:
    return ops.constant(size, float32)


def cell_indices(size: int) -> Value:
    return shapes.iota(size, dtype=float32)


def scaled_size(size: int, scale: float) -> int:
    """floor(size * scale), where no framework rounds the product."""
    with suppress(ArithmeticError):
        return math.floor(Ratio(size) * float(scale))
    # One k-th that is stored a little high divides a multiple of k, while float32 holds the size.
    k = round(1 / scale) if scale > 0 else 0
    is_kth = k > 1 and scale == float(np.float32(1 / k)) >= 1 / k
    return size // k if is_kth and surely(size % k == 0) and assume(size <= 2**24) else int(size)


def positions(size: int, axis: Axis, coordinates: str) -> Value:
    """Where each output cell falls in the input, in float32 as frameworks compute it."""
    i, ratio = cell_indices(axis.size), number(axis.scale or 1)
    if not axis.scale:
        ratio = number(axis.size) / number(size)
    match coordinates:
        case "half_pixel":
            return (i + 0.5) / ratio - 0.5
        case "pytorch_half_pixel":
            return ((i + 0.5) / ratio - 0.5) * ops.min(number(axis.size - 1), number(1))
        case "align_corners":
            return i * (size - 1) / ops.max(number(axis.size - 1), number(1))
        case "asymmetric":
            return i / ratio
        case "tf_half_pixel_for_nn":
            return (i + 0.5) / ratio
    raise Unsupported(f"the convention {coordinates!r} needs fixed sizes", "Fix them with --dim.")


def rounded(at: Value, rounding: str) -> Value:
    shift = {"round_prefer_floor": -0.5, "round_prefer_ceil": 0.5}.get(rounding)
    upward = rounding in ("ceil", "round_prefer_floor")
    return (ops.ceil if upward else ops.floor)(at + shift if shift else at)


def whole_factor(size: int, axis: Axis) -> int | None:
    """By how much an axis grows, if that is a whole number."""
    factor = axis.size // size
    is_whole = isinstance(factor, int) and same(factor * size, axis.size)
    return factor if is_whole and axis.scale in (None, factor) else None


def is_plain_linear(size: int, axis: Axis, coordinates: str) -> bool:
    """Whether linear interpolation is what resample2d computes."""
    is_centred = coordinates == "half_pixel" or (
        coordinates == "pytorch_half_pixel" and surely(axis.size > 1)
    )
    return is_centred and (not axis.scale or whole_factor(size, axis) is not None)


def picked(x: Value, axis: int, cells: Value) -> Value:
    """The cells at these whole positions. Those beyond the edge mean the edge."""
    inside = ops.min(ops.max(cells, number(0)), number(x.shape[axis] - 1))
    return ops.gather(x, ops.cast(inside, int32), axis=axis)


def repeated(x: Value, factors: dict[int, int]) -> Value:
    sizes = {axis: x.shape[axis] * factor for axis, factor in factors.items()}
    if x.dtype in ops.resample2d.dtypes:
        return resampled(x, sizes, "nearest-neighbor")
    for axis, size in sizes.items():
        x = ops.gather(x, shapes.iota(size) / factors[axis], axis=axis)
    return x


def interpolated(
    x: Value, axis: int, at: Value, cubic_a: float | None, exclude_outside: bool
) -> Value:
    """Linear interpolation, or cubic with this coefficient."""
    first = ops.floor(at)
    t = at - first
    weights = {0: 1 - t, 1: t}
    if cubic_a is not None:
        weights = {-1: cubic_far(1 + t, cubic_a), 2: cubic_far(2 - t, cubic_a)}
        weights |= {0: cubic_near(t, cubic_a), 1: cubic_near(1 - t, cubic_a)}
    if exclude_outside:
        for offset, weight in weights.items():
            inside = ops.lesser(
                ops.abs(2 * (first + offset) + 1 - x.shape[axis]), number(x.shape[axis])
            )
            weights[offset] = ops.where(inside, weight, number(0))
        total = reduce(ops.add, weights.values())
        weights = {offset: weight / total for offset, weight in weights.items()}
    terms = (
        picked(x, axis, first + offset) * shapes.along(shapes.cast(weight, x.dtype), axis, x.rank)
        for offset, weight in weights.items()
    )
    return reduce(ops.add, terms)


def antialiased(x: Value, axis: int, to: Axis, coordinates: str, cubic_a: float | None) -> Value:
    """The filter widens as the axis shrinks, so every cell gets a weight: a matrix product."""
    size = x.shape[axis]
    blur = ops.max(number(1 / to.scale) if to.scale else number(size) / number(to.size), number(1))
    cells = shapes.reshape(cell_indices(size), (size, 1))
    distance = ops.abs(cells - positions(size, to, coordinates)) / blur
    weights = ops.max(1 - distance, number(0))
    if cubic_a is not None:
        far = cubic_far(ops.min(distance, number(2)), cubic_a)
        weights = ops.where(ops.lesser(distance, number(1)), cubic_near(distance, cubic_a), far)
    weights = shapes.cast(weights / ops.reduce_sum(weights, axes=[0]), x.dtype)
    lines = shapes.swap_axes(x, axis, -1)
    product = ops.matmul(shapes.reshape(lines, (math.prod(lines.shape[:-1]), size)), weights)
    return shapes.swap_axes(shapes.reshape(product, (*lines.shape[:-1], to.size)), axis, -1)
