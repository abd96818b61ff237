"""Control flow. The IR has none, so branches are chosen or blended, and loops are unrolled."""

import itertools
from collections.abc import Sequence
from typing import Any

from bridge.errors import Unsupported
from bridge.importers.elements import data_type
from bridge.importers.handlers import MAX_STEPS, check_steps
from bridge.importers.onnx.elements import Typed, boolean
from bridge.importers.onnx.registry import handles, number
from bridge.importers.onnx.source import Body
from bridge.importers.onnx.walker import Context
from bridge.importers.summary import Port
from bridge.ir import Value, ops
from bridge.ir.schema import Ints
from bridge.ir.types import int64
from bridge.lower import shapes

_ONE_STEP = "Give the loop a fixed trip count, or convert one step and loop in your own code."


@handles("If", note="with a run-time condition, both branches run and must give equal shapes")
def branch(
    condition: Value, *, context: Context, then_branch: Body, else_branch: Body
) -> tuple[Typed, ...]:
    with context.nested():
        if condition.is_static:
            return context.run(then_branch if number(condition, "") else else_branch, [])
        results = zip(context.run(then_branch, []), context.run(else_branch, []), strict=True)
    return tuple(Typed(_blend(condition, a.value, b.value), a.element) for a, b in results)


def _blend(condition: Value, a: Any, b: Any) -> Any:
    if a is b:
        return a
    if isinstance(a, list) and isinstance(b, list) and len(a) == len(b):
        return [_blend(condition, x, y) for x, y in zip(a, b, strict=True)]
    if not (isinstance(a, Value) and isinstance(b, Value) and a.type == b.type):
        raise Unsupported(
            "the shape of its result depends on a condition that is only known at run time",
            "Make the condition a constant, and convert the model once for each case.",
        )
    return ops.where(shapes.reshape(condition, ()), a, b)


@handles("Loop", note="unrolled; to end early at run time it needs a bound and no scan outputs")
def loop(
    trips: Value | None = None,
    condition: Value | None = None,
    *initial: Any,
    context: Context,
    body: Body,
) -> tuple[Typed, ...]:
    if trips is not None and not trips.is_static:
        raise Unsupported("its trip count is only known at run time", _ONE_STEP)
    limit = None if trips is None else max(number(trips, ""), 0)
    bound = limit if limit is not None and limit <= MAX_STEPS else None
    going = condition or ops.constant(True)
    carried: Sequence[Typed] = [x or Typed(None, "undefined") for x in context.inputs[2:]]
    scan_ports = body.outputs[1 + len(carried) :]
    steps = []
    with context.nested(len(body.order), bound or 1):
        for step in itertools.islice(itertools.count(), limit):
            if going.is_static and not number(going, ""):
                break
            if not going.is_static and (bound is None or scan_ports):
                raise Unsupported("how often it runs is only known at run time", _ONE_STEP)
            # A condition that the body does not compute will not change, so the bound decides.
            check_steps(limit if step and limit and going.is_constant else step + 1)
            given = [Typed(ops.constant(step, int64), "int64"), boolean(going), *carried]
            again, *results = context.run(body, given)
            updated, scanned = results[: len(carried)], results[len(carried) :]
            steps.append(scanned)
            if going.is_static:
                going, carried = again.value, updated
                continue
            pairs = zip(updated, carried, strict=True)
            carried = [Typed(_blend(going, a.value, b.value), a.element) for a, b in pairs]
            going = ops.logical_and(going, shapes.reshape(again.value, going.shape))
    stacks = (_stacked([s[i] for s in steps], 0, port) for i, port in enumerate(scan_ports))
    return (*carried, *stacks)


def _stacked(items: Sequence[Typed], axis: int, port: Port) -> Typed:
    if items:
        return Typed(shapes.stack((item.value for item in items), axis), items[0].element)
    sizes = [size if isinstance(size, int) else 0 for size in port.shape or ()]
    sizes.insert(shapes.axis_of(len(sizes) + 1, axis), 0)
    return Typed(shapes.full(sizes, 0, data_type(port.dtype)), port.dtype)


def _scan(
    context: Context,
    body: Body,
    inputs: Sequence[Typed],
    num_scan_inputs: int,
    scan_input_axes: Ints = (),
    scan_input_directions: Ints = (),
    scan_output_axes: Ints = (),
    scan_output_directions: Ints = (),
) -> tuple[Typed, ...]:
    count = len(inputs) - num_scan_inputs
    states, sequences = inputs[:count], inputs[count:]
    axes = scan_input_axes or [0] * num_scan_inputs
    with context.nested(len(body.order), sequences[0].value.shape[axes[0]]):
        backward = scan_input_directions or [0] * num_scan_inputs
        slices = [
            [Typed(part, x.element) for part in shapes.unstack(x.value, axis)[:: -1 if back else 1]]
            for x, axis, back in zip(sequences, axes, backward, strict=True)
        ]
        steps = []
        for items in zip(*slices, strict=True):
            results = context.run(body, [*states, *items])
            states = results[:count]
            steps.append(results[count:])
    stacks = []
    for i, port in enumerate(body.outputs[count:]):
        order = -1 if scan_output_directions and scan_output_directions[i] else 1
        axis = scan_output_axes[i] if scan_output_axes else 0
        stacks.append(_stacked([step[i] for step in steps[::order]], axis, port))
    return (*states, *stacks)


@handles("Scan")
def scan_each_of_batch(
    lengths: Value | None,
    *inputs: Value,
    context: Context,
    body: Body,
    num_scan_inputs: int,
    directions: Ints = (),
) -> tuple[Typed, ...]:
    """In opset 8 everything has a batch axis first."""
    if lengths is not None:
        raise Unsupported("sequence lengths are not supported", "Export with opset 9 or later.")
    rows = []
    with context.nested(steps=inputs[0].shape[0]):
        for row in zip(*(shapes.unstack(x, 0) for x in inputs), strict=True):
            typed = [Typed(x, context.element(i)) for i, x in enumerate(row, 1)]
            rows.append(_scan(context, body, typed, num_scan_inputs, (), directions))
    return tuple(_stacked([row[i] for row in rows], 0, p) for i, p in enumerate(body.outputs))


@handles("Scan", since=9, note="unrolled")
def scan(
    *inputs: Value,
    context: Context,
    body: Body,
    num_scan_inputs: int,
    scan_input_axes: Ints = (),
    scan_input_directions: Ints = (),
    scan_output_axes: Ints = (),
    scan_output_directions: Ints = (),
) -> tuple[Typed, ...]:
    typed = [Typed(x, context.element(i)) for i, x in enumerate(inputs)]
    read, write = (
        (scan_input_axes, scan_input_directions),
        (scan_output_axes, scan_output_directions),
    )
    return _scan(context, body, typed, num_scan_inputs, *read, *write)
