"""Has a mixture of experts traced without sizes that depend on its routing.

Each token gathers its expert's matrices. The optimizer turns that into one product an expert.
"""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any
from unittest.mock import patch

import torch

_IMPLEMENTATION = "_experts_implementation_internal"
_TRIAL_TOKENS = 8


@contextmanager
def gathering(model: torch.nn.Module) -> Iterator[None]:
    with ExitStack() as undo:
        for module in model.modules():
            # transformers has the form that is wanted, for experts whose weights it stacks.
            if hasattr(config := getattr(module, "config", None), _IMPLEMENTATION):
                undo.enter_context(patch.object(config, _IMPLEMENTATION, "batched_mm"))
            if _is_loop_over_experts(module):
                undo.enter_context(patch.object(module, "forward", partial(_gathered, module)))
        yield


def _gathered(
    experts: torch.nn.Module, tokens: torch.Tensor, one_hot: torch.Tensor, weights: torch.Tensor
) -> Any:
    """Runs the first expert's code, with each token's own expert in its dense layers."""
    first, *_ = experts.children()
    chosen = one_hot.argmax(-1).flatten()

    def dense(path: str, x: torch.Tensor) -> torch.Tensor:
        layers: list[Any] = [expert.get_submodule(path) for expert in experts.children()]
        matrices = torch.stack([layer.weight for layer in layers])[chosen]
        y = torch.bmm(matrices, x.unsqueeze(-1)).squeeze(-1)
        if layers[0].bias is None:
            return y
        return y + torch.stack([layer.bias for layer in layers])[chosen]

    with ExitStack() as undo:
        for path, layer in first.named_modules():
            if type(layer) is torch.nn.Linear:
                undo.enter_context(patch.object(layer, "forward", partial(dense, path)))
        rows = first(tokens.repeat_interleave(one_hot.shape[1], 0))
    # A token that is beyond its expert's capacity has chosen none.
    shares = weights * one_hot.sum(-1)
    return (rows.unflatten(0, shares.shape) * shares.unsqueeze(-1)).sum(1)


def _is_loop_over_experts(module: torch.nn.Module) -> bool:
    """Whether this is a collection of layers whose own `forward` computes what `_gathered` does."""
    if not isinstance(module, torch.nn.ModuleDict | torch.nn.ModuleList):
        return False
    dense = next((m for m in module.modules() if type(m) is torch.nn.Linear), None)
    if dense is None or type(module).forward is torch.nn.Module.forward:
        return False
    count, random = len(module), torch.Generator().manual_seed(0)
    tokens = torch.randn(_TRIAL_TOKENS, dense.in_features, generator=random).to(dense.weight)
    weights = torch.rand(_TRIAL_TOKENS, 1, generator=random).to(dense.weight)
    # The last token has no expert.
    chosen = torch.linspace(0, count, _TRIAL_TOKENS).long()
    one_hot = torch.nn.functional.one_hot(chosen)[:, None, :count].to(tokens.device)
    try:
        with torch.no_grad():
            expected = module(tokens, one_hot, weights)
            error = _gathered(module, tokens, one_hot, weights) - expected
    except Exception:  # whatever its own code makes of arguments that it does not expect
        return False
    return bool(error.abs().max() < 1e-4 * expected.abs().max())
