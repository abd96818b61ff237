"""Conditions on quantized weights."""

from bridge.ir import Node, Value, ops
from bridge.legalize.conditions.general import named_arguments
from bridge.legalize.conditions.registry import condition
from bridge.legalize.conditions.windows import channels_first


def weight_source(value: object) -> Node | None:
    """The node that dequantizes this value from constants, unless it does so in blocks."""
    if not isinstance(value, Value):
        return None
    node = value.node
    while node.op is ops.identity:
        node = node.operands[0].node
    if node.op is not ops.dequantize_linear or not all(v.is_constant for v in node.operands):
        return None
    quantized, scale, _ = node.operands
    scaled = [n == size for n, size in zip(scale.shape, quantized.shape, strict=True) if n > 1]
    return node if scaled in ([], [True]) else None


def per_axis_source(value: object) -> Node | None:
    source = weight_source(value)
    return source if source and source.args["scale"].size > 1 else None


@condition("its {} operand is a dequantized weight")
def quantized_weight(node: Node, setting: str) -> bool:
    return any(map(weight_source, named_arguments(node, setting)))


@condition("its {} operand is a weight that is dequantized along an axis")
def per_axis_weight(node: Node, setting: str) -> bool:
    return any(map(per_axis_source, named_arguments(node, setting)))


@condition("its filter is not in LiteRT's own layout")
def foreign_filter_layout(node: Node, input: Value, groups: int, filter_layout: str) -> bool:
    channels = {channels_first(node, value)[1] for value in (input, node.output)}
    is_depthwise = node.op is ops.conv2d and groups > 1 and channels == {groups}
    return filter_layout != ("ihwo" if is_depthwise else "ohwi")
