"""Reductions and running totals."""

import math
from collections.abc import Callable, Sequence
from typing import Any

import torch

from bridge.importers.torch.aten.registry import Call, aten, handles
from bridge.importers.torch.elements import convert
from bridge.ir import Value, checks, ops
from bridge.ir.shapes.dim import is_dynamic, minimum, possibly
from bridge.ir.types import SUMMABLE, float32, int32
from bridge.lower import ordering, shapes, special
from bridge.lower.padding import pad_axis

Dims = int | Sequence[int] | None
_LONGEST_RUNNING_SUM, _DYNAMIC_BLOCK = 1024, 256


def axes_of(x: Value, dims: Dims) -> list[int]:
    """No axes means all of them. A scalar takes the axes 0 and -1, and has neither."""
    listed = [dims] if isinstance(dims, int) else dims or range(x.rank)
    return shapes.axes_of(x, listed) if x.rank else []


def _reduce(function: Callable[..., Value], x: Value, dims: Dims, context: Call) -> Value:
    axes = axes_of(x, dims)
    return function(x, axes=axes, keep_dimensions=len(context.shape) == x.rank) if axes else x


def _summable(x: Value, context: Call) -> Value:
    x = convert(x, context.args[0].dtype, context.result.dtype)
    return x if x.dtype in SUMMABLE else ops.cast(x, int32)


def _total(names: str, function: Callable[..., Value]) -> None:
    @handles(*aten(names))
    def handler(x: Value, dims: Dims = None, keepdim: bool = False, *, context: Call) -> Value:
        total = _reduce(function, _summable(x, context), dims, context)
        return convert(total, torch.int32, torch.bool) if context.is_boolean else total


_total("sum", ops.reduce_sum)
_total("mean", ops.reduce_mean)
_total("prod", ops.reduce_product)
_total("logsumexp", ops.reduce_log_sum_exp)


@handles(*aten("amax amin max.default min.default"))
def extreme(x: Value, dims: Dims = None, keepdim: bool = False, *, context: Call) -> Value:
    count = math.prod(x.shape[axis] for axis in axes_of(x, dims))
    if possibly(count == 0):  # PyTorch has no extreme of nothing, which a mask may select.
        checks.within(ops.constant(minimum(count, 1), int32), 1, 1, "has no elements to reduce")
    function = ops.reduce_max if "max" in context.op.overloadpacket.__name__ else ops.reduce_min
    return _reduce(function, x, dims, context)


@handles(*aten("any all"))
def any_or_all(x: Value, dims: Dims = None, keepdim: bool = False, *, context: Call) -> Value:
    x = convert(x, context.args[0].dtype, torch.bool)
    function = ops.reduce_max if context.op.overloadpacket is torch.ops.aten.any else ops.reduce_min
    # Here alone, an empty list of axes reduces nothing.
    return x if dims == [] else _reduce(function, x, dims, context)


@handles("aten.var_mean.correction")
def var_mean(
    x: Value, dims: Dims, *, correction: float | None, keepdim: bool, context: Call
) -> tuple[Value, Value]:
    axes = axes_of(x, dims)
    mean = ops.reduce_mean(x, axes=axes, keep_dimensions=True)
    centred, count = x - mean, math.prod(x.shape[axis] for axis in axes)
    correction = 1 if correction is None else correction
    variance = ops.reduce_mean(centred * centred, axes=axes, keep_dimensions=keepdim)
    if correction and is_dynamic(count):
        number = ops.constant(count, float32)
        variance = variance * shapes.cast(number / ops.relu(number - correction), x.dtype)
    elif correction:
        freedom = count - correction
        variance = variance * (count / freedom if freedom > 0 else math.inf)
    return variance, shapes.reshape(mean, context.shape)


@handles("aten.var.correction")
def var(x: Value, dims: Dims, *, correction: float | None, keepdim: bool, context: Call) -> Value:
    return var_mean(x, dims, correction=correction, keepdim=keepdim, context=context)[0]


@handles("aten.linalg_vector_norm")
def vector_norm(x: Value, order: float, dims: Dims, keepdim: bool, *, context: Call) -> Any:
    if order not in (1, 2) or not x.rank:
        return NotImplemented
    return _reduce(
        ops.reduce_l1 if order == 1 else ops.reduce_l2, context.promoted(x), dims, context
    )


@handles("aten.cumsum")
def cumsum(x: Value, dim: int, *, context: Call) -> Value:
    x = _summable(x, context)
    if not x.rank:
        return x
    is_long = x.dtype.is_float and possibly(x.shape[dim] > _LONGEST_RUNNING_SUM)
    return (_sums_by_blocks if is_long else ops.cumulative_sum)(x, shapes.axis_of(x, dim))


def _sums_by_blocks(x: Value, axis: int) -> Value:
    """PyTorch adds in float64. One long running sum in float32 would drift away from that."""
    size, before, after = x.shape[axis], x.shape[:axis], x.shape[axis + 1 :]
    block = _DYNAMIC_BLOCK if is_dynamic(size) else math.isqrt(size)
    count = -(-size // block)
    padded = pad_axis(x, axis, 0, count * block - size)
    within = ops.cumulative_sum(shapes.reshape(padded, (math.prod(before), count, block, -1)), 2)
    earlier = ops.cumulative_sum(shapes.narrow(within, 2, block - 1, 1), 1, exclusive=True)
    return shapes.narrow(shapes.reshape(within + earlier, (*before, -1, *after)), axis, 0, size)


@handles("aten.cumprod")
def cumprod(x: Value, dim: int, *, context: Call) -> Value:
    x = _summable(x, context)
    return ordering.cumulative(x, dim, ops.mul, 1) if x.rank else x


@handles(*aten("logcumsumexp _logcumsumexp"))
def logcumsumexp(x: Value, dim: int) -> Value:
    return ordering.cumulative(x, dim, special.log_add_exp, -math.inf) if x.rank else x
