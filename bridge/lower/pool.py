"""Pooling of channels-first tensors over any number of spatial axes."""

import math
from collections.abc import Callable, Sequence
from functools import reduce

import numpy as np

from bridge.ir import Array, Value, ops
from bridge.ir.op import require
from bridge.ir.schema import Ints
from bridge.ir.shapes.dim import is_dynamic, maximum, minimum, same, surely
from bridge.ir.shapes.scope import assume_all
from bridge.ir.types import int32
from bridge.lower import shapes
from bridge.lower.arithmetic import power
from bridge.lower.conv import pad_spatial
from bridge.lower.padding import pad_axis
from bridge.lower.window import UNIT, Window


def max_pool(x: Value, window: Window, ceil_mode: bool = False) -> Value:
    """A window that holds only padding gives the lowest value."""
    sizes = x.shape[2:]
    window = window.ceiled(sizes) if ceil_mode else window
    y = _pool(ops.max_pool2d, x, window)
    if is_dynamic(sizes):
        axes = zip(sizes, window.dilations, window.spans, window.padding, strict=True)
        sees = (c for n, gap, span, pair in axes for c in (maximum(*pair) < span, n >= gap))
        require(assume_all(sees), "a window that holds only padding needs fixed sizes")
        return y
    seen = [_inside(c, n).any(axis=1) for c, n in zip(window.cells(sizes), sizes, strict=True)]
    if all(axis.all() for axis in seen):
        return y
    return ops.where(
        ops.constant(reduce(np.logical_and.outer, seen)), y, y.scalar(y.dtype.bounds[0])
    )


def average_pool(
    x: Value,
    window: Window,
    ceil_mode: bool = False,
    count_include_pad: bool = False,
    divisor: float | None = None,
) -> Value:
    """What ceil mode adds beyond the padding is never counted. `divisor` replaces the count."""
    reach = window.ceiled(x.shape[2:]) if ceil_mode else window
    if divisor is not None:
        mean = _pool(ops.average_pool2d, pad_spatial(x, reach.padding), reach.unpadded())
        taps = math.prod(window.shape)
        return mean if divisor == taps else mean * (taps / divisor)
    if not count_include_pad:
        return _pool(ops.average_pool2d, x, reach)
    pairs = zip(window.padding, reach.padding, strict=True)
    counted = [(before, minimum(after, reached)) for (before, after), (_, reached) in pairs]
    overhang = [(0, full[1] - part[1]) for full, part in zip(reach.padding, counted, strict=True)]
    return _pool(ops.average_pool2d, pad_spatial(x, counted), reach.padded(overhang))


def lp_pool(x: Value, window: Window, p: float, ceil_mode: bool = False) -> Value:
    """The p-norm of each window."""
    window = window.ceiled(x.shape[2:]) if ceil_mode else window
    if p == 2:
        return _pool(ops.l2_pool2d, x, window)
    total = average_pool(power(ops.abs(x), x.scalar(p)), window, divisor=1)
    return power(total, x.scalar(1 / p))


def max_pool_indices(
    x: Value, window: Window, ceil_mode: bool = False, column_major: bool = False
) -> Value:
    """Where each window's first maximum is, as a flat position within its channel."""
    sizes = x.shape[2:]
    window = window.ceiled(sizes) if ceil_mode else window
    return _peak_positions(x, window.cells(sizes), column_major)


def adaptive_average_pool(x: Value, sizes: Ints) -> Value:
    """PyTorch's adaptive pooling: output i covers floor(i * n / m) up to ceil((i + 1) * n / m)."""
    if is_dynamic([*x.shape[2:], *sizes]):
        return _adaptive_by_masks(x, sizes, largest=False)
    bins = _bins(x, sizes)
    x = _pool(ops.average_pool2d, x, _even_window(bins))
    for axis, cells in _uneven(bins):
        size, real = x.shape[axis], cells >= 0
        taps = shapes.take(pad_axis(x, axis, 0, 1), np.where(real, cells, size), axis)
        counts = shapes.along(ops.constant(real.sum(axis=1), x.dtype), axis, x.rank)
        x = ops.reduce_sum(taps, axes=[axis + 1]) / counts
    return x


def adaptive_max_pool(x: Value, sizes: Ints) -> Value:
    if is_dynamic([*x.shape[2:], *sizes]):
        return _adaptive_by_masks(x, sizes, largest=True)
    bins = _bins(x, sizes)
    x = _pool(ops.max_pool2d, x, _even_window(bins))
    for axis, cells in _uneven(bins):
        taps = shapes.take(x, _only_real(cells, x.shape[axis]), axis)
        x = ops.reduce_max(taps, axes=[axis + 1])
    return x


def adaptive_max_pool_indices(x: Value, sizes: Ints) -> Value:
    if is_dynamic(x.shape[2:]) and same(math.prod(sizes), 1):
        return shapes.reshape(ops.arg_max(shapes.flatten(x, 2), 2), (*x.shape[:2], *sizes))
    return _peak_positions(x, _bins(x, sizes), column_major=False)


def _adaptive_by_masks(x: Value, sizes: Ints, largest: bool) -> Value:
    """Dynamic bins have no window, so each bin masks the whole axis."""
    if whole := [axis for axis, count in enumerate(sizes, 2) if surely(count == 1)]:
        x = (ops.reduce_max if largest else ops.reduce_mean)(x, axes=whole, keep_dimensions=True)
    for axis, count in enumerate(sizes, 2):
        if same(size := x.shape[axis], count):
            continue
        bins, cells = shapes.iota(count, axis, x.rank + 1), shapes.iota(size, axis + 1, x.rank + 1)
        # A cell is in a bin if they overlap, once both axes are stretched to one length.
        offset = cells * count - bins * size
        inside = ops.logical_and(
            ops.greater(offset, offset.scalar(-count)), ops.lesser(offset, offset.scalar(size))
        )
        rest = x.scalar(x.dtype.bounds[0] if largest else 0)
        seen = ops.where(inside, shapes.unsqueeze(x, [axis]), rest)
        x = (ops.reduce_max if largest else ops.reduce_sum)(seen, axes=[axis + 1])
        x = x if largest else x / ops.reduce_sum(ops.cast(inside, x.dtype), axes=[axis + 1])
    return x


def _pool(pool2d: Callable[..., Value], x: Value, window: Window) -> Value:
    """Every pooling here is separable, so more than two axes are taken in turns."""
    require(x.rank == window.rank + 2, f"window {list(window.shape)} does not suit {x.type}")
    if same(window, Window.of([1] * window.rank)) and pool2d is not ops.l2_pool2d:
        return x
    batch, channels, *sizes = x.shape
    if window.rank == 1:
        return shapes.squeeze(_pool(pool2d, shapes.unsqueeze(x, [2]), UNIT + window), [2])
    if window.rank == 2:
        return pool2d(
            x,
            window_dimensions=window.shape,
            padding=window.flat_padding,
            strides=window.strides,
            dilations=window.dilations,
        )
    inner = _pool(pool2d, shapes.flatten(x, 1, 2), window.part(1, window.rank))
    columns = shapes.reshape(inner, (batch, channels, sizes[0], math.prod(inner.shape[2:])))
    pooled = _pool(pool2d, columns, window.part(0, 1) + UNIT)
    return shapes.reshape(pooled, (batch, channels, *window.counts(sizes)))


def _bins(x: Value, sizes: Ints) -> list[Array]:
    """For each axis, the input cell at [output, tap]; -1 where a bin has no more cells."""
    require(x.rank == len(sizes) + 2 and min(sizes) > 0, f"cannot pool {x.type} to {list(sizes)}")
    bins = []
    for size, count in zip(x.shape[2:], sizes, strict=True):
        edges = np.arange(int(count) + 1)[:, None] * int(size)
        starts, ends = edges[:-1] // count, -(-edges[1:] // count)
        cells = starts + np.arange((ends - starts).max())
        bins.append(np.where(cells < ends, cells, -1))
    return bins


def _as_window(cells: Array) -> Window | None:
    """The plain window that visits these bins, if there is one."""
    steps = set(np.diff(cells[:, 0]).tolist()) or {1}
    if cells.min() < 0 or len(steps) > 1 or 0 in steps:
        return None
    return Window.of([cells.shape[1]], list(steps))


def _even_window(bins: Sequence[Array]) -> Window:
    return reduce(Window.__add__, (_as_window(cells) or UNIT for cells in bins))


def _uneven(bins: Sequence[Array]) -> list[tuple[int, Array]]:
    return [(axis, cells) for axis, cells in enumerate(bins, 2) if _as_window(cells) is None]


def _inside(cells: Array, size: int) -> Array:
    return (cells >= 0) & (cells < size)


def _only_real(cells: Array, size: int) -> Array:
    """Taps outside the input repeat their window's first real cell, which leaves its maximum."""
    real = _inside(cells, size)
    first = np.take_along_axis(cells, real.argmax(axis=1, keepdims=True), axis=1)
    return np.where(real, cells, first).clip(0, size - 1)


def _peak_positions(x: Value, cells: Sequence[Array], column_major: bool) -> Value:
    sizes, rank = x.shape[2:], len(cells)
    coordinates = [
        np.expand_dims(
            _only_real(cells[axis], size), [a for a in range(2 * rank) if a % rank != axis]
        )
        for axis, size in enumerate(sizes)
    ]
    counts = [len(taps) for taps in cells]
    table = np.ravel_multi_index(tuple(coordinates), sizes).reshape(math.prod(counts), -1)
    tap = ops.arg_max(shapes.take(shapes.flatten(x, 2), table, 2), 3)
    if column_major:
        table = np.ravel_multi_index(tuple(coordinates), sizes, order="F").reshape(table.shape)
    row_starts = ops.constant(np.arange(0, table.size, table.shape[1]), int32)
    positions = ops.gather(ops.constant(table.reshape(-1), int32), tap + row_starts)
    return shapes.reshape(positions, (*x.shape[:2], *counts))
