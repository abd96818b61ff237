"""The rounding that quantization-aware training leaves in a model."""

from typing import Any

import torch

from bridge.importers.torch.registry import restates


@restates("aten.fake_quantize_per_tensor_affine_cachemask")
def fake_quantize(x: torch.Tensor, scale: Any, zero_point: Any, low: int, high: int) -> Any:
    """Also gives the mask of values in range. PyTorch multiplies by a float32 reciprocal."""
    scale = torch.full((), scale) if isinstance(scale, float) else scale
    steps = (x.float() * scale.reciprocal()).round() + zero_point
    kept = steps.clamp(low, high)
    return ((kept - zero_point) * scale).to(x.dtype), kept == steps


@restates("aten._fake_quantize_per_tensor_affine_cachemask_tensor_qparams")
def fake_quantize_if(
    x: torch.Tensor, scale: torch.Tensor, zero_point: torch.Tensor, enabled: Any, *bounds: int
) -> Any:
    rounded, mask = fake_quantize(x, scale.view(()), zero_point.view(()), *bounds)
    return torch.where(enabled.view(()) != 0, rounded, x), mask


@restates("aten.fake_quantize_per_channel_affine_cachemask")
def fake_quantize_channels(
    x: torch.Tensor, scale: torch.Tensor, zero_point: torch.Tensor, axis: int, low: int, high: int
) -> Any:
    if zero_point.is_floating_point():
        return NotImplemented
    shape = [-1 if index == axis else 1 for index in range(x.ndim)]
    return fake_quantize(x, scale.view(shape), zero_point.view(shape), low, high)
