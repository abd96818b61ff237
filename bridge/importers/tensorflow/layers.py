"""A graph or function as one flat set of layers, with the functions that it calls inlined."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from bridge.errors import InputError
from bridge.importers.handlers import MAX_NESTING, MAX_NODES
from bridge.importers.tensorflow.protos import attribute, element_name
from bridge.importers.tensorflow.runtime import module
from bridge.ir.graph import reached

# A layer's name, and the position of one of its outputs.
Ref = tuple[str, int]

CALLS = ("PartitionedCall", "StatefulPartitionedCall")
_UNNAMED_CALL = re.compile(r"(^|(?<=/))(Stateful)?PartitionedCall/$")


@dataclass(frozen=True, eq=False)
class Layer:
    name: str
    op: str
    inputs: tuple[Ref, ...]
    controls: tuple[str, ...]
    proto: Any  # the NodeDef
    definition: Any  # the OpDef, if TensorFlow knows the operator
    function: str = ""  # the one that holds the node
    inlined: bool = False  # a call, whose inputs are now the results of its function
    deferred: tuple[Ref, ...] = ()  # tensors that its handler may ask for
    bodies: tuple[Body, ...] = ()  # of a loop that the graph has as data flow

    @cached_property
    def attributes(self) -> dict[str, Any]:
        """With the defaults, and without TensorFlow's private annotations."""
        given = {name: x for name, x in self.proto.attr.items() if not name.startswith("_")}
        return self.defaults | {name: attribute(value) for name, value in given.items()}

    @cached_property
    def defaults(self) -> dict[str, Any]:
        known = self.definition.attr if self.definition else ()
        return {a.name: attribute(a.default_value) for a in known if a.HasField("default_value")}

    @cached_property
    def outputs(self) -> list[tuple[str, str]]:
        """The argument's name and the element type of each output."""
        found = []
        for arg in self.definition.output_arg if self.definition else ():
            if arg.type_list_attr:
                elements = self.attributes.get(arg.type_list_attr, [])
            else:
                element = self.attributes.get(arg.type_attr) or element_name(arg.type)
                elements = [element] * min(self.attributes.get(arg.number_attr, 1), MAX_NODES)
            found += [(arg.name, element) for element in elements]
        return found


@dataclass(frozen=True, eq=False)
class Body:
    layers: Mapping[str, Layer]
    arguments: Sequence[Ref] = ()
    results: Sequence[Ref] = ()

    def layer(self, name: str) -> Layer:
        if name not in self.layers:
            raise InputError(
                f"the model is damaged: it needs a node {name!r} that it does not have"
            )
        return self.layers[name]

    def predecessors(self, name: str) -> list[str]:
        """The layers that a layer reads or waits for, as far as the body has them."""
        layer = self.layers.get(name)
        earlier = (*(other for other, _ in layer.inputs), *layer.controls) if layer else ()
        return [other for other in earlier if other in self.layers]

    def resolve(self, ref: Ref, through: Sequence[str] = ()) -> Ref:
        """The tensor itself, behind inlined calls and layers of these operators."""
        for _ in self.layers:
            layer = self.layers.get(ref[0])
            if layer is None or not (layer.inlined or layer.op in through):
                break
            if ref[1] >= len(layer.inputs):
                raise InputError(f"the model is damaged: {layer.name!r} has no output {ref[1]}")
            ref = layer.inputs[ref[1]]
        return ref


def parse_ref(tensor: str) -> Ref:
    name, colon, index = tensor.rpartition(":")
    return (name, int(index)) if colon and index.isdecimal() else (tensor, 0)


@dataclass
class Library:
    """A GraphDef's functions, and the definitions of operators."""

    functions: Mapping[str, Any]
    definitions: dict[str, Any] = field(default_factory=dict)

    @staticmethod
    def of(graph: Any, definitions: Iterable[Any] = ()) -> Library:
        functions = {function.signature.name: function for function in graph.library.function}
        return Library(functions, {definition.name: definition for definition in definitions})

    def definition(self, op: str) -> Any:
        if op in self.functions:
            return self.functions[op].signature
        if op not in self.definitions:
            self.definitions[op] = module("tensorflow.python.framework.op_def_registry").get(op)
        return self.definitions[op]

    def function(self, name: str) -> Any:
        if name not in self.functions:
            raise InputError(f"the model is damaged: it calls a missing function {name!r}")
        return self.functions[name]

    def graph_body(self, graph: Any, roots: Iterable[str] | None = None) -> Body:
        """The part of a GraphDef that these nodes need, or all of it."""
        nodes = {node.name: node for node in graph.node}

        def before(name: str) -> list[str]:
            return [parse_ref(x.lstrip("^"))[0] for x in nodes[name].input] if name in nodes else []

        kept = nodes if roots is None else reached(roots, before)
        flattener = _Flattener(self)
        flattener.add([nodes[name] for name in kept if name in nodes], {}, "", "", "", 0)
        return flattener.body()

    def function_body(self, name: str, prefix: str) -> Body:
        flattener = _Flattener(self)
        count = len(self.function(name).signature.input_arg)
        arguments = [(f"{prefix}:argument", index) for index in range(count)]
        return flattener.body(arguments, flattener.inline(name, arguments, prefix, 0)[0])


class _Flattener:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._layers: dict[str, Layer] = {}

    def body(self, arguments: Sequence[Ref] = (), results: Sequence[Ref] = ()) -> Body:
        return Body(self._layers, arguments, results)

    def inline(
        self,
        name: str,
        arguments: Sequence[Ref],
        prefix: str,
        depth: int,
        after: Sequence[str] = (),
    ) -> tuple[list[Ref], list[str]]:
        """A function's results, and its layers that must run for their effects.

        Its layers wait for those that the call comes `after`.
        """
        function = self._library.function(name)
        parameters = [arg.name for arg in function.signature.input_arg]
        if len(parameters) != len(arguments):
            raise InputError(f"the model is damaged: {name!r} is given the wrong arguments")
        given = dict(zip(parameters, arguments, strict=True))
        short = _UNNAMED_CALL.sub("", prefix)
        find = self.add(function.node_def, given, short, prefix, name, depth + 1, after)
        results = [find(function.ret.get(arg.name, "")) for arg in function.signature.output_arg]
        return results, [find(node)[0] for _, node in sorted(function.control_ret.items())]

    def add(
        self,
        nodes: Sequence[Any],
        given: Mapping[str, Ref],
        short: str,
        prefix: str,
        function: str,
        depth: int,
        after: Sequence[str] = (),
    ) -> Callable[[str], Ref]:
        """Add nodes under the `short` prefix, or the full one where that name is taken."""
        if depth > MAX_NESTING or len(self._layers) + len(nodes) > MAX_NODES:
            raise InputError("the model's functions call themselves, or expand to too many nodes")
        own: dict[str, Layer] = {}
        for node in nodes:
            name = prefix + node.name if short + node.name in self._layers else short + node.name
            while name in self._layers:
                name += "_"
            definition = self._library.definition(node.op)
            self._layers[name] = own[node.name] = Layer(
                name, node.op, (), (), node, definition, function
            )

        def find(tensor: str) -> Ref:
            name, *place = tensor.split(":")
            if name in given or name not in own:
                return given.get(name, (prefix + name, 0))
            index = int(place[-1]) if place and place[-1].isdecimal() else 0
            layer = own[name]
            if len(place) == 2 and layer.definition and len(layer.definition.output_arg) > 1:
                index += next((i for i, (arg, _) in enumerate(layer.outputs) if arg == place[0]), 0)
            return layer.name, index

        for layer in own.values():
            inputs = [find(x) for x in layer.proto.input if not x.startswith("^")]
            controls = [find(x[1:])[0] for x in layer.proto.input if x.startswith("^")]
            controls += after
            called = layer.attributes.get("f") if layer.op in CALLS else layer.op
            if inlined := layer.op in CALLS or layer.op in self._library.functions:
                inputs, effects = self.inline(
                    str(called), inputs, f"{layer.name}/", depth, controls
                )
                controls += effects
            self._layers[layer.name] = replace(
                layer, inputs=tuple(inputs), controls=tuple(controls), inlined=inlined
            )
        return find
