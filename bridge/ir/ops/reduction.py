"""Reductions, arg-extrema and cumulative sums."""

from typing import Any

import numpy as np

from bridge.ir.node import Value
from bridge.ir.op import Resolved, op, require, resolved
from bridge.ir.ops.checks import check_axes
from bridge.ir.schema import Ints
from bridge.ir.types import FLOATS, SUMMABLE, Array, DataType, Shape, Type, int32, int64


def _reduced_shape(input: Value, axes: Ints, keep_dimensions: bool) -> Shape:
    check_axes(input, *axes)
    sizes = enumerate(input.shape)
    return tuple(1 if a in axes else n for a, n in sizes if keep_dimensions or a not in axes)


def _reduce(input: Value, *, axes: Ints | None = None, keep_dimensions: bool = False) -> Resolved:
    """No axes means all of them; an empty list reduces each element alone."""
    axes = tuple(range(input.rank) if axes is None else sorted(axes))
    return resolved(Type(input.dtype, _reduced_shape(input, axes, keep_dimensions)), axes=axes)


def _sum(x: Array, axes: Shape, keep: bool) -> Any:
    return x.sum(axes, np.float64 if x.dtype.kind == "f" else x.dtype, keepdims=keep)


def _ends(x: Array) -> tuple[float, float]:
    return DataType.of(x.dtype).bounds


def _log_sum_exp(x: Array, axes: Shape, keep: bool) -> Any:
    peak = x.max(axes, keepdims=True, initial=-np.inf)
    shift = np.where(np.isfinite(peak), peak, 0)
    result = np.log(_sum(np.exp(x - shift), axes, True)) + shift
    return result if keep else result.squeeze(axes)


reduce_l1 = op(lambda x, axes, keep: _sum(np.abs(x), axes, keep), SUMMABLE, name="reduceL1")(
    _reduce
)
reduce_l2 = op(lambda x, axes, keep: np.sqrt(_sum(x * x, axes, keep)), FLOATS, name="reduceL2")(
    _reduce
)
reduce_log_sum = op(lambda x, axes, keep: np.log(_sum(x, axes, keep)), FLOATS, name="reduceLogSum")(
    _reduce
)
reduce_log_sum_exp = op(_log_sum_exp, FLOATS, name="reduceLogSumExp")(_reduce)
reduce_max = op(
    lambda x, axes, keep: x.max(axes, keepdims=keep, initial=_ends(x)[0]), name="reduceMax"
)(_reduce)
reduce_mean = op(
    lambda x, axes, keep: _sum(x, axes, keep) / np.prod([x.shape[a] for a in axes]),
    FLOATS,
    name="reduceMean",
)(_reduce)
reduce_min = op(
    lambda x, axes, keep: x.min(axes, keepdims=keep, initial=_ends(x)[1]), name="reduceMin"
)(_reduce)
reduce_product = op(
    lambda x, axes, keep: x.prod(axes, keepdims=keep), SUMMABLE, name="reduceProduct"
)(_reduce)
reduce_sum = op(_sum, SUMMABLE, name="reduceSum")(_reduce)
reduce_sum_square = op(
    lambda x, axes, keep: _sum(x * x, axes, keep), SUMMABLE, name="reduceSumSquare"
)(_reduce)


def _arg_extreme(
    input: Value, axis: int, *, keep_dimensions: bool = False, output_data_type: DataType = int32
) -> Type:
    """The first of equal extremes wins."""
    require(output_data_type in (int32, int64), f"cannot give indices as {output_data_type}")
    return Type(output_data_type, _reduced_shape(input, [axis], keep_dimensions))


arg_max = op(lambda x, axis, keep, _: x.argmax(axis, keepdims=keep), name="argMax")(_arg_extreme)
arg_min = op(lambda x, axis, keep, _: x.argmin(axis, keepdims=keep), name="argMin")(_arg_extreme)


def _cumulative_sum(x: Array, axis: int, exclusive: bool, reversed: bool) -> Array:
    x = np.moveaxis(x, axis, 0)[:: -1 if reversed else 1]
    if exclusive:
        x = np.concatenate([np.zeros_like(x[:1]), x[:-1]])
    return np.moveaxis(x.cumsum(0)[:: -1 if reversed else 1], 0, axis)


@op(_cumulative_sum, SUMMABLE)
def cumulative_sum(
    input: Value, axis: int, *, exclusive: bool = False, reversed: bool = False
) -> Type:
    check_axes(input, axis)
    return input.type
