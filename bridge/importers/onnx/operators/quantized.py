"""Quantized operators. Weights stay quantized, and the arithmetic between them is in floats."""

import math
from collections.abc import Callable
from typing import Any

from bridge.importers.elements import SHORT_BOUNDS, data_type
from bridge.importers.handlers import Handler
from bridge.importers.onnx.elements import Typed, element_name
from bridge.importers.onnx.operators.convolution import convolution
from bridge.importers.onnx.registry import handles
from bridge.importers.onnx.walker import Context
from bridge.ir import Value, ops
from bridge.ir.types import float32
from bridge.lower import matrix, quantization, shapes

_NOT_FLOAT8 = "integers of 4 to 16 bits"


@handles("QuantizeLinear", note=_NOT_FLOAT8)
def quantize_linear(
    x: Value,
    scale: Value,
    zero_point: Value | None = None,
    *,
    context: Context,
    axis: int = 1,
    block_size: int = 0,
    output_dtype: int = 0,
    precision: int = 0,
    saturate: int = 1,
) -> Typed:
    element = context.element(2) if zero_point else element_name(output_dtype or 2)
    zero_point = zero_point or quantization.filled(scale, 0, data_type(element))
    dtype = data_type(element_name(precision)) if precision else scale.dtype
    x, scale = (shapes.cast(v, dtype if dtype.is_float else float32) for v in (x, scale))
    y = quantization.quantize(x, scale, zero_point, axis, block_size)
    if element in SHORT_BOUNDS:
        low, high = SHORT_BOUNDS[element]
        y = ops.clamp(y, min_value=low, max_value=high)
    return Typed(y, element)


@handles("DequantizeLinear", note=_NOT_FLOAT8)
def dequantize_linear(
    x: Value,
    scale: Value,
    zero_point: Value | None = None,
    *,
    axis: int = 1,
    block_size: int = 0,
    output_dtype: int = 0,
) -> Value:
    dtype = data_type(element_name(output_dtype)) if output_dtype else scale.dtype
    scale = shapes.cast(scale, scale.dtype if dtype == scale.dtype else float32)
    return shapes.cast(quantization.dequantize(x, scale, zero_point, axis, block_size), dtype)


handles("DynamicQuantizeLinear")(quantization.dynamic_quantize)


def real(x: Value, scale: Value, zero_point: Value | None = None, *, axis: int = 1) -> Value:
    return quantization.dequantize(x, shapes.cast(scale, float32), zero_point, axis)


def requantized(x: Value, scale: Value, zero_point: Value, axis: int = 1) -> Value:
    return quantization.quantize(x, shapes.cast(scale, float32), zero_point, axis)


def _integer_product(
    multiply: Callable[[Value], Value], x: Value, terms: int, context: Context
) -> Value | Typed:
    # Dynamic quantization casts the sums straight to float32, which then need not be exact.
    if all(r and r.op == "Cast" and r.attributes.get("to") == 1 for r in context.readers()):
        return multiply(x)
    return Typed(quantization.exact_product(multiply, x, terms), "int32")


@handles("MatMulInteger")
def matmul_integer(
    a: Value,
    b: Value,
    a_zero: Value | None = None,
    b_zero: Value | None = None,
    *,
    context: Context,
) -> Value | Typed:
    left, right = quantization.centred(a, a_zero, -2), quantization.centred(b, b_zero, -1)
    return _integer_product(lambda x: matrix.matmul(x, right), left, a.shape[-1], context)


@handles("ConvInteger")
def conv_integer(
    x: Value,
    w: Value,
    x_zero: Value | None = None,
    w_zero: Value | None = None,
    *,
    context: Context,
    **geometry: Any,
) -> Value | Typed:
    image, filter = quantization.centred(x, x_zero, 1), quantization.centred(w, w_zero, 0)
    convolve = Handler(convolution)
    terms = math.prod(w.shape[1:])
    return _integer_product(lambda part: convolve([part, filter], geometry), image, terms, context)


@handles("QLinearMatMul")
def qlinear_matmul(*given: Any) -> Value:
    """Each factor comes with its scale and zero point, and those of the result follow."""
    a, b, (y_scale, y_zero) = given[:3], given[3:6], given[6:]
    return requantized(matrix.matmul(real(*a, axis=-2), real(*b, axis=-1)), y_scale, y_zero, -2)


@handles("QLinearConv")
def qlinear_conv(*given: Any, **geometry: Any) -> Value:
    """The inputs are those of QLinearMatMul, and a bias at the scale of the sums."""
    x, w, y, (bias, *_) = given[:3], given[3:6], given[6:8], (*given[8:], None)
    operands = [real(*x), real(*w, axis=0), bias and real(bias, x[1] * w[1], None, axis=0)]
    return requantized(Handler(convolution)(operands, geometry), *y)
