"""Reductions, scans along an axis, and ordering."""

import math
from functools import partial
from typing import Any

from bridge.importers.common import named
from bridge.importers.limits import known_sizes
from bridge.importers.onnx.registry import REGISTRY, IntList, handles
from bridge.importers.onnx.walker import Context
from bridge.importers.operands import number, numbers
from bridge.ir import Value, ops
from bridge.ir.op import AnyOp
from bridge.ir.shapes.dim import may_be_empty
from bridge.ir.types import int64
from bridge.lower import ordering, reduction, shapes, special


def _reduce(
    op: AnyOp,
    x: Value,
    axes: IntList | None = None,
    *,
    context: Context,
    keepdims: int = 1,
    noop_with_empty_axes: int = 0,
) -> Value:
    along: Any = [] if axes is None else numbers(axes, "the axes")
    along = along if along or noop_with_empty_axes else range(x.rank)
    # The mean of nothing is 0 in ONNX Runtime.
    if op is ops.reduce_mean and may_be_empty(x.shape[a] for a in shapes.axes_of(x, along)):
        return reduction.mean_or_zero(x, along, bool(keepdims))
    return reduction.reduce(op, x, along, bool(keepdims), context.element(0) == "bool")


_REDUCTIONS = {f"R{op.name[1:]}".replace("Product", "Prod"): op for op in ops.REDUCTIONS}
REGISTRY.adopts(named("CumSum"), {name: partial(_reduce, op) for name, op in _REDUCTIONS.items()})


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


@handles("CumProd")
def cumulative_product(x: Value, axis: Value, *, exclusive: int = 0, reverse: int = 0) -> Value:
    along = number(axis, "the axis")
    return ordering.cumulative(x, along, ops.mul, 1, bool(exclusive), bool(reverse))


@handles("LogCumSumExp")
def log_cumulative_sum_exp(x: Value, *, axis: int = 0) -> Value:
    """In log2(size) steps, where ONNX's definition takes one for each element."""
    sums = ordering.cumulative(
        shapes.cast(x, x.dtype.full_float), axis, special.log_add_exp, -math.inf
    )
    return shapes.cast(sums, x.dtype)
