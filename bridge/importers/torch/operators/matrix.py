"""Matrix products and distances."""

from collections.abc import Sequence
from typing import Any

import torch

from bridge.importers.torch.registry import Call, aten, handles, restates
from bridge.ir import Value, ops
from bridge.lower import einsum, elimination, matrix

handles(*aten("matmul mm.default bmm.default mv dot vdot"))(matrix.matmul)
handles("aten.linear")(matrix.linear)
handles("aten.linalg_det")(elimination.determinant)


@handles("aten.addmm.default")
def addmm(bias: Value, a: Value, b: Value, *, beta: float, alpha: float) -> Any:
    if not a.dtype.is_float:
        return NotImplemented
    # PyTorch ignores the bias at beta 0, even where it is NaN.
    return ops.gemm(a, b, c=bias if beta else None, alpha=alpha, beta=beta)


@handles("aten.einsum")
def contract(equation: str, operands: Sequence[Value], *, path: Any, context: Call) -> Value:
    return einsum.einsum(equation, *map(context.promoted, operands))


@restates("aten.bilinear")
def bilinear(a: torch.Tensor, b: torch.Tensor, weight: torch.Tensor, bias: Any) -> Any:
    y = torch.einsum("...i,oij,...j->...o", a, weight, b)
    return y if bias is None else y + bias


@restates("aten.addbmm")
def addbmm(bias: torch.Tensor, a: torch.Tensor, b: torch.Tensor, *, beta: Any, alpha: Any) -> Any:
    rows = a.transpose(0, 1).flatten(1)
    return torch.addmm(bias, rows, b.flatten(0, 1), beta=beta, alpha=alpha)


@restates("aten._cdist_forward")
def cdist(a: torch.Tensor, b: torch.Tensor, p: float, compute_mode: int | None) -> Any:
    return _distance(a.unsqueeze(-2) - b.unsqueeze(-3), p)


@restates("aten._pdist_forward")
def pdist(x: torch.Tensor, p: float) -> Any:
    first, second = torch.triu_indices(len(x), len(x), 1)
    return _distance(x[first] - x[second], p)


def _distance(difference: torch.Tensor, p: float) -> Any:
    if difference.shape[-1] == 0:
        return difference.sum(-1)
    return torch.linalg.vector_norm(difference, p, -1)
