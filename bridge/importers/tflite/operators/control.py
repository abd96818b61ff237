"""Subgraphs and variables, and what a static graph without state cannot hold."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from bridge.errors import Unsupported
from bridge.importers import control
from bridge.importers.control import choose, terms
from bridge.importers.tflite.registry import handles
from bridge.importers.tflite.walker import Context, Stored
from bridge.ir import Value


def _passed_on(results: Sequence[Any]) -> tuple[Stored, ...]:
    return tuple(map(Stored, results))


@handles("IF", note="one branch if the condition is constant, else both and a selection")
def conditional(*inputs: Any, then: int, otherwise: int, context: Context) -> tuple[Stored, ...]:
    condition, *arguments = context.stored_inputs()
    first, second = (partial(context.run, index, arguments) for index in (then, otherwise))
    return _passed_on(choose(condition, first, second))


@handles("WHILE", note="unrolled if it has a constant bound")
def loop(*inputs: Any, condition: int, body: int, context: Context) -> tuple[Stored, ...]:
    step, state = partial(context.run, body), context.stored_inputs()
    return _passed_on(control.loop(lambda now: terms(*context.run(condition, now)), step, state))


@handles("STABLEHLO_COMPOSITE", note="by its decomposition")
def composite(*inputs: Any, subgraph: int, context: Context) -> tuple[Stored, ...]:
    return _passed_on(context.run(subgraph, context.stored_inputs()))


@handles("CALL_ONCE")
def initialize(*, subgraph: int, context: Context) -> tuple[Stored, ...]:
    context.walker.initializing = True
    try:
        return _passed_on(context.run(subgraph, []))
    finally:
        context.walker.initializing = False


handles("VAR_HANDLE")(lambda *, container, name: Stored((container, name)))


@handles("ASSIGN_VARIABLE", note="only to give a variable its first value")
def assign(handle: object, value: Value, *, context: Context) -> tuple[()]:
    if not context.walker.initializing:
        raise Unsupported(
            "it changes a variable, and a graph keeps no state",
            "Export the model with its state as inputs and outputs.",
        )
    context.walker.variables[handle] = value
    return ()


@handles("READ_VARIABLE")
def read(handle: object, *, context: Context) -> Value:
    if handle not in context.walker.variables:
        raise Unsupported("the model holds no value for this variable")
    return context.walker.variables[handle]
