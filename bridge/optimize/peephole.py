"""Applies local patterns to a graph in one pass."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field

from bridge.ir import Graph, Node, Value, rebuild
from bridge.ir.graph import Replacement, as_values
from bridge.ir.node import Args
from bridge.ir.op import AnyOp
from bridge.ir.shapes.dim import Undecided

Accepts = Callable[[Node], bool]


@dataclass
class Context:
    """What a pattern may ask about its surroundings."""

    accepts: Accepts
    uses: Counter[Value] = field(default_factory=Counter)
    # For `Graph.fused`, where a pattern has made a decomposition itself.
    fused: dict[Value, Value] = field(default_factory=dict)

    def sole_use(self, value: Value) -> bool:
        return self.uses[value] <= 1


Rewriter = Callable[[Node, Context], Replacement]


class Patterns:
    """A set of patterns. Each gets a node, and returns what replaces it or None."""

    def __init__(self) -> None:
        self._by_op: defaultdict[AnyOp, list[Rewriter]] = defaultdict(list)

    def on(self, *roots: AnyOp) -> Callable[[Rewriter], Rewriter]:
        def register(pattern: Rewriter) -> Rewriter:
            for root in roots:
                self._by_op[root].append(pattern)
            return pattern

        return register

    def apply(self, graph: Graph, accepts: Accepts) -> Graph:
        """A pattern never turns a node that the target accepts into one that it does not."""
        if not any(node.op in self._by_op for node in graph.nodes):
            return graph
        context = Context(accepts)

        def visit(old: Node, args: Args) -> Replacement:
            outputs = self._replace(old.with_args(args), context)
            for before, after in zip(old.outputs, outputs, strict=True):
                context.uses[after] += graph.use_counts[before]
            return outputs

        result = rebuild(graph, visit)
        result.fused |= context.fused
        return result

    def _replace(self, node: Node, context: Context) -> tuple[Value, ...]:
        for pattern in self._by_op.get(node.op, ()):
            try:
                result = pattern(node, context)
            except Undecided:  # it would hold at some sizes only
                continue
            if result is not None:
                values = as_values(result)
                fit = all(v in context.uses or context.accepts(v.node) for v in values)
                if fit or not context.accepts(node):
                    return values
        return node.outputs
