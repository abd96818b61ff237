"""Conditions on the geometry of pools and convolutions."""

from bridge.ir import Node, Value, ops
from bridge.ir.ops.checks import permuted
from bridge.ir.ops.window import window_spans
from bridge.ir.schema import Ints
from bridge.ir.shapes.dim import is_dynamic, is_zero, maximum
from bridge.ir.types import Shape
from bridge.legalize.conditions.registry import condition
from bridge.lower.window import Window


def channels_first(node: Node, value: Value) -> Shape:
    """The shape of a pool's or a convolution's input or output, as batch, channels, sizes."""
    layout = node.args.get("layout") or node.args.get("input_layout")
    return permuted(value.shape, layout, "nchw") if layout else value.shape


def window_of(node: Node) -> Shape:
    if "window_dimensions" in node.args:
        return tuple(node.args["window_dimensions"])
    filter: Value = node.args["filter"]
    layout = node.args.get("filter_layout")
    return permuted(filter.shape, layout, "hw") if layout else filter.shape[2:]


def window_axes(node: Node) -> list[int]:
    """The axes that a window moves along."""
    layout = node.args.get("layout") or node.args.get("input_layout")
    return [layout.index(letter) for letter in "hw"] if layout else [2, 3, 4]


@condition("it is dilated")
def dilated(dilations: Ints) -> bool:
    return max(dilations) > 1


@condition("it has more than one group")
def grouped(groups: int) -> bool:
    return groups > 1


@condition("it has a group for each input channel")
def depthwise(node: Node, input: Value, groups: int) -> bool:
    return groups == channels_first(node, input)[1]


@condition("its window is one cell")
def pointwise(node: Node, dilations: Ints) -> bool:
    return max(window_of(node)) == 1


@condition("its batch is larger than 1")
def batched(input: Value, dilations: Ints) -> bool:
    return input.shape[0] > 1


@condition("it has fewer than {} results for each batch item")
def results_below(node: Node, input: Value, dilations: Ints, setting: int) -> bool:
    return node.output.size < setting * input.shape[0]


@condition("it is padded, or rounds its output size up")
def padded(padding: Ints) -> bool:
    return any(padding)


@condition("it has output padding")
def output_padded(output_padding: Ints) -> bool:
    return any(output_padding)


@condition("its padding is above {}")
def padding_above(padding: Ints, setting: int) -> bool:
    return maximum(*padding) > setting


@condition("its padding is neither zero nor TensorFlow's SAME")
def irregular_padding(node: Node, padding: Ints, strides: Ints, dilations: Ints) -> bool:
    padded_side = node.output if node.op is ops.conv_transpose2d else node.operands[0]
    window = Window.of(window_of(node), strides, dilations)
    sizes = channels_first(node, padded_side)
    return not is_zero(padding) and padding != window.same(sizes[2:]).flat_padding


@condition("a stride or a dilation is larger than the image")
def step_beyond_image(node: Node, padding: Ints, strides: Ints, dilations: Ints) -> bool:
    if node.op is ops.conv_transpose2d:
        sizes: Ints = channels_first(node, node.output)[2:]
    else:
        given = enumerate(channels_first(node, node.operands[0])[2:])
        sizes = [size + sum(padding[2 * axis : 2 * axis + 2]) for axis, size in given]
    return any(max(steps) > size for size, *steps in zip(sizes, strides, dilations, strict=True))


@condition("a pad is as large as the window")
def pad_reaches_window(node: Node, padding: Ints) -> bool:
    return any(pad >= window_of(node)[side // 2] for side, pad in enumerate(padding))


@condition("a pad is as large as the dilated window")
def pad_reaches_span(node: Node, padding: Ints, dilations: Ints) -> bool:
    spans = window_spans(window_of(node), dilations)
    return any(pad >= spans[side // 2] for side, pad in enumerate(padding))


@condition("a window holds only padding")
def empty_window(node: Node, input: Value, padding: Ints, strides: Ints, dilations: Ints) -> bool:
    sizes, counts = channels_first(node, input)[2:], channels_first(node, node.output)[2:]
    if is_dynamic((sizes, padding)):
        skips = any(step > size for step, size in zip(dilations, sizes, strict=True))
        return not is_zero(padding) and (skips or pad_reaches_span(node, padding, dilations))
    axes = zip(sizes, counts, window_of(node), padding[0::2], strides, dilations, strict=True)
    return any(padding) and any(
        not any(0 <= start + cell * dilation < size for cell in range(window))
        for size, count, window, before, stride, dilation in axes
        for start in range(-before, count * stride - before, stride)
    )
