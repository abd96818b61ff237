"""Loops that cannot be unrolled, since a dynamic size or the data says how often they run."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import Any

from bridge.errors import Unsupported
from bridge.ir import Value, checks, ops, static
from bridge.ir.graph import topological
from bridge.ir.loops import Bodies
from bridge.ir.matching import either_order, made_by, number
from bridge.ir.shapes import data_dependent
from bridge.ir.shapes.dim import maximum
from bridge.ir.shapes.scope import UNBOUNDED, assume_equal
from bridge.ir.shapes.symbolic import settled
from bridge.ir.types import int32, int64, uint8
from bridge.lower import shapes

# Values, lists of them, or whatever an importer's own `Form` understands.
State = Sequence[Any]

_ADVICE = (
    "Give the loop a constant bound (in TensorFlow: maximum_iterations) and fix the sizes with "
    "--dim, or convert one step and loop in your own code."
)


@dataclass(frozen=True)
class Form:
    """How an importer holds values: the one in an item, and an item like another that holds one."""

    value: Callable[[Any], Any] = lambda item: item
    item: Callable[[Any, Value], Any] = lambda like, value: value

    def of(self, item: Any) -> Any:
        return item if isinstance(item, Value) else self.value(item)

    def like(self, item: Any, value: Value) -> Any:
        return value if isinstance(item, Value) else self.item(item, value)


PLAIN = Form()


def _refusal(reason: str) -> Unsupported:
    return Unsupported(f"how often it runs is only known at run time, and {reason}", _ADVICE)


def repeat(
    conditions: Callable[[State], Sequence[Value]],
    body: Callable[[State], State],
    initial: State,
    form: Form = PLAIN,
) -> State:
    """Only what a step changes is carried, so that weights and axes stay constants."""

    def test(state: State) -> Value:
        terms = [shapes.reshape(term, [1]) for term in conditions(state)]
        return ops.cast(reduce(ops.logical_and, terms or [ops.constant([True])]), int32)

    loop = next(data_dependent.current.get().streams)
    carried: dict[int, Value] = {}
    firsts: dict[int, Value] = {}
    state = list(initial)
    starts, stated = test(initial), data_dependent.current.get().checks
    earlier = len(stated)
    while True:
        del stated[earlier:]  # only the last try is the body
        with checks.only_if(ops.cast(starts, uint8)):
            stepped = body(state)
        pairs = enumerate(zip(state, stepped, strict=True))
        changed = [at for at, (a, b) in pairs if at not in firsts and not _same(a, b, form)]
        if not changed:
            break
        for at in changed:
            first, later = form.of(initial[at]), form.of(stepped[at])
            if first is None and isinstance(later, Value):  # a list that nothing is written to yet
                first = shapes.full(later.shape, 0, later.dtype)
            if not isinstance(first, Value):
                raise _refusal("it changes a list")
            firsts[at], carried[at] = first, ops.carried(_portable(first), loop, at + 1)
            state[at] = form.like(initial[at], shapes.cast(carried[at], first.dtype))
    before = [ops.carried(starts, loop, 0), *carried.values()]
    after = [test(stepped), *(_next(firsts[at], form.of(stepped[at])) for at in carried)]
    _, *finals = ops.loop(before, after)
    _check_body(after, loop)
    for (at, first), last in zip(firsts.items(), finals, strict=True):
        state[at] = form.like(initial[at], shapes.cast(last, first.dtype))
    return state


def _same(a: Any, b: Any, form: Form) -> bool:
    x, y = form.of(a), form.of(b)
    if x is y or not all(isinstance(v, Value) and v.is_static and v.size == 1 for v in (x, y)):
        return x is y
    return bool(x.type == y.type and static(x) == static(y))


def _portable(x: Value) -> Value:
    """Between graphs, every browser takes int32."""
    return shapes.cast(x, int32) if x.dtype.bits <= 8 else x


def _next(first: Value, later: Any) -> Value:
    if not (isinstance(later, Value) and assume_equal(later.shape, first.shape)):
        raise _refusal(f"a step changes the shape of {first.type}")
    return _portable(later)


def _check_body(after: Sequence[Value], loop: int) -> None:
    nodes = topological([*after, *data_dependent.current.get().binders])
    bodies = Bodies(nodes)
    for node in nodes:
        if node.op is ops.random and node.args["stream"] > loop:
            raise _refusal(f"each step draws random numbers in {node.origin}")
        if node.op is ops.bind and node in bodies and _is_named(node.args["size"], after):
            raise _refusal(f"each step decides a size in {node.origin}")


def _is_named(size: int, roots: Sequence[Value]) -> bool:
    return any(str(size) in node.size_names for node in topological(roots))


def terms(condition: Value) -> list[Value]:
    """What must all be true for the condition to be."""
    node = condition.node
    if node.op in (ops.logical_and, ops.reshape):
        return [term for operand in node.operands for term in terms(operand)]
    return [condition]


def counted(
    trips: Value | None,
    body: Callable[[Value, State], State],
    initial: State,
    form: Form = PLAIN,
    going: Callable[[State], Value] | None = None,
) -> State:
    """Up to `trips` steps, while it is `going`. `body` takes a step's number and the state.

    What it gives beyond the next state is stacked, and follows the last state.
    """
    zero, count = ops.constant(0, int32), len(initial)
    with checks.only_if(ops.constant(False)):
        first = body(zero, initial)
    samples = first[count:]
    if trips is not None and trips.is_static and _count(trips) >= UNBOUNDED:
        trips = None
    if going and samples and (steps := _steps_by_counters(body, initial, first, going, form)):
        trips = (
            settled(ops.min(steps, shapes.reshape(shapes.cast(trips, int64), ())))
            if trips
            else steps
        )
        going = None
    stacks = []
    if samples:
        if trips is None:
            raise _refusal("nothing bounds the results that it collects")
        room = maximum(_count(trips, signed=True), 0)
        stacks = [shapes.full((room, *x.shape), 0, x.dtype) for x in map(form.of, samples)]

    def conditions(now: State) -> list[Value]:
        within = [] if trips is None else [ops.lesser(shapes.cast(now[0], trips.dtype), trips)]
        return [*within, going(now[1:])] if going else within

    def step(now: State) -> State:
        results, at = body(now[0], now[1 : count + 1]), shapes.reshape(now[0], [1, 1])
        rows = (shapes.unsqueeze(form.of(x), [0]) for x in results[count:])
        filled = [ops.scatter_nd(x, at, row) for x, row in zip(now[count + 1 :], rows, strict=True)]
        return [now[0] + 1, *results[:count], *filled]

    ended, *last = repeat(conditions, step, [zero, *initial, *stacks], form)
    stacks = last[count:]
    if stacks and going and not _always(going(last)):
        taken = _count(ended)
        stacks = [shapes.strided_slice(x, {0: slice(taken)}) for x in stacks]
    return [*last[:count], *map(form.like, samples, stacks)]


def _steps_by_counters(
    body: Callable[[Value, State], State],
    initial: State,
    first: State,
    going: Callable[[State], Value],
    form: Form,
) -> Value | None:
    """How often a loop runs, if its condition only compares counters with limits.

    TensorFlow writes a loop over a sequence so. `first` is the state after one step.
    """
    state, now = list(initial), data_dependent.current.get()
    step, stand_ins = ops.input("step", int32, ()), {}
    for at, item in enumerate(initial):
        if isinstance(x := form.of(item), Value) and not _same(item, first[at], form):
            stand_ins[at] = ops.input("state", x.dtype, x.shape)
            state[at] = form.like(item, stand_ins[at])
    before = [*now.binders], [*now.checks], dict(now.sizes)
    after = body(step, state)
    now.binders[:], now.checks[:], now.sizes = before
    if any(at not in stand_ins and not _same(x, after[at], form) for at, x in enumerate(initial)):
        return None
    starts = {step: 0} | {
        x: int(start)
        for at, x in stand_ins.items()
        if (start := number(form.of(initial[at]))) is not None
        and not x.dtype.is_float
        and _offset(form.of(after[at]), {x: 0}) == 1
    }
    counts, changing = [], {x.node for x in (step, *stand_ins.values())}
    for term in terms(going(after)):
        if not (args := made_by(term, ops.lesser)):
            return None
        offset, limit = _offset(args["a"], starts), _uncast(args["b"])
        if offset is None or limit.dtype.is_float or changing & {*topological([limit])}:
            return None
        left = shapes.reshape(shapes.cast(limit, int64), ()) - offset
        counts.append(ops.max(left, left.scalar(0)) + 1)
    steps = reduce(ops.min, counts)
    return settled(ops.where(shapes.reshape(going(initial), ()), steps, steps.scalar(0)))


def _uncast(x: Value) -> Value:
    """An integer, before it was reshaped or made a float to be compared."""
    while x.node.op in (ops.cast, ops.reshape) and x.dtype.bits >= 32:
        if (source := x.node.operands[0]).dtype.is_float and not x.dtype.is_float:
            break
        x = source
    return x


def _offset(x: Value, starts: Mapping[Value, int]) -> int | None:
    """Where a counter starts, plus the constant that was added to it."""
    x = _uncast(x)
    for counter, other in () if x.dtype.is_float else either_order(x, ops.add):
        if (added := number(other)) is not None and counter in starts:
            return starts[counter] + int(added)
    return starts.get(x)


def _count(value: Value, signed: bool = False) -> int:
    count: int = data_dependent.sizes_from(value, "size", signed).item()
    return count


def _always(condition: Value) -> bool:
    return condition.is_static and bool(static(condition).item())
