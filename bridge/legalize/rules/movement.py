"""Padding, masking and resampling, and data movement through other data movement."""

import math
import operator
from itertools import accumulate

import numpy as np

from bridge.ir import Node, Value, ops, static
from bridge.ir.ops.checks import with_size
from bridge.ir.ops.indexing import positions
from bridge.ir.ops.resample import source_coordinates
from bridge.ir.schema import Ints
from bridge.ir.shapes.dim import is_dynamic, is_zero, possibly, same
from bridge.ir.types import float32, int32
from bridge.legalize.rule import rewrites
from bridge.lower import indexing, resampling, resize_dynamic, shapes

_MOST_SLICES = 1024


@rewrites(ops.prelu, cost=1)
def prelu_after_expanding(node: Node, input: Value, slope: Value) -> Value | None:
    """Broadcasts the input first."""
    shape = node.output.shape
    return None if same(input.shape, shape) else ops.prelu(shapes.expand(input, shape), slope)


@rewrites(ops.where, cost=3)
def where_after_expanding(node: Node) -> Value | None:
    """Broadcasts the operands first."""
    full = node.with_args(node.map_operands(lambda x: shapes.expand(x, node.output.shape)))
    return None if full is node else full.output


@rewrites(ops.pad, cost=3)
def pad_by_concat(
    input: Value, beginning_padding: Ints, ending_padding: Ints, mode: str, value: float
) -> Value | None:
    """Joins blocks of the padding value to the input."""
    if mode != "constant":
        return None
    for axis, widths in enumerate(zip(beginning_padding, ending_padding, strict=True)):
        # A block cannot be empty, so one that may be gets a cell more, which is then sliced off.
        spare = [int(is_dynamic(width) and possibly(width == 0)) for width in widths]
        before, after = (
            [shapes.full(with_size(input.shape, axis, width), value, input.dtype)]
            if possibly(width != 0)
            else []
            for width in map(operator.add, widths, spare)
        )
        size = input.shape[axis] + sum(widths)
        input = shapes.narrow(shapes.concat([*before, input, *after], axis), axis, spare[0], size)
    return input


@rewrites(ops.pad, cost=2)
def pad_by_gather(
    input: Value, beginning_padding: Ints, ending_padding: Ints, mode: str, value: float
) -> Value | None:
    """Gathers the cells that the padding repeats."""
    if mode == "constant":
        return None
    for axis, widths in enumerate(zip(beginning_padding, ending_padding, strict=True)):
        if not is_zero(widths):
            last = input.shape[axis] - 1
            cells = shapes.iota(last + 1 + sum(widths)) - widths[0]
            cells = cells if mode == "edge" else last - ops.abs(last - ops.abs(cells))
            input = indexing.gather(input, indexing.clamped(cells, 0, last), axis)
    return input


@rewrites(ops.triangular, cost=2)
def triangular_by_where(input: Value, upper: bool, diagonal: int) -> Value:
    """Selects with a mask, which no infinity gets through."""
    rows, columns = input.shape[-2:]
    on_diagonal = shapes.iota(rows, 0, 2) + diagonal
    kept = (ops.greater_or_equal if upper else ops.lesser_or_equal)(
        shapes.iota(columns), on_diagonal
    )
    return ops.where(kept, input, input.scalar(0))


@rewrites(ops.resample2d, cost=3)
def nearest_by_gather(input: Value, mode: str, sizes: Ints, axes: Ints) -> Value | None:
    """Gathers the nearest cells."""
    if mode == "linear":
        return None
    for axis, size in zip(axes, sizes, strict=True):
        input = resampling.nearest_along(input, axis, size)
    return input


@rewrites(ops.resample2d, cost=10)
def linear_by_gather(input: Value, mode: str, sizes: Ints, axes: Ints) -> Value | None:
    """Gathers both neighbours of each cell and blends them."""
    if mode != "linear" or not input.dtype.is_float:
        return None
    x = input
    for axis, size in zip(axes, sizes, strict=True):
        if is_dynamic((x.shape[axis], size)):
            where = resize_dynamic.positions(x.shape[axis], resampling.Axis(size), "half_pixel")
            x = resize_dynamic.interpolated(x, axis, where, None, False)
            continue
        at = source_coordinates(x.shape[axis], size)
        low, high = (shapes.take(x, edge(at), axis) for edge in (np.floor, np.ceil))
        near, far = (shapes.along(ops.constant(w, x.dtype), axis, 4) for w in (1 - at % 1, at % 1))
        x = low * near + high * far
    return x


@rewrites(
    ops.resample2d, cost=4, assumption="A result halfway between integers may round either way."
)
def linear_in_floats(node: Node, input: Value, mode: str) -> Value | None:
    """Resamples in float32 and rounds."""
    if mode != "linear" or input.dtype.is_float:
        return None
    blended = node.with_args({"input": ops.cast(input, float32)}).output
    return ops.cast(ops.round_even(blended), input.dtype)


@rewrites(ops.reverse, cost=2)
def reverse_by_gather(input: Value, axes: Ints) -> Value:
    """Gathers each axis backwards."""
    for axis in axes:
        backwards = input.shape[axis] - 1 - shapes.iota(input.shape[axis])
        input = ops.gather(input, backwards, axis=axis)
    return input


@rewrites(ops.slice, cost=3)
def slice_by_gather(input: Value, starts: Ints, sizes: Ints, strides: Ints) -> Value:
    """Gathers the cells of each sliced axis."""
    for axis, (start, size, step) in enumerate(zip(starts, sizes, strides, strict=True)):
        if not same(count := -(-size // step), input.shape[axis]):
            input = ops.gather(input, shapes.arange(start, count, step, int32), axis=axis)
    return input


@rewrites(ops.slice, cost=4)
def strides_by_reshaping(input: Value, starts: Ints, sizes: Ints, strides: Ints) -> Value | None:
    """Folds each strided axis into rows as long as the stride, and takes their first cells."""
    if max(strides, default=1) == 1:
        return None
    x = ops.slice(input, starts, sizes)
    for axis, step in enumerate(strides):
        if step > 1:
            shape = with_size(x.shape, axis, -(-sizes[axis] // step))
            spare = with_size((0,) * x.rank, axis, -sizes[axis] % step)
            rows = (math.prod(shape[: axis + 1]), step, math.prod(shape[axis + 1 :]))
            folded = ops.reshape(ops.pad(x, (0,) * x.rank, spare), rows)
            x = ops.reshape(shapes.narrow(folded, 1, 0, 1), shape)
    return x


@rewrites(ops.split, cost=1)
def split_by_slices(input: Value, splits: Ints, axis: int) -> list[Value]:
    """Slices out each part."""
    ends = accumulate(splits)
    return [shapes.narrow(input, axis, end - n, n) for n, end in zip(splits, ends, strict=True)]


@rewrites(ops.concat, cost=3)
def concat_in_batches(inputs: tuple[Value, ...], axis: int) -> Value | None:
    """Joins the inputs in two rounds."""
    if len(inputs) < 3:
        return None
    step = math.isqrt(len(inputs) - 1) + 1
    batches = (inputs[start : start + step] for start in range(0, len(inputs), step))
    return ops.concat([shapes.concat(batch, axis) for batch in batches], axis)


@rewrites(ops.gather, cost=20)
def gather_by_slices(node: Node, input: Value, indices: Value, axis: int) -> Value | None:
    """Joins a slice for each run of evenly spaced constant indices."""
    if not indices.is_static:
        return None
    runs: list[list[int]] = []
    for cell in positions(static(indices), int(input.shape[axis])).reshape(-1).tolist():
        run = runs[-1] if runs else []
        if run and cell > run[-1] and (len(run) == 1 or cell - run[-1] == run[1] - run[0]):
            run.append(cell)
        elif len(runs) < _MOST_SLICES:
            runs.append([cell])
        else:
            return None
    joined = shapes.concat((shapes.take(input, np.array(run), axis) for run in runs), axis)
    return shapes.reshape(joined, node.output.shape)
