"""Matrix products."""

from bridge.importers.onnx.registry import handles
from bridge.ir import Value, ops
from bridge.lower import matrix, shapes


@handles("MatMul")
def matmul(a: Value, b: Value) -> Value:
    return matrix.matmul(a, b)


@handles("Gemm")
def gemm(
    a: Value,
    b: Value,
    c: Value | None = None,
    *,
    alpha: float = 1.0,
    beta: float = 1.0,
    transA: int = 0,
    transB: int = 0,
) -> Value:
    c = c if beta else None
    if a.dtype.is_float and a.size:
        flip_a, flip_b = bool(transA), bool(transB)
        return ops.gemm(a, b, c=c, alpha=alpha, beta=beta, a_transpose=flip_a, b_transpose=flip_b)
    a, b = (shapes.swap_axes(x, 0, 1) if flip else x for x, flip in ((a, transA), (b, transB)))
    product = matrix.matmul(a, b) * alpha
    return product if c is None else product + c * beta
