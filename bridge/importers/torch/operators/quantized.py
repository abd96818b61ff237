"""What quantization-aware training, PT2E and torchao leave in a model."""

from collections.abc import Sequence
from typing import Any

import torch

from bridge.importers.torch.aten.registry import Call, Operand, decomposes, handles
from bridge.importers.torch.internals import quantized_decomposed
from bridge.ir import DataType, Value, ops
from bridge.ir.types import float32
from bridge.lower import quantization, shapes

_PT2E = "quantized_decomposed"


@decomposes("aten.fake_quantize_per_tensor_affine_cachemask")
def fake_quantize(x: torch.Tensor, scale: Any, zero_point: Any, low: int, high: int) -> Any:
    """The rounded values and the mask of those in range. PyTorch multiplies by 1 / scale."""
    scale = torch.full((), scale) if isinstance(scale, float) else scale
    quantized = (x.float() * scale.reciprocal()).round() + zero_point
    kept = quantized.clamp(low, high)
    return ((kept - zero_point) * scale).to(x.dtype), kept == quantized


@decomposes("aten._fake_quantize_per_tensor_affine_cachemask_tensor_qparams")
def fake_quantize_if(
    x: torch.Tensor, scale: torch.Tensor, zero_point: torch.Tensor, enabled: Any, *bounds: int
) -> Any:
    rounded, mask = fake_quantize(x, scale.view(()), zero_point.view(()), *bounds)
    return torch.where(enabled.view(()) != 0, rounded, x), mask


@decomposes("aten.fake_quantize_per_channel_affine_cachemask")
def fake_quantize_channels(
    x: torch.Tensor, scale: torch.Tensor, zero_point: torch.Tensor, axis: int, low: int, high: int
) -> Any:
    if zero_point.is_floating_point():
        return NotImplemented
    shape = [-1 if index == axis else 1 for index in range(x.ndim)]
    return fake_quantize(x, scale.view(shape), zero_point.view(shape), low, high)


def _qparams(scale: Operand, zero_point: Operand | None, dtype: DataType) -> tuple[Value, Value]:
    def typed(given: Operand, dtype: DataType) -> Value:
        return shapes.cast(given, dtype) if isinstance(given, Value) else ops.constant(given, dtype)

    return typed(scale, float32), typed(zero_point or 0, dtype)


def _quantize(
    x: Value, scale: Operand, zero: Operand, axis: int, low: Operand, high: Operand, context: Call
) -> Value:
    qparams = _qparams(scale, zero, context.dtype)
    y = quantization.quantize(shapes.cast(x, float32), *qparams, axis)
    if isinstance(low, Value) or isinstance(high, Value):
        return ops.min(ops.max(y, context.promoted(low)), context.promoted(high))
    return y if (low, high) == y.dtype.bounds else ops.clamp(y, min_value=low, max_value=high)


@handles(f"{_PT2E}.quantize_per_tensor")
def quantize(
    x: Value, scale: Operand, zero: Operand, low: Operand, high: Operand, _: Any, *, context: Call
) -> Value:
    return _quantize(x, scale, zero, 0, low, high, context)


@handles(f"{_PT2E}.quantize_per_channel")
def quantize_channels(
    x: Value, scale: Value, zero: Value, axis: int, low: int, high: int, _: Any, *, context: Call
) -> Value:
    return _quantize(x, scale, zero, axis, low, high, context)


@handles(f"{_PT2E}.dequantize_per_tensor")
def dequantize(x: Value, scale: Operand, zero: Operand, *_: Any, out_dtype: Any) -> Value:
    return quantization.dequantize(x, *_qparams(scale, zero, x.dtype))


@handles(f"{_PT2E}.dequantize_per_channel")
def dequantize_channels(
    x: Value, scale: Value, zero: Value | None, axis: int, *_: Any, out_dtype: Any
) -> Value:
    return quantization.dequantize(x, *_qparams(scale, zero, x.dtype), axis)


def _in_blocks(x: Value, block: Sequence[int], scale: Value, zero: Value | None) -> Value:
    counts = [size // step for size, step in zip(x.shape, block, strict=True)]
    qparams = _qparams(
        shapes.reshape(scale, counts), zero and shapes.reshape(zero, counts), x.dtype
    )
    return ops.dequantize_linear(x, *shapes.broadcast(*qparams))


@handles(f"{_PT2E}.dequantize_per_channel_group")
def dequantize_groups(x: Value, scale: Value, zero: Value | None, *_: Any) -> Value:
    return _in_blocks(x, (1, x.size // scale.size), scale, zero)


@handles("torchao.dequantize_affine")
def dequantize_blocks(
    x: Value, block: Sequence[int], scale: Value, zero: Value | None, *_: Any
) -> Any:
    """A weight stays quantized. Anything else is plain arithmetic."""
    is_weight = x.is_static and x.dtype.bits == 8 and not (zero and zero.dtype.is_float)
    return _in_blocks(x, block, scale, zero) if is_weight else NotImplemented


@handles("aten._int_mm")
def integer_product(a: Value, b: Value) -> Value:
    left, right = (quantization.centred(x, None, 0) for x in (a, b))
    return quantization.exact_product(lambda x: x @ right, left, a.shape[1])


@decomposes(f"{_PT2E}.choose_qparams")
def choose_qparams(x: torch.Tensor, low: int, high: int, smallest: float, _: Any) -> Any:
    lowest, highest = x.amin().float().clamp(max=0), x.amax().float().clamp(min=0)
    scale = ((highest - lowest) / (high - low)).clamp(min=smallest).view(1)
    return scale, (low - (lowest / scale).round()).clamp(low, high).long()


@decomposes(f"{_PT2E}.choose_qparams_symmetric")
def choose_symmetric_qparams(
    x: torch.Tensor, low: int, high: int, smallest: float, dtype: Any
) -> Any:
    scale = (x.abs().amax().float() / ((high - low) / 2)).clamp(min=smallest).view(1)
    return scale, torch.full((1,), 128 if dtype == torch.uint8 else 0)


# PyTorch's own kernels for these are short formulas in Python.
for _name in (
    "choose_qparams_per_token",
    "choose_qparams_per_token_asymmetric",
    "dequantize_per_token",
    "quantize_per_token",
):
    decomposes(f"{_PT2E}.{_name}")(getattr(quantized_decomposed, _name))
