"""Conditionals and loops. Function calls have been inlined before any handler runs."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from bridge.errors import Unsupported
from bridge.importers import control
from bridge.importers.control import choose
from bridge.importers.tensorflow.layers import Body
from bridge.importers.tensorflow.registry import handles
from bridge.importers.tensorflow.sequences import LISTS, NoCell, Stacked, recur
from bridge.importers.tensorflow.walker import Context
from bridge.ir import Value, ops
from bridge.lower import looping
from bridge.lower.looping import terms

_IF = "one branch if the condition is constant, else both and a selection"
_LOOP = "unrolled if it has a constant bound"


def truth(x: Value) -> Value:
    """A scalar is true if it is not zero, and any other tensor if it is not empty."""
    if x.rank:
        return ops.constant(x.size > 0)
    return x if x.dtype == "uint8" else ops.not_equal(x, x.scalar(0))


@handles("If", "StatelessIf", note=_IF)
def conditional(
    condition: Value, *inputs: Any, then_branch: str, else_branch: str, context: Context
) -> tuple[Any, ...]:
    return tuple(
        choose(
            truth(condition),
            lambda: context.run(context.function(then_branch), inputs),
            lambda: context.run(context.function(else_branch), inputs),
        )
    )


@handles("Case", "StatelessCase", note=_IF)
def case(index: Value, *inputs: Any, branches: list[str], context: Context) -> tuple[Any, ...]:
    """An index out of range takes the last branch."""

    def run(position: int) -> Sequence[Any]:
        return context.run(context.function(branches[position]), inputs)

    def onward(position: int) -> Sequence[Any]:
        if position == len(branches) - 1:
            return run(position)
        chosen = ops.equal(index, index.scalar(position))
        return choose(chosen, partial(run, position), partial(onward, position + 1))

    return tuple(onward(0))


@handles("Merge", note="with Switch, a conditional of a frozen graph")
def merge(*inputs: Value, context: Context) -> Any:
    if not context.layer.deferred:
        raise Unsupported("it is not part of a two-way conditional or of a loop", _UNLOWERED)
    then, otherwise = context.layer.deferred
    [result] = choose(
        inputs[0], lambda: [context.compute(then)], lambda: [context.compute(otherwise)]
    )
    return result


_UNLOWERED = "Convert the SavedModel, or freeze with lower_control_flow=False."


def _loop(condition: Body, body: Body, state: Sequence[Any], context: Context) -> tuple[Any, ...]:
    def conditions(now: Sequence[Any]) -> list[Value]:
        return terms(truth(*context.run(condition, now)))

    step = partial(context.run, body)
    if not any(isinstance(x, Stacked) for x in state):
        return tuple(control.loop(conditions, step, state))
    ends = enumerate(zip(body.arguments, body.results, strict=True))
    invariant = {i for i, (given, made) in ends if body.resolve(made, ["Identity"]) == given}
    with suppress(NoCell):
        return tuple(recur(conditions, step, state, invariant))
    return tuple(looping.repeat(conditions, step, state, LISTS))


@handles("While", "StatelessWhile", note=_LOOP)
def loop(*state: Any, cond: str, body: str, context: Context) -> tuple[Any, ...]:
    return _loop(context.function(cond), context.function(body), state, context)


@handles("LoopCond", note="with Enter, Exit and NextIteration, a loop of a frozen graph")
def lowered_loop(*state: Any, context: Context) -> tuple[Any, ...]:
    if not context.layer.bodies:
        raise Unsupported("it is not part of a complete loop", _UNLOWERED)
    condition, body = context.layer.bodies
    return _loop(condition, body, state, context)


# A branch that has been differentiated also returns its intermediate values, as optionals.
handles("OptionalFromValue", "OptionalNone")(lambda *values: None)
