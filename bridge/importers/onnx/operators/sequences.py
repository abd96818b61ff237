"""Sequences and optionals, which exist only during import: as lists, and as a value or None."""

from typing import Any

from bridge.errors import Unsupported
from bridge.importers.handlers import check_steps
from bridge.importers.onnx.elements import Typed, boolean, element_name
from bridge.importers.onnx.registry import handles
from bridge.importers.onnx.source import Body
from bridge.importers.onnx.walker import Context
from bridge.importers.operands import number, numbers
from bridge.ir import Value, ops
from bridge.ir.types import int64
from bridge.lower import indexing, shapes


def _position(given: Value, items: list[Value], may_append: bool = False) -> int:
    at: int = number(given, "the position")
    if not -len(items) <= at < len(items) + may_append:
        raise Unsupported(f"a sequence of {len(items)} tensors has no position {at}")
    return at + len(items) if at < 0 else at


handles("SequenceEmpty")(lambda *, dtype=1: Typed([], element_name(dtype)))
handles("SequenceConstruct")(lambda *items: list(items))
handles("SequenceLength")(lambda items: ops.constant(len(items), int64))
handles("Optional")(lambda x=None, *, type=None: x)


@handles("SequenceInsert")
def insert(items: list[Value], item: Value, position: Value | None = None) -> list[Value]:
    at = len(items) if position is None else _position(position, items, may_append=True)
    return [*items[:at], item, *items[at:]]


@handles("SequenceErase")
def erase(items: list[Value], position: Value | None = None) -> list[Value]:
    at = len(items) - 1 if position is None else _position(position, items)
    return items[:at] + items[at + 1 :]


@handles("SequenceAt", note="a run-time position needs tensors of one shape")
def item_at(items: list[Value], position: Value) -> Value:
    if not position.is_static and len({item.shape for item in items}) == 1:
        return indexing.checked_gather(shapes.stack(items, 0), shapes.reshape(position, ()))
    return items[_position(position, items)]


@handles("ConcatFromSequence")
def concat(items: list[Value], *, axis: int, new_axis: int = 0) -> Value:
    return shapes.stack(items, axis) if new_axis else shapes.concat(items, axis)


@handles("SplitToSequence")
def split(x: Value, parts: Value | None = None, *, axis: int = 0, keepdims: int = 1) -> list[Value]:
    if parts is not None and parts.rank:
        return shapes.split(x, numbers(parts, "the size of each part"), axis)
    size = x.shape[shapes.axis_of(x, axis)]
    part = 1 if parts is None else number(parts, "the size of each part")
    check_steps(size // part)
    if parts is None and not keepdims:
        return shapes.unstack(x, axis)
    return shapes.split(x, [min(part, size - start) for start in range(0, size, part)], axis)


@handles("SequenceMap")
def map_items(items: list[Value], *others: Any, context: Context, body: Body) -> tuple[Typed, ...]:
    columns = [x if isinstance(x, list) else [x] * len(items) for x in (items, *others)]
    with context.nested(len(body.order), len(items)):
        rows = [
            context.run(body, [Typed(x, context.element(i)) for i, x in enumerate(row)])
            for row in zip(*columns, strict=True)
        ]
    return tuple(
        Typed([row[i].value for row in rows], rows[0][i].element if rows else port.dtype)
        for i, port in enumerate(body.outputs)
    )


@handles("OptionalHasElement", note="an optional input of the model is always present")
def has_element(x: Any = None) -> Typed:
    return boolean(ops.constant(x is not None))


@handles("OptionalGetElement")
def get_element(x: Any = None) -> Any:
    if x is None:
        raise Unsupported("the optional is empty")
    return x
