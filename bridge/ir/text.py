"""A graph as text, one node a line."""

from typing import Any

from bridge.ir.graph import Graph
from bridge.ir.node import Node, Value
from bridge.ir.shapes.dim import same

_SHOWN_ELEMENTS = 8


def dump(graph: Graph) -> str:
    names = {value: f"%{name}" for name, value in graph.inputs.items()}
    ports = ", ".join(f"{names[value]}: {value.type}" for value in graph.inputs.values())
    lines = [f"graph({ports}):"]
    for node in graph.nodes[len(graph.inputs) :]:
        for value in node.outputs:
            names[value] = f"${len(names) - len(graph.inputs)}"
        results = ", ".join(f"{names[value]}: {value.type}" for value in node.outputs)
        source = " > ".join(filter(None, (node.origin.name, *node.origin.rules)))
        comment = f"  # {source}" if source else ""
        lines.append(f"  {results} = {node.op.name}({_arguments(node, names)}){comment}")
    lines.append("  return " + ", ".join(f"{k}={names[v]}" for k, v in graph.outputs.items()))
    return "\n".join(lines)


def _arguments(node: Node, names: dict[Value, str]) -> str:
    if node.output.is_constant:
        shown = node.output.size <= _SHOWN_ELEMENTS
        return str(node.args["tensor"].array().tolist()) if shown else "..."

    def show(given: Any) -> str:
        if isinstance(given, tuple):
            return f"[{', '.join(map(show, given))}]"
        return names[given] if isinstance(given, Value) else str(given)

    defaults = node.op.defaults
    return ", ".join(
        f"{name}={show(given)}" if name in defaults else show(given)
        for name, given in node.args.items()
        if name not in defaults or not same(given, defaults[name])
    )
