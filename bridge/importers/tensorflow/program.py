"""One callable of a TensorFlow model, whatever it was read from."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from bridge.importers.cutting import Result, unknown_tensor
from bridge.importers.handlers import FAILED, Failed, Session
from bridge.importers.summary import Port
from bridge.importers.tensorflow.effects import called_functions
from bridge.importers.tensorflow.frames import structured
from bridge.importers.tensorflow.layers import Body, Layer, Library, Ref, parse_ref
from bridge.importers.tensorflow.protos import weight
from bridge.importers.tensorflow.tables import Table
from bridge.importers.tensorflow.walker import Scope, Weights, needed
from bridge.importers.tensorflow.writes import ASSIGNMENTS, threaded
from bridge.importers.tf_conventions.signatures import BatchedSignature
from bridge.importers.variables import free_name
from bridge.ir import Array, Origin, Value

# How the names of the operators that change a variable begin.
_WRITES = (
    "Apply", "Assign", "ResourceApply", "ResourceScatter", "ResourceStridedSliceAssign",
    "ScatterAdd", "ScatterNdUpdate", "ScatterSub", "ScatterUpdate", "StridedSliceAssign",
)  # fmt: skip


@dataclass(frozen=True)
class Variable:
    """A variable, or another tensor that the graph captures."""

    element: str
    shape: tuple[int, ...]
    read: Callable[[], Array]
    name: str = ""  # where it has a better one than its node's

    def constant(self) -> Value:
        return weight(self.element, self.shape, self.read)


@dataclass
class Program(BatchedSignature):
    format: str
    library: Library
    flat: Body
    input_refs: Mapping[Port, Ref]
    output_refs: Mapping[Port, Ref]
    variables: Mapping[str, Variable] = field(default_factory=dict)
    # Loads the source in TensorFlow, as a function from named inputs to its outputs in order.
    native: Callable[[], Callable[[Mapping[str, Array]], Sequence[Any]]] | None = None
    tables: Mapping[str, Table] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.inputs, self.outputs = list(self.input_refs), list(self.output_refs)

    @cached_property
    def _threaded(self) -> tuple[Body, dict[str, Ref]]:
        return threaded(self.flat, self.variables)

    @cached_property
    def _body(self) -> Body:
        return structured(self._threaded[0])

    @cached_property
    def _weights(self) -> Weights:
        variables = {name: variable.constant for name, variable in self.variables.items()}
        return Weights(self.library, variables, self.tables)

    def ref(self, tensor: str, is_output: bool = False) -> Ref:
        """A port, a node's first output, or `node:index`."""
        sides = (self.input_refs, self.output_refs)[:: 1 if is_output else -1]
        ports = {port.name: ref for refs in sides for port, ref in refs.items()}
        name, index = ref = ports.get(tensor) or parse_ref(tensor)
        layer = self.flat.layers.get(name)
        if layer is None or (layer.definition and index >= len(layer.outputs)):
            raise unknown_tensor(tensor, [*ports, *self.flat.layers])
        return ref

    def declared(self, tensor: str, is_output: bool = False) -> Port:
        name, index = self.ref(tensor, is_output)
        layer = self.flat.layers[name]
        element = layer.outputs[index][1] if layer.definition else layer.attributes.get("T")
        return Port(tensor, element or "float32", None)

    def layers_for(self, outputs: Sequence[str], given: Collection[str]) -> list[Layer]:
        cuts = dict.fromkeys(self.flat.resolve(self.ref(name)) for name in given)
        roots = [self.ref(x, True) for x in outputs]
        while True:
            layers = needed(self._body, roots, cuts, deferred=True)
            if not (writes := [x for x in self.last_writes(layers).values() if x not in roots]):
                return layers
            roots += writes

    def last_writes(self, layers: Iterable[Layer]) -> dict[str, Ref]:
        """For each variable among these layers that the model changes, its last value."""
        names = {layer.name for layer in layers}
        return {name: ref for name, ref in self._threaded[1].items() if name in names}

    def inputs_for(self, outputs: Sequence[str], given: Collection[str]) -> list[str]:
        read = {layer.name for layer in self.layers_for(outputs, given)}
        return [port.name for port, (name, _) in self.input_refs.items() if name in read]

    def convert(
        self, session: Session, given: Mapping[Port, Value | Failed], outputs: Sequence[str]
    ) -> list[Result]:
        layers = self.layers_for(outputs, [port.name for port in given])
        self._check_effects(session, {layer.name for layer in layers})
        tensors = {self.flat.resolve(self.ref(port.name)): x for port, x in given.items()}
        writes, nodes = self.last_writes(layers), {}
        first: dict[str, Value] = {}
        for node, variable in ((node, self.variables[node]) for node in writes):
            if (value := session.attempt(Origin(node, "state"), variable.constant)) is not FAILED:
                name = free_name(variable.name or node, first)
                first[name], nodes[name] = value, node
        tensors |= {(nodes[name], 0): x for name, x in session.variables.before(first).items()}
        scope = Scope(self._body, self._weights, session, tensors)
        values = scope.compute([self.ref(name, True) for name in outputs])
        for name, node in nodes.items():
            if (last := scope.compute([writes[node]])[0]) is not FAILED:
                session.attempt(Origin(name, "state"), session.variables.after, name, last)
        if set(outputs) >= {port.name for port in self.outputs}:
            scope.check_assertions()
        return [(y, self.declared(n, True).dtype) for n, y in zip(outputs, values, strict=True)]

    def _check_effects(self, session: Session, used: Collection[str]) -> None:
        """Refuse a write that cannot be followed, to a variable that the outputs read."""
        for layer in self.flat.layers.values():
            is_followed = layer.op in ASSIGNMENTS and self._threaded[1]
            if layer.inlined or is_followed or not self._writes(layer.proto, set()):
                continue
            targets = layer.inputs[:1] if layer.op.startswith(_WRITES) else layer.inputs
            roots = (self.flat.resolve(ref, ["Identity", "Enter", "Switch"])[0] for ref in targets)
            if any(name in used and name in self.variables for name in roots):
                session.report(
                    Origin(layer.name, layer.op),
                    "it changes a variable that the outputs depend on, in a way that is not "
                    "carried as state",
                    "Export for inference (training=False), or give the variable its whole value "
                    "with assign, outside any branch or loop.",
                )

    def _writes(self, node: Any, seen: set[str]) -> bool:
        functions = self.library.functions
        fresh = [name for name in called_functions(node, functions) if name not in seen]
        seen.update(fresh)
        inner = (x for name in fresh for x in functions[name].node_def)
        return node.op.startswith(_WRITES) or any(self._writes(x, seen) for x in inner)
