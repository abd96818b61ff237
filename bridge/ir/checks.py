"""Run-time checks: where a source raises an error, its conversion must fail too.

A handler states them with `that`, `index` or `within`. They become the graph's `checks`.
"""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import reduce

from bridge.ir import ops
from bridge.ir.evaluate import static
from bridge.ir.graph import topological
from bridge.ir.matching import either_order, number
from bridge.ir.node import Value
from bridge.ir.origin import current_origin, originating
from bridge.ir.schema import Ints
from bridge.ir.shapes import data_dependent
from bridge.ir.shapes.dim import possibly, same, surely
from bridge.ir.shapes.symbolic import extremes
from bridge.ir.types import int32, int64


def make(value: Value, low: int, high: int, reason: str) -> Value:
    """A check whose message begins with the current layer, less its file: models are published."""
    return ops.check(value, low, high, f"{replace(current_origin.get(), location='')} {reason}")


def within(value: Value, low: int, high: int, reason: str) -> None:
    """The layer that is being imported fails unless these integers lie from `low` to `high`."""
    if not is_within(value, low, high):
        data_dependent.current.get().checks.append(make(value, low, high, reason))


def that(condition: Value, message: str = "") -> None:
    """The layer fails unless every element of a boolean tensor is true."""
    reason = f"asserts what does not hold{f' ({message})' if message else ''}"
    for x, other in either_order(condition, ops.equal):
        is_setting = x.node.op is ops.input and x.dtype in (int32, int64)
        if is_setting and (n := number(other)) is not None and abs(n) < 2**31:
            return within(x, int(n), int(n), reason)  # a limit on that input
    return within(ops.cast(ops.logical_not(condition), int32), 0, 0, reason)


def index(indices: Value, size: int, *, negative: bool = True) -> Value:
    """Indices that must lie on an axis. `negative` ones may count from its end."""
    within(indices, -size if negative else 0, size - 1, "has an index out of range")
    return indices


def lengths(value: Value, size: int) -> Value:
    """The lengths of sequences that are padded to an axis."""
    within(value, 0, size, "has a sequence length out of range")
    return value


def divisor(value: Value) -> Value:
    """A divisor, which must not be an integer's 0."""
    if not value.dtype.is_float and not is_within(value, 1, int(value.dtype.bounds[1])):
        zeros = ops.cast(ops.equal(value, value.scalar(0)), int32)
        within(zeros, 0, 0, "divides an integer by zero")
    return value


def coordinates(indices: Value, sizes: Ints, *, negative: bool = True) -> Value:
    """`index` for each item of the last axis."""
    *rest, count = indices.shape
    if not same(indices.size, 0):
        for at, size in zip(range(count), sizes, strict=False):
            item = ops.slice(indices, [*(0 for _ in rest), at], [*rest, 1])
            index(indices if count == 1 else item, size, negative=negative)
    return indices


def is_within(value: Value, low: int, high: int) -> bool:
    """Whether constants and sizes alone show that a check holds."""
    if same(value.size, 0):
        return True
    reach = _reach(value)
    return reach is not None and surely(reach[0] >= low) and surely(reach[1] <= high)


def _reach(value: Value) -> tuple[int, int] | None:
    while not value.is_static and not (found := extremes(value)):
        node = value.node
        if node.op in (ops.arg_max, ops.arg_min) or (node.op is ops.top_k and value.index):
            return 0, node.operands[0].shape[node.args["axis"]] - 1
        if node.op is ops.argsort:
            return 0, node.operands[0].shape[1] - 1
        if node.op is ops.nonzero and value.shape[0] == 1:
            return 0, node.operands[0].size - 1
        moves = node.op.moves_data and len(node.operands) == 1 and node.op is not ops.pad
        if not (moves or is_widening(value)):
            return None
        value = node.operands[0]
    return (int(static(value).min()), int(static(value).max())) if value.is_static else found


def is_widening(value: Value) -> bool:
    """Whether this is a cast between integers that changes none."""
    if value.node.op is not ops.cast or (old := value.node.operands[0].dtype).is_float:
        return False
    return value.dtype.bounds[0] <= old.bounds[0] and old.bounds[1] <= value.dtype.bounds[1]


def violations(value: Value, low: int, high: int) -> Value:
    """1 for each element that fails a check, as int32."""
    lowest, highest = map(int, value.dtype.bounds)
    sides = [ops.lesser(value, value.scalar(low))] if possibly(low > lowest) else []
    if possibly(high < highest) or not sides:
        sides.append(
            ops.greater(value, value.scalar(high if not surely(high > highest) else highest))
        )
    return ops.cast(reduce(ops.logical_or, sides), int32)


def failures(value: Value, low: int, high: int) -> Value:
    """How many elements fail a check, as an int32 of shape [1]."""
    failed = violations(value, low, high)
    return ops.reshape(failed if same(value.size, 1) else ops.reduce_sum(failed), [1])


@contextmanager
def only_if(condition: Value | None) -> Iterator[None]:
    """The checks that are made inside this belong to a branch, which the source may not run."""
    if condition is None or (now := data_dependent.current.get(None)) is None:
        yield
        return
    start = len(now.checks)
    yield
    if not condition.is_static:
        now.checks[start:] = [guarded(check, condition) for check in now.checks[start:]]
    elif not static(condition).item():
        del now.checks[start:]


def guarded(check: Value, condition: Value) -> Value:
    """A check that passes unless a condition holds."""
    value, low, high, message = check.node.args.values()
    with originating(check.node.origin):
        if not (surely(low <= 0) and surely(high >= 0)):
            value, low, high = violations(value, low, high), 0, 0
        masked = ops.where(ops.reshape(condition, []), value, value.scalar(0))
        return ops.check(masked, low, high, message)


def computable_from(inputs: Collection[Value], checks: Iterable[Value]) -> list[Value]:
    """The checks that read no other input. An importer tries some layers on stand-ins."""
    checks, foreign = list(checks), set[Value]()
    for node in topological(checks):
        is_other = node.op is ops.input and node.output not in inputs
        if is_other or not foreign.isdisjoint(node.operands):
            foreign.update(node.outputs)
    return [check for check in checks if check not in foreign]
