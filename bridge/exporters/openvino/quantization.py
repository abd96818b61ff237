"""Quantization. OpenVINO keeps a weight compressed when it recognises how that is dequantized.

It assumes one row of scales for each output channel without checking, and with other scales it
fails, crashes or gathers wrong values. So only the users of a weight that fits get to see the form.
"""

from bridge.exporters.openvino.division import exact_quotient
from bridge.exporters.openvino.network import Network, Output, exports
from bridge.ir import Value, ops
from bridge.ir.types import float32
from bridge.lower import formulas
from bridge.lower.formulas import opaque

_BLOCK_MULTIPLE = 8
_LAYERS = {ops.conv2d, ops.conv3d, ops.conv_transpose2d, ops.gemm, ops.matmul}
_EPILOGUE = {ops.add, ops.clamp, ops.relu, ops.reshape, ops.transpose}
_LONGEST_EPILOGUE = 4


@exports(ops.quantize_linear)
def quantize_linear(net: Network, input: Value, scale: Value, zero_point: Value) -> Output:
    divide = ops.div if _is_accumulated(input) else exact_quotient
    steps = formulas.quantize(input, scale, zero_point, divide)
    if zero_point.dtype.bits > 8:
        return ops.cast(steps, zero_point.dtype)
    return net.as_type(steps, zero_point.dtype)


def _is_accumulated(x: Value) -> bool:
    """Whether this is a layer's sum of products, whose last bit differs by backend anyway."""
    for _ in range(_LONGEST_EPILOGUE):
        if x.node.op in _EPILOGUE:
            x = x.node.operands[0]
    return x.node.op in _LAYERS


@exports(ops.dequantize_linear)
def dequantize_linear(net: Network, input: Value, scale: Value, zero_point: Value) -> Value:
    if input.is_static or input.dtype.bits != 8 or scale.size > 1 or scale.dtype != float32:
        return opaque(formulas.dequantize(input, scale, zero_point))
    # OpenVINO would scale the input and the zero point apart, and leave a rounding in place of 0.
    return opaque(opaque(ops.cast(input, float32) - ops.cast(zero_point, float32)) * scale)


def kept_compressed(weight: Value, channel_axis: int) -> Value:
    """A weight in the form that OpenVINO recognises, if it is a quantized matrix that fits."""
    if weight.rank != 2:
        return weight
    flipped = weight.node.op is ops.transpose and weight.node.args["permutation"] == (1, 0)
    source = weight.node.operands[0].node if flipped else weight.node
    if source.op is not ops.dequantize_linear:
        return weight
    if not _fits(source.args["input"], source.args["scale"], int(channel_axis != flipped)):
        return weight
    real = formulas.dequantize(**source.args)
    return ops.transpose(real) if flipped else real


def _fits(steps: Value, scale: Value, channel_axis: int) -> bool:
    block = steps.shape[1 - channel_axis] // scale.shape[1 - channel_axis]
    by_channel = 1 < scale.shape[channel_axis] == steps.shape[channel_axis]
    whole_bytes = steps.shape[1] * steps.dtype.bits % 8 == 0
    return (by_channel or scale.size == 1) and whole_bytes and block % _BLOCK_MULTIPLE == 0
