"""Linear quantization, in the per-tensor, per-axis and blocked forms that runtimes fuse."""

from bridge.exporters.onnx.builder import Builder, Result, Wire, exports
from bridge.exporters.onnx.entries.elementwise import saturate
from bridge.ir import DataType, Graph, Node, Value, ops, rewrite, static
from bridge.ir.folding import as_constant
from bridge.ir.ops.checks import with_size
from bridge.ir.types import PACKED, Shape, float32, int4, int8, int32, int64, uint4, uint8

_UNSIGNED = {int4: uint4, int8: uint8}


def _spread(blocks: Value, shape: Shape) -> Value:
    """One value a block, repeated to fill a shape."""
    if blocks.shape == shape:
        return blocks
    axes = list(zip(blocks.shape, shape, strict=True))
    apart = ops.reshape(blocks, [n for count, _ in axes for n in (count, 1)])
    return ops.reshape(ops.expand(apart, [n for c, size in axes for n in (c, size // c)]), shape)


def _broadcastable(blocks: Value, input: Value) -> Value:
    axes = zip(blocks.shape, input.shape, strict=True)
    return _spread(blocks, tuple(1 if count == 1 else size for count, size in axes))


def _unpacked(value: Value) -> Value:
    return ops.cast(value, DataType.of(value.dtype.numpy))


def _is_native(input: Value, scale: Value) -> bool:
    """Blocks are for weights. ONNX Runtime moves a Transpose past them, but not their scales."""
    varying = [(count, n) for count, n in zip(scale.shape, input.shape, strict=True) if count > 1]
    return input.is_static or not varying or (len(varying) == 1 and scale.size == varying[0][1])


def _rescales(input: Value, scale: Value) -> bool:
    """ONNX Runtime merges two quantizations in a row into one with a scale of its own."""
    while input.node.op.moves_data and len(input.node.operands) == 1:
        (input,) = input.node.operands
    if input.node.op is not ops.dequantize_linear or input.is_static:
        return False
    scales = (scale, input.node.args["scale"])
    return all(s.is_static and s.size == 1 for s in scales) and (
        static(scales[0]).item() != static(scales[1]).item()
    )


def _native(
    g: Builder, op_type: str, input: Value, scale: Value, zero_point: Value, result: DataType
) -> Wire:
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
    return g.call(op_type, [g.own(x) for x in (input, *parameters)], [result], attributes)[0]


@exports(ops.quantize_linear)
def quantize_linear(g: Builder, input: Value, scale: Value, zero_point: Value) -> Wire:
    if zero_point.dtype in PACKED:
        # ONNX Runtime's optimizer drops a Relu before a 4-bit QuantizeLinear, and fails on a Clip.
        low, high = zero_point.dtype.bounds
        wide = ops.quantize_linear(input, scale, _unpacked(zero_point))
        return g.held(ops.clamp(wide, min_value=low, max_value=high))
    if zero_point.dtype.bits == 8 and _is_native(input, scale) and not _rescales(input, scale):
        return _native(g, "QuantizeLinear", input, scale, zero_point, zero_point.dtype)
    steps = ops.cast(input, float32) / _broadcastable(ops.cast(scale, float32), input)
    terms = (ops.round_even(steps), _broadcastable(zero_point, input))
    return saturate(g, g.op("Add", *(g.cast(x, "float64") for x in terms)), zero_point.dtype)


@exports(ops.dequantize_linear)
def dequantize_linear(g: Builder, input: Value, scale: Value, zero_point: Value) -> Result:
    if input.dtype in PACKED and not input.is_static:
        return ops.dequantize_linear(_unpacked(input), scale, _unpacked(zero_point))
    # ONNX takes int32, the type of a quantized bias, only with a zero point of 0.
    is_bias = input.dtype == DataType.int32 and zero_point.is_static
    has_type = input.dtype.bits <= 8 or (is_bias and not static(zero_point).any())
    # ONNX Runtime fuses an activation into an integer MatMul that takes only one zero point.
    if has_type and (input.is_static or scale.size == 1):
        return _native(g, "DequantizeLinear", input, scale, zero_point, scale.dtype)
    steps = ops.cast(input, int64) - _broadcastable(ops.cast(zero_point, int64), input)
    product = ops.cast(steps, float32) * _broadcastable(ops.cast(scale, float32), input)
    return ops.cast(product, scale.dtype)


def with_unsigned_steps(graph: Graph) -> Graph:
    """If a graph has quantized activations, make them and all its 8-bit weights unsigned.

    On x86, ONNX Runtime makes activations unsigned itself, but from opset 21 it then refuses its
    own result. Without VNNI, its products of unsigned and signed bytes saturate at 16 bits.
    """
    quantized = (node.operands[0] for node in graph.nodes if node.op is ops.dequantize_linear)
    if all(steps.is_static for steps in quantized):
        return graph

    def shifted(value: Value) -> Value:
        if value.node.op is ops.quantize_linear:
            return value.node.with_args({"zero_point": shifted(value.node.operands[2])}).output
        unsigned = ops.cast(ops.cast(value, int32) - value.dtype.bounds[0], _UNSIGNED[value.dtype])
        return as_constant(unsigned) if value.is_constant else unsigned

    def visit(node: Node) -> Value | None:
        if node.op is not ops.dequantize_linear:
            return None
        input, scale, zero_point = node.operands
        if input.dtype not in _UNSIGNED or (input.is_static and input.dtype == int4):
            return None
        return ops.dequantize_linear(shifted(input), scale, shifted(zero_point))

    return rewrite(graph, visit)
