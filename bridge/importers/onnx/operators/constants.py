"""Operators whose results are known at conversion."""

from collections.abc import Sequence

from bridge.errors import Unsupported
from bridge.importers import operands
from bridge.importers.elements import data_type
from bridge.importers.limits import known_sizes
from bridge.importers.onnx.elements import Typed, element_name
from bridge.importers.onnx.registry import handles
from bridge.importers.onnx.tensors import Stored
from bridge.importers.onnx.walker import Context
from bridge.ir import Value, ops
from bridge.ir.types import float32, int64
from bridge.lower import shapes


@handles("Constant", note="not strings")
def constant(
    *,
    value: Stored | None = None,
    sparse_value: Stored | None = None,
    value_int: int | None = None,
    value_ints: Sequence[int] | None = None,
    value_float: float | None = None,
    value_floats: Sequence[float] | None = None,
) -> Typed | Value:
    if stored := value or sparse_value:
        return stored.constant()
    forms = (value_int, int64), (value_ints, int64), (value_float, float32), (value_floats, float32)
    for data, dtype in forms:
        if data is not None:
            return ops.constant(data, dtype)
    raise Unsupported("it has no value")


@handles("ConstantOfShape")
def constant_of_shape(shape: Value, *, value: Stored | None = None) -> Typed:
    fill = value.constant() if value else Typed(ops.constant(0, float32), "float32")
    filled = shapes.expand(shapes.reshape(fill.value, ()), known_sizes(shape, "the shape"))
    return Typed(filled, fill.element)


handles("Range")(lambda start, limit, delta, *, stash_type=1: operands.arange(start, limit, delta))
handles("Shape")(lambda x, *, start=0, end=None: ops.constant(x.shape[start:end], int64))
handles("Size")(lambda x: ops.constant(x.size, int64))


@handles("EyeLike")
def eye_like(x: Value, *, context: Context, dtype: int | None = None, k: int = 0) -> Typed:
    element = context.element(0) if dtype is None else element_name(dtype)
    rows, columns = x.shape
    on_diagonal = ops.equal(shapes.iota(rows, 0, 2) + k, shapes.iota(columns, 1, 2))
    return Typed(shapes.cast(on_diagonal, data_type(element)), element)
