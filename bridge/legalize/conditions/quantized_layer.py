"""Recognizes a statically quantized convolution or matrix product, for every condition on one."""

from dataclasses import dataclass

from bridge.ir import Node, Value, ops
from bridge.ir.matching import made_by
from bridge.ir.node import Args
from bridge.ir.packed import packed_in
from bridge.ir.types import int32


def dequantization(value: Value) -> Args | None:
    """What dequantizes a value. Runtimes carry that past the operators that only move data."""
    while value.node.op.moves_data and value.node.operands:
        value = value.node.operands[0]
    if (packed := packed_in(value)) and packed.packing.quantized.type.dtype == int32:
        value = packed.packing.dequantized(value.type)
    return made_by(value, ops.dequantize_linear)


@dataclass(frozen=True)
class QuantizedLayer:
    """`data` and `weight` are the arguments that dequantize the layer's two factors.

    It is `direct` if no node lies between those and the layer. It has `channel_scales` if the
    weight has one scale, or one for each output channel, as integer kernels need.
    """

    data: Args
    weight: Args
    bias: Value | None
    direct: bool
    channel_scales: bool


def quantized_layer(node: Node) -> QuantizedLayer | None:
    if node.op not in ops.PRODUCTS:
        return None
    (x, w), args = node.operands[:2], node.args
    direct = x.node.op is w.node.op is ops.dequantize_linear
    if "filter" in args:
        axis = args.get("filter_layout", "o").index("o")
    else:
        axis = 0 if args.get("b_transpose") else w.rank - 1
    while moved := made_by(w, ops.transpose):
        w, axis = moved["input"], moved["permutation"][axis]
    if not ((data := dequantization(x)) and (weight := made_by(w, ops.dequantize_linear))):
        return None
    scale, is_batch = weight["scale"], node.op is ops.matmul and w.rank > 2
    channel_scales = scale.size == (1 if is_batch else scale.shape[axis])
    return QuantizedLayer(data, weight, args.get("bias") or args.get("c"), direct, channel_scales)
