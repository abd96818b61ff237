"""Gathers and scatters.

A negative index counts from the end, and one out of range is clamped. Which update wins at a
repeated index is undefined in WebNN; the kernels take the last.
"""

import numpy as np

from bridge.ir.node import Value
from bridge.ir.op import op, require
from bridge.ir.ops.checks import check_axes, check_shape, with_size
from bridge.ir.types import ANY, INDICES, Array, Shape, Type


def positions(indices: Array, size: int | Shape) -> Array:
    """Indices as the positions that they mean on axes of this size."""
    limit = np.asarray(size, np.int64)
    clamped = np.clip(indices.astype(np.int64), -limit, limit - 1)
    return np.where(clamped < 0, clamped + limit, clamped)


def _coordinates(x: Array, indices: Array) -> tuple[Array, ...]:
    return tuple(np.moveaxis(positions(indices, x.shape[: indices.shape[-1]]), -1, 0))


def check_indices(indices: Value) -> None:
    require(indices.dtype in INDICES, f"indices are {indices.dtype}, not int32, uint32 or int64")


def _check_element_indices(input: Value, indices: Value, axis: int) -> None:
    check_indices(indices)
    check_axes(input, axis)
    check_axes(indices, axis)
    check_shape(with_size(input.shape, axis, indices.shape[axis]), indices=indices)


def _nd_shape(input: Value, indices: Value) -> Shape:
    check_indices(indices)
    fits = indices.rank > 0 and 0 < indices.shape[-1] <= input.rank
    require(fits, f"the last axis of {indices.type} does not hold coordinates in {input.type}")
    return indices.shape[:-1] + input.shape[indices.shape[-1] :]


def _gather(x: Array, indices: Array, axis: int) -> Array:
    return x[(slice(None),) * axis + (positions(indices, x.shape[axis]),)]


@op(_gather, ANY, own_type=("indices",), moves_data=True)
def gather(input: Value, indices: Value, *, axis: int = 0) -> Type:
    check_indices(indices)
    check_axes(input, axis)
    return Type(input.dtype, input.shape[:axis] + indices.shape + input.shape[axis + 1 :])


def _gather_elements(x: Array, indices: Array, axis: int) -> Array:
    return np.take_along_axis(x, positions(indices, x.shape[axis]), axis)


@op(_gather_elements, own_type=("indices",), moves_data=True)
def gather_elements(input: Value, indices: Value, *, axis: int = 0) -> Type:
    _check_element_indices(input, indices, axis)
    return Type(input.dtype, indices.shape)


@op(lambda x, at: x[_coordinates(x, at)], name="gatherND", own_type=("indices",), moves_data=True)
def gather_nd(input: Value, indices: Value) -> Type:
    return Type(input.dtype, _nd_shape(input, indices))


def _scatter_elements(x: Array, indices: Array, updates: Array, axis: int) -> Array:
    result = x.copy()
    np.put_along_axis(result, positions(indices, x.shape[axis]), updates, axis)
    return result


@op(_scatter_elements, own_type=("indices",), moves_data=True)
def scatter_elements(input: Value, indices: Value, updates: Value, *, axis: int = 0) -> Type:
    _check_element_indices(input, indices, axis)
    check_shape(indices.shape, updates=updates)
    return input.type


def _scatter_nd(x: Array, indices: Array, updates: Array) -> Array:
    result = x.copy()
    result[_coordinates(x, indices)] = updates
    return result


@op(_scatter_nd, name="scatterND", own_type=("indices",), moves_data=True)
def scatter_nd(input: Value, indices: Value, updates: Value) -> Type:
    check_shape(_nd_shape(input, indices), updates=updates)
    return input.type
