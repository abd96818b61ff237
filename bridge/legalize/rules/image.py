"""Resizing an image where no loader does it."""

from collections.abc import Sequence

from bridge.ir import Value, ops
from bridge.ir.ops.image import Filter
from bridge.ir.schema import Ints
from bridge.ir.types import int32
from bridge.legalize.rule import rewrites
from bridge.lower.image import resize_by_products

_TIES = "Of two pixels that are equally near, Pillow may take the other one."


@rewrites(ops.resize_image, cost=0)
def as_matrix_products(
    image: Value, size: Ints, start: Ints, window: Ints, filter: Filter, fill: Sequence[float]
) -> Value:
    """Multiplies by a matrix of weights for each direction."""
    return resize_by_products(image, size, start, window, filter, fill)


@rewrites(ops.resize_image, cost=1, assumption=_TIES, lossy=True)
def with_the_later_pixel(
    image: Value, size: Ints, start: Ints, window: Ints, filter: Filter, fill: Sequence[float]
) -> Value | None:
    """Finds the nearest pixels in integers, where Pillow adds up float64."""
    if filter != "nearest":
        return None
    return resize_by_products(image, size, start, window, filter, fill, int32)
