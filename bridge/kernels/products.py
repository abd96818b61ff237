"""Matrix products and convolutions, on weights of 32, 16, 8 or 4 bits in `packing`'s panels."""

from collections.abc import Iterable, Sequence
from itertools import chain

from bridge.kernels.activations import (
    BLOCK_BYTES,
    OUTLIERS_AT,
    SCALE_AT,
    SECOND_AT,
    START_AT,
)
from bridge.kernels.interface import Kernel, Work
from bridge.kernels.packing import BLOCK, PANEL
from bridge.kernels.panels import (
    HALVES,
    WIDE_BLOCK_BYTES,
    Product,
    add_outliers,
    dot_bytes,
    float_weights,
    half_of,
    integer_weights,
    row_blocks,
    widen_panel,
    zero_points,
)
from bridge.kernels.vectors import RUNNING_TERMS, floats, fma, splat, store_some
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
# The size of an activation that is not rounded.
_FLOAT = 4
# By the weights' bits: the most rows that read them as they lie, and the panels read at once.
_FEW_ROWS = {32: 2, 16: 1, 8: 2, 4: 2}
_STREAMS = {32: 4, 16: 2, 8: 2, 4: 1}
# Scratch holds a tile's totals, a list of rows, and a widened panel.
MOST_ROWS = 256
_ROWS_AT = 32 * _TALL
# A row's entry has its address in a, its place in y, and whether it has outliers.
_PLACE_AT, _FLAG_AT, _ENTRY = 4, 8, 12
WIDE_AT = _ROWS_AT + _ENTRY * (MOST_ROWS + 16)
Sums = Sequence[list[Value]]


def _bias(args: Product, column: Value) -> list[Value]:
    halves = [let(floats(0)) for _ in HALVES]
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


def accumulate(sums: Sums, factors: Iterable[Value], vectors: Sequence[Value]) -> None:
    """Add each factor times the vectors to its row of sums."""
    vectors = [let(vector) for vector in vectors]
    for row, factor in zip(sums, factors, strict=True):
        x = let(factor)
        for total, vector in zip(row, vectors, strict=True):
            total.set(fma(x, vector, total))


def add_tile(totals: Value, sums: Sums) -> None:
    """Add the sums to those that lie at an address."""
    for i, vector in enumerate(chain(*sums)):
        store(totals, vector + load(FLOATS, totals, 16 * i), 16 * i)


def _depths(sums: Sums, rows: Sequence[Value], b: Value, run: Value, totals: Value) -> None:
    """With `totals`, the sums move there after each stretch of the run."""
    k = let(0)
    with repeating(k.ne(run)):
        end = let(least(k + 4 * RUNNING_TERMS, run))
        with repeating(k.ne(end)):
            weights = [load(FLOATS, b, 16 * half) for half in HALVES]
            accumulate(sums, (splat(row + k) for row in rows), weights)
            b.step(32)
            k.step(4)
        with when(totals):
            add_tile(totals, sums)
            for vector in chain(*sums):
                vector.set(floats(0))


def _add_dots(sums: Sums, pairs: Iterable[Value], weights: Sequence[Value], is_first: bool) -> None:
    for row, pair in zip(sums, pairs, strict=True):
        x = let(pair)
        for total, vector in zip(row, weights, strict=True):
            dot = instruction(INTS, "i32x4.dot_i16x8_s", x, vector)
            total.set(dot if is_first else total + dot)


def _block_sums(rows: Sequence[Value], b: Value, size: int) -> Sums:
    starts = (constant(INTS, 0) if size == 2 else splat(x, BLOCK + START_AT, INTS) for x in rows)
    sums = [[let(start) for _ in HALVES] for start in starts]
    for i in range(size * BLOCK // 4):
        weights = [let(load(INTS, b, 32 * i + 16 * half)) for half in HALVES]
        cells = (splat(row, 4 * i, INTS) for row in rows)
        if size == 2:
            _add_dots(sums, cells, weights, i == 0)
            continue
        for row, x in zip(sums, map(let, cells), strict=True):
            for total, vector in zip(row, weights, strict=True):
                total.set(dot_bytes(x, vector, total))
    return sums


def _blocks(totals: Value, rows: Sequence[Value], b: Value, run: Value, size: int) -> None:
    """Integer sums take the registers, so the totals lie in memory."""
    end, words = let(rows[0] + run), size * BLOCK
    with repeating(rows[0].ne(end)):
        sums = _block_sums(rows, b, size)
        scales = [let(load(FLOATS, b, words * PANEL + 16 * half)) for half in HALVES]
        for i, row in enumerate(rows):
            scale = let(splat(row, words + SCALE_AT))
            for half in HALVES:
                at = 32 * i + 16 * half
                total = load(FLOATS, totals, at)
                if size == 1:
                    weights = load(FLOATS, b, words * PANEL + 32 + 16 * half)
                    total = fma(splat(row, words + SECOND_AT), weights, total)
                store(totals, fma(floats(sums[i][half]) * scale, scales[half], total), at)
            row.step(BLOCK_BYTES[size])
        b.step(WIDE_BLOCK_BYTES[size])


@function
def _tiles(
    address: Value,
    panel: Value,
    packed: Value,
    table: Value,
    column: Value,
    start: Value,
    end: Value,
    scratch: Value,
    height: int,
    size: int,
) -> None:
    """One widened panel for the rows that are listed from `start` to `end`."""
    args, integers = Product(address), size != _FLOAT
    is_long = (args.taps * args.run > 4 * RUNNING_TERMS) & (args.run >= 2 * RUNNING_TERMS)
    totals = scratch if integers else let(select(is_long, scratch, 0))
    for entry in loop(start, end, _ENTRY * height):
        bias, b = _bias(args, column), let(panel)
        sums = [[let(vector) for vector in bias] for _ in range(height)]
        cells = list(enumerate(chain(*sums)))
        with when(totals):
            for i, vector in cells:
                store(totals, vector, 16 * i)
                vector.set(floats(0))
        for i in range(height if integers else 0):
            with when(load(I32, entry, _ENTRY * i + _FLAG_AT)):
                add_outliers(address, entry + _ENTRY * i, packed, table, scratch + 32 * i, size)
        for tap in loop(0, args.taps << 2, 4):
            offset, run = let(load(I32, args.offsets + tap)), let(args.run)
            rows = [let(load(I32, entry, _ENTRY * i) + offset) for i in range(height)]
            if integers:
                _blocks(scratch, rows, b, run, size)
            else:
                _depths(sums, rows, b, run, totals)
        with when(totals):
            for i, vector in cells:
                vector.set(load(FLOATS, totals, 16 * i))
        places = [load(I32, entry, _ENTRY * i + _PLACE_AT) + (column << 2) for i in range(height)]
        _finish(args, [*map(let, places)], sums, let(args.columns - column))


def _many_rows(
    args: Product, panel: tuple[Value, Value, Value, Value], count: Value, scratch: Value, size: int
) -> None:
    start = let(scratch + _ROWS_AT)
    end = let(start + count * _ENTRY)
    if module.get().relaxed and size == _FLOAT:
        # Up to two short tiles take the rest, so that at most one row is computed twice.
        even = let((count + 1) & -2)
        rest = even % _TALL
        middle = let(start + (even - select(rest.eq(2), least(even, 2 * _SHORT), rest)) * _ENTRY)
        _tiles(args.address, *panel, start, middle, scratch, _TALL, size)
        start.set(middle)
    _tiles(args.address, *panel, start, end, scratch, _SHORT, size)


def _block_of_one_row(
    a: Value, b: Value, table: Value, totals: list[Value], bits: int, mask: Value
) -> None:
    sums = [let(constant(INTS, 0)) for _ in HALVES]
    for i, halves in enumerate(integer_weights(b, bits, mask)):
        _add_dots([sums], [splat(a, 4 * i, INTS)], halves, i == 0)
    zeros = zero_points(table)
    scale, minus_sum = (let(splat(a, 2 * BLOCK + at)) for at in (SCALE_AT, SECOND_AT))
    for half in HALVES:
        zero = floats(half_of(zeros, half))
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
    scratch: Value,
    bits: int,
) -> None:
    """Panels that lie `apart`, since memory is quicker to read in several streams."""
    args, mask = Product(address), let(constant(SHORTS, 15))
    panels = [let(least(panel + apart * i, last)) for i in range(_STREAMS[bits])]
    streams = [let(b + panel * args.panelStride) for panel in panels]
    tables = [let(table + panel * args.tableBytes) for panel in panels]
    sums, read, step = [_bias(args, panel * PANEL) for panel in panels], let(0), let(args.tableStep)
    for stream, entries, totals in zip(streams, tables, sums, strict=True) if bits <= 8 else ():
        with when(load(I32, entry, _FLAG_AT)):
            for half, vector in enumerate(totals):
                store(scratch, vector, 16 * half)
            add_outliers(address, entry, stream, entries, scratch, 2)
            for half, vector in enumerate(totals):
                vector.set(load(FLOATS, scratch, 16 * half))
    for tap in loop(0, args.taps << 2, 4):
        a = let(load(I32, entry) + load(I32, args.offsets + tap))
        end = let(a + args.run)
        with repeating(a.ne(end)):
            for stream, entries, totals in zip(streams, tables, sums, strict=True):
                if bits > 8:
                    weights = [float_weights(stream + read, half, bits) for half in HALVES]
                    accumulate([totals], [splat(a)], weights)
                else:
                    _block_of_one_row(a, let(stream + read), entries, totals, bits, mask)
                    entries.step(step)
            a.step(4 if bits > 8 else BLOCK_BYTES[2])
            read.step(bits if bits > 8 else bits * BLOCK)
    for panel, totals in zip(panels, sums, strict=True):
        place = let(load(I32, entry, _PLACE_AT) + panel * (4 * PANEL))
        _finish(args, [place], [totals], let(args.columns - panel * PANEL))


def _list_rows(args: Product, first: Value, count: Value, scratch: Value, size: int) -> None:
    """Write each row's entry. The last row fills up the last tile."""
    for i in loop(0, count + (_SHORT - 1)):
        row = let(first + least(i, count - 1))
        with when(args.queues):
            row.set(load(I32, args.queues + (row << 2)))
        line = let(row // args.width)
        image = let(line // args.height)
        pixel = (line - image * args.height) * args.rowStride + (
            row - line * args.width
        ) * args.columnStride
        entry, outliers = let(scratch + _ROWS_AT + i * _ENTRY), let(0)
        store(entry, args.a + image * args.imageStride + pixel)
        store(entry, row * args.columns << 2, _PLACE_AT)
        for words in row_blocks(args, entry, size) if size != _FLOAT else ():
            outliers.set(outliers | load(I32, words, OUTLIERS_AT))
        store(entry, outliers, _FLAG_AT)


def _block(
    args: Product, matrix: Value, panels: Sequence[Value], count: Value, scratch: Value, *form: int
) -> None:
    """A range of panels, for the rows that scratch lists."""
    (first, end), (bits, size) = panels, form
    b = let(args.b + matrix * args.matrixStride)
    table = let(args.table + matrix * args.tableMatrixStride)
    with when(count <= (0 if size == 1 else _FEW_ROWS[bits])):
        apart = let((end - first + (_STREAMS[bits] - 1)) // _STREAMS[bits])
        for panel in loop(first, first + apart) if size != 1 else ():
            for entry in loop(scratch + _ROWS_AT, scratch + _ROWS_AT + count * _ENTRY, _ENTRY):
                _one_row(args.address, entry, b, table, panel, apart, end - 1, scratch, bits)
        otherwise()
        for panel in loop(first, end):
            packed = let(b + panel * args.panelStride)
            entries, wide = let(table + panel * args.tableBytes), scratch + WIDE_AT
            if bits < 32:
                widen_panel(args.address, packed, entries, wide, bits, size)
            parts = (wide if bits < 32 else packed, packed, entries, let(panel * PANEL))
            _many_rows(args, parts, count, scratch, size)


def _product(args: Product, work: Work, bits: int, size: int) -> None:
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
            _list_rows(args, start, count, work.scratch, size)
            last = let(least(first + args.panelBlock, panels))
            _block(args, matrix, (first, last), count, work.scratch, bits, size)


KERNELS = {
    f"product.{bits}.{size}": Kernel(Product, _product, (bits, size), is_relaxed=size == 1)
    for bits in _STREAMS
    for size in (BLOCK_BYTES if bits <= 8 else [_FLOAT])
}
