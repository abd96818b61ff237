"""Batch, instance and layer normalization."""

import numpy as np

from bridge.ir.node import Value
from bridge.ir.op import Resolved, op, resolved
from bridge.ir.ops.checks import check_axes, check_rank, check_shape
from bridge.ir.ops.window import Layout
from bridge.ir.schema import Ints
from bridge.ir.types import FLOATS, Array, Shape, Type


def _along(parameter: Array, axes: Ints, x: Array) -> Array:
    """A parameter whose axes are `axes` of x, shaped to broadcast against x."""
    shape = [size if axis in axes else 1 for axis, size in enumerate(x.shape)]
    return parameter.transpose(np.argsort(axes).tolist()).reshape(shape)


def _scaled(x: Array, scale: Array | None, bias: Array | None, axes: Ints) -> Array:
    x = x if scale is None else x * _along(scale, axes, x)
    return x if bias is None else x + _along(bias, axes, x)


def _standardised(x: Array, axes: Shape, epsilon: float) -> Array:
    centred = x - x.mean(axes, np.float64, keepdims=True)
    return np.asarray(centred / np.sqrt(np.square(centred).mean(axes, keepdims=True) + epsilon))


def _batch_normalization(
    x: Array,
    mean: Array,
    variance: Array,
    scale: Array | None,
    bias: Array | None,
    axis: int,
    epsilon: float,
) -> Array:
    unit = (x - _along(mean, [axis], x)) / np.sqrt(_along(variance, [axis], x) + epsilon)
    return _scaled(unit, scale, bias, [axis])


@op(_batch_normalization, FLOATS)
def batch_normalization(
    input: Value,
    mean: Value,
    variance: Value,
    *,
    scale: Value | None = None,
    bias: Value | None = None,
    axis: int = 1,
    epsilon: float = 1e-5,
) -> Type:
    check_axes(input, axis)
    check_shape([input.shape[axis]], mean=mean, variance=variance, scale=scale, bias=bias)
    return input.type


def _instance_normalization(
    x: Array, scale: Array | None, bias: Array | None, epsilon: float, layout: str
) -> Array:
    unit = _standardised(x, (layout.index("h"), layout.index("w")), epsilon)
    return _scaled(unit, scale, bias, [layout.index("c")])


@op(_instance_normalization, FLOATS)
def instance_normalization(
    input: Value,
    *,
    scale: Value | None = None,
    bias: Value | None = None,
    epsilon: float = 1e-5,
    layout: Layout = "nchw",
) -> Type:
    check_rank(4, input=input)
    check_shape([input.shape[layout.index("c")]], scale=scale, bias=bias)
    return input.type


@op(
    lambda x, scale, bias, axes, eps: _scaled(_standardised(x, axes, eps), scale, bias, axes),
    FLOATS,
)
def layer_normalization(
    input: Value,
    *,
    scale: Value | None = None,
    bias: Value | None = None,
    axes: Ints | None = None,
    epsilon: float = 1e-5,
) -> Resolved:
    """The order of `axes` is the order of the scale's and the bias's axes."""
    axes = tuple(range(1, input.rank)) if axes is None else axes
    check_axes(input, *axes)
    check_shape([input.shape[axis] for axis in axes], scale=scale, bias=bias)
    return resolved(input.type, axes=axes)
