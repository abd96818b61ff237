"""Runs nodes on the NumPy kernels, which fold constants and are the oracle for rewrites."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

import numpy as np

from bridge.errors import GraphError, RunError, Unsupported
from bridge.ir.graph import Graph, in_order
from bridge.ir.loops import Bodies
from bridge.ir.node import Node, Value
from bridge.ir.origin import originating
from bridge.ir.shapes import dynamic
from bridge.ir.shapes.dim import is_empty
from bridge.ir.tensor import SMALL_BYTES
from bridge.ir.types import PACKED, Array, Type

RunNode = Callable[[Node, Callable[[Value], Array]], tuple[Array, ...]]


def run_node(node: Node, read: Callable[[Value], Array]) -> tuple[Array, ...]:
    """One node's results, given a way to read its operands."""
    if _is_empty(node):
        return tuple(np.empty(value.shape, value.dtype.numpy) for value in node.outputs)

    def operand(value: Value) -> Array:
        # Half precision is a storage type here: a node computes in float32 and rounds once.
        array = read(value)
        widen = array.dtype == np.float16 and not node.op.moves_data
        return array.astype(np.float32) if widen else array

    with np.errstate(all="ignore"):
        result = node.op.kernel(*node.map_operands(operand).values())
        results = result if node.op.returns_sequence else (result,)
        return tuple(_as_type(r, v.type, node) for r, v in zip(results, node.outputs, strict=True))


def _is_empty(node: Node) -> bool:
    return all(is_empty(value.shape) for value in node.outputs)


def _as_type(result: Array, type: Type, node: Node) -> Array:
    array = np.asarray(result)
    assert array.shape == type.shape, f"{node}: the kernel gave {array.shape}, the rule {type}"
    if type.dtype in PACKED and not node.op.moves_data:
        array = np.clip(array, *type.dtype.bounds)
    return array.astype(type.dtype.numpy, copy=False)


def trace(
    roots: Sequence[Value],
    given: Mapping[Value, Array],
    run: RunNode = run_node,
    binders: Iterable[Value] = (),
) -> Iterator[tuple[Node, tuple[Array, ...]]]:
    """Each node that `roots` reach, with its results. Results are dropped after their last use."""

    def is_leaf(node: Node) -> bool:
        return node.known is not None or node.output in given or _is_empty(node)

    nodes = in_order(roots, binders, stop=is_leaf)
    sizes: dict[str, int] = {}
    uses = Counter(value for node in nodes if not is_leaf(node) for value in node.operands)
    live: dict[Value, Array] = {}
    bodies = Bodies(nodes)

    def results_of(node: Node) -> tuple[Array, ...]:
        if node.op.name != "loop":
            return node.known or run(_sized(node, sizes), live.__getitem__)
        state = [live[x.node.operands[0]] for x in node.args["before"]]
        while state[0].item():
            live.update(zip(node.args["before"], state, strict=True))
            for step in bodies.of(node.args["before"]):
                live.update(zip(step.outputs, results_of(step), strict=True))
            state = [live[x] for x in node.args["after"]]
        return tuple(state)

    for node in (node for node in nodes if node not in bodies):
        consumed = () if is_leaf(node) else node.operands
        if node.output in given:
            results = tuple(given[value] for value in node.outputs)
        else:
            results = results_of(node)
            if node.op.name == "bind":
                sizes[str(size := node.args["size"])] = results[0].item()
                if complaint := next(dynamic.complaints(size.scope, sizes), None):
                    raise RunError(f"on these inputs {complaint}")
            if node.is_static and sum(array.nbytes for array in results) <= SMALL_BYTES:
                node.known = results
        live.update((v, array) for v, array in zip(node.outputs, results, strict=True) if uses[v])
        for value in consumed:
            uses[value] -= 1
            if not uses[value]:
                live.pop(value, None)
        yield node, results


def _sized(node: Node, sizes: Mapping[str, int]) -> Node:
    """The node with numbers for the sizes that are bound so far."""
    if not sizes:
        return node
    args = {name: dynamic.substituted(given, sizes) for name, given in node.args.items()}
    types = [Type(x.dtype, dynamic.substituted(x.shape, sizes)) for x in node.outputs]
    with originating(node.origin):
        return Node(node.op, args, types)


def compute(
    roots: Sequence[Value],
    given: Mapping[Value, Array],
    binders: Iterable[Value] = (),
    run: RunNode = run_node,
) -> list[Array]:
    wanted = {value.node for value in roots}
    results = {node: arrays for node, arrays in trace(roots, given, run, binders) if node in wanted}
    return [results[value.node][value.index] for value in roots]


def static(value: Value, what: str = "an operand") -> Array:
    """The data of a value that depends on no input. `what` names it in the error."""
    if not value.is_static and not value.node.reads_data:
        raise Unsupported(
            f"{what} depends on a dynamic size, but is needed at conversion",
            "Fix the sizes with --dim.",
        )
    if not value.is_static:
        raise Unsupported(
            f"{what} is only known at run time, but a static graph needs it at conversion",
            "Make it a constant in the source model.",
        )
    return compute([value], {})[0]


def bind_inputs(graph: Graph, inputs: Mapping[str, Array]) -> dict[Value, Array]:
    """Check arrays against a graph's inputs, which take their source type or their own."""
    given = {}
    for name, value in graph.inputs.items():
        if name not in inputs:
            raise GraphError(f"input {name!r} is missing")
        array = np.asarray(inputs[name])
        accepted = (graph.input_types[name], value.dtype.numpy.name)
        if array.shape != value.shape or array.dtype.name not in accepted:
            found = f"{array.dtype}{list(array.shape)}"
            raise GraphError(f"input {name!r} must be {value.type}, not {found}")
        given[value] = array.astype(value.dtype.numpy, copy=False)
    return given


def for_inputs(graph: Graph, inputs: Mapping[str, Array]) -> Graph:
    """The graph with the sizes that these inputs have."""
    if (scope := dynamic.scope_of(graph)) is None or not scope.given:
        return graph
    ports = {name: value.shape for name, value in graph.inputs.items()}
    shapes = {name: np.shape(array) for name, array in inputs.items()}
    return dynamic.at(graph, dynamic.sizes_in(scope, ports, shapes))


def evaluate(graph: Graph, inputs: Mapping[str, Array]) -> dict[str, Array]:
    """Run a graph on the kernels. Outputs have the source's data types."""
    graph = for_inputs(graph, inputs)
    roots = [*graph.checks, *graph.outputs.values()]
    arrays = compute(roots, bind_inputs(graph, inputs), graph.binders)[len(graph.checks) :]
    outputs = {}
    for (name, value), array in zip(graph.outputs.items(), arrays, strict=True):
        declared = graph.output_types[name]
        outputs[name] = array if declared == value.dtype else array.astype(declared)
    return outputs
