"""Keeps PyTorch from fixing dynamic sizes without need, and watches what a model does to them."""

import inspect
import traceback
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import Any, cast

import sympy  # type: ignore[import-untyped]
import torch

from bridge.errors import Problem, UnsupportedModelError
from bridge.importers.torch import patches
from bridge.importers.torch.capture.packed_sequences import KINDS
from bridge.importers.torch.dynamic_shapes.symbols import Symbols, printed
from bridge.importers.torch.internals import enable_python_dispatcher, fake_tensor, symbolic_shapes
from bridge.importers.torch.program import origin_of
from bridge.ir.shapes.dim import Dim, Undecided
from bridge.ir.types import Shape

_aten = torch.ops.aten
_LINSPACE, _TRUTH, _GUARD_INT = map(
    patches.original, (patches.LINSPACE, patches.TRUTH, patches.GUARD_INT)
)
# PyTorch's modules that trace a model, and those of them that only reason about strides.
_TRACING = ("torch._", "torch.fx.", "torch.utils.", "torch.export.")
_ON_STRIDES = ("torch._prims_common", "torch.fx.")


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
def tracing_sizes() -> Iterator[None]:
    replacements = {patches.TRUTH: _truth_in_import, patches.LINSPACE: _linspace}
    with (
        patches.patched(replacements, patches.dynamic_kernels(_KERNELS)),
        enable_python_dispatcher(),
    ):
        yield


@contextmanager
def watching_sizes(
    model: torch.nn.Module,
    inputs: Mapping[str, torch.Tensor],
    shapes: Mapping[str, Shape],
    flipped: Collection[str],
    branches: dict[str, None],
) -> Iterator[None]:
    """Adds to `branches` the guards that the model's own code tests. The `flipped` ones fail.

    PyTorch fixes a size without a word where code needs its value. This refuses, naming the layer.
    """
    axes: list[tuple[Any, Dim]] = []
    places: dict[Any, Any] = {}
    for name, x in inputs.items():
        for axis, (traced, size) in enumerate(zip(x.shape, shapes[name], strict=True)):
            axes += [(traced, size)] if isinstance(size, Dim) else []
            if isinstance(traced, torch.SymInt):
                place = sympy.Symbol(f"L[{name!r}].size()[{axis}]", integer=True)
                places.setdefault(traced.node.expr, place)
    stacks: list[str] = []

    def branched(condition: Any, is_tested: bool) -> Any:
        """The other answer, for a guard that is flipped. Otherwise the condition."""
        names = condition.node.expr.free_symbols if isinstance(condition, torch.SymBool) else ()
        if not (names and names <= places.keys()) or _callers()[0].startswith(_TRACING):
            return condition
        guard = printed(_as_guard(condition).xreplace(places))
        if is_tested:
            branches[guard] = None
        return not condition.node.hint if guard in flipped else condition

    def noted_truth(condition: torch.SymBool) -> bool:
        answer = branched(condition, True)
        return bool(_TRUTH(answer) if answer is condition else answer)

    def flipping(compare: Any) -> Any:
        # `n > 1 and flag` is the comparison itself where that fails, so it must be a plain bool.
        return lambda a, b: branched(compare(a, b), False)

    def noted_value(node: Any, *place: Any) -> Any:
        if node.expr.free_symbols:
            stacks.append("".join(traceback.format_stack(limit=12)))
        return _GUARD_INT(node, *place)

    def check(path: str, *_: Any) -> None:
        if fixed := {size: int(n) for n, size in axes if symbolic_shapes.is_concrete_int(n)}:
            error = Undecided("", next(iter(fixed)), {str(size): n for size, n in fixed.items()})
            reason = f"its code needs a fixed size for {' and '.join(map(str, fixed))}"
            origin = origin_of(path or "forward", "", [], "".join(stacks[-1:]))
            advice = f"Write x.shape[0] for len(x), and leave out int(). Or: {error.advice}"
            problem = Problem(str(origin), type(model.get_submodule(path)).__name__, reason, advice)
            raise UnsupportedModelError("the model cannot be imported", [problem])

    replacements = {patches.TRUTH: noted_truth, patches.GUARD_INT: noted_value} if axes else {}
    replacements |= {x: flipping(patches.original(x)) for x in patches.COMPARISONS if flipped}
    hooks = []
    for path, layer in model.named_modules() if axes else ():
        hooks.append(layer.register_forward_pre_hook(partial(check, path.rpartition(".")[0])))
        hooks.append(layer.register_forward_hook(partial(check, path)))
    with patches.patched(replacements, *hooks):
        yield
    check("")


def _truth_in_import(condition: torch.SymBool) -> bool:
    """Notes a decomposition's branches, as against those that only decide a shape or a stride."""
    symbols, answer = condition.node.shape_env, bool(_TRUTH(condition))
    if isinstance(symbols, Symbols) and condition.node.hint is not None:
        callers = _callers()
        if fake_tensor.__name__ not in callers and not callers[0].startswith(_ON_STRIDES):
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
