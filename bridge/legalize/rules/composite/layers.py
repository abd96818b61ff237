"""Matrix products, normalization, quantization and recurrent layers through primitives."""

from collections.abc import Sequence
from typing import Any

from bridge.ir import Value, ops
from bridge.ir.schema import Ints
from bridge.ir.shapes.dim import same
from bridge.legalize.conditions.values import infinite_scale
from bridge.legalize.rule import rewrites
from bridge.lower import formulas, shapes, unrolled
from bridge.lower.arithmetic import rounded_once


@rewrites(ops.gemm, cost=3)
@rounded_once
def gemm_by_matmul(a: Value, b: Value, a_transpose: bool, b_transpose: bool, **rest: Any) -> Value:
    """Transposes, multiplies the matrices, scales and adds."""
    product = (ops.transpose(a) if a_transpose else a) @ (ops.transpose(b) if b_transpose else b)
    return formulas.finished_gemm(product, **rest)


@rewrites(ops.matmul, cost=2)
def matmul_by_gemm(a: Value, b: Value) -> Value | None:
    """Stacks the batch as rows, when all of it meets the same matrix."""
    if b.size != b.shape[-2] * b.shape[-1]:
        return None
    product = ops.gemm(shapes.reshape(a, [-1, a.shape[-1]]), shapes.reshape(b, b.shape[-2:]))
    return shapes.reshape(product, (a @ b).shape)


@rewrites(ops.matmul, cost=8)
def matmul_of_equal_batches(a: Value, b: Value) -> Value | None:
    """Expands both operands to the same batch."""
    if same(a.shape[:-2], b.shape[:-2]):
        return None
    batch = (a @ b).shape[:-2]
    return shapes.expand(a, batch + a.shape[-2:]) @ shapes.expand(b, batch + b.shape[-2:])


@rewrites(ops.batch_normalization, cost=3)
@rounded_once
def batch_normalization_by_arithmetic(
    input: Value, mean: Value, variance: Value, axis: int, epsilon: float, **affine: Value | None
) -> Value:
    """Subtracts the mean, multiplies and adds."""
    factor = (affine["scale"] or input.scalar(1)) / ops.sqrt(variance + epsilon)
    centred = input - formulas.along(mean, [axis], input)
    return formulas.scaled(centred, factor, affine["bias"], [axis])


@rewrites(ops.instance_normalization, cost=3)
@rounded_once
def instance_by_layer_normalization(
    input: Value, scale: Value | None, bias: Value | None, epsilon: float, layout: str
) -> Value:
    """Normalizes over height and width, then scales each channel."""
    unit = ops.layer_normalization(input, axes=[*map(layout.index, "hw")], epsilon=epsilon)
    return formulas.scaled(unit, scale, bias, [layout.index("c")])


@rewrites(ops.layer_normalization, cost=8)
@rounded_once
def layer_normalization_by_means(
    input: Value, scale: Value | None, bias: Value | None, axes: Ints, epsilon: float
) -> Value:
    """Subtracts the mean, and divides by the root of the variance."""
    centred = input - ops.reduce_mean(input, axes=axes, keep_dimensions=True)
    variance = ops.reduce_mean(centred * centred, axes=axes, keep_dimensions=True)
    return formulas.scaled(centred / ops.sqrt(variance + epsilon), scale, bias, axes)


@rewrites(ops.quantize_linear, cost=5)
def quantize_by_arithmetic(input: Value, scale: Value, zero_point: Value) -> Value | None:
    """Divides by the scale, rounds to even, adds the zero point, clamps and casts."""
    # A quantizer gives a mask of -inf an infinite scale. The quotient would be NaN.
    if zero_point.dtype.bits > 8 or infinite_scale(scale, zero_point):
        return None
    return ops.cast(formulas.quantize(input, scale, zero_point), zero_point.dtype)


@rewrites(ops.quantize_linear, cost=30, assumption="32-bit quantized values are within ±2^24.")
def wide_quantize_by_arithmetic(input: Value, scale: Value, zero_point: Value) -> Value | None:
    """Divides by the scale, rounds to even and adds the zero point, all in float32."""
    if zero_point.dtype.bits <= 8:
        return None
    return ops.cast(formulas.quantize(input, scale, zero_point), zero_point.dtype)


@rewrites(ops.dequantize_linear, cost=4)
def dequantize_by_arithmetic(**args: Any) -> Value:
    """Casts, subtracts the zero point and multiplies by the scale."""
    return formulas.dequantize(**args)


@rewrites(ops.gru, ops.gru_cell, ops.lstm, ops.lstm_cell, cost=50)
@rounded_once
def step_by_step(**args: Any) -> Sequence[Value]:
    """Computes the gates of each step: unrolled, or in a loop if the length is dynamic."""
    return unrolled.decomposed(**args)
