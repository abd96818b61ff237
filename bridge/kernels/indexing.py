"""Gathers and scatters of rows, by positions that are known to be in range."""

from bridge.kernels.functions import from_half
from bridge.kernels.interface import Arguments, Kernel, Work
from bridge.kernels.packing import packed_index, read
from bridge.kernels.vectors import each_vector
from bridge.kernels.wat import I32, INTS, Value, let, load, loop, otherwise, store, when


class Indexing(Arguments):
    """The indexed array is [outer, size, inner], and the other [outer, count, inner].

    An item is one row of the other.
    """

    x: Value
    y: Value
    positions: Value
    size: Value
    count: Value
    inner: Value


def _move_rows(args: Indexing, work: Work, scatters: bool) -> None:
    inner, count, size = let(args.inner), let(args.count), let(args.size)
    outer, index = let(work.first // count * size), let(work.first % count)
    for item in work:
        rows = [outer + load(I32, args.positions + (index << 2)), item]
        source, target = reversed(rows) if scatters else rows
        x, y = let(args.x + (source * inner << 2)), let(args.y + (target * inner << 2))
        with when(inner.eq(1)):
            store(y, load(I32, x))
            otherwise()
            for lanes in each_vector(inner):
                lanes.store(y, lanes.load(x))
        index.step(1)
        with when(index.eq(count)):
            index.set(0)
            outer.step(size)


class Lookup(Arguments):
    """Rows of a stored table, widened to 32 bits. An item is a row; `positions` is optional.

    A packed table has `depth` and `group` as in `Packing`, and a plain one a `depth` of 0. Its
    cells are xor-ed with `flip`, and then `zero` is subtracted.
    """

    x: Value
    y: Value
    positions: Value
    inner: Value
    depth: Value
    group: Value
    flip: Value
    zero: Value


def _lookup(args: Lookup, work: Work, bits: int) -> None:
    x, inner, depth = let(args.x), let(args.inner), let(args.depth)
    for item in work:
        row, y = let(item), let(args.y + (item * inner << 2))
        with when(args.positions):
            row.set(load(I32, args.positions + (item << 2)))
        for k in loop(0, inner):
            index = let(row * inner + k)
            with when(depth):
                index.set(packed_index(row, k, depth, args.group))
            store(y + (k << 2), (read(x, index, bits) ^ args.flip) - args.zero)
        if bits == 16:
            for lanes in each_vector(inner):
                lanes.store(y, from_half(lanes.load(y, INTS)))


KERNELS = {
    "gather": Kernel(Indexing, _move_rows, (False,)),
    "scatter": Kernel(Indexing, _move_rows, (True,)),
    **{f"lookup.{bits}": Kernel(Lookup, _lookup, (bits,)) for bits in (4, 8, 16, 32)},
}
