"""Lets a mixture of experts be traced without sizes that depend on its routing.

Each token gathers its expert's matrices. The optimizer turns that into one product an expert.
"""

from collections.abc import Iterator
from contextlib import AbstractContextManager
from functools import partial
from typing import Any

import torch

from bridge.importers.torch.internals import has_hooks, tables_of
from bridge.importers.torch.patches import EXPERTS_IMPLEMENTATION, attribute, patched

# This code loops over the experts that got a token, which cannot be traced.
_SWITCH_LOOP = (
    "transformers.models.switch_transformers.modeling_switch_transformers",
    "SwitchTransformersExperts.forward",
)


def gathering(model: torch.nn.Module) -> Iterator[AbstractContextManager[Any]]:
    """The changes to a model that make its tokens gather their experts."""
    for module in model.modules():
        # transformers has the form that is wanted, for experts whose weights it stacks.
        if hasattr(config := getattr(module, "config", None), EXPERTS_IMPLEMENTATION):
            yield attribute(config, EXPERTS_IMPLEMENTATION, "batched_mm")
        if _is_switch_loop(module):
            yield attribute(module, "forward", partial(_gathered, module))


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

    linear = {k: layer for k, layer in first.named_modules() if type(layer) is torch.nn.Linear}
    with patched({}, *(attribute(x, "forward", partial(dense, k)) for k, x in linear.items())):
        rows = first(tokens.repeat_interleave(one_hot.shape[1], 0))
    # A token that is beyond its expert's capacity has chosen none.
    shares = weights * one_hot.sum(-1)
    return (rows.unflatten(0, shares.shape) * shares.unsqueeze(-1)).sum(1)


def _is_switch_loop(module: torch.nn.Module) -> bool:
    """Whether a module runs Switch's own loop, over experts that differ only in dense weights."""
    code = getattr(module.forward, "__module__", ""), getattr(module.forward, "__qualname__", "")
    if code != _SWITCH_LOOP:
        return False
    parts = [part for part in module.modules() if part is not module]
    holders = (part for part in parts if any(tables_of(part)[:2]))
    return (
        len({repr(expert) for expert in module.children()}) == 1
        and all(type(part) is torch.nn.Linear for part in holders)
        and not any(map(has_hooks, parts))
    )
