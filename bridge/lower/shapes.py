"""Rearrangements with NumPy's conventions. Axes may be negative, and a no-op adds no node."""

import math
from collections.abc import Iterable, Mapping

import numpy as np

from bridge.ir import Array, DataType, Value, ops
from bridge.ir.op import require
from bridge.ir.ops.checks import broadcast_shapes as broadcast_shapes
from bridge.ir.ops.checks import with_size
from bridge.ir.schema import Ints
from bridge.ir.shapes.dim import (
    Dim,
    is_data_dependent,
    is_dynamic,
    maximum,
    minimum,
    possibly,
    same,
    surely,
)
from bridge.ir.shapes.scope import UNBOUNDED, assume, assume_all, assume_filled, assume_negative
from bridge.ir.types import int32


def axis_of(x: Value | int, axis: int) -> int:
    """An axis of a value, or of a rank, counted from the front."""
    rank = x.rank if isinstance(x, Value) else x
    require(-rank <= axis < rank, f"there is no axis {axis} in a tensor of rank {rank}")
    return int(axis) % rank


def axes_of(x: Value | int, axes: Iterable[int]) -> list[int]:
    return [axis_of(x, axis) for axis in axes]


def cast(x: Value, dtype: DataType) -> Value:
    return x if x.dtype == dtype else ops.cast(x, dtype)


def reshape(x: Value, shape: Iterable[int]) -> Value:
    """One size may be -1."""
    sizes = tuple(size if isinstance(size, Dim) else int(size) for size in shape)
    unknown = [axis for axis, size in enumerate(sizes) if surely(size == -1)]
    if (
        len(unknown) == 1
        and assume_filled(rest := -math.prod(sizes))
        and assume(x.size % rest == 0)
    ):
        sizes = with_size(sizes, unknown[0], x.size // rest)
    if not same(x.shape, sizes) and x.node.op is ops.reshape:
        x = x.node.args["input"]
    return x if same(x.shape, sizes) else ops.reshape(x, sizes)


def flatten(x: Value, start: int = 0, end: int = -1) -> Value:
    """Merge the axes from `start` to `end`, inclusive."""
    shape = x.shape or (1,)
    start, end = axes_of(len(shape), (start, end))
    return reshape(x, (*shape[:start], math.prod(shape[start : end + 1]), *shape[end + 1 :]))


def squeeze(x: Value, axes: Iterable[int]) -> Value:
    dropped = axes_of(x, axes)
    require(
        assume_all(x.shape[a] == 1 for a in dropped), f"cannot squeeze axes {dropped} of {x.type}"
    )
    return reshape(x, (size for axis, size in enumerate(x.shape) if axis not in dropped))


def unsqueeze(x: Value, axes: Ints) -> Value:
    """`axes` are positions in the result."""
    shape = list(x.shape)
    for axis in sorted(axes_of(x.rank + len(axes), axes)):
        shape.insert(axis, 1)
    return reshape(x, shape)


def transpose(x: Value, permutation: Iterable[int]) -> Value:
    order = axes_of(x, permutation)
    require(sorted(order) == list(range(x.rank)), f"{order} does not permute {x.type}")
    wide = [axis for axis in order if possibly(x.shape[axis] != 1)]
    if wide == sorted(wide):
        return reshape(x, (x.shape[axis] for axis in order))
    return ops.transpose(x, permutation=order)


def move_axis(x: Value, source: int, destination: int) -> Value:
    order = list(range(x.rank))
    order.insert(axis_of(x, destination), order.pop(axis_of(x, source)))
    return transpose(x, order)


def swap_axes(x: Value, first: int, second: int) -> Value:
    first, second = axes_of(x, (first, second))
    order = list(range(x.rank))
    order[first], order[second] = second, first
    return transpose(x, order)


def to_the_end(x: Value, axes: Ints) -> tuple[Value, list[int]]:
    """A matrix with a column for each cell of `axes`, and the order of x's axes in it."""
    order = [*(axis for axis in range(x.rank) if axis not in axes), *axes]
    sizes, split = [x.shape[axis] for axis in order], x.rank - len(axes)
    return reshape(transpose(x, order), map(math.prod, (sizes[:split], sizes[split:]))), order


def expand(x: Value, shape: Ints) -> Value:
    if same(x.size, math.prod(shape)) and same(broadcast_shapes(x.shape, shape), tuple(shape)):
        return reshape(x, shape)
    return ops.expand(x, shape)


def broadcast(*values: Value) -> list[Value]:
    shape = broadcast_shapes(*(value.shape for value in values))
    return [expand(value, shape) for value in values]


def concat(values: Iterable[Value], axis: int) -> Value:
    parts = list(values)
    require(parts, "there is nothing to concatenate")
    joined = ops.concat(parts, axis_of(parts[0], axis))
    return joined.node.operands[0] if len(joined.node.operands) == 1 else joined


def stack(values: Iterable[Value], axis: int) -> Value:
    return concat((unsqueeze(value, [axis]) for value in values), axis)


def split(x: Value, sizes: Ints, axis: int) -> list[Value]:
    """Parts may be empty."""
    axis = axis_of(x, axis)
    require(sum(sizes) == x.shape[axis], f"axis {axis} of {x.type} is not {list(sizes)}")
    filled = [size for size in sizes if is_data_dependent(size) or assume(size != 0)]
    parts = iter(ops.split(x, filled, axis=axis) if len(filled) > 1 else [x])
    return [next(parts) if possibly(size != 0) else narrow(x, axis, 0, 0) for size in sizes]


def unstack(x: Value, axis: int) -> list[Value]:
    return [squeeze(part, [axis]) for part in split(x, [1] * x.shape[axis_of(x, axis)], axis)]


def tile(x: Value, repetitions: Ints) -> Value:
    x = unsqueeze(x, range(len(repetitions) - x.rank))
    counts = [1] * (x.rank - len(repetitions)) + list(repetitions)
    return x if all(surely(count == 1) for count in counts) else ops.tile(x, counts)


def flip(x: Value, axes: Iterable[int]) -> Value:
    wide = [axis for axis in axes_of(x, axes) if possibly(x.shape[axis] > 1)]
    return ops.reverse(x, axes=wide) if wide else x


def roll(x: Value, shift: int, axis: int) -> Value:
    size = x.shape[axis_of(x, axis)]
    moved = shift % maximum(size, 1)
    if is_dynamic(moved) or (moved and possibly(moved >= size)):
        cells = iota(size) - moved  # negative ones count from the end
        return ops.gather(x, cells, axis=axis_of(x, axis))
    return concat(reversed(split(x, [size - moved, moved], axis)), axis)


def strided_slice(x: Value, slices: Mapping[int, slice]) -> Value:
    """Python's slicing, by axis."""
    parts = dict(zip(axes_of(x, slices), slices.values(), strict=True))
    picked = [_picked(size, parts.get(axis, slice(None))) for axis, size in enumerate(x.shape)]
    if not same(tuple(count for _, count, _ in picked), x.shape):
        x = ops.slice(
            x,
            [lowest if possibly(count != 0) else 0 for lowest, count, _ in picked],
            [maximum((count - 1) * abs(step) + 1, 0) for _, count, step in picked],
            strides=[abs(step) if possibly(count > 1) else 1 for _, count, step in picked],
        )
    return flip(x, (axis for axis, (_, _, step) in enumerate(picked) if step < 0))


def _picked(size: int, part: slice) -> tuple[int, int, int]:
    """A slice's lowest cell, its number of cells, and its step."""
    step = 1 if part.step is None else int(part.step)
    require(step != 0, "a slice cannot have a step of 0")
    first, last = (0, size) if step > 0 else (-1, size - 1)

    def clamped(index: int | None, default: int) -> int:
        if index is None:
            return default
        index = index if isinstance(index, Dim) else int(index)
        if surely(abs(index) >= UNBOUNDED):
            return last if index > 0 else first
        if is_data_dependent(index) and possibly(index < 0):
            return maximum(minimum(index + size * minimum(maximum(-index, 0), 1), last), first)
        return maximum(index + size, first) if assume_negative(index) else minimum(index, last)

    start = clamped(part.start, first if step > 0 else last)
    stop = clamped(part.stop, last if step > 0 else first)
    count = -((start - stop) // step)
    count = maximum(count, 0) if is_data_dependent(count) else count if assume(count > 0) else 0
    return start if step > 0 else start + (count - 1) * step, count, step


def narrow(x: Value, axis: int, start: int, length: int) -> Value:
    inside = assume_all((start >= 0, length >= 0, start + length <= x.shape[axis_of(x, axis)]))
    require(inside, f"{length} elements from {start} leave axis {axis} of {x.type}")
    return strided_slice(x, {axis: slice(start, start + length)})


def select(x: Value, axis: int, index: int) -> Value:
    start = index + x.shape[axis_of(x, axis)] if assume_negative(index) else index
    return squeeze(narrow(x, axis, start, 1), [axis])


def take(x: Value, positions: Array, axis: int) -> Value:
    """A gather at known positions; a slice where they are evenly spaced."""
    axis = axis_of(x, axis)
    size = x.shape[axis]
    cells = np.asarray(positions, np.int64).reshape(-1)
    shape = (*x.shape[:axis], *np.shape(positions), *x.shape[axis + 1 :])
    if cells.size == 0:
        return full(shape, 0, x.dtype)
    inside = assume_all((-size <= int(cells.min()), int(cells.max()) < size))
    require(inside, f"an index is out of range for axis {axis} of {x.type}")
    cells = cells if isinstance(size, Dim) else cells % size
    step = int(cells[1] - cells[0]) if cells.size > 1 else 1
    if step and np.all(np.diff(cells) == step) and (cells[0] < 0) == (cells[-1] < 0):
        stop = int(cells[-1]) + step
        part = slice(int(cells[0]), stop if (stop < 0) == (cells[0] < 0) else None, step)
        return reshape(strided_slice(x, {axis: part}), shape)
    return ops.gather(x, ops.constant(cells.reshape(np.shape(positions)), int32), axis=axis)


def full(shape: Ints, value: float, dtype: DataType) -> Value:
    return expand(ops.constant(value, dtype), shape)


def along(vector: Value, axis: int, rank: int) -> Value:
    """A vector, shaped to broadcast along one axis of a tensor of this rank."""
    return reshape(vector, with_size((1,) * rank, axis_of(rank, axis), vector.size))


def arange(first: float, count: int, step: float, dtype: DataType) -> Value:
    numbers = iota(maximum(count, 0) if is_data_dependent(count) else count, dtype=dtype)
    numbers = numbers if same(step, 1) else numbers * step
    return numbers if same(first, 0) else numbers + first


def iota(size: int, axis: int = 0, rank: int = 1, dtype: DataType = int32) -> Value:
    """0, 1, 2, ... along one axis."""
    shape = with_size((1,) * rank, axis_of(rank, axis), size)
    if isinstance(size, Dim):
        return reshape(ops.iota(size, dtype), shape)
    return ops.constant(np.arange(size).reshape(shape), dtype)
