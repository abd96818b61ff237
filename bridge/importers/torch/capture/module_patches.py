"""Lets PyTorch's own modules be traced where they would read a tensor's values in Python."""

import inspect
from collections.abc import Iterator
from contextlib import AbstractContextManager
from typing import Any

import torch

from bridge.importers.torch import patches
from bridge.importers.torch.capture import experts
from bridge.importers.torch.capture.packed_sequences import PaddedFunctions

# The hint that each stack would otherwise work out from its mask. The mask applies either way.
_CAUSAL_HINTS = {
    torch.nn.TransformerEncoder.forward: "is_causal",
    torch.nn.TransformerDecoder.forward: "tgt_is_causal",
}
_ENCODER = torch.nn.TransformerEncoder.forward
_APPLY, _FAKE_KERNELS = map(patches.original, (patches.APPLY, patches.FAKE_KERNELS))
_MASKED_SELECT = torch.ops.aten.masked_select.default


def traceable(model: torch.nn.Module) -> AbstractContextManager[None]:
    replacements = {
        patches.APPLY: _apply_if_it_changes,
        patches.CONTIGUOUS: _contiguous,
        patches.ROUND: _round,
        patches.VALIDATE_DISTRIBUTIONS: False,
        patches.FAKE_KERNELS: _FAKE_KERNELS | {_MASKED_SELECT: _masked_select},
        **dict.fromkeys(patches.RNN_FUNCTIONS, PaddedFunctions()),
    }
    return patches.patched(replacements, *experts.gathering(model), *_hooks(model))


def _hooks(model: torch.nn.Module) -> Iterator[Any]:
    for module in model.modules():
        if type(module).forward in _CAUSAL_HINTS:
            yield module.register_forward_pre_hook(_with_hint, with_kwargs=True)
        if type(module).forward is _ENCODER and getattr(module, "use_nested_tensor", False):
            yield module.register_forward_hook(_as_nested, with_kwargs=True, prepend=True)


def _contiguous(x: torch.Tensor, **options: Any) -> Any:
    """The method is left out of the graph wherever the tracer believes that it copies nothing."""
    return torch.ops.aten.contiguous.default(x, **options)


def _masked_select(mode: Any, op: Any, x: torch.Tensor, mask: torch.Tensor) -> Any:
    """The tracer bounds the count by the input's size, though the mask may broadcast it."""
    return _FAKE_KERNELS[op](mode, op, *torch.ops.aten.broadcast_tensors([x, mask]))


def _round(size: Any, digits: int | None = None) -> Any:
    """Rounds half to even, as an int does. SymInt's own method ignores `digits`."""
    unit = 10 ** -(digits or 0)
    return (size + unit // 2 - 1 + size // unit % 2) // unit * unit if unit > 1 else size


def _apply_if_it_changes(module: torch.nn.Module, convert: Any, recurse: bool = True) -> Any:
    """`layer.to(dtype)` cannot be traced, even where the layer has that type already."""
    changes = any(convert(x) is not x for x in (*module.parameters(), *module.buffers()))
    return _APPLY(module, convert, recurse) if changes else module


def _with_hint(stack: torch.nn.Module, args: Any, kwargs: Any) -> tuple[Any, dict[str, Any]]:
    call = inspect.signature(stack.forward).bind(*args, **kwargs)
    hint = _CAUSAL_HINTS[type(stack).forward]
    call.arguments[hint] = bool(call.arguments.get(hint))
    return call.args, call.kwargs


def _as_nested(encoder: Any, args: Any, kwargs: Any, y: torch.Tensor) -> torch.Tensor:
    """In inference the encoder drops padding that follows all tokens, and puts zeros back."""
    given = inspect.signature(encoder.forward).bind(*args, **kwargs).arguments
    mask = given.get("src_key_padding_mask")
    is_fast = torch.backends.mha.get_fastpath_enabled() and y.dim() == 3
    if mask is None or given.get("mask") is not None or not is_fast:
        return y
    is_padding = mask.bool()
    follows_tokens = ((is_padding.cumsum(1) > 0) == is_padding).all()
    zeros = y.new_zeros(y.shape[-1])
    filling = zeros if encoder.norm is None else encoder.norm(zeros)
    return torch.where((is_padding & follows_tokens)[..., None], filling, y)
