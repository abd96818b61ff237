"""Cuts a graph into WebNN graphs, between which the loader runs the host operators.

Each node runs as early as it can, so that a new count rebuilds the least. One that reads no data,
such as the widening of a weight, runs again in each stage that needs it.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from bridge.ir import Graph, Node, Value, ops
from bridge.ir.graph import topological
from bridge.ir.loops import Bodies


def _is_host(node: Node) -> bool:
    return node.op.staged and node.op not in (ops.carried, ops.check)


def stages_of(graph: Graph, names: Mapping[Value, str]) -> list[Any]:
    """A bundle's `stages`: the operands that each WebNN graph gives, and the host's nodes."""
    if not any(map(_is_host, graph.nodes)):
        return []
    bodies = Bodies(graph.nodes)
    outer = [node for node in graph.nodes if node not in bodies]
    return _Cutter(graph, bodies, names).cut(outer, [*graph.outputs.values(), *graph.checks])


class _Cutter:
    def __init__(self, graph: Graph, bodies: Bodies, names: Mapping[Value, str]) -> None:
        self.bodies, self.names = bodies, names
        # A fused operator's nodes are never passed on, so that a stage has all of them or none.
        self.interior: set[Node] = set()
        for plain, whole in graph.fused.items():
            leaves = set(topological([whole], lambda node: node.output in names))
            inner = {*topological([plain], leaves.__contains__)} - leaves - {plain.node}
            self.interior.update(node for node in inner if not node.op.staged)

    def cut(self, nodes: Sequence[Node], ends: Sequence[Value]) -> list[Any]:
        """The stages of the nodes of a graph, or of a loop's body."""
        levels: dict[Node, int] = {}
        size_levels: dict[str, int] = {}
        hosts: defaultdict[int, list[Node]] = defaultdict(list)
        gives: defaultdict[int, dict[Value, None]] = defaultdict(dict)

        def level_of(value: Value) -> int:
            return levels.get(value.node, 0)

        for node in nodes:
            inner = self.bodies.within(node.args["before"]) if node.op is ops.loop else {}
            read = [x for n in (node, *inner) for x in n.operands if x.node not in inner]
            named = [] if node.op is ops.bind else [x for n in (node, *inner) for x in n.size_names]
            earliest = [level_of(x) + _is_host(node) for x in read]
            levels[node] = level = max([0, *earliest, *(size_levels.get(x, 0) for x in named)])
            if node.op is ops.bind:
                size_levels[str(node.args["size"])] = level
            if _is_host(node):
                hosts[level].append(node)
            if not (_is_host(node) or node.reads_data):
                continue
            computed = (x for x in self._passable(read) if x.node in levels)
            for value in (*(x for x in computed if level_of(x) < level), *self._on_the_host(node)):
                gives[level_of(value)][value] = None
        for value in ends:
            gives[level_of(value)][value] = None
        stages: list[Any] = []
        for level in range(1 + max([0, *levels.values()])):
            stages += map(self._host_stage, hosts[level])
            if gives[level] or not level:
                stages.append([*dict.fromkeys(self.names[value] for value in gives[level])])
        return stages

    def _passable(self, values: Sequence[Value]) -> list[Value]:
        """The results of WebNN graphs that these values are, or are computed again from."""
        again = topological(values, stop=lambda node: node not in self.interior)
        behind = (x for node in again if node in self.interior for x in node.operands)
        ends = (x for x in (*values, *behind) if x.node not in self.interior and x.node.operands)
        return [x for x in ends if x.node.reads_data and not _is_host(x.node)]

    def _on_the_host(self, node: Node) -> Sequence[Value]:
        """What a host operator reads. An image is too large to be widened for a graph's port."""
        if node.op is ops.loop:
            return [x.node.operands[0] for x in node.args["before"]]
        is_direct = node.op is ops.resize_image and node.operands[0].node.op is ops.input
        return node.operands if _is_host(node) and not is_direct else ()

    def _host_stage(self, node: Node) -> dict[str, Any]:
        stage: dict[str, Any] = {"run": self.names[node.output]}
        if node.op is ops.loop:
            stage["body"] = self.cut(self.bodies.of(node.args["before"]), node.args["after"])
        return stage
