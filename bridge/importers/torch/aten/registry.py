"""The handlers of ATen operators, and what a handler may ask about its call.

A handler takes an operator's arguments in the order of its schema, with IR values for tensors.
It is registered for one overload, "aten.max.dim", or for all, "aten.add". It may return
NotImplemented to have PyTorch decompose the operator instead.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

import torch

from bridge.importers.handlers import Handler, Registry
from bridge.importers.torch.dynamic_shapes.symbols import shape_of
from bridge.importers.torch.elements import data_type, scalar
from bridge.importers.torch.internals import pytree
from bridge.ir import DataType, Value
from bridge.ir.types import Shape
from bridge.lower import shapes

F = TypeVar("F", bound=Callable[..., Any])
# A tensor, or a Python number in its place.
Operand = Value | float

REGISTRY = Registry()
handles = REGISTRY.handles
refuses = REGISTRY.refuses
# Our own decompositions, written in PyTorch. These functions take and return tensors.
DECOMPOSITIONS = Registry()
decomposes = DECOMPOSITIONS.handles

# Operators whose results' shapes depend on the data. `context` is the first argument's type.
DATA_DEPENDENT = Registry()
data_dependent = DATA_DEPENDENT.handles


def aten(names: str) -> list[str]:
    """Full names, from short ones with spaces between them."""
    return [f"aten.{name}" for name in names.split()]


def find(registry: Registry, op: Any) -> Handler | None:
    return registry.find(str(op)) or registry.find(str(op.overloadpacket))


@dataclass(frozen=True)
class Call:
    """One call as PyTorch sees it. Its tensors have shapes and types, but no data."""

    op: Any
    args: Sequence[Any]
    kwargs: Mapping[str, Any]
    results: Any

    @property
    def result(self) -> torch.Tensor:
        """The first result."""
        first: torch.Tensor = pytree.tree_leaves(self.results)[0]
        return first

    @property
    def shape(self) -> Shape:
        return shape_of(self.result)

    @property
    def dtype(self) -> DataType:
        return data_type(self.result.dtype)

    @property
    def is_boolean(self) -> bool:
        return self.result.dtype == torch.bool

    def promoted(self, operand: Operand, element: torch.dtype | None = None) -> Value:
        """An operand in the result's type, or in another that PyTorch promotes it to."""
        element = element or self.result.dtype
        if isinstance(operand, Value):
            return shapes.cast(operand, data_type(element))
        return scalar(operand, element)
