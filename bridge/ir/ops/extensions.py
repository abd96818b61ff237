"""Operators beyond the specification, for work that ONNX Runtime and OpenVINO do far better whole.

No browser target lists them, and each has a rule that rewrites it into specification operators.
"""

import math
from collections.abc import Sequence

import numpy as np

from bridge.ir.node import Value
from bridge.ir.op import multi_op, op, require
from bridge.ir.ops.checks import check_axes, check_rank, check_shape, with_size
from bridge.ir.ops.conv import conv_shape, np_conv
from bridge.ir.ops.indexing import check_indices, positions
from bridge.ir.schema import Ints
from bridge.ir.shapes.scope import assume, assume_all
from bridge.ir.types import FLOATS, Array, Type, int32

# GELU's usual approximation is x * (1 + tanh(a * x + b * x^3)) / 2, with these a and b.
GELU_LINEAR = math.sqrt(2 / math.pi)
GELU_CUBIC = 0.044715 * GELU_LINEAR


@op(lambda x: x / (1 + np.exp(-2 * x * (GELU_LINEAR + GELU_CUBIC * x * x))), FLOATS, extension=True)
def gelu_tanh(input: Value) -> Type:
    return input.type


def _top_k(x: Array, k: int, axis: int, largest: bool) -> tuple[Array, Array]:
    if largest:
        order = x.shape[axis] - 1 - np.flip(np.flip(x, axis).argsort(axis, kind="stable"), axis)
    else:
        order = x.argsort(axis, kind="stable")
    at = order.take(range(k), axis)
    return np.take_along_axis(x, at, axis), at


@multi_op(_top_k, extension=True)
def top_k(input: Value, k: int, axis: int, *, largest: bool = True) -> list[Type]:
    """The k extreme values in order, and their indices. Equal values keep their order."""
    check_axes(input, axis)
    fits = assume_all((k >= 0, k <= input.shape[axis]))
    require(fits, f"axis {axis} of {input.type} has no {k} elements")
    shape = with_size(input.shape, axis, k)
    return [Type(input.dtype, shape), Type(int32, shape)]


def _conv3d(
    x: Array, w: Array, padding: Ints, strides: Ints, dilations: Ints, groups: int, b: Array | None
) -> Array:
    y = np_conv(x, w, padding, strides, dilations, groups)
    return y if b is None else y + b[:, None, None, None]


@op(_conv3d, FLOATS, extension=True)
def conv3d(
    input: Value,
    filter: Value,
    *,
    padding: Ints = (0, 0, 0, 0, 0, 0),
    strides: Ints = (1, 1, 1),
    dilations: Ints = (1, 1, 1),
    groups: int = 1,
    bias: Value | None = None,
) -> Type:
    """Convolution of an NCDHW input with an OIDHW filter."""
    check_rank(5, input=input, filter=filter)
    check_shape(filter.shape[:1], bias=bias)
    shape = conv_shape(input.shape, filter.shape, padding, strides, dilations, groups)
    return Type(input.dtype, shape)


def _gather_matmul(x: Array, indices: Array, matrices: Sequence[Array], transposed: bool) -> Array:
    chosen = positions(indices, len(matrices))
    y = np.empty((len(x), matrices[0].shape[0 if transposed else 1]), x.dtype)
    for index, matrix in enumerate(matrices):
        y[chosen == index] = x[chosen == index] @ (matrix.T if transposed else matrix)
    return y


@op(_gather_matmul, FLOATS, own_type=("indices",), extension=True)
def gather_matmul(
    input: Value, indices: Value, matrices: Sequence[Value], *, transposed: bool = False
) -> Type:
    """Each row of the input times the matrix that its index picks."""
    require(matrices, "there are no matrices")
    check_rank(2, input=input, matrices=matrices[0])
    check_indices(indices)
    check_shape(input.shape[:1], indices=indices)
    for matrix in matrices:
        check_shape(matrices[0].shape, matrices=matrix)
    depth, width = matrices[0].shape[:: -1 if transposed else 1]
    require(assume(input.shape[1] == depth), f"cannot multiply {input.type} by {matrices[0].type}")
    return Type(input.dtype, (input.shape[0], width))
