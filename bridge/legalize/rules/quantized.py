"""Quantized operators, in the forms that a target takes. Weights stay quantized in the file."""

import numpy as np

from bridge.ir import Array, DataType, Node, Tensor, Type, Value, ops
from bridge.ir.graph import Replacement
from bridge.ir.schema import Ints
from bridge.ir.types import PACKED, int4, int8, uint4
from bridge.legalize.casts import WIDER
from bridge.legalize.conditions.integer_kernels import unfit_integer_scales
from bridge.legalize.conditions.quantized import per_axis_source, weight_source
from bridge.legalize.profile import Profile
from bridge.legalize.ranges import Ranges
from bridge.legalize.rule import COMPUTED, improves, rewrites
from bridge.lower.formulas import opaque


@rewrites(ops.transpose, cost=0)
def transpose_before_dequantizing(input: Value, permutation: Ints) -> Value | None:
    """Transposes the stored weight."""
    if (source := per_axis_source(input)) is None:
        return None
    moved = source.map_operands(lambda value: ops.transpose(value, permutation=permutation))
    return source.with_args(moved).output


@rewrites(ops.gemm, cost=0)
def with_weights_in_rows(node: Node, b: Value, b_transpose: bool) -> Value | None:
    """Stores the weight transposed."""
    if b_transpose or per_axis_source(b) is None:
        return None
    return node.with_args({"b": ops.transpose(b), "b_transpose": True}).output


@rewrites(*COMPUTED, cost=1.2)
def with_weights_multiplied_by_one(node: Node, profile: Profile, ranges: Ranges) -> Replacement:
    """Multiplies a dequantized weight by 1, which keeps the backend from fusing the two."""
    apart = node.with_args(node.map_operands(lambda v: v * 1 if weight_source(v) else v))
    return apart.outputs if improves(node, apart, profile, ranges) else None


@rewrites(ops.conv2d, ops.conv3d, ops.gemm, ops.matmul, ops.add, ops.quantize_linear, cost=1.1)
def kept_in_floats(node: Node, profile: Profile, ranges: Ranges) -> Replacement:
    """Puts a node that changes no value before it, which keeps it off the integer kernels."""
    if node.op is not ops.quantize_linear and not unfit_integer_scales(node):
        return None
    name = node.op.operand_names[0]
    if node.op is ops.add and node.operands[0].is_static:
        name = "b"
    apart = node.with_args({name: opaque(node.args[name])})
    return apart.outputs if improves(node, apart, profile, ranges) else None


def _recoded(constant: Value, dtype: DataType, offset: int) -> Value:
    tensor, type = constant.node.args["tensor"], Type(dtype, constant.shape)

    def load() -> Array:
        return np.asarray(tensor.array().astype(np.int8) + np.int8(offset), dtype.numpy)

    return ops.constant(Tensor(type, load, (type, offset, tensor.key)))


@rewrites(ops.dequantize_linear, cost=0)
def with_weights_recoded(
    input: Value, scale: Value, zero_point: Value, profile: Profile
) -> Value | None:
    """Stores 4-bit weights with the other sign, or else in 8 bits."""
    if input.dtype not in PACKED or not (input.is_constant and zero_point.is_constant):
        return None
    if profile.takes(ops.dequantize_linear, input.dtype):
        return None
    shifted = (int4, -8) if input.dtype == uint4 else (uint4, 8)
    for dtype, offset in (shifted, (int8, 0)):
        if profile.takes(ops.dequantize_linear, dtype):
            quantized, zero = (_recoded(value, dtype, offset) for value in (input, zero_point))
            return ops.dequantize_linear(quantized, scale, zero)
    return None


@rewrites(ops.quantize_linear, cost=3)
def quantize_in_8_bits(input: Value, scale: Value, zero_point: Value) -> Value | None:
    """Quantizes to 8 bits and clamps to 4."""
    if zero_point.dtype not in PACKED:
        return None
    quantized = ops.quantize_linear(input, scale, ops.cast(zero_point, WIDER[zero_point.dtype][0]))
    low, high = zero_point.dtype.bounds
    return ops.cast(ops.clamp(quantized, min_value=low, max_value=high), zero_point.dtype)
