"""Control flow. Branches are chosen or blended, and loops are unrolled where they can be."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

import numpy as np

from bridge.errors import Unsupported
from bridge.importers import control
from bridge.importers.elements import data_type
from bridge.importers.handlers import MAX_STEPS, check_steps
from bridge.importers.onnx.elements import Typed, boolean
from bridge.importers.onnx.registry import handles
from bridge.importers.onnx.source import Body
from bridge.importers.onnx.walker import ABSENT, Context
from bridge.importers.operands import number
from bridge.importers.summary import Port
from bridge.ir import Value, ops
from bridge.ir.schema import Ints
from bridge.ir.shapes.dim import Dim
from bridge.ir.types import int32, int64
from bridge.lower import indexing, looping, shapes


@handles("If", note="with a condition on data, both branches run and must give equal shapes")
def branch(
    condition: Value, *, context: Context, then_branch: Body, else_branch: Body
) -> tuple[Typed, ...]:
    then, otherwise = (partial(context.run, body, []) for body in (then_branch, else_branch))
    with context.nested():
        return tuple(control.choose(condition, then, otherwise, _select))


def _select(condition: Value, a: Typed, b: Typed) -> Typed:
    return Typed(control.select(condition, a.value, b.value), a.element)


_FORM = looping.Form(lambda x: x.value, lambda like, value: Typed(value, like.element))


@handles("Loop", note="unrolled if it has a constant bound")
def loop(
    trips: Value | None = None,
    condition: Value | None = None,
    *initial: Any,
    context: Context,
    body: Body,
) -> tuple[Typed, ...]:
    with suppress(control.Endless):
        if trips is None or trips.is_static:
            return _unrolled(trips, condition, context, body)
    true = boolean(ops.constant(np.full(condition.shape if condition else (), True)))

    def step(number: Value, now: Sequence[Typed]) -> Sequence[Typed]:
        counter = Typed(ops.cast(number, int64), "int64")
        again, *results = context.run(body, [counter, true, *now[1:]])
        return [boolean(shapes.reshape(again.value, now[0].value.shape)), *results]

    state = [boolean(condition) if condition else true, *(x or ABSENT for x in context.inputs[2:])]
    with context.nested(len(body.order)):
        return tuple(looping.counted(trips, step, state, _FORM, lambda now: now[0].value)[1:])


def _unrolled(
    trips: Value | None, condition: Value | None, context: Context, body: Body
) -> tuple[Typed, ...]:
    limit = None if trips is None else max(number(trips, ""), 0)
    true = ops.constant(np.full(condition.shape if condition else (), True))
    state = [boolean(condition or true), *(x or ABSENT for x in context.inputs[2:])]
    scan_ports = body.outputs[len(state) :]
    steps: list[Sequence[Typed]] = []

    def conditions(now: Sequence[Typed]) -> list[Value]:
        going = now[0].value
        if scan_ports and not going.is_static:
            raise control.Endless
        # A condition that the body does not compute will not change, so the count decides.
        if steps and limit and going.is_constant and number(going, ""):
            check_steps(limit)
        return [term for term in looping.terms(going) if term is not true]

    def step(now: Sequence[Typed]) -> Sequence[Typed]:
        counter = Typed(ops.constant(len(steps), int64), "int64")
        again, *results = context.run(body, [counter, boolean(true), *now[1:]])
        steps.append(results[len(now) - 1 :])
        return [boolean(shapes.reshape(again.value, now[0].value.shape)), *results[: len(now) - 1]]

    with context.nested(len(body.order), limit if limit and limit <= MAX_STEPS else 1):
        _, *carried = control.unroll(conditions, step, state, limit, _select)
    return (*carried, *_stacked(steps, scan_ports))


def _stacked(steps: Sequence[Sequence[Typed]], ports: Sequence[Port]) -> Iterator[Typed]:
    for i, port in enumerate(ports):
        if steps:
            yield Typed(shapes.stack((step[i].value for step in steps), 0), steps[0][i].element)
        else:
            sizes = [size if isinstance(size, int) else 0 for size in port.shape or ()]
            yield Typed(shapes.full([0, *sizes], 0, data_type(port.dtype)), port.dtype)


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
    scan_row = partial(scan, context=context, body=body, num_scan_inputs=num_scan_inputs)
    with context.nested(steps=inputs[0].shape[0]):
        batch = zip(*(shapes.unstack(x, 0) for x in inputs), strict=True)
        rows = [scan_row(*row, scan_input_directions=directions) for row in batch]
    return tuple(_stacked(rows, body.outputs))


@handles("Scan", since=9, note="unrolled, unless its length is dynamic")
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
    # Opset 8 has the sequences' lengths before these inputs.
    typed = [Typed(x, context.element(i - len(inputs))) for i, x in enumerate(inputs)]
    count = len(inputs) - num_scan_inputs
    states, sequences = typed[:count], typed[count:]
    axes = scan_input_axes or [0] * num_scan_inputs
    backward = scan_input_directions or [0] * num_scan_inputs
    if isinstance(length := sequences[0].value.shape[axes[0]], Dim):

        def step(at: Value, now: Sequence[Typed]) -> Sequence[Typed]:
            items = [
                Typed(indexing.gather(x.value, -1 - at if back else at, axis), x.element)
                for x, axis, back in zip(sequences, axes, backward, strict=True)
            ]
            return context.run(body, [*now, *items])

        with context.nested(len(body.order)):
            results = list(looping.counted(ops.constant(length, int32), step, states, _FORM))
    else:
        with context.nested(len(body.order), length):
            slices = [
                [Typed(p, x.element) for p in shapes.unstack(x.value, axis)[:: -1 if back else 1]]
                for x, axis, back in zip(sequences, axes, backward, strict=True)
            ]
            last, steps = control.scan(partial(context.run, body), states, slices)
        results = [*last, *_stacked(steps, body.outputs[count:])]
    for i, y in enumerate(results[count:]):
        is_backward = scan_output_directions and scan_output_directions[i]
        value = shapes.flip(y.value, [0]) if is_backward else y.value
        axis = scan_output_axes[i] if scan_output_axes else 0
        results[count + i] = Typed(shapes.move_axis(value, 0, axis), y.element)
    return tuple(results)
