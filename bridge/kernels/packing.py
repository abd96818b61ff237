"""The operands of a product, in the forms that its tiles read.

Weights lie in panels of 8 columns, as [panel, depth / group, 8, group]. A group is what fills a
vector's lane: one float, two 8-bit integers (once they are widened), or eight 4-bit ones.

Activations that meet integer weights are int16, in blocks of 32 with one scale. That is a power of
two, so that activations which are small integers stay exact.
"""

import math
from functools import reduce

from bridge.kernels.functions import ROUNDER, from_half
from bridge.kernels.interface import Arguments, Kernel, Work
from bridge.kernels.vectors import across, each_vector, floats, shuffle, splat
from bridge.kernels.wat import (
    FLOATS,
    I32,
    INTS,
    SHORTS,
    Value,
    constant,
    instruction,
    least,
    let,
    load,
    loop,
    select,
    store,
    when,
)

PANEL = 8
BLOCK = 32
# A block of activations: its int16 values, its scale, and minus the sum that they stand for.
SCALE_AT, SUM_AT, BLOCK_BYTES = 64, 68, 80
# A block's entry in a panel's table: each column's float32 scale, and then its int8 zero point.
ZEROS_AT, ENTRY_BYTES = 4 * PANEL, 5 * PANEL
# Depths that are packed for all panels in turn, so that each cache line is read once.
_BAND = 64


def read(address: Value, index: Value, bits: int) -> Value:
    if bits == 4:
        return (load(I32, address + (index >> 1), form="8_u") >> ((index & 1) << 2)) & 15
    return load(I32, address + index * (bits // 8), form="" if bits == 32 else f"{bits}_u")


def _write(address: Value, index: Value, bits: int, value: Value) -> None:
    if bits == 4:
        byte, shift = let(address + (index >> 1)), let((index & 1) << 2)
        other = load(I32, byte, form="8_u") & (constant(I32, 0xF0) >> shift)
        store(byte, other | ((value & 15) << shift), form="8")
    else:
        store(address + index * (bits // 8), value, form="" if bits == 32 else str(bits))


def packed_index(column: Value, k: Value, depth: Value, group: Value) -> Value:
    in_panel = column & (PANEL - 1)
    return (
        (column - in_panel) * depth
        + (k & (group * -1)) * PANEL
        + in_panel * group
        + (k & (group - 1))
    )


class Packing(Arguments):
    """Strides count cells here. `depth` is `length`, padded. Cells are xor-ed with `flip`.

    An item is a panel of one of the matrices that lie `matrixStride` apart.
    """

    plain: Value
    packed: Value
    start: Value
    columns: Value
    length: Value
    columnStride: Value
    stride: Value
    matrixStride: Value
    depth: Value
    group: Value
    flip: Value


def _pack(args: Packing, work: Work, bits: int, undoes: bool) -> None:
    plain, packed, group, flip = map(let, (args.plain, args.packed, args.group, args.flip))
    panels = let((args.columns + (PANEL - 1)) // PANEL)
    for band in loop(0, args.length, _BAND):
        for item in work:
            start = let(args.start + item // panels * args.matrixStride + band * args.stride)
            first = let(item % panels * PANEL)
            # The last column stands in for those that a panel lacks.
            starts = [
                let(least(first + i, args.columns - 1) * args.columnStride) for i in range(PANEL)
            ]
            for k in loop(band, least(band + _BAND, args.length)):
                at = let(packed_index(item * PANEL, k, args.depth, group))
                for column in starts:
                    ends = [(plain, let(start + column)), (packed, at)]
                    source, target = reversed(ends) if undoes else ends
                    _write(*target, bits, read(*source, bits) ^ flip)
                    at.step(group)
                start.step(args.stride)


class Table(Arguments):
    """The scales and zero points of a matrix, as `products` reads them. An item is a panel.

    Entry i of a column takes the cell `first + column * byColumn + i // repeats * byBlock`.
    Zero points are xor-ed with `flip`. Without any, each is `flip`.
    """

    y: Value
    scales: Value
    areHalves: Value
    zeros: Value
    flip: Value
    columns: Value
    entries: Value
    first: Value
    byColumn: Value
    byBlock: Value
    repeats: Value


def _table(args: Table, work: Work, bits: int) -> None:
    for panel in work:
        for i in loop(0, args.entries):
            y = let(args.y + (panel * args.entries + i) * ENTRY_BYTES)
            start = let(args.first + i // args.repeats * args.byBlock)
            for lane in loop(0, PANEL):
                cell = let(start + least(panel * PANEL + lane, args.columns - 1) * args.byColumn)
                scale = select(
                    args.areHalves,
                    read(args.scales, cell, 16),
                    read(args.scales, cell >> args.areHalves, 32),
                )
                store(y + (lane << 2), scale)
                zero = let(args.flip)
                with when(args.zeros):
                    zero.set(zero ^ read(args.zeros, cell, bits))
                store(y + lane, zero, ZEROS_AT, "8")
            with when(args.areHalves):
                for at in (0, 16):
                    store(y, from_half(load(INTS, y, at)), at)


class Quantization(Arguments):
    """An item is a row of x. It is multiplied by the number at `factor`, if there is one."""

    x: Value
    y: Value
    length: Value
    factor: Value


def _quantize(args: Quantization, work: Work, bits: int) -> None:
    length, factor = let(args.length), let(floats(1))
    with when(args.factor):
        factor.set(splat(args.factor))
    for row in work:
        x = let(args.x + (row * length << 2))
        y = let(args.y + row * ((length + (BLOCK - 1)) // BLOCK) * BLOCK_BYTES)
        for k in loop(0, length, BLOCK):
            with when(length - k < BLOCK):
                for at in range(0, 4 * BLOCK, 16):
                    store(work.scratch, floats(0), at)
                for lanes in each_vector(length - k):
                    lanes.store(work.scratch, lanes.load(x))
                x.set(work.scratch)
            _quantize_block(x, y, factor, bits)
            x.step(4 * BLOCK)
            y.step(BLOCK_BYTES)


def _quantize_block(x: Value, y: Value, factor: Value, bits: int) -> None:
    def larger(a: Value, b: Value) -> Value:
        return a.op("max_s", b)

    vectors = [let(load(FLOATS, x, at)) for at in range(0, 4 * BLOCK, 16)]
    largest = across(reduce(larger, (abs(vector).bits(INTS) for vector in vectors)), larger)
    power = let((largest.bits(FLOATS) & math.inf).op("pmax", 2.0**-100))
    inverse = let(floats(2**14) / power)
    whole = [(v * inverse + ROUNDER).bits(INTS) - floats(ROUNDER).bits(INTS) for v in vectors]
    sums = let(constant(INTS, 0))
    for i in range(4):
        shorts = let(instruction(SHORTS, "i16x8.narrow_i32x4_s", *whole[2 * i : 2 * i + 2]))
        sums.step(instruction(INTS, "i32x4.extadd_pairwise_i16x8_s", shorts))
        # A lane of 4-bit weights gives its depths in this order.
        store(y, shuffle(shorts, shorts, 0, 4, 1, 5, 2, 6, 3, 7) if bits == 4 else shorts, 16 * i)
    # The difference is 0, or NaN for a block that is not finite.
    scale = let((power * 2.0**-14 + (power - power)) * factor)
    store(y, shuffle(scale, -scale * floats(across(sums, Value.__add__)), 0, 4, 1, 5), SCALE_AT)


KERNELS = {
    **{f"pack.{bits}": Kernel(Packing, _pack, (bits, False)) for bits in (4, 8, 16, 32)},
    **{f"unpack.{bits}": Kernel(Packing, _pack, (bits, True)) for bits in (4, 8, 16, 32)},
    **{f"table.{bits}": Kernel(Table, _table, (bits,)) for bits in (4, 8)},
    **{f"quantize.{bits}": Kernel(Quantization, _quantize, (bits,)) for bits in (4, 8)},
}
