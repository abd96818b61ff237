"""Attention, softmax(scale q k^T + mask) v, which reads keys and values where they lie."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from bridge.kernels.functions import decay
from bridge.kernels.interface import Arguments, Float, Kernel, Work
from bridge.kernels.normalization import higher, softmax_row
from bridge.kernels.products import accumulate, add_tile
from bridge.kernels.vectors import floats, fma, splat, transposed
from bridge.kernels.wat import (
    F32,
    FLOATS,
    I32,
    Value,
    function,
    least,
    let,
    load,
    loop,
    repeating,
    select,
    store,
    when,
)

# The queries that fill two vectors.
QUERIES = 8
# Beside any other key, one whose mask is below this has a weight of exactly 0.
HIDDEN = -1e30
# Values whose rows stay in the cache while all their columns are read. Each band of keys also has
# sums of its own, since a long running sum loses digits.
_BAND = 64
_OPERANDS = ("query", "key", "value", "mask", "ends", "y")


class MaskEnds(Arguments):
    """For each row of a mask, the keys up to the last that it shows; all, if it shows none."""

    mask: Value
    y: Value
    length: Value


def _mask_ends(args: MaskEnds, work: Work) -> None:
    for row in work:
        start, end = let(args.mask + (row * args.length << 2) - 4), let(args.length)
        is_hidden = (end > 0) & (load(F32, start + (end << 2)) < HIDDEN)
        with when(is_hidden), repeating(is_hidden):
            end.step(-1)
        store(args.y + (row << 2), select(end, end, args.length))


class Attention(Arguments):
    """`strides` has those of each operand's batch, head and position. Depths are multiples of 4.

    `group` query heads share a key head. Without a mask, `ends` is one number: the keys' count.
    """

    query: Value
    key: Value
    value: Value
    mask: Value
    ends: Value
    y: Value
    strides: Value
    heads: Value
    group: Value
    queries: Value
    depth: Value
    width: Value
    scale: Float


@dataclass(frozen=True)
class _Rows:
    start: Value
    stride: Value

    def at(self, row: Value) -> Value:
        return let(self.start + row * self.stride)

    def block(self, first: Value, count: int, end: Value) -> list[Value]:
        """The last row stands in for those from `end` on."""
        return [self.at(least(first + i, end - 1)) for i in range(count)]


def _operands(args: Attention, number: Value) -> list[_Rows]:
    """Those of one head, which is counted through the batch."""
    batch, head, result = let(number // args.heads), let(number % args.heads), []
    for i, name in enumerate(_OPERANDS):
        by_batch, by_head, by_row = (load(I32, args.strides, 12 * i + at) for at in (0, 4, 8))
        own = head // args.group if name in ("key", "value") else head
        result.append(
            _Rows(let(getattr(args, name) + batch * by_batch + own * by_head), let(by_row))
        )
    return result


def _zeros(rows: int, columns: int) -> list[list[Value]]:
    return [[let(floats(0)) for _ in range(columns)] for _ in range(rows)]


@function
def _weighted_sum(
    scores: Value, end: Value, values: Value, stride: Value, y: Value, count: int
) -> None:
    last = let(scores + (end << 2))
    for i in range(count):
        store(y, floats(0), 16 * i)
    for band in loop(scores, last, 4 * _BAND):
        sums = _zeros(1, count)
        for score in loop(band, band + least(last - band, 4 * _BAND), 4):
            accumulate(sums, [splat(score)], [load(FLOATS, values, 16 * i) for i in range(count)])
            values.step(stride)
        add_tile(y, sums)


def _one_query(args: Attention, work: Work) -> None:
    """An item is a query of a head. Scratch holds its scores."""
    scores, depth = work.scratch, let(args.depth << 2)
    for item in work:
        query, key, value, mask, ends, result = _operands(args, let(item // args.queries))
        row = let(item % args.queries)
        q = query.at(row)
        biases = mask.at(row)
        y = result.at(row)
        end = let(load(I32, ends.at(row)))
        for first in loop(0, end, 4):
            keys, [sums] = key.block(first, 4, end), _zeros(1, 4)
            for at in loop(0, depth, 16):
                x = let(load(FLOATS, q + at))
                for total, k in zip(sums, keys, strict=True):
                    total.set(fma(x, load(FLOATS, k + at), total))
            a, b, c, d = transposed(sums)
            score = let((a + b + (c + d)) * floats(args.scale))
            with when(args.mask):
                score.step(load(FLOATS, biases + (first << 2)))
            store(scores + (first << 2), score)
        softmax_row(scores, scores, end)
        at = let(0)
        for count in (8, 1):
            fits = at + 16 * count <= args.width << 2
            with when(fits), repeating(fits):
                _weighted_sum(scores, end, value.start + at, value.stride, y + at, count)
                at.step(16 * count)


def _store_transposed(rows: Sequence[Value], at: Value, target: Value, factor: Value) -> None:
    """Four cells of eight rows, as four rows of eight."""
    for half in range(2):
        columns = transposed([load(FLOATS, row + at) for row in rows[4 * half : 4 * half + 4]])
        for i, column in enumerate(columns):
            store(target, column * factor, 32 * i + 16 * half)


def _load_tile(source: Value) -> list[list[Value]]:
    return [[let(load(FLOATS, source, 32 * i + 16 * half)) for half in range(2)] for i in range(4)]


@function
def _add_scores(
    keys: Value, stride: Value, end: Value, panel: Value, depth: Value, scores: Value
) -> None:
    for first in loop(0, end, 4):
        rows, sums, queries = _Rows(keys, stride).block(first, 4, end), _zeros(4, 2), let(panel)
        for at in loop(0, depth, 4):
            accumulate(
                sums,
                (splat(row + at) for row in rows),
                [load(FLOATS, queries, 16 * half) for half in range(2)],
            )
            queries.step(32)
        add_tile(scores, sums)
        scores.step(128)


@function
def _add_values(values: Value, stride: Value, scores: Value, end: Value, totals: Value) -> None:
    """Four columns of the values, weighted by the scores up to the address `end`."""
    sums = _zeros(4, 2)
    for score in loop(scores, end, 32):
        accumulate(
            sums,
            (splat(values, 4 * i) for i in range(4)),
            [load(FLOATS, score, 16 * half) for half in range(2)],
        )
        values.step(stride)
    add_tile(totals, sums)


@function
def _powers(scores: Value, end: Value) -> Value:
    """Softmax down four columns of the scores, but for its division. It gives the divisors."""
    peak, total = let(floats(-math.inf)), let(floats(0))
    for score in loop(scores, end, 32):
        peak.set(higher(peak, load(FLOATS, score)))
    for band in loop(scores, end, 32 * _BAND):
        part = let(floats(0))
        for score in loop(band, band + least(end - band, 32 * _BAND), 32):
            power = let(decay(load(FLOATS, score) - peak))
            store(score, power)
            part.step(power)
        total.step(part)
    return total


def _eight_queries(args: Attention, work: Work) -> None:
    """An item is eight queries of a head, one a lane. Scratch holds them, totals and scores."""
    blocks = let((args.queries + (QUERIES - 1)) // QUERIES)
    depth = let(args.depth << 2)
    width = let(args.width << 2)
    panel = work.scratch
    totals = let(panel + depth * QUERIES)
    scores = let(totals + width * QUERIES)
    for item in work:
        query, key, value, mask, ends, result = _operands(args, let(item // blocks))
        first, end = let(item % blocks * QUERIES), let(0)
        for row in loop(first, least(first + QUERIES, args.queries)):
            own = let(load(I32, ends.at(row)))
            end.set(select(own > end, own, end))
        rows = query.block(first, QUERIES, args.queries)
        for at in loop(0, depth, 16):
            _store_transposed(rows, at, let(panel + at * QUERIES), floats(args.scale))
        for at in loop(totals, scores + (end + 3 << 5), 16):
            store(at, floats(0))
        with when(args.mask):
            rows = mask.block(first, QUERIES, args.queries)
            for at in loop(0, end << 2, 16):
                _store_transposed(rows, at, let(scores + at * QUERIES), floats(1))
        _add_scores(key.start, key.stride, end, panel, depth, scores)
        divisors = [let(_powers(scores + 16 * half, scores + (end << 5))) for half in range(2)]
        for band in loop(0, end, _BAND):
            values, last = value.at(band), let(scores + (least(band + _BAND, end) << 5))
            for at in loop(0, width, 16):
                _add_values(
                    values + at, value.stride, scores + (band << 5), last, totals + at * QUERIES
                )
        rows = result.block(first, QUERIES, args.queries)
        for at in loop(0, width, 16):
            sums = _load_tile(let(totals + at * QUERIES))
            for half, divisor in enumerate(divisors):
                for i, vector in enumerate(transposed([row[half] / divisor for row in sums])):
                    store(rows[4 * half + i] + at, vector)


KERNELS = {
    "maskEnds": Kernel(MaskEnds, _mask_ends),
    "attendOne": Kernel(Attention, _one_query),
    "attendEight": Kernel(Attention, _eight_queries),
}
