"""Activations as the integers that meet integer weights, in blocks of 32 with one scale.

A block has its cells, of `size` bytes each, and then four words. Activations that are small whole
numbers, as quantized ones are, stay exact.

| `size` | A cell stands for | The second word |
|---|---|---|
| 2 | scale * cell, where the scale is a power of two | minus the sum that the cells stand for |
| 1 | scale * cell + offset | the offset. A fifth has -64 times the cells' sum |

Outliers would leave the other cells few digits. So they are 0 here, and products read them from
the floats: the block has a bit for each, and those floats' address.
"""

import math
from dataclasses import dataclass
from functools import reduce

from bridge.kernels.functions import ROUNDER
from bridge.kernels.interface import Arguments, Kernel, Work
from bridge.kernels.packing import BLOCK
from bridge.kernels.vectors import across, each_vector, floats, shuffle, splat
from bridge.kernels.wat import (
    FLOATS,
    I32,
    INTS,
    SHORTS,
    Value,
    instruction,
    let,
    load,
    loop,
    repeating,
    select,
    store,
    when,
)

# After the cells.
SCALE_AT, SECOND_AT, OUTLIERS_AT, FLOATS_AT, START_AT = range(0, 20, 4)
BLOCK_BYTES = {2: 2 * BLOCK + 16, 1: BLOCK + 20}
# Beside 8-bit activations, weights are unsigned 7-bit numbers that are this much too large.
WEIGHT_OFFSET = 64
# In octaves below a block's largest cell: where the large cells end, and the tiny ones begin.
_LARGE, _TINY, _OCTAVE = 3, 7, 1 << 23
_FEW, _HUGE = 8, 256.0
_SMALLEST = 2.0**-100


class Quantization(Arguments):
    """An item is a row of x. It is multiplied by the number at `factor`, if there is one."""

    x: Value
    y: Value
    length: Value
    factor: Value


@dataclass(frozen=True)
class _Outliers:
    """Those of a row. Many of ordinary size are only a sparse row's values, as after GELU. They
    decide its products, and would be slow in floats, so it is rounded again with them."""

    are_sought: Value
    count: Value
    is_huge: Value


def _quantize(args: Quantization, work: Work, bits: int, size: int) -> None:
    factor = let(floats(1))
    with when(args.factor):
        factor.set(splat(args.factor))
    for row in work:
        outliers, is_sparse = _Outliers(let(1), let(0), let(0)), let(0)
        with repeating(is_sparse):
            _quantize_row(args, row, factor, outliers, work.scratch, bits, size)
            is_sparse.set(outliers.are_sought & (outliers.count > _FEW) & outliers.is_huge.eq(0))
            outliers.are_sought.set(0)


def _quantize_row(
    args: Quantization, row: Value, factor: Value, outliers: _Outliers, scratch: Value, *form: int
) -> None:
    (bits, size), length = form, let(args.length)
    y = let(args.y + row * ((length + (BLOCK - 1)) // BLOCK) * BLOCK_BYTES[size])
    for k in loop(0, length, BLOCK):
        x, words = let(args.x + (row * length + k << 2)), let(y + size * BLOCK)
        store(words, x, FLOATS_AT)
        with when(length - k < BLOCK):
            for at in range(0, 4 * BLOCK, 16):
                store(scratch, floats(0), at)
            for lanes in each_vector(length - k):
                lanes.store(scratch, lanes.load(x))
            x.set(scratch)
        vectors, power = _without_outliers(x, words, scratch, outliers)
        # The difference is 0, or NaN for a block that is not finite.
        own = let(factor + (power - power))
        if size == 2:
            _store_shorts(vectors, power, own, y, bits)
        else:
            _store_bytes(vectors, own, y, bits)
        y.step(BLOCK_BYTES[size])


def _any(lanes: Value) -> Value:
    return instruction(I32, "v128.any_true", lanes)


def _sum(vectors: list[Value]) -> Value:
    return reduce(Value.__add__, vectors)


def _without_outliers(
    x: Value, words: Value, scratch: Value, row: _Outliers
) -> tuple[list[Value], Value]:
    """A block's other cells, and the power of two at or below their largest.

    Large cells are outliers where a gap sets them off: the tiny cells, which are not 0, outnumber
    those between the two kinds three times.
    """

    def larger(a: Value, b: Value) -> Value:
        return a.op("max_s", b)

    outliers, has_gap = let(0), let(0)
    with repeating(has_gap):
        vectors = [let(load(FLOATS, x, at)) for at in range(0, 4 * BLOCK, 16)]
        sizes = [abs(vector).bits(INTS) for vector in vectors]
        power = let(across(reduce(larger, sizes), larger) & floats(math.inf))
        large, tiny = (let(power - octaves * _OCTAVE) for octaves in (_LARGE, _TINY))
        # A comparison that holds gives -1.
        lesser, least = (_sum([cell < bound for cell in sizes]) for bound in (large, tiny))
        lead = _sum([cell.eq(0) for cell in sizes]) + lesser * 3 - (least << 2)
        has_gap.set(row.are_sought & _any(across(lead, Value.__add__) > 0))
        with when(has_gap):
            row.is_huge.set(row.is_huge | _any(power >= floats(_HUGE).bits(INTS)))
            for i, (vector, cell) in enumerate(zip(vectors, sizes, strict=True)):
                outliers.set(outliers | instruction(I32, "i32x4.bitmask", cell >= large) << 4 * i)
                store(scratch, vector & (cell < large), 16 * i)
            x.set(scratch)
    store(words, outliers, OUTLIERS_AT)
    row.count.step(outliers.op("popcnt"))
    return vectors, power.bits(FLOATS)


def _rounded(vectors: list[Value], inverse: Value, zero: Value) -> list[Value]:
    """Multiples of 1 / `inverse` as int16, less the number that `zero` holds in its low bits."""
    whole = [(vector * inverse + ROUNDER).bits(INTS) - zero.bits(INTS) for vector in vectors]
    pairs = zip(whole[::2], whole[1::2], strict=True)
    return [let(instruction(SHORTS, "i16x8.narrow_i32x4_s", *pair)) for pair in pairs]


def _total(shorts: list[Value]) -> Value:
    sums = [instruction(INTS, "i32x4.extadd_pairwise_i16x8_s", vector) for vector in shorts]
    return across(_sum(sums), Value.__add__)


def _store_shorts(vectors: list[Value], power: Value, factor: Value, y: Value, bits: int) -> None:
    step = let(power.op("pmax", _SMALLEST) * 2.0**-14)
    shorts = _rounded(vectors, let(floats(1) / step), floats(ROUNDER))
    for i, cells in enumerate(shorts):
        # A lane of 4-bit weights gives its depths in this order.
        store(y, shuffle(cells, cells, 0, 4, 1, 5, 2, 6, 3, 7) if bits == 4 else cells, 16 * i)
    scale = let(step * factor)
    words = shuffle(scale, -scale * floats(_total(shorts)), 0, 4, 1, 5)
    store(y, words, 2 * BLOCK + SCALE_AT, "64_lane 0")


def _store_bytes(vectors: list[Value], factor: Value, y: Value, bits: int) -> None:
    def extreme(name: str) -> Value:
        def pick(a: Value, b: Value) -> Value:
            return a.op(name, b)

        return across(reduce(pick, vectors, floats(0)), pick)

    low, high = extreme("pmin"), extreme("pmax")
    are_whole = reduce(Value.__and__, (x.op("nearest").eq(x) for x in vectors), high - low <= 255)
    spread = (high * (1 / 254) - low * (1 / 254)).op("pmax", _SMALLEST)
    step = let(select(across(are_whole, Value.__and__), floats(1), spread))
    inverse = let(floats(1) / step)
    zero = let(low * inverse + ROUNDER + 128)
    shorts = _rounded(vectors, inverse, zero)
    for i in range(2):
        cells = let(instruction(INTS, "i8x16.narrow_i16x8_s", *shorts[2 * i : 2 * i + 2]))
        order = [start + at for start in (0, 8) for at in (0, 2, 4, 6, 1, 3, 5, 7)]
        store(y, shuffle(cells, cells, *order) if bits == 4 else cells, 16 * i)
    scale = let(step * factor)
    store(y, shuffle(scale, (zero - ROUNDER) * scale, 0, 4, 1, 5), BLOCK + SCALE_AT, "64_lane 0")
    store(y, _total(shorts) * -WEIGHT_OFFSET, BLOCK + START_AT, "32_lane 0")


KERNELS = {
    f"quantize.{bits}.{size}": Kernel(Quantization, _quantize, (bits, size), is_relaxed=size == 1)
    for bits in (4, 8)
    for size in BLOCK_BYTES
}
