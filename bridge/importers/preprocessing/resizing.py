"""Pillow's resizing, as two matrix products. Their weights follow from the sizes in the graph."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from bridge.ir import Value, ops
from bridge.ir.dim import maximum, minimum
from bridge.ir.types import float32
from bridge.lower import shapes
from bridge.lower.resampling import cubic_far, cubic_near

Size = tuple[int, int]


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


@dataclass(frozen=True)
class ShorterSide:
    """Keeps a picture's proportions. `longest` limits the other side, and both round down."""

    size: int
    longest: int | None = None
    multiple: int = 1

    def of(self, height: int, width: int) -> Size:
        short, long = minimum(height, width), maximum(height, width)

        def side(old: int) -> int:
            new = self.size * old // short
            new = minimum(new, _nearest(self.longest * old, long)) if self.longest else new
            return new // self.multiple * self.multiple

        return side(height), side(width)

    def __str__(self) -> str:
        limit = f", or less to keep the longer within {self.longest}" if self.longest else ""
        steps = f", in multiples of {self.multiple}" if self.multiple > 1 else ""
        return f"{self.size} on the shorter side{limit}{steps}"


def _nearest(top: int, bottom: int) -> int:
    """Python's round(top / bottom), which takes a half to the even number."""
    return (2 * top + bottom - 1 + top // bottom % 2) // (2 * bottom)


def resized(planes: Value, size: Size, kept: Size, filter: str) -> Value:
    """[channels, height, width] of whole levels, at a new size. Only its middle is computed."""
    _, height, width = planes.shape
    across = ops.transpose(_weights(width, size[1], kept[1], filter))
    down = _weights(height, size[0], kept[0], filter)
    return _levels(ops.matmul(down, _levels(ops.matmul(planes, across))))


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
