"""Random numbers. Every distribution is made from a uniform or a standard normal one."""

from bridge.ir import DataType, Graph, Node, Value, ops, rewrite
from bridge.ir.graph import Replacement
from bridge.ir.ops.staged import Distribution
from bridge.ir.schema import Ints
from bridge.ir.shapes import data_dependent
from bridge.ir.types import float32, int32
from bridge.lower import shapes

# To compare a model with its source, both draw these every time. Neither is a mean or an end.
STUB_VALUES = {"uniform": 0.625, "normal": 0.375}


def draw(distribution: Distribution, shape: Ints, seed: int | None = None) -> Value:
    return ops.random(shape, distribution, next(data_dependent.current.get().streams), seed=seed)


def uniform(shape: Ints, dtype: DataType, seed: int | None = None) -> Value:
    """Uniform numbers, which stay below 1 in any float type."""
    drawn = draw("uniform", shape, seed)
    return shapes.cast(ops.floor(drawn * 2048) / 2048 if dtype.bits < 32 else drawn, dtype)


def integers(shape: Ints, low: Value, high: Value, seed: int | None = None) -> Value:
    """Uniform integers from `low` up to `high`. A span above 2^24 has gaps."""
    span = high - low
    steps = ops.cast(draw("uniform", shape, seed) * ops.cast(span, float32), span.dtype)
    return low + ops.min(steps, span - 1)


def categorical(weights: Value, count: int, seed: int | None = None) -> Value:
    """`count` classes for each row of weights, drawn with replacement."""
    rows, classes = weights.shape
    totals = ops.cumulative_sum(shapes.cast(weights, float32), 1)
    marks = draw("uniform", (rows, count), seed) * shapes.narrow(totals, 1, classes - 1, 1)
    passed = ops.lesser_or_equal(shapes.unsqueeze(totals, [1]), shapes.unsqueeze(marks, [2]))
    found = ops.reduce_sum(ops.cast(passed, int32), axes=[2])
    return ops.min(found, found.scalar(classes - 1))


def is_random(graph: Graph) -> bool:
    return any(node.op is ops.random for node in graph.nodes)


def summary(graph: Graph) -> list[str]:
    """The report's sentence on a graph's random numbers."""
    draws = [node for node in graph.nodes if node.op is ops.random]
    if not draws:
        return []
    is_seeded = all(node.args["seed"] is not None for node in draws)
    runs = "Runs repeat from each load on" if is_seeded else "--seed makes runs repeatable"
    more = f" and {len(draws) - 1} more" if len(draws) > 1 else ""
    return [f"Random numbers are drawn in {draws[0].origin}{more}, not as the source's. {runs}."]


def stubbed(graph: Graph) -> Graph:
    """The graph with a fixed number in the place of every draw."""

    def visit(node: Node) -> Replacement:
        if node.op is not ops.random:
            return None
        return shapes.full(node.output.shape, STUB_VALUES[node.args["distribution"]], float32)

    return rewrite(graph, visit)


def seeded(graph: Graph, seed: int) -> Graph:
    return rewrite(
        graph, lambda node: node.with_args({"seed": seed}).output if node.op is ops.random else None
    )
