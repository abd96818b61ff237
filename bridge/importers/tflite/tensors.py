"""Constants, and the passage between a tensor's stored integers and the numbers they stand for."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from bridge.errors import InputError, Unsupported
from bridge.importers.elements import SHORT_BOUNDS, data_type, from_stored, stored_bytes, wrapped
from bridge.importers.limits import check_folded_size
from bridge.importers.tflite import sparsity
from bridge.importers.tflite.source import ABSENT, Blocks, Slot
from bridge.ir import DataType, Type, Value, ops, static
from bridge.ir.op import require
from bridge.ir.shapes.symbolic import settled
from bridge.ir.types import float32
from bridge.lower import quantization, shapes


def constant(slot: Slot) -> Value:
    if slot.encoding:
        raise Unsupported(f"the tensor {slot.name!r} uses {slot.encoding}, which is not supported")
    type = Type(data_type(slot.element), slot.shape)
    if slot.levels:
        return _dense(slot, type)
    size = stored_bytes(slot.element, type.size)
    if min(slot.shape, default=0) < 0 or len(slot.data) < size:
        raise InputError(f"the model is damaged: nothing gives {slot.name!r} its {type}")
    return ops.constant(from_stored(slot.element, slot.shape, slot.data[:size]))


def _dense(slot: Slot, type: Type) -> Value:
    check_folded_size(type.nbytes, f"the sparse tensor {slot.name!r}")
    try:
        places = sparsity.positions(slot.levels, slot.shape)
    except (ValueError, IndexError) as error:
        raise InputError(f"the sparse tensor {slot.name!r} is damaged: {error}") from error
    array = np.zeros(type.size, type.dtype.numpy)
    array[places] = static(constant(replace(slot, shape=places.shape, levels=())))
    return ops.constant(array.reshape(slot.shape), type.dtype)


def _in_blocks(x: Value, blocks: Blocks, slots: Sequence[Slot]) -> Value:
    block = (1,) * (x.rank - len(blocks.shape)) + blocks.shape
    counts = [size // step for size, step in zip(x.shape, block, strict=True)]
    require(math.prod(counts) * math.prod(block) == x.size, f"{x.type} is not blocks of {block}")
    scale = shapes.reshape(shapes.cast(constant(slots[blocks.scales]), float32), counts)
    # Early quantizers left the field at 0, which names the model's input.
    if blocks.zero_points == ABSENT or not slots[blocks.zero_points].data.size:
        return ops.dequantize_linear(x, scale, quantization.filled(scale, 0, x.dtype))
    zero_point = static(constant(slots[blocks.zero_points])).reshape(counts)
    return ops.dequantize_linear(x, scale, ops.constant(zero_point, x.dtype))


def _parameters(slot: Slot, dtype: DataType) -> tuple[Value, Value]:
    zero_point = slot.zero_point if slot.zero_point.any() else np.zeros(1, np.int64)
    scale, zero_point = np.broadcast_arrays(slot.scale, zero_point)
    return ops.constant(scale), ops.constant(zero_point, dtype)


def real(x: Value, slot: Slot, slots: Sequence[Slot]) -> Value:
    """What a tensor means. Handlers see only this, so they know nothing of quantization."""
    if slot.blocks:
        return _in_blocks(x, slot.blocks, slots)
    if not slot.scale.size:
        return x
    # Old converters gave a bias its filter's axis.
    axis = slot.axis if x.rank > 1 else 0
    if x.dtype.bits == 64:
        return ops.cast(x, float32) * shapes.along(ops.constant(slot.scale), axis, x.rank)
    return quantization.dequantize(x, *_parameters(slot, x.dtype), axis)


def stored(x: Value, slot: Slot) -> Value:
    """A result as its tensor holds it."""
    dtype = data_type(slot.element)
    require(not slot.blocks, "only a weight can be quantized in blocks")
    if not slot.scale.size or not x.dtype.is_float:
        x = shapes.cast(x, dtype)
        return settled(x if x.node.op.moves_data else wrapped(x, slot.element))
    y = quantization.quantize(_unclamped(x, slot, dtype), *_parameters(slot, dtype), slot.axis)
    if slot.element not in SHORT_BOUNDS:
        return y
    low, high = SHORT_BOUNDS[slot.element]
    return ops.clamp(y, min_value=low, max_value=high)


def _unclamped(x: Value, slot: Slot, dtype: DataType) -> Value:
    """x without a ReLU that saturation makes needless, and that would keep runtimes from fusing."""
    args = x.node.args
    if x.node.op not in (ops.relu, ops.clamp) or slot.scale.size != 1:
        return shapes.cast(x, float32)
    limits = np.array([args.get("min_value", 0), args.get("max_value", np.inf)])
    low, high = np.rint(limits / slot.scale[0]) + slot.zero_point[:1].sum()
    saturated = low <= dtype.bounds[0] and high >= dtype.bounds[1]
    return shapes.cast(args["input"] if saturated else x, float32)
