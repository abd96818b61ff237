"""Conditions on options, shapes and which operands are constants."""

from typing import Any

import numpy as np

from bridge.ir import Node, Value, ops
from bridge.ir.op import camel_case
from bridge.ir.ops.resample import source_coordinates
from bridge.ir.schema import Ints
from bridge.ir.shapes.dim import bounds, is_dynamic, may_be_empty, may_be_same
from bridge.legalize.conditions.registry import condition

# How long a sequence without a bound is taken to get.
_LONG_SEQUENCE = 1024
# Chromium puts transposes around these where their layout is not its backend's.
_TRANSPOSED = (
    ops.average_pool2d, ops.batch_normalization, ops.conv2d, ops.conv_transpose2d,
    ops.instance_normalization, ops.l2_pool2d, ops.max_pool2d, ops.resample2d, ops.transpose,
)  # fmt: skip


def named_arguments(node: Node, names: str) -> list[Any]:
    """The arguments that a profile lists by their WebNN names."""
    return [given for name, given in node.args.items() if camel_case(name) in names.split()]


@condition("its options are {}")
def options(node: Node, setting: dict[str, Any]) -> bool:
    return all(
        named_arguments(node, name) == [tuple(wanted) if isinstance(wanted, list) else wanted]
        for name, wanted in setting.items()
    )


@condition("it has the operand {}")
def given(node: Node, setting: str) -> bool:
    return any(operand is not None for operand in named_arguments(node, setting))


@condition("its {} operand is not a constant")
def not_constant(node: Node, setting: str) -> bool:
    return any(isinstance(v, Value) and not v.is_constant for v in named_arguments(node, setting))


@condition("its {} operand is a constant")
def constant(node: Node, setting: str) -> bool:
    return any(isinstance(v, Value) and v.is_constant for v in named_arguments(node, setting))


@condition("an operand or the result has a rank above {}")
def rank_above(node: Node, setting: int) -> bool:
    return any(value.rank > setting for value in (*node.operands, *node.outputs))


@condition("the result has a dimension above {}")
def dimension_above(node: Node, setting: int) -> bool:
    return any(size > setting for value in node.outputs for size in value.shape)


@condition("its {} depends on a dynamic dimension")
def flexible(node: Node, setting: str) -> bool:
    return is_dynamic(named_arguments(node, setting))


@condition("its weights have more than {} bytes, counted once for each step")
def step_weights_above(weight: Value, recurrent_weight: Value, steps: int, setting: int) -> bool:
    longest = min(bounds(steps)[1], _LONG_SEQUENCE) if is_dynamic(steps) else steps
    return (weight.type.nbytes + recurrent_weight.type.nbytes) * longest > setting


@condition("it has more than {} operands or results")
def tensors_above(node: Node, setting: int) -> bool:
    return max(len(node.operands), len(node.outputs)) > setting


@condition("its updates have more than {} elements")
def updates_above(updates: Value, setting: int) -> bool:
    return updates.size > setting


@condition("its axis is not the last")
def axis_not_last(input: Value, axis: int) -> bool:
    return axis != input.rank - 1


@condition("it follows a transpose or a layer that has a layout, with no change of shape between")
def after_transpose(input: Value, axis: int) -> bool:
    node = input.node
    while node.op not in _TRANSPOSED:
        same_shapes = all(may_be_same(value.shape, input.shape) for value in node.operands)
        if not (same_shapes and node.operands) or node.op in (ops.reshape, ops.softmax):
            return False
        node = node.operands[0].node
    return True


@condition("its axes are not the last ones, in order")
def axes_not_trailing(input: Value, axes: Ints) -> bool:
    return list(axes) != list(range(input.rank - len(axes), input.rank))


@condition("it works on no axis")
def no_axes(axes: Ints) -> bool:
    return not axes


@condition("it may reduce no elements")
def empty_axes(input: Value, axes: Ints) -> bool:
    return may_be_empty(input.shape[axis] for axis in axes)


@condition("it leaves some axes as they are")
def some_axes(input: Value, axes: Ints) -> bool:
    return len(axes) < input.rank


@condition("the result is larger than its first operand")
def broadcasts_input(node: Node) -> bool:
    return node.operands[0].shape != node.output.shape


@condition("its operands' batch dimensions differ")
def broadcasts_batch(a: Value, b: Value) -> bool:
    return a.shape[:-2] != b.shape[:-2]


@condition("it copies cells into the padding of an axis before the last two")
def copies_along_leading_axes(beginning_padding: Ints, ending_padding: Ints, mode: str) -> bool:
    return mode != "constant" and any((*beginning_padding[:-2], *ending_padding[:-2]))


@condition("a stride is larger than the size that it slices")
def stride_beyond_slice(sizes: Ints, strides: Ints) -> bool:
    return any(stride > 1 and stride > size for size, stride in zip(sizes, strides, strict=True))


@condition("it drops the main diagonal")
def drops_main_diagonal(upper: bool, diagonal: int) -> bool:
    return diagonal > 0 if upper else diagonal < 0


@condition("its minimum is its maximum")
def equal_bounds(min_value: float, max_value: float) -> bool:
    return min_value == max_value


@condition("an output cell lies halfway between two nearest neighbours")
def nearest_tie(input: Value, mode: str, sizes: Ints, axes: Ints) -> bool:
    pairs = [(input.shape[axis], size) for axis, size in zip(axes, sizes, strict=True)]
    if is_dynamic(pairs):
        return mode != "linear" and any(new % old for old, new in pairs)
    # Also near a tie, since a backend that finds coordinates in float32 may land on either side.
    coordinates = (source_coordinates(old, new) for old, new in pairs)
    return mode != "linear" and any(
        np.any(np.abs(at % 1 - 0.5) <= (at + 1) * 2**-22) for at in coordinates
    )


@condition("it has more than one scale")
def several_scales(scale: Value, zero_point: Value) -> bool:
    return scale.size > 1


@condition("its scales vary along several axes")
def scales_on_several_axes(scale: Value, zero_point: Value) -> bool:
    return sum(n > 1 for n in scale.shape) > 1


@condition("its scales cover blocks of an axis")
def blockwise(input: Value, scale: Value, zero_point: Value) -> bool:
    return any(n not in (1, size) for n, size in zip(scale.shape, input.shape, strict=True))


@condition("it reads an input of the graph, at most rearranged")
def reads_input(input: Value) -> bool:
    while input.node.op in (ops.reshape, ops.transpose):
        input = input.node.operands[0]
    return input.node.op is ops.input
