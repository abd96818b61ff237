"""Matrix products and distances."""

from collections.abc import Sequence
from typing import Any

import torch

from bridge.importers.torch.aten.registry import Call, aten, decomposes, handles
from bridge.ir import Value, checks, ops
from bridge.ir.shapes.dim import same
from bridge.lower import einsum, elimination, matrix, shapes

handles(*aten("matmul mm.default bmm.default mv dot vdot"))(matrix.matmul)
handles("aten.linear")(matrix.linear)
handles("aten.linalg_det")(elimination.determinant)

_SMALL = f"unrolled; up to {elimination.LARGEST_SYSTEM} rows"


@handles("aten.linalg_inv_ex", note=_SMALL)
def inverse(x: Value, *, check_errors: bool) -> tuple[Value, Value]:
    return elimination.inverse(x), elimination.singular_step(x)


@handles("aten._linalg_check_errors")
def check_errors(info: Value, function: str, *, is_matrix: bool) -> None:
    checks.within(info, 0, 0, "has a singular matrix")


def _flipped(x: Value, unless: bool) -> Value:
    return x if unless else shapes.swap_axes(x, -1, -2)


@handles("aten.linalg_solve_ex", note=_SMALL)
def solve(a: Value, b: Value, *, left: bool, check_errors: bool) -> tuple[Value, Value]:
    if b.rank == 1 or same(b.shape, a.shape[:-1]):
        x = shapes.squeeze(elimination.solve(a, shapes.unsqueeze(b, [-1])), [-1])
    else:
        x = _flipped(elimination.solve(_flipped(a, left), _flipped(b, left)), left)
    return x, elimination.singular_step(a)


@decomposes("aten._linalg_solve_ex")
def solve_without_factors(a: torch.Tensor, b: torch.Tensor, **options: bool) -> Any:
    """Only a gradient reads the factors and pivots."""
    x, info = torch.ops.aten.linalg_solve_ex.default(a, b, **options)
    return x, None, None, info


@handles("aten.linalg_solve_triangular", note=_SMALL)
def solve_triangular(a: Value, b: Value, *, upper: bool, left: bool, unitriangular: bool) -> Value:
    a, b = _flipped(a, left), _flipped(b, left)
    return _flipped(elimination.solve_triangular(a, b, upper == left, unitriangular), left)


@handles("aten.addmm.default")
def addmm(bias: Value, a: Value, b: Value, *, beta: float, alpha: float) -> Any:
    if not a.dtype.is_float:
        return NotImplemented
    # PyTorch ignores the bias at beta 0, even where it is NaN.
    return ops.gemm(a, b, c=bias if beta else None, alpha=alpha, beta=beta)


@handles("aten.einsum")
def contract(equation: str, operands: Sequence[Value], *, path: Any, context: Call) -> Value:
    return einsum.einsum(equation, *map(context.promoted, operands))


@decomposes("aten.bilinear")
def bilinear(a: torch.Tensor, b: torch.Tensor, weight: torch.Tensor, bias: Any) -> Any:
    y = torch.einsum("...i,oij,...j->...o", a, weight, b)
    return y if bias is None else y + bias


@decomposes("aten._grouped_mm", "transformers.grouped_mm_fallback")
def grouped_mm(rows: torch.Tensor, matrices: torch.Tensor, ends: Any, *options: Any) -> Any:
    """A grouped product, in the form that the optimizer knows as a mixture of experts."""
    if (rows.dim(), matrices.dim()) != (2, 3) or any(option is not None for option in options):
        return NotImplemented
    groups = (torch.arange(rows.shape[0])[:, None] >= ends).sum(1)
    return torch.bmm(rows[:, None], matrices[groups])[:, 0]


@decomposes("aten.addbmm")
def addbmm(bias: torch.Tensor, a: torch.Tensor, b: torch.Tensor, *, beta: Any, alpha: Any) -> Any:
    rows = a.transpose(0, 1).flatten(1)
    return torch.addmm(bias, rows, b.flatten(0, 1), beta=beta, alpha=alpha)


@decomposes("aten._cdist_forward")
def cdist(a: torch.Tensor, b: torch.Tensor, p: float, compute_mode: int | None) -> Any:
    return _distance(a.unsqueeze(-2) - b.unsqueeze(-3), p)


@decomposes("aten._pdist_forward")
def pdist(x: torch.Tensor, p: float) -> Any:
    first, second = torch.triu_indices(len(x), len(x), 1)
    return _distance(x[first] - x[second], p)


def _distance(difference: torch.Tensor, p: float) -> Any:
    if difference.shape[-1] == 0:
        return difference.sum(-1)
    return torch.linalg.vector_norm(difference, p, -1)
