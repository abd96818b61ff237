"""Pools that a target lacks, or pads wrongly."""

import math
from collections.abc import Callable
from contextlib import suppress
from functools import reduce
from typing import Any

import numpy as np

from bridge.ir import Array, Node, Value, ops
from bridge.ir.ops.movement import relaid
from bridge.ir.ops.pool import real_cells
from bridge.ir.schema import Ints
from bridge.ir.shapes.dim import Undecided, is_dynamic, is_zero
from bridge.ir.types import float32
from bridge.legalize.conditions.windows import empty_window
from bridge.legalize.profile import Profile
from bridge.legalize.ranges import Ranges
from bridge.legalize.rule import rewrites
from bridge.legalize.rules.layouts import padded_image
from bridge.lower import shapes

# The numbers of cells for which XNNPACK has a depthwise kernel of just that size.
_WHOLE_FILTERS = (3, 4, 9, 25)


@rewrites(*ops.POOLS, cost=3)
def pool_after_padding(node: Node, input: Value, padding: Ints, layout: str) -> Value | None:
    """Pads first, with a value that leaves each window's result as it is."""
    if is_zero(padding) or max(node.args["dilations"]) > 1:
        return None
    padded = padded_image(input, padding, layout, neutral(node))
    return finished(node, node.with_args({"input": padded, "padding": (0, 0, 0, 0)}).output)


@rewrites(ops.average_pool2d, cost=4)
def average_by_convolution(
    node: Node, input: Value, window_dimensions: Ints, profile: Profile, ranges: Ranges
) -> Value | None:
    """Averages with a depthwise convolution."""
    if _would_spread_infinities(node, profile, ranges):
        return None
    return finished(node, _window_sums(node, input, 1 / math.prod(window_dimensions)))


@rewrites(ops.l2_pool2d, cost=5)
def l2_by_convolution(node: Node, input: Value, profile: Profile, ranges: Ranges) -> Value | None:
    """Adds up the squares with a depthwise convolution."""
    if _would_spread_infinities(node, profile, ranges):
        return None
    return _root_of_squares(input, profile, lambda squares: _window_sums(node, squares, 1))


@rewrites(ops.max_pool2d, cost=8)
def max_by_slices(node: Node, input: Value) -> Value:
    """Takes the maximum of strided slices of the padded input."""
    return finished(node, _fold_taps(node, input, ops.max))


@rewrites(ops.average_pool2d, cost=9)
def average_by_slices(node: Node, input: Value, window_dimensions: Ints) -> Value:
    """Adds up strided slices of the padded input."""
    return finished(node, _fold_taps(node, input / math.prod(window_dimensions), ops.add))


@rewrites(ops.l2_pool2d, cost=10)
def l2_by_slices(node: Node, input: Value, profile: Profile) -> Value:
    """Adds up strided slices of the squares."""
    return _root_of_squares(input, profile, lambda squares: _fold_taps(node, squares, ops.add))


def _would_spread_infinities(node: Node, profile: Profile, ranges: Ranges) -> bool:
    """A backend that gets a one-cell depthwise filter wrong does so by filling it up with zeros."""
    if math.prod(node.args["window_dimensions"]) in _WHOLE_FILTERS:
        return False
    plain = {"window_dimensions": (1, 1), "padding": (0, 0, 0, 0), "dilations": (1, 1)}
    probe = _window_sums(node.with_args(plain), node.operands[0], 1)
    return any(violation.kind == "wrong" for violation in profile.violations(probe.node, ranges))


def _root_of_squares(x: Value, profile: Profile, add_up: Callable[[Value], Value]) -> Value:
    # A float16 square overflows from 256 on.
    wide = shapes.cast(x, x.dtype.full_float) if profile.takes(ops.cast, float32) else x
    return shapes.cast(ops.sqrt(add_up(wide * wide)), x.dtype)


def neutral(node: Node) -> float:
    return node.output.dtype.bounds[0] if node.op is ops.max_pool2d else 0


def _window_sums(node: Node, x: Value, weight: float) -> Value:
    layout = node.args["layout"]
    channels = x.shape[layout.index("c")]
    taps = np.full((channels, 1, *node.args["window_dimensions"]), weight)
    filter_layout: Any = "oihw" if layout == "nchw" else "ihwo"
    return ops.conv2d(
        x,
        relaid(ops.constant(taps, x.dtype), "oihw", filter_layout),
        groups=channels,
        input_layout=layout,
        filter_layout=filter_layout,
        **{name: node.args[name] for name in ("padding", "strides", "dilations")},
    )


def _fold_taps(node: Node, x: Value, combine: Callable[[Value, Value], Value]) -> Value:
    """Combine the cells of each window, one axis after the other."""
    args, layout = node.args, node.args["layout"]
    x = padded_image(x, args["padding"], layout, neutral(node))
    for i, axis in enumerate(map(layout.index, "hw")):
        stride, dilation = args["strides"][i], args["dilations"][i]
        reach = (node.output.shape[axis] - 1) * stride + 1
        starts = range(0, args["window_dimensions"][i] * dilation, dilation)
        taps = [shapes.strided_slice(x, {axis: slice(at, at + reach, stride)}) for at in starts]
        x = reduce(combine, taps)
    return x


def _finished_in_graph(node: Node, y: Value) -> Value:
    """`finished` for dynamic shapes, where the graph counts each window's cells itself."""
    x, args = node.operands[0], node.args
    with suppress(Undecided):
        geometry = (args[name] for name in ("padding", "strides", "dilations"))
        if node.op is ops.max_pool2d and not empty_window(node, x, *geometry):
            return y
    plane = [n if letter in "hw" else 1 for letter, n in zip(args["layout"], x.shape, strict=True)]
    ones = shapes.full(plane, 1, x.dtype.full_float)
    counts = _fold_taps(ops.average_pool2d.node({**args, "input": ones}), ones, ops.add)
    if node.op is ops.max_pool2d:
        return ops.where(ops.greater(counts, ones.scalar(0)), y, y.scalar(0))
    taps = math.prod(args["window_dimensions"])
    return y * shapes.cast(taps / ops.max(counts, ones.scalar(1)), y.dtype)


def finished(node: Node, y: Value) -> Value:
    """Correct a result for which the padding counted like any other cell."""
    args, layout = node.args, node.args["layout"]
    if node.op is ops.l2_pool2d or is_zero(args["padding"]):
        return y
    sizes = [args["input"].shape[layout.index(letter)] for letter in "hw"]
    if is_dynamic((sizes, args["padding"])):
        return _finished_in_graph(node, y)
    geometry = (args[name] for name in ("window_dimensions", "padding", "strides", "dilations"))
    counts, taps = real_cells(sizes, *geometry), math.prod(args["window_dimensions"])

    def image(array: Array, dtype: Any = None) -> Value:
        return relaid(ops.constant(array, dtype), "nchw", layout)

    if node.op is ops.average_pool2d:
        return y * image(taps / np.maximum(counts, 1), y.dtype)
    return y if counts.all() else ops.where(image(counts > 0), y, y.scalar(0))
