"""Every change that the importer makes to the whole process, and the lock that it then holds."""

import builtins
import gc
import io
import logging
import sys
import threading
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import (
    AbstractContextManager,
    ExitStack,
    contextmanager,
    redirect_stderr,
    redirect_stdout,
)
from pkgutil import resolve_name
from types import CodeType, FunctionType
from typing import Any
from unittest.mock import patch

import torch

from bridge.importers.torch.internals import decomposition_table, fake_tensor, symbolic_shapes

# torch.export patches the process too, so whatever runs a model holds this.
LOCK = threading.RLock()

APPLY = "torch.nn.Module._apply"
ARANGE = "torch.arange"
CEIL = "torch.SymFloat.__ceil__"
CONTIGUOUS = "torch.Tensor.contiguous"
EVALUATE_STATIC = "torch.fx.experimental.symbolic_shapes.ShapeEnv._maybe_evaluate_static"
FAKE_KERNELS = "torch._subclasses.fake_impls.op_implementations_dict"
GUARD_INT = "torch.fx.experimental.sym_node.SymNode.guard_int"
LINSPACE = "torch.linspace"
MAX, MIN = "torch.SymInt.__sym_max__", "torch.SymInt.__sym_min__"
RNN_FUNCTIONS = ["torch.nn.modules.rnn._VF", "torch.nn.utils.rnn._VF"]
ROUND = "torch.SymInt.__round__"
SIMPLIFY = "sympy.simplify"
SKIP_CAUSAL_MASK = "transformers.masking_utils._ignore_causal_mask_sdpa"
TRACING_FLAGS = [f"torch.compiler._is_{name}_flag" for name in ("compiling", "exporting")]
TRUTH = "torch.SymBool.__bool__"
VALIDATE_DISTRIBUTIONS = "torch.distributions.Distribution._validate_args"
# An attribute of each transformers configuration.
EXPERTS_IMPLEMENTATION = "_experts_implementation_internal"


def original(target: str) -> Any:
    """An attribute, also where a submodule has the same name."""
    owner, _, name = target.rpartition(".")
    return getattr(resolve_name(owner), name)


@contextmanager
def patched(replacements: Mapping[str, Any], *more: AbstractContextManager[Any]) -> Iterator[None]:
    """Holds the lock, replaces some of the targets above, and enters `more`."""
    with LOCK, ExitStack() as undo:
        for context in (*(patch(target, new) for target, new in replacements.items()), *more):
            undo.enter_context(context)
        yield


def attribute(owner: object, name: str, value: Any) -> AbstractContextManager[Any]:
    """A change to one object, for `patched` to enter."""
    return patch.object(owner, name, value)


@contextmanager
def recompiled(
    functions: Iterable[tuple[FunctionType, CodeType]], name: str, runtime: object
) -> Iterator[None]:
    """Gives functions other code, which finds its `runtime` under a built-in name."""
    with LOCK, ExitStack() as undo:
        undo.enter_context(patch.object(builtins, name, runtime, create=True))
        for function, code in functions:
            undo.callback(setattr, function, "__code__", function.__code__)
            function.__code__ = code
        yield


@contextmanager
def dynamic_kernels(kernels: Mapping[Any, Callable[..., Any]]) -> Iterator[None]:
    """Gives operators other kernels for fake tensors, and turns off the shortcuts for size 1."""
    composite = torch._C.DispatchKey.CompositeImplicitAutograd
    with LOCK, ExitStack() as undo:
        undo.enter_context(symbolic_shapes.config.patch(backed_size_oblivious=True))  # type: ignore[attr-defined]
        # The choice between these libraries' kernels would rule sizes out.
        undo.enter_context(torch.backends.mkldnn.flags(enabled=False, allow_tf32=None))
        undo.enter_context(torch.backends.nnpack.flags(enabled=False))
        undo.enter_context(patch.dict(decomposition_table, kernels))
        for op in (op for op in kernels if op._can_decompose()):
            undo.callback(op._dispatch_cache.clear)
            undo.enter_context(patch.dict(op.py_kernels, {composite: kernels[op]}))
            op._dispatch_cache.clear()
        yield


@contextmanager
def quiet_export() -> Iterator[None]:
    """PyTorch prints whole graphs when it fails, and a model's prints are not our results."""
    loggers = (logging.getLogger(module.__name__) for module in (symbolic_shapes, fake_tensor))
    muted = [attribute(logger, "disabled", True) for logger in loggers]
    with patched({}, *muted, redirect_stdout(sys.stderr), warnings.catch_warnings(action="ignore")):
        with redirect_stderr(io.StringIO()) as printed, ExitStack() as undo:
            # Tracing makes many small objects. Collecting them takes a sixth of its time.
            undo.callback(gc.enable if gc.isenabled() else gc.disable)
            gc.disable()
            yield
        sys.stderr.write(printed.getvalue())
