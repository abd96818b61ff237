"""Slices and splits, with their positions given as tensors."""

from bridge.importers.limits import known_sizes
from bridge.importers.operands import number, numbers
from bridge.ir import Value, checks, ops
from bridge.ir.op import require
from bridge.ir.shapes.dim import is_dynamic, possibly, surely
from bridge.ir.shapes.scope import assume, assume_all, assume_negative
from bridge.ir.types import int32
from bridge.lower import indexing, shapes


def _items(vector: Value) -> list[int | Value]:
    """A vector's numbers where they are known, though others in it may not be."""
    if not vector.node.reads_data:
        return numbers(vector, "a position")
    if vector.node.op is ops.concat and vector.rank == 1:
        return [item for part in vector.node.operands for item in _items(part)]
    return list(shapes.unstack(shapes.reshape(vector, [-1]), 0))


def _known(item: int | Value, signed: bool = True) -> int:
    return known_sizes(item, "a position", signed)[0] if isinstance(item, Value) else item


def _from_parts(x: Value, picks: dict[int, slice]) -> Value:
    """Slicing that takes whole parts of a concatenation, as a loop that fills a tensor does."""
    axis = x.node.args["axis"] if x.node.op is ops.concat else None
    pick = picks.get(axis or 0, slice(None))
    if axis is not None and not is_dynamic((x.shape[axis], pick.start, pick.stop, pick.step)):
        wanted, start, parts = range(x.shape[axis])[pick], 0, []
        for part in x.node.operands:
            if wanted.start <= start and start + part.shape[axis] <= wanted.stop:
                parts.append(part)
            start += part.shape[axis]
        if parts and wanted.step == 1 and sum(p.shape[axis] for p in parts) == len(wanted):
            return shapes.strided_slice(shapes.concat(parts, axis), picks | {axis: slice(None)})
    return shapes.strided_slice(x, picks)


def strided_slice(
    x: Value,
    begin: Value,
    end: Value,
    strides: Value,
    *,
    begin_mask: int = 0,
    end_mask: int = 0,
    ellipsis_mask: int = 0,
    new_axis_mask: int = 0,
    shrink_axis_mask: int = 0,
) -> Value:
    """Python's subscripts: bit i of a mask says what kind the i-th one is."""
    subscripts = list(zip(_items(begin), _items(end), numbers(strides, "a stride"), strict=True))
    require(ellipsis_mask.bit_count() <= 1, "a slice can have only one ellipsis")
    real = sum(not (ellipsis_mask | new_axis_mask) >> i & 1 for i in range(len(subscripts)))
    require(real <= x.rank, f"{real} subscripts are too many for {x.type}")
    picks: dict[int, slice] = {}
    chosen: dict[int, Value] = {}
    kept: list[int | None] = []  # the axis of x that each of the result's is, unless it is new
    axis = 0
    for i, (start, stop, step) in enumerate(subscripts):
        if ellipsis_mask >> i & 1:
            kept += range(axis, axis + x.rank - real)
            axis += x.rank - real
            continue
        if new_axis_mask >> i & 1:
            kept.append(None)
            continue
        size = x.shape[axis]
        if not shrink_axis_mask >> i & 1:
            first = None if begin_mask >> i & 1 else _known(start)
            picks[axis] = slice(first, None if end_mask >> i & 1 else _known(stop), step)
            kept.append(axis)
        elif isinstance(start, Value):
            chosen[axis] = shapes.reshape(start, [1])
        else:
            inside = assume_all((-size <= start, start < size))
            require(inside, f"index {start} leaves axis {axis} of {x.type}")
            cell = start + size if assume_negative(start) else start
            picks[axis] = slice(cell, cell + 1)
        axis += 1
    y = _from_parts(x, picks)
    for at, index in chosen.items():
        y = indexing.checked_gather(y, index, at)
    return shapes.reshape(y, (*(1 if a is None else y.shape[a] for a in kept), *y.shape[axis:]))


def sized_slice(x: Value, begin: Value, size: Value) -> Value:
    """A size of -1 takes the rest."""
    picks = {}
    counts = [_known(count, signed=False) for count in _items(size)]
    extents = zip(_items(begin), counts, x.shape, strict=True)
    for axis, (start, count, limit) in enumerate(extents):
        if isinstance(start, Value) and assume(count >= 0):
            checks.index(start, limit - count + 1, negative=False)
            x = indexing.gather(x, indexing.as_indices(start) + shapes.iota(count), axis)
            continue
        first = _known(start, signed=False)
        stop = limit if surely(count == -1) else first + count
        inside = assume_all((first >= 0, first <= stop, stop <= limit))
        require(inside, f"{first}:{stop} leaves axis {axis} of {x.type}")
        picks[axis] = slice(first, stop)
    return _from_parts(x, picks)


def update_slice(x: Value, update: Value, begin: Value) -> Value:
    """Overwrite a box. As in XLA, one that would stick out is moved inside."""
    starts = _items(begin)
    require(len(starts) == x.rank == update.rank, f"{update.type} is not a box in {x.type}")
    narrow = [axis for axis, size in enumerate(x.shape) if possibly(update.shape[axis] != size)]
    if not narrow:
        return update
    axis = narrow[0]
    is_fixed = not is_dynamic((x.shape[axis], update.shape[axis]))
    if len(narrow) == 1 and is_fixed and isinstance(start := starts[axis], int):
        count = update.shape[axis]
        start = min(max(start, 0), x.shape[axis] - count)
        head, tail = (_from_parts(x, {axis: s}) for s in (slice(start), slice(start + count, None)))
        return shapes.concat([head, update, tail], axis)
    inside = ops.constant(True)
    for axis in narrow:
        size, count, at = x.shape[axis], update.shape[axis], starts[axis]
        first = indexing.as_indices(at if isinstance(at, Value) else ops.constant(at, int32))
        offsets = shapes.iota(size) - indexing.clamped(first, 0, size - count)
        cells = indexing.clamped(offsets, 0, count - 1)
        update = indexing.gather(update, cells, axis)
        inside = ops.logical_and(inside, shapes.along(ops.equal(cells, offsets), axis, x.rank))
    return ops.where(inside, update, x)


def split_evenly(axis: Value, x: Value, count: int) -> tuple[Value, ...]:
    along = shapes.axis_of(x, number(axis, "the axis"))
    return tuple(shapes.split(x, [x.shape[along] // count] * count, along))


def split_sizes(x: Value, sizes: Value, axis: Value) -> tuple[Value, ...]:
    """One size may be -1."""
    along = shapes.axis_of(x, number(axis, "the axis"))
    given = known_sizes(sizes, "the sizes")
    rest = x.shape[along] - sum(given) - 1
    return tuple(shapes.split(x, [rest if surely(size == -1) else size for size in given], along))
