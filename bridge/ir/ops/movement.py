"""Operators that rearrange data without computing on it."""

import builtins
import math
from collections.abc import Sequence
from typing import Literal

import numpy as np

from bridge.ir.node import Value
from bridge.ir.op import Resolved, multi_op, op, require, resolved
from bridge.ir.ops.checks import (
    check_axes,
    check_broadcasts_to,
    check_ints,
    layout_permutation,
    with_size,
)
from bridge.ir.schema import Ints, Number
from bridge.ir.shapes.dim import is_dynamic, is_empty, maximum, minimum
from bridge.ir.shapes.scope import assume, assume_all, assume_equal
from bridge.ir.types import ANY, Array, Type

PaddingMode = Literal["constant", "edge", "reflection"]


@op(lambda x: x, ANY, moves_data=True)
def identity(input: Value) -> Type:
    return input.type


@op(np.reshape, ANY, moves_data=True)
def reshape(input: Value, new_shape: Ints) -> Type:
    fits = assume_all(n >= 0 for n in new_shape) and assume(math.prod(new_shape) == input.size)
    require(fits, f"{input.type} cannot take the shape {list(new_shape)}")
    return Type(input.dtype, tuple(new_shape))


@op(np.broadcast_to, ANY, moves_data=True)
def expand(input: Value, new_shape: Ints) -> Type:
    check_ints(len(new_shape), 0, new_shape=new_shape)
    check_broadcasts_to(input, new_shape)
    return Type(input.dtype, tuple(new_shape))


@op(np.transpose, ANY, moves_data=True)
def transpose(input: Value, *, permutation: Ints | None = None) -> Resolved:
    order = tuple(reversed(range(input.rank))) if permutation is None else permutation
    require(
        sorted(order) == list(range(input.rank)), f"{list(order)} does not permute {input.type}"
    )
    return resolved(Type(input.dtype, tuple(input.shape[a] for a in order)), permutation=order)


def relaid(value: Value, source: str, target: str) -> Value:
    """A value in layout `source`, such as "nhwc", transposed to layout `target`."""
    if source == target:
        return value
    return transpose(value, permutation=layout_permutation(source, target))


@op(np.concatenate, ANY, moves_data=True)
def concat(inputs: Sequence[Value], axis: int) -> Resolved:
    """Empty inputs, which exist only during import, are dropped."""
    require(inputs, "there are no inputs")
    first = inputs[0]
    check_axes(first, axis)
    for other in inputs:
        alike = assume_equal(with_size(other.shape, axis, 0), with_size(first.shape, axis, 0))
        require(alike and other.rank == first.rank, f"{first.type} and {other.type} do not join")
    shape = with_size(first.shape, axis, sum(value.shape[axis] for value in inputs))
    kept = tuple(value for value in inputs if not is_empty(value.shape)) or tuple(inputs)
    return resolved(Type(first.dtype, shape), inputs=kept)


@multi_op(lambda x, splits, axis: np.split(x, np.cumsum(splits[:-1]), axis), ANY, moves_data=True)
def split(input: Value, splits: int | Ints, *, axis: int = 0) -> Resolved:
    check_axes(input, axis)
    size = input.shape[axis]
    if isinstance(splits, int):
        fits = splits > 0 and assume_all((splits <= size, size % splits == 0))
        require(fits, f"{size} is not {splits} equal parts")
        splits = (size // splits,) * splits
    fits = bool(splits) and assume_all(n >= 0 for n in splits) and assume(sum(splits) == size)
    require(fits, f"{size} is not {list(splits)}")
    types = [Type(input.dtype, with_size(input.shape, axis, part)) for part in splits]
    return resolved(types, splits=splits)


def _slice(x: Array, starts: Ints, sizes: Ints, strides: Ints) -> Array:
    ranges = zip(starts, sizes, strides, strict=True)
    return x[tuple(builtins.slice(start, start + size, step) for start, size, step in ranges)]


@op(_slice, ANY, moves_data=True)
def slice(input: Value, starts: Ints, sizes: Ints, *, strides: Ints | None = None) -> Resolved:
    """`sizes` are extents in the input: a size of 5 with a stride of 2 gives 3 elements."""
    strides = (1,) * input.rank if strides is None else strides
    check_ints(input.rank, 0, starts=starts, sizes=sizes)
    check_ints(input.rank, 1, strides=strides)
    inside = assume_all(
        a + n <= limit for a, n, limit in zip(starts, sizes, input.shape, strict=True)
    )
    require(inside, f"{list(sizes)} from {list(starts)} leaves {input.type}")
    shape = tuple(-(-size // step) for size, step in zip(sizes, strides, strict=True))
    return resolved(Type(input.dtype, shape), strides=strides)


def _pad(x: Array, before: Ints, after: Ints, mode: PaddingMode, value: Number) -> Array:
    widths = list(zip(before, after, strict=True))
    if not widths:
        return x
    if mode == "constant":
        return np.pad(x, widths, constant_values=np.array(value, x.dtype))
    return np.pad(x, widths, "edge" if mode == "edge" else "reflect")


@op(_pad, ANY, moves_data=True)
def pad(
    input: Value,
    beginning_padding: Ints,
    ending_padding: Ints,
    *,
    mode: PaddingMode = "constant",
    value: Number = 0,
) -> Resolved:
    check_ints(input.rank, 0, beginning_padding=beginning_padding, ending_padding=ending_padding)
    axes = list(zip(beginning_padding, input.shape, ending_padding, strict=True))
    if mode == "reflection":
        fits = assume_all(maximum(before, after) < size for before, size, after in axes)
        require(fits, f"reflection must be shorter than each axis of {input.type}")
    value = input.dtype.saturate(value if mode == "constant" else 0)
    return resolved(Type(input.dtype, tuple(map(sum, axes))), value=value)


@op(np.flip, ANY, moves_data=True)
def reverse(input: Value, *, axes: Ints | None = None) -> Resolved:
    axes = range(input.rank) if axes is None else axes
    check_axes(input, *axes)
    return resolved(input.type, axes=tuple(sorted(axes)))


@op(np.tile, ANY, moves_data=True)
def tile(input: Value, repetitions: Ints) -> Type:
    check_ints(input.rank, 0, repetitions=repetitions)
    return Type(input.dtype, tuple(n * k for n, k in zip(input.shape, repetitions, strict=True)))


@op(lambda x, upper, diagonal: (np.triu if upper else np.tril)(x, diagonal), moves_data=True)
def triangular(input: Value, *, upper: bool = True, diagonal: int = 0) -> Resolved:
    require(input.rank >= 2, f"{input.type} is not a matrix")
    rows, columns = input.shape[-2:]
    return resolved(
        input.type,
        diagonal=diagonal
        if is_dynamic((rows, columns))
        else minimum(maximum(diagonal, -rows), columns),
    )
