"""Linear quantization by tensor, axis or block. Quantized weights are never expanded on disk."""

from collections.abc import Callable

import numpy as np

from bridge.errors import Unsupported
from bridge.ir import DataType, Value, ops
from bridge.ir.op import require
from bridge.ir.shapes.dim import is_zero
from bridge.ir.shapes.scope import assume
from bridge.ir.types import float32, int32
from bridge.lower import shapes
from bridge.lower.padding import pad_axis

_EXACT_IN_FLOAT32 = 1 << 24
_BYTE_SPAN = 255


def quantize(x: Value, scale: Value, zero_point: Value, axis: int = 1, block: int = 0) -> Value:
    """The scale is one number, a vector along `axis`, or one number for each `block` along it."""
    return _in_blocks(ops.quantize_linear, x, scale, zero_point, axis, block)


def dequantize(
    x: Value, scale: Value, zero_point: Value | None = None, axis: int = 1, block: int = 0
) -> Value:
    zero_point = zero_point or filled(scale, 0, x.dtype)
    return _in_blocks(ops.dequantize_linear, x, scale, zero_point, axis, block)


def filled(like: Value, number: int, dtype: DataType) -> Value:
    """A constant of another value's shape, as backends want a scale and a zero point to be."""
    return ops.constant(np.broadcast_to(np.array(number, dtype.numpy), like.shape), dtype)


def _in_blocks(
    op: Callable[[Value, Value, Value], Value],
    x: Value,
    scale: Value,
    zero_point: Value,
    axis: int,
    block: int,
) -> Value:
    if is_zero([x.size]):
        return op(x, *(shapes.full((1,) * x.rank, 1, p.dtype) for p in (scale, zero_point)))
    scale, zero_point = shapes.broadcast(*(_aligned(p, x, axis) for p in (scale, zero_point)))
    if not block or scale.size == 1:
        fits = all(
            n == 1 or assume(n == size) for n, size in zip(scale.shape, x.shape, strict=True)
        )
        require(fits, f"scale {scale.type} does not suit {x.type}")
        return op(x, scale, zero_point)
    size = x.shape[shapes.axis_of(x, axis)]
    missing = scale.shape[axis] * block - size
    require(0 <= missing < block, f"scale {scale.type} is not blocks of {block} of {x.type}")
    if scale.shape[axis] == 1:
        return op(x, scale, zero_point)
    # WebNN's blocks are all the same size, so a short last one is filled up.
    return shapes.narrow(op(pad_axis(x, axis, 0, missing), scale, zero_point), axis, 0, size)


def _aligned(parameter: Value, x: Value, axis: int) -> Value:
    if parameter.size == 1:
        return shapes.reshape(parameter, (1,) * x.rank)
    return parameter if parameter.rank == x.rank else shapes.along(parameter, axis, x.rank)


def _dynamic_parameters(x: Value) -> tuple[Value, Value]:
    """The scale and uint8 zero point that just cover a tensor's values and zero."""
    low, high = ops.min(ops.reduce_min(x), x.scalar(0)), ops.max(ops.reduce_max(x), x.scalar(0))
    scale = ops.where(ops.equal(low, high), x.scalar(1), (high - low) / _BYTE_SPAN)
    zero_point = ops.round_even(ops.clamp(-low / scale, min_value=0, max_value=_BYTE_SPAN))
    return scale, ops.cast(zero_point, DataType.uint8)


def centred(x: Value, zero_point: Value | None, axis: int) -> Value:
    """x less its zero point, in float32."""
    if x.is_static:
        one = filled(zero_point, 1, float32) if zero_point else ops.constant(1, float32)
        return dequantize(x, one, zero_point, axis)
    wide = ops.cast(x, float32)
    return wide - ops.cast(_aligned(zero_point, x, axis), float32) if zero_point else wide


def exact_product(multiply: Callable[[Value], Value], x: Value, terms: int) -> Value:
    """A linear map that sums `terms` products of centred 8-bit values, exactly, as int32.

    WebNN multiplies only floats, so x goes through in digits too small for any sum to round.
    """
    room = _EXACT_IN_FLOAT32 // (max(terms, 1) * _BYTE_SPAN)
    if room < 2:
        raise Unsupported(f"a sum of {terms:,} integer products cannot be made exact in float32")
    base = 1 << (room.bit_length() - 1)

    def whole(digit: Value) -> Value:
        return ops.cast(ops.round_even(multiply(digit)), int32)

    def in_digits(x: Value, largest: int) -> Value:
        if largest <= base:
            return whole(x)
        high = ops.floor(x / base)
        return in_digits(high, -(-largest // base)) * base + whole(x - high * base)

    return in_digits(x, _BYTE_SPAN)


def dynamic_quantize(x: Value) -> tuple[Value, Value, Value]:
    """The values in uint8, with the scale and zero point that just cover them."""
    scale, zero_point = _dynamic_parameters(x)
    return quantize(x, scale, zero_point), scale, zero_point
