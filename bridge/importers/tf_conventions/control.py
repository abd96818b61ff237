"""Conditionals and loops in a graph that has neither."""

from collections.abc import Callable, Sequence
from itertools import count
from typing import Any

from bridge.errors import Unsupported
from bridge.importers.limits import known
from bridge.ir import Value, ops
from bridge.lower import shapes

# Values, or lists of them.
State = Sequence[Any]


def truth(x: Value) -> Value:
    """A scalar is true if it is not zero, and any other tensor if it is not empty."""
    return ops.not_equal(x, x.scalar(0)) if x.rank == 0 else ops.constant(x.size > 0)


def choose(condition: Value, then: Callable[[], State], otherwise: Callable[[], State]) -> State:
    """Only the branch that is taken, where that is known; else both, and a selection."""
    if condition.is_static:
        return then() if known(condition).item() else otherwise()
    return [_select(condition, a, b) for a, b in zip(then(), otherwise(), strict=True)]


def _select(condition: Value, a: Any, b: Any) -> Any:
    if a is b:
        return a
    if isinstance(item := a or b, Value):  # one that has not been set in its list reads as 0
        a, b = (shapes.full(item.shape, 0, item.dtype) if x is None else x for x in (a, b))
    if isinstance(a, Value) and isinstance(b, Value) and a.type == b.type:
        return ops.where(shapes.reshape(condition, ()), a, b)
    if isinstance(a, list) and isinstance(b, list) and len(a) == len(b):
        return [_select(condition, *pair) for pair in zip(a, b, strict=True)]
    raise Unsupported(
        "the shape of a result depends on a condition that is only known at run time",
        "Give the result one shape in every case, or make the condition a constant.",
    )


def _terms(condition: Value) -> list[Value]:
    """What must all be true for the condition to be."""
    node = condition.node
    if node.op is ops.logical_and:
        return [term for operand in node.operands for term in _terms(operand)]
    return _terms(node.operands[0]) if node.op is ops.reshape else [condition]


def unroll(
    condition: Callable[[State], Value],
    body: Callable[[State], State],
    state: State,
    check_steps: Callable[[int], None],
) -> State:
    """Run a loop to its known bound. If it may end sooner, later steps' results are discarded."""
    result, running = state, None
    for step in count(1):
        terms = _terms(condition(state))
        bounds = [bool(known(term).item()) for term in terms if term.is_static]
        if not bounds:
            raise Unsupported(
                "the number of iterations is only known at run time",
                "Give the loop a constant maximum_iterations.",
            )
        if not all(bounds):
            break
        check_steps(step)
        for term in (term for term in terms if not term.is_static):
            running = term if running is None else ops.logical_and(running, term)
        state = body(state)
        result = state if running is None else _select(running, list(state), list(result))
    return result
