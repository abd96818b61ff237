"""The activations that differ from ONNX's operator of the same name."""

from bridge.exporters.onnx.builder import Builder, Wire, exports
from bridge.ir import DataType, Value, ops
from bridge.ir.ops.checks import broadcast_shapes


@exports(ops.clamp)
def clamp(g: Builder, input: Value, min_value: float, max_value: float) -> Wire:
    # An absent bound would be the largest finite number, and would clamp the infinities.
    return g.op("Clip", input, input.scalar(min_value), input.scalar(max_value))


@exports(ops.linear)
def linear(g: Builder, input: Value, alpha: float, beta: float) -> Value:
    # The options are float32, and may be beyond what float16 holds.
    x = ops.cast(input, DataType.float32)
    scaled = x if alpha == 1 else x * alpha
    return ops.cast(scaled if beta == 0 else scaled + beta, input.dtype)


@exports(ops.prelu)
def prelu(g: Builder, input: Value, slope: Value) -> Wire:
    return g.op("PRelu", ops.expand(input, broadcast_shapes(input.shape, slope.shape)), slope)


@exports(ops.gelu_tanh)
def gelu_tanh(g: Builder, input: Value) -> Wire:
    return g.op("Gelu", input, approximate="tanh")
