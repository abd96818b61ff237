"""Shape arithmetic: small tensors that depend on sizes alone, computed as arrays of `Dim`s."""

import math
import operator
from collections.abc import Callable
from typing import Any

import numpy as np

from bridge.errors import Unsupported
from bridge.ir import ops
from bridge.ir.evaluate import static
from bridge.ir.graph import topological
from bridge.ir.node import Node, Value
from bridge.ir.shapes.dim import Dim, Undecided, maximum, minimum, possibly, surely, terms_of
from bridge.ir.shapes.ratio import Ratio, truncated
from bridge.ir.types import Array, DataType

_MOST_ELEMENTS = 64


def _at_least(a: int, b: int) -> int:
    return minimum(maximum(a - b + 1, 0), 1)


def _equal(a: int, b: int) -> int:
    return 0 if not possibly(a == b) else _at_least(a, b) * _at_least(b, a)


def _where(test: int, a: int, b: int) -> int:
    """Exporters write a minimum and a maximum this way, and the general formula is far longer."""
    for extreme, (low, high) in ((minimum, (a, b)), (maximum, (b, a))):
        if isinstance(test, Dim) and test.terms == terms_of(_at_least(high, low + 1)):
            return extreme(a, b)
    return b + test * (a - b)


_ON_INTEGERS: dict[Any, Callable[..., Any]] = {
    ops.add: operator.add,
    ops.sub: operator.sub,
    ops.mul: operator.mul,
    ops.div: truncated,
    ops.neg: operator.neg,
    ops.abs: abs,
    ops.sign: lambda a: minimum(maximum(a, -1), 1),
    ops.min: minimum,
    ops.max: maximum,
    ops.equal: _equal,
    ops.not_equal: lambda a, b: 1 - _equal(a, b),
    ops.greater: lambda a, b: _at_least(a, b + 1),
    ops.greater_or_equal: _at_least,
    ops.lesser: lambda a, b: _at_least(b, a + 1),
    ops.lesser_or_equal: lambda a, b: _at_least(b, a),
    ops.logical_and: operator.mul,
    ops.logical_or: maximum,
    ops.logical_not: lambda a: 1 - a,
    ops.where: _where,
}
_ON_FLOATS: dict[Any, Callable[..., Ratio]] = {
    **{op: _ON_INTEGERS[op] for op in (ops.add, ops.sub, ops.mul, ops.neg)},
    ops.div: operator.truediv,
    ops.floor: lambda x: Ratio(math.floor(x)),
    ops.ceil: lambda x: Ratio(math.ceil(x)),
}
_COMPARISONS = (ops.equal, ops.greater, ops.greater_or_equal, ops.lesser, ops.lesser_or_equal)
_REDUCTIONS = {
    ops.reduce_sum: ops.add,
    ops.reduce_product: ops.mul,
    ops.reduce_max: ops.max,
    ops.reduce_min: ops.min,
}


def _whole(x: Ratio) -> int:
    """Floats round other numbers, which can change a comparison."""
    if not surely(x.bottom == 1):
        raise ArithmeticError
    return x.top


def _cast(x: Any, dtype: DataType) -> Any:
    if dtype.bits < 32:
        raise ArithmeticError
    if isinstance(x, Ratio):
        return x if dtype.is_float else math.trunc(x)
    return Ratio(x) if dtype.is_float else x


def _run(node: Node, read: Callable[[Value], Array]) -> Any:
    def each(function: Callable[..., Any]) -> Any:
        return np.frompyfunc(function, len(node.operands), 1)(*map(read, node.operands))

    if node.op is ops.sizes:
        dtype = node.output.dtype
        numbers = (_cast(n, dtype) if dtype.is_float else n for n in node.args["numbers"])
        return np.fromiter(numbers, object).reshape(node.output.shape)
    if node.op is ops.cast:
        return each(lambda x: _cast(x, node.output.dtype))
    if node.op.moves_data and node.op is not ops.where:
        return node.op.kernel(*node.map_operands(read).values())
    if node.output.dtype.bits < 32 and node.op in (ops.add, ops.sub, ops.mul, ops.neg):
        raise ArithmeticError  # it may overflow
    if node.operands[-1].dtype.is_float and node.op in _COMPARISONS:
        return each(lambda a, b: _ON_INTEGERS[node.op](_whole(a), _whole(b)))
    if node.operands[-1].dtype.is_float:
        return each(_ON_FLOATS[node.op])
    if node.op in _REDUCTIONS:
        combine = np.frompyfunc(_ON_INTEGERS[_REDUCTIONS[node.op]], 2, 1)
        result = read(node.operands[0])
        for axis in node.args["axes"]:
            result = combine.reduce(result, axis, keepdims=True)
        return np.reshape(np.array(result, object), node.output.shape)
    return each(_ON_INTEGERS[node.op])


def _computed(value: Value) -> Array | None:
    """None if a step is not exact, or is not one that shape arithmetic takes."""
    results: dict[Value, Array] = {}

    def read(operand: Value) -> Array:
        if not operand.is_static:
            return results[operand]
        exactly = Ratio.of if operand.dtype.is_float else int
        return np.array(np.frompyfunc(exactly, 1, 1)(static(operand).astype(object)), object)

    nodes = topological([value], stop=lambda node: node.is_static)
    values = [output for node in nodes for output in node.outputs]
    if any(possibly(x.size > _MOST_ELEMENTS) or isinstance(x.size, Dim) for x in values):
        return None
    # A table's row is no formula, and the steps before it could use up the budget for proofs.
    if any(node.op is ops.gather and not node.operands[1].is_static for node in nodes):
        return None
    try:
        for node in (node for node in nodes if not node.is_static):
            made = _run(node, read)
            listed = made if node.op.returns_sequence else [made]
            results |= {v: np.array(x, object) for v, x in zip(node.outputs, listed, strict=True)}
    except (ArithmeticError, LookupError, TypeError, ValueError, Undecided):
        return None
    return results[value]


def settled(value: Value) -> Value:
    """A tensor that depends on sizes alone as a constant, or as one `sizes` node, if it can be."""
    if value.is_static or value.node.reads_data or value.node.op is ops.sizes:
        return value
    if (array := _computed(value)) is None:
        return value
    if not value.dtype.is_float:
        return ops.constant(array, value.dtype)
    if any(isinstance(x.top, Dim) for x in array.flat):
        return value
    return ops.constant(
        np.reshape([x.top / x.bottom for x in array.flat], array.shape), value.dtype
    )


def extremes(value: Value) -> tuple[int, int] | None:
    """The lowest and highest of integers that are a range of sizes, shifted, cast or repeated."""
    node = value.node
    if node.reads_data or value.dtype.is_float:
        return None
    if node.op is ops.iota:
        return 0, value.size - 1
    if value.is_static or node.op is ops.sizes:
        return (symbolic(value).item(),) * 2 if value.size == 1 else None
    if node.op in (ops.reshape, ops.expand, ops.transpose, ops.tile, ops.cast, ops.identity):
        return extremes(node.operands[0])
    if node.op is ops.add and any(surely(x.size == 1) for x in node.operands):
        a, b = map(extremes, node.operands)
        return a and b and (a[0] + b[0], a[1] + b[1])
    return None


def symbolic(value: Value, what: str = "an operand") -> Array:
    """Like `static`, but the array may hold `Dim`s. `what` names the value in the error."""
    value = settled(value)
    if value.is_static or value.node.reads_data:
        return static(value, what)
    if value.node.op is ops.sizes:
        return np.fromiter(value.node.args["numbers"], object).reshape(value.shape)
    for node in topological([value]):
        for size in (n for n in node.args.get("numbers", ()) if isinstance(n, Dim)):
            raise Undecided(f"{what} depends on {size} in a way that cannot be followed", size)
    raise Unsupported(f"{what} depends on a dynamic size", "Fix the sizes with --dim.")
