"""Gives a model's inputs and outputs the names that the user asks for."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from bridge.errors import UnknownNameError, UsageError, did_you_mean
from bridge.ir import Graph, Model, Node, Value, ops, rewrite

T = TypeVar("T")


def with_keys(named: Mapping[str, T], names: Mapping[str, str]) -> dict[str, T]:
    return {names.get(name, name): item for name, item in named.items()}


def undoing(names: Mapping[str, str]) -> dict[str, str]:
    return {new: old for old, new in names.items()}


def renamed(model: Model, names: Mapping[str, str]) -> Model:
    """The model with its ports renamed all at once, so that two ports can swap their names."""
    if not names:
        return model
    if "generation" in model.metadata:
        raise UsageError("a model for text generation is run by its ports' names, which must stay")
    ports = dict.fromkeys(name for g in model.graphs.values() for name in (*g.inputs, *g.outputs))
    for name in (name for name in names if name not in ports):
        message = f"the model has no input or output {name!r} to rename.{did_you_mean(name, ports)}"
        raise UnknownNameError(message, "rename", name)
    [(commonest, count)] = Counter(names.get(name, name) for name in ports).most_common(1)
    if count > 1:
        raise UsageError(f"after renaming, {count} ports would be called {commonest!r}")
    return replace(
        model.map(lambda graph: _renamed(graph, names)),
        links=tuple(
            replace(x, output=names.get(x.output, x.output), input=names.get(x.input, x.input))
            for x in model.links
        ),
        variables=tuple(names.get(name, name) for name in model.variables),
    )


def _renamed(graph: Graph, names: Mapping[str, str]) -> Graph:
    def visit(node: Node) -> Value | None:
        is_renamed = node.op is ops.input and node.args["name"] in names
        return node.with_args({"name": names[node.args["name"]]}).output if is_renamed else None

    new, by_port = rewrite(graph, visit), ("input_types", "output_types")
    types = {kind: with_keys(getattr(graph, kind), names) for kind in by_port}
    return new.replace(outputs=with_keys(new.outputs, names), **types)
