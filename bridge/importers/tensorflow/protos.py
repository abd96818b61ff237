"""Turns TensorFlow's protobuf messages into Python and IR values."""

import math
from functools import cache
from typing import Any

import numpy as np

from bridge.errors import InputError, Unsupported
from bridge.importers.elements import data_type
from bridge.importers.handlers import check_folded_size
from bridge.importers.tensorflow.runtime import module
from bridge.ir import Array, Tensor, Type, Value, ops
from bridge.ir.tensor import SMALL_BYTES
from bridge.lower import shapes


@cache
def element_name(code: int) -> str:
    """The NumPy name of a `DataType`, or "resource" or "variant"."""
    try:
        return str(module().as_dtype(code).base_dtype.name)
    except (TypeError, KeyError):
        return f"the type number {code}"


def shape_of(proto: Any) -> tuple[int, ...] | None:
    """An unknown size is -1."""
    return None if proto.unknown_rank else tuple(dim.size for dim in proto.dim)


def weight(element: str, shape: tuple[int, ...], read: Any) -> Value:
    """A constant whose data, if it is large, is read only when it is needed."""
    type = Type(data_type(element), shape)

    def load() -> Array:
        with np.errstate(over="ignore"):
            return np.asarray(read()).astype(type.dtype.numpy, copy=False)

    return ops.constant(Tensor.lazy(type, load))


def constant(proto: Any) -> Value:
    """The value of a TensorProto, which may store many equal elements as one."""
    element, shape = element_name(proto.dtype), shape_of(proto.tensor_shape)
    dtype = data_type(element)
    if shape is None or min(shape, default=0) < 0:
        raise Unsupported("its value has no definite shape")
    stored = module().as_dtype(proto.dtype)
    if content := proto.tensor_content:
        if len(content) != math.prod(shape) * stored.size:
            raise InputError(
                f"the model is damaged: a constant has {len(content)} bytes for {shape}"
            )
        array = np.frombuffer(content, stored.as_numpy_dtype).reshape(shape)
        return weight(element, shape, lambda: array)
    lists = [len(items) for field, items in proto.ListFields() if field.name.endswith("_val")]
    if sum(lists) <= 1 and math.prod(shape) * stored.size > SMALL_BYTES:
        one = type(proto)()
        one.CopyFrom(proto)
        one.tensor_shape.Clear()
        return shapes.expand(constant(one), shape)
    check_folded_size(Type(dtype, shape).nbytes, "its value")
    array = module().make_ndarray(proto)
    return weight(element, shape, lambda: array)


def _item(kind: str, item: Any) -> Any:
    match kind:
        case "s":
            return item.decode(errors="replace")
        case "type":
            return element_name(item)
        case "shape":
            return shape_of(item)
        case "func":
            return item.name
    return item


def attribute(proto: Any) -> Any:
    """An AttrValue. A type or a function is given by its name, and a tensor as its message."""
    kind = proto.WhichOneof("value")
    if kind == "list":
        return [_item(field.name, x) for field, items in proto.list.ListFields() for x in items]
    return _item(kind, getattr(proto, kind)) if kind else []
