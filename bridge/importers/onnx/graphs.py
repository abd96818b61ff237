"""Imports a model's main graph, or the part of it between the tensors that the user names."""

import shlex
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

import onnx

from bridge.errors import BridgeError, Unsupported, UsageError, did_you_mean
from bridge.importers.elements import data_type, holds, port_type
from bridge.importers.handlers import FAILED, Session
from bridge.importers.onnx.elements import Typed
from bridge.importers.onnx.source import Layer, Source, read_port
from bridge.importers.onnx.walker import Scope, Walker
from bridge.importers.options import ImportOptions, Shape, bind_shapes
from bridge.importers.summary import Port
from bridge.ir import Graph, Model, Origin, Value, ops
from bridge.lower import shapes


def model_inputs(source: Source) -> list[Port]:
    """An input that has an initializer is a weight."""
    return [port for port in source.graph.inputs if port.name not in source.graph.initializers]


def import_model(source: Source, options: ImportOptions) -> Model:
    body = source.graph
    names = [*(port.name for port in body.inputs), *body.initializers, *body.producers]
    for name in (*options.inputs, *options.outputs):
        if name not in names:
            raise UsageError(f"the model has no tensor {name!r}.{did_you_mean(name, names)}")
    declared = {port.name: port for port in body.outputs}
    outputs = [declared.get(n, Port(n, "undefined", None)) for n in options.outputs or declared]
    layers = body.needed_for([port.name for port in outputs], options.inputs)
    graphs: dict[str, Graph] = {}
    assumptions: dict[str, None] = {}
    for name, dims in options.bindings().items():
        one = replace(options, dims={dim: [size] for dim, size in dims.items()})
        inputs = _inputs(source, layers, outputs, one)
        [bound] = bind_shapes({p.name: p.shape for p in inputs}, _for(inputs, source, one)).values()
        with Session() as session:
            graphs[name] = _import_graph(source, session, layers, inputs, bound, outputs)
        assumptions |= session.assumptions
    return Model(graphs, tuple(assumptions))


def _inputs(
    source: Source, layers: Sequence[Layer], outputs: Sequence[Port], options: ImportOptions
) -> list[Port]:
    """A whole model keeps all its inputs. A part has the named ones, then the others it needs."""
    ports = model_inputs(source)
    if not options.inputs and not options.outputs:
        return ports
    own = {port.name: port for port in ports}
    named = {name: own.get(name) or _inner_port(source, name, options) for name in options.inputs}
    read = {name for layer in layers for name in layer.reads} | {port.name for port in outputs}
    return [*named.values(), *(p for p in ports if p.name in read and p.name not in named)]


def _for(inputs: Sequence[Port], source: Source, options: ImportOptions) -> ImportOptions:
    """The options, less the sizes of inputs that have been cut away."""
    kept = {port.name for port in inputs}
    gone = [port for port in model_inputs(source) if port.name not in kept]
    dims = {size for port in gone for size in port.shape or ()}
    dims -= {size for port in inputs for size in port.shape or ()}
    names = {port.name for port in gone}
    return replace(
        options,
        dims={name: size for name, size in options.dims.items() if name not in dims},
        shapes={name: shape for name, shape in options.shapes.items() if name not in names},
    )


def _inner_port(source: Source, name: str, options: ImportOptions) -> Port:
    """The type of a tensor that becomes an input: by importing it, or else as ONNX infers it."""
    if name not in options.shapes:
        sizes = {n: shape for n, shape in options.shapes.items() if n not in options.inputs}
        with suppress(BridgeError):
            graph = import_model(source, ImportOptions(options.dims, sizes, outputs=[name])).graph
            return Port(name, graph.output_types[name], graph.outputs[name].shape)
    model = source.proto
    with suppress(onnx.shape_inference.InferenceError, onnx.checker.ValidationError, ValueError):
        model = onnx.shape_inference.infer_shapes(model, data_prop=True)
    for port in map(read_port, (*model.graph.value_info, *model.graph.output, *model.graph.input)):
        if port.name == name and port.dtype != "undefined":
            invented = [s for s in port.shape or () if str(s).startswith("unk__")]
            shape = port.shape and tuple(None if s in invented else s for s in port.shape)
            return replace(port, shape=shape)
    raise UsageError(f"{name!r} cannot be an input, because the model does not give its data type")


def _import_graph(
    source: Source,
    session: Session,
    layers: Sequence[Layer],
    inputs: Sequence[Port],
    bound: Mapping[str, Shape],
    outputs: Sequence[Port],
) -> Graph:
    scope = Scope(source.graph, source.opsets, {})
    given = []
    for port in inputs:
        value = session.attempt(Origin(port.name, "input"), _input, port, bound[port.name])
        if value is FAILED:
            scope.tensors[port.name] = FAILED
            continue
        given.append(value)
        # An empty input, such as a cache before the first step, has nothing to read at run time.
        data = value if value.size else shapes.full(value.shape, 0, value.dtype)
        scope.tensors[port.name] = Typed(data, port.dtype)
    Walker(source, session, [port.name for port in outputs]).run(layers, scope)
    attempts = {
        p.name: session.attempt(Origin(p.name, "output"), _output, p, scope) for p in outputs
    }
    results = {name: typed for name, typed in attempts.items() if typed is not FAILED}
    if session.problems:
        session.finish(_cut_advice(layers, scope, list(results)))
    return Graph(
        {name: typed.value for name, typed in results.items()},
        given,
        {port.name: port_type(port.dtype) for port in inputs},
        {name: port_type(typed.element) for name, typed in results.items()},
    )


def _input(port: Port, shape: Shape) -> Value:
    return ops.input(port.name, data_type(port.dtype), shape)


def _output(port: Port, scope: Scope) -> Typed:
    typed = scope.typed(port.name, "an output")
    if not isinstance(typed.value, Value):
        raise Unsupported("only a tensor can be an output, not a sequence or an empty optional")
    if port.dtype == "undefined":
        return typed
    if not holds(typed.value.dtype, port.dtype):
        raise Unsupported(f"it is declared as {port.dtype}, but computed as {typed.element}")
    return Typed(typed.value, port.dtype)


def _cut_advice(layers: Sequence[Layer], scope: Scope, finished: Sequence[str]) -> str:
    """The --outputs that keep everything which was computed before the failures."""
    failed = [x for x in layers if any(scope.tensors.get(n) is FAILED for n in x.outputs if n)]
    frontier = [name for layer in failed for name in layer.reads if name in scope.body.producers]
    cut = [
        name
        for name in dict.fromkeys([*finished, *frontier])
        if isinstance(typed := scope.tensors.get(name), Typed)
        and isinstance(typed.value, Value)
        and not typed.value.is_static
    ]
    if not cut:
        return ""
    return f"To convert the part that comes before, add: --outputs {shlex.quote(','.join(cut))}"
