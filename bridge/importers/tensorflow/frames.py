"""Restores the loops and conditionals that freezing, or TensorFlow 1, lowers to data flow.

A loop's LoopCond becomes the loop itself, and a conditional's Merge chooses between its branches.
"""

from collections import defaultdict
from dataclasses import replace

from bridge.importers.tensorflow.layers import Body, Layer, Ref
from bridge.ir.graph import reached

# The conditions under which a tensor is computed: each predicate, and its value.
Guard = frozenset[tuple[Ref, int]]


def structured(body: Body) -> Body:
    if not any(layer.op == "Merge" for layer in body.layers.values()):
        return body
    layers = dict(body.layers)
    result = replace(body, layers=layers)
    readers: defaultdict[Ref, list[Layer]] = defaultdict(list)
    for layer in body.layers.values():
        for ref in layer.inputs:
            readers[ref].append(layer)
    for layer in body.layers.values():
        if layer.op == "LoopCond":
            layers |= {new.name: new for new in _loop(result, layer, readers)}
    layers |= {new.name: new for new in _conditionals(result)}
    return result


def _loop(body: Body, condition: Layer, readers: dict[Ref, list[Layer]]) -> list[Layer]:
    switches = [x for x in readers[condition.name, 0] if x.op == "Switch"]
    merges = [body.layer(switch.inputs[0][0]) for switch in switches]
    ends = [{body.layer(name).op: body.layer(name) for name, _ in x.inputs} for x in merges]
    if not ends or any(pair.keys() != {"Enter", "NextIteration"} for pair in ends):
        return []
    frame = ends[0]["Enter"].attributes.get("frame_name")
    invariants = [
        x
        for x in body.layers.values()
        if x.op == "Enter" and x.attributes["is_constant"] and x.attributes["frame_name"] == frame
    ]
    kept = [(x.name, 0) for x in invariants]
    arguments = [*((merge.name, 0) for merge in merges), *kept]
    steps = [ref for pair in ends for ref in pair["NextIteration"].inputs]
    loop = replace(
        condition,
        inputs=tuple(
            ref for x in (*(pair["Enter"] for pair in ends), *invariants) for ref in x.inputs
        ),
        bodies=(
            Body(body.layers, arguments, condition.inputs),
            Body(body.layers, arguments, [*steps, *kept]),
        ),
        definition=None,
    )
    changed = [loop, *(replace(merge, op="Placeholder", inputs=()) for merge in merges)]
    for index, switch in enumerate(switches):
        changed.append(replace(switch, op="IdentityN", inputs=switch.inputs[:1] * 2))
        exits = (x for x in readers[switch.name, 0] if x.op == "Exit")
        changed += [replace(x, op="Identity", inputs=((loop.name, index),)) for x in exits]
    return changed


def _conditionals(body: Body) -> list[Layer]:
    guards: dict[str, Guard] = {}

    def guard_of(ref: Ref) -> Guard:
        guard, layer = guards.get(ref[0], frozenset()), body.layers.get(ref[0])
        if layer is None or layer.op != "Switch":
            return guard
        return guard | {(body.resolve(layer.inputs[-1], ["Identity"]), ref[1])}

    changed = []
    for name in reached(body.layers, body.predecessors):
        layer = body.layers[name]
        each = [guard_of(ref) for ref in layer.inputs]
        guards[name] = frozenset().union(*each, *(guards.get(x, ()) for x in layer.controls))
        if layer.op == "Switch":
            changed.append(replace(layer, op="IdentityN", inputs=layer.inputs[:1] * 2))
        if layer.op == "Merge" and len(each) == 2:
            opposed = [(test, side) for test, side in each[0] if (test, 1 - side) in each[1]]
            if len(opposed) == 1:
                [(test, side)] = opposed
                guards[name] -= {(test, 0), (test, 1)}
                branches = layer.inputs if side else layer.inputs[::-1]
                changed.append(replace(layer, inputs=(test,), deferred=branches))
    return changed
