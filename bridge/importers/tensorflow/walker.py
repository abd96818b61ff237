"""Converts the layers that a set of tensors needs, entering loops and branches."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any

from bridge.errors import Unsupported
from bridge.importers.elements import data_type, wrapped
from bridge.importers.handlers import FAILED, Handler, Session, Skipped, note_assumption
from bridge.importers.tensorflow.frames import structured
from bridge.importers.tensorflow.layers import Body, Layer, Library, Ref
from bridge.importers.tensorflow.registry import COMPLEX, PARTWISE, REGISTRY
from bridge.importers.tensorflow.tables import Table
from bridge.importers.tf_conventions.blocks import Dilations
from bridge.importers.tf_conventions.spectra import any_complex, not_for_complex, partwise
from bridge.ir import Origin, Value, checks
from bridge.ir.graph import reached
from bridge.ir.shapes.symbolic import settled
from bridge.lower import shapes

# These choose kernels, devices and checks, or restate what the inputs show.
_INERT = frozenset({
    "N", "allowed_devices", "container", "debug_name", "grad_a", "grad_b", "grad_x", "grad_y",
    "output_shapes", "parallel_iterations", "shared_name", "use_cudnn_on_gpu", "validate_indices",
})  # fmt: skip
_HANDLES = ("resource", "variant")


@dataclass
class Weights:
    """What every graph of a model shares. A variable stands for its value."""

    library: Library
    captured: Mapping[str, Callable[[], Value]]
    tables: Mapping[str, Table] = field(default_factory=dict)
    constants: dict[tuple[str, str], Value] = field(default_factory=dict)
    bodies: dict[tuple[str, str], Body] = field(default_factory=dict)

    def once(self, layer: Layer, make: Callable[[], Value]) -> Value:
        """One value for a node, however often its function is called or its loop repeats."""
        key = layer.function, layer.proto.name
        if key not in self.constants:
            self.constants[key] = make()
        return self.constants[key]


@dataclass
class Context:
    """What a handler can ask about its node, beyond its inputs and attributes."""

    scope: Scope
    layer: Layer

    @property
    def dilations(self) -> Dilations:
        return self.scope.dilations

    def function(self, name: str) -> Body:
        weights, key = self.scope.weights, (name, f"{self.layer.name}/")
        if key not in weights.bodies:
            weights.bodies[key] = structured(weights.library.function_body(*key))
        return weights.bodies[key]

    def run(self, body: Body, arguments: Sequence[Any]) -> list[Any]:
        given = dict(zip(body.arguments, arguments, strict=True))
        scope = Scope(body, self.scope.weights, self.scope.session, given)
        with self.scope.session.nested():
            results = _usable(scope.compute(body.results))
            if body.layers is not self.scope.body.layers:  # as they are in a frozen loop
                scope.check_assertions()
            return results

    def compute(self, ref: Ref) -> Any:
        """A tensor beside this node that is not among its inputs."""
        with self.scope.session.nested():
            return _usable(self.scope.compute([ref]))[0]

    def operand_of(self, index: int, op: str) -> Any:
        """The first input of the layer that gives an input, if that layer has this operator."""
        source = self.scope.body.layers.get(self.scope.body.resolve(self.layer.inputs[index])[0])
        known = source and source.op == op and source.inputs
        return self.scope.tensors.get(self.scope.body.resolve(known[0])) if known else None


def _usable(results: list[Any]) -> list[Any]:
    if any(result is FAILED for result in results):
        raise Skipped
    return results


def needed(
    body: Body, roots: Iterable[Ref], given: Mapping[Ref, object], deferred: bool = False
) -> list[Layer]:
    """The layers that compute these tensors from the given ones, in order."""

    def sources(refs: Iterable[Ref]) -> list[str]:
        resolved = (body.resolve(ref) for ref in refs if ref not in given)
        return [ref[0] for ref in resolved if ref not in given]

    def before(name: str) -> list[str]:
        layer = body.layer(name)
        return sources([*layer.inputs, *(layer.deferred if deferred else ())])

    return [body.layers[name] for name in reached(sources(roots), before)]


@dataclass
class Scope:
    """The tensors of one run of a body."""

    body: Body
    weights: Weights
    session: Session
    tensors: dict[Ref, Any]
    dilations: Dilations = field(default_factory=Dilations)

    def compute(self, refs: Sequence[Ref]) -> list[Any]:
        """Values, lists of them, or FAILED."""
        for layer in needed(self.body, refs, self.tensors):
            results = self.session.attempt(Origin(layer.name, layer.op), self._convert, layer)
            if results is FAILED:
                results = [FAILED] * max(len(layer.outputs), len(layer.inputs), 1)
            for index, result in enumerate(results):
                self.tensors.setdefault((layer.name, index), result)
        return [self._read(ref) for ref in refs]

    def check_assertions(self) -> None:
        for layer in filter(self._is_assertion, self.body.layers.values()):
            with self.session.asserting():
                if (holds := self.compute(layer.inputs[:1])[0]) is not FAILED:
                    self.session.attempt(Origin(layer.name, "Assert"), checks.that, holds)

    def _is_assertion(self, layer: Layer) -> bool:
        """An Assert that always runs, or the conditional that TensorFlow wraps one in."""
        if layer.op == "If":
            name = layer.attributes["else_branch"]
            nodes = getattr(self.weights.library.functions.get(name), "node_def", ())
            return "AssertGuard" in name and any(node.op == "Assert" for node in nodes)
        if layer.op != "Assert":
            return False

        # In a frozen graph, what follows a Switch belongs to a branch or a loop.
        earlier = map(self.body.layer, reached([layer.name], self.body.predecessors))
        switches = [x.name for x in earlier if x.proto.op in ("Switch", "Enter")]
        if all("AssertGuard" in name for name in switches):
            return True
        note_assumption(f"The assertion {layer.name} holds: it follows a branch of a frozen graph.")
        return False

    def _read(self, ref: Ref) -> Any:
        ref = ref if ref in self.tensors else self.body.resolve(ref)
        if ref not in self.tensors and self.tensors.get((ref[0], 0)) is not FAILED:
            origin = Origin(ref[0], self.body.layer(ref[0]).op)
            self.session.report(origin, f"its output {ref[1]} is not supported")
        return self.tensors.get(ref, FAILED)

    def _convert(self, layer: Layer) -> Sequence[Any]:
        if not layer.function and (make := self.weights.captured.get(layer.name)):
            return [self.weights.once(layer, make)]
        if not layer.function and layer.name in self.weights.tables:
            return [self.weights.tables[layer.name]]
        # An operator that is missing gets reported even if what feeds it has failed.
        if (handler := REGISTRY.find(layer.op)) is None:
            raise Unsupported(
                "this operator is not supported",
                "Register a handler for it with bridge.importers.tensorflow.handles.",
            )
        elements = [element for _, element in layer.outputs]
        inputs = [self._read(ref) for ref in layer.inputs]
        is_complex = any_complex(inputs) or any(x.startswith("complex") for x in elements)
        if is_complex and layer.op not in PARTWISE and not (handler := COMPLEX.find(layer.op)):
            raise not_for_complex()
        attributes = _attributes(layer, handler)
        handler.check(attributes)
        run = partial(handler, attributes=attributes, context=Context(self, layer))
        inputs = _usable(inputs)
        results = partwise(run, inputs) if is_complex and layer.op in PARTWISE else run(inputs)
        results = results if isinstance(results, tuple) else (results,)
        if len(results) > 1 and layer.function and not (layer.definition or layer.bodies):
            raise Unsupported(
                "a function reads its outputs by name, and TensorFlow does not know their order",
                "Load the operator's library with tf.load_op_library first.",
            )
        return [*map(_as_declared, results, elements), *results[len(elements) :]]


@cache
def _parameters(function: Callable[..., Any]) -> frozenset[str]:
    given = inspect.signature(function).parameters.values()
    return frozenset(p.name for p in given if p.kind is not p.POSITIONAL_ONLY)


def _attributes(layer: Layer, handler: Handler) -> dict[str, Any]:
    """The attributes that the handler names, and any that may change the operator's meaning."""
    if layer.op != layer.proto.op:
        return {}
    named = _parameters(handler.function)

    def matters(name: str, value: Any) -> bool:
        stored = layer.proto.attr.get(name)
        is_type = stored is not None and (stored.type or stored.list.type)
        return not is_type and name not in _INERT and layer.defaults.get(name, FAILED) != value

    known = layer.definition.attr if layer.definition else ()
    types = {attribute.name for attribute in known if attribute.type == "list(type)"}
    return {
        name: value
        for name, value in layer.attributes.items()
        if name in named or (name not in types and matters(name, value))
    }


def _as_declared(result: Any, element: str) -> Any:
    """A result in the type that TensorFlow gives it, so that no handler has to see to that."""
    if not isinstance(result, Value) or element in _HANDLES:
        return result
    result = shapes.cast(result, data_type(element))
    return settled(result if result.node.op.moves_data else wrapped(result, element))
