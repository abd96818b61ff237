"""Element-wise arithmetic, comparison and logic."""

import math

import numpy as np

from bridge.ir.node import Value
from bridge.ir.op import Kernel, Op, op, require
from bridge.ir.ops.checks import broadcast_shapes
from bridge.ir.types import ANY, FLOATS, NUMBERS, SIGNED, Array, DataType, Type, uint8

_BOOLEAN = frozenset({uint8})


def unary(name: str, kernel: Kernel, dtypes: frozenset[DataType] = FLOATS) -> Op[[Value], Value]:
    def rule(input: Value) -> Type:
        return input.type

    return op(kernel, dtypes, name=name)(rule)


def _binary(
    name: str, kernel: Kernel, dtypes: frozenset[DataType] = NUMBERS, result: DataType | None = None
) -> Op[[Value, Value], Value]:
    def rule(a: Value, b: Value) -> Type:
        return Type(result or a.dtype, broadcast_shapes(a.shape, b.shape))

    return op(kernel, dtypes, name=name)(rule)


def _div(a: Array, b: Array) -> Array:
    """Integer division truncates."""
    return np.asarray(a / b if a.dtype.kind == "f" else (a - np.fmod(a, b)) // b)


def _pow(a: Array, b: Array) -> Array:
    """A negative integer power truncates, so only the bases 1 and -1 survive it."""
    if a.dtype.kind != "i":
        return np.asarray(a**b)
    return np.where(b < 0, np.where(np.abs(a) == 1, a ** (b & 1), 0), a ** np.maximum(b, 0))


def np_erf(x: Array) -> Array:
    return np.fromiter(map(math.erf, x.ravel().tolist()), np.float64, x.size).reshape(x.shape)


add = _binary("add", np.add)
sub = _binary("sub", np.subtract)
mul = _binary("mul", np.multiply)
div = _binary("div", _div)
max = _binary("max", np.maximum)
min = _binary("min", np.minimum)
pow = _binary("pow", _pow)

equal = _binary("equal", np.equal, result=uint8)
not_equal = _binary("notEqual", np.not_equal, result=uint8)
greater = _binary("greater", np.greater, result=uint8)
greater_or_equal = _binary("greaterOrEqual", np.greater_equal, result=uint8)
lesser = _binary("lesser", np.less, result=uint8)
lesser_or_equal = _binary("lesserOrEqual", np.less_equal, result=uint8)
logical_and = _binary("logicalAnd", np.logical_and, _BOOLEAN)
logical_or = _binary("logicalOr", np.logical_or, _BOOLEAN)
logical_xor = _binary("logicalXor", np.logical_xor, _BOOLEAN)

abs = unary("abs", np.abs, SIGNED)
ceil = unary("ceil", np.ceil)
cos = unary("cos", np.cos)
erf = unary("erf", np_erf)
exp = unary("exp", np.exp)
floor = unary("floor", np.floor)
log = unary("log", np.log)
neg = unary("neg", np.negative, SIGNED)
reciprocal = unary("reciprocal", np.reciprocal)
round_even = unary("roundEven", np.rint)
sign = unary("sign", np.sign, SIGNED)
sin = unary("sin", np.sin)
sqrt = unary("sqrt", np.sqrt)
tan = unary("tan", np.tan)


@op(np.logical_not, _BOOLEAN)
def logical_not(a: Value) -> Type:
    return a.type


@op(np.isnan, name="isNaN")
def is_nan(a: Value) -> Type:
    return Type(uint8, a.shape)


@op(np.isinf)
def is_infinite(a: Value) -> Type:
    return Type(uint8, a.shape)


@op(np.where, own_type=("condition",), moves_data=True)
def where(condition: Value, true_value: Value, false_value: Value) -> Type:
    require(condition.dtype == uint8, f"condition is {condition.dtype}, but must be uint8")
    shape = broadcast_shapes(condition.shape, true_value.shape, false_value.shape)
    return Type(true_value.dtype, shape)


def saturating_cast(x: Array, data_type: DataType) -> Array:
    """Floats truncate and saturate, and NaN gives 0. WebNN leaves the last two to the backend."""
    low, high = data_type.bounds
    wide = np.nan_to_num(x.astype(np.float64))
    inside = np.where((wide > low) & (wide < high), wide, 0).astype(data_type.numpy)
    lowest, highest = np.array([low, high], data_type.numpy)
    return np.where(wide <= low, lowest, np.where(wide >= high, highest, inside))


def _cast(x: Array, data_type: DataType) -> Array:
    if x.dtype.kind == "f" and not data_type.is_float:
        return saturating_cast(x, data_type)
    return x.astype(data_type.numpy, copy=False)


@op(_cast, ANY)
def cast(input: Value, data_type: DataType) -> Type:
    return Type(data_type, input.shape)
