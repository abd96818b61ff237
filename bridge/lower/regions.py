"""Sampling an image in regions, or at offsets, that are only known at run time."""

import math

import numpy as np

from bridge.errors import Unsupported
from bridge.ir import Value, checks, ops
from bridge.ir.op import require
from bridge.ir.schema import Ints
from bridge.ir.types import int32
from bridge.lower import indexing, shapes
from bridge.lower.arithmetic import rounded_once
from bridge.lower.sampling import grid_sample
from bridge.lower.window import Window

# Adaptive samples lie over half a cell apart, so this many in a row cover all that reach a cell.
_NEARBY_SAMPLES = 6


@rounded_once
def roi_align(
    x: Value,
    boxes: Value,
    images: Value,
    sizes: Ints,
    *,
    scale: float,
    samples: int,
    half_pixel: bool,
    largest: bool = False,
) -> Value:
    """Pool each box [x1, y1, x2, y2] of its image to `sizes`.

    A bin averages `samples` points each way, or if that is 0, one for each cell that it spans.
    With `largest` it takes the largest weighted neighbour of any point instead, as ONNX does.
    """
    checks.index(images, x.shape[0], negative=False)
    left, top, right, bottom = shapes.split(boxes * scale - (0.5 if half_pixel else 0), [1] * 4, 1)
    axes = []
    for start, end, count in zip((top, left), (bottom, right), sizes, strict=True):
        extent = end - start if half_pixel else ops.max(end - start, x.scalar(1))
        width = extent / count
        axes.append((start + width * shapes.iota(count, 1, 2, x.dtype), width))
    if samples > 0:
        return _by_gathering(x, indexing.as_indices(images), axes, samples, largest)
    if largest:
        raise Unsupported("max mode needs a fixed number of samples", "Set a sampling ratio.")
    batch, channels, height, width_in_cells = x.shape
    down, across = (_adaptive_weights(*axes[i], x.shape[2 + i]) for i in range(2))
    chosen = ops.cast(indexing.one_hot(images, batch), x.dtype)
    down = shapes.unsqueeze(down, [2]) * shapes.unsqueeze(chosen, [1, 3])
    rows = shapes.reshape(shapes.swap_axes(x, 1, 2), (batch * height, -1))
    strips = shapes.reshape(down, (-1, batch * height)) @ rows
    strips = shapes.reshape(strips, (boxes.shape[0], -1, width_in_cells))
    pooled = strips @ shapes.swap_axes(across, 1, 2)
    return shapes.swap_axes(shapes.reshape(pooled, (-1, sizes[0], channels, sizes[1])), 1, 2)


def _snapped(at: Value, size: int) -> tuple[Value, Value]:
    """Points moved onto the image, and whether they were within a cell of it."""
    near = ops.equal(at, ops.clamp(at, min_value=-1, max_value=size))
    return ops.clamp(at, min_value=0, max_value=size - 1), near


def _adaptive_weights(starts: Value, width: Value, size: int) -> Value:
    """Each cell's share in each bin, as [boxes, bins, cells]."""
    starts, width = shapes.unsqueeze(starts, [2, 3]), shapes.unsqueeze(width, [2, 3])
    count = ops.ceil(width)
    divisor = ops.max(count, count.scalar(1))
    step, cells = width / divisor, shapes.iota(size, 2, 4, width.dtype)
    first = ops.floor((cells - 1 - starts) / ops.max(step, step.scalar(0.5)) - 0.5)
    first = ops.max(ops.min(first, count - 1), first.scalar(0))
    sample = first + shapes.iota(_NEARBY_SAMPLES, 3, 4, width.dtype)
    at, near = _snapped(starts + (sample + 0.5) * step, size)
    counted = ops.logical_and(near, ops.lesser(sample, count))
    shares = ops.where(counted, ops.relu(1 - ops.abs(at - cells)), at.scalar(0))
    return ops.reduce_sum(shares / divisor, axes=[3])


def _by_gathering(
    x: Value, images: Value, axes: list[tuple[Value, Value]], samples: int, largest: bool
) -> Value:
    """Gathers as [boxes, bins down, bins across, taps down, taps across]."""
    index, weight = shapes.along(images, 0, 5), x.scalar(1)
    for (starts, width), size, others in zip(axes, x.shape[2:], ([2, 4], [1, 3]), strict=True):
        offsets = width * ops.constant((np.arange(samples) + 0.5) / samples, x.dtype)
        at, near = _snapped(shapes.unsqueeze(starts, [2]) + shapes.unsqueeze(offsets, [1]), size)
        low, present = ops.floor(at), ops.cast(near, x.dtype)
        cells = shapes.concat([low, ops.min(low + 1, low.scalar(size - 1))], 2)
        shares = shapes.concat([(low + 1 - at) * present, (at - low) * present], 2)
        index = index * size + shapes.unsqueeze(ops.cast(cells, int32), others)
        weight = weight * shapes.unsqueeze(shares, others)
    taps = 4 * samples * samples
    pixels = shapes.reshape(shapes.move_axis(x, 1, 3), (-1, x.shape[1]))
    seen = ops.gather(pixels, shapes.reshape(index, (-1, taps)))
    terms = seen * shapes.reshape(weight, (-1, taps, 1))
    pooled = (
        ops.reduce_max(terms, axes=[1]) if largest else ops.reduce_sum(terms, axes=[1]) / samples**2
    )
    return shapes.move_axis(shapes.reshape(pooled, (*index.shape[:3], x.shape[1])), 3, 1)


@rounded_once
def deformable_conv(
    x: Value, w: Value, offsets: Value, mask: Value | None, window: Window, groups: int
) -> Value:
    """2-d convolution with each tap moved by [batch, offset groups * taps * (y, x), *output]."""
    require(x.rank == 4, f"only 2-d deformable convolution is supported, not of {x.type}")
    batch, channels, *sizes = x.shape
    taps, counts = math.prod(window.shape), window.counts(sizes)
    rows, columns = window.cells(sizes)
    plain = np.broadcast_arrays(rows.T[:, None, :, None], columns.T[None, :, None, :])
    resting = ops.constant(np.stack(plain, axis=2).reshape(taps, 2, -1), x.dtype)
    at = shapes.reshape(offsets, (-1, *resting.shape)) + resting
    grid = shapes.flip((shapes.swap_axes(at, 2, 3) * 2 + 1) / ops.constant(sizes, x.dtype) - 1, [3])
    seen = grid_sample(shapes.reshape(x, (at.shape[0], -1, *sizes)), grid)
    if mask is not None:
        seen = seen * shapes.reshape(mask, (at.shape[0], 1, taps, -1))
    patches = shapes.reshape(seen, (batch, groups, channels // groups * taps, -1))
    y = shapes.reshape(w, (groups, -1, patches.shape[2])) @ patches
    return shapes.reshape(y, (batch, w.shape[0], *counts))
