"""Operators whose results have sizes that the data decides."""

from typing import Any

import torch

from bridge.importers.torch.aten.registry import data_dependent, decomposes
from bridge.ir import Value
from bridge.ir.types import int64
from bridge.lower import nms, selection, shapes


@data_dependent("aten.nonzero")
def nonzero(x: Value, *, context: torch.dtype) -> Value:
    found = shapes.narrow(selection.nonzero(x, context == torch.bool), 0, 0, x.rank)
    return shapes.cast(shapes.transpose(found, [1, 0]), int64)


@decomposes("aten.masked_select")
def masked_select(x: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
    x, mask = torch.broadcast_tensors(x, mask)  # type: ignore[no-untyped-call]
    return x.reshape(-1)[mask.reshape(-1)]


@decomposes("aten.bincount")
def bincount(x: torch.Tensor, weights: torch.Tensor | None, minlength: int) -> torch.Tensor:
    bins: Any = torch.cat([x + 1, x.new_full([1], minlength)]).max().item()
    each = torch.ones_like(x, dtype=torch.int64) if weights is None else weights
    each = each if weights is None or weights.dtype == torch.float32 else each.double()
    # Looking each value up makes a negative one an error, as it is in PyTorch.
    places = torch.arange(bins)
    return torch.where(places[:, None] == places.index_select(0, x.long()), each, 0).sum(1)


def _results(
    found: tuple[Value, Value, Value], x: Value, dim: int | None, wanted: tuple[bool, bool]
) -> tuple[Value, ...]:
    """The results of `unique`. Those that are not asked for are empty."""
    values, which, counts = found
    extras = (shapes.reshape(which, x.shape) if dim is None else which, counts)
    return values, *(
        shapes.cast(y, int64) if is_wanted else shapes.full([0], 0, int64)
        for y, is_wanted in zip(extras, wanted, strict=True)
    )


@data_dependent("aten.unique_dim")
def unique_dim(
    x: Value, dim: int | None, ascending: bool, inverse: bool, counts: bool
) -> tuple[Value, ...]:
    """On a CPU, PyTorch sorts whether it is asked to or not."""
    values, _, *others = selection.unique(shapes.flatten(x) if dim is None else x, dim or 0, True)
    return _results((values, others[0], others[1]), x, dim, (inverse, counts))


data_dependent("aten._unique2")(lambda x, *options: unique_dim(x, None, *options))
data_dependent("aten._unique")(
    lambda x, order, inverse: unique_dim(x, None, order, inverse, False)[:2]
)


@data_dependent("aten.unique_consecutive")
def unique_consecutive(x: Value, inverse: bool, counts: bool, dim: int | None) -> tuple[Value, ...]:
    found = selection.runs(shapes.flatten(x) if dim is None else x, dim or 0)
    return _results(found, x, dim, (inverse, counts))


@data_dependent("torchvision.nms")
def non_max_suppression(boxes: Value, scores: Value, iou_threshold: float) -> Value:
    batch = shapes.unsqueeze(boxes, [0]), shapes.unsqueeze(scores, [0, 1])
    rows = nms.padded_rows(*batch, scores.size, iou_threshold)
    return shapes.cast(shapes.select(nms.kept_rows(rows), 1, 2), int64)
