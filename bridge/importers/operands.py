"""Reads the operands that a source may pass as tensors but a static graph needs at conversion."""

import math
from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

import numpy as np

from bridge.errors import Unsupported
from bridge.importers.limits import check_folded_size, known, known_sizes
from bridge.ir import Value, ops
from bridge.ir.op import require
from bridge.ir.shapes.dim import is_dynamic
from bridge.ir.types import int64
from bridge.lower import selection, shapes

T = TypeVar("T")


_MAX_ITEMS = 1 << 20


def numbers(given: Value | Sequence[float], what: str) -> list[Any]:
    """An attribute's or a static operand's items. `what` names it in an error."""
    if not isinstance(given, Value):
        return list(given)
    require(given.size <= _MAX_ITEMS, f"{what} cannot have {given.size:,} elements")
    return list(known(given, what).reshape(-1).tolist())


def number(given: Value | float, what: str) -> Any:
    if not isinstance(given, Value):
        return given
    require(given.size == 1, f"{what} must be one number, not {given.type}")
    return known(given, what).item()


def pairs(value: Value, what: str) -> list[tuple[int, int]]:
    flat = known_sizes(value, what)
    return list(zip(flat[::2], flat[1::2], strict=True))


def choose(options: Mapping[str, T], given: str, what: str) -> T:
    if given not in options:
        raise Unsupported(f"the {what} {given!r} is not one of {', '.join(options)}")
    return options[given]


def arange(start: Value, limit: Value, delta: Value, rounds: bool = False) -> Value:
    """A range. TensorFlow `rounds` each step of a constant one to the type of its ends."""
    if any(x.node.reads_data for x in (start, limit, delta)):
        return selection.arange(*(shapes.reshape(x, ()) for x in (start, limit, delta)))
    if start.dtype.is_float and delta.is_static and not (start.is_static and limit.is_static):
        count = number(ops.cast(ops.ceil((limit - start) / delta), int64), "the range")
        return start + shapes.iota(count, dtype=start.dtype) * delta
    first, last, step = (number(x, "the range") for x in (start, limit, delta))
    require(step != 0, "a range cannot have a step of 0")
    if is_dynamic((first, last, step)):
        return shapes.arange(first, -((first - last) // step), step, start.dtype)
    if rounds and start.dtype.is_float:
        first, last, step = map(start.dtype.numpy.type, (first, last, step))
        require((last - first) / step > -1, "the range steps away from its end")
    count = math.ceil((last - first) / step) if start.dtype.is_float else -((first - last) // step)
    check_folded_size(count * 8, "the range")
    return ops.constant(first + np.arange(count).astype(type(step)) * step, start.dtype)
