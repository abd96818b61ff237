"""sentence-transformers' pooling, Dense and Normalize modules, as one more output of a model."""

from collections.abc import Callable
from functools import partial

import torch
from torch.nn import functional

from bridge.extras import require_module
from bridge.importers.huggingface.repository import Repository, Unusable
from bridge.importers.huggingface.tasks.sentence_transformers import (
    ON_SENTENCES,
    Modules,
    check_usual,
)
from bridge.reads import note_read

Head = Callable[[torch.Tensor, torch.Tensor], torch.Tensor]
Layer = Callable[[torch.Tensor], torch.Tensor]

_ACTIVATIONS = ("Identity", "Tanh", "ReLU", "GELU", "Sigmoid", "SiLU")


def head_of(repository: Repository, modules: Modules) -> Head:
    """A function of the tokens' vectors and their mask."""
    layers = [
        _dense(repository, folder) if step == "Dense" else partial(functional.normalize, dim=-1)
        for step, folder in modules.later
    ]

    def head(tokens: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        is_token = mask[..., None] != 0
        x = torch.cat([_pooled(mode, tokens, is_token) for mode in modules.modes], -1)
        for layer in layers:
            x = layer(x)
        return x

    return head


def _pooled(mode: str, tokens: torch.Tensor, is_token: torch.Tensor) -> torch.Tensor:
    """Positions count from the first token, so that padding on either side changes nothing."""
    if mode == "max":
        return torch.where(is_token, tokens, torch.finfo(tokens.dtype).min).amax(1)
    weights = is_token.to(tokens.dtype)
    if mode in ("cls", "lasttoken", "weightedmean"):
        positions = weights.cumsum(1) * weights
        wanted = 1 if mode == "cls" else weights.sum(1, keepdim=True)
        weights = positions if mode == "weightedmean" else weights * (positions == wanted)
    total = weights.sum(1, keepdim=True).clamp(min=1)
    weights = weights / (total.sqrt() if mode == "mean_sqrt_len_tokens" else total)
    return (torch.where(is_token, tokens, 0) * weights).sum(1)


def _dense(repository: Repository, folder: str) -> Layer:
    config = dict(repository.json(f"{folder}/config.json"))
    name = config.pop("activation_function", "torch.nn.Tanh")
    package, _, activation = name.rpartition(".")
    if not package.startswith("torch.nn") or activation not in _ACTIVATIONS:
        raise Unusable(f"its Dense module has the activation {name}, which is not supported.")
    sizes = ("in_features", "out_features", "bias")
    check_usual({key: x for key, x in config.items() if key not in sizes}, ON_SENTENCES)
    with repository.reading(f"its {folder}"):
        if file := repository.find(f"{folder}/model.safetensors", is_optional=True):
            weights = require_module("safetensors.torch", "A Dense module").load_file(file)
        elif file := repository.find(f"{folder}/pytorch_model.bin"):
            weights = torch.load(file, map_location="cpu", weights_only=True)
        else:
            raise Unusable(f"its Dense module has no weights in {folder}.")
        note_read(file)
        weight, bias = weights["linear.weight"].float(), weights.get("linear.bias")
    bias, activate = None if bias is None else bias.float(), getattr(torch.nn, activation)()
    return lambda x: activate(functional.linear(x, weight, bias))
