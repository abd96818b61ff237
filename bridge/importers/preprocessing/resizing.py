"""The size that an image is resized to, by the rules of the libraries that keep its proportions."""

from dataclasses import dataclass

import numpy as np

from bridge.importers.preprocessing.scaling import Rounding, clipped, divided, drift, scaled
from bridge.ir import Value, ops
from bridge.ir.shapes.dim import maximum, minimum
from bridge.ir.types import int32

Size = tuple[int, int]
# Some backends take no longer axis.
LONGEST_SIDE = 16384


@dataclass(frozen=True)
class ShorterSide:
    """`longest` limits the other side, as in DETR's processor. Both round down."""

    size: int
    longest: int | None = None
    multiple: int = 1

    @property
    def limits(self) -> Size:
        return (2 * self.longest if self.longest else LONGEST_SIDE,) * 2

    def of(self, height: int, width: int) -> Value:
        short, long = minimum(height, width), maximum(height, width)
        step = self.multiple
        if not self.longest:
            return _vector(*(self.size * old // short // step * step for old in (height, width)))
        sides, product = _vector(height, width), _vector(self.longest * short)
        # long * (longest * short / long) / short, in floats, may fall short of `longest`.
        falls_short, _ = drift(_vector(long), product, _vector(long), 2 * product)
        is_longer = _vector(_less(width, height), _less(height, width))
        most = divided(self.longest * sides, _vector(long), "half_even") - is_longer * falls_short
        new = ops.min(self.size * sides / _vector(short), most)
        # An image whose shorter side stays is left as it is. YOLOS leaves only one that lies flat.
        changes = ops.abs(ops.reduce_min(new) - _vector(short))
        changes += _vector(_less(width, height) if step > 1 else 0)
        new = sides + clipped(changes, 0, 1) * (new - sides)
        return new / step * step if step > 1 else new

    def __str__(self) -> str:
        limit = f", or less to keep the longer within {self.longest}" if self.longest else ""
        return f"{self.size} on the shorter side{limit}{_in_multiples(self.multiple)}"


@dataclass(frozen=True)
class NearestSide:
    """Gives one side its size: that which changes less, as in Depth Anything's processor."""

    size: Size
    multiple: int = 1
    limits = (LONGEST_SIDE, LONGEST_SIDE)

    def of(self, height: int, width: int) -> Value:
        rows, columns = self.size
        # |1 - columns / width| < |1 - rows / height|
        by_width = _less(_distance(columns, width) * height, _distance(rows, height) * width)
        wanted, old = rows + by_width * (columns - rows), height + by_width * (width - height)
        sides = _vector(height, width)
        return scaled(sides, _vector(wanted), _vector(old), "half_even", self.multiple)

    def __str__(self) -> str:
        return "{} high or {} wide".format(*self.size) + _in_multiples(self.multiple)


@dataclass(frozen=True)
class LongerSide:
    """Fits an image within `size`, as for a letterbox."""

    size: Size
    rounding: Rounding = "half_even"
    multiple: int = 1

    @property
    def limits(self) -> Size:
        return self.size

    def of(self, height: int, width: int) -> Value:
        (rows, columns), step = self.size, self.multiple
        by_width = _less(columns * height, rows * width)
        wanted, old = rows + by_width * (columns - rows), height + by_width * (width - height)
        new = scaled(_vector(height, width), _vector(wanted), _vector(old), self.rounding, step)
        return clipped(new, step)

    def __str__(self) -> str:
        return "fit {}x{}".format(*self.size) + _in_multiples(self.multiple)


Resize = Size | ShorterSide | NearestSide | LongerSide


def _vector(*sizes: int) -> Value:
    return ops.constant(np.array(sizes, object), int32)


def _in_multiples(step: int) -> str:
    return f", in multiples of {step}" if step > 1 else ""


def _less(a: int, b: int) -> int:
    return minimum(1, maximum(0, b - a))


def _distance(a: int, b: int) -> int:
    return maximum(a - b, b - a)
