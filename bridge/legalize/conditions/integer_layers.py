"""The quantized layers that every runtime's integer kernels get right, and that need no guard."""

import numpy as np

from bridge.ir import Node, Value, ops, static
from bridge.ir.matching import requantized
from bridge.ir.types import int8
from bridge.legalize.conditions.neighbours import Neighbours
from bridge.legalize.conditions.quantized_layer import (
    QuantizedLayer,
    quantized_layer,
)
from bridge.legalize.conditions.registry import condition

# Without VNNI, x86 kernels add two products of a byte and a weight in 16 bits.
_SAFE_WEIGHT = 64


def _is_weight(node: Node) -> bool:
    return node.op is ops.dequantize_linear and node.is_static and node.operands[0].dtype.bits <= 8


def _is_wide_weight(node: Node) -> bool:
    if not _is_weight(node):
        return False
    quantized, _, zero_point = node.operands
    if quantized.dtype != int8 or static(zero_point).any():
        return True
    return bool(np.abs(static(quantized), dtype=np.int16).max(initial=0) > _SAFE_WEIGHT)


@condition("the graph's quantized weights are int8 from -64 to 64")
def seven_bit_weights(neighbours: Neighbours) -> bool:
    return neighbours.any(_is_weight) and not neighbours.any(_is_wide_weight)


@condition("it is a 7-bit weight, multiplied by quantized values less their zero point")
def seven_bit_factor(node: Node, neighbours: Neighbours) -> bool:
    readers = neighbours.readers[node.output]
    are_products = all(r.op is ops.matmul and r.operands[0].node.op is ops.sub for r in readers)
    return are_products and _is_weight(node) and not _is_wide_weight(node)


def is_requantized(value: Value) -> bool:
    return value.node.op is ops.dequantize_linear and bool(requantized(*value.node.operands))


def integer_convolution(node: Node) -> QuantizedLayer | None:
    """A convolution of requantized activations with a static quantized weight."""
    layer = quantized_layer(node) if node.op is ops.conv2d else None
    fits = layer and layer.direct and node.operands[1].is_static
    return layer if fits and is_requantized(node.operands[0]) else None


def _is_layer(node: Node) -> bool:
    if node.op is ops.add:
        # ONNX Runtime merges a product and a sum, and moves quantizations into what it makes.
        is_bias = any(value.node.op is ops.matmul or value.is_static for value in node.operands)
        return not is_bias and any(map(is_requantized, node.operands))
    layer = integer_convolution(node)
    return bool(layer and layer.channel_scales and _is_weight(node.operands[1].node))


@condition("it lies between integer convolutions with 7-bit weights, or sums of their results")
def between_integer_layers(node: Node, neighbours: Neighbours) -> bool:
    def passes_on(value: Value) -> bool:
        readers = neighbours.readers[value]
        return len(readers) == neighbours.uses[value] and all(map(_is_layer, readers))

    if node.op is ops.quantize_linear:
        readers = neighbours.readers[node.output]
        return len(readers) == neighbours.uses[node.output] and all(
            r.op is ops.dequantize_linear and between_integer_layers(r, neighbours) for r in readers
        )
    if node.op is not ops.dequantize_linear or not passes_on(node.output):
        return False
    if not node.is_static:
        if not is_requantized(node.output):
            return False
        maker = node.operands[0].node.operands[0].node
        maker = maker.operands[0].node if maker.op in (ops.relu, ops.clamp) else maker
        if not (maker.op is ops.conv2d or _is_layer(maker)):
            return False
    return seven_bit_weights(neighbours)
