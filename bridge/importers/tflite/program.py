"""One signature of a TFLite model."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from bridge.importers.cutting import Result, unknown_tensor
from bridge.importers.handlers import Failed, Session, note_assumption
from bridge.importers.summary import Port
from bridge.importers.tf_conventions.signatures import (
    BatchedSignature,
    choose_signature,
    declared_shape,
)
from bridge.importers.tflite.memory import Memory
from bridge.importers.tflite.source import Slot, read
from bridge.importers.tflite.walker import Walker
from bridge.ir import Value


class Program(BatchedSignature):
    def __init__(self, path: Path, signature: str | None) -> None:
        self.source = read(path)
        self.name = choose_signature(list(self.source.signatures), signature)
        self.entry = self.source.signatures[self.name]
        self.subgraph = self.entry.subgraph
        self.inputs = self._ports(self.entry.inputs)
        self.outputs = self._ports(self.entry.outputs)
        self._indices = {**self.subgraph.indices, **self.entry.outputs, **self.entry.inputs}
        self._constants: dict[Slot, Value] = {}

    def _ports(self, indices: Mapping[str, int]) -> list[Port]:
        slots = {name: self.subgraph.slots[index] for name, index in indices.items()}
        return [Port(name, x.element, declared_shape(x.declared)) for name, x in slots.items()]

    def index(self, tensor: str, is_output: bool = False) -> int:
        if is_output and tensor in self.entry.outputs:
            return self.entry.outputs[tensor]
        if tensor not in self._indices:
            raise unknown_tensor(tensor, self._indices)
        return self._indices[tensor]

    def declared(self, tensor: str) -> Port:
        return Port(tensor, self.subgraph.slots[self.index(tensor)].element, None)

    def inputs_for(self, outputs: Sequence[str], given: Collection[str]) -> list[str]:
        wanted, cuts = [self.index(x, True) for x in outputs], set(map(self.index, given))
        read = {index for layer in self.subgraph.needed(wanted, cuts) for index in layer.inputs}
        return [
            name for name, index in self.entry.inputs.items() if index in {*read, *wanted} - cuts
        ]

    def convert(
        self, session: Session, given: Mapping[Port, Value | Failed], outputs: Sequence[str]
    ) -> list[Result]:
        if any(slot.is_quantized for slot in self.subgraph.slots):
            note_assumption(
                "Quantized operators compute in float32 between quantized tensors, where LiteRT "
                "rounds in integers, so a result can differ from LiteRT's by some steps."
            )
        tensors = {self.index(port.name): value for port, value in given.items()}
        wanted = [self.index(name, True) for name in outputs]
        # A pass shows which variables the model changes, and the next carries them.
        memory: Memory | None = Memory(session, {})
        while memory:
            walker = Walker(self.source, session, self._constants, memory)
            values = walker.run(self.subgraph, tensors, wanted)
            memory = memory.finish()
        return [(y, self.subgraph.slots[i].element) for y, i in zip(values, wanted, strict=True)]
