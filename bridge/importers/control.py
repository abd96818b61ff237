"""Conditionals, and loops that are unrolled where they can be."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import count, islice
from typing import Any

from bridge.errors import Unsupported
from bridge.importers.fixing import advice_to_decide
from bridge.importers.handlers import MAX_STEPS, advising, check_steps, known
from bridge.importers.looping import PLAIN, Form, State, repeat
from bridge.ir import Value, checks, ops
from bridge.lower import shapes

Select = Callable[[Value, Any, Any], Any]


class Endless(Exception):
    """A loop has no constant bound."""


def select(condition: Value, a: Any, b: Any) -> Any:
    if a is b:
        return a
    if isinstance(a, Value) and isinstance(b, Value) and a.type == b.type:
        return ops.where(shapes.reshape(condition, ()), a, b)
    if isinstance(a, list) and isinstance(b, list) and len(a) == len(b):
        return [select(condition, *_filled(x, y)) for x, y in zip(a, b, strict=True)]
    raise Unsupported(
        "the shape of a result depends on a condition that is only known at run time",
        "Give the result one shape in every case, or make the condition a constant.",
    )


def _filled(*items: Any) -> Sequence[Any]:
    """An item that has not been set in its list reads as 0."""
    if isinstance(like := items[0] or items[1], Value):
        return [x or shapes.full(like.shape, 0, like.dtype) for x in items]
    return items


def choose(
    condition: Value,
    then: Callable[[], State],
    otherwise: Callable[[], State],
    select: Select = select,
) -> State:
    """Only the branch that is taken, where that is known; else both, and a selection."""
    if condition.is_static:
        return then() if known(condition).item() else otherwise()
    with advising(partial(advice_to_decide, condition, False)), checks.only_if(condition):
        first = then()
    unless = checks.only_if(ops.logical_not(condition))
    with advising(partial(advice_to_decide, condition, True)), unless:
        return [select(condition, a, b) for a, b in zip(first, otherwise(), strict=True)]


def terms(condition: Value) -> list[Value]:
    """What must all be true for the condition to be."""
    node = condition.node
    if node.op in (ops.logical_and, ops.reshape):
        return [term for operand in node.operands for term in terms(operand)]
    return [condition]


def loop(
    conditions: Callable[[State], Sequence[Value]],
    body: Callable[[State], State],
    state: State,
    select: Select = select,
    form: Form = PLAIN,
) -> State:
    try:
        return unroll(conditions, body, state, select=select)
    except Endless:
        return repeat(conditions, body, state, form)


def unroll(
    conditions: Callable[[State], Sequence[Value]],
    body: Callable[[State], State],
    state: State,
    limit: int | None = None,
    select: Select = select,
) -> State:
    """Run a loop to its known bound. If it may end sooner, later steps' results are discarded."""
    result, running = state, None
    for step in islice(count(1), limit):
        with checks.only_if(running):
            asked = conditions(state)
        bounds = [known(term).item() for term in asked if term.is_static]
        if not all(bounds):
            break
        for term in (term for term in asked if not term.is_static):
            running = term if running is None else ops.logical_and(running, term)
        is_unbounded = not bounds and (limit is None or limit > MAX_STEPS)
        if running and (is_unbounded or not running.node.reads_data):
            raise Endless
        check_steps(step)
        with checks.only_if(running):
            state = body(state)
        pairs = zip(state, result, strict=True)
        result = [select(running, new, old) for new, old in pairs] if running else state
    return result


def scan(
    body: Callable[[State], State], state: State, sequences: Iterable[Sequence[Any]]
) -> tuple[State, list[State]]:
    """The last state, and what each step gave beyond the next state."""
    emitted = []
    for items in zip(*sequences, strict=True):
        results = body([*state, *items])
        state = results[: len(state)]
        emitted.append(results[len(state) :])
    return state, emitted
