"""Convolutions with options that a target lacks.

No rule here fills a filter with zeros, which would turn an infinite neighbour into NaN.
"""

from typing import Any

from bridge.ir import Node, Value, ops
from bridge.ir.ops.movement import relaid
from bridge.ir.schema import Ints
from bridge.ir.shapes.dim import is_dynamic, possibly
from bridge.legalize.conditions.windows import channels_first, window_axes, window_of
from bridge.legalize.profile import Profile
from bridge.legalize.ranges import Ranges
from bridge.legalize.rule import improves, rewrites
from bridge.legalize.rules.layouts import padded_image
from bridge.lower import indexing, shapes
from bridge.lower.conv import _transposed_as_conv as transposed_as_conv
from bridge.lower.conv import patches
from bridge.lower.padding import pad, pad_axis
from bridge.lower.window import Window

_UNPADDED = (0, 0, 0, 0)
# With more groups than this, one larger operator beats many small ones.
_FEW_GROUPS = 8
_SPARE_WINDOWS = (1, 2, 5)


def _window(node: Node) -> Window:
    args = node.args
    pairs = list(zip(args["padding"][0::2], args["padding"][1::2], strict=True))
    return Window.of(window_of(node), args["strides"], args["dilations"], pairs)


def _with_bias(node: Node, y: Value) -> Value:
    bias, axis = node.args["bias"], node.args["input_layout"].index("c")
    return y if bias is None else y + shapes.along(bias, axis, 4)


@rewrites(ops.conv2d, ops.conv3d, cost=2)
def convolution_after_padding(
    node: Node, input: Value, padding: Ints, profile: Profile, ranges: Ranges
) -> Value | None:
    """Pads first."""
    pairs = dict(zip(window_axes(node), _window(node).padding, strict=True))
    padded = pad(input, [pairs.get(axis, (0, 0)) for axis in range(input.rank)])
    plain = node.with_args({"input": padded, "padding": (0,) * len(padding)})
    return plain.output if improves(node, plain, profile, ranges) else None


@rewrites(ops.conv2d, ops.conv3d, cost=3)
def on_a_larger_image(node: Node, input: Value, profile: Profile, ranges: Ranges) -> Value | None:
    """Adds rows and columns at the end, and crops them, since the image may be very small."""
    sides = window_axes(node)
    for more in _SPARE_WINDOWS if is_dynamic([input.shape[axis] for axis in sides]) else ():
        if improves(node, (wider := enlarged(node, sides, more)), profile, ranges):
            return cropped_like(wider.output, node.output)
    return None


def enlarged(node: Node, axes: Ints, windows: int) -> Node:
    """A convolution with room for this many more windows along some axes."""
    x, strides = node.operands[0], dict(zip(window_axes(node), node.args["strides"], strict=True))
    room = [windows * strides[axis] if axis in axes else 0 for axis in range(x.rank)]
    return node.with_args({"input": ops.pad(x, [0] * x.rank, room)})


def cropped_like(x: Value, like: Value) -> Value:
    return ops.slice(x, [0] * x.rank, like.shape)


@rewrites(ops.conv2d, cost=2)
def pointwise_by_multiplication(
    node: Node, input: Value, filter: Value, groups: int, input_layout: str
) -> Value | None:
    """Multiplies each channel by its one weight."""
    if window_of(node) != (1, 1) or groups != channels_first(node, input)[1]:
        return None
    strides = zip(map(input_layout.index, "hw"), node.args["strides"], strict=True)
    x = padded_image(input, node.args["padding"], input_layout)
    x = shapes.strided_slice(x, {axis: slice(None, None, step) for axis, step in strides})
    axis = input_layout.index("c")
    weights = shapes.reshape(filter, (groups, -1, *[1] * (3 - axis)))
    y = shapes.unsqueeze(x, [axis + 1]) * weights
    return _with_bias(node, shapes.reshape(y, node.output.shape))


@rewrites(ops.conv2d, ops.conv_transpose2d, cost=4)
def group_by_group(
    node: Node, groups: int, input_layout: str, filter_layout: str, profile: Profile, ranges: Ranges
) -> Value | None:
    """Convolves each group on its own."""
    if not 1 < groups <= _FEW_GROUPS:
        return None
    axis = input_layout.index("c")
    shared_out = filter_layout.index("o" if node.op is ops.conv2d else "i")
    parts = {
        name: ops.split(node.args[name], groups, axis=along)
        for name, along in (("input", axis), ("filter", shared_out), ("bias", 0))
        if node.args[name] is not None
    }
    singles = [
        node.with_args({"groups": 1} | {name: values[group] for name, values in parts.items()})
        for group in range(groups)
    ]
    if not improves(node, singles[0], profile, ranges):
        return None
    return ops.concat([single.output for single in singles], axis)


@rewrites(ops.conv2d, cost=20)
def convolution_by_matmul(
    node: Node, input: Value, filter: Value, groups: int, input_layout: str, filter_layout: str
) -> Value:
    """Gathers what each window sees, and multiplies that by the filter as a matrix."""
    batch, channels, height, width = channels_first(node, node.output)
    seen = patches(relaid(input, input_layout, "nchw"), _window(node))
    weights = shapes.reshape(
        relaid(filter, filter_layout, "oihw"), (groups, channels // groups, -1)
    )
    y = weights @ shapes.reshape(seen, (batch, groups, -1, height * width))
    image = shapes.reshape(y, (batch, channels, height, width))
    return _with_bias(node, relaid(image, "nchw", input_layout))


def _crops(node: Node) -> list[int]:
    """What a transposed convolution takes off each side; negative where it adds."""
    (top, bottom, left, right), extra = node.args["padding"], node.args["output_padding"]
    return [top, bottom - extra[0], left, right - extra[1]]


@rewrites(ops.conv_transpose2d, cost=2)
def crop_afterwards(
    node: Node, input_layout: str, profile: Profile, ranges: Ranges
) -> Value | None:
    """Computes the result without padding, and slices it."""
    crops = _crops(node)
    extends = any(possibly(width < 0) for width in crops)
    plain: dict[str, Any] = {"padding": _UNPADDED, "output_padding": (0, 0)}
    whole = node.with_args(plain | {"bias": None} if extends else plain)
    if not improves(node, whole, profile, ranges):
        return None
    y = padded_image(whole.output, [-width for width in crops], input_layout)
    return _with_bias(node, y) if extends else y


@rewrites(ops.conv_transpose2d, cost=8)
def transposed_by_convolution(
    node: Node, input: Value, filter: Value, groups: int, input_layout: str, filter_layout: str
) -> Value:
    """Spreads the input out with zeros, and convolves it with the mirrored filter."""
    top, bottom, left, right = _crops(node)
    window = _window(node).padded([(top, bottom), (left, right)])
    x, weights = relaid(input, input_layout, "nchw"), relaid(filter, filter_layout, "iohw")
    y = transposed_as_conv(x, weights, node.args["bias"], window, groups)
    return relaid(y, "nchw", input_layout)


@rewrites(ops.conv3d, cost=4)
def conv3d_by_conv2d(
    node: Node,
    input: Value,
    filter: Value,
    padding: Ints,
    strides: Ints,
    dilations: Ints,
    groups: int,
    bias: Value | None,
) -> Value:
    """Moves the window's depth into the channels and the output's depth into the batch."""
    (batch, _, _, height, width), (outputs, _, _, *window) = input.shape, filter.shape
    planes = pad_axis(shapes.flatten(input, 3), 2, padding[0], padding[1])
    count = node.output.shape[2]
    cells = shapes.iota(count, 0, 2) * strides[0] + shapes.iota(filter.shape[2]) * dilations[0]
    seen = shapes.swap_axes(indexing.gather(planes, cells, 2), 1, 2)
    y = ops.conv2d(
        shapes.reshape(seen, (batch * count, -1, height, width)),
        shapes.reshape(filter, (outputs, -1, *window)),
        padding=padding[2:],
        strides=strides[1:],
        dilations=dilations[1:],
        groups=groups,
        bias=bias,
    )
    by_depth = shapes.reshape(y, (batch, count, outputs, -1))
    return shapes.reshape(shapes.swap_axes(by_depth, 1, 2), node.output.shape)
