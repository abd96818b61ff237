"""Gathers and scatters through simpler ones."""

import math
from collections.abc import Sequence

import numpy as np

from bridge.ir import Node, Value, ops, static
from bridge.ir.ops.indexing import positions
from bridge.ir.schema import Ints
from bridge.ir.shapes.dim import bounds, is_dynamic, possibly, same, surely, typical
from bridge.ir.types import int32, uint8, uint32
from bridge.legalize.conditions.values import indexed_sizes
from bridge.legalize.profile import Profile
from bridge.legalize.ranges import Ranges, is_readable
from bridge.legalize.rule import improves, rewrites
from bridge.lower import shapes
from bridge.lower.experts import product_in_blocks

_SCATTERS = (ops.scatter_elements, ops.scatter_nd)
_INDEXED = (ops.gather, ops.gather_elements, ops.gather_nd, *_SCATTERS)
_INT32_MAX = int32.bounds[1]
# The most comparisons that are worth making between every index and every row or other index.
_MOST_PAIRS = 1 << 20


def in_range(indices: Value, sizes: Ints, ranges: Ranges) -> Value:
    """Indices as the int32 positions that they mean: counted from the front, and clamped."""
    if is_readable(indices) and not is_dynamic(sizes):
        known = positions(static(indices), sizes[0] if len(sizes) == 1 else tuple(sizes))
        return ops.constant(known, int32)
    if ranges.are_positions(indices, sizes):
        return shapes.cast(indices, int32)
    if not ranges.of(indices).fits(int32):
        low = 0 if indices.dtype == uint32 else -_INT32_MAX
        indices = ops.clamp(indices, min_value=low, max_value=_INT32_MAX)
    at = shapes.cast(indices, int32)
    size = ops.constant(sizes[0] if len(sizes) == 1 else sizes, int32)
    if ranges.of(indices).low < 0:
        at = ops.where(ops.lesser(at, at.scalar(0)), ops.min(at, at.scalar(0)) + size, at)
    return ops.min(
        ops.max(at, at.scalar(0)),
        ops.constant([n - 1 for n in sizes] if len(sizes) > 1 else sizes[0] - 1, int32),
    )


def _as_rows(node: Node, ranges: Ranges) -> tuple[Value, Value]:
    """The input of an element-wise or N-d gather or scatter as rows, and a row for each index."""
    input, indices = node.operands[:2]
    sizes = indexed_sizes(node)
    listed = indices if "axis" in node.args else shapes.reshape(indices, (-1, len(sizes)))
    at = in_range(listed, sizes, ranges)
    if "axis" not in node.args:
        strides = ops.constant([math.prod(sizes[i + 1 :]) for i in range(len(sizes))], int32)
        rows = ops.reduce_sum(at * strides, axes=[1]) if len(sizes) > 1 else at
        return shapes.reshape(input, (math.prod(sizes), -1)), shapes.reshape(rows, [-1])
    axis = node.args["axis"]
    before, after = math.prod(input.shape[:axis]), math.prod(input.shape[axis + 1 :])
    rows = shapes.reshape(at, (before, -1, after))
    if possibly(before > 1):
        rows = rows + shapes.iota(before, 0, 3) * sizes[0]
    if possibly(after > 1):
        rows = rows * after + shapes.iota(after)
    return shapes.reshape(input, (-1, 1)), shapes.reshape(rows, [-1])


def _scattered_rows(table: Value, rows: Value, updates: Value) -> Value:
    return ops.scatter_nd(
        table, shapes.reshape(rows, (-1, 1)), shapes.reshape(updates, (rows.size, -1))
    )


def _within(rows: Value, count: int, ranges: Ranges) -> Value:
    """Rows that are in range already, in a form that shows it."""
    if ranges.are_positions(rows, [count]):
        return rows
    return ops.min(ops.max(rows, rows.scalar(0)), rows.scalar(count - 1))


@rewrites(*_INDEXED, cost=1)
def with_int32_indices(
    node: Node, indices: Value, profile: Profile, ranges: Ranges
) -> Value | None:
    """Casts the indices to int32."""
    limits = profile.limits.get(node.op.name)
    if not limits or indices.dtype in limits["indices"].data_types or indices.dtype == int32:
        return None
    fits = ranges.of(indices).fits(int32)
    at = ops.cast(indices, int32) if fits else in_range(indices, indexed_sizes(node), ranges)
    return node.with_args({"indices": at}).output


@rewrites(*_INDEXED, cost=2)
def with_clamped_indices(
    node: Node, indices: Value, profile: Profile, ranges: Ranges
) -> Value | None:
    """Counts negative indices from the front and clamps the rest."""
    sizes = indexed_sizes(node)
    clamped = node.with_args({"indices": in_range(indices, sizes, ranges)})
    return clamped.output if improves(node, clamped, profile, ranges) else None


@rewrites(ops.gather_elements, ops.gather_nd, cost=4)
def by_gathering_rows(node: Node, input: Value, ranges: Ranges) -> Value | None:
    """Gathers from the flattened input."""
    if surely(input.size > _INT32_MAX):
        return None
    table, rows = _as_rows(node, ranges)
    table = shapes.reshape(table, [-1]) if same(table.shape[1], 1) else table
    return shapes.reshape(
        ops.gather(table, _within(rows, table.shape[0], ranges)), node.output.shape
    )


@rewrites(*_SCATTERS, cost=3)
def last_update_wins(
    node: Node, input: Value, updates: Value, profile: Profile, ranges: Ranges
) -> Value | None:
    """Sends each update that a later one would overwrite to a spare row."""
    marked = node.op.node(node.args)  # The same call, but made by this rule.
    if surely(input.size >= _INT32_MAX) or not improves(node, marked, profile, ranges):
        return None
    table, rows = _as_rows(node, ranges)
    count = table.shape[0]
    kept = ops.where(_is_last(rows, count, ranges), rows, rows.scalar(count))
    roomy = ops.concat([table, shapes.full((1, table.shape[1]), 0, table.dtype)], 0)
    result = _scattered_rows(roomy, _within(kept, count + 1, ranges), updates)
    return shapes.reshape(shapes.narrow(result, 0, 0, count), input.shape)


def _is_last(rows: Value, count: int, ranges: Ranges) -> Value:
    """Whether no later index names the same one of `count` rows."""
    if rows.is_static:
        backwards = static(rows)[::-1]
        firsts = np.unique(backwards, return_index=True)[1]
        return ops.constant(np.isin(np.arange(rows.size), firsts)[::-1])
    order = shapes.iota(rows.size)
    if (most := min(bounds(rows.size)[1], _INT32_MAX)) ** 2 <= _MOST_PAIRS:
        return ops.equal(_last_match(rows, rows), order)
    # A knockout on the bits of each index's place, from the highest: who has the bit marks the
    # row, and who finds it marked without having the bit is out.
    alive = shapes.full(rows.shape, 1, uint8)
    blank, ones = shapes.full((count + 1, 1), 0, int32), shapes.full(rows.shape, 1, int32)
    rows = _within(rows, count, ranges)
    for bit in reversed(range(int(most - 1).bit_length())):
        high = order / 2**bit
        has_bit = ops.greater(high, high / 2 * 2)
        marking = ops.where(ops.logical_and(alive, has_bit), rows, rows.scalar(count))
        marking = _within(marking, count + 1, ranges)
        marks = ops.gather(shapes.reshape(_scattered_rows(blank, marking, ones), [-1]), rows)
        alive = ops.logical_and(alive, ops.logical_or(has_bit, ops.equal(marks, marks.scalar(0))))
    return alive


def _last_match(wanted: Value, rows: Value) -> Value:
    """For each wanted row, the place of the last index that names it, or -1."""
    matches = ops.equal(shapes.unsqueeze(wanted, [1]), rows)
    return ops.reduce_max(ops.where(matches, shapes.iota(rows.size), rows.scalar(-1)), axes=[1])


@rewrites(*_SCATTERS, cost=5)
def by_scattering_rows(node: Node, input: Value, updates: Value, ranges: Ranges) -> Value | None:
    """Scatters into the flattened input."""
    if surely(input.size > _INT32_MAX):
        return None
    table, rows = _as_rows(node, ranges)
    result = _scattered_rows(table, _within(rows, table.shape[0], ranges), updates)
    return shapes.reshape(result, input.shape)


@rewrites(*_SCATTERS, cost=10)
def scatter_by_gather(node: Node, input: Value, updates: Value, ranges: Ranges) -> Value | None:
    """Finds the update, if any, for each row, and gathers from the input and updates together."""
    if surely(input.size + updates.size > _INT32_MAX):
        return None
    table, rows = _as_rows(node, ranges)
    count = table.shape[0]
    if rows.is_static and not is_dynamic(count):
        sources = np.arange(count)
        sources[static(rows)] = count + np.arange(rows.size)
        source = ops.constant(sources, int32)
    elif typical(count * rows.size) <= 16 * _MOST_PAIRS:
        last = _last_match(shapes.iota(count), rows)
        source = ops.where(ops.lesser(last, last.scalar(0)), shapes.iota(count), last + count)
    else:
        return None
    both = ops.concat([table, shapes.reshape(updates, (rows.size, -1))], 0)
    return shapes.reshape(ops.gather(both, source), input.shape)


@rewrites(ops.gather_matmul)
def gather_matmul_in_blocks(
    input: Value, indices: Value, matrices: Sequence[Value], transposed: bool
) -> Value:
    """Sorts the rows into blocks that share a matrix, and gathers one for each block."""
    return product_in_blocks(input, indices, shapes.stack(matrices, 0), transposed)
