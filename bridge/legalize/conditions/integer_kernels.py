"""Conditions on operators between dequantization and quantization.

Runtimes run those on integer kernels, and do not always check what the kernels assume.
"""

import numpy as np

from bridge.ir import Array, Node, Value, ops, static
from bridge.ir.matching import either_order, made_by
from bridge.ir.node import Args
from bridge.legalize.conditions.registry import condition

_KEEP_THE_PARAMETERS = (ops.reduce_max, ops.reduce_min, ops.slice, ops.split, ops.transpose)


def _parameters(value: Value | None) -> Args | None:
    """The arguments of the dequantization that gives a value."""
    return made_by(value, ops.dequantize_linear) if value else None


def unmoved(value: Value) -> Value:
    """Runtimes carry a dequantization past the operators that only move data."""
    while value.node.op.moves_data and value.node.operands:
        value = value.node.operands[0]
    return value


def _numbers(parameters: Args, name: str) -> Array:
    """NaN stands for a parameter that is not known until run time."""
    return static(parameters[name]).ravel() if parameters[name].is_static else np.array([np.nan])


def _weight(product: Node) -> tuple[Args | None, int]:
    """A product's quantized weight, and the axis of that along which the output channels lie."""
    weight, args = product.operands[1], product.args
    if "filter" in args:
        axis = args.get("filter_layout", "o").index("o")
    else:
        axis = 0 if args.get("b_transpose") else weight.rank - 1
    while moved := made_by(weight, ops.transpose):
        weight, axis = moved["input"], moved["permutation"][axis]
    return _parameters(weight), axis


def _misfits(product: Node, bias: Value | None) -> bool:
    weight, axis = _weight(product)
    if not weight or not (data := _parameters(unmoved(product.operands[0]))):
        return False
    is_batch = product.op is ops.matmul and weight["input"].rank > 2
    if weight["scale"].size != (1 if is_batch else weight["scale"].shape[axis]):
        return True
    offsets = _parameters(bias and unmoved(bias))
    if not offsets or offsets["input"].dtype.bits != 32:
        return False
    found, inner, outer = (_numbers(parameters, "scale") for parameters in (offsets, data, weight))
    sizes = {found.size, outer.size} - {1}
    return inner.size > 1 or len(sizes) > 1 or not np.allclose(found, inner * outer, 1e-4, 0)


@condition("its scales are not those of an integer product")
def unfit_integer_scales(node: Node) -> bool:
    """Weight scales must be per output channel, and bias scales the product of the others."""
    if node.op in ops.PRODUCTS:
        return _misfits(node, node.args.get("bias") or node.args.get("c"))
    terms = either_order(node.output, ops.add)
    return any(y.node.op is ops.matmul and _misfits(y.node, bias) for y, bias in terms)


@condition("it broadcasts a dequantized scalar")
def broadcasts_quantized_scalar(node: Node) -> bool:
    first = node.operands[0] if node.operands else node.output
    return bool(_parameters(first)) and not first.is_static and first.rank == 0 < node.output.rank


@condition("it follows a quantized operator whose integer kernel cannot take their parameters")
def after_unfit_integer_kernel(node: Node, input: Value, scale: Value, zero_point: Value) -> bool:
    before = input.node
    if before.op in (ops.relu, ops.clamp) and before.operands[0].node.op in ops.PRODUCTS:
        before = before.operands[0].node
    if not before.operands or not (source := _parameters(before.operands[0])):
        return False
    if before.op in _KEEP_THE_PARAMETERS:
        names = ("scale", "zero_point")
        return not all(np.array_equal(_numbers(source, n), _numbers(node.args, n)) for n in names)
    if before.op is ops.softmax:
        given = [*_numbers(node.args, "scale"), *_numbers(node.args, "zero_point")]
        return given != [1 / 256, zero_point.dtype.bounds[0]]
    if before.op in ops.PRODUCTS and (weight := _weight(before)[0]):
        zeros = _numbers(weight, "zero_point")
        is_grouped = before.args.get("groups", 1) > 1 and before.args.get("filter_layout") != "ihwo"
        return is_grouped or unfit_integer_scales(before) or (zeros.size > 1 and bool(zeros.any()))
    # Padding with minus infinity comes out as 0.
    return before.op is ops.max_pool2d and any(before.args["padding"])
