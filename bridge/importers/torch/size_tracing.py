"""Keeps PyTorch from fixing flexible sizes without need, and watches what a model does to them."""

import sys
import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any, cast
from unittest.mock import patch

import torch
from torch._decomp import decomposition_table
from torch._dispatch.python import enable_python_dispatcher
from torch.fx.experimental import _config
from torch.fx.experimental.sym_node import SymNode
from torch.fx.experimental.symbolic_shapes import is_concrete_int

from bridge.errors import Problem, UnsupportedModelError
from bridge.importers.torch.program import origin_of
from bridge.ir.dim import Dim, Undecided

_aten = torch.ops.aten
_COMPOSITE = torch._C.DispatchKey.CompositeImplicitAutograd
_LINSPACE = torch.linspace


def _recurrent_results(x: torch.Tensor, initial: Any, *options: Any) -> tuple[torch.Tensor, ...]:
    """Only their shapes. PyTorch would take each step."""
    states, is_bidirectional = [initial] if torch.is_tensor(initial) else initial, options[-2]
    sequence = x.new_empty(*x.shape[:2], states[0].shape[-1] * (1 + is_bidirectional))
    return sequence, *(x.new_empty(state.shape) for state in states)


def _max_pool1d(
    x: torch.Tensor,
    window: Any,
    stride: Any = (),
    padding: Any = (0,),
    dilation: Any = (1,),
    ceil_mode: bool = False,
) -> Any:
    options = [1, *window], [1, *(stride or window)], [0, *padding], [1, *dilation]
    return _aten.max_pool2d(x.unsqueeze(-2), *options, ceil_mode).squeeze(-2)


def _linspace(start: Any, end: Any, steps: Any, **options: Any) -> torch.Tensor:
    dtype = options.get("dtype") or torch.get_default_dtype()
    if not isinstance(steps, torch.SymInt) or not dtype.is_floating_point:
        return _LINSPACE(start, end, steps, **options)
    places = torch.arange(cast(int, steps), device=options.get("device"))
    places = places / torch.sym_max(steps - 1, 1)  # type: ignore[no-untyped-call]
    spaced: torch.Tensor = start + (end - start) * places
    return spaced.to(dtype)


# PyTorch's own kernels for these ask for the value of a size.
_KERNELS: dict[Any, Callable[..., Any]] = {
    _aten.max_pool1d.default: _max_pool1d,
    **{
        getattr(_aten, n).input: _recurrent_results for n in ("lstm", "gru", "rnn_tanh", "rnn_relu")
    },
}


def _quantizer_results(x: torch.Tensor, *_: Any) -> tuple[torch.Tensor, ...]:
    return torch.empty_like(x), torch.empty_like(x, dtype=torch.bool)


# PyTorch can work out the shapes of these for fixed sizes alone.
_QUANTIZERS = {
    _aten.fake_quantize_per_tensor_affine_cachemask.default: _quantizer_results,
    _aten.fake_quantize_per_channel_affine_cachemask.default: _quantizer_results,
    _aten._fake_quantize_per_tensor_affine_cachemask_tensor_qparams.default: _quantizer_results,
}


@contextmanager
def tracing_sizes() -> Iterator[None]:
    with ExitStack() as undo:
        # Its shortcuts for axes of size 1, and its choice of a kernel, would rule sizes out.
        undo.enter_context(_config.patch(backed_size_oblivious=True))  # type: ignore[attr-defined]
        undo.enter_context(torch.backends.mkldnn.flags(enabled=False, allow_tf32=None))
        undo.enter_context(torch.backends.nnpack.flags(enabled=False))
        undo.enter_context(enable_python_dispatcher())
        undo.enter_context(patch.object(torch, "linspace", _linspace))
        undo.enter_context(patch.dict(decomposition_table, _KERNELS | _QUANTIZERS))
        for op, kernel in _KERNELS.items():
            undo.callback(op._dispatch_cache.clear)
            undo.enter_context(patch.dict(op.py_kernels, {_COMPOSITE: kernel}))
            op._dispatch_cache.clear()
        yield


@contextmanager
def watching_sizes(
    model: torch.nn.Module, inputs: Sequence[torch.Tensor], free: Sequence[Mapping[int, Dim]]
) -> Iterator[set[str]]:
    """Gives a set, which takes the sizes that code outside PyTorch branches on.

    PyTorch fixes a size without a word where code needs its value. This refuses, naming the layer.
    """
    axes: list[tuple[Any, Dim]] = [
        (x.shape[a], n) for x, sizes in zip(inputs, free, strict=True) for a, n in sizes.items()
    ]
    names = {size.node.expr: str(n) for size, n in axes if isinstance(size, torch.SymInt)}
    branches: set[str] = set()
    stacks: list[str] = []
    truth, value = torch.SymBool.__bool__, SymNode.guard_int

    def noted_truth(condition: torch.SymBool) -> bool:
        if sys._getframe(1).f_globals.get("__name__", "").partition(".")[0] != "torch":
            branches.update(names[s] for s in condition.node.expr.free_symbols if s in names)
        return bool(truth(condition))  # type: ignore[no-untyped-call]

    def noted_value(node: SymNode, *place: Any) -> Any:
        if node.expr.free_symbols:
            stacks.append("".join(traceback.format_stack(limit=12)))
        return value(node, *place)

    def check(path: str, *_: Any) -> None:
        if fixed := {size: int(n) for n, size in axes if is_concrete_int(n)}:
            error = Undecided("", next(iter(fixed)), {str(size): n for size, n in fixed.items()})
            reason = f"its code needs a fixed size for {' and '.join(map(str, fixed))}"
            origin = origin_of(path or "forward", "", [], "".join(stacks[-1:]))
            advice = f"Write x.shape[0] for len(x), and leave out int(). Or: {error.advice}"
            problem = Problem(str(origin), type(model.get_submodule(path)).__name__, reason, advice)
            raise UnsupportedModelError("the model cannot be imported", [problem])

    with ExitStack() as undo:
        if axes:
            undo.enter_context(patch.object(torch.SymBool, "__bool__", noted_truth))
            undo.enter_context(patch.object(SymNode, "guard_int", noted_value))
        for path, layer in model.named_modules() if axes else ():
            outer = path.rpartition(".")[0]
            undo.enter_context(layer.register_forward_pre_hook(partial(check, outer)))
            undo.enter_context(layer.register_forward_hook(partial(check, path)))
        yield branches
    check("")
