"""Subgraphs and variables."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from bridge.errors import Unsupported
from bridge.importers import control
from bridge.importers.control import choose
from bridge.importers.tflite.registry import handles
from bridge.importers.tflite.walker import Context, Stored
from bridge.ir import Value
from bridge.lower import shapes
from bridge.lower.looping import terms


def _passed_on(results: Sequence[Any]) -> tuple[Stored, ...]:
    return tuple(map(Stored, results))


def _run(context: Context, subgraph: int, given: Sequence[Any]) -> list[Any]:
    """A branch or a step may be discarded, so the variables pass in and out as its other values."""
    memory = context.walker.memory
    return memory.packed(context.run(subgraph, memory.unpacked(given)))


@handles("IF", note="one branch if the condition is constant, else both and a selection")
def conditional(*inputs: Any, then: int, otherwise: int, context: Context) -> tuple[Stored, ...]:
    condition, *arguments = context.stored_inputs()
    memory = context.walker.memory
    given = memory.packed(arguments)
    first, second = (partial(_run, context, index, given) for index in (then, otherwise))
    return _passed_on(memory.unpacked(choose(condition, first, second)))


@handles("WHILE", note="unrolled if it has a constant bound")
def loop(*inputs: Any, condition: int, body: int, context: Context) -> tuple[Stored, ...]:
    memory = context.walker.memory

    def conditions(now: Sequence[Any]) -> list[Value]:
        going, *variables = _run(context, condition, now)
        if any(new is not old for new, old in zip(variables[::-1], now[::-1], strict=False)):
            raise Unsupported("its condition changes a variable", "Change it in the loop's body.")
        return terms(going)

    step, state = partial(_run, context, body), memory.packed(context.stored_inputs())
    return _passed_on(memory.unpacked(control.loop(conditions, step, state)))


@handles("STABLEHLO_COMPOSITE", note="by its decomposition")
def composite(*inputs: Any, subgraph: int, context: Context) -> tuple[Stored, ...]:
    return _passed_on(context.run(subgraph, context.stored_inputs()))


@handles("CALL_ONCE")
def initialize(*, subgraph: int, context: Context) -> tuple[Stored, ...]:
    context.walker.memory.initializing = True
    try:
        return _passed_on(context.run(subgraph, []))
    finally:
        context.walker.memory.initializing = False


handles("VAR_HANDLE")(lambda *, container, name: Stored((container, name)))


@handles("ASSIGN_VARIABLE", note="the variable becomes state")
def assign(handle: tuple[str, str], value: Value, *, context: Context) -> tuple[()]:
    memory, name = context.walker.memory, handle[1] or "variable"
    if memory.initializing:
        memory.declare(handle, name, value)
    else:
        if handle not in memory.values:
            # It is written before it is read, so any first value will do.
            memory.declare(handle, name, shapes.full(value.shape, 0, value.dtype))
        memory.write(handle, value)
        memory.has_state = True
    return ()


@handles("READ_VARIABLE")
def read(handle: object, *, context: Context) -> Value:
    if handle not in context.walker.memory.values:
        raise Unsupported("the model holds no value for this variable")
    return context.walker.memory.values[handle]
