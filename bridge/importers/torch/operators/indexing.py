"""Gathers, including NumPy-style indexing and embeddings."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import torch

from bridge.importers.torch.aten.registry import aten, decomposes, handles
from bridge.importers.torch.operators.preconditions import require
from bridge.ir import Value, checks, ops
from bridge.ir.shapes.dim import is_empty
from bridge.ir.types import int32
from bridge.lower import indexing, shapes

Indices = Sequence[Value | None]


@handles("aten.embedding")
def embedding(weight: Value, indices: Value, *for_training: Any) -> Value:
    return indexing.checked_gather(weight, indices, negative=False)


@handles("aten.index_select")
def index_select(x: Value, dim: int, indices: Value) -> Value:
    x = shapes.reshape(x, x.shape or (1,))
    return indexing.checked_gather(x, shapes.flatten(indices), dim, negative=False)


@handles("aten.gather")
def gather(x: Value, dim: int, indices: Value, *, sparse_grad: bool) -> Value:
    x, indices = (shapes.reshape(value, value.shape or (1,)) for value in (x, indices))
    return indexing.gather_elements(x, checks.index(indices, x.shape[dim], negative=False), dim)


@handles("aten.take")
def take(x: Value, indices: Value) -> Value:
    return indexing.checked_gather(shapes.flatten(x), indices)


@handles("aten.one_hot")
def one_hot(indices: Value, classes: int) -> Value:
    return indexing.one_hot(checks.index(indices, classes, negative=False), classes)


@dataclass(frozen=True)
class Selection:
    """Indexing by tensors, as coordinates in x once its indexed axes are moved to the front."""

    order: list[int]
    coordinates: Value
    # Takes the picked elements from that arrangement to the one that PyTorch gives them.
    placement: list[int]

    @staticmethod
    def of(x: Value, indices: Indices) -> "Selection":
        given = {axis: index for axis, index in enumerate(indices) if index is not None}
        coordinates = shapes.stack(shapes.broadcast(*map(indexing.as_indices, given.values())), -1)
        others = [axis for axis in range(x.rank) if axis not in given]
        picked = coordinates.rank - 1
        # Neighbouring indexed axes leave their result in place; separated ones put it first.
        before = min(given) if max(given) - min(given) == len(given) - 1 else 0
        axes = list(range(picked + len(others)))
        placement = axes[picked : picked + before] + axes[:picked] + axes[picked + before :]
        return Selection([*given, *others], coordinates, placement)


def is_mask(index: torch.Tensor | None) -> bool:
    return index is not None and index.dtype in (torch.bool, torch.uint8)


def without_masks(indices: Sequence[Any]) -> list[Any]:
    """Masks as the positions that they select."""
    expanded = (index.nonzero().unbind(1) if is_mask(index) else [index] for index in indices)
    return [index for part in expanded for index in part]


@decomposes("aten.index.Tensor")
def index_by_mask(x: torch.Tensor, indices: Sequence[Any]) -> Any:
    if not any(map(is_mask, indices)):
        return NotImplemented
    return torch.ops.aten.index(x, without_masks(indices))


def check_indices(x: Value, indices: Indices) -> None:
    for size, index in zip(x.shape, indices, strict=False):
        if index is not None:
            checks.index(index, size)


@handles("aten.index.Tensor")
def checked_index(x: Value, indices: Indices) -> Value:
    y = index(x, indices)
    check_indices(x, indices)
    return y


@handles("aten._unsafe_index.Tensor")
def index(x: Value, indices: Indices) -> Value:
    given = {axis: index for axis, index in enumerate(indices) if index is not None}
    if len(given) == 1:
        ((axis, index),) = given.items()
        return indexing.gather(x, index, axis)
    selection = Selection.of(x, indices)
    picked = ops.gather_nd(shapes.transpose(x, selection.order), selection.coordinates)
    return shapes.transpose(picked, selection.placement)


@handles("aten.masked_scatter")
def masked_scatter(x: Value, mask: Value, source: Value) -> Value:
    x, mask = shapes.broadcast(x, mask)
    if is_empty(source.shape):
        return x
    count = ops.reduce_sum(ops.cast(mask, int32))
    checks.within(count, 0, source.size, "selects more elements than its source has")
    taken = ops.cumulative_sum(ops.cast(shapes.flatten(mask), int32), 0, exclusive=True)
    at = shapes.reshape(indexing.clamped(taken, 0, source.size - 1), x.shape)
    return ops.where(mask, ops.gather(shapes.flatten(source), at), x)


@decomposes(*aten("_embedding_bag _embedding_bag_forward_only"))
def embedding_bag(
    weight: torch.Tensor,
    indices: torch.Tensor,
    offsets: torch.Tensor,
    scale_gradient: bool,
    mode: int,
    sparse: bool,
    sample_weights: torch.Tensor | None,
    include_last_offset: bool,
    padding_index: int,
) -> tuple[torch.Tensor, ...]:
    """The results after the first exist for gradients only."""
    require(offsets[:1] == 0, "the first offset must be 0")
    require(offsets <= indices.shape[0], "offsets must lie within the indices")
    count = len(offsets) - include_last_offset
    bags = (torch.arange(len(indices))[:, None] >= offsets).sum(1) - 1
    if padding_index >= 0:
        bags = bags.masked_fill(indices == padding_index, count)
    rows = weight.index_select(0, indices)
    rows = rows if sample_weights is None else rows * sample_weights[:, None]
    # What belongs to no bag goes to a spare one.
    totals = weight.new_zeros(count + 1, weight.shape[1])
    if mode == 0:
        totals = totals.index_add(0, bags, rows)
    else:
        totals = totals.index_reduce(0, bags, rows, ["mean", "amax"][mode - 1], include_self=False)
    return totals[:count], *(offsets.new_empty(0) for _ in range(3))


@decomposes("aten.repeat_interleave.Tensor")
def repeated_positions(repeats: torch.Tensor, *, output_size: int | None) -> Any:
    require(repeats >= 0, "repeats must not be negative")
    if output_size is not None:
        require(repeats.sum() == output_size, "output_size must be the sum of the repeats")
    count = repeats.sum().item() if output_size is None else output_size
    positions = (torch.arange(count)[:, None] >= repeats.cumsum(0)).sum(1)
    return positions.to(repeats.dtype)
