"""Matrix products."""

from bridge.importers.common import named
from bridge.importers.handlers import check_steps
from bridge.importers.onnx.registry import REGISTRY, handles
from bridge.ir import Value, ops
from bridge.ir.shapes.dim import is_empty
from bridge.lower import formulas, matrix, shapes
from bridge.lower.elimination import determinant

REGISTRY.adopts(named("Einsum MatMul"))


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
    """Since opset 29, `a` may have any rank."""
    c = c if beta else None
    if a.rank == 2 and a.dtype.is_float and not is_empty(a.shape):
        flip_a, flip_b = bool(transA), bool(transB)
        return ops.gemm(a, b, c=c, alpha=alpha, beta=beta, a_transpose=flip_a, b_transpose=flip_b)
    a = shapes.swap_axes(a, -1, -2) if transA and a.rank > 1 else a
    product = matrix.linear(a, b) if transB else matrix.matmul(a, b)
    return formulas.finished_gemm(product, c, alpha, beta)


@handles("Det", note="unrolled")
def det(x: Value) -> Value:
    check_steps(x.shape[-1])
    return determinant(x)
