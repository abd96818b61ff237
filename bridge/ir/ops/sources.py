"""Inputs and constants."""

import numpy as np
from numpy.typing import ArrayLike

from bridge.errors import GraphError
from bridge.ir.node import Value
from bridge.ir.op import op, require
from bridge.ir.ops.checks import check_ints
from bridge.ir.schema import Ints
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


def constant(data: Tensor | ArrayLike, dtype: DataType | None = None) -> Value:
    """A constant. An array is not copied; a value that `dtype` cannot hold is an error."""
    if isinstance(data, Tensor):
        return stored(data)
    array = np.asarray(data)
    if dtype is None:
        return stored(Tensor.of(array))
    dtype = DataType(dtype)
    if not dtype.is_float and array.size and array.dtype.name != dtype:
        low, high = dtype.bounds
        whole = array.dtype.kind != "f" or np.array_equal(array, np.trunc(array))
        fits = whole and low <= array.min().item() and array.max().item() <= high
        require(fits, f"constant: {dtype} cannot hold {np.array2string(array, threshold=8)}")
    with np.errstate(over="ignore"):
        return stored(Tensor.of(array.astype(dtype.numpy, copy=False), dtype))
