"""Drops the inputs that a graph's outputs do not depend on."""

from collections.abc import Sequence

from bridge.ir import Graph, Value, dynamic
from bridge.ir.graph import in_order
from bridge.ir.shapes.scope import Scope


def only(graph: Graph, outputs: Sequence[str]) -> Graph:
    """The graph of these outputs, with the inputs that they use and the checks of those."""
    return without_unused_inputs(graph.with_outputs({x: graph.outputs[x] for x in outputs}))


def without_unused_inputs(graph: Graph) -> Graph:
    """An input also stays if it alone gives a size that is used."""
    used, sizes = _reached(graph, *graph.outputs.values())
    scope = dynamic.scope_of(graph) or Scope()
    for needed in scope.requirements:
        sizes |= {*names} if sizes & {*(names := needed.condition.size.names)} else set()
    given = {name for x in used for name in x.node.size_names}
    for x in graph.inputs.values():
        if {*x.node.size_names} & (sizes - given):
            used, given = used | {x}, given | {*x.node.size_names}
    if len(used) == len(graph.inputs):
        return graph
    unknown = scope.given.keys() - given
    checks = (
        x
        for x in graph.checks
        for own, names in [_reached(graph, x)]
        if own <= used and not names & unknown
    )
    pruned = graph.replace(inputs=[x for x in graph.inputs.values() if x in used], checks=checks)
    if not unknown:
        return pruned
    new, allowed = Scope(), dynamic.nearest(scope, {}) or {}
    new.examples = scope.examples
    return dynamic.resized(
        pruned, {x: allowed[x] if x in unknown else new.size(x) for x in scope.given}
    )


def _reached(graph: Graph, *values: Value) -> tuple[set[Value], set[str]]:
    """The inputs and the named sizes that these values depend on."""
    nodes = in_order(values, graph.binders)
    inputs = {node.output for node in nodes if node.op.name == "input"}
    return inputs, {name for node in nodes for name in node.size_names}
