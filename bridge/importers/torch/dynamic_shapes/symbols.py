"""Dynamic sizes as PyTorch's symbolic integers, and back."""

from collections.abc import Mapping
from functools import partial
from typing import Any

import torch

from bridge.errors import Unsupported
from bridge.importers.torch.dynamic_shapes import expressions
from bridge.importers.torch.internals import ConstantSource, PythonPrinter, check, symbolic_shapes
from bridge.ir.shapes.dim import Dim, bounds
from bridge.ir.shapes.scope import Scope
from bridge.ir.types import Shape

SYMBOLIC = (torch.SymInt, torch.SymFloat, torch.SymBool)


class Symbols(symbolic_shapes.ShapeEnv):
    """PyTorch takes the branches of the `example`, and notes each as a guard."""

    def __init__(self, scope: Scope, example: Mapping[str, int]) -> None:
        super().__init__(
            allow_scalar_outputs=False, allow_dynamic_output_shape_ops=False, duck_shape=False
        )
        self.example = example
        self.sizes: dict[str, int] = {}
        self.by_name: dict[str, Any] = {}
        self.known: dict[Any, Any] = {}
        # The guards that a decomposition has tested since the last step.
        self.branches: list[str] = []
        self._seen = 0
        for index, (name, size) in enumerate(example.items()):
            symbol = self.create_symbol(
                size, ConstantSource(f"n{index}"), symbolic_shapes.DimDynamic.DYNAMIC
            )
            self.sizes[str(symbol)] = scope.size(name)
            self.by_name[name] = self.create_symintnode(symbol, hint=size)

    def fresh_guards(self) -> list[str]:
        fresh, self._seen, self.branches = self.guards[self._seen :], len(self.guards), []
        return [printed(guard.expr) for guard in fresh]

    def symbol_for(self, size: Dim) -> Any:
        """A size that the data decides becomes a symbol without an example."""
        if str(size) not in self.by_name:
            self.by_name[str(size)] = symbol = self.create_unbacked_symint()
            self.sizes[str(symbol.node.expr)] = size
            low, high = bounds(size)
            check(symbol >= low)
            check(symbol <= high)
        return self.by_name[str(size)]

    def adopt(self, tensor: torch.Tensor, shape: Shape) -> None:
        """Learn what the symbols stand for that PyTorch has made up for a result's axes."""
        for axis, size in zip(tensor.shape, shape, strict=False):
            if isinstance(axis, torch.SymInt) and axis.node.expr.is_Symbol:
                self.sizes.setdefault(str(axis.node.expr), size)

    def assume_guards(self) -> None:
        """Narrow the sizes to those for which PyTorch would have done the same so far."""
        assume = partial(expressions.assume_guard, sizes=self.sizes, example=self.example)
        is_possible = all(map(assume, self.branches))
        # The other guards against size 1 are shortcuts of a kernel, which change no value.
        with expressions.deferring():
            if not (is_possible and all(map(assume, self.fresh_guards()))):
                raise Unsupported("no size suits both it and the layers before it")


def printed(expression: Any) -> str:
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
        symbols.known[expression] = read(printed(expression), symbols.sizes)
    return symbols.known[expression]


def shape_of(tensor: torch.Tensor) -> Shape:
    return tuple(map(plain, tensor.shape))


def is_empty(tensor: torch.Tensor) -> bool:
    return any(isinstance(size, int) and not size for size in tensor.shape)


def has_dynamic_shape(tensor: torch.Tensor) -> bool:
    return any(isinstance(size, torch.SymInt) for size in tensor.shape)
