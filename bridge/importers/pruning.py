"""Drops the inputs that a graph's outputs do not depend on."""

from collections.abc import Sequence

from bridge.ir import Graph, Value
from bridge.ir.graph import topological


def only(graph: Graph, outputs: Sequence[str]) -> Graph:
    """The graph of these outputs, with the inputs that they use and the checks of those."""
    results = {name: graph.outputs[name] for name in outputs}
    used = _inputs_of(*results.values())
    inputs = {name: x for name, x in graph.inputs.items() if x in used}
    return Graph(
        results,
        inputs.values(),
        {name: graph.input_types[name] for name in inputs},
        {name: graph.output_types[name] for name in results},
        graph.binders,
        [check for check in graph.checks if _inputs_of(check) <= used],
    )


def _inputs_of(*values: Value) -> set[Value]:
    return {node.output for node in topological(values) if node.op.name == "input"}
