"""Conditions on the values that operands can take. Each holds unless the graph rules it out."""

import math

import numpy as np

from bridge.ir import Node, Value, static
from bridge.ir.ops.indexing import positions
from bridge.ir.origin import DISTINCT_INDICES
from bridge.ir.types import Shape
from bridge.legalize.conditions.registry import condition
from bridge.legalize.ranges import Ranges, is_readable

# The rule that makes repeated indices harmless. The scatters that it makes carry its name.
LAST_UPDATE_WINS = "last update wins"


@condition("its input may be above {}")
def input_above(node: Node, ranges: Ranges, setting: float) -> bool:
    return ranges.of(node.operands[0]).high > setting


@condition("its input may be below {}")
def input_below(node: Node, ranges: Ranges, setting: float) -> bool:
    return ranges.of(node.operands[0]).low < setting


@condition("its values may be beyond ±{}")
def magnitude_above(node: Node, ranges: Ranges, setting: float) -> bool:
    return any(ranges.of(value).magnitude > setting for value in (*node.data, *node.outputs))


@condition("its input may be infinite")
def infinite_input(node: Node, ranges: Ranges) -> bool:
    return not ranges.of(node.operands[0]).is_finite


@condition("its padding value is beyond ±{}")
def pad_value_above(value: float, setting: float) -> bool:
    return abs(value) > setting


@condition("a scale may be zero or negative")
def scale_not_positive(scale: Value, zero_point: Value, ranges: Ranges) -> bool:
    return ranges.of(scale).low <= 0


@condition("a scale is infinite")
def infinite_scale(scale: Value, zero_point: Value) -> bool:
    return is_readable(scale) and bool(np.isinf(static(scale)).any())


def indexed_sizes(node: Node) -> Shape:
    """The sizes of the axes that a gather's or a scatter's indices point into."""
    input, indices = node.operands[:2]
    if "matrices" in node.args:
        return (len(node.args["matrices"]),)
    if "axis" in node.args:
        return (input.shape[node.args["axis"]],)
    return input.shape[: indices.shape[-1]]


@condition("an index may be negative or out of range")
def wild_indices(node: Node, indices: Value, ranges: Ranges) -> bool:
    return not ranges.are_positions(indices, indexed_sizes(node))


@condition("an index may repeat")
def repeated_indices(node: Node, indices: Value, updates: Value) -> bool:
    axis = node.args.get("axis")
    count = math.prod(indices.shape[:-1]) if axis is None else indices.shape[axis]
    if {DISTINCT_INDICES, LAST_UPDATE_WINS} & {*node.origin.rules} or count == 1:
        return False
    if not is_readable(indices):
        return True
    sizes = indexed_sizes(node)
    at = positions(static(indices), sizes)
    if axis is None:
        return len(np.unique(at.reshape(count, -1), axis=0)) < count
    return bool(np.any(np.diff(np.sort(at, axis), axis=axis) == 0))
