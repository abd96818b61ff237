"""Linear quantization, in the per-tensor, per-axis and blocked forms that runtimes fuse."""

from bridge.exporters.onnx.builder import Builder, Result, Subgraph, Wire, exports
from bridge.exporters.onnx.entries.elementwise import saturate
from bridge.ir import DataType, Value, ops, static
from bridge.ir.ops.checks import with_size
from bridge.ir.shapes.dim import same
from bridge.ir.types import Shape, float32, int32, int64, uint8
from bridge.lower import fused


def _spread(blocks: Value, shape: Shape) -> Value:
    """One value a block, repeated to fill a shape."""
    if same(blocks.shape, shape):
        return blocks
    axes = list(zip(blocks.shape, shape, strict=True))
    apart = ops.reshape(blocks, [n for count, _ in axes for n in (count, 1)])
    return ops.reshape(ops.expand(apart, [n for c, size in axes for n in (c, size // c)]), shape)


def _broadcastable(blocks: Value, input: Value) -> Value:
    axes = zip(blocks.shape, input.shape, strict=True)
    return _spread(blocks, tuple(1 if count == 1 else size for count, size in axes))


def _native(
    g: Builder, input: Value, scale: Value, zero_point: Value
) -> tuple[list[Wire], dict[str, int]]:
    """The operands and attributes of QuantizeLinear or DequantizeLinear."""
    varying = [axis for axis, count in enumerate(scale.shape) if count > 1]
    blocks = [size // count for size, count in zip(input.shape, scale.shape, strict=True)]
    if not varying:
        attributes, parameters = {}, [ops.reshape(p, []) for p in (scale, zero_point)]
    elif len(varying) == 1 and blocks[varying[0]] == 1:
        attributes = {"axis": varying[0]}
        parameters = [ops.reshape(p, [p.size]) for p in (scale, zero_point)]
    else:
        # ONNX has blocks along one axis only.
        axis = blocks.index(max(blocks))
        shape = with_size(input.shape, axis, scale.shape[axis])
        attributes = {"axis": axis, "block_size": blocks[axis]}
        parameters = [_spread(p, shape) for p in (scale, zero_point)]
    return [g.own(x) for x in (input, *parameters)], attributes


@exports(ops.quantize_linear)
def quantize_linear(g: Builder, input: Value, scale: Value, zero_point: Value) -> Wire:
    if zero_point.dtype.bits <= 8:
        operands, attributes = _native(g, input, scale, zero_point)
        return g.call("QuantizeLinear", operands, [zero_point.dtype], attributes)[0]
    quantized = ops.cast(input, float32) / _broadcastable(ops.cast(scale, float32), input)
    terms = (ops.round_even(quantized), _broadcastable(zero_point, input))
    return saturate(g, g.op("Add", *(g.cast(x, "float64") for x in terms)), zero_point.dtype)


@exports(ops.dequantize_linear)
def dequantize_linear(g: Builder, input: Value, scale: Value, zero_point: Value) -> Result:
    # ONNX takes int32, the type of a quantized bias, only with a zero point of 0.
    is_bias = input.dtype == DataType.int32 and zero_point.is_static
    if input.dtype.bits <= 8 or (is_bias and not static(zero_point).any()):
        operands, attributes = _native(g, input, scale, zero_point)
        return g.call("DequantizeLinear", operands, [scale.dtype], attributes)[0]
    quantized = ops.cast(input, int64) - _broadcastable(ops.cast(zero_point, int64), input)
    product = ops.cast(quantized, float32) * _broadcastable(ops.cast(scale, float32), input)
    return ops.cast(product, scale.dtype)


def _has_exact_products(g: Builder) -> Wire:
    """Whether the processor gets the largest product of uint8 and int8 matrices right."""
    if _has_exact_products not in g.shared:
        a, b = ops.constant([[255] * 4] * 4, uint8), ops.constant([[127] * 4] * 4, DataType.int8)
        (sums,) = g.call("MatMulInteger", [g.own(a), g.own(b)], [int32], {})
        least = g.op("ReduceMin", sums, keepdims=0)
        g.shared[_has_exact_products] = g.op("Equal", least, g.number(4 * 255 * 127, int32))
    return g.shared[_has_exact_products]


@exports(fused.dequantize_weight)
def dequantize_weight(g: Builder, input: Value, scale: Value, zero_point: Value) -> list[Wire]:
    """An If on a constant, of which ONNX Runtime keeps one branch before it fuses layers."""
    operands, attributes = _native(g, input, scale, zero_point)
    branches = {}
    for name in ("then_branch", "else_branch"):
        with g.subgraph() as calls:
            for index in (0, 2) if name == "else_branch" else ():
                shifted = g.op("Add", g.cast(operands[index], int32), g.number(128, int32))
                operands[index] = g.cast(shifted, uint8)
            weight = g.call("DequantizeLinear", [*operands], [scale.dtype], attributes)
        branches[name] = Subgraph([], calls, weight)
    return g.call("If", [_has_exact_products(g)], [scale.dtype], branches)


@exports(fused.dynamic_quantize)
def dynamic_quantize(g: Builder, input: Value) -> list[Wire]:
    return g.call("DynamicQuantizeLinear", [g.own(input)], [uint8, float32, uint8], {})


@exports(fused.matmul_integer)
def matmul_integer(
    g: Builder, a: Value, b: Value, a_zero_point: Value, b_zero_point: Value
) -> Wire:
    by_column = ops.reshape(b_zero_point, [b_zero_point.size] if b_zero_point.size > 1 else [])
    operands = [g.own(value) for value in (a, b, a_zero_point, by_column)]
    return g.cast(g.call("MatMulInteger", operands, [int32], {})[0], float32)
