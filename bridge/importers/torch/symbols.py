"""Flexible sizes as PyTorch's symbolic integers, and back."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import torch
from torch._dispatch.python import enable_python_dispatcher
from torch._dynamo.source import ConstantSource
from torch.fx.experimental import _config
from torch.fx.experimental.symbolic_shapes import DimDynamic, ShapeEnv
from torch.utils._sympy.printers import PythonPrinter

from bridge.errors import Unsupported
from bridge.importers.torch import expressions
from bridge.ir.scope import Scope
from bridge.ir.types import Shape

SYMBOLIC = (torch.SymInt, torch.SymFloat, torch.SymBool)


@contextmanager
def tracing_sizes() -> Iterator[None]:
    """Otherwise PyTorch's own shortcuts for axes of size 1 would rule those sizes out."""
    with _config.patch(backed_size_oblivious=True), enable_python_dispatcher():  # type: ignore[attr-defined]
        yield


class Symbols(ShapeEnv):
    """PyTorch takes the branches of the `example`, and notes each as a guard."""

    def __init__(self, scope: Scope, example: Mapping[str, int]) -> None:
        super().__init__(
            allow_scalar_outputs=False, allow_dynamic_output_shape_ops=False, duck_shape=False
        )
        self.example = example
        self.sizes: dict[str, int] = {}
        self.by_name: dict[str, Any] = {}
        self.known: dict[Any, Any] = {}
        self._assumed = 0
        for index, (name, size) in enumerate(example.items()):
            symbol = self.create_symbol(size, ConstantSource(f"n{index}"), DimDynamic.DYNAMIC)
            self.sizes[str(symbol)] = scope.size(name)
            self.by_name[name] = self.create_symintnode(symbol, hint=size)

    def assume_guards(self) -> None:
        """Narrow the sizes to those for which PyTorch would have done the same so far."""
        fresh, self._assumed = self.guards[self._assumed :], len(self.guards)
        for source in (_printed(guard.expr) for guard in fresh):
            if not expressions.assume_guard(source, self.sizes, self.example):
                raise Unsupported("no size suits both it and the layers before it")


def _printed(expression: Any) -> str:
    return str(PythonPrinter().doprint(expression))


def plain(number: Any) -> Any:
    """A symbolic integer as a size, and a float as an IR value. Anything else stays as it is."""
    if not isinstance(number, SYMBOLIC):
        return number
    if isinstance(number, torch.SymBool):
        return bool(number)
    symbols, expression = number.node.shape_env, number.node.expr
    if expression not in symbols.known:
        read = expressions.whole if isinstance(number, torch.SymInt) else expressions.real
        symbols.known[expression] = read(_printed(expression), symbols.sizes)
    return symbols.known[expression]


def shape_of(tensor: torch.Tensor) -> Shape:
    return tuple(map(plain, tensor.shape))


def is_empty(tensor: torch.Tensor) -> bool:
    return any(isinstance(size, int) and not size for size in tensor.shape)


def has_flexible_shape(tensor: torch.Tensor) -> bool:
    return any(isinstance(size, torch.SymInt) for size in tensor.shape)
