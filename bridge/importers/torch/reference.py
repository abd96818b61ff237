"""Runs a source in PyTorch, for verification. A module runs eagerly, as its author would run it."""

from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from functools import partial
from typing import Any

import numpy as np
import torch

from bridge.importers.reference import Reference
from bridge.importers.torch.aten import schemas
from bridge.importers.torch.aten.interpreter import Interpreter
from bridge.importers.torch.capture.state import State, carrying, copy_of
from bridge.importers.torch.elements import as_array
from bridge.importers.torch.internals import tensors_in
from bridge.importers.torch.loading.sources import ModuleSource, Source
from bridge.importers.torch.operators.random import StubbedRng
from bridge.importers.torch.patches import LOCK
from bridge.importers.torch.program import Input, Node, Program, StoredTensor
from bridge.importers.variables import PAST
from bridge.ir import Array

Feed = Mapping[str, Array]


def run_opened(
    source: Source,
    wanted: Sequence[str],
    feed: Feed,
    layers: bool = False,
    state: State | None = None,
) -> Reference:
    """A model that draws random numbers runs again, with each held at one value.

    `state` is updated with what the run leaves.
    """
    state = state or {}
    given = {name.removeprefix(PAST): x for name, x in state.items()}
    run_in = partial(_run, source, wanted, feed, layers, given)
    with LOCK, torch.random.fork_rng(devices=[]):
        before, (result, last) = torch.get_rng_state(), run_in(nullcontext())
        if not torch.equal(before, torch.get_rng_state()):
            result, last = run_in(StubbedRng())  # type: ignore[no-untyped-call]
    state.update({PAST + name: as_array(x) for name, x in last.items()})
    return result


def _run(
    source: Source, wanted: Sequence[str], feed: Feed, layers: bool, state: State, mode: Any
) -> tuple[Reference, dict[str, torch.Tensor]]:
    outputs: dict[str, Any] = {}
    last: dict[str, torch.Tensor] = {}
    weights: list[torch.Tensor] = []
    if isinstance(source, ModuleSource):
        with carrying(source.module, state) as last, torch.no_grad(), mode:
            inputs = {
                port.name: input_tensor(feed, port).to(source.device) for port in source.inputs
            }
            outputs = source.forward(inputs)
        weights += source.module.parameters()
    recorder = _Recorder(layers)
    if layers or not outputs or not set(wanted) <= set(outputs):
        program = source.program({name: array.shape for name, array in feed.items()})
        weights += [given.tensor for given in program.arguments if isinstance(given, StoredTensor)]
        with mode:
            recorded, left = recorder.outputs(program.with_outputs(wanted), feed, state)
        outputs, last = recorded | outputs, left | last
    arrays = {name: as_array(torch.as_tensor(outputs[name])) for name in wanted or outputs}
    rounds = any(t.dtype == torch.bfloat16 for t in tensors_in([weights, outputs]))
    return Reference(arrays, recorder.layers, "bfloat16" if rounds else None), last


def input_tensor(feed: Feed, port: Input) -> torch.Tensor:
    return torch.from_numpy(np.array(feed[port.name], order="C")).to(port.element)


class _Recorder(Interpreter):
    def __init__(self, recording: bool) -> None:
        self.recording = recording
        self.layers: dict[str, list[Array]] = {}

    def outputs(
        self, program: Program, feed: Feed, state: State
    ) -> tuple[dict[str, Any], dict[str, torch.Tensor]]:
        """The outputs, and the state that is left."""
        kept = [
            x.name for x in program.arguments if isinstance(x, StoredTensor) and x.name in state
        ]

        def argument(given: Any) -> Any:
            if isinstance(given, Input):
                return input_tensor(feed, given)
            if isinstance(given, StoredTensor) and given.name in state:
                return copy_of(given.tensor, state[given.name]).cpu()
            return given.tensor.detach().cpu() if isinstance(given, StoredTensor) else given

        with torch.no_grad():
            results = self.run(program.body_with(kept), [*map(argument, program.arguments)])
        pairs = zip(program.output_names, results, strict=False)
        last = dict(zip(kept, results[len(program.output_names) :], strict=True))
        return {name: result for name, result in pairs if name and result is not None}, last

    def run_node(self, node: Node, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
        results = super().run_node(node, args, kwargs)
        if self.recording:
            # Copies, since a later node may write to them.
            arrays = [as_array(tensor).copy() for tensor in tensors_in(results)]
            self.layers.setdefault(node.origin.name, []).extend(arrays)
        return results

    def call(self, op: Any, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
        args, kwargs = schemas.bind(op, args, kwargs)
        return op(*args, **kwargs)
