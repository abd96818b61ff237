"""Bounds on the values in a graph, which tell where a backend's fault cannot apply.

Bounds say nothing of NaN. They are worked out on demand, and never read a weight.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from bridge.ir import Array, DataType, Node, Value, ops, static
from bridge.ir.graph import topological
from bridge.ir.matching import unreshaped
from bridge.ir.op import AnyOp
from bridge.ir.schema import Ints
from bridge.ir.shapes.dim import bounds, surely
from bridge.ir.tensor import SMALL_BYTES


class Range(NamedTuple):
    low: float
    high: float

    @property
    def magnitude(self) -> float:
        return max(-self.low, self.high)

    @property
    def is_finite(self) -> bool:
        return self.magnitude < math.inf

    def within(self, low: float, high: float) -> bool:
        return low <= self.low and self.high <= high

    def fits(self, dtype: DataType) -> bool:
        """Whether `dtype` holds every integer in the range exactly."""
        if dtype.is_float:
            return self.magnitude <= 2 << int(np.finfo(dtype.numpy).nmant)
        return self.within(*dtype.bounds)


_UNBOUNDED = Range(-math.inf, math.inf)


def _spanning(*numbers: float) -> Range:
    return _UNBOUNDED if any(n != n for n in numbers) else Range(min(numbers), max(numbers))


def _union(*ranges: Range) -> Range:
    return Range(min(r.low for r in ranges), max(r.high for r in ranges))


def _data_ranges(node: Node, ranges: tuple[Range, ...]) -> list[Range]:
    names = (name for name, _ in node.op.operands_in(node.args))
    return [r for name, r in zip(names, ranges, strict=True) if name not in node.op.own_type]


def _moved(node: Node, *ranges: Range) -> Range:
    return _union(*_data_ranges(node, ranges))


def _padded(node: Node, x: Range) -> Range:
    return _union(x, _spanning(node.args.get("value", 0)))


def _clamped(node: Node, x: Range) -> Range:
    low, high = node.args.get("min_value", 0), node.args.get("max_value", math.inf)
    return Range(min(max(x.low, low), high), min(max(x.high, low), high))


def _cast(node: Node, x: Range) -> Range:
    if node.output.dtype.is_float or not x.is_finite:
        return x
    return Range(math.trunc(x.low), math.trunc(x.high))


def _summed(node: Node, x: Range) -> Range:
    shape = node.operands[0].shape
    axes = node.args.get("axes", [node.args.get("axis")])
    counts = bounds(math.prod(shape[axis] for axis in axes))
    ends = (end * count for end in x for count in counts)
    return _spanning(0, *ends) if node.op is ops.cumulative_sum else _spanning(*ends)


def _quotient(node: Node, a: Range, b: Range) -> Range:
    if node.output.dtype.is_float:
        signed = b.low > 0 or b.high < 0
        return _spanning(*(x / y for x in a for y in b)) if signed else _UNBOUNDED
    least = max(b.low, 1)
    if b.low >= 0:
        return Range(-(-min(a.low, 0) // least), max(a.high, 0) // least)
    return Range(-a.magnitude, a.magnitude)


MOVES = (
    ops.concat, ops.expand, ops.gather, ops.gather_elements, ops.gather_nd, ops.identity,
    ops.reduce_max, ops.reduce_min, ops.reshape, ops.reverse, ops.scatter_elements, ops.scatter_nd,
    ops.slice, ops.split, ops.tile, ops.transpose, ops.where,
)  # fmt: skip
COMPARISONS = (
    ops.equal, ops.not_equal, ops.greater, ops.greater_or_equal, ops.lesser, ops.lesser_or_equal,
)  # fmt: skip
_TESTS = (
    *COMPARISONS,
    ops.logical_and, ops.logical_or, ops.logical_xor, ops.logical_not, ops.is_nan, ops.is_infinite,
)  # fmt: skip

_FIXED: dict[AnyOp, Range] = {
    **dict.fromkeys((*_TESTS, ops.sigmoid, ops.hard_sigmoid, ops.softmax), Range(0, 1)),
    **dict.fromkeys((ops.tanh, ops.sin, ops.cos, ops.erf, ops.sign, ops.softsign), Range(-1, 1)),
    **dict.fromkeys((ops.sqrt, ops.softplus), Range(0, math.inf)),
}
_FROM_OPERANDS: dict[AnyOp, Callable[..., Range]] = {
    **dict.fromkeys(MOVES, _moved),
    **dict.fromkeys((ops.pad, ops.triangular, ops.max_pool2d), _padded),
    **dict.fromkeys((ops.clamp, ops.relu), _clamped),
    **dict.fromkeys((ops.reduce_sum, ops.cumulative_sum), _summed),
    ops.cast: _cast,
    ops.div: _quotient,
    ops.add: lambda _, a, b: _spanning(a.low + b.low, a.high + b.high),
    ops.sub: lambda _, a, b: _spanning(a.low - b.high, a.high - b.low),
    ops.mul: lambda _, a, b: _spanning(*(x * y for x in a for y in b)),
    ops.max: lambda _, a, b: Range(max(a.low, b.low), max(a.high, b.high)),
    ops.min: lambda _, a, b: Range(min(a.low, b.low), min(a.high, b.high)),
    ops.exp: lambda _, x: Range(0, 1 if x.high <= 0 else math.inf),
    ops.neg: lambda _, x: Range(-x.high, -x.low),
    ops.abs: lambda _, x: Range(0, x.magnitude),
}


def is_readable(value: Value) -> bool:
    """Whether this is a constant that is no weight: a small one, or one of wide integers."""
    is_table = not value.dtype.is_float and value.dtype.bits >= 32
    return value.is_constant and (is_table or value.type.nbytes <= SMALL_BYTES)


def range_of_array(array: Array) -> Range:
    return _spanning(array.min().item(), array.max().item()) if array.size else Range(0, 0)


class Ranges:
    """The bounds of values, remembered so that a pass over a graph stays linear."""

    def __init__(self) -> None:
        self._known: dict[Value, Range] = {}

    def assume(self, value: Value, bounds: Range) -> None:
        self._known[value] = bounds

    def of(self, value: Value) -> Range:
        if value not in self._known:
            for node in topological([value], stop=self._needs_no_operands):
                for output in node.outputs:
                    if output not in self._known:
                        self._known[output] = _as_type(self._infer(output), output.dtype)
        return self._known[value]

    def are_positions(self, indices: Value, sizes: Ints) -> bool:
        """Whether indices lie on axes of these sizes, one for each item of their last axis."""
        shortest = [bounds(size)[0] for size in sizes]
        if is_readable(indices):
            at = static(indices)
            return bool(np.all((at >= 0) & (at < np.array(shortest))))
        bounded = (unreshaped(indices) if len(sizes) == 1 else indices).node
        if bounded.op is ops.sizes and len(numbers := bounded.args["numbers"]) == len(sizes):
            return all(
                surely(n >= 0) and surely(n < k) for n, k in zip(numbers, sizes, strict=True)
            )
        if bounded.op is ops.min and not (limit := bounded.args["b"]).node.operands:
            return self.of(indices).low >= 0 and self.are_positions(limit, sizes)
        return self.of(indices).within(0, min(shortest) - 1)

    def _needs_no_operands(self, node: Node) -> bool:
        return node.op not in _FROM_OPERANDS or all(v in self._known for v in node.outputs)

    def _infer(self, value: Value) -> Range:
        node = value.node
        if node.op in _FROM_OPERANDS:
            return _FROM_OPERANDS[node.op](node, *(self._known[v] for v in node.operands))
        if is_readable(value):
            return range_of_array(static(value))
        if node.op in (ops.sizes, ops.iota):
            numbers = node.args.get("numbers", (0, value.size - 1))
            # Several sizes without an end multiply to more than any tensor has.
            low, high = value.dtype.bounds
            return _spanning(*(min(max(end, low), high) for n in numbers for end in bounds(n)))
        if node.op in (ops.arg_max, ops.arg_min) or (node.op is ops.top_k and value.index):
            return Range(0, bounds(node.operands[0].shape[node.args["axis"]])[1] - 1)
        if node.op in (ops.argsort, ops.nonzero, ops.non_max_suppression):
            axes = node.operands[node.op is ops.non_max_suppression].shape
            longest = max(bounds(size)[1] for size in axes)
            return Range(-1 if node.op is ops.non_max_suppression else 0, longest - 1)
        return _FIXED.get(node.op, _UNBOUNDED)


def _as_type(bounds: Range, dtype: DataType) -> Range:
    """Floats round and overflow to infinity; an integer that overflows may be anything."""
    if dtype.is_float:
        return Range(dtype.saturate(bounds.low), dtype.saturate(bounds.high))
    return bounds if bounds.fits(dtype) else Range(*dtype.bounds)
