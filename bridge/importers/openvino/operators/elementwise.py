"""Arithmetic, logic, activations and conversions."""

from collections.abc import Callable

import numpy as np

from bridge.importers.common import named
from bridge.importers.elements import data_type
from bridge.importers.openvino.operators import quantized
from bridge.importers.openvino.registry import REGISTRY, handles
from bridge.importers.openvino.walker import Context
from bridge.importers.operands import number
from bridge.ir import Value, ops
from bridge.ir.shapes.dim import same
from bridge.ir.types import PACKED, float32
from bridge.lower import arithmetic, bitwise, quantization, shapes


def _on_bits(name: str) -> Callable[..., Value]:
    bits, logic = named(f"Bitwise{name} Logical{name}").values()
    return lambda *x, context: (logic if context.element(0) == "bool" else bits)(*x)


REGISTRY.adopts(
    named("Abs Acos Acosh Asin Asinh Atan Atanh Ceiling Cos Cosh Erf Exp Floor Identity Log"),
    named("Negative Sign Sin Sinh Sqrt Tan Tanh Elu HSwish Mish Relu Sigmoid SoftPlus SoftSign"),
    named("Add Maximum Minimum Power SquaredDifference LogicalAnd LogicalNot LogicalOr LogicalXor"),
    named("Equal Greater GreaterEqual IsFinite IsNaN Less LessEqual NotEqual Xor"),
    {f"Bitwise{name}": _on_bits(name) for name in ("And", "Not", "Or", "Xor")},
    {
        "BitwiseLeftShift": bitwise.shift_left,
        "BitwiseRightShift": bitwise.shift_right,
        "FloorMod": arithmetic.remainder,
        "HSigmoid": lambda x: ops.hard_sigmoid(x, alpha=1 / 6),
        "Mod": arithmetic.fmod,
        "Multiply": quantized.multiply,
        "Select": ops.where,
        "Subtract": quantized.subtract,
        "Swish": lambda x, beta=None: x * ops.sigmoid(x * beta if beta else x),
    },
)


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
