"""Composite operators in simpler ones, for the rules and exporters that share a decomposition.

Each formula takes the stored arguments of its operator.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

from bridge.ir import Value, ops, static
from bridge.ir.schema import Ints
from bridge.ir.shapes.dim import same
from bridge.ir.types import Shape, float32, int32
from bridge.lower import shapes


def opaque(x: Value) -> Value:
    """The same values, behind a node that no runtime's patterns look through."""
    return ops.max(x.scalar(x.dtype.bounds[0]), x)


def copied(x: Value) -> Value:
    """The same values in memory of their own. Unlike `opaque`, this ends an element-wise chain."""
    longer = ops.pad(ops.reshape(x, [x.size]), [0], [1])
    return ops.reshape(ops.slice(longer, [0], [x.size]), x.shape)


def along(parameter: Value, axes: Ints, input: Value) -> Value:
    """A parameter whose axes are `axes` of the input, shaped to broadcast against it."""
    ordered = shapes.transpose(parameter, np.argsort(axes).tolist())
    return ops.reshape(ordered, [n if axis in axes else 1 for axis, n in enumerate(input.shape)])


def scaled(unit: Value, scale: Value | None, bias: Value | None, axes: Ints) -> Value:
    """The last step of a normalization."""
    unit = unit if scale is None else unit * along(scale, axes, unit)
    return unit if bias is None else unit + along(bias, axes, unit)


def finished_gemm(product: Value, c: Value | None, alpha: float, beta: float, **_: Any) -> Value:
    """What gemm does after its matrix product."""
    product = product if alpha == 1 else product * alpha
    return product if c is None else product + (c if beta == 1 else c * beta)


def _block_shapes(input: Value, scale: Value) -> tuple[Shape, Shape]:
    """Shapes for the input and the scale in which each block has an axis of its own."""
    pairs = []
    for size, count in zip(input.shape, scale.shape, strict=True):
        pairs += (
            [(size, count)]
            if count == 1 or same(count, size)
            else [(count, count), (size // count, 1)]
        )
    return tuple(size for size, _ in pairs), tuple(count for _, count in pairs)


def _is_zero(zero_point: Value) -> bool:
    return zero_point.is_static and not static(zero_point).any()


def quantize(
    input: Value, scale: Value, zero_point: Value, divide: Callable[[Value, Value], Value] = ops.div
) -> Value:
    """The result as whole float32 numbers within the bounds of the quantized type."""
    shape, blocks = _block_shapes(input, scale)
    x, step = shapes.cast(input, float32), shapes.cast(scale, float32)
    quantized = ops.round_even(divide(shapes.reshape(x, shape), shapes.reshape(step, blocks)))
    if not _is_zero(zero_point):
        quantized += shapes.reshape(ops.cast(zero_point, float32), blocks)
    low, high = zero_point.dtype.bounds
    return ops.clamp(shapes.reshape(quantized, input.shape), min_value=low, max_value=high)


def dequantize(input: Value, scale: Value, zero_point: Value) -> Value:
    """Cast, subtract, multiply and reshape: runtimes keep a weight in this form compressed."""
    shape, blocks = _block_shapes(input, scale)
    real = float32 if input.dtype.bits > 8 else scale.dtype
    x, zero = shapes.reshape(input, shape), shapes.reshape(zero_point, blocks)
    quantized = ops.cast(x, real)
    if not _is_zero(zero_point):
        quantized -= ops.cast(zero, real)
        if input.dtype.bits > 8:
            # Floats lose a small difference of large numbers, and integers a large one.
            small = ops.lesser(ops.abs(quantized), quantized.scalar(2**30))
            exact = shapes.cast(x, int32) - shapes.cast(zero, int32)
            quantized = ops.where(small, ops.cast(exact, real), quantized)
    product = quantized * shapes.reshape(shapes.cast(scale, real), blocks)
    return shapes.cast(shapes.reshape(product, input.shape), scale.dtype)


def is_nan(a: Value) -> Value:
    return ops.not_equal(a, a)
