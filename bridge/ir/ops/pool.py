"""Pooling. Padding never takes part: it is left out of an average's divisor and of a maximum.

A window that holds only padding gives 0.
"""

from collections.abc import Callable
from functools import reduce
from typing import Any, Literal

import numpy as np

from bridge.ir.node import Value
from bridge.ir.op import Kernel, Resolved, op, require, resolved
from bridge.ir.ops.checks import check_rank, layout_permutation, permuted
from bridge.ir.ops.window import Layout, check_window, sliding, window_counts, window_slack
from bridge.ir.schema import Ints
from bridge.ir.types import FLOATS, NUMBERS, Array, Type


def real_cells(sizes: Ints, *geometry: Ints) -> Array:
    """How many cells of each window are not padding, given window, padding, strides, dilations."""
    return _window_sums(np.ones((1, 1, *sizes), np.int64), *geometry)


def _window_sums(x: Array, *geometry: Any) -> Array:
    return np.asarray(sum(seen for _, seen in sliding(x, *geometry)))


def _average(x: Array, *geometry: Any) -> Any:
    total = _window_sums(x.astype(np.float64), *geometry)
    return total / np.maximum(real_cells(x.shape[2:], *geometry), 1)


def _l2(x: Array, *geometry: Any) -> Any:
    return np.sqrt(_window_sums(np.square(x, dtype=np.float64), *geometry))


def _max(x: Array, window: Ints, padding: Ints, strides: Ints, dilations: Ints) -> Array:
    geometry = (window, padding, strides, dilations)
    lowest = -np.inf if x.dtype.kind == "f" else np.iinfo(x.dtype).min
    peaks = reduce(np.maximum, (seen for _, seen in sliding(x, *geometry, lowest)))
    return np.where(real_cells(x.shape[2:], *geometry) > 0, peaks, 0)


def _in_any_layout(pool: Callable[..., Array]) -> Kernel:
    def kernel(x: Array, *options: Any) -> Array:
        *geometry, layout = options
        y = pool(x.transpose(layout_permutation(layout, "nchw")), *geometry)
        return y.transpose(layout_permutation("nchw", layout))

    return kernel


def _pool2d(
    input: Value,
    *,
    window_dimensions: Ints | None = None,
    padding: Ints = (0, 0, 0, 0),
    strides: Ints = (1, 1),
    dilations: Ints = (1, 1),
    layout: Layout = "nchw",
    output_shape_rounding: Literal["floor", "ceil"] = "floor",
    output_sizes: Ints | None = None,
) -> Resolved:
    """Rounding up is stored as more padding at the end, which means the same."""
    check_rank(4, input=input)
    batch, channels, *sizes = permuted(input.shape, layout, "nchw")
    window = tuple(sizes) if window_dimensions is None else window_dimensions
    check_window(2, window, padding, strides, dilations)
    slack = window_slack(sizes, window, padding, dilations)
    top, bottom, left, right = padding
    rounded_up = (top, bottom + -slack[0] % strides[0], left, right + -slack[1] % strides[1])
    if output_sizes is not None:
        floor = tuple(room // stride + 1 for room, stride in zip(slack, strides, strict=True))
        ceil = window_counts(sizes, window, rounded_up, strides, dilations)
        require(
            output_sizes in (floor, ceil), f"output sizes must be {list(floor)} or {list(ceil)}"
        )
        output_shape_rounding = "floor" if output_sizes == floor else "ceil"
    padding = rounded_up if output_shape_rounding == "ceil" else padding
    counts = window_counts(sizes, window, padding, strides, dilations)
    shape = permuted((batch, channels, *counts), "nchw", layout)
    return resolved(Type(input.dtype, shape), window_dimensions=window, padding=padding)


_ROUNDING = ("output_shape_rounding", "output_sizes")
average_pool2d = op(_in_any_layout(_average), FLOATS, name="averagePool2d", shorthand=_ROUNDING)(
    _pool2d
)
l2_pool2d = op(_in_any_layout(_l2), FLOATS, name="l2Pool2d", shorthand=_ROUNDING)(_pool2d)
max_pool2d = op(_in_any_layout(_max), NUMBERS, name="maxPool2d", shorthand=_ROUNDING)(_pool2d)
