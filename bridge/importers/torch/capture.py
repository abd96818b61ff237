"""Exports a module for given shapes, and says what to do when PyTorch cannot."""

import gc
import io
import logging
import sys
import threading
import traceback
import warnings
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from dataclasses import replace
from typing import Any

import torch
from torch.fx.experimental.symbolic_shapes import GuardOnDataDependentSymNode

from bridge.errors import BridgeError, InputError, Problem, UnsupportedModelError
from bridge.importers.torch import exported
from bridge.importers.torch.elements import name_of
from bridge.importers.torch.program import Input, Program, origin_of
from bridge.importers.torch.stock import traceable

Forward = Callable[[Mapping[str, torch.Tensor]], Mapping[str, Any]]

# Held while the whole process is changed: by torch.export's patches, or by redirected output.
EXCLUSIVE = threading.RLock()
_BRANCHING_ADVICE = (
    "Use torch.where or torch.cond instead of `if`, and loop a fixed number of times; "
    "or do this step outside the model."
)


class _Flat(torch.nn.Module):
    """Takes and returns plain tuples, so that no container type needs registering."""

    def __init__(self, module: torch.nn.Module, call: Callable[..., tuple[Any, ...]]) -> None:
        super().__init__()
        self.wrapped, self.call = module, call

    def forward(self, *tensors: torch.Tensor) -> tuple[Any, ...]:
        return self.call(*tensors)


def capture(
    module: torch.nn.Module, forward: Forward, inputs: Mapping[str, torch.Tensor]
) -> Program:
    names: list[str] = []
    reassigned: list[str] = []

    def call(*tensors: torch.Tensor) -> tuple[Any, ...]:
        before = dict(module.named_buffers())
        outputs = forward(dict(zip(inputs, tensors, strict=True)))
        # torch.export forgets these assignments without a word.
        reassigned[:] = [n for n, now in module.named_buffers() if now is not before.get(n)]
        names[:] = outputs
        return tuple(outputs.values())

    try:
        with (
            EXCLUSIVE,
            _quietly(),
            _without_collection(),
            traceable(module) as assumptions,
            torch.inference_mode(False),
            torch.no_grad(),
        ):
            result = torch.export.export(_Flat(module, call), tuple(inputs.values()), strict=False)
    except BridgeError:
        raise
    except Exception as error:
        raise _explained(error, module, inputs) from error
    program, given = exported.read(result, "wrapped"), iter(inputs)
    arguments = [
        replace(argument, name=next(given)) if isinstance(argument, Input) else argument
        for argument in program.arguments
    ]
    return replace(
        program,
        arguments=arguments,
        output_names=names,
        overwritten=reassigned,
        assumptions=assumptions,
    )


@contextmanager
def _without_collection() -> Iterator[None]:
    """Tracing makes many objects and no large ones. Collecting them takes a sixth of its time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@contextmanager
def _quietly() -> Iterator[None]:
    """PyTorch prints whole graphs when it fails, and a model's prints are not our results."""
    log, held = logging.getLogger("torch.fx.experimental.symbolic_shapes"), io.StringIO()
    was_disabled, log.disabled = log.disabled, True
    try:
        with warnings.catch_warnings(), redirect_stdout(sys.stderr), redirect_stderr(held):
            warnings.simplefilter("ignore")
            yield
    finally:
        log.disabled = was_disabled
    sys.stderr.write(held.getvalue())


def _explained(
    error: Exception, module: torch.nn.Module, inputs: Mapping[str, torch.Tensor]
) -> BridgeError:
    paths = {id(inner): path for path, inner in module.named_modules()}
    selves = [id(frame.f_locals.get("self")) for frame, _ in traceback.walk_tb(error.__traceback__)]
    trace = "".join(traceback.format_tb(error.__traceback__))
    origin = origin_of("forward", "", [paths[one] for one in selves if one in paths], trace)
    summary = f"{type(error).__name__}: {error}".strip().partition("\n")[0].rstrip(".")
    reads_data = "not supported for tensor subclasses" in summary or "DataDependent" in summary
    is_packed = "pack_padded_sequence" in trace and "FakeTensor" in str(error)
    if isinstance(error, GuardOnDataDependentSymNode) or reads_data or is_packed:
        problem = Problem(
            str(origin),
            "data-dependent control flow",
            "Python code depends on a tensor's values, which a static graph does not know",
            "Pass the padded sequence." if is_packed else _BRANCHING_ADVICE,
        )
        return UnsupportedModelError("the model cannot be imported", [problem])
    given = ", ".join(f"{n} {name_of(x.dtype)}{list(x.shape)}" for n, x in inputs.items())
    return InputError(
        f"torch.export cannot trace the model at {origin}: {summary}.\n"
        f"Check that it runs in PyTorch on these inputs: {given or 'none'}."
    )
