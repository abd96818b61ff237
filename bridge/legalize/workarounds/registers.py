"""Chains of element-wise operators that a runtime compiles into one loop, with few registers."""

from collections import defaultdict

from bridge.ir import Node, Value, ops
from bridge.ir.shapes.dim import same
from bridge.legalize.conditions import Neighbours, condition

_MOST_INVARIANTS = 4


def _is_invariant(value: Value, node: Node) -> bool:
    """Whether a computed operand is the same along the result's last axis."""
    ones = [same(x.shape[-1:], (1,)) or not x.rank for x in (value, node.output)]
    return ones == [True, False] and not value.is_static


def _crowded(nodes: list[Node]) -> set[Node]:
    held = defaultdict[Node, set[Value]](set)
    crowded = set()
    for node in (node for node in nodes if node.op in ops.ELEMENTWISE):
        own = {x for x in node.operands if _is_invariant(x, node)}
        held[node] = own.union(*(held[x.node] for x in node.operands))
        if len(held[node]) > _MOST_INVARIANTS:
            crowded.add(node)
            # The chain starts anew here, also for readers of its earlier values.
            spent = held[node]
            for values in list(held.values()):
                if values is not spent:
                    values -= spent
            held[node] = own
    return crowded


@condition("it ends an element-wise chain in which many operands are broadcast along the last axis")
def many_broadcast_operands(node: Node, neighbours: Neighbours) -> bool:
    return node in neighbours.analysis(_crowded)
