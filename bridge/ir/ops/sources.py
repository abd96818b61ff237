"""Inputs, constants, and tensors that are made of dynamic sizes."""

import math

import numpy as np
from numpy.typing import ArrayLike

from bridge.errors import GraphError
from bridge.ir.node import Value
from bridge.ir.op import op, require
from bridge.ir.ops.checks import check_ints
from bridge.ir.schema import Ints
from bridge.ir.shapes.dim import is_dynamic
from bridge.ir.tensor import Tensor
from bridge.ir.types import Array, DataType, Type


def _unbound(name: str, data_type: DataType, shape: Ints) -> Array:
    raise GraphError(f"input {name!r} has no value")


@op(_unbound)
def input(name: str, data_type: DataType, shape: Ints) -> Type:
    require(name, "the name is empty")
    check_ints(len(shape), 0, shape=shape)
    return Type(data_type, tuple(shape))


@op(Tensor.array, name="constant", moves_data=True)
def stored(tensor: Tensor) -> Type:
    """The operator of every constant node."""
    return tensor.type


@op(lambda numbers, shape, data_type: np.reshape(np.array(numbers, np.int64), shape))
def sizes(numbers: Ints, shape: Ints, data_type: DataType) -> Type:
    """Dynamic sizes as a tensor. It is a constant once they are known, as `iota` is."""
    require(len(numbers) == math.prod(shape), f"{list(numbers)} do not fill {list(shape)}")
    return Type(data_type, tuple(shape))


@op(lambda length, data_type: np.arange(length))
def iota(length: int, data_type: DataType) -> Type:
    """0, 1, 2 and so on."""
    return Type(data_type, (length,))


def constant(data: Tensor | ArrayLike, dtype: DataType | None = None) -> Value:
    """A constant, or `sizes`. An array is not copied; what `dtype` cannot hold is an error."""
    if isinstance(data, Tensor):
        return stored(data)
    array = np.asarray(data)
    if array.dtype == object and dtype is not None:
        numbers = array.ravel().tolist()
        if is_dynamic(numbers):
            return sizes(numbers, array.shape, dtype)
        array = np.reshape(numbers, array.shape)
    if dtype is None:
        require(array.dtype != np.float64, "constant: float64 data needs its type named")
        return stored(Tensor.of(array))
    dtype = DataType(dtype)
    if not dtype.is_float and array.size and array.dtype.name != dtype:
        low, high = dtype.bounds
        whole = array.dtype.kind != "f" or np.array_equal(array, np.trunc(array))
        fits = whole and low <= array.min().item() and array.max().item() <= high
        require(fits, f"constant: {dtype} cannot hold {np.array2string(array, threshold=8)}")
    with np.errstate(over="ignore"):
        return stored(Tensor.of(array.astype(dtype.numpy, copy=False), dtype))
