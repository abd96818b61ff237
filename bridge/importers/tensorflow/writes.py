"""Restates writes to variables as data flow."""

from collections.abc import Collection
from dataclasses import replace

from bridge.importers.tensorflow.layers import Body, Ref
from bridge.ir.graph import reached

ASSIGNMENTS = ("AssignAddVariableOp", "AssignSubVariableOp", "AssignVariableOp")


def threaded(body: Body, variables: Collection[str]) -> tuple[Body, dict[str, Ref]]:
    """A body whose layers read the latest write in place of a variable, and each one's last write.

    Where branches are lowered to data flow, any write may be in one, so none is followed.
    """
    operators = {layer.op for layer in body.layers.values()}
    if "Merge" in operators or operators.isdisjoint(ASSIGNMENTS):
        return body, {}

    layers = dict(body.layers)
    latest: dict[str, Ref] = {}
    for layer in map(body.layer, reached(body.layers, body.predecessors)):
        if layer.inlined or layer.op == "Identity":  # these only pass a variable on
            continue
        sources = [body.resolve(ref, ["Identity"])[0] for ref in layer.inputs]
        inputs = (latest.get(name, ref) for name, ref in zip(sources, layer.inputs, strict=True))
        layers[layer.name] = replace(layer, inputs=tuple(inputs))
        if layer.op in ASSIGNMENTS and sources and sources[0] in variables:
            latest[sources[0]] = (layer.name, 0)
    return replace(body, layers=layers), latest
