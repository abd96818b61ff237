"""Conditionals, and loops that are unrolled where they can be."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import count, islice
from typing import Any

from bridge.errors import Problem, Unsupported
from bridge.importers.fixing import advice_to_decide
from bridge.importers.handlers import (
    FAILED,
    MAX_STEPS,
    Skipped,
    advising,
    check_steps,
    current_session,
    fork,
    known,
    note_assumption,
)
from bridge.ir import Value, checks, ops
from bridge.ir.shapes.dim import Condition, is_data_dependent
from bridge.lower import shapes
from bridge.lower.looping import PLAIN, Form, State, repeat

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
    """Only the branch that is taken, where that is known; else both, and a selection.

    Where a size decides, and a branch serves only the sizes that take it, each gets its own graph.
    """
    if condition.is_static:
        return then() if known(condition).item() else otherwise()
    both, session = partial(_both, condition, then, otherwise, select), current_session()
    if session.sides is None or condition.node.op is not ops.sizes:
        return both()
    is_taken = known(condition).item() != 0
    if isinstance(is_taken, Condition):
        if is_data_dependent(is_taken.size):
            return both()
        if (selected := session.tentatively(both)) is not FAILED:
            return selected
    return then() if fork(is_taken) else otherwise()


def _both(
    condition: Value, then: Callable[[], State], otherwise: Callable[[], State], select: Select
) -> State:
    """A branch in which the source would fail becomes a check that it is not taken."""
    session = current_session()
    before, guards = dict(session.problems), (condition, ops.logical_not(condition))
    results: list[State | Problem | None] = []
    for is_then, guard, branch in zip((True, False), guards, (then, otherwise), strict=True):
        earlier = [*session.problems]
        try:
            with advising(partial(advice_to_decide, condition, not is_then)), checks.only_if(guard):
                results.append(branch())
        except Skipped:
            results.append(session.invalid(earlier))
    match results:
        case [Sequence() as first, Sequence() as second]:
            with advising(partial(advice_to_decide, condition, True)):
                return [select(condition, a, b) for a, b in zip(first, second, strict=True)]
        case [Sequence() as valid, Problem() as fault] | [Problem() as fault, Sequence() as valid]:
            session.problems, reason = before, f"{fault.layer} fails at these sizes: {fault.reason}"
            checks.that(guards[results.index(valid)], reason)
            note_assumption(f"A run stops if it takes the branch in which {reason}.")
            return valid
    raise Skipped


def squeeze(x: Value, axes: Sequence[int] | None) -> Value:
    """With no axes, all of size 1 go. A dynamic one gives another rank there, so another graph."""
    return shapes.squeeze(x, axes or [a for a, size in enumerate(x.shape) if not fork(size != 1)])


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
