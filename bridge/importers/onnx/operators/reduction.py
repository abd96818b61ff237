"""Reductions, scans along an axis, and ordering."""

import math
from collections.abc import Callable
from typing import Any

from bridge.importers.limits import known_sizes
from bridge.importers.onnx.operators.arithmetic import in_floats
from bridge.importers.onnx.registry import IntList, handles, number, numbers
from bridge.importers.onnx.walker import Context
from bridge.ir import Value, ops
from bridge.ir.shapes.dim import is_empty, maximum, possibly
from bridge.ir.types import SUMMABLE, int32, int64
from bridge.lower import ordering, shapes, special
from bridge.lower.arithmetic import rounded_once

Reduction = Callable[..., Value]


def _summing(reduction: Reduction) -> Reduction:
    """WebNN does not sum 8-bit integers."""

    def widened(x: Value, **options: Any) -> Value:
        wide = x if x.dtype in SUMMABLE else ops.cast(x, int32)
        return shapes.cast(reduction(wide, **options), x.dtype)

    return widened


def _on_floats(reduction: Reduction) -> Reduction:
    return lambda x, **options: in_floats(lambda wide: reduction(wide, **options), x)


@rounded_once
def _mean_by_sum(x: Value, count: int, **options: Any) -> Value:
    return ops.reduce_sum(x, **options) / maximum(count, 1)


def _mean(x: Value, **options: Any) -> Value:
    """The mean of nothing is 0, as in ONNX Runtime."""
    count = math.prod(x.shape[axis] for axis in options["axes"])
    if x.dtype.is_float and not possibly(count == 0):
        return ops.reduce_mean(x, **options)
    return _mean_by_sum(x, count, **options)


def _register(name: str, reduction: Reduction, of_nothing: float) -> None:
    @handles(name)
    def reduce(
        x: Value,
        axes: IntList | None = None,
        *,
        context: Context,
        keepdims: int = 1,
        noop_with_empty_axes: int = 0,
    ) -> Value:
        along = [] if axes is None else shapes.axes_of(x, numbers(axes, "the axes"))
        if not along and not noop_with_empty_axes:
            along = list(range(x.rank))
        y = reduction(x, axes=sorted(set(along)), keep_dimensions=bool(keepdims))
        if not is_empty(x.shape):
            return y
        neutral = y.dtype.saturate(of_nothing)
        return shapes.full(
            y.shape, neutral > 0 if context.element(0) == "bool" else neutral, y.dtype
        )


_INFINITY = float("inf")
_register("ReduceL1", _summing(ops.reduce_l1), 0)
_register("ReduceL2", _on_floats(ops.reduce_l2), 0)
_register("ReduceLogSum", _on_floats(ops.reduce_log_sum), -_INFINITY)
_register("ReduceLogSumExp", _on_floats(ops.reduce_log_sum_exp), -_INFINITY)
_register("ReduceMax", ops.reduce_max, -_INFINITY)
_register("ReduceMean", _summing(_mean), 0)
_register("ReduceMin", ops.reduce_min, _INFINITY)
_register("ReduceProd", _summing(ops.reduce_product), 1)
_register("ReduceSum", _summing(ops.reduce_sum), 0)
_register("ReduceSumSquare", _summing(ops.reduce_sum_square), 0)


def _register_arg(name: str, largest: bool) -> None:
    @handles(name)
    def arg(x: Value, *, axis: int = 0, keepdims: int = 1, select_last_index: int = 0) -> Value:
        at = ordering.arg_extreme(x, axis, largest, bool(select_last_index), bool(keepdims))
        return shapes.cast(at, int64)


_register_arg("ArgMax", largest=True)
_register_arg("ArgMin", largest=False)


@handles("TopK")
def top_k(
    x: Value, k: Value | int, *, axis: int = -1, largest: int = 1, sorted: int = 1
) -> tuple[Value, Value]:
    [count] = known_sizes(k, "k") if isinstance(k, Value) else [k]
    values, at = ordering.top_k(x, count, axis, bool(largest))
    return values, shapes.cast(at, int64)


@handles("CumSum")
def cumulative_sum(x: Value, axis: Value, *, exclusive: int = 0, reverse: int = 0) -> Value:
    along = shapes.axis_of(x, number(axis, "the axis"))
    return ops.cumulative_sum(x, along, exclusive=bool(exclusive), reversed=bool(reverse))


@handles("CumProd")
def cumulative_product(x: Value, axis: Value, *, exclusive: int = 0, reverse: int = 0) -> Value:
    along = number(axis, "the axis")
    return ordering.cumulative(x, along, ops.mul, 1, bool(exclusive), bool(reverse))


def _log_add_exp(a: Value, b: Value) -> Value:
    peak = ops.max(a, b)
    total = ops.where(ops.is_infinite(peak), peak, peak + special.log1p(ops.exp(-ops.abs(a - b))))
    return ops.where(ops.logical_or(ops.is_nan(a), ops.is_nan(b)), a + b, total)


@handles("LogCumSumExp")
def log_cumulative_sum_exp(x: Value, *, axis: int = 0) -> Value:
    """In log2(size) steps, where ONNX's definition takes one for each element."""
    sums = ordering.cumulative(shapes.cast(x, x.dtype.full_float), axis, _log_add_exp, -_INFINITY)
    return shapes.cast(sums, x.dtype)
