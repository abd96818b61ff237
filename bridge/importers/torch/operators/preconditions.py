"""The errors that PyTorch's kernels raise for some values, as run-time checks."""

from typing import Any

import torch

from bridge.importers.torch.aten.registry import decomposes, handles
from bridge.ir import Value, checks


@torch.library.custom_op("webnn_bridge::require", mutates_args=())
def require(condition: torch.Tensor, message: str) -> None:
    """For our decompositions: the layer fails unless every element is true."""
    if not condition.all():
        raise RuntimeError(message)


require.register_fake(lambda condition, message: None)


@handles("webnn_bridge.require")
def required(condition: Value, message: str) -> None:
    checks.that(condition, message)


def require_probabilities(x: torch.Tensor) -> None:
    require((x >= 0) & (x <= 1), "probabilities must lie from 0 to 1")


@decomposes("aten.binary_cross_entropy")
def binary_cross_entropy(x: torch.Tensor, target: torch.Tensor, *_: Any) -> Any:
    require_probabilities(x)
    require_probabilities(target)
    return NotImplemented
