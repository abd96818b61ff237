"""Lets PyTorch's own modules be traced where they would read a tensor's values in Python."""

import inspect
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any
from unittest.mock import patch

import torch
from torch.distributions import Distribution

from bridge.importers.torch import experts
from bridge.importers.torch.packing import padded_sequences
from bridge.importers.torch.size_tracing import rounded

# The hint that each stack would otherwise work out from its mask. The mask applies either way.
_CAUSAL_HINTS = {
    torch.nn.TransformerEncoder.forward: "is_causal",
    torch.nn.TransformerDecoder.forward: "tgt_is_causal",
}
_APPLY: Callable[..., Any] = torch.nn.Module._apply
_PADDING_ASSUMPTION = (
    "nn.TransformerEncoder computes its padded positions, as it does in training. Under no_grad, "
    "PyTorch puts zeros there unless the encoder is built with enable_nested_tensor=False."
)


@contextmanager
def traceable(model: torch.nn.Module) -> Iterator[list[str]]:
    """Gives a list, which takes the assumptions that arise while the model is called."""
    assumptions: list[str] = []
    with ExitStack() as undo:
        undo.enter_context(experts.gathering(model))
        undo.callback(Distribution.set_default_validate_args, Distribution._validate_args)
        Distribution.set_default_validate_args(False)
        # The method is left out of the graph wherever the tracer believes that it copies nothing.
        torch.Tensor.contiguous = _contiguous  # type: ignore[method-assign, assignment]
        undo.callback(delattr, torch.Tensor, "contiguous")
        undo.enter_context(patch.object(torch.nn.Module, "_apply", _apply_if_it_changes))
        undo.enter_context(patch.object(torch.SymInt, "__round__", rounded))
        undo.enter_context(padded_sequences())
        for module in model.modules():
            if type(module).forward in _CAUSAL_HINTS:
                hook = partial(_with_hint, assumptions)
                undo.enter_context(module.register_forward_pre_hook(hook, with_kwargs=True))
        yield assumptions


def _contiguous(x: torch.Tensor, **options: Any) -> Any:
    return torch.ops.aten.contiguous.default(x, **options)


def _apply_if_it_changes(module: torch.nn.Module, convert: Any, recurse: bool = True) -> Any:
    """`layer.to(dtype)` cannot be traced, even where the layer has that type already."""
    changes = any(convert(x) is not x for x in (*module.parameters(), *module.buffers()))
    return _APPLY(module, convert, recurse) if changes else module


def _with_hint(
    assumptions: list[str], stack: torch.nn.Module, args: Any, kwargs: Any
) -> tuple[Any, dict[str, Any]]:
    call = inspect.signature(stack.forward).bind(*args, **kwargs)
    given, hint = call.arguments, _CAUSAL_HINTS[type(stack).forward]
    given[hint] = bool(given.get(hint))
    only_pads = given.get("src_key_padding_mask") is not None and given.get("mask") is None
    if only_pads and getattr(stack, "use_nested_tensor", False):
        assumptions.append(_PADDING_ASSUMPTION)
    return call.args, call.kwargs
