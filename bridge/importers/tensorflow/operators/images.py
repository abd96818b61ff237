"""Resizing, and moving blocks of an image."""

from collections.abc import Callable
from typing import Any

import numpy as np

from bridge.errors import Unsupported
from bridge.importers.operands import numbers, pairs
from bridge.importers.tensorflow.operators.windows import in_format
from bridge.importers.tensorflow.registry import handles
from bridge.importers.tensorflow.walker import Context
from bridge.importers.tf_conventions import blocks, images
from bridge.ir import Array, Value
from bridge.ir.types import float32
from bridge.lower import resize, shapes


@handles("ResizeBilinear", "ResizeBicubic")
def interpolate(
    x: Value, size: Value, *, align_corners: bool, half_pixel_centers: bool, context: Context
) -> Value:
    method = images.bilinear if context.layer.op == "ResizeBilinear" else images.bicubic
    wide = shapes.cast(x, float32)
    return method(wide, size, align_corners=align_corners, half_pixel_centers=half_pixel_centers)


@handles("ResizeArea")
def resize_area(x: Value, size: Value, *, align_corners: bool) -> Value:
    def taps(limit: int, count: int) -> resize.Taps:
        step = float(images.scale(limit, count, align_corners))
        starts = np.arange(count)[:, None] * step
        cells = np.floor(starts).astype(np.int64) + np.arange(int(step) + 2)
        covered = np.minimum(cells + 1, starts + step) - np.maximum(cells, starts)
        return resize.Taps(cells.clip(0, limit - 1), covered.clip(0) / step)

    sizes = images.fixed_sizes(x, size).items()
    return resize.interpolate(shapes.cast(x, float32), {a: taps(x.shape[a], n) for a, n in sizes})


def _lanczos(radius: int) -> tuple[float, Callable[[Array], Any]]:
    return radius, lambda d: np.where(d > radius, 0, np.sinc(d) * np.sinc(d / radius))


def _cubic(near: list[float], far: list[float]) -> tuple[float, Callable[[Array], Any]]:
    return 2, lambda d: np.where(
        d >= 2, 0, np.where(d >= 1, np.polyval(far, d), np.polyval(near, d))
    )


# Each kernel's radius, and its weight at a distance.
_KERNELS: dict[str, tuple[float, Callable[[Array], Any]]] = {
    "box": (1, lambda d: np.where(d == 0.5, 0.5, d < 0.5)),
    "gaussian": (1.5, lambda d: np.where(d >= 1.5, 0, np.exp(-2 * d * d))),
    "keyscubic": _cubic([1.5, -2.5, 0, 1], [-0.5, 2.5, -4, 2]),
    "lanczos1": _lanczos(1),
    "lanczos3": _lanczos(3),
    "lanczos5": _lanczos(5),
    "mitchellcubic": _cubic([7 / 6, -2, 0, 8 / 9], [-7 / 18, 2, -10 / 3, 16 / 9]),
    "triangle": (1, lambda d: np.maximum(1 - d, 0)),
}


@handles("ScaleAndTranslate", note="antialiased, Lanczos and Gaussian resizing")
def scale_and_translate(
    x: Value, size: Value, scales: Value, shifts: Value, *, kernel_type: str, antialias: bool
) -> Value:
    if kernel_type not in _KERNELS:
        raise Unsupported(f"the kernel {kernel_type!r} is not supported")
    radius, kernel = _KERNELS[kernel_type]

    def taps(limit: int, count: int, scale: float, shift: float) -> resize.Taps:
        # In float32, since kernels that jump must be sampled on the same side as in TensorFlow.
        step = np.float32(1 / scale)
        blur = max(step, np.float32(1)) if antialias else np.float32(1)
        centres = (np.arange(count, dtype=np.float32)[:, None] + 0.5) * step - step * np.float32(
            shift
        )
        first = np.ceil(centres - radius * blur - 0.5).clip(0)
        cells = first + np.arange(min(int(2 * radius * blur) + 2, limit))
        weights = kernel(np.abs((cells.astype(np.float32) + 0.5 - centres) * (1 / blur)))
        weights = weights * ((cells < limit) & (centres >= 0) & (centres <= limit))
        total = weights.sum(axis=1, keepdims=True)
        return resize.Taps(
            cells.clip(0, limit - 1).astype(np.int64), weights / np.where(total, total, 1)
        )

    sizes = images.fixed_sizes(x, size)
    moves = zip(numbers(scales, "the scale"), numbers(shifts, "the translation"), strict=True)
    axes = zip(sizes.items(), moves, strict=True)
    filters = {axis: taps(x.shape[axis], count, *move) for (axis, count), move in axes}
    return resize.interpolate(shapes.cast(x, float32), filters)


@handles("SpaceToDepth")
def space_to_depth(x: Value, *, block_size: int, data_format: str) -> Value:
    return in_format(data_format, x, lambda x: blocks.space_to_depth(x, block_size))


@handles("DepthToSpace")
def depth_to_space(x: Value, *, block_size: int, data_format: str) -> Value:
    return in_format(data_format, x, lambda x: blocks.depth_to_space(x, block_size))


@handles("SpaceToBatchND", note="around a convolution or pool, it becomes a dilation")
def space_to_batch(x: Value, block: Value, padding: Value, *, context: Context) -> Value:
    widths = pairs(padding, "the padding")
    return context.dilations.space_to_batch(x, numbers(block, "the block"), widths)


@handles("BatchToSpaceND")
def batch_to_space(x: Value, block: Value, crops: Value, *, context: Context) -> Value:
    widths = pairs(crops, "the crops")
    return context.dilations.batch_to_space(x, numbers(block, "the block"), widths)
