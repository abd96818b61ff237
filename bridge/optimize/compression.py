"""Stores float32 weights in fewer bits. Arithmetic stays in float32."""

from collections.abc import Callable
from typing import Literal

import numpy as np

from bridge.ir import Array, DataType, Graph, Node, Tensor, Type, Value, ops, rebuild
from bridge.ir.graph import Replacement
from bridge.ir.matching import made_by
from bridge.ir.node import Args
from bridge.ir.ops.checks import with_size
from bridge.ir.tensor import SMALL_BYTES
from bridge.ir.types import float16, float32, int4, int8

Storage = Literal["float16", "int8", "int4"]
HALF_MAX = float(np.finfo(np.float16).max)
INT4_BLOCK = 32
_FEWEST_FEATURES = 32


def largest_magnitude(tensor: Tensor) -> float:
    """NaN if any value is NaN. Reads the tensor piece by piece."""
    pieces = (np.frombuffer(chunk, tensor.type.dtype.numpy) for chunk in tensor.chunks())
    return float(np.max([np.abs(piece).max() for piece in pieces]))


def as_half(tensor: Tensor) -> Value:
    half = Type(float16, tensor.type.shape)
    return ops.constant(Tensor(half, lambda: tensor.array().astype(np.float16), (half, tensor.key)))


def compress_weights(graph: Graph, storage: Storage) -> Graph:
    """Compress the weights of convolutions, matrix products and embeddings."""
    roles = _weight_roles(graph)

    def visit(node: Node, args: Args) -> Replacement:
        if node.op is ops.gather:
            return _gather_rows(args)
        if node.output not in roles:
            return None
        tensor, (axis, in_product) = args["tensor"], roles[node.output]
        if not largest_magnitude(tensor) <= HALF_MAX:
            return None
        if storage == "float16":
            return ops.cast(as_half(tensor), float32)
        blocks = with_size((1,) * tensor.type.rank, axis, tensor.type.shape[axis])
        depth = tensor.type.shape[1 - axis] if in_product and tensor.type.rank == 2 else 1
        if storage == "int4" and depth % INT4_BLOCK == 0:
            return _quantized(tensor, int4, with_size(blocks, 1 - axis, depth // INT4_BLOCK))
        return _quantized(tensor, int8, blocks)

    return rebuild(graph, visit)


def _weight_roles(graph: Graph) -> dict[Value, tuple[int, bool]]:
    """Each weight's axis of output channels, and whether matrix products are its only users."""
    roles: dict[Value, tuple[int, bool]] = {}
    for node, weight, axis in ((n, *found) for n in graph.nodes for found in _weights_of(n)):
        if flipped := made_by(weight, ops.transpose):
            weight, axis = flipped["input"], flipped["permutation"][axis]
        if weight.is_constant and weight.dtype == float32 and weight.type.nbytes > SMALL_BYTES:
            axis, in_product = roles.get(weight, (axis, True))
            roles[weight] = (
                axis,
                in_product and node.op in (ops.matmul, ops.gemm, ops.gather_matmul),
            )
    return roles


def _weights_of(node: Node) -> list[tuple[Value, int]]:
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


def is_embedding(node: Node) -> bool:
    """A narrower table is more likely to hold ids or coordinates, which must not be rounded."""
    if node.op is not ops.gather or node.args["axis"] != 0:
        return False
    table = node.operands[0]
    return table.is_static and table.rank == 2 and table.shape[1] >= _FEWEST_FEATURES


def _quantized(tensor: Tensor, dtype: DataType, blocks: tuple[int, ...]) -> Value:
    """Symmetric round-to-nearest, with one scale for each of `blocks`."""
    shape, (lowest, highest) = tensor.type.shape, dtype.bounds
    split = [n for count, size in zip(blocks, shape, strict=True) for n in (count, size // count)]
    within = tuple(range(1, len(split), 2))

    def scales_of(weights: Array) -> Array:
        below, above = weights.min(within, keepdims=True), weights.max(within, keepdims=True)
        # int8 leaves -128 unused, as runtimes expect; int4 has no step to spare.
        scales = np.maximum(above / highest, below / (lowest if dtype == int4 else -highest))
        return np.where(scales >= np.finfo(np.float32).tiny, scales, 1).astype(np.float32)

    def steps() -> Array:
        weights = tensor.array().reshape(split)
        return np.asarray(np.rint(weights / scales_of(weights)), np.int8).reshape(shape)

    def deferred(type: Type, load: Callable[[], Array]) -> Value:
        return ops.constant(Tensor(type, load, (type, dtype, blocks, tensor.key)))

    return ops.dequantize_linear(
        deferred(Type(dtype, shape), steps),
        deferred(
            Type(float32, blocks), lambda: scales_of(tensor.array().reshape(split)).reshape(blocks)
        ),
        ops.constant(np.broadcast_to(np.int8(0), blocks), dtype),
    )


def _gather_rows(args: Args) -> Replacement:
    """Dequantize the rows that an embedding picks, not its whole table."""
    table = made_by(args["input"], ops.dequantize_linear)
    if not table or args["axis"] != 0 or not table["zero_point"].is_constant:
        return None
    steps, scale = table["input"], table["scale"]
    if steps.dtype != int8 or scale.shape != (steps.shape[0], 1):
        return None
    if table["zero_point"].node.args["tensor"].array().any():
        return None
    indices = args["indices"]
    return ops.cast(ops.gather(steps, indices), scale.dtype) * ops.gather(scale, indices)
