"""Conditions that only backends known from their documentation need."""

import numpy as np

from bridge.ir import Node, Value
from bridge.ir.schema import Ints
from bridge.ir.shapes.dim import is_dynamic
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


@condition("an operand is broadcast")
def broadcasts(node: Node) -> bool:
    return any(value.shape != node.output.shape for value in node.operands)


@condition("its parts differ in size")
def uneven(splits: Ints) -> bool:
    return any(size != splits[0] for size in splits)


@condition("it has a stride above 1")
def strided(strides: Ints) -> bool:
    return max(strides, default=1) > 1


@condition("its filter is computed from an input")
def computed_filter(filter: Value) -> bool:
    return not filter.is_static


@condition("a size times its ratio, in float32, falls short of the new size")
def ratio_falls_short(input: Value, sizes: Ints, axes: Ints) -> bool:
    def falls_short(old: int, new: int) -> bool:
        if is_dynamic((old, new)):
            return bool(new % old)
        return bool(np.float32(new) / np.float32(old) * np.float32(old) < new)

    return any(falls_short(input.shape[axis], new) for axis, new in zip(axes, sizes, strict=True))
