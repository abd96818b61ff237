"""Weight-only quantization: stores float32 weights in fewer bits. Arithmetic stays in float32."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Literal

import numpy as np

from bridge.ir import Array, DataType, Graph, Node, Tensor, Type, Value, ops, rebuild
from bridge.ir.graph import Replacement
from bridge.ir.matching import made_by
from bridge.ir.node import Args
from bridge.ir.ops.checks import with_size
from bridge.ir.tensor import SMALL_BYTES
from bridge.ir.types import float16, float32, int8, uint4
from bridge.quantization.exact import exact_nodes, is_embedding
from bridge.quantization.parameters import BLOCK, INT8_LIMIT, QuantizedWeight, round_to_nearest

Storage = Literal["float16", "int8", "int4"]
# How weights are stored, by their identities: quantized, or in float16 if None.
Choices = Mapping[Hashable, QuantizedWeight | None]
HALF_MAX = float(np.finfo(np.float16).max)


def largest_magnitude(tensor: Tensor) -> float:
    """NaN if any value is NaN. Reads the tensor piece by piece."""
    pieces = (np.frombuffer(chunk, tensor.type.dtype.numpy) for chunk in tensor.chunks())
    return float(np.max([np.abs(piece).max() for piece in pieces]))


def as_half(tensor: Tensor) -> Value:
    half = Type(float16, tensor.type.shape)
    return ops.constant(Tensor(half, lambda: tensor.array().astype(np.float16), (half, tensor.key)))


@dataclass(frozen=True, eq=False)
class Weight:
    """A constant with output channels along `axis`, and the layers that read it."""

    value: Value
    axis: int
    layers: list[Node] = field(default_factory=list)

    @property
    def tensor(self) -> Tensor:
        tensor: Tensor = self.value.node.args["tensor"]
        return tensor

    @property
    def identity(self) -> Hashable:
        """A key for the weight that is the same in each of a model's graphs."""
        return self.tensor.key, self.axis

    def matrix(self) -> Array:
        """The weight with a row for each output channel."""
        rows = np.moveaxis(self.tensor.array(), self.axis, 0)
        return rows.reshape(len(rows), -1)

    def from_matrix(self, matrix: Array) -> Array:
        others = [size for axis, size in enumerate(self.value.shape) if axis != self.axis]
        return np.moveaxis(matrix.reshape(len(matrix), *others), 0, self.axis)

    def type_in(self, storage: Storage) -> DataType:
        """Only the weights of matrix products take 4 bits."""
        if storage == "float16":
            return float16
        in_product = self.value.rank == 2 and all(
            layer.op in ops.MATRIX_PRODUCTS for layer in self.layers
        )
        has_blocks = in_product and self.value.shape[1 - self.axis] % BLOCK == 0
        return uint4 if storage == "int4" and has_blocks else int8


def weights_of(graph: Graph) -> dict[Value, Weight]:
    """The float32 weights of convolutions, matrix products and embeddings that can be rounded."""
    weights: dict[Value, Weight] = {}
    exact = exact_nodes(graph)
    for node, value, axis in ((n, *found) for n in graph.nodes for found in _read_by(n)):
        if flipped := made_by(value, ops.transpose):
            value, axis = flipped["input"], flipped["permutation"][axis]
        if value.is_constant and value.dtype == float32 and value.type.nbytes > SMALL_BYTES:
            weights.setdefault(value, Weight(value, axis)).layers.append(node)
    return {
        value: weight
        for value, weight in weights.items()
        if exact.isdisjoint(weight.layers) and largest_magnitude(weight.tensor) <= HALF_MAX
    }


def _read_by(node: Node) -> list[tuple[Value, int]]:
    args = node.args
    if node.op in (ops.conv2d, ops.conv_transpose2d, ops.conv3d):
        return [(args["filter"], args.get("filter_layout", "o").index("o"))]
    if node.op is ops.matmul:
        return [(args["b"], args["b"].rank - 1)]
    if node.op is ops.gemm:
        return [(args["b"], int(not args["b_transpose"]))]
    if node.op is ops.gather_matmul:
        return [(matrix, int(not args["transposed"])) for matrix in args["matrices"]]
    return [(args["input"], 0)] if is_embedding(node) else []


class WeightQuantizer:
    """Quantizes the weights of one model's graphs, and those that they share only once."""

    def __init__(
        self, storage: Storage, choices: Choices | None = None, limit: int = INT8_LIMIT
    ) -> None:
        self._storage, self._choices, self._limit = storage, choices or {}, limit
        self._stored: dict[Hashable, Value] = {}

    def quantize(self, graph: Graph) -> Graph:
        weights = weights_of(graph)

        def visit(node: Node, args: Args) -> Replacement:
            if node.op is ops.gather:
                return _gather_rows(args)
            return self._quantized(weights[node.output]) if node.output in weights else None

        return rebuild(graph, visit)

    def _quantized(self, weight: Weight) -> Value:
        dtype, key = weight.type_in(self._storage), weight.identity
        if chosen := self._choices.get(key):
            return _dequantization(weight, chosen.dtype, lambda: chosen)
        if dtype == float16 or key in self._choices:
            return ops.cast(as_half(weight.tensor), float32)
        if (identity := (key, dtype)) not in self._stored:
            # Several passes read the result, which is slow to repeat and a byte a weight to keep.
            rounded = cache(lambda: round_to_nearest(weight.matrix(), dtype, self._limit))
            self._stored[identity] = _dequantization(weight, dtype, rounded)
        return self._stored[identity]


def _dequantization(
    weight: Weight, dtype: DataType, rounded: Callable[[], QuantizedWeight]
) -> Value:
    """A weight as the dequantization of what `rounded` gives when it is first read."""
    shape, axis = weight.value.shape, weight.axis
    blocks = with_size((1,) * len(shape), axis, shape[axis])
    if dtype == uint4:
        blocks = with_size(blocks, 1 - axis, shape[1 - axis] // BLOCK)

    def deferred(name: str, type: Type, load: Callable[[], Array]) -> Value:
        return ops.constant(Tensor(type, load, (name, type, dtype, blocks, weight.tensor.key)))

    def by_block(matrix: Array) -> Array:
        return (matrix.T if axis else matrix).reshape(blocks)

    quantized = deferred(
        "values", Type(dtype, shape), lambda: weight.from_matrix(rounded().quantized)
    )
    scales = deferred("scales", Type(float32, blocks), lambda: by_block(rounded().scales))
    if dtype == int8:
        return ops.dequantize_linear(
            quantized, scales, ops.constant(np.broadcast_to(np.int8(0), blocks))
        )
    zeros = deferred("zeros", Type(dtype, blocks), lambda: by_block(rounded().zeros))
    return ops.dequantize_linear(
        quantized, ops.cast(as_half(scales.node.args["tensor"]), float32), zeros
    )


def _gather_rows(args: Args) -> Replacement:
    """Dequantize the rows that an embedding picks, not its whole table."""
    table = made_by(args["input"], ops.dequantize_linear)
    if not table or args["axis"] != 0 or not table["zero_point"].is_constant:
        return None
    quantized, scale = table["input"], table["scale"]
    if quantized.dtype != int8 or scale.shape != (quantized.shape[0], 1):
        return None
    if table["zero_point"].node.args["tensor"].array().any():
        return None
    indices = args["indices"]
    return ops.cast(ops.gather(quantized, indices), scale.dtype) * ops.gather(scale, indices)
