"""Exact integer arithmetic, for backends that lack it or compute it in floats."""

from bridge.ir import Node, Value, ops, static
from bridge.ir.schema import Ints
from bridge.ir.shapes.dim import possibly
from bridge.ir.types import float32, int32
from bridge.legalize.ranges import Ranges
from bridge.legalize.rule import rewrites
from bridge.lower import shapes

# The largest float32 that int32 holds.
_LARGEST = 2**31 - 128


@rewrites(ops.div, cost=25)
def exact_division(a: Value, b: Value) -> Value | None:
    """Divides in float32, then corrects the quotient by its integer remainder."""
    if a.dtype != int32:
        return None
    divisor = ops.cast(b, float32)

    def estimate(dividend: Value) -> Value:
        ratio = ops.cast(dividend, float32) / divisor
        return ops.cast(ops.clamp(ratio, min_value=-_LARGEST, max_value=_LARGEST), int32)

    # The first estimate is off by a few hundred at most, and the second by 1.
    quotient = estimate(a)
    quotient += estimate(a - quotient * b)
    # Magnitudes are compared as negative numbers, which reach one further than positive ones.
    rest = (quotient * b - a) * ops.sign(a)
    too_small = ops.lesser_or_equal(rest, ops.min(b, -b))
    too_large = ops.greater(rest, rest.scalar(0))
    step = ops.cast(too_small, int32) - ops.cast(too_large, int32)
    return quotient + step * ops.sign(a) * ops.sign(b)


@rewrites(ops.pow, cost=40)
def power_by_squaring(a: Value, b: Value, ranges: Ranges) -> Value | None:
    """Squares and multiplies, a bit of the exponent at a time."""
    if a.dtype.is_float:
        return None
    if b.is_static and b.size == 1 and (exponent := static(b).item()) > 0:
        result = a
        for bit in f"{exponent:b}"[1:]:
            result = result * result * a if bit == "1" else result * result
        return shapes.expand(result, shapes.broadcast_shapes(a.shape, b.shape))
    bounds, one = ranges.of(b), a.scalar(1)
    negative = ops.lesser(b, b.scalar(0))
    # Only the bases 1 and -1 survive a negative exponent, and of that only the parity matters.
    rest = ops.where(negative, -(b + 1), b) if bounds.low < 0 else b
    result = one
    for place in reversed(range(int(max(bounds.high, -bounds.low - 1, 1)).bit_length())):
        is_set = ops.greater_or_equal(rest, b.scalar(1 << place))
        rest = ops.where(is_set, rest - (1 << place), rest)
        result = result * result * ops.where(is_set, a, one)
    if bounds.low >= 0:
        return result
    is_unit = ops.equal(ops.abs(a), one)
    return ops.where(negative, ops.where(is_unit, result * a, a.scalar(0)), result)


@rewrites(ops.reduce_sum, cost=4)
def sum_by_cumulative_sum(node: Node, input: Value, axes: Ints) -> Value | None:
    """Takes the last of the running sums."""
    if input.dtype.is_float:
        return None
    rows, _ = shapes.to_the_end(input, axes)
    if possibly(rows.shape[1] == 0):
        rows = ops.pad(rows, [0, 1], [0, 0])
    totals = shapes.narrow(ops.cumulative_sum(rows, 1), 1, rows.shape[1] - 1, 1)
    return shapes.reshape(totals, node.output.shape)
