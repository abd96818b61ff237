"""Operators that a target has in one layout only."""

from typing import get_args

from bridge.ir import Node, Value, ops
from bridge.ir.ops.conv import FilterLayout, TransposedFilterLayout
from bridge.ir.ops.movement import relaid
from bridge.ir.schema import Ints
from bridge.legalize.profile import Profile
from bridge.legalize.ranges import Ranges
from bridge.legalize.rule import improves, rewrites
from bridge.lower import shapes
from bridge.lower.padding import pad


def padded_image(x: Value, padding: Ints, layout: str, value: float = 0) -> Value:
    """Padding in WebNN's order. A negative width crops."""
    pairs = {"h": (padding[0], padding[1]), "w": (padding[2], padding[3])}
    return pad(x, [pairs.get(letter, (0, 0)) for letter in layout], value=value)


@rewrites(*ops.POOLS, ops.instance_normalization, ops.conv2d, ops.conv_transpose2d, cost=2)
def in_the_other_layout(node: Node, input: Value, profile: Profile, ranges: Ranges) -> Value | None:
    """Transposes to the other layout and back."""
    option = "layout" if "layout" in node.args else "input_layout"
    given = node.args[option]
    other = "nchw" if given == "nhwc" else "nhwc"
    moved = node.with_args({"input": relaid(input, given, other), option: other})
    return relaid(moved.output, other, given) if improves(node, moved, profile, ranges) else None


@rewrites(ops.conv2d, ops.conv_transpose2d, cost=0)
def with_transposed_filter(
    node: Node, filter: Value, filter_layout: str, profile: Profile, ranges: Ranges
) -> Value | None:
    """Transposes the filter."""
    for other in get_args(FilterLayout if node.op is ops.conv2d else TransposedFilterLayout):
        moved = relaid(filter, filter_layout, other)
        candidate = node.with_args({"filter": moved, "filter_layout": other})
        if improves(node, candidate, profile, ranges):
            return candidate.output
    return None


@rewrites(ops.resample2d, cost=2)
def along_the_last_axes(
    node: Node, input: Value, axes: Ints, profile: Profile, ranges: Ranges
) -> Value | None:
    """Transposes the resampled axes to the end and back."""
    order = [*(axis for axis in range(4) if axis not in axes), *axes]
    moved = node.with_args({"input": shapes.transpose(input, order), "axes": (2, 3)})
    if not improves(node, moved, profile, ranges):
        return None
    return shapes.transpose(moved.output, map(order.index, range(4)))
