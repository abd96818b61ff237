"""Removes work that changes nothing."""

import numpy as np

from bridge.ir import DataType, Node, Value, ops
from bridge.ir.graph import Replacement
from bridge.ir.matching import either_order, made_by, number, unreshaped
from bridge.ir.ops.checks import broadcast_shapes
from bridge.ir.schema import Ints
from bridge.ir.shapes.dim import is_empty, possibly, same, typical
from bridge.ir.types import PACKED
from bridge.optimize.peephole import Context, Patterns

SIMPLIFICATIONS = Patterns()
on = SIMPLIFICATIONS.on


def reshaped(value: Value, shape: Ints) -> Value:
    value = unreshaped(value)
    return value if same(value.shape, tuple(shape)) else ops.reshape(value, shape)


def transposed(value: Value, permutation: Ints) -> Value:
    if inner := made_by(value, ops.transpose):
        value, permutation = inner["input"], [inner["permutation"][axis] for axis in permutation]
    is_identity = list(permutation) == sorted(permutation)
    return value if is_identity else ops.transpose(value, permutation=permutation)


def moves_nothing(shape: Ints, permutation: Ints) -> bool:
    """Whether a transpose only moves axes of size 1, which makes it a reshape."""
    order = [axis for axis in permutation if possibly(shape[axis] != 1)]
    return order == sorted(order)


@on(ops.identity, ops.reshape, ops.expand, ops.tile, ops.slice, ops.pad, ops.cast, ops.concat)
@on(ops.split)
def same_type_is_same_value(node: Node, context: Context) -> Replacement:
    source = node.operands[0]
    return source if len(node.outputs) == 1 and node.output.type == source.type else None


@on(ops.pad)
def padding_alone(node: Node, context: Context) -> Replacement:
    source, shape = node.args["input"], node.output.shape
    return ops.expand(source.scalar(node.args["value"]), shape) if is_empty(source.shape) else None


@on(ops.reshape)
def reshape_of_reshape(node: Node, context: Context) -> Replacement:
    source = node.args["input"]
    return reshaped(source, node.output.shape) if made_by(source, ops.reshape) else None


@on(ops.transpose)
def transpose_of_transpose(node: Node, context: Context) -> Replacement:
    result = transposed(node.args["input"], node.args["permutation"])
    args = made_by(result, ops.transpose)
    if args and moves_nothing(args["input"].shape, args["permutation"]):
        return reshaped(args["input"], result.shape)
    return None if args and args["input"] is node.args["input"] else result


def _holds(wide: DataType, narrow: DataType) -> bool:
    """Whether every value of `narrow` is exactly a value of `wide`."""
    return wide not in PACKED and np.can_cast(narrow.numpy, wide.numpy, "safe")


@on(ops.cast)
def cast_of_exact_cast(node: Node, context: Context) -> Replacement:
    inner, wanted = made_by(node.args["input"], ops.cast), node.output.dtype
    if not inner or not _holds(inner["data_type"], (source := inner["input"]).dtype):
        return None
    # Otherwise the route matters: a float saturates where an integer wraps.
    if not _holds(wanted, source.dtype):
        return None
    return source if source.dtype == wanted else ops.cast(source, wanted)


@on(ops.mul)
def times_one(node: Node, context: Context) -> Replacement:
    pairs = either_order(node.output, ops.mul)
    return next((x for x, y in pairs if x.type == node.output.type and number(y) == 1), None)


@on(ops.div, ops.pow)
def by_one(node: Node, context: Context) -> Replacement:
    a, b = node.operands
    return a if a.type == node.output.type and number(b) == 1 else None


@on(ops.where)
def between_equals(node: Node, context: Context) -> Replacement:
    _, a, b = node.operands
    return a if a is b and a.type == node.output.type else None


@on(ops.add, ops.sub, ops.mul, ops.div, ops.where)
def implicit_broadcast(node: Node, context: Context) -> Replacement:
    args = dict(node.args)
    for name, value in node.args.items():
        if inner := made_by(value, ops.expand):
            trial = args | {name: inner["input"]}
            if same(broadcast_shapes(*(x.shape for x in trial.values())), node.output.shape):
                args = trial
    return None if args == node.args else node.with_args(args).output


@on(ops.gather)
def gather_before_widening(node: Node, context: Context) -> Replacement:
    """Widen the rows that are picked from a compressed table, not the whole table."""
    table = made_by(node.args["input"], ops.cast)
    if (
        not table
        or not table["input"].is_constant
        or typical(node.output.size) >= table["input"].size
    ):
        return None
    picked = node.with_args({"input": table["input"]})
    return ops.cast(picked.output, node.output.dtype) if context.accepts(picked) else None
