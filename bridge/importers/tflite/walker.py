"""Converts a subgraph's layers in order, entering loops and branches."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from bridge.errors import Unsupported
from bridge.importers.handlers import FAILED, Session, Skipped
from bridge.importers.tf_conventions.blocks import Dilations
from bridge.importers.tf_conventions.spectra import any_complex, not_for_complex, partwise
from bridge.importers.tflite import tensors
from bridge.importers.tflite.memory import Memory
from bridge.importers.tflite.registry import REGISTRY
from bridge.importers.tflite.source import ABSENT, Layer, Slot, Source, Subgraph
from bridge.ir import Origin, Value, ops
from bridge.ir.types import float32
from bridge.lower import shapes
from bridge.lower.complex_numbers import Complex

ACTIVATIONS: dict[int, Callable[[Value], Value]] = {
    0: lambda x: x,
    1: lambda x: ops.relu(x) if x.dtype.is_signed else x,
    2: lambda x: ops.clamp(x, min_value=-1, max_value=1),
    3: lambda x: ops.clamp(x, min_value=0, max_value=6),
    4: ops.tanh,
}
_TAKE_COMPLEX = ("COMPLEX_ABS", "IMAG", "REAL")
_PARTWISE = ("EXPAND_DIMS", "RESHAPE", "SLICE", "SQUEEZE", "STRIDED_SLICE", "TRANSPOSE")


@dataclass(frozen=True)
class Stored:
    """A result that is already as its tensor holds it."""

    value: Any


@dataclass
class Walker:
    source: Source
    session: Session
    constants: dict[Slot, Value]
    memory: Memory
    dilations: Dilations = field(default_factory=Dilations)

    def run(self, subgraph: Subgraph, given: dict[int, Any], outputs: Sequence[int]) -> list[Any]:
        """These tensors as they are stored, or FAILED."""
        scope = Scope(self, subgraph, dict(given))
        writers = [i for x in subgraph.layers if self.source.assigns(x) for i in x.outputs[:1]]
        for layer in subgraph.needed([*outputs, *writers], given):
            results = self.session.attempt(Origin(layer.name, layer.op), scope.convert, layer)
            for position, index in enumerate(layer.outputs):
                scope.tensors.setdefault(index, FAILED if results is FAILED else results[position])
        origins = (Origin(subgraph.slots[index].name, "output") for index in outputs)
        return [
            self.session.attempt(o, scope.stored, i) for o, i in zip(origins, outputs, strict=True)
        ]


@dataclass
class Scope:
    """The tensors of one run of a subgraph."""

    walker: Walker
    subgraph: Subgraph
    tensors: dict[int, Any]
    reals: dict[int, Any] = field(default_factory=dict)

    def stored(self, index: int) -> Any:
        if self.tensors.get(index) is FAILED:
            raise Skipped
        if index in self.tensors:
            return self.tensors[index]
        slot, constants = self.subgraph.slots[index], self.walker.constants
        if slot.is_state:
            memory = self.walker.memory
            memory.declare(
                slot, slot.name, tensors.stored(shapes.full(slot.shape, 0, float32), slot)
            )
            return memory.values[slot]
        if slot not in constants:
            constants[slot] = tensors.constant(slot)
        return constants[slot]

    def real(self, index: int) -> Any:
        if index not in self.reals and index != ABSENT:
            slots = self.subgraph.slots
            self.reals[index] = tensors.real(self.stored(index), slots[index], slots)
        return self.reals.get(index)

    def convert(self, layer: Layer) -> list[Any]:
        # An operator that is missing gets reported even if what feeds it has failed.
        if (handler := REGISTRY.find(layer.op, layer.version)) is None:
            raise Unsupported(*_missing(layer))
        options = dict(layer.options)
        if (activate := ACTIVATIONS.get(options.pop("activation", 0))) is None:
            raise Unsupported("its fused activation is not supported")
        handler.check(options)
        inputs = [*map(self.real, layer.inputs)]
        run = partial(handler, attributes=options, context=Context(self, layer))
        if layer.op in _TAKE_COMPLEX or not any_complex(inputs):
            results = run(inputs)
        elif layer.op in _PARTWISE:
            results = partwise(run, inputs)
        else:
            raise not_for_complex()
        if isinstance(results, Complex):
            return [results]
        results = results if isinstance(results, tuple) else (results,)
        return [
            y.value
            if isinstance(y, Stored)
            else tensors.stored(activate(y), self.subgraph.slots[i])
            for y, i in zip(results, layer.outputs, strict=True)
        ]


def _missing(layer: Layer) -> tuple[str, str]:
    if layer.op.startswith("Flex"):
        return "it is run by TensorFlow itself", "Convert the SavedModel that the file came from."
    advice = "Register a handler for it with bridge.importers.tflite.handles."
    which = f"version {layer.version} of " if layer.op in REGISTRY.handlers else ""
    return f"{which}this operator is not supported", advice


@dataclass
class Context:
    """What a handler can ask about its layer, beyond its inputs and options."""

    scope: Scope
    layer: Layer

    @property
    def walker(self) -> Walker:
        return self.scope.walker

    @property
    def output(self) -> Slot:
        return self.scope.subgraph.slots[self.layer.outputs[0]]

    def stored_inputs(self) -> list[Any]:
        """The inputs as their tensors hold them, which for quantized ones is as integers."""
        return [self.scope.stored(index) for index in self.layer.inputs]

    def carries(self, position: int) -> bool:
        """Whether the state tensor at this input has what an earlier run left."""
        return self.scope.subgraph.slots[self.layer.inputs[position]] in self.walker.memory.kept

    def write(self, position: int, value: Value) -> Value:
        """Change the state tensor at this input. Gives the value as the tensor has rounded it."""
        scope, index = self.scope, self.layer.inputs[position]
        slot = scope.subgraph.slots[index]
        if not slot.is_state:
            raise Unsupported(f"it changes {slot.name!r}, which is not marked as a variable")
        stored = tensors.stored(value, slot)
        self.walker.memory.write(slot, stored)
        scope.reals.pop(index, None)
        return tensors.real(stored, slot, scope.subgraph.slots)

    def run(self, index: int, arguments: Sequence[Any]) -> list[Any]:
        subgraph = self.walker.source.subgraphs[index]
        given = dict(zip(subgraph.inputs, arguments, strict=True))
        with self.walker.session.nested():
            results = self.walker.run(subgraph, given, subgraph.outputs)
        if any(result is FAILED for result in results):
            raise Skipped
        return results
