"""The part of a graph that prepares its input."""

from bridge.ir import Graph, Node, dynamic, ops, rebuild
from bridge.ir.graph import topological


def preprocessing(graph: Graph) -> set[Node]:
    return set(topological(node.output for node in graph.nodes if node.op is ops.boundary))


def without_idle_boundaries(graph: Graph) -> Graph:
    """A graph of fixed sizes is built once, so it gains nothing from stages."""
    if dynamic.scope_of(graph):
        return graph
    return rebuild(graph, lambda node, args: args["input"] if node.op is ops.boundary else None)
