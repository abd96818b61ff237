"""Sorting, positions of extremes, and running reductions. Indices are int32."""

from collections.abc import Callable

from bridge.ir import Value, ops
from bridge.ir.shapes.dim import is_data_dependent, is_empty, maximum, possibly, surely
from bridge.lower import shapes
from bridge.lower.padding import pad_axis


def top_k(x: Value, k: int, axis: int, largest: bool = True) -> tuple[Value, Value]:
    """The values in order, and their indices. Equal values keep their order."""
    axis = shapes.axis_of(x, axis)
    if surely(k == 1) and not is_empty(x.shape):
        extreme = ops.reduce_max if largest else ops.reduce_min
        at = arg_extreme(x, axis, largest, keep=True)
        return extreme(x, axes=[axis], keep_dimensions=True), at
    if is_data_dependent(k) and possibly(k == 0):
        # No runtime need find the best none.
        filled = pad_axis(x, axis, 0, maximum(1 - x.shape[axis], 0))
        found = ops.top_k(filled, maximum(k, 1), axis, largest=largest)
        values, at = (shapes.narrow(y, axis, 0, k) for y in found)
        return values, at
    values, at = ops.top_k(x, k, axis, largest=largest)
    return values, at


def sort(x: Value, axis: int, descending: bool = False) -> tuple[Value, Value]:
    return top_k(x, x.shape[shapes.axis_of(x, axis)], axis, descending)


def arg_extreme(
    x: Value, axis: int, largest: bool = True, last: bool = False, keep: bool = False
) -> Value:
    """The index of the first, or last, of the equal extremes."""
    axis = shapes.axis_of(x, axis)
    find = ops.arg_max if largest else ops.arg_min
    if not last:
        return find(x, axis, keep_dimensions=keep)
    return x.shape[axis] - 1 - find(shapes.flip(x, [axis]), axis, keep_dimensions=keep)


def cumulative(
    x: Value,
    axis: int,
    combine: Callable[[Value, Value], Value],
    identity: float,
    exclusive: bool = False,
    reverse: bool = False,
) -> Value:
    """A running reduction by an associative operator, in log2(size) steps."""
    size = x.shape[shapes.axis_of(x, axis)]

    def shifted(value: Value, by: int) -> Value:
        return pad_axis(value, axis, *((-by, by) if reverse else (by, -by)), identity)

    if exclusive and possibly(size != 0):
        x = shifted(x, 1)
    for step in range(max(int(size) - 1, 0).bit_length()):
        x = combine(shifted(x, 1 << step), x)
    return x
