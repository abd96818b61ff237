"""Sorting, extremes with their positions, and searching."""

import numpy as np
import torch

from bridge.importers.torch.aten.registry import Call, Operand, aten, decomposes, handles
from bridge.importers.torch.operators.preconditions import require
from bridge.ir import Value, ops
from bridge.ir.shapes.dim import surely
from bridge.ir.types import int32
from bridge.lower import ordering, shapes


def _ranked(x: Value) -> Value:
    return shapes.reshape(x, x.shape or (1,))


def _is_max(context: Call) -> bool:
    return "max" in context.op.overloadpacket.__name__


def _top_k(x: Value, k: int, dim: int, largest: bool) -> tuple[Value, Value]:
    """NaN sorts as the largest value, though it is also the minimum of its row."""
    if largest or not x.dtype.is_float or not surely(k == 1):
        return ordering.top_k(x, k, dim, largest)
    is_number = ops.lesser_or_equal(x, x.scalar(float(np.finfo(x.dtype.numpy).max)))
    _, at = ordering.top_k(ops.where(is_number, x, x.scalar(np.inf)), 1, dim, False)
    return ops.gather_elements(x, at, axis=shapes.axis_of(x, dim)), at


@handles(*aten("argmax argmin"))
def arg_extreme(x: Value, dim: int | None, keepdim: bool, *, context: Call) -> Value:
    x = shapes.flatten(x) if dim is None else _ranked(x)
    return ordering.arg_extreme(x, dim or 0, _is_max(context), keep=keepdim)


@handles(*aten("max.dim min.dim"))
def extreme(x: Value, dim: int, keepdim: bool, *, context: Call) -> list[Value]:
    results = ordering.top_k(_ranked(x), 1, dim, _is_max(context))
    return [shapes.reshape(result, context.shape) for result in results]


@handles("aten.topk", note="Always sorted.")
def topk(x: Value, k: int, dim: int, largest: bool, sorted: bool) -> tuple[Value, Value]:
    return _top_k(_ranked(x), k if x.rank else 1, dim, largest)


@handles("aten.sort", note="Always stable.")
def sort(
    x: Value, dim: int = -1, descending: bool = False, *, stable: bool | None = None
) -> tuple[Value, Value]:
    return ordering.sort(_ranked(x), dim, descending)


@handles("aten.kthvalue")
def kthvalue(x: Value, k: int, dim: int, keepdim: bool, *, context: Call) -> list[Value]:
    smallest = _top_k(_ranked(x), k, dim, largest=False)
    return [shapes.reshape(shapes.select(part, dim, -1), context.shape) for part in smallest]


@handles("aten.median.dim")
def median(x: Value, dim: int, keepdim: bool, *, context: Call) -> list[Value]:
    """A NaN, which sorts as the largest value, is the median of its row."""
    middle = kthvalue(x, (_ranked(x).shape[dim] + 1) // 2, dim, keepdim, context=context)
    if not x.dtype.is_float:
        return middle
    top = [shapes.reshape(y, context.shape) for y in ordering.top_k(_ranked(x), 1, dim, True)]
    return [ops.where(ops.is_nan(top[0]), *pair) for pair in zip(top, middle, strict=True)]


@handles("aten.median.default")
def median_of_all(x: Value, *, context: Call) -> Value:
    return median(shapes.flatten(x), 0, False, context=context)[0]


@handles(*aten("cummax cummin"))
def running_extreme(x: Value, dim: int, *, context: Call) -> tuple[Value, Value]:
    """The running extremes and their positions. The last of equal ones wins."""
    x, largest = _ranked(x), _is_max(context)
    lowest, highest = x.dtype.bounds
    combine, identity = (ops.max, lowest) if largest else (ops.min, highest)
    values = ordering.cumulative(x, dim, combine, identity)
    steps = shapes.iota(x.shape[dim], dim, x.rank)
    is_record = ops.equal(x, values)
    is_record = ops.logical_or(is_record, ops.is_nan(x)) if x.dtype.is_float else is_record
    records = ops.where(is_record, steps, steps.scalar(0))
    return values, ordering.cumulative(records, dim, ops.max, 0)


@handles("aten.searchsorted")
def searchsorted(
    edges: Value,
    x: Operand,
    *,
    out_int32: bool,
    right: bool,
    side: str | None,
    sorter: Value | None,
    context: Call,
) -> Value:
    """Counting the edges below each value needs no order, so `sorter` changes nothing."""
    return bucketize(x, edges, out_int32=out_int32, right=right or side == "right", context=context)


@handles("aten.bucketize")
def bucketize(x: Operand, edges: Value, *, out_int32: bool, right: bool, context: Call) -> Value:
    common = torch.result_type(*context.args[:2])
    x, edges = context.promoted(x, common), context.promoted(edges, common)
    beyond = ops.greater if right else ops.greater_or_equal
    rows = shapes.unsqueeze(edges, [-2]) if edges.rank > 1 else edges
    above = ops.cast(beyond(rows, shapes.unsqueeze(x, [-1])), int32)
    return edges.shape[-1] - ops.reduce_sum(above, axes=[above.rank - 1])


@decomposes("aten.histc")
def histc(x: torch.Tensor, bins: int, low: float, high: float) -> torch.Tensor:
    """Equal bounds mean the data's own, or 1 to either side if those are equal too."""
    x = x.reshape(-1, 1)
    first, last = (x.min(), x.max()) if low == high else (x.new_full((), n) for n in (low, high))
    require((last - first).abs() <= torch.finfo(x.dtype).max, "the range must be finite")
    margin = (first == last).to(x.dtype)
    first, last = first - margin, last + margin
    places = ((x - first) * bins / (last - first)).floor().clamp(max=bins - 1)
    return ((places == torch.arange(bins)) & (x >= first) & (x <= last)).sum(0).to(x.dtype)
