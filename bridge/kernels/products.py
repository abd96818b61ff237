"""Matrix products and convolutions, on weights of 32, 16, 8 or 4 bits in `packing`'s panels."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from bridge.kernels.functions import from_half
from bridge.kernels.interface import Arguments, Float, Kernel, Work
from bridge.kernels.packing import BLOCK, BLOCK_BYTES, PANEL, SCALE_AT, SUM_AT, ZEROS_AT
from bridge.kernels.vectors import floats, fma, shuffle, splat, store_some
from bridge.kernels.wat import (
    FLOATS,
    I32,
    INTS,
    SHORTS,
    Value,
    constant,
    function,
    instruction,
    least,
    let,
    load,
    loop,
    module,
    otherwise,
    repeating,
    select,
    store,
    when,
)

# Rows of a tile. Six fill x86's registers, where a multiplication needs none for itself.
_TALL, _SHORT = 6, 4
_HALVES = range(2)
_WIDE_SCALES_AT, _WIDE_BLOCK_BYTES = 512, 544
# By the weights' bits: the most rows that read them as they lie, and the panels read at once.
_FEW_ROWS = {32: 2, 16: 1, 8: 2, 4: 2}
_STREAMS = {32: 4, 16: 2, 8: 2, 4: 1}
# Scratch holds a tile's totals, a list of rows, and a widened panel.
MOST_ROWS = 256
_ROWS_AT = 32 * _SHORT
_WIDE_AT = _ROWS_AT + 8 * (MOST_ROWS + 8)
Sums = Sequence[list[Value]]


class Product(Arguments):
    """y = clamp(a b + bias + addend), for each of a stack of matrices.

    Row i of a is the pixel (image, row, column) that i counts to in a grid of `height` by `width`.
    Its depth is `taps` runs of `run` bytes, at `offsets` from that pixel. Integer weights have a
    `table` of scales and zero points, whose entries lie `tableStep` apart from block to block.

    With `queues`, the matrices share the rows. It has the index at which each one's list of rows
    starts in it, and at which the last one's ends.

    An item is `panelBlock` panels for `rowBlock` rows of one matrix of the stack.
    """

    a: Value
    b: Value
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


def _bias(args: Product, column: Value) -> list[Value]:
    halves = [let(floats(0)) for _ in _HALVES]
    with when(args.bias):
        for half, vector in enumerate(halves):
            vector.set(load(FLOATS, args.bias + (column << 2), 16 * half))
    return halves


def _finish(args: Product, places: Sequence[Value], sums: Sums, count: Value) -> None:
    """Store rows of a panel's sums, each at its place in y. `count` columns are left in a row."""
    with when(args.addend):
        for place, halves in zip(places, sums, strict=True):
            for half, vector in enumerate(halves):
                vector.step(load(FLOATS, args.addend + place, 16 * half))
    low, high, y = let(floats(args.low)), let(floats(args.high)), let(args.y)
    cells = [
        (place, half, vector)
        for place, halves in zip(places, sums, strict=True)
        for half, vector in enumerate(halves)
    ]
    for _, _, vector in cells:
        vector.set(vector.op("pmax", low).op("pmin", high))
    with when(count >= PANEL):
        for place, half, vector in cells:
            store(y + place, vector, 16 * half)
        otherwise()
        for place, half, vector in cells:
            store_some(y + place + 16 * half, vector, count - 4 * half)


def _float_weights(b: Value, half: int, bits: int) -> Value:
    if bits == 32:
        return load(FLOATS, b, 16 * half)
    return from_half(load(INTS, b, 8 * half, "16x4_u"))


def _integer_weights(b: Value, bits: int, mask: Value) -> Iterator[list[Value]]:
    """A block of a panel as 16 pairs of depths, each in two vectors of int16."""
    if bits == 8:
        for at in range(0, PANEL * BLOCK, 16):
            yield [load(SHORTS, b, at + 8 * half, "8x8_s") for half in _HALVES]
        return
    for at in range(0, PANEL * BLOCK // 2, 32):
        words = [let(load(SHORTS, b, at + 16 * half)) for half in _HALVES]
        yield [word & mask for word in words]
        for shift in (4, 8):
            yield [(word >> shift) & mask for word in words]
        yield [word >> 12 for word in words]


def _zero_points(table: Value) -> Value:
    return let(load(SHORTS, table, ZEROS_AT, "8x8_s"))


def _widen_block(b: Value, table: Value, wide: Value, bits: int, mask: Value) -> None:
    zeros = _zero_points(table)
    pairs = [let(shuffle(zeros, zeros, *(4 * half + i // 2 for i in range(8)))) for half in _HALVES]
    for i, halves in enumerate(_integer_weights(b, bits, mask)):
        for half, weights in enumerate(halves):
            store(wide, weights - pairs[half], 32 * i + 16 * half)
    for half in _HALVES:
        store(wide, load(FLOATS, table, 16 * half), _WIDE_SCALES_AT + 16 * half)


@function
def _widen_panel(address: Value, b: Value, table: Value, wide: Value, bits: int) -> None:
    """A panel as floats, or as blocks of int16 less their zero points and then their scales."""
    args, mask = Product(address), let(constant(SHORTS, 15))
    end = let(b + args.panelBytes)
    with repeating(b.ne(end)):
        if bits == 16:
            for half in _HALVES:
                store(wide, _float_weights(b, half, bits), 16 * half)
            wide.step(32)
            b.step(2 * PANEL)
        else:
            _widen_block(b, table, wide, bits, mask)
            wide.step(_WIDE_BLOCK_BYTES)
            table.step(args.tableStep)
            b.step(bits * BLOCK)


def accumulate(sums: Sums, factors: Iterable[Value], vectors: Sequence[Value]) -> None:
    """Add each factor times the vectors to its row of sums."""
    vectors = [let(vector) for vector in vectors]
    for row, factor in zip(sums, factors, strict=True):
        x = let(factor)
        for total, vector in zip(row, vectors, strict=True):
            total.set(fma(x, vector, total))


def _depths(sums: Sums, rows: Sequence[Value], b: Value, run: Value) -> None:
    k = let(0)
    with repeating(k.ne(run)):
        weights = [load(FLOATS, b, 16 * half) for half in _HALVES]
        accumulate(sums, (splat(row + k) for row in rows), weights)
        b.step(32)
        k.step(4)


def _add_dots(sums: Sums, pairs: Iterable[Value], weights: Sequence[Value], is_first: bool) -> None:
    weights = [let(vector) for vector in weights]
    for row, pair in zip(sums, pairs, strict=True):
        x = let(pair)
        for total, vector in zip(row, weights, strict=True):
            dot = instruction(INTS, "i32x4.dot_i16x8_s", x, vector)
            total.set(dot if is_first else total + dot)


def _blocks(totals: Value, rows: Sequence[Value], b: Value, run: Value) -> None:
    """Integer sums take the registers, so the totals lie in memory."""
    end = let(rows[0] + run)
    with repeating(rows[0].ne(end)):
        sums = [[let(constant(INTS, 0)) for _ in _HALVES] for _ in rows]
        for i in range(BLOCK // 2):
            weights = [load(INTS, b, 32 * i + 16 * half) for half in _HALVES]
            _add_dots(sums, (splat(row, 4 * i, INTS) for row in rows), weights, i == 0)
        scales = [let(load(FLOATS, b, _WIDE_SCALES_AT + 16 * half)) for half in _HALVES]
        for i, row in enumerate(rows):
            scale = let(splat(row, SCALE_AT))
            for half in _HALVES:
                at = 32 * i + 16 * half
                term = floats(sums[i][half]) * scale
                store(totals, fma(term, scales[half], load(FLOATS, totals, at)), at)
            row.step(BLOCK_BYTES)
        b.step(_WIDE_BLOCK_BYTES)


@function
def _tiles(
    address: Value,
    panel: Value,
    column: Value,
    start: Value,
    end: Value,
    scratch: Value,
    height: int,
    integers: bool,
) -> None:
    """One panel for the rows that are listed from `start` to `end`."""
    args = Product(address)
    for entry in loop(start, end, 8 * height):
        bias, b = _bias(args, column), let(panel)
        sums = [[let(vector) for vector in bias] for _ in range(height)]
        cells = list(enumerate(chain(*sums)))
        for i, vector in cells if integers else ():
            store(scratch, vector, 16 * i)
        for tap in loop(0, args.taps << 2, 4):
            offset, run = let(load(I32, args.offsets + tap)), let(args.run)
            rows = [let(load(I32, entry, 8 * i) + offset) for i in range(height)]
            if integers:
                _blocks(scratch, rows, b, run)
            else:
                _depths(sums, rows, b, run)
        for i, vector in cells if integers else ():
            vector.set(load(FLOATS, scratch, 16 * i))
        places = [let(load(I32, entry, 8 * i + 4) + (column << 2)) for i in range(height)]
        _finish(args, places, sums, let(args.columns - column))


def _many_rows(
    args: Product, weights: Value, column: Value, count: Value, scratch: Value, integers: bool
) -> None:
    start = let(scratch + _ROWS_AT)
    end = let(start + (count << 3))
    if module.get().relaxed and not integers:
        # Up to two short tiles take the rest, so that at most one row is computed twice.
        even = let((count + 1) & -2)
        rest = even % _TALL
        middle = let(start + (even - select(rest.eq(2), least(even, 2 * _SHORT), rest) << 3))
        _tiles(args.address, weights, column, start, middle, scratch, _TALL, False)
        start.set(middle)
    _tiles(args.address, weights, column, start, end, scratch, _SHORT, integers)


def _block_of_one_row(
    a: Value, b: Value, table: Value, totals: list[Value], bits: int, mask: Value
) -> None:
    sums = [let(constant(INTS, 0)) for _ in _HALVES]
    for i, halves in enumerate(_integer_weights(b, bits, mask)):
        _add_dots([sums], [splat(a, 4 * i, INTS)], halves, i == 0)
    zeros, scale, minus_sum = _zero_points(table), let(splat(a, SCALE_AT)), let(splat(a, SUM_AT))
    for half, part in enumerate(("low", "high")):
        zero = floats(instruction(INTS, f"i32x4.extend_{part}_i16x8_s", zeros))
        term = fma(floats(sums[half]), scale, zero * minus_sum)
        totals[half].set(fma(term, load(FLOATS, table, 16 * half), totals[half]))


@function
def _one_row(
    address: Value,
    entry: Value,
    b: Value,
    table: Value,
    panel: Value,
    apart: Value,
    last: Value,
    bits: int,
) -> None:
    """Panels that lie `apart`, since memory is quicker to read in several streams."""
    args, mask = Product(address), let(constant(SHORTS, 15))
    panels = [let(least(panel + apart * i, last)) for i in range(_STREAMS[bits])]
    streams = [let(b + panel * args.panelStride) for panel in panels]
    tables = [let(table + panel * args.tableBytes) for panel in panels]
    sums, read, step = [_bias(args, panel * PANEL) for panel in panels], let(0), let(args.tableStep)
    for tap in loop(0, args.taps << 2, 4):
        a = let(load(I32, entry) + load(I32, args.offsets + tap))
        end = let(a + args.run)
        with repeating(a.ne(end)):
            for stream, entries, totals in zip(streams, tables, sums, strict=True):
                if bits > 8:
                    weights = [_float_weights(stream + read, half, bits) for half in _HALVES]
                    accumulate([totals], [splat(a)], weights)
                else:
                    _block_of_one_row(a, let(stream + read), entries, totals, bits, mask)
                    entries.step(step)
            a.step(4 if bits > 8 else BLOCK_BYTES)
            read.step(bits if bits > 8 else bits * BLOCK)
    for panel, totals in zip(panels, sums, strict=True):
        place = let(load(I32, entry, 4) + panel * (4 * PANEL))
        _finish(args, [place], [totals], let(args.columns - panel * PANEL))


def _list_rows(args: Product, first: Value, count: Value, scratch: Value) -> None:
    """Each row's address in a and place in y. The last row fills up the last tile."""
    for i in loop(0, count + (_SHORT - 1)):
        row = let(first + least(i, count - 1))
        with when(args.queues):
            row.set(load(I32, args.queues + (row << 2)))
        line = let(row // args.width)
        image = let(line // args.height)
        pixel = (line - image * args.height) * args.rowStride + (
            row - line * args.width
        ) * args.columnStride
        store(scratch + (i << 3), args.a + image * args.imageStride + pixel, _ROWS_AT)
        store(scratch + (i << 3), row * args.columns << 2, _ROWS_AT + 4)


def _block(
    args: Product, matrix: Value, first: Value, end: Value, count: Value, scratch: Value, bits: int
) -> None:
    """The panels from `first` to `end`, for the rows that scratch lists."""
    b = let(args.b + matrix * args.matrixStride)
    table = let(args.table + matrix * args.tableMatrixStride)
    with when(count <= _FEW_ROWS[bits]):
        apart = let((end - first + (_STREAMS[bits] - 1)) // _STREAMS[bits])
        for panel in loop(first, first + apart):
            for entry in loop(scratch + _ROWS_AT, scratch + _ROWS_AT + (count << 3), 8):
                _one_row(args.address, entry, b, table, panel, apart, end - 1, bits)
        otherwise()
        for panel in loop(first, end):
            weights = let(b + panel * args.panelStride)
            if bits < 32:
                entries = table + panel * args.tableBytes
                _widen_panel(args.address, weights, entries, scratch + _WIDE_AT, bits)
                weights.set(scratch + _WIDE_AT)
            _many_rows(args, weights, let(panel * PANEL), count, scratch, bits <= 8)


def _product(args: Product, work: Work, bits: int) -> None:
    panels = let((args.columns + (PANEL - 1)) // PANEL)
    across = let((panels + args.panelBlock - 1) // args.panelBlock)
    down = let((args.rows + args.rowBlock - 1) // args.rowBlock)
    for item in work:
        matrix = let(item // across // down)
        start, end = let(matrix * args.rows), let((matrix + 1) * args.rows)
        with when(args.queues):
            start.set(load(I32, args.queues + (matrix << 2)))
            end.set(load(I32, args.queues + (matrix << 2), 4))
        start.step(item // across % down * args.rowBlock)
        with when(start < end):
            count, first = (
                let(least(end - start, args.rowBlock)),
                let(item % across * args.panelBlock),
            )
            _list_rows(args, start, count, work.scratch)
            last = let(least(first + args.panelBlock, panels))
            _block(args, matrix, first, last, count, work.scratch, bits)


KERNELS = {f"product.{bits}": Kernel(Product, _product, (bits,)) for bits in _STREAMS}
