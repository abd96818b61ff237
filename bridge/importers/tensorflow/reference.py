"""Runs a source in TensorFlow."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from bridge.errors import BridgeError, RunError
from bridge.importers.options import ImportOptions
from bridge.importers.reference import Reference
from bridge.importers.tensorflow.effects import disarm, is_harmless
from bridge.importers.tensorflow.layers import Layer, Ref
from bridge.importers.tensorflow.program import Program, Variable
from bridge.importers.tensorflow.runtime import first_line, module
from bridge.importers.tensorflow.sources import read
from bridge.importers.tensorflow.stubbed_rng import RANDOM, stub_rng
from bridge.importers.tensorflow.walker import needed
from bridge.importers.tensorflow.writes import ASSIGNMENTS
from bridge.importers.tf_conventions.signatures import source_feeds
from bridge.ir import Array

_NOT_NUMBERS = ("resource", "variant", "string")


def run(
    source: Any,
    options: ImportOptions,
    feeds: Sequence[Mapping[str, Array]],
    layers: bool = False,
    kept: Collection[str] = (),
) -> list[Reference]:
    """If any inputs are `kept` for variables, those go on from feed to feed, in copies."""
    program = read(source, options)
    feeds = source_feeds(program, options, feeds)
    names = list(options.outputs or (port.name for port in program.outputs))
    # The source's own function would change its variables.
    needs_copy = not _operators(program).isdisjoint({*RANDOM, *ASSIGNMENTS})
    is_whole = not (layers or options.inputs or options.outputs or needs_copy)
    try:
        if program.native and is_whole and (options.trust_code or _is_harmless(program)):
            call = program.native()
            results = [
                Reference(dict(zip(names, map(_array, call(x)), strict=True))) for x in feeds
            ]
        else:
            results = []
            for feed in feeds:
                result, left = _run_layers(program, feed, names, layers, options.trust_code)
                results.append(result)
                if kept:
                    program = replace(program, variables={**program.variables, **left})
    except BridgeError:
        raise
    except Exception as error:  # TensorFlow's errors have no common base
        raise RunError(f"TensorFlow cannot run the source model: {first_line(error)}") from error
    elements = (element for layer in program.flat.layers.values() for _, element in layer.outputs)
    return [replace(x, rounding="bfloat16") for x in results] if "bfloat16" in elements else results


def _operators(program: Program) -> set[str]:
    inner = (node for function in program.library.functions.values() for node in function.node_def)
    return {node.op for node in (*program.flat.layers.values(), *inner)}


def _is_harmless(program: Program) -> bool:
    return all(map(is_harmless, _operators(program) - program.library.functions.keys()))


def _array(tensor: Any) -> Array:
    array = np.asarray(tensor)
    return array.astype(np.float32) if array.dtype.name == "bfloat16" else array


def _run_layers(
    program: Program, feed: Mapping[str, Array], names: Sequence[str], watch: bool, trusted: bool
) -> tuple[Reference, dict[str, Variable]]:
    """Run the inlined graph, in which any tensor can be fed or fetched. Gives changed variables."""
    tf, body = module(), program.flat
    given = {body.resolve(program.ref(name)): x for name, x in feed.items()}
    outputs = [body.resolve(program.ref(name, True)) for name in names]
    watched = {
        x.name: [(x.name, index) for index in range(len(x.outputs))]
        for x in (needed(body, outputs, given) if watch else ())
        if x.inputs and x.op != "ReadVariableOp"
        if not any(element in _NOT_NUMBERS for _, element in x.outputs)
    }
    # TensorFlow cannot fetch from inside the loops and branches of a frozen graph.
    if _has_frames(program):
        watched = {}
    writes = program.last_writes(program.layers_for(names, feed))
    source = _graph_def(program, is_ordered=bool(writes))
    if not trusted:
        fetched = (ref for refs in (outputs, *watched.values()) for ref in refs)
        disarm(source, [ref[0] for ref in fetched if ref not in given], set(map(_name, given)))
    stub_rng(source)
    with tf.Graph().as_default() as graph:
        find = _import(program, source, given)
        fetches = [[find(ref) for ref in refs] for refs in (outputs, *watched.values())]
        with tf.compat.v1.Session(graph=graph) as session:
            session.run(tf.compat.v1.tables_initializer())
            session.run(tf.compat.v1.global_variables_initializer(), _initial(program, graph))
            effects = [graph.get_operation_by_name(f"source/{name}") for name, _ in writes.values()]
            found, _ = session.run((fetches, effects))
            results, *inner = (list(map(_array, arrays)) for arrays in found)
            left = {
                name: replace(
                    program.variables[name], read=partial(np.asarray, session.run(stored))
                )
                for name, _, stored in graph.get_collection("copies")
                if name in writes
            }
    layers = dict(zip(watched, inner, strict=True))
    return Reference(dict(zip(names, results, strict=True)), layers), left


def _initial(program: Program, graph: Any) -> dict[Any, Array]:
    return {
        placeholder: program.variables[name].read()
        for name, placeholder, _ in graph.get_collection("copies")
    }


def _has_frames(program: Program) -> bool:
    return any(layer.op == "Merge" for layer in program.flat.layers.values())


def _graph_def(program: Program, is_ordered: bool) -> Any:
    tf, waits = module(), is_ordered or _has_frames(program)
    graph = tf.compat.v1.GraphDef()
    graph.versions.producer = tf.version.GRAPH_DEF_VERSION
    graph.library.function.extend(program.library.functions.values())
    graph.node.extend(_node(program, layer, waits) for layer in program.flat.layers.values())
    return graph


def _import(program: Program, graph: Any, given: Mapping[Ref, Array]) -> Callable[[Ref], Any]:
    tf, body = module(), program.flat
    replaced = {ref: tf.constant(array) for ref, array in given.items()}
    for name, variable in program.variables.items():
        initial = tf.compat.v1.placeholder(variable.element, variable.shape)
        stored = tf.Variable(initial)
        tf.compat.v1.add_to_collection("copies", (name, initial, stored))
        is_handle = body.layer(name).outputs[0][1] == "resource"
        replaced[name, 0] = stored.handle if is_handle else stored.read_value()
    for name, table in program.tables.items():
        contents = tf.lookup.KeyValueTensorInitializer(table.keys, table.values)
        unused_default = np.zeros((), table.values.dtype)
        replaced[name, 0] = tf.lookup.StaticHashTable(contents, unused_default).resource_handle
    read = {tensor for node in graph.node for tensor in node.input}
    inputs = {tensor: x for ref, x in replaced.items() if (tensor := _name(ref)) in read}
    tf.graph_util.import_graph_def(graph, inputs, name="source")
    imported = tf.compat.v1.get_default_graph()
    return lambda x: (
        replaced[x] if x in replaced else imported.get_tensor_by_name(f"source/{_name(x)}")
    )


def _name(ref: Ref) -> str:
    return f"{ref[0]}:{ref[1]}"


def _node(program: Program, layer: Layer, waits: bool) -> Any:
    node = module().compat.v1.NodeDef(name=layer.name, op="NoOp")
    if not layer.inlined:
        node.op = layer.op
        for name in (name for name in layer.proto.attr if not name.startswith("_")):
            node.attr[name].CopyFrom(layer.proto.attr[name])
        node.input.extend(_name(program.flat.resolve(ref)) for ref in layer.inputs)
    # Only writes to variables, and the loops and branches of a frozen graph, need these.
    if waits:
        node.input.extend(f"^{name}" for name in layer.controls)
    return node
