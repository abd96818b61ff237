"""Quantization. OpenVINO keeps a weight compressed when it recognises how that is dequantized.

It assumes one row of scales for each output channel without checking, and with other scales it
fails, crashes or gathers wrong values. So only the users of a weight that fits get to see the form.
"""

import math

from bridge.exporters.openvino.division import exact_quotient
from bridge.exporters.openvino.network import Network, Output, exports
from bridge.ir import Value, ops
from bridge.lower import formulas

_SMALLEST_BLOCK = 8


@exports(ops.quantize_linear)
def quantize_linear(net: Network, input: Value, scale: Value, zero_point: Value) -> Output:
    steps = formulas.quantize(input, scale, zero_point, exact_quotient)
    if zero_point.dtype.bits > 8:
        return ops.cast(steps, zero_point.dtype)
    return net.as_type(steps, zero_point.dtype)


@exports(ops.dequantize_linear)
def dequantize_linear(net: Network, input: Value, scale: Value, zero_point: Value) -> Value:
    real = formulas.dequantize(input, scale, zero_point)
    return real if scale.size == 1 else ops.max(real.scalar(-math.inf), real)


def kept_compressed(weight: Value, channel_axis: int) -> Value:
    """A weight in the form that OpenVINO recognises, if it is a quantized matrix that fits."""
    if weight.rank != 2:
        return weight
    flipped = weight.node.op is ops.transpose and weight.node.args["permutation"] == (1, 0)
    source = weight.node.operands[0].node if flipped else weight.node
    if source.op is not ops.dequantize_linear:
        return weight
    channels, depth = weight.shape[:: -1 if channel_axis else 1]
    rows, blocks = source.args["scale"].shape[:: -1 if channel_axis != flipped else 1]
    if not 1 < rows == channels or depth == 1 or (blocks > 1 and depth // blocks % _SMALLEST_BLOCK):
        return weight
    real = formulas.dequantize(**source.args)
    return ops.transpose(real) if flipped else real
