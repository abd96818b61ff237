"""Applies local patterns to a graph in one pass, and helps patterns to match."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from bridge.ir import Graph, Node, Value, ops, rebuild, static
from bridge.ir.graph import Replacement, as_values
from bridge.ir.node import Args
from bridge.ir.op import AnyOp

Accepts = Callable[[Node], bool]


@dataclass
class Context:
    """What a pattern may ask about its surroundings."""

    accepts: Accepts
    uses: Counter[Value] = field(default_factory=Counter)

    def sole_use(self, value: Value) -> bool:
        return self.uses[value] <= 1


Pattern = Callable[[Node, Context], Replacement]


class Patterns:
    """A set of patterns. Each gets a node, and returns what replaces it or None."""

    def __init__(self) -> None:
        self._by_op: defaultdict[AnyOp, list[Pattern]] = defaultdict(list)

    def on(self, *roots: AnyOp) -> Callable[[Pattern], Pattern]:
        def register(pattern: Pattern) -> Pattern:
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

        return rebuild(graph, visit)

    def _replace(self, node: Node, context: Context) -> tuple[Value, ...]:
        for pattern in self._by_op.get(node.op, ()):
            if (result := pattern(node, context)) is not None:
                values = as_values(result)
                fit = all(v in context.uses or context.accepts(v.node) for v in values)
                if fit or not context.accepts(node):
                    return values
        return node.outputs


def made_by(value: Value, *makers: AnyOp) -> Args | None:
    """The arguments of a value's node, if its operator is one of these."""
    return value.node.args if value.node.op in makers else None


def either_order(value: Value, op: AnyOp) -> Iterator[tuple[Value, Value]]:
    """Both orders of a commutative operator's operands; nothing for another operator."""
    if args := made_by(value, op):
        yield args["a"], args["b"]
        yield args["b"], args["a"]


def number(value: Value) -> float | None:
    """The number in a static value of one element."""
    return static(value).item() if value.size == 1 and value.is_static else None


def is_near(found: float | None, wanted: float) -> bool:
    """Whether a number is `wanted` as float32 rounds it, give or take the last digit."""
    return found is not None and abs(found - wanted) <= 3e-7 * abs(wanted)


def unscaled(value: Value) -> tuple[Value, float]:
    """A value as `base * factor`, looking through one product or quotient with a number."""
    for base, other in either_order(value, ops.mul):
        if (factor := number(other)) is not None:
            return base, factor
    if (args := made_by(value, ops.div)) and (divisor := number(args["b"])):
        return args["a"], 1 / divisor
    return value, 1.0


def offset_by(value: Value, amount: float) -> Value | None:
    """x, if the value is `x + amount`."""
    return next((x for x, y in either_order(value, ops.add) if is_near(number(y), amount)), None)
