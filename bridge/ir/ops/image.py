"""Pillow's resizing of an 8-bit image, which a bundle's loader runs on the bytes as they are."""

from typing import Literal

import numpy as np

from bridge.ir.node import Value
from bridge.ir.op import op, require
from bridge.ir.ops.checks import check_rank
from bridge.ir.schema import Ints
from bridge.ir.types import Array, Type, float32, uint8

Filter = Literal["bilinear", "bicubic", "lanczos"]
# Pillow's weights are fixed-point numbers with this many bits after the point.
_BITS = 22
_RADII = {"bilinear": 1, "bicubic": 2, "lanczos": 3}


def _filter(name: Filter, x: Array) -> Array:
    """The weight at each distance, within the filter's radius."""
    if name == "bicubic":
        return np.where(x < 1, (1.5 * x - 2.5) * x * x + 1, (((x - 5) * x + 8) * x - 4) * -0.5)
    return np.sinc(x) * np.sinc(x / 3) if name == "lanczos" else 1 - x


def _resize_axis(x: Array, size: int, kept: int, filter: Filter) -> Array:
    """Resizes the last axis, and moves it before the one before it."""
    scale = x.shape[-1] / size
    stretch, lines = max(scale, 1), []
    radius = _RADII[filter] * stretch
    for center in (np.arange(kept) + (size - kept) // 2 + 0.5) * scale:
        start, end = (
            max(int(center - radius + 0.5), 0),
            min(int(center + radius + 0.5), x.shape[-1]),
        )
        weights = _filter(filter, np.abs(np.arange(start, end) - center + 0.5) / stretch)
        fixed = np.trunc(weights / weights.sum() * 2**_BITS + np.copysign(0.5, weights))
        lines.append((x[..., start:end] @ fixed + 2 ** (_BITS - 1)) // 2**_BITS)
    return np.stack(lines, -2).clip(0, 255)


def _resize_image(image: Array, size: Ints, crop: Ints, filter: Filter) -> Array:
    narrow = _resize_axis(image.transpose(2, 0, 1), size[1], crop[1], filter)
    return _resize_axis(narrow, size[0], crop[0], filter)


@op(_resize_image, frozenset({uint8}), staged=True)
def resize_image(image: Value, size: Ints, crop: Ints, filter: Filter) -> Type:
    """Resizes [height, width, channels] to `size`, and gives the planes of its middle, `crop`.

    It resizes across and then down, with antialiasing, and rounds to whole levels after each.
    """
    check_rank(3, image=image)
    require(len(size) == len(crop) == 2, "size and crop must each be a height and a width")
    return Type(float32, (image.shape[2], *crop))
