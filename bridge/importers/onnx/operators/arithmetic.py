"""Element-wise arithmetic, comparison, logic and casts."""

import math
from collections.abc import Callable
from functools import reduce

from bridge.importers.onnx.elements import Typed, boolean, convert, element_name
from bridge.importers.onnx.registry import handles
from bridge.importers.onnx.walker import Context
from bridge.ir import Value, ops
from bridge.ir.types import float32
from bridge.lower import arithmetic

Unary = Callable[[Value], Value]
Binary = Callable[[Value, Value], Value]


def register_unary(**functions: Unary) -> None:
    def register(name: str, function: Unary) -> None:
        handles(name)(lambda x, /: function(x))

    for name, function in functions.items():
        register(name, function)


def register_binary(element: str = "", **functions: Binary) -> None:
    def register(name: str, function: Binary) -> None:
        handles(name)(lambda a, b, /: Typed(function(a, b), element) if element else function(a, b))

    for name, function in functions.items():
        register(name, function)


register_unary(
    Ceil=ops.ceil,
    Cos=ops.cos,
    Exp=ops.exp,
    Floor=ops.floor,
    Log=ops.log,
    Neg=ops.neg,
    Not=ops.logical_not,
    Reciprocal=ops.reciprocal,
    Round=ops.round_even,
    Sin=ops.sin,
    Sqrt=ops.sqrt,
    Tan=ops.tan,
)
register_binary(
    Add=ops.add, Sub=ops.sub, Mul=ops.mul, Div=arithmetic.checked(ops.div), Pow=arithmetic.power
)
register_binary(
    "bool",
    And=ops.logical_and,
    Or=ops.logical_or,
    Xor=ops.logical_xor,
    Equal=ops.equal,
    Greater=ops.greater,
    GreaterOrEqual=ops.greater_or_equal,
    Less=ops.lesser,
    LessOrEqual=ops.lesser_or_equal,
)


def in_floats(function: Unary, x: Value) -> Value:
    """A function that WebNN has only for floats, truncated again if x is an integer."""
    return function(x) if x.dtype.is_float else ops.cast(function(ops.cast(x, float32)), x.dtype)


@handles("Abs")
def absolute(x: Value) -> Value:
    return ops.abs(x) if x.dtype.is_signed else x


@handles("Sign")
def sign(x: Value) -> Value:
    return ops.sign(x) if x.dtype.is_signed else ops.min(x, x.scalar(1))


@handles("Erf")
def erf(x: Value) -> Value:
    return in_floats(ops.erf, x)


@handles("Mod")
def mod(a: Value, b: Value, *, fmod: int = 0) -> Value:
    return arithmetic.checked(arithmetic.fmod if fmod else arithmetic.remainder)(a, b)


@handles("Sum")
def total(*inputs: Value) -> Value:
    return reduce(ops.add, inputs)


@handles("Mean")
def mean(*inputs: Value) -> Value:
    return total(*inputs) / len(inputs)


@handles("Max")
def maximum(*inputs: Value) -> Value:
    return reduce(ops.max, inputs)


@handles("Min")
def minimum(*inputs: Value) -> Value:
    return reduce(ops.min, inputs)


@handles("IsNaN")
def is_nan(x: Value) -> Typed:
    return boolean(ops.is_nan(x))


@handles("IsInf")
def is_inf(x: Value, *, detect_negative: int = 1, detect_positive: int = 1) -> Typed:
    if detect_negative and detect_positive:
        return boolean(ops.is_infinite(x))
    if detect_negative or detect_positive:
        return boolean(ops.equal(x, x.scalar(math.inf if detect_positive else -math.inf)))
    return boolean(ops.expand(ops.constant(False), x.shape))


@handles("Where")
def where(condition: Value, a: Value, b: Value, *, context: Context) -> Typed:
    return Typed(ops.where(condition, a, b), context.element(1))


# `saturate` and `round_mode` concern only the 8-bit floats, which are refused.
@handles("Cast", note="not strings or floats of under 16 bits, and not to 4-bit integers")
def cast(x: Value, *, to: int, saturate: int = 1, round_mode: str = "up") -> Typed:
    return convert(x, element_name(to))


@handles("CastLike", note="as Cast")
def cast_like(
    x: Value, like: Value, *, context: Context, saturate: int = 1, round_mode: str = "up"
) -> Typed:
    return convert(x, context.element(1))
