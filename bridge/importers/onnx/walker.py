"""Converts a graph's layers in order, entering subgraphs and functions."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from bridge.errors import InputError, Unsupported
from bridge.importers.elements import holds, wrapped
from bridge.importers.handlers import (
    FAILED,
    MAX_NESTING,
    Failed,
    Session,
    Skipped,
    check_folded_size,
)
from bridge.importers.onnx.elements import Typed
from bridge.importers.onnx.functions import schema_with_body, standard_function
from bridge.importers.onnx.origins import origin_of
from bridge.importers.onnx.registry import REGISTRY, check_version
from bridge.importers.onnx.source import AttributeReference, Body, Function, Layer, Source
from bridge.ir import Origin, Value, originating
from bridge.ir.shapes.dim import typical
from bridge.ir.shapes.symbolic import settled

Entry = Typed | Failed
# An optional input or output of a function that its caller leaves out.
ABSENT = Typed(None, "undefined")


@dataclass(eq=False)
class Scope:
    """The tensors of one run of a body."""

    body: Body
    opsets: Mapping[str, int]
    tensors: dict[str, Entry]
    outer: Scope | None = None
    attributes: Mapping[str, Any] = field(default_factory=dict)  # of the enclosing function
    prefix: str = ""
    # Inside a standard operator's definition, everything is that operator's doing.
    origin: Origin | None = None

    def typed(self, name: str, reader: str) -> Typed:
        if name not in self.tensors:
            if name in self.body.initializers:
                with originating(self.origin or Origin(self.prefix + name, "initializer")):
                    self.tensors[name] = self.body.initializers[name].constant()
            elif self.outer is not None:
                return self.outer.typed(name, reader)
            else:
                raise InputError(f"{reader} needs the tensor {name!r}, which nothing defines")
        entry = self.tensors[name]
        if entry is FAILED:
            raise Skipped
        return entry


@dataclass
class Context:
    """What a handler can ask about its node, beyond its inputs and attributes."""

    walker: Walker
    layer: Layer
    scope: Scope
    inputs: Sequence[Typed | None]

    @property
    def output_count(self) -> int:
        return len(self.layer.outputs)

    def wants(self, index: int) -> bool:
        """Whether anything reads the output at this position."""
        name = self.layer.outputs[index] if index < self.output_count else ""
        return name in self.walker.results or name in self.scope.body.readers

    def readers(self) -> Sequence[Layer | None]:
        """The layers that read the first output. None stands for an output of the graph."""
        name = self.layer.outputs[0]
        found = self.scope.body.readers.get(name, [])
        return [*found, None] if name in self.walker.results else found

    def element(self, index: int) -> str:
        """The ONNX element type of an input, which may be "bool" where the value is uint8."""
        typed = self.inputs[index]
        return "undefined" if typed is None else typed.element

    def nested(self, nodes: int = 0, steps: int = 1) -> AbstractContextManager[None]:
        """Wraps the runs of a subgraph, to hold them to the session's limits."""
        return self.walker.session.nested(nodes, steps)

    def run(self, body: Body, inputs: Sequence[Typed]) -> tuple[Typed, ...]:
        """Convert a subgraph, which sees the tensors around this node."""
        if len(inputs) != len(body.inputs):
            raise Unsupported(f"its subgraph takes {len(body.inputs)} inputs, not {len(inputs)}")
        names = (port.name for port in body.inputs)
        tensors: dict[str, Entry] = dict(zip(names, inputs, strict=True))
        scope = replace(self.scope, body=body, tensors=tensors, outer=self.scope)
        self.walker.run(body.order, scope)
        return tuple(scope.typed(port.name, "a subgraph") for port in body.outputs)


class Walker:
    def __init__(self, source: Source, session: Session, results: Sequence[str]) -> None:
        self.source = source
        self.session = session
        self.results = frozenset(results)

    def run(self, layers: Sequence[Layer], scope: Scope) -> None:
        for layer in layers:
            origin = scope.origin or origin_of(layer, scope.prefix)
            results = self.session.attempt(origin, self._convert, layer, scope, origin)
            for index, name in enumerate(layer.outputs):
                if results is FAILED:
                    scope.tensors.setdefault(name, FAILED)
                elif index < len(results):
                    scope.tensors.setdefault(name, results[index])

    def _convert(self, layer: Layer, scope: Scope, origin: Origin) -> Sequence[Typed]:
        attributes = _bound(layer.attributes, scope.attributes)
        # An operator that is missing gets reported even if what feeds it has failed.
        convert = self._converter(layer, scope, attributes, origin)
        reader = f"the node {origin.name!r}"
        inputs = [scope.typed(name, reader) if name else None for name in layer.inputs]
        while inputs and (inputs[-1] is None or inputs[-1] is ABSENT):
            inputs.pop()
        context = Context(self, layer, scope, inputs)
        results = convert(context)
        if missing := [*filter(context.wants, range(len(results), len(layer.outputs)))]:
            raise Unsupported(f"its output {layer.outputs[missing[0]]!r} is not supported")
        _check_growth(inputs, results)
        return results

    def _converter(
        self, layer: Layer, scope: Scope, attributes: Mapping[str, Any], origin: Origin
    ) -> Callable[[Context], Sequence[Typed]]:
        version = scope.opsets.get(layer.domain, self.source.opsets.get(layer.domain, 0))
        local = self.source.functions.get((layer.op, layer.proto.overload))
        if local is not None:
            prefix = f"{origin.name}/"
            return lambda context: self._inline(local, context, attributes, prefix, scope.origin)
        if not layer.domain:
            check_version(layer.op, version)
        if handler := REGISTRY.find(layer.op, version):
            handler.check(attributes)
            return lambda context: _typed_results(
                handler([x and x.value for x in context.inputs], attributes, context), context
            )
        if schema := schema_with_body(layer.proto.op_type, layer.domain, version):
            return lambda context: self._inline(
                standard_function(schema, layer, attributes, context.inputs),
                context,
                attributes,
                origin=origin,
            )
        inside = f"{layer.op}, which defines it," if scope.origin else "this operator"
        raise Unsupported(
            f"{inside} is not supported",
            "Register a handler for it with bridge.importers.onnx.handles.",
        )

    def _inline(
        self,
        function: Function,
        context: Context,
        attributes: Mapping[str, Any],
        prefix: str = "",
        origin: Origin | None = None,
    ) -> Sequence[Typed]:
        body = function.body
        if len(context.inputs) > len(body.inputs):
            raise Unsupported(f"it takes {len(body.inputs)} inputs, not {len(context.inputs)}")
        tensors: dict[str, Entry] = {port.name: ABSENT for port in body.inputs}
        tensors |= {port.name: x for port, x in zip(body.inputs, context.inputs, strict=False) if x}
        bound = {**function.defaults, **attributes}
        scope = Scope(body, function.opsets, tensors, None, bound, prefix, origin)
        # A standard definition may list optional outputs that it computes only when asked to.
        wanted = [port.name if context.wants(i) else "" for i, port in enumerate(body.outputs)]
        with self.session.nested(self._inlined_sizes.get(function, len(body.layers))):
            self.run(body.needed_for(wanted), scope)
        return [scope.typed(name, "a function") if name else ABSENT for name in wanted]

    @cached_property
    def _inlined_sizes(self) -> dict[Function, int]:
        """How many nodes each of the model's functions expands to, found without expanding it."""
        sizes: dict[Function, int] = {}

        def measure(function: Function, depth: int) -> int:
            if depth > MAX_NESTING:
                raise Unsupported(f"functions call themselves, or nest over {MAX_NESTING} deep")
            if function not in sizes:
                layers = [layer for body in function.body.walk() for layer in body.order]
                calls = (self.source.functions.get((x.op, x.proto.overload)) for x in layers)
                sizes[function] = len(layers) + sum(measure(f, depth + 1) for f in calls if f)
            return sizes[function]

        for function in self.source.functions.values():
            measure(function, 0)
        return sizes


def _check_growth(inputs: Sequence[Typed | None], results: Sequence[Typed]) -> None:
    """Refuse a huge constant that is made from next to nothing, before anything computes it."""
    for result in (x.value for x in results if isinstance(x.value, Value) and x.value.is_static):
        given = sum(typical(x.value.size) for x in inputs if x and isinstance(x.value, Value))
        if result.size > 2 * given and not result.is_constant:
            check_folded_size(result.type.nbytes, "its result")


def _bound(attributes: Mapping[str, Any], callers: Mapping[str, Any]) -> dict[str, Any]:
    return {
        name: callers[value.name] if isinstance(value, AttributeReference) else value
        for name, value in attributes.items()
        if not isinstance(value, AttributeReference) or value.name in callers
    }


def _typed_results(results: Any, context: Context) -> list[Typed]:
    """A handler returns a tuple for several outputs; a list is one output, a sequence."""
    return [_typed(x, context) for x in (results if isinstance(results, tuple) else (results,))]


def _typed(result: Any, context: Context) -> Typed:
    """Unless its handler says otherwise, a result has the element type of its first like input."""
    if isinstance(result, Typed):
        is_tensor = isinstance(result.value, Value)
        return Typed(settled(result.value), result.element) if is_tensor else result
    if result is None or result == []:
        return Typed(result, "undefined")
    sample = result[0] if isinstance(result, list) else result
    if not isinstance(sample, Value):
        raise Unsupported(f"its handler returned a {type(sample).__name__}, not a Value")
    like = (x.element for x in context.inputs if x and holds(sample.dtype, x.element))
    element = next(like, sample.dtype.value)
    computed = isinstance(result, Value) and not result.node.op.moves_data
    return _typed(Typed(wrapped(result, element) if computed else result, element), context)
