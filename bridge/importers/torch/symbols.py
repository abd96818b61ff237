"""Flexible sizes as PyTorch's symbolic integers, and back."""

import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, nullcontext
from typing import Any
from unittest.mock import patch

import torch
from torch._decomp import decomposition_table
from torch._dispatch.python import enable_python_dispatcher
from torch._dynamo.source import ConstantSource
from torch.fx.experimental import _config
from torch.fx.experimental.symbolic_shapes import DimDynamic, ShapeEnv
from torch.utils._sympy.printers import PythonPrinter

from bridge.errors import Unsupported
from bridge.importers.torch import expressions
from bridge.ir.dim import Dim, bounds
from bridge.ir.scope import Scope
from bridge.ir.types import Shape

SYMBOLIC = (torch.SymInt, torch.SymFloat, torch.SymBool)
_RECURRENT = [getattr(torch.ops.aten, n).input for n in ("lstm", "gru", "rnn_tanh", "rnn_relu")]
_QUANTIZERS = [
    torch.ops.aten.fake_quantize_per_tensor_affine_cachemask.default,
    torch.ops.aten.fake_quantize_per_channel_affine_cachemask.default,
    torch.ops.aten._fake_quantize_per_tensor_affine_cachemask_tensor_qparams.default,
]
_COMPOSITE = torch._C.DispatchKey.CompositeImplicitAutograd


@contextmanager
def tracing_sizes() -> Iterator[None]:
    """Otherwise PyTorch's own shortcuts for axes of size 1 would rule those sizes out."""
    with ExitStack() as undo:
        undo.enter_context(_config.patch(backed_size_oblivious=True))  # type: ignore[attr-defined]
        undo.enter_context(enable_python_dispatcher())
        for op in (op for op in _QUANTIZERS if op not in decomposition_table):
            undo.callback(decomposition_table.pop, op)
            decomposition_table[op] = _quantizer_results
        for op in _RECURRENT:
            undo.callback(op._dispatch_cache.clear)
            undo.callback(decomposition_table.__setitem__, op, decomposition_table[op])
            decomposition_table[op] = _recurrent_results
            undo.enter_context(patch.dict(op.py_kernels, {_COMPOSITE: _recurrent_results}))
            op._dispatch_cache.clear()
        yield


def _quantizer_results(x: torch.Tensor, *_: Any) -> tuple[torch.Tensor, ...]:
    """Only their shapes, which PyTorch can work out for fixed sizes alone."""
    return torch.empty_like(x), torch.empty_like(x, dtype=torch.bool)


@contextmanager
def noting_branches(
    names: set[str], inputs: Sequence[torch.Tensor], free: Sequence[Mapping[int, int]]
) -> Iterator[None]:
    """Adds to `names` the sizes that code outside PyTorch takes the truth of."""
    axes: list[tuple[Any, int]] = [
        (x.shape[a], n) for x, sizes in zip(inputs, free, strict=True) for a, n in sizes.items()
    ]
    named = {size.node.expr: str(n) for size, n in axes if isinstance(size, torch.SymInt)}
    truth = torch.SymBool.__bool__

    def noted(condition: torch.SymBool) -> bool:
        if sys._getframe(1).f_globals.get("__name__", "").partition(".")[0] != "torch":
            names.update(named[s] for s in condition.node.expr.free_symbols if s in named)
        return bool(truth(condition))  # type: ignore[no-untyped-call]

    with patch.object(torch.SymBool, "__bool__", noted) if named else nullcontext():
        yield


def _recurrent_results(x: torch.Tensor, initial: Any, *options: Any) -> tuple[torch.Tensor, ...]:
    """Only their shapes. PyTorch would take each step, and so fix their number."""
    states, is_bidirectional = [initial] if torch.is_tensor(initial) else initial, options[-2]
    sequence = x.new_empty(*x.shape[:2], states[0].shape[-1] * (1 + is_bidirectional))
    return sequence, *(x.new_empty(state.shape) for state in states)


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
        self._seen = 0
        for index, (name, size) in enumerate(example.items()):
            symbol = self.create_symbol(size, ConstantSource(f"n{index}"), DimDynamic.DYNAMIC)
            self.sizes[str(symbol)] = scope.size(name)
            self.by_name[name] = self.create_symintnode(symbol, hint=size)

    def fresh_guards(self) -> list[str]:
        fresh, self._seen = self.guards[self._seen :], len(self.guards)
        return [_printed(guard.expr) for guard in fresh]

    def symbol_for(self, size: Dim) -> Any:
        """A size that the data decides becomes a symbol without an example."""
        if str(size) not in self.by_name:
            self.by_name[str(size)] = symbol = self.create_unbacked_symint()
            self.sizes[str(symbol.node.expr)] = size
            low, high = bounds(size)
            torch._check(symbol >= low)  # type: ignore[no-untyped-call]
            torch._check(symbol <= high)  # type: ignore[no-untyped-call]
        return self.by_name[str(size)]

    def adopt(self, tensor: torch.Tensor, shape: Shape) -> None:
        """Learn what the symbols stand for that PyTorch has made up for a result's axes."""
        for axis, size in zip(tensor.shape, shape, strict=False):
            if isinstance(axis, torch.SymInt) and axis.node.expr.is_Symbol:
                self.sizes.setdefault(str(axis.node.expr), size)

    def assume_guards(self) -> None:
        """Narrow the sizes to those for which PyTorch would have done the same so far."""
        for source in self.fresh_guards():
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
