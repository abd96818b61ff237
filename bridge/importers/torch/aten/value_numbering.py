"""Proves that two graphs compute the same, by numbering their values."""

import hashlib
from collections.abc import Hashable, Mapping

from bridge.ir import Graph, Tensor, Value, ops
from bridge.ir.shapes.dynamic import substituted


class ValueNumbering:
    """Gives equal keys to the values that are computed alike, at some fixed `sizes`."""

    def __init__(self, sizes: Mapping[str, int], *graphs: Graph) -> None:
        self._sizes = sizes
        # Values with one number hold the same elements, perhaps in another shape.
        self.numbers: dict[Value, int] = {}
        calls: dict[Hashable, int] = {}
        shared = set.intersection(*map(_constants, graphs))
        for node in (node for graph in graphs for node in graph.nodes):
            call: Hashable = node
            if node.op is ops.reshape:
                self.numbers[node.output] = self.numbers[node.operands[0]]
                continue
            if node.op is ops.stored:
                # Weights are not read. A table that each import computes lies elsewhere each time.
                tensor = node.args["tensor"]
                call = tensor.key if tensor.key in shared else (tensor.type, _digest(tensor))
            elif node.op is not ops.random:
                call = node.op, substituted(tuple(node.map_operands(self.key).values()), sizes)
            for value in node.outputs:
                self.numbers[value] = calls.setdefault((call, value.index), len(calls))

    def key(self, value: Value) -> tuple[int, str]:
        return self.numbers[value], str(substituted(value.shape, self._sizes))


def _constants(graph: Graph) -> set[Hashable]:
    return {node.args["tensor"].key for node in graph.nodes if node.op is ops.stored}


def _digest(tensor: Tensor) -> bytes:
    return hashlib.sha256(b"".join(tensor.chunks())).digest()


def is_same_graph(a: Graph, b: Graph) -> bool:
    key = ValueNumbering({}, a, b).key
    first, second = ([*map(key, (*g.outputs.values(), *g.binders))] for g in (a, b))
    return first == second and list(a.outputs) == list(b.outputs)
