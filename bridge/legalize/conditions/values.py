"""Conditions on the values that operands can take. Each holds unless the graph rules it out."""

from bridge.ir import Node, Value, ops
from bridge.legalize.conditions.registry import condition
from bridge.legalize.ranges import Ranges


@condition("its input may be above {}")
def input_above(node: Node, ranges: Ranges, setting: float) -> bool:
    return ranges.of(node.operands[0]).high > setting


@condition("its input may be below {}")
def input_below(node: Node, ranges: Ranges, setting: float) -> bool:
    return ranges.of(node.operands[0]).low < setting


@condition("its values may be beyond ±{}")
def magnitude_above(node: Node, ranges: Ranges, setting: float) -> bool:
    data = [value for name, value in node.op.operands_in(node.args) if name not in node.op.own_type]
    return any(ranges.of(value).magnitude > setting for value in (*data, *node.outputs))


@condition("its input may be infinite")
def infinite_input(node: Node, ranges: Ranges) -> bool:
    return not ranges.of(node.operands[0]).is_finite


@condition("its padding value is beyond ±{}")
def pad_value_above(value: float, setting: float) -> bool:
    return abs(value) > setting


@condition("a scale may be zero or negative")
def scale_not_positive(scale: Value, ranges: Ranges) -> bool:
    return ranges.of(scale).low <= 0


@condition("an index may be negative or out of range")
def wild_indices(node: Node, input: Value, indices: Value, ranges: Ranges) -> bool:
    if node.op in (ops.gather_nd, ops.scatter_nd):
        sizes = input.shape[: indices.shape[-1]]
    else:
        sizes = (input.shape[node.args["axis"]],)
    return not ranges.are_positions(indices, sizes)
