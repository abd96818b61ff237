"""Matrix products of any rank and data type."""

import math

from bridge.ir import Value, ops
from bridge.ir.op import require
from bridge.ir.shapes.scope import assume
from bridge.ir.types import SUMMABLE, int32
from bridge.lower import shapes


def matmul(a: Value, b: Value) -> Value:
    """NumPy's matmul: either side may be a vector, and integers are exact."""
    left = shapes.unsqueeze(a, [0]) if a.rank == 1 else a
    right = shapes.unsqueeze(b, [1]) if b.rank == 1 else b
    product = left @ right if a.dtype.is_float else _integer_matmul(left, right)
    return shapes.squeeze(product, [axis for axis, x in ((-2, a), (-1, b)) if x.rank == 1])


def _integer_matmul(a: Value, b: Value) -> Value:
    fits = min(a.rank, b.rank) >= 2 and assume(a.shape[-1] == b.shape[-2])
    require(fits, f"cannot multiply {a.type} by {b.type}")
    wide = a.dtype if a.dtype in SUMMABLE else int32
    terms = shapes.unsqueeze(shapes.cast(a, wide), [-1]) * shapes.unsqueeze(
        shapes.cast(b, wide), [-3]
    )
    return shapes.cast(ops.reduce_sum(terms, axes=[terms.rank - 2]), a.dtype)


def linear(x: Value, weight: Value, bias: Value | None = None) -> Value:
    """A dense layer whose weight is [outputs, inputs]. The weight is used as it is stored."""
    if weight.rank != 2 or not x.dtype.is_float or (bias is not None and bias.rank > 1):
        y = matmul(x, shapes.swap_axes(weight, 0, -1))
        return y if bias is None else y + bias
    rows = shapes.reshape(x, (math.prod(x.shape[:-1]), x.shape[-1]))
    y = ops.gemm(rows, weight, c=bias, b_transpose=True)
    return shapes.reshape(y, (*x.shape[:-1], weight.shape[0]))
