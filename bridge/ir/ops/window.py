"""The geometry of a sliding window, for any number of spatial axes.

Padding is in WebNN's order: before and after for the first axis, then for the second.
"""

import itertools
import operator
from collections.abc import Iterator
from typing import Any, Literal

import numpy as np

from bridge.ir.op import require
from bridge.ir.ops.checks import check_ints
from bridge.ir.schema import Ints
from bridge.ir.shapes.scope import assume_all
from bridge.ir.types import Array, Shape

Layout = Literal["nchw", "nhwc"]
# Integers, typed loosely because NumPy's stubs reject a starred tuple[int, ...] as an index.
Cell = tuple[Any, ...]


def window_spans(window: Ints, dilations: Ints) -> Shape:
    """How many cells a dilated window covers on each axis."""
    return tuple((size - 1) * step + 1 for size, step in zip(window, dilations, strict=True))


def window_slack(sizes: Ints, window: Ints, padding: Ints, dilations: Ints) -> Shape:
    """How far a window can move along each padded axis."""
    spans = window_spans(window, dilations)
    return tuple(n + sum(padding[2 * i : 2 * i + 2]) - spans[i] for i, n in enumerate(sizes))


def check_window(rank: int, window: Ints, padding: Ints, strides: Ints, dilations: Ints) -> None:
    window, strides, dilations = ([*map(operator.index, x)] for x in (window, strides, dilations))
    check_ints(rank, 1, window=window, strides=strides, dilations=dilations)
    check_ints(2 * rank, 0, padding=padding)


def window_counts(
    sizes: Ints, window: Ints, padding: Ints, strides: Ints, dilations: Ints
) -> Shape:
    """How many whole windows fit along each axis."""
    check_window(len(sizes), window, padding, strides, dilations)
    slack = window_slack(sizes, window, padding, dilations)
    fits = assume_all(room >= 0 for room in slack)
    require(fits, f"window {list(window)} is larger than padded input {list(sizes)}")
    return tuple(room // stride + 1 for room, stride in zip(slack, strides, strict=True))


def window_taps(
    window: Ints, counts: Ints, strides: Ints, dilations: Ints
) -> Iterator[tuple[Cell, tuple[slice, ...]]]:
    """Each cell of the window, and the slices of the padded input that it visits."""
    for cell in itertools.product(*map(range, window)):
        axes = zip(cell, counts, strides, dilations, strict=True)
        yield cell, tuple(slice(at * d, at * d + (n - 1) * s + 1, s) for at, n, s, d in axes)


def sliding(
    x: Array, window: Ints, padding: Ints, strides: Ints, dilations: Ints, fill: float = 0
) -> Iterator[tuple[Cell, Array]]:
    """Each cell of the window, and what it sees of a channels-first array."""
    counts = window_counts(x.shape[2:], window, padding, strides, dilations)
    widths = [(0, 0), (0, 0), *zip(padding[0::2], padding[1::2], strict=True)]
    padded = np.pad(x, widths, constant_values=np.array(fill, x.dtype))
    for cell, slices in window_taps(window, counts, strides, dilations):
        yield cell, padded[:, :, *slices]
