"""Keeps PyTorch from fixing flexible sizes without need, and watches what a model does to them."""

import inspect
import traceback
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any, cast
from unittest.mock import patch

import sympy  # type: ignore[import-untyped]
import torch
from torch._decomp import decomposition_table
from torch._dispatch.python import enable_python_dispatcher
from torch.fx.experimental import _config
from torch.fx.experimental.sym_node import SymNode
from torch.fx.experimental.symbolic_shapes import is_concrete_int

from bridge.errors import Problem, UnsupportedModelError
from bridge.importers.torch.dynamic_shapes.symbols import Symbols, printed
from bridge.importers.torch.program import origin_of
from bridge.ir.dim import Dim, Undecided

_aten = torch.ops.aten
_COMPOSITE = torch._C.DispatchKey.CompositeImplicitAutograd
_LINSPACE = torch.linspace
_TRUTH: Any = torch.SymBool.__bool__
_COMPARISONS = ("__eq__", "__ne__", "__lt__", "__le__", "__gt__", "__ge__")
# PyTorch's modules that trace a model, and those of them that only reason about strides.
_TRACING = ("torch._", "torch.fx.", "torch.utils.", "torch.export.")
_ON_STRIDES = ("torch._prims_common", "torch.fx.")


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


def rounded(size: Any, digits: int | None = None) -> Any:
    """Half to even, as for an int. SymInt's own method ignores `digits`."""
    if digits is None or digits >= 0:
        return size
    unit = 10**-digits
    return (size + unit // 2 - 1 + size // unit % 2) // unit * unit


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
        undo.enter_context(patch.object(torch.SymBool, "__bool__", _truth_in_import))
        undo.enter_context(patch.object(torch, "linspace", _linspace))
        undo.enter_context(patch.dict(decomposition_table, _KERNELS | _QUANTIZERS))
        for op, kernel in _KERNELS.items():
            undo.callback(op._dispatch_cache.clear)
            undo.enter_context(patch.dict(op.py_kernels, {_COMPOSITE: kernel}))
            op._dispatch_cache.clear()
        yield


@contextmanager
def watching_sizes(
    model: torch.nn.Module,
    inputs: Mapping[str, torch.Tensor],
    free: Sequence[Mapping[int, Dim]],
    flipped: Collection[str],
) -> Iterator[dict[str, None]]:
    """Lists the guards on which the model's own code branches. Those that are `flipped` fail.

    PyTorch fixes a size without a word where code needs its value. This refuses, naming the layer.
    """
    axes: list[tuple[Any, Dim]] = []
    spelled: dict[Any, Any] = {}
    for (name, x), sizes in zip(inputs.items(), free, strict=True):
        for axis, size in sizes.items():
            axes.append((x.shape[axis], size))
            if isinstance(traced := x.shape[axis], torch.SymInt):
                place = sympy.Symbol(f"L[{name!r}].size()[{axis}]", integer=True)
                spelled.setdefault(traced.node.expr, place)
    branches: dict[str, None] = {}
    stacks: list[str] = []
    value = SymNode.guard_int

    def branched(condition: Any, is_tested: bool) -> Any:
        """The other answer, for a guard that is flipped. Otherwise the condition."""
        names = condition.node.expr.free_symbols if isinstance(condition, torch.SymBool) else ()
        if not (names and names <= spelled.keys()) or _callers()[0].startswith(_TRACING):
            return condition
        guard = printed(_as_guard(condition).xreplace(spelled))
        if is_tested:
            branches[guard] = None
        return not condition.node.hint if guard in flipped else condition

    def noted_truth(condition: torch.SymBool) -> bool:
        answer = branched(condition, True)
        return bool(_TRUTH(answer) if answer is condition else answer)

    def flipping(compare: Any) -> Any:
        # `n > 1 and flag` is the comparison itself where that fails, so it must be a plain bool.
        return lambda a, b: branched(compare(a, b), False)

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
        for name in _COMPARISONS if flipped else ():
            compare = flipping(getattr(torch.SymInt, name))
            undo.enter_context(patch.object(torch.SymInt, name, compare))
        for path, layer in model.named_modules() if axes else ():
            outer = path.rpartition(".")[0]
            undo.enter_context(layer.register_forward_pre_hook(partial(check, outer)))
            undo.enter_context(layer.register_forward_hook(partial(check, path)))
        yield branches
    check("")


def _truth_in_import(condition: torch.SymBool) -> bool:
    """Notes a decomposition's branches, as against those that only decide a shape or a stride."""
    symbols, answer = condition.node.shape_env, bool(_TRUTH(condition))
    if isinstance(symbols, Symbols) and condition.node.hint is not None:
        callers = _callers()
        if "torch._subclasses.fake_tensor" not in callers and not callers[0].startswith(
            _ON_STRIDES
        ):
            symbols.branches.append(printed(_as_guard(condition)))
    return answer


def _as_guard(condition: torch.SymBool) -> Any:
    """The expression that holds at the example."""
    return condition.node.expr if condition.node.hint else sympy.Not(condition.node.expr)


def _callers() -> list[str]:
    """The modules on the stack, innermost first, apart from those of symbolic numbers."""
    frames = traceback.walk_stack(inspect.currentframe())
    names = (frame.f_globals.get("__name__", "") for frame, _ in frames)
    return [name for name in names if name not in (__name__, "torch")]
