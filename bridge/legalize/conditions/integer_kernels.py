"""Conditions on operators between dequantization and quantization.

Runtimes run those on integer kernels, and do not always check what the kernels assume.
"""

import numpy as np

from bridge.ir import Array, Node, Value, ops, static
from bridge.ir.matching import either_order, made_by
from bridge.ir.node import Args
from bridge.legalize.conditions.quantized_layer import dequantization, quantized_layer
from bridge.legalize.conditions.registry import condition

_KEEP_THE_PARAMETERS = (ops.reduce_max, ops.reduce_min, ops.slice, ops.split, ops.transpose)


def _numbers(parameters: Args, name: str) -> Array:
    """NaN stands for a parameter that is not known until run time."""
    return static(parameters[name]).ravel() if parameters[name].is_static else np.array([np.nan])


def _misfits(product: Node, added: Value | None = None) -> bool:
    if not (layer := quantized_layer(product)):
        return False
    if not layer.channel_scales:
        return True
    offsets = dequantization(bias) if (bias := added or layer.bias) else None
    if not offsets or offsets["input"].dtype.bits != 32:
        return False
    found, inner, outer = (_numbers(x, "scale") for x in (offsets, layer.data, layer.weight))
    sizes = {found.size, outer.size} - {1}
    return inner.size > 1 or len(sizes) > 1 or not np.allclose(found, inner * outer, 1e-4, 0)


@condition("its scales are not those of an integer product")
def unfit_integer_scales(node: Node) -> bool:
    """Weight scales must be per output channel, and bias scales the product of the others."""
    terms = either_order(node.output, ops.add)
    return _misfits(node) or any(y.node.op is ops.matmul and _misfits(y.node, b) for y, b in terms)


@condition("it broadcasts a dequantized scalar")
def broadcasts_quantized_scalar(node: Node) -> bool:
    first = node.operands[0] if node.operands else node.output
    is_dequantized = first.node.op is ops.dequantize_linear
    return is_dequantized and not first.is_static and first.rank == 0 < node.output.rank


@condition("it follows a quantized operator whose integer kernel cannot take their parameters")
def after_unfit_integer_kernel(node: Node, input: Value, scale: Value, zero_point: Value) -> bool:
    before = input.node
    if before.op in (ops.relu, ops.clamp) and before.operands[0].node.op in ops.PRODUCTS:
        before = before.operands[0].node
    if not before.operands or not (source := made_by(before.operands[0], ops.dequantize_linear)):
        return False
    if before.op in _KEEP_THE_PARAMETERS:
        names = ("scale", "zero_point")
        return not all(np.array_equal(_numbers(source, n), _numbers(node.args, n)) for n in names)
    if before.op is ops.softmax:
        given = [*_numbers(node.args, "scale"), *_numbers(node.args, "zero_point")]
        return given != [1 / 256, zero_point.dtype.bounds[0]]
    if layer := quantized_layer(before):
        zeros = _numbers(layer.weight, "zero_point")
        is_grouped = before.args.get("groups", 1) > 1 and before.args.get("filter_layout") != "ihwo"
        return is_grouped or _misfits(before) or (zeros.size > 1 and bool(zeros.any()))
    # Padding with minus infinity comes out as 0.
    return before.op is ops.max_pool2d and any(before.args["padding"])
