"""Random numbers. Every kind decomposes into `rand` and `randn`, which verification stubs."""

from collections.abc import Callable, Sequence
from typing import Any

import torch

from bridge.importers.torch.aten import schemas
from bridge.importers.torch.aten.registry import (
    DECOMPOSITIONS,
    aten,
    decomposes,
    find,
    handles,
)
from bridge.importers.torch.internals import TorchDispatchMode
from bridge.importers.torch.operators.preconditions import require, require_probabilities
from bridge.lower import rng

Tensor = torch.Tensor
_UNIFORM, _NORMAL = aten("rand rand_like"), aten("randn randn_like")


handles(*_UNIFORM)(lambda *_, context: rng.uniform(context.shape, context.dtype))
handles(*_NORMAL)(lambda *_, context: rng.draw("normal", context.shape))


def _like(name: str) -> Callable[[Callable[..., Tensor]], None]:
    """Registers a draw in the shape of x, and its form in place."""

    def register(draw: Callable[..., Tensor]) -> None:
        pure = "normal_functional" if name == "normal" else name
        decomposes(f"aten.{pure}")(lambda x, *args, **_: draw(x, *args).to(x.dtype))
        decomposes(f"aten.{name}_")(lambda x, *args, **_: x.copy_(draw(x, *args)))

    return register


_like("normal")(lambda x, mean, deviation: torch.randn(x.shape) * deviation + mean)
_like("uniform")(lambda x, low, high: torch.rand(x.shape) * (high - low) + low)
_like("exponential")(lambda x, rate: -torch.log(1 - torch.rand(x.shape)) / rate)


@_like("bernoulli")
def _bernoulli(x: Tensor, chance: Any = None) -> Tensor:
    chance = x if chance is None else chance
    if isinstance(chance, Tensor):
        require_probabilities(chance)
    return torch.rand(x.shape).lt(chance)


@decomposes("aten.normal")
def normal_of(mean: Any, deviation: Any, *size: Sequence[int], **options: Any) -> Any:
    if isinstance(deviation, Tensor):
        require(deviation >= 0, "a standard deviation must not be negative")
    tensors = [x for x in (mean, deviation) if isinstance(x, Tensor)]
    shape = size[0] if size else torch.broadcast_shapes(*(x.shape for x in tensors))  # type: ignore[no-untyped-call]
    element = tensors[0].dtype if tensors else options.get("dtype")
    return torch.randn(shape, dtype=element) * deviation + mean


def _integers(shape: Sequence[int], element: torch.dtype, *ends: int) -> Tensor:
    low, high = (0, *ends)[-2:]
    return ((torch.rand(shape) * (high - low)).long().clamp(max=high - low - 1) + low).to(element)


@decomposes("aten.randint")
def integers(*args: Any, dtype: torch.dtype | None = None, **_: Any) -> Tensor:
    return _integers(args[-1], dtype or torch.int64, *args[:-1])


@decomposes("aten.randint_like")
def integers_like(x: Tensor, *ends: int, dtype: torch.dtype | None = None, **_: Any) -> Tensor:
    return _integers(x.shape, dtype or x.dtype, *ends)


@decomposes("aten.randperm")
def permutation(count: int, *, dtype: torch.dtype | None = None, **_: Any) -> Tensor:
    return torch.rand(count).argsort(stable=True).to(dtype or torch.int64)


@decomposes("aten.multinomial")
def multinomial(weights: Tensor, count: int, replacement: bool, **_: Any) -> Tensor:
    require(weights >= 0, "probabilities must not be negative or NaN")
    require(weights.sum(-1) > 0, "probabilities must not all be 0")
    if not replacement:  # a race of exponential clocks
        times = -torch.log(1 - torch.rand(weights.shape)).clamp(max=-1e-30)
        return (weights / times).topk(count)[1]
    totals = weights.cumsum(-1)
    marks = torch.rand(*weights.shape[:-1], count) * totals[..., -1:]
    return (totals[..., None, :] <= marks[..., None]).sum(-1).clamp(max=weights.shape[-1] - 1)


class StubbedRng(TorchDispatchMode):  # type: ignore[no-untyped-call]
    """Makes every draw of real tensors give one number."""

    def __torch_dispatch__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        name, kwargs = str(func.overloadpacket), kwargs or {}
        if name in (*_UNIFORM, *_NORMAL):
            number = rng.STUB_VALUES["uniform" if name in _UNIFORM else "normal"]
            return func(*args, **kwargs).fill_(number)
        decomposition = torch.Tag.nondeterministic_seeded in func.tags and find(
            DECOMPOSITIONS, func
        )
        if not decomposition:
            return func(*args, **kwargs)
        args, kwargs = schemas.bind(func, args, kwargs)
        with self:
            return decomposition.function(*args, **kwargs)
