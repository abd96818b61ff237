"""Weights in the form that a product's tiles read.

Weights lie in panels of 8 columns, as [panel, depth / group, 8, group]. A group is what fills a
vector's lane: one float, two 8-bit integers (once they are widened), or eight 4-bit ones.
"""

from bridge.kernels.functions import from_half
from bridge.kernels.interface import Arguments, Kernel, Work
from bridge.kernels.wat import (
    I32,
    INTS,
    Value,
    constant,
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


KERNELS = {
    **{f"pack.{bits}": Kernel(Packing, _pack, (bits, False)) for bits in (4, 8, 16, 32)},
    **{f"unpack.{bits}": Kernel(Packing, _pack, (bits, True)) for bits in (4, 8, 16, 32)},
    **{f"table.{bits}": Kernel(Table, _table, (bits,)) for bits in (4, 8)},
}
