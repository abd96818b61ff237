"""The element-wise operators that differ from ONNX's of the same name."""

import numpy as np

from bridge.exporters.onnx.builder import Builder, Entry, Result, Wire, exports
from bridge.exporters.onnx.kernels import signature
from bridge.ir import DataType, Value, ops, static
from bridge.ir.op import AnyOp
from bridge.ir.ops.checks import broadcast_shapes
from bridge.ir.types import PACKED

_LOGICAL: tuple[AnyOp, ...] = (ops.logical_and, ops.logical_not, ops.logical_or, ops.logical_xor)


def _logical(op_type: str) -> Entry:
    return lambda g, **args: g.op(op_type, *(g.cast(x, "bool") for x in args.values()))


for _op in _LOGICAL:
    exports(_op)(_logical(_op.name.removeprefix("logical")))


@exports(ops.not_equal)
def not_equal(g: Builder, a: Value, b: Value) -> Result:
    # This is how importers write a cast to bool, which ONNX has in one node.
    if b.is_static and b.size == 1 and b.rank <= a.rank and static(b).item() == 0:
        return g.cast(a, "bool")
    return ops.logical_not(ops.equal(a, b))


def _test_of_floats(op_type: str) -> Entry:
    return lambda g, a: g.op(op_type, a if a.dtype.is_float else g.cast(a, "float32"))


exports(ops.is_nan)(_test_of_floats("IsNaN"))
exports(ops.is_infinite)(_test_of_floats("IsInf"))


@exports(ops.clamp)
def clamp(g: Builder, input: Value, min_value: float, max_value: float) -> Wire:
    # An absent bound would be the largest finite number, and would clamp the infinities.
    return g.op("Clip", input, input.scalar(min_value), input.scalar(max_value))


@exports(ops.prelu)
def prelu(g: Builder, input: Value, slope: Value) -> Wire:
    return g.op("PRelu", ops.expand(input, broadcast_shapes(input.shape, slope.shape)), slope)


@exports(ops.where)
def where(g: Builder, condition: Value, true_value: Value, false_value: Value) -> Wire:
    return g.op("Where", g.cast(condition, "bool"), true_value, false_value)


@exports(ops.div)
def div(g: Builder, a: Value, b: Value) -> Wire:
    if a.dtype.is_float or (b.is_static and not np.isin(static(b), (0, -1)).any()):
        return g.op("Div", a, b)
    # Dividing by 0, or the lowest integer by -1, stops the run. Both divide as they multiply.
    traps = ops.equal(b, b.scalar(0))
    if b.dtype.is_signed:
        traps = ops.logical_or(traps, ops.equal(b, b.scalar(-1)))
    shift = ops.cast(traps, b.dtype) * (b - 1)
    return g.op("Mul", g.op("Div", a, b - shift), shift + 1)


@exports(ops.pow)
def pow(g: Builder, a: Value, b: Value) -> Wire:
    return g.op("Pow", a, g.cast(b, signature("Pow", g.opset).carrier(b.dtype)))


@exports(ops.cast)
def cast(g: Builder, input: Value, data_type: DataType) -> Wire:
    if input.dtype.is_float and not data_type.is_float:
        return saturate(g, g.cast(input, input.dtype.full_float), data_type)
    if data_type in PACKED and input.dtype != data_type:
        narrow = ops.cast(input, DataType.of(data_type.numpy))
        low, high = data_type.bounds
        return g.cast(ops.clamp(narrow, min_value=low, max_value=high), data_type)
    return g.cast(input, data_type)


def saturate(g: Builder, x: Wire, dtype: DataType) -> Wire:
    """Floats as integers. ONNX leaves NaN and what is out of range undefined."""
    low, high = dtype.bounds
    floats = np.dtype(x.dtype).type
    fits = int(floats(high)) == high
    top = high if fits else int(np.nextafter(floats(high), floats(0)))
    defined = g.op("Where", g.op("IsNaN", x), g.number(0, x.dtype), x)
    inside = g.op("Clip", defined, g.number(low, x.dtype), g.number(top, x.dtype))
    # A cast to a 4-bit type rounds, so the fraction goes first.
    result = g.cast(g.cast(inside, dtype.numpy.name), dtype)
    if fits:
        return result
    is_above = g.cast(g.op("Greater", x, g.number(top, x.dtype)), dtype)
    return g.op("Add", result, g.op("Mul", is_above, g.number(high - top, dtype)))
