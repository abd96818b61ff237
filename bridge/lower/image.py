"""Pillow's resizing, as two matrix products. Their weights follow from the sizes in the graph."""

import math
from collections.abc import Callable

from bridge.ir import Value, ops
from bridge.ir.ops.image import Filter
from bridge.ir.schema import Ints
from bridge.ir.shapes.dim import maximum
from bridge.ir.types import float32
from bridge.lower import shapes
from bridge.lower.resampling import cubic_far, cubic_near


def _triangle(distance: Value) -> Value:
    return ops.relu(1 - distance)


def _cubic(distance: Value) -> Value:
    """Each piece is 0 at its ends, so the two can be added."""
    near, far = ops.clamp(distance, max_value=1), ops.clamp(distance, min_value=1, max_value=2)
    return cubic_near(near, -0.5) + cubic_far(far, -0.5)


def _lanczos(distance: Value) -> Value:
    angle = ops.clamp(distance, min_value=1e-4, max_value=3) * math.pi
    return ops.sin(angle) * ops.sin(angle / 3) / (angle * angle)


FILTERS: dict[str, Callable[[Value], Value]] = {
    "bilinear": _triangle,
    "bicubic": _cubic,
    "lanczos": _lanczos,
}


def resize_by_products(image: Value, size: Ints, crop: Ints, filter: Filter) -> Value:
    """`ops.resize_image`. Only one channel at a time is held as floats."""
    height, width, channels = image.shape
    across = ops.transpose(_weights(width, size[1], crop[1], filter))
    down = _weights(height, size[0], crop[0], filter)
    planes = (ops.cast(shapes.select(image, 2, channel), float32) for channel in range(channels))
    return shapes.stack((_levels(down @ _levels(plane @ across)) for plane in planes), 0)


def _weights(old: int, new: int, kept: int, filter: str) -> Value:
    """[kept, old]. To shrink, the filter widens, which is what stops aliasing."""

    def number(size: int) -> Value:
        return ops.constant(size, float32)

    # In whole numbers up to the division, since those are exact.
    pixels = (shapes.iota(old, 1, 2, float32) * 2 + 1) * number(new)
    centres = (shapes.iota(kept, 0, 2, float32) * 2 + number((new - kept) // 2 * 2 + 1)) * number(
        old
    )
    weights = FILTERS[filter](ops.abs(pixels - centres) / number(2 * maximum(old, new)))
    return weights / ops.reduce_sum(weights, axes=[1], keep_dimensions=True)


def _levels(x: Value) -> Value:
    """Pillow keeps 8 bits after each direction."""
    return ops.clamp(ops.floor(x + 0.5), min_value=0, max_value=255)
