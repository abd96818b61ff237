"""What resizing shares between fixed and dynamic sizes."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, TypeVar

from bridge.ir import Array, Value, ops
from bridge.ir.ops.resample import nearest_cells
from bridge.ir.shapes.dim import is_dynamic, same, surely
from bridge.lower import shapes

T = TypeVar("T", Array, Value)


@dataclass(frozen=True)
class Axis:
    """`scale` is output over input, where that is not the ratio of the sizes."""

    size: int
    scale: float | None = None
    roi: tuple[float, float] = (0.0, 1.0)


def cubic_near(distance: T, a: float) -> T:
    """Keys's cubic kernel, at distances up to 1."""
    return (distance * (a + 2) - (a + 3)) * distance * distance + 1


def cubic_far(distance: T, a: float) -> T:
    """Keys's cubic kernel, at distances from 1 to 2."""
    weight: T = (((distance - 5) * distance + 8) * distance - 4) * a
    return weight


def nearest_along(x: Value, axis: int, size: int) -> Value:
    """Nearest resampling as a gather, with its cells found in integers."""
    old = x.shape[axis]
    if not is_dynamic((old, size)):
        return shapes.take(x, nearest_cells(old, size), axis)
    if isinstance(factor := size // old, int) and same(factor * old, size):
        return ops.gather(x, shapes.iota(size) / factor, axis=axis)
    return ops.gather(x, (shapes.iota(size) * (2 * old) + (old - 1)) / (2 * size), axis=axis)


def resampled(
    x: Value, sizes: Mapping[int, int], mode: Literal["nearest-neighbor", "linear"]
) -> Value:
    """resample2d on neighbouring axes, laid out as the height and width of NCHW or NHWC."""
    pending = {axis: size for axis, size in sizes.items() if not same(size, x.shape[axis])}
    while pending:
        last = max(pending)
        shape = x.shape
        first = max(last - 1, 0)
        result = [pending.pop(a, n) if first <= a <= last else n for a, n in enumerate(shape)]
        old, new = ((1, *sizes[first : last + 1])[-2:] for sizes in (shape, result))
        before, after = math.prod(shape[:first]), math.prod(shape[last + 1 :])
        if x.rank == 4 and first > 0:
            axes = (first, last)
        elif surely(after == 1):
            x, axes = shapes.reshape(x, (1, before, *old)), (2, 3)
        else:
            x, axes = shapes.reshape(x, (before, *old, after)), (1, 2)
        x = shapes.reshape(ops.resample2d(x, mode=mode, sizes=new, axes=axes), result)
    return x
