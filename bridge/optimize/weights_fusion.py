"""Folds padding, batch normalization, scales and biases into the layer beside them."""

import numpy as np

from bridge.ir import Node, Value, ops, static
from bridge.ir.folding import as_constant
from bridge.ir.graph import Replacement
from bridge.ir.matching import either_order, made_by
from bridge.ir.ops.checks import with_size
from bridge.ir.shapes.dim import is_dynamic, is_zero
from bridge.ir.tensor import SMALL_BYTES
from bridge.ir.types import float32
from bridge.optimize.peephole import Context, Patterns

WEIGHT_FUSIONS = Patterns()
on = WEIGHT_FUSIONS.on


def _channel_axis(layer: Node) -> int | None:
    if layer.op in (ops.conv2d, ops.conv_transpose2d):
        return int(layer.args["input_layout"].index("c"))
    return 1 if layer.op is ops.gemm else None


def _per_channel(value: Value, result: Value, axis: int) -> Value | None:
    """A constant as a vector, if it broadcasts against `result` along the channels alone."""
    shape = (1,) * (result.rank - value.rank) + value.shape
    if not value.is_constant or len(shape) != result.rank or value.size != shape[axis]:
        return None
    if is_dynamic(result.shape[axis]) or value.size not in (1, result.shape[axis]):
        return None
    return ops.expand(ops.reshape(value, [value.size]), [result.shape[axis]])


def _absorb(
    result: Value, scale: Value | None, shift: Value | None, context: Context
) -> Replacement:
    """The layer behind `result`, changed to give `result * scale + shift` for each channel."""
    layer = result.node
    # In float16 a scaled weight can overflow where the scaled result would not.
    if not context.sole_use(result) or result.dtype != float32:
        return None
    is_gemm = layer.op is ops.gemm
    weight_name, bias_name = ("b", "c") if is_gemm else ("filter", "bias")
    weight, bias = layer.args[weight_name], layer.args[bias_name]
    if bias is not None and not bias.is_constant:
        return None
    if is_gemm and layer.args["beta"] != 1:
        return None
    # An infinite factor on each weight gives NaN where one on their sum gives an infinity.
    if scale is not None and not np.isfinite(static(scale)).all():
        return None
    changes = {}
    if scale is not None:
        axis = (
            int(not layer.args["b_transpose"])
            if is_gemm
            else layer.args["filter_layout"].index("o")
        )
        unshared = context.sole_use(weight) or weight.type.nbytes <= SMALL_BYTES
        if not weight.is_constant or not unshared or weight.shape[axis] != scale.size:
            return None
        factors = ops.reshape(scale, with_size((1,) * weight.rank, axis, scale.size))
        changes[weight_name] = as_constant(weight * factors)
        bias = None if bias is None else bias * scale
    if shift is not None:
        bias = shift if bias is None else bias + shift
    if bias is not None:
        changes[bias_name] = as_constant(bias)
    return layer.op.node({**layer.args, **changes}).output


@on(ops.mul, ops.add)
def scale_or_bias(node: Node, context: Context) -> Replacement:
    for result, other in either_order(node.output, node.op):
        axis = _channel_axis(result.node)
        if axis is not None and (vector := _per_channel(other, result, axis)):
            scale, shift = (vector, None) if node.op is ops.mul else (None, vector)
            return _absorb(result, scale, shift, context)
    return None


@on(ops.sub)
def subtracted_bias(node: Node, context: Context) -> Replacement:
    result, other = node.operands
    axis = _channel_axis(result.node)
    if axis is None or not (vector := _per_channel(other, result, axis)):
        return None
    return _absorb(result, None, -vector, context)


def scale_and_shift(norm: Node) -> tuple[Value, Value] | None:
    """A float32 batch normalization with constant statistics, as `x * scale + shift`."""
    if norm.output.dtype != float32 or not all(value.is_constant for value in norm.operands[1:]):
        return None
    args = norm.args
    scale = (args["scale"] or 1.0) / ops.sqrt(args["variance"] + args["epsilon"])
    return scale, (args["bias"] or 0.0) - args["mean"] * scale


@on(ops.batch_normalization)
def batch_normalization(node: Node, context: Context) -> Replacement:
    result = node.args["input"]
    if _channel_axis(result.node) != node.args["axis"] or not (affine := scale_and_shift(node)):
        return None
    return _absorb(result, *affine, context)


@on(ops.conv2d, ops.l2_pool2d, ops.max_pool2d)
def explicit_padding(node: Node, context: Context) -> Replacement:
    pad = made_by(node.args["input"], ops.pad)
    if not pad or pad["mode"] != "constant" or pad["value"] != 0:
        return None
    layout = node.args["input_layout" if node.op is ops.conv2d else "layout"]
    sides = zip(pad["beginning_padding"], pad["ending_padding"], strict=True)
    widths = dict(zip(layout, sides, strict=True))
    if not is_zero(widths["n"] + widths["c"]):
        return None
    # Zeros cannot change the maximum of values that a ReLU made.
    if node.op is ops.max_pool2d and not made_by(pad["input"], ops.relu):
        return None
    both = zip(widths["h"] + widths["w"], node.args["padding"], strict=True)
    return node.with_args({"input": pad["input"], "padding": tuple(map(sum, both))}).output
