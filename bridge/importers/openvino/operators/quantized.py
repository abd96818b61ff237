"""Compressed weights and FakeQuantize.

OpenVINO writes a compressed weight as Convert, Subtract, Multiply and Reshape on integers. Each of
those is taken into one `dequantizeLinear`, so that the weight stays compressed.
"""

from collections.abc import Sequence

import numpy as np

from bridge.importers.openvino.registry import handles
from bridge.ir import Array, DataType, Value, ops, static
from bridge.ir.folding import as_constant
from bridge.ir.matching import made_by, number
from bridge.ir.shapes.dim import is_dynamic
from bridge.ir.types import PACKED, float32
from bridge.lower import quantization, shapes
from bridge.lower.arithmetic import rounded_once

# Of a step: how far a zero point may be from a whole number, through float32's rounding.
_NEAR = 1e-3


def _weight(x: Value) -> tuple[Value, Value, Value] | None:
    """The integers, scale and zero point of a compressed weight."""
    args = made_by(x, ops.dequantize_linear) if x.is_static else None
    return (args["input"], args["scale"], args["zero_point"]) if args else None


def _dequantized(quantized: Value, *parameters: Value) -> Value:
    """With a scale and a zero point that broadcast."""
    shape = shapes.broadcast_shapes((1,) * quantized.rank, *(p.shape for p in parameters))
    spread = (ops.constant(np.broadcast_to(static(p), shape), p.dtype) for p in parameters)
    return ops.dequantize_linear(quantized, *spread)


def _suits(parameter: Value, x: Value) -> bool:
    return parameter.is_static and shapes.broadcast_shapes(parameter.shape, x.shape) == x.shape


def cast(x: Value, dtype: DataType) -> Value:
    if dtype in (float32, DataType.float16):
        if weight := _weight(x):
            return ops.dequantize_linear(weight[0], ops.cast(weight[1], dtype), weight[2])
        if x.dtype in PACKED or (x.is_static and x.dtype.bits == 8):
            return quantization.dequantize(x, ops.constant(1, dtype))
    return ops.cast(cast(x, float32) if x.dtype in PACKED else x, dtype)


def subtract(a: Value, b: Value) -> Value:
    if (weight := _weight(a)) and _suits(b, a):
        quantized, scale, zero_point = weight
        low, high = quantized.dtype.bounds
        zeros = static(b)
        is_whole = np.array_equal(zeros, np.clip(np.rint(zeros), low, high))
        if number(scale) == 1 and number(zero_point) == 0 and is_whole:
            return _dequantized(
                quantized, scale, ops.constant(zeros.astype(quantized.dtype.numpy), quantized.dtype)
            )
    return a - b


def multiply(a: Value, b: Value) -> Value:
    for x, factor in ((a, b), (b, a)):
        if (weight := _weight(x)) and _suits(factor, x) and (static(weight[1]) == 1).all():
            return _dequantized(weight[0], factor, weight[2])
    return a * b


def reshaped(x: Value, y: Value) -> Value:
    """`y`, a reshape of x. If it joins a weight's groups, they become blocks of one axis."""
    if not (weight := _weight(x)) or is_dynamic(y.shape):
        return y
    scale = weight[1]
    for axis in range(x.rank - 1):
        groups, size = x.shape[axis : axis + 2]
        is_joined = y.shape == (*x.shape[:axis], groups * size, *x.shape[axis + 2 :])
        if is_joined and scale.shape[axis + 1] == 1:
            blocks = (*scale.shape[: axis + 1], *scale.shape[axis + 2 :])
            parts = map(_viewed, weight, (y.shape, blocks, blocks))
            return ops.dequantize_linear(*parts)
    return y


def _viewed(x: Value, shape: Sequence[int]) -> Value:
    """A constant in another shape, since backends reshape no 4-bit integers."""
    return as_constant(ops.reshape(x, shape))


def _grid(low: Array, high: Array, levels: int) -> tuple[Array, Array] | None:
    """The scale and zero point of uint8 values from `low` to `high`, if they have one."""
    low, high = np.broadcast_arrays(low.astype(np.float64), high)
    if not (np.isfinite(high - low) & (low < high)).all():
        return None
    scale = (high - low) / (levels - 1)
    zero = np.rint(-low / scale)
    fits = (np.abs(zero + low / scale) < _NEAR) & (zero >= 0) & (zero < levels)
    return (scale, zero) if fits.all() else None


@handles("FakeQuantize", note="a quantizeLinear and a dequantizeLinear, where those can say it")
@rounded_once
def fake_quantize(
    x: Value, low: Value, high: Value, out_low: Value, out_high: Value, *, levels: int
) -> Value:
    ends = (low, high, out_low, out_high)
    if (
        1 < levels <= 256
        and x.dtype == float32
        and all(p.is_static and p.rank <= x.rank for p in ends)
    ):
        arrays = [*map(static, ends)]
        before, after = (_grid(arrays[at], arrays[at + 1], levels) for at in (0, 2))
        if before and after:
            # Symmetric ranges are int8 around 0, as runtimes want weights to be.
            middle = levels // 2
            is_signed = (before[1] == middle).all() and (after[1] == middle).all()
            inside = x if levels == 256 else ops.min(ops.max(x, low), high)
            quantized = ops.quantize_linear(inside, *_parameters(*before, is_signed, x.rank))
            return ops.dequantize_linear(quantized, *_parameters(*after, is_signed, x.rank))
    share = ops.round_even((x - low) / (high - low) * (levels - 1)) / (levels - 1)
    inside = share * (out_high - out_low) + out_low
    inside = ops.where(ops.greater(x, ops.max(low, high)), out_high, inside)
    return ops.where(ops.lesser_or_equal(x, ops.min(low, high)), out_low, inside)


def _parameters(scale: Array, zero: Array, is_signed: bool, rank: int) -> tuple[Value, Value]:
    shape = (1,) * (rank - scale.ndim) + scale.shape
    zeros = np.zeros(shape, np.int8) if is_signed else np.reshape(zero, shape).astype(np.uint8)
    return ops.constant(np.reshape(scale, shape).astype(np.float32)), ops.constant(zeros)
