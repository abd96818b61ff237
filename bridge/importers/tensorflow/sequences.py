"""Loops over a dynamic number of steps. An LSTM or a GRU becomes one operator."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any, NoReturn

from bridge.importers.handlers import known
from bridge.ir import Value, ops
from bridge.ir.matching import either_order, made_by, number
from bridge.ir.shapes.dim import Dim, Undecided, minimum, same
from bridge.ir.types import int32
from bridge.lower import indexing, shapes
from bridge.lower.looping import Form, State
from bridge.optimize.recurrence.cells import find_cell


@dataclass(frozen=True, eq=False)
class Stacked:
    """A list of dynamic length, as one tensor. In a loop, `value` is its item at `step`."""

    length: Dim
    value: Value | None = None
    step: Value | None = None

    def refuse(self, *_: object) -> NoReturn:
        raise Undecided("it takes apart a list of dynamic length", self.length)

    __add__ = __getitem__ = __iter__ = __len__ = refuse

    def get(self, index: Value) -> Value:
        if self.value and not self.step:
            return indexing.gather(self.value, index)
        return self.value if self.value and index is self.step else _no_cell()

    def set(self, index: Value, item: Value) -> "Stacked":
        if self.step:
            return replace(self, value=item) if index is self.step else _no_cell()
        rows = self.value or shapes.full((self.length, *item.shape), 0, item.dtype)
        at, row = shapes.reshape(index, [1, 1]), shapes.unsqueeze(item, [0])
        return replace(self, value=ops.scatter_nd(rows, at, row))

    def whole(self) -> Value:
        return self.value if self.value and not self.step else self.refuse()


LISTS = Form(
    lambda x: x.value if isinstance(x, Stacked) else x, lambda x, value: replace(x, value=value)
)


class NoCell(Exception):
    """A loop is no LSTM or GRU."""


def _no_cell() -> NoReturn:
    raise NoCell


def recur(
    conditions: Callable[[State], Sequence[Value]],
    body: Callable[[State], State],
    state: State,
    invariant: Collection[int],
) -> State:
    """Run the body once, on stand-ins for any step, and recognise it as a cell."""
    lists = [x for x in state if isinstance(x, Stacked)]
    steps, step = lists[0].length, ops.input("step", int32, ())
    before = [_stand_in(x, step, index in invariant) for index, x in enumerate(state)]
    after = body(before)
    limits = [_limit(term, step) for term in conditions(before)]
    cell = next(filter(None, (find_cell(y) for y in after if isinstance(y, Value))), None)
    if not cell or any(limit is None for limit in limits):
        _no_cell()
    sequences = {x.value: y.value for x, y in zip(before, state, strict=True) if _is_read(x)}
    carried = {
        (old, new): first
        for old, new, first in zip(before, after, state, strict=True)
        if isinstance(old, Value) and isinstance(new, Value)
    }
    pairs = list(zip(cell.before, cell.after, strict=True))
    covers = all(same(count, steps) for count in (minimum(*limits), *(x.length for x in lists)))
    if not covers or cell.input not in sequences or not all(pair in carried for pair in pairs):
        _no_cell()
    keeps_all = any(isinstance(y, Stacked) and y.value is cell.after[0] for y in after)
    outputs = cell.form.over(sequences[cell.input], [carried[pair] for pair in pairs], keeps_all)
    last = {new: shapes.squeeze(y, [0]) for new, y in zip(cell.after, outputs, strict=False)}

    def final(first: Any, old: Any, new: Any) -> Any:
        if old is step:
            counts = any(a is step and number(b) == 1 for a, b in either_order(new, ops.add))
            return ops.constant(steps, int32) if counts else _no_cell()
        if new is old:
            return first
        if isinstance(new, Stacked) and new.value is cell.after[0]:
            return Stacked(steps, shapes.squeeze(outputs[-1], [1]))
        if isinstance(new, list) and all(item in last for item in new):
            return [last[item] for item in new]
        return last[new] if isinstance(new, Value) and new in last else _no_cell()

    return list(map(final, state, before, after))


def _is_read(x: object) -> bool:
    return isinstance(x, Stacked) and x.value is not None


def _stand_in(x: Any, step: Value, is_invariant: bool) -> Any:
    if isinstance(x, Stacked):
        if x.step:
            _no_cell()
        item = x.value and ops.input("item", x.value.dtype, x.value.shape[1:])
        return Stacked(x.length, item, step)
    if is_invariant:
        return x
    if isinstance(x, list):
        return [item and ops.input("item", item.dtype, item.shape) for item in x]
    if not isinstance(x, Value):
        return x
    is_counter = x.rank == 0 and x.dtype == int32 and number(x) == 0
    return step if is_counter else ops.input("state", x.dtype, x.shape)


def _limit(condition: Value, step: Value) -> int | None:
    """n, if the condition is `step < n`."""
    args = made_by(condition, ops.lesser)
    if not args or args["a"] is not step or args["b"].node.reads_data:
        return None
    limit: int = known(args["b"]).item()
    return limit
