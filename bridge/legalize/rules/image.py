"""Resizing an image where no loader does it."""

from bridge.ir import Value, ops
from bridge.ir.ops.image import Filter
from bridge.ir.schema import Ints
from bridge.legalize.rule import rewrites
from bridge.lower.image import resize_by_products


@rewrites(ops.resize_image, cost=0)
def as_matrix_products(image: Value, size: Ints, crop: Ints, filter: Filter) -> Value:
    """Multiplies by a matrix of weights for each direction."""
    return resize_by_products(image, size, crop, filter)
