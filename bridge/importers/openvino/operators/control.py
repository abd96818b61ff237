"""Branches, loops and variables. A port map ties a layer's ports to the layers of its body."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from bridge.errors import Unsupported
from bridge.importers import control
from bridge.importers.elements import data_type
from bridge.importers.handlers import MAX_STEPS
from bridge.importers.openvino.registry import handles
from bridge.importers.openvino.walker import Context
from bridge.importers.operands import number
from bridge.ir import Value, ops
from bridge.ir.shapes.scope import UNBOUNDED
from bridge.ir.shapes.symbolic import settled
from bridge.ir.types import int32
from bridge.lower import indexing, looping, shapes

Entry = Mapping[str, str]
_INSIDE, _OUTSIDE = "internal_layer_id", "external_port_id"


@handles("ReadValue", note="state, which must keep its shape")
def read_value(*first: Value, context: Context, variable_id: str, **declared: Any) -> Value:
    return context.walker.variables[variable_id]


@handles("Assign", note="as ReadValue")
def assign(x: Value, *, variable_id: str) -> Value:
    """The main graph records the write, since nothing need read this layer."""
    return x


def _entries(context: Context, path: str) -> list[Entry]:
    """Those of a port map that have a port outside, in the order of those ports."""
    found = (x.attrib for x in context.layer.xml.findall(path) if "purpose" not in x.attrib)
    return sorted(found, key=lambda entry: int(entry[_OUTSIDE]))


def _special(context: Context, purpose: str) -> list[str]:
    return [
        x.attrib[_INSIDE] for x in context.layer.xml.findall(f"port_map/*[@purpose='{purpose}']")
    ]


@handles("If", note="with a condition on data, both branches run and must give equal shapes")
def branch(*inputs: Value, context: Context) -> Sequence[Value]:
    def run(side: str) -> list[Value]:
        fed, made = (_entries(context, f"{side}_port_map/{end}") for end in ("input", "output"))
        given = {entry[_INSIDE]: inputs[int(entry[_OUTSIDE])] for entry in fed}
        return context.run(f"{side}_body", given, [entry[_INSIDE] for entry in made])

    with context.walker.session.nested():
        return control.choose(inputs[0], partial(run, "then"), partial(run, "else"))


def _parts(x: Value, entry: Entry) -> Value:
    """What each step reads of a sliced input, along a new first axis."""
    axis, size = shapes.axis_of(x, int(entry["axis"])), int(entry.get("part_size", 1))
    stride = int(entry.get("stride", 1))
    ends = (int(entry.get("start", 0)), int(entry.get("end", -1)))
    if abs(stride) != size or ends != ((0, -1) if stride > 0 else (-1, 0)):
        raise Unsupported("a sliced input must be read from one end to the other, without gaps")
    count = x.shape[axis] // size
    parts = shapes.move_axis(
        shapes.reshape(x, (*x.shape[:axis], count, size, *x.shape[axis + 1 :])), axis, 0
    )
    return parts if stride > 0 else shapes.flip(parts, [0])


def _joined(steps: Value, entry: Entry) -> Value:
    """An output, from every step's result: the last, or all of them along an axis."""
    if "axis" not in entry:
        return indexing.checked_gather(steps, ops.constant(-1, int32))
    axis = shapes.axis_of(steps.rank - 1, int(entry["axis"]))
    ordered = steps if int(entry.get("stride", 1)) > 0 else shapes.flip(steps, [0])
    return shapes.flatten(shapes.move_axis(ordered, 0, axis), axis, axis + 1)


@handles("Loop", note="unrolled if it has a constant count and no condition")
def loop(*inputs: Value, context: Context) -> Sequence[Value]:
    """The first two inputs are the count, which is -1 for no limit, and the condition."""
    trips, going = (shapes.reshape(x, ()) for x in inputs[:2])
    if trips.is_static:
        return _iterate(context, inputs, trips if number(trips, "its count") >= 0 else None, going)
    endless = ops.lesser(trips, trips.scalar(0))
    return _iterate(
        context, inputs, settled(ops.where(endless, trips.scalar(UNBOUNDED), trips)), going
    )


@handles("TensorIterator", note="unrolled, unless its length is dynamic")
def tensor_iterator(*inputs: Value, context: Context) -> Sequence[Value]:
    return _iterate(context, inputs, None, ops.constant(True))


def _iterate(
    context: Context, inputs: Sequence[Value], trips: Value | None, going: Value
) -> list[Value]:
    fed, made = (_entries(context, f"port_map/{end}") for end in ("input", "output"))
    given = {entry[_INSIDE]: inputs[int(entry[_OUTSIDE])] for entry in fed}
    sliced = {x[_INSIDE]: _parts(given[x[_INSIDE]], x) for x in fed if "axis" in x}
    for parts in sliced.values():
        count = ops.constant(parts.shape[0], int32)
        trips = count if trips is None else settled(ops.min(count, shapes.cast(trips, int32)))
    back = {
        x.attrib["to-layer"]: x.attrib["from-layer"]
        for x in context.layer.xml.findall("back_edges/edge")
    }
    carried = [*back.values()]
    collected = [x[_INSIDE] for x in made if "axis" in x or x[_INSIDE] not in carried]
    conditions, body = _special(context, "execution_condition"), context.layer.bodies["body"]

    def step(at: Value, state: Sequence[Value]) -> list[Value]:
        now = given | dict(zip(back, state[1:], strict=True))
        now |= {id: indexing.gather(parts, at) for id, parts in sliced.items()}
        for id in _special(context, "current_iteration"):
            port = body.layers[id].outputs[0]
            now[id] = shapes.reshape(
                shapes.cast(at, data_type(port.element)), [1] * len(port.shape)
            )
        results = context.run("body", now, [*conditions, *carried, *collected])
        return (
            [shapes.reshape(results[0], ()), *results[1:]] if conditions else [state[0], *results]
        )

    first, size = [going, *(given[id] for id in back)], len(body.layers)
    results = _unrolled(context, step, first, trips)
    if results is None:
        with context.walker.session.nested(size):
            results = looping.counted(trips, step, first, going=lambda state: state[0])
    last = dict(zip(carried, results[1:], strict=False))
    stacks = dict(zip(collected, results[len(first) :], strict=True))
    return [
        _joined(stacks[x[_INSIDE]], x)
        if "axis" in x or x[_INSIDE] not in last
        else last[x[_INSIDE]]
        for x in made
    ]


def _unrolled(
    context: Context,
    step: Callable[[Value, Sequence[Value]], list[Value]],
    state: Sequence[Value],
    trips: Value | None,
) -> Sequence[Value] | None:
    """As `looping.counted`, if the count is known and no condition ends the loop sooner."""
    if not (trips and trips.is_static and 0 < (count := number(trips, "its count")) <= MAX_STEPS):
        return None
    emitted = []
    with context.walker.session.nested(len(context.layer.bodies["body"].layers), count):
        for at in range(count):
            if not (state[0].is_static and number(state[0], "its condition")):
                return None
            results = step(ops.constant(at, int32), state)
            emitted.append(results[len(state) :])
            state = results[: len(state)]
    return [*state, *(shapes.stack(items, 0) for items in zip(*emitted, strict=True))]
