"""Resampling with half-pixel centres."""

import math
from collections.abc import Sequence
from typing import Literal

import numpy as np

from bridge.ir.node import Value
from bridge.ir.op import Resolved, op, require, resolved
from bridge.ir.ops.checks import check_axes, check_ints, check_rank, with_size
from bridge.ir.schema import Ints
from bridge.ir.types import FLOATS, Array, Type, int8, uint8


def source_coordinates(size: int, new_size: int) -> Array:
    """Where each output cell's centre falls in the input."""
    return np.clip((2 * np.arange(new_size) + 1) * size / (2 * new_size) - 0.5, 0, size - 1)


def nearest_cells(size: int, new_size: int) -> Array:
    """The input cell nearest to each output cell; the lower one at a tie."""
    return np.asarray(np.ceil(source_coordinates(size, new_size) - 0.5), np.int64)


def _resample2d(x: Array, mode: str, sizes: Ints, axes: Ints) -> Array:
    y = x
    for axis, size in zip(axes, sizes, strict=True):
        if mode == "nearest-neighbor":
            y = y.take(nearest_cells(x.shape[axis], size), axis)
            continue
        at = source_coordinates(x.shape[axis], size)
        low, high = (y.take(edge(at).astype(np.int64), axis) for edge in (np.floor, np.ceil))
        weight = (at % 1).reshape(with_size((1, 1, 1, 1), axis, size))
        y = low * (1 - weight) + high * weight
    return y if x.dtype.kind == "f" else np.rint(y)


@op(_resample2d, FLOATS | {int8, uint8}, shorthand=("scales",))
def resample2d(
    input: Value,
    *,
    mode: Literal["nearest-neighbor", "linear"] = "nearest-neighbor",
    scales: Sequence[float] = (1.0, 1.0),
    sizes: Ints | None = None,
    axes: Ints = (2, 3),
) -> Resolved:
    """Scales are stored as sizes, and the axes in ascending order."""
    check_rank(4, input=input)
    check_ints(2, 0, axes=axes)
    check_axes(input, *axes)
    if sizes is None:
        usable = len(scales) == 2 and all(0 < scale < 2**31 for scale in scales)
        require(usable, f"scales must be two positive numbers, not {list(scales)}")
        sizes = [math.floor(input.shape[axes[i]] * float(np.float32(scales[i]))) for i in range(2)]
    check_ints(2, 1, sizes=sizes)
    shape = with_size(with_size(input.shape, axes[0], sizes[0]), axes[1], sizes[1])
    axes = tuple(sorted(axes))
    return resolved(Type(input.dtype, shape), sizes=tuple(shape[a] for a in axes), axes=axes)
