"""Linear quantization. A scale and a zero point each cover one block of the input."""

import numpy as np

from bridge.ir.node import Value
from bridge.ir.op import op, require
from bridge.ir.ops.checks import check_shape
from bridge.ir.ops.elementwise import saturating_cast
from bridge.ir.shapes.dim import possibly
from bridge.ir.shapes.scope import assume_all
from bridge.ir.types import FLOATS, QUANTIZED, Array, DataType, Type, float64


def spread(blocks: Array, x: Array) -> Array:
    """One value a block, repeated until it broadcasts against x."""
    for axis, (count, size) in enumerate(zip(blocks.shape, x.shape, strict=True)):
        if count not in (1, size):
            blocks = blocks.repeat(size // count, axis)
    return blocks


def _check_blocks(input: Value, scale: Value, zero_point: Value) -> None:
    check_shape(scale.shape, zero_point=zero_point)
    axes = zip(input.shape, scale.shape, strict=False)
    fits = scale.rank == input.rank and assume_all(
        possibly(count != 0) and size % count == 0 for size, count in axes
    )
    require(fits, f"scale {scale.type} does not divide {input.type} into blocks")


def _quantize(x: Array, scale: Array, zero_point: Array) -> Array:
    levels = np.rint(x / spread(scale, x)).astype(np.float64)
    return saturating_cast(levels + spread(zero_point, x), DataType.of(zero_point.dtype))


@op(_quantize, FLOATS - {float64}, own_type=("zero_point",))
def quantize_linear(input: Value, scale: Value, zero_point: Value) -> Type:
    """Ties round to even."""
    require(zero_point.dtype in QUANTIZED, f"cannot quantize to {zero_point.dtype}")
    _check_blocks(input, scale, zero_point)
    return Type(zero_point.dtype, input.shape)


def _dequantize(x: Array, scale: Array, zero_point: Array) -> Array:
    levels = np.subtract(x, spread(zero_point, x), dtype=np.int16 if x.itemsize == 1 else np.int64)
    return np.asarray(levels.astype(np.float32) * spread(scale, x))


@op(_dequantize, QUANTIZED, own_type=("scale",))
def dequantize_linear(input: Value, scale: Value, zero_point: Value) -> Type:
    require(scale.dtype.is_float, f"scale is {scale.dtype}, but must be a float")
    _check_blocks(input, scale, zero_point)
    return Type(scale.dtype, input.shape)
