"""Conditions that only backends known from their documentation need."""

from bridge.ir import Node, Value
from bridge.ir.schema import Ints
from bridge.legalize.conditions.registry import condition
from bridge.legalize.conditions.windows import channels_first


@condition("its axes are out of order, or not next to each other")
def axes_apart(axes: Ints) -> bool:
    return any(axis != axes[0] + offset for offset, axis in enumerate(axes))


@condition("a dilation is larger than the input")
def dilation_above_input(node: Node, input: Value, dilations: Ints) -> bool:
    sizes = channels_first(node, input)[2:]
    return any(step > size for step, size in zip(dilations, sizes, strict=True))


@condition("it does not work on two neighbouring axes that follow the batch")
def axes_not_spatial(axes: Ints) -> bool:
    return tuple(axes) not in ((1, 2), (2, 3))


@condition("its axes are not {}")
def axes_other_than(axes: Ints, setting: list[int]) -> bool:
    return list(axes) != setting


@condition("it has more than one exponent")
def several_exponents(b: Value) -> bool:
    return b.size > 1
