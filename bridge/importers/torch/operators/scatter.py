"""Scatters and indexed assignment, where indices may repeat."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np
import torch

from bridge.importers.torch.aten.registry import Call, Operand, aten, decomposes, handles
from bridge.importers.torch.dynamic_shapes.symbols import shape_of
from bridge.importers.torch.elements import truth
from bridge.importers.torch.operators.indexing import (
    Indices,
    Selection,
    check_indices,
    is_mask,
    without_masks,
)
from bridge.ir import Value, checks
from bridge.ir.shapes.dim import is_empty, same
from bridge.lower import scatter, shapes


@handles(*aten("scatter scatter_reduce"))
def scatter_elements(
    x: Value,
    dim: int,
    indices: Value,
    source: Operand,
    reduce: str | None = None,
    *,
    include_self: bool = True,
    context: Call,
) -> Value:
    if is_empty(indices.shape):
        return x
    x, indices = (shapes.reshape(value, value.shape or (1,)) for value in (x, indices))
    checks.index(indices, x.shape[dim], negative=False)
    source = context.promoted(source)
    corner = {axis: slice(size) for axis, size in enumerate(indices.shape[: source.rank])}
    updates = shapes.expand(shapes.strided_slice(source, corner), indices.shape)

    place = partial(scatter.scatter_elements, axis=dim)
    y = scatter.reduced(place, x, indices, updates, reduce, include_self)
    return truth(y) if context.is_boolean and reduce else y


@handles("aten.scatter_add")
def scatter_add(x: Value, dim: int, indices: Value, source: Value, *, context: Call) -> Value:
    return scatter_elements(x, dim, indices, source, "add", context=context)


def _place(x: Value, indices: Indices, new: Value, reduction: scatter.Reduction | None) -> Value:
    selection = Selection.of(x, indices)
    moved, at = shapes.transpose(x, selection.order), selection.coordinates
    shape = at.shape[:-1] + moved.shape[at.shape[-1] :]
    new = shapes.squeeze(new, range(new.rank - len(shape)))
    new = shapes.expand(new, [shape[axis] for axis in selection.placement])
    new = shapes.transpose(new, np.argsort(selection.placement).tolist())
    y = scatter.scatter_nd(moved, at, new, reduction)
    return shapes.transpose(y, np.argsort(selection.order).tolist())


@handles(
    *aten("index_put _unsafe_index_put"),
    note="A run-time boolean mask takes one value for all that it selects.",
)
def index_put(
    x: Value, indices: Indices, values: Value, accumulate: bool, *, context: Call
) -> Value:
    check_indices(x, indices)
    y = _place(x, indices, context.promoted(values), "add" if accumulate else None)
    return truth(y) if context.is_boolean and accumulate else y


@decomposes(*aten("index_put _index_put_impl"))
def index_put_by_mask(
    x: torch.Tensor, indices: Sequence[Any], values: torch.Tensor, accumulate: bool, *unsafe: bool
) -> Any:
    given = [(axis, index) for axis, index in enumerate(indices) if index is not None]
    if not any(map(is_mask, indices)):
        return (
            torch.ops.aten.index_put(x, indices, values, accumulate) if unsafe else NotImplemented
        )
    (axis, mask), *others = given
    trailing = x.dim() - axis - mask.dim()
    if others or not all(same(n, 1) for n in shape_of(values)[: max(values.dim() - trailing, 0)]):
        return torch.ops.aten.index_put(x, without_masks(indices), values, accumulate)
    fill = values.reshape(values.shape[max(values.dim() - trailing, 0) :]).to(x.dtype)
    mask = mask.bool().reshape((*mask.shape, *(1,) * trailing))
    return torch.where(mask, x + fill if accumulate else fill, x)


@handles("aten.index_reduce")
def index_reduce(
    x: Value,
    dim: int,
    indices: Value,
    source: Value,
    reduce: str | None,
    *,
    include_self: bool,
    context: Call,
) -> Value:
    x = shapes.reshape(x, x.shape or (1,))
    checks.index(indices, x.shape[dim], negative=False)
    at = [*[None] * shapes.axis_of(x, dim), shapes.flatten(indices)]
    y = scatter.reduced(_place, x, at, source, reduce, include_self)
    return truth(y) if context.is_boolean and reduce else y


@handles("aten.index_add")
def index_add(
    x: Value, dim: int, indices: Value, source: Value, *, alpha: float, context: Call
) -> Value:
    """PyTorch's own decomposition would let a negative index count from the end."""
    source = source if same(alpha, 1) else source * alpha
    return index_reduce(x, dim, indices, source, "add", include_self=True, context=context)


@handles("aten.index_copy")
def index_copy(x: Value, dim: int, indices: Value, source: Value, *, context: Call) -> Value:
    return index_reduce(x, dim, indices, source, None, include_self=True, context=context)


@handles("aten.index_fill")
def index_fill(x: Value, dim: int, indices: Value, value: Operand, *, context: Call) -> Value:
    """Unlike `index_copy`, to which PyTorch decomposes it, this takes negative indices."""
    x = shapes.reshape(x, x.shape or (1,))
    at = [*[None] * shapes.axis_of(x, dim), shapes.flatten(indices)]
    return index_put(x, at, context.promoted(value), False, context=context)


@decomposes("aten.put")
def put(x: torch.Tensor, indices: torch.Tensor, source: torch.Tensor, accumulate: bool) -> Any:
    return x.flatten().index_put((indices.flatten(),), source.flatten(), accumulate).view(x.shape)


@decomposes(*aten("max_unpool2d max_unpool3d"))
def max_unpool(x: torch.Tensor, indices: torch.Tensor, sizes: Sequence[int], *geometry: Any) -> Any:
    planes = x.shape[: x.dim() - len(sizes)]
    zeros = x.new_zeros(*planes, *sizes).flatten(len(planes))
    spread = zeros.scatter(-1, indices.flatten(len(planes)), x.flatten(len(planes)))
    return spread.view(*planes, *sizes)
