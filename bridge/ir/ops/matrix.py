"""Matrix products."""

import numpy as np

from bridge.ir.node import Value
from bridge.ir.op import op, require
from bridge.ir.ops.checks import broadcast_shapes, check_broadcasts_to, check_rank
from bridge.ir.shapes.scope import assume
from bridge.ir.types import FLOATS, Array, Type


@op(np.matmul, FLOATS)
def matmul(a: Value, b: Value) -> Type:
    fits = a.rank >= 2 and b.rank >= 2 and assume(a.shape[-1] == b.shape[-2])
    require(fits, f"cannot multiply {a.type} by {b.type}")
    return Type(a.dtype, (*broadcast_shapes(a.shape[:-2], b.shape[:-2]), a.shape[-2], b.shape[-1]))


def _gemm(
    a: Array, b: Array, c: Array | None, alpha: float, beta: float, flip_a: bool, flip_b: bool
) -> Array:
    product: Array = alpha * ((a.T if flip_a else a) @ (b.T if flip_b else b))
    return product if c is None else product + beta * c


@op(_gemm, FLOATS)
def gemm(
    a: Value,
    b: Value,
    *,
    c: Value | None = None,
    alpha: float = 1.0,
    beta: float = 1.0,
    a_transpose: bool = False,
    b_transpose: bool = False,
) -> Type:
    check_rank(2, a=a, b=b)
    rows, inner = a.shape[::-1] if a_transpose else a.shape
    depth, columns = b.shape[::-1] if b_transpose else b.shape
    require(inner == depth, f"cannot multiply [{rows}, {inner}] by [{depth}, {columns}]")
    if c is not None:
        check_broadcasts_to(c, (rows, columns))
    return Type(a.dtype, (rows, columns))
