"""Static quantization of the activations around quantized weights, for integer kernels.

Such a layer reads dequantized values and an int32 bias, and its result, after any clamp, is
quantized again. So is a sum of such results, which keeps a residual network in integers throughout.
"""

from collections import Counter
from collections.abc import Hashable, Mapping

import numpy as np

from bridge.ir import Array, Graph, Node, Value, ops, rebuild, static
from bridge.ir.graph import Replacement
from bridge.ir.loops import Bodies
from bridge.ir.node import Args
from bridge.ir.shapes.dim import same
from bridge.ir.types import float32, int8, int32, uint8
from bridge.quantization.weights import Choices, weights_of

# By the name of a quantization point: the lowest and highest value.
Ranges = Mapping[Hashable, tuple[float, float]]

_LEAST_SCALE = 2.0**-30
_BIAS = {ops.conv2d: "bias", ops.gemm: "c"}


class QuantizationPoints:
    """Where a float graph is quantized. `names` are the same in a model's other graphs."""

    def __init__(self, graph: Graph) -> None:
        self._readers = graph.readers
        self._outputs, bodies = set(graph.outputs.values()), Bodies(graph.nodes)
        self.names: dict[Value, Hashable] = {}
        # The nodes that read quantized operands, and the values that every reader gets quantized.
        self.layers: set[Node] = set()
        self.results: set[Value] = set()
        weights = {node: w.identity for w in weights_of(graph).values() for node in w.layers}
        uses: Counter[Hashable] = Counter()
        of_images: set[Value] = set()
        for node in (node for node in graph.nodes if node not in bodies):
            if (
                node in weights
                and node.op in (*_BIAS, ops.matmul)
                and not node.operands[0].is_static
            ):
                uses[weights[node]] += 1
                name: Hashable = (weights[node], uses[weights[node]])
                self.names.setdefault(node.operands[0], (name, "input"))
                self.layers.add(node)
                if node.op is ops.conv2d:
                    of_images.add(self._add_result(node, name))
                elif node.args.get("c"):
                    self._add_result(node, name)
            elif node.op is ops.add and not of_images.isdisjoint(node.operands):
                a, b = node.operands
                if a in self.names and b in self.names and same(a.shape, b.shape):
                    self.layers.add(node)
                    of_images.add(self._add_result(node, hash((self.names[a], self.names[b]))))

    def _add_result(self, layer: Node, name: Hashable) -> Value:
        result, readers = layer.output, self._readers[layer.output]
        if (
            len(readers) == 1
            and readers[0].op in (ops.relu, ops.clamp)
            and result not in self._outputs
        ):
            result = readers[0].output
        if result not in self._outputs:
            self.names[result] = (name, "result")
            self.results.add(result)
        return result


def quantize_activations(graph: Graph, ranges: Ranges, choices: Choices, signed: bool) -> Graph:
    """`choices` has the weights' parameters. The weights themselves stay floats for now."""
    points, parameters = QuantizationPoints(graph), {}
    for value, name in points.names.items():
        if name in ranges:
            parameters[value] = _parameters(*ranges[name])
    weights = {n: choices.get(w.identity) for w in weights_of(graph).values() for n in w.layers}
    rounded: dict[Value, Value] = {}

    def fake_quantized(old: Value, new: Value) -> Value:
        if old in parameters and old not in rounded:
            rounded[old] = fake_quantize(new, ranges[points.names[old]], signed)
        return rounded.get(old, new)

    def visit(node: Node, args: Args) -> Replacement:
        if node in points.layers:
            names = node.op.operand_names[: 2 if node.op is ops.add else 1]
            args = {**args, **{name: fake_quantized(node.args[name], args[name]) for name in names}}
            if node.op in _BIAS and node.operands[0] in parameters and (weight := weights[node]):
                scales = weight.scales.ravel() * parameters[node.operands[0]][0]
                args = {**args, _BIAS[node.op]: _integer_bias(node, scales)}
        made = node.with_args(args).outputs
        return [fake_quantized(node.output, made[0])] if node.output in points.results else made

    return rebuild(graph, visit)


def fake_quantize(x: Value, range: tuple[float, float], signed: bool = False) -> Value:
    (step, zero), ones = _parameters(*range), (1,) * x.rank
    scale = ops.constant(np.full(ones, step), float32)
    point = ops.constant(np.full(ones, zero - 128 * signed), int8 if signed else uint8)
    return ops.dequantize_linear(ops.quantize_linear(x, scale, point), scale, point)


def _parameters(low: float, high: float) -> tuple[np.float32, int]:
    """The scale, and the zero point in uint8."""
    scale = np.float32((high - low) / 255)
    return (scale, round(-low / scale)) if scale > _LEAST_SCALE else (np.float32(_LEAST_SCALE), 128)


def _integer_bias(layer: Node, scales: Array) -> Value | None:
    """The bias in int32 at the scale of the sums, if it fits. A convolution's kernel needs one."""
    bias: Value | None = layer.args[_BIAS[layer.op]]
    is_plain = layer.args.get("alpha", 1) == layer.args.get("beta", 1) == 1
    if bias is None and layer.op is ops.gemm:
        return None
    if bias and not (
        is_plain and bias.is_static and bias.size == scales.size and bias.shape[-1:] == scales.shape
    ):
        return bias
    with np.errstate(all="ignore"):
        quantized = np.rint((static(bias).ravel() if bias else 0) / scales)
    if not np.abs(quantized).max() < 2**30:
        return bias
    zeros = ops.constant(np.zeros(scales.shape, np.int32))
    return ops.dequantize_linear(ops.constant(quantized, int32), ops.constant(scales), zeros)
