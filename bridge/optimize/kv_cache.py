"""Marks each update of a KV cache as one scatter, which the built-in engine does in place.

The plain nodes stay a concat and a gather, since LiteRT takes twice as long over a scatter.
"""

from functools import cache
from types import SimpleNamespace

from bridge.ir import Graph, Value, ops, static
from bridge.ir.matching import made_by, number, unreshaped
from bridge.ir.patterns import call, variables
from bridge.ir.shapes.dim import same, surely
from bridge.ir.types import int32
from bridge.lower import shapes

past, new, slot, start, count, slots = variables("past new slot start count slots")
_is_new = call(
    ops.logical_and, call(ops.greater_or_equal, slot, start), call(ops.lesser, slot, start + count)
)
# Each slot keeps its row, or takes a new one from behind the old rows.
_rows = call(ops.where, _is_new, slot - start + slots, slot)
_update = call(ops.gather, call(ops.concat, inputs=(past, new), axis=2), _rows, axis=2)


def cache_update(result: Value) -> SimpleNamespace | None:
    """`past`, `new` and `start`, if the value is a cache with new rows from that slot on."""
    for found in _update.matches(result):
        size, tokens = result.shape[2], found.new.shape[2]
        if (
            found.past.type == result.type
            and result.rank == 4
            and (found.start.dtype, found.start.shape) == (int32, (1,))
            and surely(tokens <= size)
            and _is_size(found.count, tokens)
            and _is_size(found.slots, size)
            and _counts_up(found.slot)
        ):
            return found
    return None


def mark_cache_updates(graph: Graph) -> Graph:
    window, marks = cache(_window), {}
    for result in graph.outputs.values():
        if found := cache_update(result):
            indices, places, rows = window(found.start, found.new.shape[:3], result.shape[2])
            updates = found.new
            if rows:
                both = ops.concat([ops.gather(found.past, places, axis=2), updates], 2)
                updates = ops.gather(both, rows, axis=2)
            marks[result] = ops.scatter_nd(found.past, indices, updates)
    marked = graph.with_outputs(graph.outputs)
    marked.fused = graph.fused | marks
    return marked


def _is_size(value: Value, size: int) -> bool:
    sizes = made_by(unreshaped(value), ops.sizes)
    return same(sizes["numbers"], (size,)) if sizes else same(number(value), size)


def _counts_up(value: Value) -> bool:
    if value.is_static:
        return bool(static(value).tolist() == list(range(value.size)))
    return value.node.op is ops.iota


def _is_clamped(value: Value, most: int) -> bool:
    """To between 0 and `most`. For a browser, a clamp of integers is a maximum and a minimum."""
    low = high = None
    if bounds := made_by(value, ops.clamp):
        low, high = bounds["min_value"], bounds["max_value"]
    elif (outer := made_by(value, ops.min)) and (inner := made_by(outer["a"], ops.max)):
        low, high = number(inner["b"]), number(outer["b"])
    return (
        low is not None and high is not None and min(low, high) >= 0 and surely(int(high) <= most)
    )


def _window(start: Value, shape: tuple[int, ...], size: int) -> tuple[Value, Value, Value | None]:
    """The scatter's indices, their slots, and which old or new row each takes if not a new one.

    A prompt's padding may pass the end. The window then moves back, over rows that it keeps.
    """
    batch, heads, tokens = shape
    steps = ops.iota(tokens, int32)
    zero, length, last = (ops.sizes([n], [], int32) for n in (0, tokens, size - tokens))
    if _is_clamped(start, size - tokens):
        places, rows = start + steps, None
    else:
        places = ops.min(ops.max(start, zero), last) + steps
        is_new = ops.logical_and(
            ops.greater_or_equal(places, start), ops.lesser(places, start + length)
        )
        rows = ops.where(is_new, places - start + length, steps)
    axes = enumerate((ops.iota(batch, int32), ops.iota(heads, int32), places))
    grid = [ops.expand(shapes.along(x, axis, 4), (*shape, 1)) for axis, x in axes]
    return ops.concat(grid, 3), places, rows
