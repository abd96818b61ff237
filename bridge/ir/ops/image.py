"""Pillow's resizing of an 8-bit image, which a bundle's loader runs on the bytes as they are."""

from collections.abc import Sequence
from typing import Literal

import numpy as np

from bridge.ir.node import Value
from bridge.ir.op import op, require
from bridge.ir.ops.checks import check_rank
from bridge.ir.schema import Ints
from bridge.ir.types import Array, Type, float32, uint8

# "linear" is bilinear without antialiasing, as in OpenCV.
Filter = Literal["nearest", "linear", "bilinear", "bicubic", "lanczos"]
# Pillow's weights are fixed-point numbers with this many bits after the point.
_BITS = 22
_RADII = {"linear": 1, "bilinear": 1, "bicubic": 2, "lanczos": 3}


def _filter(name: Filter, x: Array) -> Array:
    """The weight at each distance, within the filter's radius."""
    if name == "bicubic":
        return np.where(x < 1, (1.5 * x - 2.5) * x * x + 1, (((x - 5) * x + 8) * x - 4) * -0.5)
    return np.sinc(x) * np.sinc(x / 3) if name == "lanczos" else 1 - x


def nearest_pixels(old: int, size: int) -> Array:
    """Pillow adds up the step, so its rounding errors choose between two pixels as near."""
    return np.cumsum(np.minimum(np.arange(size) + 0.5, 1) * (old / size)).astype(np.int32)


def _resize_axis(x: Array, size: int, places: Array, filter: Filter) -> Array:
    """Resizes the last axis, takes some places of it, and moves it before the one before it."""
    if filter == "nearest":
        return x[..., nearest_pixels(x.shape[-1], size)[places]].swapaxes(-1, -2)
    scale = x.shape[-1] / size
    stretch, lines = 1 if filter == "linear" else max(scale, 1), []
    radius = _RADII[filter] * stretch
    for center in (places + 0.5) * scale:
        start = max(int(center - radius + 0.5), 0)
        end = min(int(center + radius + 0.5), x.shape[-1])
        weights = _filter(filter, np.abs(np.arange(start, end) - center + 0.5) / stretch)
        fixed = np.trunc(weights / weights.sum() * 2**_BITS + np.copysign(0.5, weights))
        lines.append((x[..., start:end] @ fixed + 2 ** (_BITS - 1)) // 2**_BITS)
    return np.stack(lines, -2).clip(0, 255)


def _resize_image(
    image: Array, size: Ints, start: Ints, window: Ints, filter: Filter, fill: Sequence[float]
) -> Array:
    x, inside = image.transpose(2, 0, 1), []
    for axis in (1, 0):
        places = np.arange(window[axis]) + start[axis]
        x = _resize_axis(x, size[axis], places.clip(0, size[axis] - 1), filter)
        inside.append((places >= 0) & (places < size[axis]))
    return np.where(np.outer(*inside[::-1]), x, np.reshape(fill, (-1, 1, 1)))


@op(_resize_image, frozenset({uint8}), staged=True)
def resize_image(
    image: Value, size: Ints, start: Ints, window: Ints, filter: Filter, fill: Sequence[float]
) -> Type:
    """Resizes [height, width, 3] to `size`, and gives the planes of a `window` on that.

    It resizes across and then down, and rounds to whole levels after each. The window begins at
    `start`, and has each channel's `fill` where it reaches beyond the image.
    """
    check_rank(3, image=image)
    is_paired = len(size) == len(start) == len(window) == 2
    require(is_paired, "size, start and window must each be a height and a width")
    require(len(fill) == image.shape[2] == 3, "the image and its fill must have three channels")
    return Type(float32, (3, *window))
