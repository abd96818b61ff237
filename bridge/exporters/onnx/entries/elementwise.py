"""Arithmetic, comparison, logic, casts and matrix products."""

import numpy as np

from bridge.exporters.onnx.builder import Builder, Entry, Result, Wire, exports
from bridge.exporters.onnx.kernels import signature
from bridge.ir import DataType, Value, ops, static
from bridge.ir.op import AnyOp
from bridge.ir.types import PACKED

# These take the same operands in the same order, and their options have ONNX's attribute names.
_SAME_NAME: tuple[AnyOp, ...] = (
    ops.abs, ops.add, ops.ceil, ops.cos, ops.elu, ops.equal, ops.erf, ops.exp, ops.floor, ops.gelu,
    ops.greater, ops.greater_or_equal, ops.hard_sigmoid, ops.hard_swish, ops.leaky_relu, ops.log,
    ops.max, ops.min, ops.mul, ops.neg, ops.reciprocal, ops.relu, ops.sigmoid, ops.sign, ops.sin,
    ops.softmax, ops.softplus, ops.softsign, ops.sqrt, ops.sub, ops.tan, ops.tanh,
)  # fmt: skip
_DIRECT = {op: op.name[0].upper() + op.name[1:] for op in _SAME_NAME}
_DIRECT |= {ops.lesser: "Less", ops.lesser_or_equal: "LessOrEqual", ops.round_even: "Round"}
_LOGICAL: tuple[AnyOp, ...] = (ops.logical_and, ops.logical_not, ops.logical_or, ops.logical_xor)


def _direct(op: AnyOp, op_type: str) -> Entry:
    def entry(g: Builder, **args: Value) -> Wire:
        operands = [args.pop(name) for name in op.operand_names]
        return g.op(op_type, *operands, **args)

    return entry


def _logical(op_type: str) -> Entry:
    return lambda g, **args: g.op(op_type, *(g.cast(x, "bool") for x in args.values()))


for _op, _op_type in _DIRECT.items():
    exports(_op)(_direct(_op, _op_type))
for _op in _LOGICAL:
    exports(_op)(_logical(_op.name.removeprefix("logical")))


@exports(ops.not_equal)
def not_equal(g: Builder, a: Value, b: Value) -> Result:
    # This is how importers write a cast to bool, which ONNX has in one node.
    if b.is_static and b.size == 1 and b.rank <= a.rank and static(b).item() == 0:
        return g.cast(a, "bool")
    return ops.logical_not(ops.equal(a, b))


@exports(ops.is_nan)
def is_nan(g: Builder, a: Value) -> Wire:
    return g.op("IsNaN", a if a.dtype.is_float else g.cast(a, "float32"))


@exports(ops.is_infinite)
def is_infinite(g: Builder, a: Value) -> Wire:
    return g.op("IsInf", a if a.dtype.is_float else g.cast(a, "float32"))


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


@exports(ops.matmul)
def matmul(g: Builder, a: Value, b: Value) -> Wire:
    return g.op("MatMul", a, b)


@exports(ops.gemm)
def gemm(
    g: Builder,
    a: Value,
    b: Value,
    c: Value | None,
    alpha: float,
    beta: float,
    a_transpose: bool,
    b_transpose: bool,
) -> Wire:
    return g.op("Gemm", a, b, c, alpha=alpha, beta=beta, transA=a_transpose, transB=b_transpose)
