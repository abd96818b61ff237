"""Reductions of any data type, over any axes, also of nothing."""

import math
from collections.abc import Iterable
from typing import Any

from bridge.ir import Value, ops
from bridge.ir.op import AnyOp
from bridge.ir.shapes.dim import maximum, surely
from bridge.ir.types import float32, int32
from bridge.lower import shapes
from bridge.lower.arithmetic import rounded_once


def widened(op: AnyOp, x: Value, **options: Any) -> Value:
    """An operator on a type that WebNN lacks it for: in int32, or else in floats and truncated."""
    wide = x.dtype if x.dtype in op.dtypes else int32 if int32 in op.dtypes else float32
    return shapes.cast(op(shapes.cast(x, wide), **options), x.dtype)


def reduce(op: AnyOp, x: Value, axes: Iterable[int], keep: bool, is_boolean: bool = False) -> Value:
    """Axes may repeat. The mean of integers truncates."""
    axes = sorted(set(shapes.axes_of(x, axes)))
    if op is ops.reduce_mean and not x.dtype.is_float:
        return mean_or_zero(x, axes, keep)
    y = widened(op, x, axes=axes, keep_dimensions=keep)
    if not surely(math.prod(x.shape[axis] for axis in axes) == 0):
        return y
    neutral = widened(op, shapes.full([0], 0, x.dtype))
    return shapes.expand(ops.min(neutral, x.scalar(1)) if is_boolean else neutral, y.shape)


@rounded_once
def mean_or_zero(x: Value, axes: Iterable[int], keep: bool) -> Value:
    """The mean as a quotient of the sum, so that it is 0 for no elements."""
    axes = sorted(set(shapes.axes_of(x, axes)))
    wide = x if x.dtype in ops.reduce_sum.dtypes else ops.cast(x, int32)
    count = maximum(math.prod(x.shape[axis] for axis in axes), 1)
    return shapes.cast(reduce(ops.reduce_sum, wide, axes, keep) / count, x.dtype)
