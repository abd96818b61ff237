"""Arithmetic, logic, activations and conversions."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np

from bridge.importers.elements import data_type
from bridge.importers.openvino.operators import quantized
from bridge.importers.openvino.registry import handles
from bridge.importers.openvino.walker import Context
from bridge.importers.tf_conventions.operands import number
from bridge.ir import Value, ops
from bridge.ir.shapes.dim import same
from bridge.ir.types import PACKED, float32
from bridge.lower import arithmetic, bitwise, quantization, shapes, special

Function = Callable[..., Value]


def in_floats(function: Function, x: Value, **options: object) -> Value:
    """A function that WebNN has only for floats, on any type."""
    if x.dtype.is_float:
        return function(x, **options)
    return ops.cast(function(ops.cast(x, float32), **options), x.dtype)


def _rounding(function: Function) -> Function:
    return lambda x: function(x) if x.dtype.is_float else x


_PLAIN: dict[str, Function] = {
    "Abs": lambda x: ops.abs(x) if x.dtype.is_signed else x,
    "Acos": special.acos, "Acosh": special.acosh, "Add": ops.add, "Asin": special.asin,
    "Asinh": special.asinh, "Atan": special.atan, "Atanh": special.atanh,
    "BitwiseLeftShift": bitwise.shift_left, "BitwiseRightShift": bitwise.shift_right,
    "Ceiling": _rounding(ops.ceil), "Cos": ops.cos, "Cosh": special.cosh, "Equal": ops.equal,
    "Erf": ops.erf, "Exp": ops.exp, "Floor": _rounding(ops.floor),
    "FloorMod": arithmetic.remainder, "Greater": ops.greater,
    "GreaterEqual": ops.greater_or_equal, "HSwish": ops.hard_swish,
    "HSigmoid": partial(ops.hard_sigmoid, alpha=1 / 6), "Identity": lambda x: x,
    "IsFinite": lambda x: ops.lesser(ops.abs(x), x.scalar(math.inf)), "IsNaN": ops.is_nan,
    "Less": ops.lesser, "LessEqual": ops.lesser_or_equal, "Log": ops.log,
    "LogicalAnd": ops.logical_and, "LogicalNot": ops.logical_not, "LogicalOr": ops.logical_or,
    "LogicalXor": ops.logical_xor, "Maximum": ops.max, "Minimum": ops.min,
    "Mish": lambda x: x * ops.tanh(ops.softplus(x)), "Mod": arithmetic.fmod,
    "Multiply": quantized.multiply, "Negative": ops.neg, "NotEqual": ops.not_equal,
    "Power": arithmetic.power, "Relu": ops.relu, "Select": ops.where, "Sigmoid": ops.sigmoid,
    "Sign": lambda x: ops.sign(x) if x.dtype.is_signed else ops.min(x, x.scalar(1)),
    "Sin": ops.sin, "Sinh": special.sinh, "SoftPlus": ops.softplus, "SoftSign": ops.softsign,
    "Sqrt": partial(in_floats, ops.sqrt), "SquaredDifference": lambda a, b: (gap := a - b) * gap,
    "Subtract": quantized.subtract, "Tan": ops.tan, "Tanh": ops.tanh, "Xor": ops.logical_xor,
}  # fmt: skip


def _register(name: str, function: Function, on_booleans: Function | None = None) -> None:
    @handles(name)
    def elementwise(*operands: Value, context: Context) -> Value:
        return (on_booleans if on_booleans and context.element(0) == "bool" else function)(
            *operands
        )


for _name, _function in _PLAIN.items():
    _register(_name, _function)
_register("BitwiseAnd", bitwise.bitwise_and, ops.logical_and)
_register("BitwiseNot", bitwise.bitwise_not, ops.logical_not)
_register("BitwiseOr", bitwise.bitwise_or, ops.logical_or)
_register("BitwiseXor", bitwise.bitwise_xor, ops.logical_xor)


@handles("Divide")
def divide(a: Value, b: Value, *, m_pythondiv: bool = True) -> Value:
    return arithmetic.floor_divide(a, b) if m_pythondiv and not a.dtype.is_float else a / b


@handles("Round")
def rounded(x: Value, *, mode: str = "half_to_even") -> Value:
    if not x.dtype.is_float:
        return x
    if mode == "half_to_even":
        return ops.round_even(x)
    whole = arithmetic.trunc(x)
    return ops.where(
        ops.greater_or_equal(ops.abs(x - whole), x.scalar(0.5)), whole + ops.sign(x), whole
    )


@handles("IsInf")
def is_inf(x: Value, *, detect_negative: bool = True, detect_positive: bool = True) -> Value:
    signs = ops.constant(detect_negative), ops.constant(detect_positive)
    return ops.logical_and(ops.is_infinite(x), ops.where(arithmetic.is_negative(x), *signs))


@handles("Clamp")
def clamp(x: Value, *, min: float, max: float) -> Value:
    if not x.dtype.is_float:
        min, max = x.dtype.saturate(np.ceil(min)), x.dtype.saturate(np.floor(max))
    return ops.clamp(x, min_value=min, max_value=max)


@handles("Elu")
def elu(x: Value, *, alpha: float) -> Value:
    return ops.elu(x, alpha=alpha)


@handles("Gelu")
def gelu(x: Value, *, approximation_mode: str = "erf") -> Value:
    return ops.gelu_tanh(x) if approximation_mode == "tanh" else ops.gelu(x)


@handles("HardSigmoid")
def hard_sigmoid(x: Value, alpha: Value, beta: Value) -> Value:
    return ops.hard_sigmoid(x, alpha=number(alpha, "alpha"), beta=number(beta, "beta"))


@handles("PRelu")
def prelu(x: Value, slope: Value) -> Value:
    if slope.is_static and slope.size == 1:
        return ops.leaky_relu(x, alpha=number(slope, "the slope"))
    is_by_channel = slope.rank == 1 < x.rank and same(slope.size, x.shape[1])
    return ops.prelu(x, shapes.along(slope, 1, x.rank) if is_by_channel else slope)


@handles("Selu")
def selu(x: Value, alpha: Value, scale: Value) -> Value:
    return ops.elu(x, alpha=number(alpha, "alpha")) * shapes.reshape(scale, ())


@handles("Swish")
def swish(x: Value, beta: Value | None = None) -> Value:
    return x * ops.sigmoid(x * beta if beta else x)


@handles("Convert")
def convert(x: Value, *, destination_type: str) -> Value:
    if destination_type == "bool":
        return ops.not_equal(x, x.scalar(0))
    if x.dtype == (dtype := data_type(destination_type)):
        return x
    if dtype in PACKED:
        whole = arithmetic.trunc(convert(x, destination_type="float32"))
        one = ops.constant(1, float32)
        return quantization.quantize(whole, one, quantization.filled(one, 0, dtype))
    return quantized.cast(x, dtype)


@handles("ConvertLike")
def convert_like(x: Value, like: Value, *, context: Context) -> Value:
    return convert(x, destination_type=context.element(1))
