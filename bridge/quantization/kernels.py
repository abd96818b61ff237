"""Turns quantized layers into operators: dynamic ones for a target that has integer kernels."""

from bridge.ir import Graph, Node, Type, ops, static
from bridge.ir.graph import Replacement
from bridge.ir.matching import made_by, unreshaped
from bridge.ir.patterns import Pattern, call, variables
from bridge.ir.shapes.dim import same
from bridge.ir.types import float32, int32, uint8
from bridge.legalize.conditions.quantized_layer import quantized_layer
from bridge.lower import fused, shapes
from bridge.optimize.peephole import Context, Patterns

INTEGER_KERNELS = Patterns()
_MOST_TERMS = int32.bounds[1] // 255**2
x, scale, zero, weight, ones, weight_zero = variables("x scale zero weight ones weight_zero")


def _reshaped(pattern: Pattern) -> Pattern:
    return pattern | call(ops.reshape, pattern)


_low, _high = call(ops.min, call(ops.reduce_min, x), 0), call(ops.max, call(ops.reduce_max, x), 0)
_scale = call(ops.where, call(ops.equal, _low, _high), 1, call(ops.div, _high - _low, 255))
# Nodes are visited operands first, so the scale is the operator's by the time of the others.
_own = call(fused.dynamic_quantize, x)
_unrounded_zero = call(ops.clamp, call(ops.neg, _low) / (scale & _own), min_value=0, max_value=255)
_zero = call(ops.cast, call(ops.round_even, _unrounded_zero), data_type=uint8)
_quantized = call(ops.quantize_linear, x, _reshaped(scale & _own), _reshaped(zero & _own))


@INTEGER_KERNELS.on(ops.where, ops.cast, ops.quantize_linear)
def dynamic_quantize(node: Node, context: Context) -> Replacement:
    for found in _scale.matches(node.output):
        if node.output.type == Type(float32, ()):
            whole = fused.dynamic_quantize(found.x)[1]
            return whole if context.accepts(whole.node) else None
    for index, formula in ((2, _zero), (0, _quantized)):
        for found in formula.matches(node.output):
            if found.scale.index == 1 and (index or found.zero.index == 2):
                own: Node = found.scale.node
                return own.outputs[index]
    return None


_product = call(
    ops.matmul,
    call(ops.cast, x) - call(ops.cast, zero),
    call(ops.dequantize_linear, weight, ones, weight_zero),
)


@INTEGER_KERNELS.on(ops.matmul)
def matmul_integer(node: Node, context: Context) -> Replacement:
    a, b = node.operands
    for found in _product.matches(node.output):
        is_quantized = made_by(found.x, ops.quantize_linear, fused.dynamic_quantize)
        has_types = a.dtype == float32 and found.x.dtype == found.zero.dtype == uint8
        if not (
            is_quantized and has_types and same((found.zero.size, found.x.shape), (1, a.shape))
        ):
            continue
        if not (b.is_static and b.rank == 2 and found.weight.dtype.bits == 8):
            continue
        by_column = found.ones.shape in [(1, 1), (1, b.shape[1])]
        if by_column and b.shape[0] <= _MOST_TERMS and (static(found.ones) == 1).all():
            zero_point = shapes.reshape(unreshaped(found.zero), [])
            whole = fused.matmul_integer(found.x, found.weight, zero_point, found.weight_zero)
            return whole if context.accepts(whole.node) else None
    return None


def mark_quantized_layers(graph: Graph) -> Graph:
    """Notes each statically quantized layer as one operator. Runtimes take its decomposition."""
    marks = {}
    for node in graph.nodes:
        layer = quantized_layer(node) if node.op in fused.QUANTIZED else None
        if layer and layer.direct and layer.channel_scales:
            options = {name: node.args[name] for name in node.op.defaults}
            factors = (*layer.data.values(), *layer.weight.values())
            marks[node.output] = fused.QUANTIZED[node.op](*factors, **options)
    marked = graph.with_outputs(graph.outputs)
    marked.fused = marks | graph.fused
    return marked if marks else graph
