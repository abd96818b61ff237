"""Conditions on what lies around a node, which a backend may fuse with it."""

from collections.abc import Callable
from functools import cache

from bridge.ir import Graph, Node
from bridge.ir.graph import topological
from bridge.legalize.conditions.registry import condition

Test = Callable[[Node], object]


class Neighbours:
    """What a node cannot tell by itself. `any(test)` says whether a node of the graph passes.

    `total(amount)` adds up `amount(neighbours, node)` over the graph, and `analysis(function)` is
    `function(nodes)`. Each is computed once. `max_weight` is the profile's `maxQuantizedWeight`.
    """

    def __init__(self, graph: Graph, max_weight: int = 63) -> None:
        self._nodes, self.max_weight = graph.nodes, max_weight
        self.outputs = set(graph.outputs.values())
        self.uses, self.readers = graph.use_counts, graph.readers
        self.any = cache(lambda test: any(map(test, graph.nodes)))
        self.total = cache(lambda amount: sum(amount(self, node) for node in graph.nodes))
        self.analysis = cache(lambda function: function(graph.nodes))
        self._upstream = cache(self._find_upstream)

    def reaches(self, node: Node, goal: Test, through: Test = bool) -> bool:
        """Whether a node's result gets to a `goal` node, with only `through` nodes between."""
        return node in self._upstream(goal, through)

    def _find_upstream(self, goal: Test, through: Test) -> set[Node]:
        operands = (value for node in filter(goal, self._nodes) for value in node.operands)
        return set(topological(operands, stop=lambda node: not through(node)))


@condition("it follows {}")
def after(node: Node, setting: list[str]) -> bool:
    return any(value.node.op.name in setting for value in node.operands)


@condition("it is followed by {}")
def before(node: Node, neighbours: Neighbours, setting: list[str]) -> bool:
    return any(r.op.name in setting for value in node.outputs for r in neighbours.readers[value])


@condition("an operand is also an output")
def reads_output(node: Node, neighbours: Neighbours) -> bool:
    return not neighbours.outputs.isdisjoint(node.operands)
