"""Converts a body's layers in order."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from bridge.errors import Unsupported
from bridge.importers.elements import holds, wrapped
from bridge.importers.handlers import FAILED, Failed, Session, Skipped
from bridge.importers.openvino.registry import NEWEST_OPSET, REGISTRY
from bridge.importers.openvino.source import Body, Layer, Output, Source
from bridge.ir import Origin, Value
from bridge.ir.shapes.symbolic import settled


@dataclass
class Walker:
    """One run of a body."""

    source: Source
    session: Session
    body: Body
    tensors: dict[Output, Value | Failed]
    # Each variable's value as the run starts.
    variables: Mapping[str, Value] = field(default_factory=dict)

    def run(self, wanted: Iterable[Output]) -> None:
        for layer in self.body.needed_for(wanted, self.tensors):
            results = self.session.attempt(Origin(layer.name, layer.op), self._convert, layer)
            for position in range(len(layer.outputs)):
                if results is FAILED or position < len(results):
                    result = FAILED if results is FAILED else results[position]
                    self.tensors.setdefault(Output(layer, position), result)

    def value(self, tensor: Output) -> Value:
        if tensor not in self.tensors:
            raise Unsupported(f"output {tensor.position} of {tensor.layer.name} is not supported")
        if (value := self.tensors[tensor]) is FAILED:
            raise Skipped
        return value

    def _convert(self, layer: Layer) -> list[Value]:
        handler = REGISTRY.find(layer.op, layer.opset)
        if not handler or layer.opset > NEWEST_OPSET:
            version = f" in opset {layer.opset}" if layer.op in REGISTRY.handlers else ""
            raise Unsupported(
                f"this operator is not supported{version}",
                "Register a handler for it with bridge.importers.openvino.handles.",
            )
        attributes = dict(layer.attributes)
        if attributes.get("auto_broadcast") in ("numpy", "none", "explicit"):
            del attributes["auto_broadcast"]
        handler.check(attributes)
        made = handler([*map(self.value, layer.inputs)], attributes, Context(self, layer))
        pairs = zip([made] if isinstance(made, Value) else made, layer.outputs, strict=False)
        return [settled(_in_range(y, port.element)) for y, port in pairs]


def _in_range(y: Value, element: str) -> Value:
    is_computed = y.node.operands and not y.node.op.moves_data
    return wrapped(y, element) if is_computed and holds(y.dtype, element) else y


@dataclass
class Context:
    """What a handler can ask about its layer, beyond its inputs and attributes."""

    walker: Walker
    layer: Layer

    def element(self, index: int) -> str:
        """An input's element type, which may be "bool" where the value is uint8."""
        return self.layer.inputs[index].port.element

    def wants(self, index: int) -> bool:
        return Output(self.layer, index) in self.walker.body.read

    def run(self, tag: str, given: Mapping[str, Value], results: Sequence[str]) -> list[Value]:
        """Convert one of the layer's bodies. Its parameters and results are known by their ids."""
        body, outer = self.layer.bodies[tag], self.walker
        tensors: dict[Output, Value | Failed] = {
            Output(body.layers[id], 0): x for id, x in given.items()
        }
        wanted = [body.layers[id].inputs[0] for id in results]
        walker = Walker(outer.source, outer.session, body, tensors)
        walker.run(wanted)
        return [*map(walker.value, wanted)]
