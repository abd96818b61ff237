"""Quantized weights that the loader unpacks once, for a backend that would do so on every run."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from bridge.ir import DataType, Node, Tensor, Type, Value, ops, static
from bridge.ir.folding import as_constant
from bridge.ir.packed import PackedTensor, Packing, packed_in
from bridge.ir.tensor import SMALL_BYTES
from bridge.ir.types import float16, float32, int4, int8, int32, uint4
from bridge.legalize.conditions import Neighbours, condition
from bridge.legalize.conditions.quantized_layer import quantized_layer
from bridge.legalize.profile import Profile
from bridge.legalize.rule import rewrites, workaround

# Only a bundle has a loader, and no probe is large enough to show the faults that need it.
BY_THE_LOADER = "packedForTheLoader"


@condition("it is of a weight")
def of_weights(node: Node) -> bool:
    is_weight = node.is_static and node.output.type.nbytes > SMALL_BYTES
    return is_weight and node.operands[0].dtype.bits <= 8


@condition("its quantized values have 4 bits")
def four_bit_steps(input: Value, zero_point: Value) -> bool:
    return input.is_static and zero_point.is_static and bool(_four_bit_type([zero_point, input]))


@condition("it is of a packed weight")
def of_packed_weight(input: Value, node: Node, neighbours: Neighbours) -> bool:
    return bool(packed_in(input)) and node.output.dtype.is_float and neighbours.uses[input] == 1


@condition("the graph has more than {:,} weights that no integer kernel takes, this among them")
def dequantized_weights_above(node: Node, neighbours: Neighbours, setting: int) -> bool:
    return _needs_floats(neighbours, node) and neighbours.total(_weights_in_floats) > setting


@condition("no integer kernel takes it, and the graph has packed weights")
def beside_packed_weights(node: Node, neighbours: Neighbours) -> bool:
    return _needs_floats(neighbours, node) and neighbours.total(_packed_operands) > 0


def _packed_operands(_: Neighbours, node: Node) -> int:
    packed = filter(None, map(packed_in, node.operands))
    return sum(x.packing.quantized.type.dtype != int32 for x in packed)


def _weights_in_floats(neighbours: Neighbours, node: Node) -> int:
    return node.output.size if _needs_floats(neighbours, node) else 0


def _needs_floats(neighbours: Neighbours, node: Node) -> bool:
    if node.op is not ops.dequantize_linear or not of_weights(node):
        return False
    quantized, scale, _ = node.operands
    has_kernel = quantized.dtype == int8 or scale.size == 1
    readers = neighbours.readers[node.output]
    return not (has_kernel and readers and all(map(partial(_is_integer, neighbours), readers)))


def _is_integer(neighbours: Neighbours, node: Node) -> bool:
    """Whether a layer reads only dequantized values of one type, and is quantized again."""
    layer = quantized_layer(node) if node.op in (ops.conv2d, ops.gemm) else None
    if not (layer and layer.direct and layer.bias and layer.bias.node.op is ops.dequantize_linear):
        return False
    after = neighbours.readers[node.output]
    if len(after) == 1 and after[0].op in (ops.relu, ops.clamp):
        after = neighbours.readers[after[0].output]
    is_alike = layer.data["input"].dtype == layer.weight["input"].dtype
    return is_alike and [reader.op for reader in after] == [ops.quantize_linear]


def _four_bit_type(values: Sequence[Value]) -> DataType | None:
    """The 4-bit type that holds these values, which the target may have had widened."""
    fitting = [int4, uint4]
    for value in values:
        array = static(value)
        low, high = array.min(), array.max()
        if not (fitting := [t for t in fitting if t.bounds[0] <= low and high <= t.bounds[1]]):
            return None
    return fitting[0]


def _tensor(value: Value, dtype: DataType | None) -> Tensor:
    """A static value's data, in a type that holds it exactly."""
    tensor: Tensor = as_constant(value).node.args["tensor"]
    if dtype is None or dtype == value.dtype:
        return tensor
    type = Type(dtype, value.shape)
    return Tensor(type, lambda: tensor.array().astype(dtype.numpy), (type, tensor.key))


@workaround(ops.dequantize_linear, ops.cast)
def packed_for_the_loader(node: Node) -> Value | None:
    """Ships the weight in its few bits, and leaves it to the loader to unpack it where needed."""
    if node.op is ops.cast and (packed := packed_in(node.operands[0])):
        return ops.constant(PackedTensor(node.output.type, packed.packing))
    if node.op is not ops.dequantize_linear:
        return None
    quantized, scale, zero_point = node.operands
    narrow, scales = _four_bit_type([zero_point, quantized]), static(scale)
    with np.errstate(over="ignore"):
        are_halves = np.array_equal(scales.astype(np.float16), scales)
    packing = Packing(
        _tensor(quantized, narrow),
        _tensor(scale, float16 if are_halves else None),
        _tensor(zero_point, narrow) if static(zero_point).any() else None,
    )
    return ops.constant(PackedTensor(node.output.type, packing))


@rewrites(ops.dequantize_linear, cost=0)
def packed_bias(node: Node, scale: Value, zero_point: Value, profile: Profile) -> Value | None:
    """Ships an int32 bias as it is. The loader unpacks it for a browser that lacks the type."""
    is_bias = node.is_static and node.operands[0].dtype == int32 and node.output.rank == 1
    if not (is_bias and profile.default_format == "webnn" and scale.dtype == float32):
        return None
    is_plain = (static(scale) > 0).all() and not static(zero_point).any()
    return packed_for_the_loader(node) if is_plain else None
