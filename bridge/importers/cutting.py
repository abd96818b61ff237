"""Imports a source's graph, or the part of it between the tensors that the user names."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bridge.errors import BridgeError, Unsupported, UsageError, did_you_mean
from bridge.importers import fixing, forks
from bridge.importers.elements import data_type, port_type
from bridge.importers.handlers import FAILED, Failed, Session, Skipped
from bridge.importers.input_shapes import bind_shapes
from bridge.importers.options import ImportOptions
from bridge.importers.summary import Port
from bridge.importers.variables import with_variables
from bridge.ir import Array, Graph, Model, Origin, Value, ops
from bridge.ir.shapes.dynamic import declared, scope_in
from bridge.ir.types import Shape

# What was computed for a tensor, and the source's element type.
Result = tuple[object, str]


class Signature(ABC):
    """A source's graph. Tensors are known by a port's name or their own."""

    inputs: Sequence[Port]
    outputs: Sequence[Port]

    @abstractmethod
    def inputs_for(self, outputs: Sequence[str], given: Collection[str]) -> Collection[str]:
        """The inputs that these outputs need when some tensors are given. Checks the names."""

    @abstractmethod
    def declared(self, tensor: str) -> Port:
        """An inner tensor's type, as far as the source declares it."""

    @abstractmethod
    def convert(
        self, session: Session, given: Mapping[Port, Value | Failed], outputs: Sequence[str]
    ) -> Sequence[Result]: ...

    def bind(self, inputs: Sequence[Port], options: ImportOptions) -> dict[str, Shape]:
        [shapes] = bind_shapes({port.name: port.shape for port in inputs}, options).values()
        return shapes


def unknown_tensor(name: str, known: Collection[str]) -> UsageError:
    return UsageError(f"the model has no tensor {name!r}.{did_you_mean(name, known)}")


def import_part(signature: Signature, options: ImportOptions) -> Model:
    outputs = list(options.outputs or (port.name for port in signature.outputs))
    graphs: dict[str, Graph] = {}
    assumptions: dict[str, None] = {}
    fixed: dict[str, Array] = {}

    def import_sides(options: ImportOptions, sides: list[bool]) -> forks.Outcome:
        inputs = _inputs(signature, outputs, options)
        sized = _with_fixed_shapes(inputs, _for(inputs, signature, options))
        shapes = signature.bind(inputs, sized)
        own.update(shapes)
        with Session(scope_in(shapes.values()), sides) as session:
            for port in (port for port in inputs if port.name in options.fix):
                # Every graph must take the same value.
                given = fixed.get(port.name, options.fix[port.name])
                element = port_type(port.dtype)
                fixed[port.name] = fixing.fitted(port.name, given, element, shapes[port.name])
            return forks.attempt(
                session, partial(_graph, signature, session, inputs, shapes, outputs, fixed)
            )

    own: set[str] = set()
    ranks = {port.name: len(port.shape) for port in signature.outputs if port.shape is not None}
    for name, dims in options.bindings().items():
        one = replace(options, dims={dim: [size] for dim, size in dims.items()})
        found, noted = forks.explore(partial(import_sides, one), name, options.ranges, ranks)
        graphs |= found
        assumptions |= noted
    return with_variables(Model(graphs, tuple(assumptions), fixed=fixed), own)


def _with_fixed_shapes(inputs: Sequence[Port], options: ImportOptions) -> ImportOptions:
    """A fixed input has its value's shape, and needs no example."""
    fixing.check_names(options.fix, [port.name for port in inputs])
    unranked = {port.name for port in inputs if port.shape is None}
    own = {name: x.shape for name, x in options.fix.items() if x.ndim or name in unranked}
    examples, free = options.example_inputs, [p.name for p in inputs if p.name not in options.fix]
    if options.fix and isinstance(examples, Sequence) and len(examples) == len(free):
        examples = dict(zip(free, examples, strict=True))
    return replace(options, shapes={**own, **options.shapes}, example_inputs=examples)


def _inputs(signature: Signature, outputs: Sequence[str], options: ImportOptions) -> list[Port]:
    """A whole model keeps all its inputs. A part has the named ones, then the others it needs."""
    if not options.inputs and not options.outputs:
        return list(signature.inputs)
    own = {port.name: port for port in signature.inputs}
    needed = signature.inputs_for(outputs, options.inputs)
    names = dict.fromkeys([*options.inputs, *(name for name in own if name in needed)])
    return [own.get(name) or _inner_port(signature, name, options) for name in names]


def _for(inputs: Sequence[Port], signature: Signature, options: ImportOptions) -> ImportOptions:
    """The options, less the sizes of inputs that have been cut away."""
    gone = {port.name: port for port in signature.inputs if port not in inputs}
    dims = {size for port in gone.values() for size in port.shape or ()}
    dims -= {size for port in inputs for size in port.shape or ()}
    return replace(
        options,
        dims={name: size for name, size in options.dims.items() if name not in dims},
        shapes={name: shape for name, shape in options.shapes.items() if name not in gone},
        ranges={name: ends for name, ends in options.ranges.items() if name not in dims},
    )


def _inner_port(signature: Signature, name: str, options: ImportOptions) -> Port:
    """The type of a tensor that becomes an input: by importing it, or else as it is declared."""
    if name not in options.shapes:
        sizes = {n: shape for n, shape in options.shapes.items() if n not in options.inputs}
        with suppress(BridgeError):
            before = ImportOptions(options.dims, sizes, outputs=[name], ranges=options.ranges)
            graph = import_part(signature, before).graph
            return Port(name, graph.output_types[name], declared(graph.outputs[name].shape))
    return signature.declared(name)


def _graph(
    signature: Signature,
    session: Session,
    inputs: Sequence[Port],
    shapes: Mapping[str, Shape],
    names: Sequence[str],
    fixed: Mapping[str, Array],
) -> Graph:
    def source(port: Port) -> Value:
        if port.name in fixed:
            return ops.constant(fixed[port.name], data_type(port.dtype))
        return ops.input(port.name, data_type(port.dtype), shapes[port.name])

    given = {port: session.attempt(Origin(port.name, "input"), source, port) for port in inputs}
    results = dict(zip(names, signature.convert(session, given, names), strict=True))
    outputs = {n: session.attempt(Origin(n, "output"), _output, y) for n, (y, _) in results.items()}
    session.finish()
    return session.variables.graph(
        {name: value for name, value in outputs.items() if value is not FAILED},
        [x for port, x in given.items() if x is not FAILED and port.name not in fixed],
        {port.name: port_type(port.dtype) for port in inputs},
        {name: port_type(element) for name, (_, element) in results.items()},
        session.binding.binders,
    )


def _output(result: object) -> Value:
    if result is FAILED:
        raise Skipped
    if not isinstance(result, Value):
        raise Unsupported("only a real tensor can be an output, not a list or a complex one")
    return result
