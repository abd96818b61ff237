"""Keeps PyTorch from fixing dynamic sizes without need, and watches what a model does to them."""

import inspect
import operator
import traceback
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import lru_cache, partial
from pathlib import PurePath
from types import FrameType
from typing import Any, cast

import sympy  # type: ignore[import-untyped]
import torch

from bridge.errors import BridgeError, Problem, UnsupportedModelError
from bridge.importers.torch import patches
from bridge.importers.torch.capture.constant_propagation import ConstantPropagation
from bridge.importers.torch.capture.packed_sequences import KINDS
from bridge.importers.torch.dynamic_shapes import expressions
from bridge.importers.torch.dynamic_shapes.merging import Branches, Plan, Retrace
from bridge.importers.torch.dynamic_shapes.symbols import Symbols, printed
from bridge.importers.torch.internals import (
    FloorDiv,
    enable_python_dispatcher,
    fake_tensor,
    is_contiguous_or_false,
    symbolic_shapes,
)
from bridge.importers.torch.program import origin_of
from bridge.ir import Origin
from bridge.ir.shapes.dim import Dim, Undecided, bounds
from bridge.ir.shapes.scope import Requirement, Scope
from bridge.ir.types import Shape

_aten = torch.ops.aten
_LINSPACE, _TRUTH, _GUARD_INT = map(
    patches.original, (patches.LINSPACE, patches.TRUTH, patches.GUARD_INT)
)
_SIMPLIFY = patches.original(patches.SIMPLIFY)
_EVALUATE_STATIC, _CEIL, _MAX, _MIN = map(
    patches.original, (patches.EVALUATE_STATIC, patches.CEIL, patches.MAX, patches.MIN)
)
# PyTorch's modules that trace a model, and those of them that only reason about strides.
_TRACING = ("torch._", "torch.fx.", "torch.utils.", "torch.export.")
_ON_STRIDES = ("torch._prims_common", "torch.fx.")
_OF_SYMBOLS = (__name__, Branches.__module__, ConstantPropagation.__module__, "torch")
_FEW_VALUES = 8


def _recurrent_results(x: torch.Tensor, initial: Any, *options: Any) -> tuple[torch.Tensor, ...]:
    """A recurrent layer's results, in shape alone. PyTorch would take each step."""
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


def _linspace(start: Any, end: Any, steps: Any, **options: Any) -> Any:
    dtype = options.get("dtype") or torch.get_default_dtype()
    if not isinstance(steps, torch.SymInt) or not dtype.is_floating_point:
        return _LINSPACE(start, end, steps, **options)
    places = torch.arange(cast(int, steps), device=options.get("device"))
    places = places / torch.sym_max(steps - 1, 1)  # type: ignore[no-untyped-call]
    return (start + (end - start) * places).to(dtype)


def _contiguous(x: torch.Tensor, memory_format: Any = torch.contiguous_format) -> torch.Tensor:
    """PyTorch would keep only the sizes at which this copies, or only the others."""
    is_plain = memory_format == torch.contiguous_format and is_contiguous_or_false(x)
    return x if is_plain else x.clone(memory_format=memory_format)


def _quantizer_results(x: torch.Tensor, *_: Any) -> tuple[torch.Tensor, ...]:
    return torch.empty_like(x), torch.empty_like(x, dtype=torch.bool)


# PyTorch's own kernels for these ask for the value of a size.
_KERNELS: dict[Any, Callable[..., Any]] = {
    _aten.max_pool1d.default: _max_pool1d,
    **{getattr(_aten, kind).input: _recurrent_results for kind in KINDS},
    _aten.fake_quantize_per_tensor_affine_cachemask.default: _quantizer_results,
    _aten.fake_quantize_per_channel_affine_cachemask.default: _quantizer_results,
    _aten._fake_quantize_per_tensor_affine_cachemask_tensor_qparams.default: _quantizer_results,
}


@contextmanager
def tracing_sizes(tells_copies: bool = False) -> Iterator[None]:
    """A model `tells_copies` from views if it writes to one of the two and reads the other."""
    replacements = {
        patches.TRUTH: _truth_in_import,
        patches.LINSPACE: _linspace,
        patches.EVALUATE_STATIC: _evaluate_static,
        patches.MAX: _max,
        patches.MIN: _min,
        patches.SIMPLIFY: _simplify,
    }
    kernels = _KERNELS if tells_copies else _KERNELS | {_aten.contiguous.default: _contiguous}
    with (
        patches.patched(replacements, patches.dynamic_kernels(kernels)),
        enable_python_dispatcher(),
    ):
        yield


@contextmanager
def watching_sizes(
    model: torch.nn.Module,
    inputs: Mapping[str, torch.Tensor],
    shapes: Mapping[str, Shape],
    plan: Plan,
    forks: list[Requirement],
) -> Iterator[None]:
    """Keeps both sides of the model's tests of a size, or else adds the side it took to `forks`.

    PyTorch fixes a size without a word where code needs its value. This refuses, naming the layer.
    """
    pairs = (pair for name, x in inputs.items() for pair in zip(x.shape, shapes[name], strict=True))
    axes = [(traced, size) for traced, size in pairs if isinstance(size, Dim)]
    example = {
        str(size): traced.node.hint if isinstance(traced, torch.SymInt) else traced
        for traced, size in axes
    }
    branches, stacks = Branches(plan, axes), [""]
    # The sizes whose values the code has read, and which have too many for a graph each.
    needed: list[Dim] = []

    def note(guard: Any, frame: FrameType) -> None:
        with suppress(BridgeError):  # the import says what it cannot read
            if found := expressions.conditions(printed(guard), branches.sizes, example):
                if plan.rewrites(frame, frame.f_lineno):
                    raise Retrace
                branches.leave_to_python()
                place = f"{PurePath(frame.f_code.co_filename).name}:{frame.f_lineno}"
                origin = Origin("a test of a size", location=place)
                forks.extend(Requirement(condition, origin) for condition in found)

    def noted_truth(condition: torch.SymBool) -> bool:
        frame = _callers()[0]
        if condition.node.hint is not None and not _module_of(frame).startswith(_TRACING):
            note(_as_guard(condition), frame)
        return bool(_TRUTH(condition))

    def noted_value(node: Any, *place: Any) -> Any:
        expression, known = node.expr, len(node.shape_env.guards)
        value = _GUARD_INT(node, *place)
        if len(node.shape_env.guards) > known:
            stacks.append("".join(traceback.format_stack(limit=12)))
            frames = (x for x in _callers() if not _module_of(x).startswith(_TRACING))
            note(sympy.Eq(expression, value), next(frames))
            with suppress(BridgeError):
                size = expressions.whole(printed(expression), branches.sizes)
                if isinstance(size, Dim) and -operator.sub(*bounds(size)) >= _FEW_VALUES:
                    needed.append(size)
        return value

    def whole_ceiling(number: Any) -> Any:
        """math.ceil(n / 2) as (n + 1) // 2, which PyTorch can simplify further."""
        with suppress(BridgeError):
            return branches.traced(branches.size(_CEIL(number)))
        return _CEIL(number)

    def check(path: str, *_: Any) -> None:
        fixed = (size for traced, size in axes if symbolic_shapes.is_concrete_int(traced))
        if sizes := [*needed, *fixed]:
            values = {name: example[name] for size in sizes for name in size.names}
            reason = f"its code needs a fixed size for {' and '.join(values)}"
            origin = origin_of(path or "forward", "", [], stacks[-1])
            advice = Undecided("", sizes[0], values).advice
            problem = Problem(str(origin), type(model.get_submodule(path)).__name__, reason, advice)
            raise UnsupportedModelError("the model cannot be imported", [problem])

    hooks = []
    for path, layer in model.named_modules() if axes else ():
        hooks.append(layer.register_forward_pre_hook(partial(check, path.rpartition(".")[0])))
        hooks.append(layer.register_forward_hook(partial(check, path)))
    replacements = {
        patches.TRUTH: noted_truth,
        patches.GUARD_INT: noted_value,
        patches.CEIL: whole_ceiling,
    }
    with patches.patched(replacements if axes else {}, *hooks), branches.running():
        yield
        check("")


def _evaluate_static(symbols: Any, expression: Any, **options: Any) -> Any:
    """A comparison's value at every size, or None. SymPy's proofs about floors are very slow."""
    is_plain = expression.is_Relational and not any(options.values())
    if (
        is_plain
        and expression.has(FloorDiv)
        and not symbolic_shapes.free_unbacked_symbols(expression)
    ):
        with suppress(BridgeError):
            return _decided(symbols.replace(expression))
    return _EVALUATE_STATIC(symbols, expression, **options)


# PyTorch calls this when it has narrowed a range.
vars(_evaluate_static)["cache_clear"] = _EVALUATE_STATIC.cache_clear


@lru_cache(maxsize=1 << 14)
def _decided(comparison: Any) -> Any:
    scope = Scope(budget=0)
    sizes = {str(symbol): scope.size(str(symbol)) for symbol in comparison.free_symbols}
    answer = expressions.comparison(printed(comparison), sizes)
    return sympy.S(answer) if isinstance(answer, bool) else None


def _simplify(expression: Any, **options: Any) -> Any:
    """PyTorch asks only to cancel a fraction. On nested floors, SymPy's search can take hours."""
    is_done = sympy.S(expression).has(FloorDiv) and sympy.fraction(expression)[1] == 1
    return expression if is_done else _SIMPLIFY(expression, **options)


def _surely_at_least(a: Any, b: Any) -> bool:
    if not all(isinstance(x, int | torch.SymInt) for x in (a, b)):
        return False
    test = sympy.Ge(
        *(x.node.expr if isinstance(x, torch.SymInt) else x for x in (a, b)), evaluate=False
    )
    with suppress(BridgeError):
        return not symbolic_shapes.free_unbacked_symbols(test) and _decided(test) is sympy.true
    return False


def _max(a: Any, b: Any) -> Any:
    """A formula doubles at each maximum that stays in it, and hides from PyTorch that it is 1."""
    if _surely_at_least(a, b) or _surely_at_least(b, a):
        return a if _surely_at_least(a, b) else b
    # The start of x[-1:], which may take it for granted that the axis is not empty.
    is_last = type(b) is int and not b and isinstance(a.node.expr + 1, FloorDiv)
    is_kernel = is_last and _module_of(_callers()[0]).startswith(
        ("torch._subclasses", "torch._decomp")
    )
    return a if is_kernel and a.node.hint is not None and a >= 0 else _MAX(a, b)


def _min(a: Any, b: Any) -> Any:
    return b if _surely_at_least(a, b) else a if _surely_at_least(b, a) else _MIN(a, b)


def _truth_in_import(condition: torch.SymBool) -> bool:
    """Notes a decomposition's branches, as against those that only decide a shape or a stride."""
    symbols, answer = condition.node.shape_env, bool(_TRUTH(condition))
    if isinstance(symbols, Symbols) and condition.node.hint is not None:
        callers = list(map(_module_of, _callers()))
        if fake_tensor.__name__ not in callers and not callers[0].startswith(_ON_STRIDES):
            symbols.branches.append(printed(_as_guard(condition)))
    return answer


def _as_guard(condition: torch.SymBool) -> Any:
    """The expression that holds at the example."""
    return condition.node.expr if condition.node.hint else sympy.Not(condition.node.expr)


def _callers() -> list[FrameType]:
    """The frames on the stack, innermost first, apart from those of symbolic numbers."""
    frames = (frame for frame, _ in traceback.walk_stack(inspect.currentframe()))
    return [frame for frame in frames if _module_of(frame) not in _OF_SYMBOLS]


def _module_of(frame: FrameType) -> str:
    return str(frame.f_globals.get("__name__", ""))
