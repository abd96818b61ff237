"""Exports a module for given shapes, and says what to do when PyTorch cannot."""

import re
import traceback
from collections.abc import Callable, Mapping
from contextlib import nullcontext, suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import torch

from bridge.errors import BridgeError, InputError, Problem, UnsupportedModelError
from bridge.importers.torch import patches
from bridge.importers.torch.capture.constant_propagation import ConstantPropagation
from bridge.importers.torch.capture.eager_answers import answering
from bridge.importers.torch.capture.module_patches import traceable
from bridge.importers.torch.capture.python_state import Slot, as_later_call, restoring, unknown_like
from bridge.importers.torch.capture.state import Changes, own_tensors
from bridge.importers.torch.dynamic_shapes.merging import Plan
from bridge.importers.torch.dynamic_shapes.tracing import tracing_sizes, watching_sizes
from bridge.importers.torch.elements import name_of
from bridge.importers.torch.internals import fake_tensor, symbolic_shapes
from bridge.importers.torch.loading import exported
from bridge.importers.torch.program import Input, Program, is_library, origin_of
from bridge.ir.shapes.dim import is_dynamic
from bridge.ir.shapes.scope import Requirement
from bridge.ir.types import Shape

Forward = Callable[[Mapping[str, torch.Tensor]], Mapping[str, Any]]

# A guard knows each input by its place among `_Flat.forward`'s.
_FLAT_INPUT = re.compile(r"L\['tensors'\]\[(\d+)\]")
_READS_DATA = (
    symbolic_shapes.GuardOnDataDependentSymNode,
    fake_tensor.DataDependentOutputException,
)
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


@dataclass(frozen=True)
class Capture:
    """An export of a module. The `inputs` are examples of `shapes`, which may be dynamic."""

    module: torch.nn.Module
    inputs: Mapping[str, torch.Tensor]
    shapes: Mapping[str, Shape]
    plan: Plan

    def program(self, forward: Forward) -> Program:
        def later(given: Mapping[str, torch.Tensor]) -> Any:
            def warm_up() -> None:
                forward({name: unknown_like(x) for name, x in given.items()})

            return as_later_call(self.module, first.overwritten, warm_up, partial(forward, given))

        first = self._export(forward, None)
        with suppress(BridgeError):
            return replace(first, later=self._export(later, None)) if first.attributes else first
        return first

    def _export(self, forward: Forward, constants: Mapping[str, Slot] | None) -> Program:
        """`constants` are the weights whose values the model's Python code may read."""
        module, inputs, changes = self.module, self.inputs, Changes()
        axes = [
            {a: torch.export.Dim.AUTO for a, n in enumerate(self.shapes[name]) if is_dynamic(n)}
            for name in inputs
        ]
        names: list[str] = []
        branches: list[Requirement] = []

        def call(*tensors: torch.Tensor) -> tuple[Any, ...]:
            named = dict(zip(inputs, tensors, strict=True))
            with (
                answering(module),
                changes.watching(module),
                watching_sizes(module, named, self.shapes, self.plan, branches),
                nullcontext()
                if constants is None
                else ConstantPropagation(constants.values(), named),
            ):
                outputs = forward(named)
            names[:] = outputs
            return (*outputs.values(), *changes.replaced.values())

        try:
            with (
                patches.quiet_export(),
                restoring(module),
                traceable(module),
                torch.inference_mode(False),
                torch.no_grad(),
                tracing_sizes() if any(axes) else nullcontext(),
            ):
                dynamic = (tuple(axes),) if any(axes) else None
                flat, examples = _Flat(module, call), tuple(inputs.values())
                result = torch.export.export(flat, examples, dynamic_shapes=dynamic, strict=False)
        except BridgeError:
            raise
        except Exception as error:
            if constants is None and isinstance(error, _READS_DATA):
                # The tensors that it reads may be known, but following them slows every call.
                return self._export(forward, own_tensors(module))
            frames = [
                x
                for x in traceback.walk_tb(error.__traceback__)
                if not is_library(x[0].f_code.co_filename)
            ]
            if isinstance(error, _READS_DATA) and frames and self.plan.rewrites(*frames[-1]):
                # It may only have taken the len() of what the data selects.
                return self._export(forward, constants)
            raise _explained(error, module, inputs) from error
        if constants and constants.keys() & changes.tensors:
            # What the model changes is not known on a later run.
            return self._export(
                forward, {k: constants[k] for k in constants.keys() - changes.tensors}
            )
        program, given = exported.read(result, "wrapped"), iter(inputs)
        outputs = program.body.outputs
        return replace(
            program,
            body=replace(program.body, outputs=outputs[: len(names)]),
            arguments=[
                replace(x, name=next(given)) if isinstance(x, Input) else x
                for x in program.arguments
            ],
            output_names=names,
            overwritten=dict(zip(changes.replaced, outputs[len(names) :], strict=True)),
            guards=[
                _FLAT_INPUT.sub(lambda at: f"L[{[*inputs][int(at[1])]!r}]", x)
                for x in program.guards
            ],
            branches=branches,
            attributes=changes.attributes,
            written=changes.tensors,
        )


def _explained(
    error: Exception, module: torch.nn.Module, inputs: Mapping[str, torch.Tensor]
) -> BridgeError:
    paths = {id(inner): path for path, inner in module.named_modules()}
    selves = [id(frame.f_locals.get("self")) for frame, _ in traceback.walk_tb(error.__traceback__)]
    trace = "".join(traceback.format_tb(error.__traceback__))
    origin = origin_of("forward", "", [paths[one] for one in selves if one in paths], trace)
    summary = f"{type(error).__name__}: {error}".strip().partition("\n")[0].rstrip(".")
    # `.numpy()` raises a plain RuntimeError.
    if isinstance(error, _READS_DATA) or "not supported for tensor subclasses" in summary:
        flags = " ".join(f"--fix {name}=VALUE" for name, x in inputs.items() if x.numel() == 1)
        fixing = f" If the value is a setting, add: {flags}" if flags else ""
        reason = "Python code depends on a tensor's values, which a static graph does not know"
        problem = Problem(
            str(origin), "data-dependent control flow", reason, _BRANCHING_ADVICE + fixing
        )
        return UnsupportedModelError("the model cannot be imported", [problem])
    given = ", ".join(f"{n} {name_of(x.dtype)}{list(x.shape)}" for n, x in inputs.items())
    return InputError(
        f"torch.export cannot trace the model at {origin}: {summary}.\n"
        f"Check that it runs in PyTorch on these inputs: {given or 'none'}."
    )
