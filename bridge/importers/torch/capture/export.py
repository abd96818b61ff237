"""Exports a module for given shapes, and says what to do when PyTorch cannot."""

import gc
import io
import logging
import re
import sys
import threading
import traceback
import warnings
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import (
    ExitStack,
    contextmanager,
    nullcontext,
    redirect_stderr,
    redirect_stdout,
    suppress,
)
from dataclasses import replace
from functools import partial
from typing import Any
from unittest.mock import patch

import torch
from torch.fx.experimental.symbolic_shapes import GuardOnDataDependentSymNode

from bridge.errors import BridgeError, InputError, Problem, UnsupportedModelError
from bridge.importers.torch.capture.constant_propagation import Foresight
from bridge.importers.torch.capture.module_patches import traceable
from bridge.importers.torch.capture.python_state import as_later_call, restoring, unknown_like
from bridge.importers.torch.capture.state import Changes, attributes_of
from bridge.importers.torch.dynamic_shapes.tracing import tracing_sizes, watching_sizes
from bridge.importers.torch.elements import name_of
from bridge.importers.torch.loading import exported
from bridge.importers.torch.program import Input, Program, origin_of
from bridge.ir.dim import Dim
from bridge.ir.types import Shape

Forward = Callable[[Mapping[str, torch.Tensor]], Mapping[str, Any]]

# Held while the whole process is changed: by torch.export's patches, or by redirected output.
EXCLUSIVE = threading.RLock()
_DATA_DEPENDENT = "data-dependent control flow"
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
    module: torch.nn.Module,
    forward: Forward,
    inputs: Mapping[str, torch.Tensor],
    shapes: Mapping[str, Shape],
    flipped: Collection[str] = (),
) -> Program:
    """The inputs are examples of `shapes`, whose flexible sizes the program keeps flexible.

    The model's code takes the other branch at each of the `flipped` guards.
    """
    program = _capture_with_constants(module, forward, inputs, shapes, flipped)
    if not program.attributes:
        return program

    def later(given: Mapping[str, torch.Tensor]) -> Any:
        def warm_up() -> None:
            forward({name: unknown_like(x) for name, x in given.items()})

        return as_later_call(module, program.overwritten, warm_up, partial(forward, given))

    with suppress(BridgeError):
        return replace(
            program, later=_capture_with_constants(module, later, inputs, shapes, flipped)
        )
    return program


def _capture_with_constants(
    module: torch.nn.Module,
    forward: Forward,
    inputs: Mapping[str, torch.Tensor],
    shapes: Mapping[str, Shape],
    flipped: Collection[str],
) -> Program:
    try:
        return _capture(module, forward, inputs, shapes, flipped, None)
    except UnsupportedModelError as error:
        if error.problems[0].op != _DATA_DEPENDENT:
            raise
        # The code may read tensors that are known, but following them slows every call.
        return _capture(module, forward, inputs, shapes, flipped, _weights(module))


def _weights(module: torch.nn.Module) -> dict[str, torch.Tensor]:
    """By their places, which a trace fills with stand-ins."""
    return {name: x for name, x in attributes_of(module).items() if isinstance(x, torch.Tensor)}


def _capture(
    module: torch.nn.Module,
    forward: Forward,
    inputs: Mapping[str, torch.Tensor],
    shapes: Mapping[str, Shape],
    flipped: Collection[str],
    weights: Mapping[str, torch.Tensor] | None,
) -> Program:
    free = [{a: n for a, n in enumerate(shapes[name]) if isinstance(n, Dim)} for name in inputs]
    axes = (tuple(dict.fromkeys(sizes, torch.export.Dim.AUTO) for sizes in free),)
    names: list[str] = []
    branches: list[str] = []
    changes = Changes()

    def call(*tensors: torch.Tensor) -> tuple[Any, ...]:
        named = dict(zip(inputs, tensors, strict=True))
        with changes.watching(module), ExitStack() as modes:
            tested = modes.enter_context(watching_sizes(module, named, free, flipped))
            if weights is not None:
                pairs = ((x, weights[n]) for n, x in _weights(module).items() if n in weights)
                modes.enter_context(Foresight(pairs))
            outputs = forward(named)
        names[:] = outputs
        branches[:] = tested
        return (*outputs.values(), *changes.replaced.values())

    try:
        with (
            EXCLUSIVE,
            restoring(module),
            _quietly(),
            _without_collection(),
            traceable(module),
            torch.inference_mode(False),
            torch.no_grad(),
            tracing_sizes() if any(free) else nullcontext(),
        ):
            result = torch.export.export(
                _Flat(module, call),
                tuple(inputs.values()),
                dynamic_shapes=axes if any(free) else None,
                strict=False,
            )
    except BridgeError:
        raise
    except Exception as error:
        raise _explained(error, module, inputs) from error
    if weights and (stale := weights.keys() & changes.tensors):
        # What the model changes is not known on a later run.
        steady = {name: x for name, x in weights.items() if name not in stale}
        return _capture(module, forward, inputs, shapes, flipped, steady)
    program, given = exported.read(result, "wrapped"), iter(inputs)
    arguments = [
        replace(argument, name=next(given)) if isinstance(argument, Input) else argument
        for argument in program.arguments
    ]
    # The guards know each input by its place among `_Flat.forward`'s.
    guards = [
        re.sub(r"L\['tensors'\]\[(\d+)\]", lambda at: f"L[{[*inputs][int(at[1])]!r}]", guard)
        for guard in program.guards
    ]
    return replace(
        program,
        branches=branches,
        body=replace(program.body, outputs=program.body.outputs[: len(names)]),
        arguments=arguments,
        guards=guards,
        output_names=names,
        overwritten=dict(zip(changes.replaced, program.body.outputs[len(names) :], strict=True)),
        attributes=changes.attributes,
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
    held = io.StringIO()
    with ExitStack() as undo, redirect_stdout(sys.stderr), redirect_stderr(held):
        for name in ("torch.fx.experimental.symbolic_shapes", "torch._subclasses.fake_tensor"):
            undo.enter_context(patch.object(logging.getLogger(name), "disabled", True))
        undo.enter_context(warnings.catch_warnings())
        warnings.simplefilter("ignore")
        yield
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
    if isinstance(error, GuardOnDataDependentSymNode) or reads_data:
        flags = " ".join(f"--fix {name}=VALUE" for name, x in inputs.items() if x.numel() == 1)
        fixing = f" If the value is a setting, add: {flags}" if flags else ""
        problem = Problem(
            str(origin),
            _DATA_DEPENDENT,
            "Python code depends on a tensor's values, which a static graph does not know",
            _BRANCHING_ADVICE + fixing,
        )
        return UnsupportedModelError("the model cannot be imported", [problem])
    given = ", ".join(f"{n} {name_of(x.dtype)}{list(x.shape)}" for n, x in inputs.items())
    return InputError(
        f"torch.export cannot trace the model at {origin}: {summary}.\n"
        f"Check that it runs in PyTorch on these inputs: {given or 'none'}."
    )
