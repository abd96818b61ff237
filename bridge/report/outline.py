"""A graph by source layer: what the graph view draws, and what a profile names."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from bridge.errors import InputError
from bridge.ir import Graph, Model, Node, Origin, ops
from bridge.ir.packed import as_shipped
from bridge.report.cost import arithmetic

INPUT = "input"
_KEY = "layers"


class Layer(NamedTuple):
    """`reads` are the places of the layers that give it data. Shared weights count at first use."""

    name: str
    op: str = ""
    module: str = ""
    reads: Sequence[int] = ()
    weight_bytes: int = 0
    arithmetic: int = 0


Outline = Sequence[Layer]


def outline(graph: Graph) -> Outline:
    members: dict[str, list[Node]] = {}
    for index, node in enumerate(graph.nodes):
        if node.op is ops.input:
            members[f"\0{index}"] = [node]
        elif node.op is not ops.stored:
            members.setdefault(node.origin.name or f"{node.op.name} {index}", []).append(node)
    places = {node: place for place, nodes in enumerate(members.values()) for node in nodes}
    weights, unclaimed, counted = [0] * len(members), dict[Node, int](), set[Hashable]()
    for node in graph.nodes:
        size = sum(unclaimed.pop(x.node, 0) for x in node.operands)
        if node.op is ops.stored:
            new = {x.key: x.type.nbytes for x in as_shipped(node.output) if x.key not in counted}
            counted.update(new)
            size = sum(new.values())
        if node.reads_data:
            weights[places[node]] += size
        else:
            unclaimed[node] = size

    def layer(place: int, name: str, nodes: list[Node]) -> Layer:
        first = nodes[0]
        if first.op is ops.input:
            return Layer(first.args["name"], INPUT)
        reads = {places[x.node] for node in nodes for x in node.operands if x.node.reads_data}
        work = sum(arithmetic(node) for node in nodes if node.reads_data)
        op, module = first.origin.op or first.op.name, first.origin.module
        return Layer(name, op, module, sorted(reads - {place}), weights[place], work)

    return [layer(place, *named) for place, named in enumerate(members.items())]


def as_metadata(model: Model) -> dict[str, Any]:
    """For a format whose nodes have only names."""
    stored = {name: [x[:5] for x in outline(graph)] for name, graph in model.graphs.items()}
    return {_KEY: stored}


def stored_outlines(metadata: Mapping[str, Any]) -> dict[str, Outline]:
    """Nothing for a file of an earlier version."""
    try:
        return {
            graph: [
                Layer(
                    str(name), str(op), str(module), [range(len(rows))[i] for i in reads], int(size)
                )
                for name, op, module, reads, size in rows
            ]
            for graph, rows in metadata.get(_KEY, {}).items()
        }
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise InputError(f"the model's notes on its layers are damaged: {error}") from error


class Finder:
    """Finds layers by the text that a report has for them."""

    def __init__(self, layers: Outline) -> None:
        self._layers = layers
        self._places = {layer.name: place for place, layer in enumerate(layers)}

    def places(self, texts: Iterable[str]) -> set[int]:
        found = set()
        for text in texts:
            place = self._places.get(text, self._places.get(text.rpartition(" (")[0]))
            if place is not None:
                # Another graph of the model may have the same name for another layer.
                known = str(Origin(*self._layers[place][:3])).removesuffix(")")
                found |= {place} if text.startswith(known) or known.startswith(text) else set()
        return found
