"""A product's arguments, and how it reads a panel: as it lies, widened, or for an outlier."""

from collections.abc import Iterator

from bridge.kernels.activations import (
    BLOCK_BYTES,
    FLOATS_AT,
    OUTLIERS_AT,
    WEIGHT_OFFSET,
)
from bridge.kernels.functions import from_half
from bridge.kernels.interface import Arguments, Float
from bridge.kernels.packing import BLOCK, PANEL, ZEROS_AT
from bridge.kernels.vectors import floats, fma, shuffle, splat
from bridge.kernels.wat import (
    FLOATS,
    I32,
    INTS,
    SHORTS,
    Value,
    constant,
    function,
    instruction,
    let,
    load,
    loop,
    otherwise,
    repeating,
    store,
    when,
)

# The two vectors of a panel's columns.
HALVES = range(2)
# By the activations' size: a widened block has its weights, their scales, and for bytes their sums.
WIDE_BLOCK_BYTES = {2: 2 * PANEL * BLOCK + 32, 1: PANEL * BLOCK + 64}


class Product(Arguments):
    """y = clamp(a b + bias + addend), for each of a stack of matrices.

    Row i of a is the pixel (image, row, column) that i counts to in a grid of `height` by `width`.
    Its depth is `taps` runs of `run` bytes, at `offsets` from that pixel. Integer weights have a
    `table` of scales and zero points, whose entries lie `tableStep` apart from block to block.
    They meet rounded activations, whose outliers are yet to be multiplied by the one at `factor`.

    With `queues`, the matrices share the rows. It has the index at which each one's list of rows
    starts in it, and at which the last one's ends.

    An item is `panelBlock` panels for `rowBlock` rows of one matrix of the stack.
    """

    a: Value
    factor: Value
    b: Value
    bits: Value
    y: Value
    bias: Value
    addend: Value
    low: Float
    high: Float
    rows: Value
    columns: Value
    height: Value
    width: Value
    imageStride: Value
    rowStride: Value
    columnStride: Value
    taps: Value
    offsets: Value
    run: Value
    panelBytes: Value
    panelStride: Value
    matrixStride: Value
    queues: Value
    table: Value
    tableMatrixStride: Value
    tableStep: Value
    tableBytes: Value
    rowBlock: Value
    panelBlock: Value


def float_weights(b: Value, half: int, bits: int) -> Value:
    if bits == 32:
        return load(FLOATS, b, 16 * half)
    return from_half(load(INTS, b, 8 * half, "16x4_u"))


def integer_weights(b: Value, bits: int, mask: Value) -> Iterator[list[Value]]:
    """A block of a panel as 16 pairs of depths, each in two vectors of int16."""
    if bits == 8:
        for at in range(0, PANEL * BLOCK, 16):
            yield [load(SHORTS, b, at + 8 * half, "8x8_s") for half in HALVES]
        return
    for at in range(0, PANEL * BLOCK // 2, 32):
        words = [let(load(SHORTS, b, at + 16 * half)) for half in HALVES]
        yield [word & mask for word in words]
        for shift in (4, 8):
            yield [(word >> shift) & mask for word in words]
        yield [word >> 12 for word in words]


def zero_points(table: Value) -> Value:
    return let(load(SHORTS, table, ZEROS_AT, "8x8_s"))


def half_of(shorts: Value, half: int) -> Value:
    return instruction(INTS, f"i32x4.extend_{('low', 'high')[half]}_i16x8_s", shorts)


def _widen_to_shorts(b: Value, table: Value, wide: Value, bits: int, mask: Value) -> None:
    zeros = zero_points(table)
    pairs = [let(shuffle(zeros, zeros, *(4 * half + i // 2 for i in range(8)))) for half in HALVES]
    for i, halves in enumerate(integer_weights(b, bits, mask)):
        for half, weights in enumerate(halves):
            store(wide, weights - pairs[half], 32 * i + 16 * half)


def dot_bytes(signed: Value, unsigned: Value, total: Value) -> Value:
    return instruction(INTS, "i32x4.relaxed_dot_i8x16_i7x16_add_s", signed, unsigned, total)


def _widen_to_bytes(b: Value, table: Value, wide: Value, bits: int, mask: Value) -> None:
    zeros, ones = let(load(INTS, table, ZEROS_AT)), let(constant(SHORTS, 0x0101))
    for half in HALVES:
        zero = shuffle(zeros, zeros, *(4 * half + i // 4 for i in range(16)))
        shift = let(instruction(INTS, "i8x16.sub", ones.bits(SHORTS) * WEIGHT_OFFSET, zero))
        total = let(constant(INTS, -WEIGHT_OFFSET * BLOCK))
        for i in range(BLOCK // 4):
            if bits == 4:
                cells = (load(SHORTS, b, 32 * (i // 2) + 16 * half) >> 4 * (i % 2)) & mask
            else:
                early, late = (load(INTS, b, 32 * i + at) for at in (0, 16))
                cells = shuffle(early, late, *(4 * half + j // 2 + 8 * (j % 2) for j in range(8)))
            cells = let(instruction(INTS, "i8x16.add", cells, shift))
            store(wide, cells, 32 * i + 16 * half)
            total.set(dot_bytes(ones, cells, total))
        store(wide, floats(total) * load(FLOATS, table, 16 * half), PANEL * BLOCK + 32 + 16 * half)


@function
def widen_panel(address: Value, b: Value, table: Value, wide: Value, bits: int, size: int) -> None:
    """A panel in the activations' type. Integers come in blocks, less their zero points."""
    args, mask = Product(address), let(constant(SHORTS, 0x0F0F if size == 1 else 15))
    end = let(b + args.panelBytes)
    with repeating(b.ne(end)):
        if bits == 16:
            for half in HALVES:
                store(wide, float_weights(b, half, bits), 16 * half)
            wide.step(32)
            b.step(2 * PANEL)
        else:
            (_widen_to_shorts if size == 2 else _widen_to_bytes)(b, table, wide, bits, mask)
            for half in HALVES:
                store(wide, load(FLOATS, table, 16 * half), size * PANEL * BLOCK + 16 * half)
            wide.step(WIDE_BLOCK_BYTES[size])
            table.step(args.tableStep)
            b.step(bits * BLOCK)


def row_blocks(args: Product, entry: Value, size: int) -> Iterator[Value]:
    """A loop over a listed row's blocks, as the addresses of the words after their cells."""
    for tap in loop(0, args.taps << 2, 4):
        start = let(load(I32, entry) + load(I32, args.offsets + tap) + size * BLOCK)
        yield from loop(start, start + args.run, BLOCK_BYTES[size])


def _weights_at(args: Product, b: Value, k: Value, half: int) -> Value:
    """The integers at one depth of a panel's block."""
    result = let(constant(INTS, 0))
    with when(args.bits.eq(4)):
        result.set((load(INTS, b + (k >> 3 << 5), 16 * half) >> (k % 8 * 4)) & 15)
        otherwise()
        pairs = load(INTS, b + (k >> 1 << 4), 8 * half, "8x8_s")
        result.set((pairs << ((k + 1) % 2 * 16)).shift("shr_s", 16))
    return result


@function
def add_outliers(
    address: Value, entry: Value, b: Value, table: Value, totals: Value, size: int
) -> None:
    """Multiply a row's outliers with a panel, in floats."""
    args = Product(address)
    for words in row_blocks(args, entry, size):
        left = let(load(I32, words, OUTLIERS_AT))
        with when(left), repeating(left):
            k, zeros = let(left.op("ctz")), zero_points(table)
            x = let(splat(load(I32, words, FLOATS_AT) + (k << 2)))
            with when(args.factor):
                x.set(x * splat(args.factor))
            for half in HALVES:
                weights = floats(_weights_at(args, b, k, half) - half_of(zeros, half))
                term = weights * load(FLOATS, table, 16 * half)
                store(totals, fma(term, x, load(FLOATS, totals, 16 * half)), 16 * half)
            left.set(left & (left - 1))
        b.step(args.bits * BLOCK)
        table.step(args.tableStep)
