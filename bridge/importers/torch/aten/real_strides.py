"""Asks PyTorch's kernels how their results lie in memory.

Tensors without data only model that, and not always rightly. It matters where strides decide
whether an operator gives a view or a copy, and the model writes to one of the two.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

import torch

from bridge.importers.torch.dynamic_shapes.symbols import SYMBOLIC
from bridge.importers.torch.internals import pytree, tensors_in

_aten = torch.ops.aten
VIEW_OR_COPY = (_aten.contiguous, _aten.flatten, _aten.ravel, _aten.reshape, _aten.reshape_as)
READS_STRIDES = (_aten.as_strided, _aten.as_strided_, _aten.as_strided_copy, _aten.sym_stride)


def may_copy(op: Any, kwargs: Mapping[str, Any]) -> bool:
    return op.overloadpacket in VIEW_OR_COPY or (
        op.overloadpacket is _aten.to and "memory_format" in kwargs
    )


def at_example(tree: Any) -> Any:
    """A tree with the example's value for each dynamic size. This adds no guard."""
    return pytree.tree_map_only(SYMBOLIC, lambda number: number.node.hint, tree)


def differs_in_layout(fake: torch.Tensor, real: torch.Tensor) -> bool:
    """A shape that depends on the data has no example, so stand-in data says nothing of it."""
    is_known = None not in at_example(tuple(fake.shape))
    return is_known and at_example(fake.stride()) != real.stride() and fake.shape == real.shape


def real_results(op: Any, args: Sequence[Any], kwargs: Mapping[str, Any]) -> list[torch.Tensor]:
    """The results on stand-in data; none if the operator takes neither zeros nor ones."""
    for fill in (0, 1):

        def stand_in(x: torch.Tensor, fill: int = fill) -> torch.Tensor:
            shape, strides = at_example((tuple(x.shape), x.stride()))
            reach = sum((n - 1) * step for n, step in zip(shape, strides, strict=True))
            data = torch.full((max(reach, 0) + 1,), fill, dtype=x.dtype)
            return data.as_strided(shape, strides)

        with suppress(Exception):  # a custom operator may raise anything
            real_args, real_kwargs = pytree.tree_map_only(
                torch.Tensor, stand_in, at_example((args, kwargs))
            )
            return tensors_in(op(*real_args, **real_kwargs))
    return []
