"""Padding of any width and mode."""

from collections.abc import Sequence
from typing import Literal

import numpy as np

from bridge.ir import Value, ops, static
from bridge.ir.op import require
from bridge.ir.shapes.dim import is_dynamic, is_empty, maximum, minimum, possibly
from bridge.ir.shapes.scope import assume_all
from bridge.ir.types import uint8
from bridge.lower import shapes

# The cells before and after each axis.
Pairs = Sequence[tuple[int, int]]
Mode = Literal["constant", "edge", "reflect", "symmetric", "wrap"]


def pad(x: Value, pairs: Pairs, mode: Mode = "constant", value: float | Value = 0) -> Value:
    """NumPy's modes. A negative width crops, before anything is added."""
    require(len(pairs) == x.rank, f"{len(pairs)} pairs of widths do not pad {x.type}")
    added = [(maximum(before, 0), maximum(after, 0)) for before, after in pairs]
    cropped = [(minimum(before, 0), minimum(after, 0)) for before, after in pairs]
    if mode == "constant":
        # A crop may reach into what the other side adds.
        if any(
            possibly(n + sum(pair) < (1 if is_dynamic(n) else 0))
            for n, pair in zip(x.shape, cropped, strict=True)
        ):
            return _crop(_fill(x, added, value), cropped)
        return _fill(_crop(x, cropped), added, value)
    return _repeat(_crop(x, cropped), added, mode)


def pad_axis(x: Value, axis: int, before: int, after: int, value: float = 0) -> Value:
    axis = shapes.axis_of(x, axis)
    return pad(x, [(before, after) if a == axis else (0, 0) for a in range(x.rank)], value=value)


def _crop(x: Value, pairs: Pairs) -> Value:
    kept = {a: slice(-before, x.shape[a] + after) for a, (before, after) in enumerate(pairs)}
    fits = assume_all(part.start <= part.stop for part in kept.values())
    require(fits, f"negative padding removes more than all of {x.type}")
    return shapes.strided_slice(x, kept)


def _adds(pair: tuple[int, int]) -> bool:
    return any(possibly(width != 0) for width in pair)


def _fill(x: Value, pairs: Pairs, value: float | Value) -> Value:
    if not any(map(_adds, pairs)):
        return x
    before, after = zip(*pairs, strict=True)
    if not isinstance(value, Value):
        return ops.pad(x, before, after, value=value)
    if value.is_static:
        return ops.pad(x, before, after, value=static(value).item())
    inside = ops.pad(shapes.full(x.shape, 1, uint8), before, after)
    return ops.where(inside, ops.pad(x, before, after), shapes.reshape(value, ()))


def _repeat(x: Value, pairs: Pairs, mode: Literal["edge", "reflect", "symmetric", "wrap"]) -> Value:
    padded = {axis: pair for axis, pair in enumerate(pairs) if _adds(pair)}
    if not padded:
        return x
    require(
        not is_empty(x.shape[axis] for axis in padded), f"{x.type} has nothing to repeat as padding"
    )
    before, after = zip(*pairs, strict=True)
    if mode == "edge":
        return ops.pad(x, before, after, mode="edge")
    short = (width < x.shape[axis] for axis, pair in padded.items() for width in pair)
    if mode == "reflect" and assume_all(short):
        return ops.pad(x, before, after, mode="reflection")
    for axis, (first, last) in padded.items():
        size = x.shape[axis]
        if is_dynamic((size, first, last)) and mode != "reflect":
            ends = shapes.narrow(x, axis, 0, first), shapes.narrow(x, axis, size - last, last)
            if mode == "wrap":
                ends = shapes.narrow(x, axis, size - first, first), shapes.narrow(x, axis, 0, last)
            head, tail = (end if mode == "wrap" else shapes.flip(end, [axis]) for end in ends)
            x = shapes.concat([head, x, tail], axis)
            continue
        cells = np.pad(np.arange(int(size)), (first, last), mode)
        head, tail = (shapes.take(x, end, axis) for end in (cells[:first], cells[first + size :]))
        x = shapes.concat([head, x, tail], axis)
    return x
