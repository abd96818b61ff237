"""The quantized layers that every runtime's integer kernels get right, and that need no guard."""

import math
from collections.abc import Sequence

import numpy as np

from bridge.ir import Node, Value, ops, static
from bridge.ir.matching import number, requantized
from bridge.ir.types import int8
from bridge.legalize.conditions.neighbours import Neighbours
from bridge.legalize.conditions.quantized_layer import (
    QuantizedLayer,
    quantized_layer,
)
from bridge.legalize.conditions.registry import condition
from bridge.lower import fused


def _is_weight(node: Node) -> bool:
    is_static = node.op in (ops.dequantize_linear, fused.dequantize_weight) and node.is_static
    return is_static and node.operands[0].dtype.bits <= 8


def _magnitude(weight: Node) -> float:
    """Its largest quantized value; infinite unless it is int8 around 0, as integer kernels want."""
    quantized, _, zero_point = weight.operands
    if quantized.dtype != int8 or static(zero_point).any():
        return math.inf
    return int(np.abs(static(quantized), dtype=np.int16).max(initial=0))


def _magnitudes(nodes: Sequence[Node]) -> dict[Node, float]:
    return {node: _magnitude(node) for node in nodes if _is_weight(node)}


def _fits(weight: Node, neighbours: Neighbours) -> bool:
    """Without VNNI, x86 adds two products of a byte and a weight in 16 bits, which holds 64."""
    return bool(neighbours.analysis(_magnitudes).get(weight, math.inf) <= neighbours.max_weight + 1)


@condition("the graph's quantized weights are int8, and too small to saturate")
def seven_bit_weights(neighbours: Neighbours) -> bool:
    weights = neighbours.analysis(_magnitudes)
    return bool(weights) and max(weights.values()) <= neighbours.max_weight + 1


def _is_of_layers(weight: Node, neighbours: Neighbours) -> bool:
    readers = neighbours.readers[weight.output]
    layers = (quantized_layer(r) for r in readers if r.operands[1:2] == weight.outputs)
    return sum(bool(x and x.channel_scales) for x in layers) == neighbours.uses[weight.output]


@condition("it is such a weight, and multiplies quantized values")
def seven_bit_factor(node: Node, neighbours: Neighbours) -> bool:
    readers = neighbours.readers[node.output]
    are_products = all(r.op is ops.matmul and r.operands[0].node.op is ops.sub for r in readers)
    return _fits(node, neighbours) and (are_products or _is_of_layers(node, neighbours))


@condition("it is a quantized layer's weight, and large enough to saturate")
def saturating_weight(node: Node, neighbours: Neighbours) -> bool:
    is_signed = neighbours.analysis(_magnitudes).get(node, math.inf) < math.inf
    return is_signed and not _fits(node, neighbours) and _is_of_layers(node, neighbours)


@condition("it is an integer convolution whose weights are large enough to saturate")
def saturating_layer(node: Node, neighbours: Neighbours) -> bool:
    is_layer = node.op is ops.conv2d and _is_layer(node, neighbours)
    return is_layer and not _fits(node.operands[1].node, neighbours)


def is_requantized(value: Value) -> bool:
    return value.node.op is ops.dequantize_linear and bool(requantized(*value.node.operands))


def integer_convolution(node: Node) -> QuantizedLayer | None:
    """A convolution of requantized activations with a static quantized weight."""
    layer = quantized_layer(node) if node.op is ops.conv2d else None
    fits = layer and layer.direct and node.operands[1].is_static
    return layer if fits and is_requantized(node.operands[0]) else None


def _is_layer(node: Node, neighbours: Neighbours) -> bool:
    if node.op is ops.add:
        # ONNX Runtime merges a product and a sum, and moves quantizations into what it makes.
        is_bias = any(value.node.op is ops.matmul or value.is_static for value in node.operands)
        return not is_bias and any(map(is_requantized, node.operands))
    if node.op is ops.max_pool2d and is_requantized(pooled := node.operands[0]):
        own = [*map(number, pooled.node.operands[1:])]
        return node.output not in neighbours.outputs and all(
            r.op is ops.quantize_linear and [*map(number, r.operands[1:])] == own
            for r in neighbours.readers[node.output]
        )
    if not ((layer := integer_convolution(node)) and layer.channel_scales):
        return False
    weight = node.operands[1].node
    can_be_halved = node.args["groups"] == 1 and saturating_weight(weight, neighbours)
    return can_be_halved or _fits(weight, neighbours)


@condition("only integer convolutions, or sums and pools of their results, read it")
def before_integer_layers(node: Node, neighbours: Neighbours) -> bool:
    readers = neighbours.readers[node.output]
    if len(readers) < neighbours.uses[node.output]:
        return False
    if node.op is ops.quantize_linear:
        return all(
            is_requantized(r.output) and before_integer_layers(r, neighbours) for r in readers
        )
    is_dequantized = node.op is ops.dequantize_linear and (
        node.is_static or is_requantized(node.output)
    )
    return is_dequantized and all(_is_layer(reader, neighbours) for reader in readers)


@condition("it lies between integer convolutions, or sums and pools of their results")
def between_integer_layers(node: Node, neighbours: Neighbours) -> bool:
    if not before_integer_layers(node, neighbours):
        return False
    if node.is_static:
        return True
    maker = (node if node.op is ops.quantize_linear else node.operands[0].node).operands[0].node
    maker = maker.operands[0].node if maker.op in (ops.relu, ops.clamp) else maker
    is_rounded = maker.op is ops.mul and maker.operands[0].node.op is ops.round_even
    if is_rounded and number(maker.operands[1]) == number(node.operands[1]):
        return True
    return maker.op is ops.conv2d or _is_layer(maker, neighbours)
