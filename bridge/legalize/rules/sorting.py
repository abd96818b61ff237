"""Top-k for targets that cannot sort."""

from collections.abc import Sequence
from typing import NamedTuple

from bridge.ir import Value, ops
from bridge.ir.shapes.dim import surely
from bridge.ir.types import float32, int32
from bridge.legalize.rule import rewrites
from bridge.lower import shapes
from bridge.lower.padding import pad_axis

# Counting takes memory for the square of an axis.
_MOST_COUNTED = 512


class _Entrants(NamedTuple):
    """Keys, and the places that break their ties: the lower place goes first."""

    keys: Value
    places: Value


@rewrites(ops.top_k, cost=50)
def top_k_by_sorting_network(input: Value, k: int, axis: int, largest: bool) -> list[Value]:
    """Sorts blocks of k with a bitonic network, then merges them in pairs and keeps the best."""
    k, size = int(k), int(input.shape[axis])
    block, padded = (1 << (n - 1).bit_length() for n in (k, size))
    field = _entrants(shapes.to_the_end(input, [axis])[0], padded, largest)
    for level in range(padded.bit_length() - 1):
        width = min(1 << level, block)
        field = _exchange(field, width, largest, mirrored=True, keep_losers=width < block)
        for step in reversed(range(width.bit_length() - 1)):
            field = _exchange(field, 1 << step, largest, mirrored=False, keep_losers=True)
    at = shapes.narrow(shapes.reshape(field.places, (-1, block)), 1, 0, k)
    if input.dtype.is_float:
        is_nan = ops.lesser(at, at.scalar(0)) if largest else ops.greater(at, at.scalar(size - 1))
        at = ops.where(is_nan, at + (size if largest else -size), at)
    return _picked(input, at, axis)


@rewrites(ops.top_k, cost=55)
def top_k_on_the_host(input: Value, k: int, axis: int, largest: bool) -> list[Value] | None:
    """Has the loader sort, between two stages."""
    if surely(input.shape[axis] <= _MOST_COUNTED):
        return None
    keys = shapes.cast(input, float32) if input.dtype.bits < 32 else input
    return _picked(input, ops.argsort(shapes.to_the_end(keys, [axis])[0], k, largest), axis)


@rewrites(ops.top_k, cost=60)
def top_k_by_counting(input: Value, k: int, axis: int, largest: bool) -> list[Value] | None:
    """Counts the elements that go before each one, which serves a short dynamic axis."""
    if not surely((size := input.shape[axis]) <= _MOST_COUNTED):
        return None
    field = _entrants(shapes.to_the_end(input, [axis])[0], size, largest)
    keys, places = ((shapes.unsqueeze(x, [1]), shapes.unsqueeze(x, [2])) for x in field)
    ranks = ops.reduce_sum(ops.cast(_goes_first(keys, places, largest), int32), axes=[2])
    chosen = ops.equal(shapes.unsqueeze(ranks, [1]), shapes.iota(k, 1, 3))
    return _picked(input, ops.arg_max(ops.cast(chosen, int32), 2), axis)


def _picked(x: Value, at: Value, axis: int) -> list[Value]:
    """The values and their indices, from a row of indices for each of x's rows along the axis."""
    others = x.shape[:axis] + x.shape[axis + 1 :]
    at = shapes.move_axis(shapes.reshape(at, (*others, at.shape[1])), -1, axis)
    return [ops.gather_elements(x, at, axis=axis), at]


def _goes_first(keys: Sequence[Value], places: Sequence[Value], largest: bool) -> Value:
    ahead = (ops.greater if largest else ops.lesser)(*keys)
    return ops.logical_or(ahead, ops.logical_and(ops.equal(*keys), ops.lesser(*places)))


def _entrants(rows: Value, padded: int, largest: bool) -> _Entrants:
    """NaN ranks as an infinity with a place beyond the others'. Padding comes last of all."""
    size = rows.shape[1]
    lowest, highest = rows.dtype.bounds
    places = shapes.expand(shapes.iota(size), rows.shape)
    if rows.dtype.is_float:
        is_nan = ops.is_nan(rows)
        rows = ops.where(is_nan, rows.scalar(highest), rows)
        places = ops.where(is_nan, shapes.iota(size) + (-size if largest else size), places)
    keys = pad_axis(rows, 1, 0, padded - size, lowest if largest else highest)
    return _Entrants(keys, pad_axis(places, 1, 0, padded - size, 2 * size))


def _exchange(
    field: _Entrants, width: int, largest: bool, mirrored: bool, keep_losers: bool
) -> _Entrants:
    """Match each run of `width` entrants against the next run, and put the winners first."""
    keys, places = (ops.split(shapes.reshape(x, (-1, 2 * width)), 2, axis=1) for x in field)
    if mirrored:
        keys, places = ((left, shapes.flip(right, [1])) for left, right in (keys, places))
    left_wins = _goes_first(keys, places, largest)

    def ranked(left: Value, right: Value) -> Value:
        winners = ops.where(left_wins, left, right)
        return (
            ops.concat([winners, ops.where(left_wins, right, left)], 1) if keep_losers else winners
        )

    return _Entrants(ranked(*keys), ranked(*places))
