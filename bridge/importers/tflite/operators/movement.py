"""Shapes, slices, gathers and scatters."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from bridge.importers import control
from bridge.importers.common import named
from bridge.importers.operands import arange, numbers, pairs
from bridge.importers.tf_conventions import blocks, slicing, tensors
from bridge.importers.tflite.registry import REGISTRY, handles
from bridge.importers.tflite.walker import Context
from bridge.ir import Value, ops
from bridge.lower import indexing, quantization, scatter, shapes

_MIRRORS = ("reflect", "symmetric")


_BY_NAME: dict[str, Callable[..., Any]] = {
    "DENSIFY": lambda weight: weight,  # a constant is dense once it is read
    "DEPTH_TO_SPACE": blocks.depth_to_space,
    "DYNAMIC_UPDATE_SLICE": slicing.update_slice,
    "MATRIX_SET_DIAG": tensors.set_diagonal,
    "MIRROR_PAD": lambda x, widths, *, symmetric: tensors.pad(x, widths, None, _MIRRORS[symmetric]),
    "SQUEEZE": lambda x, *, axes: control.squeeze(x, axes),
    "SPACE_TO_DEPTH": blocks.space_to_depth,
    "SPLIT": slicing.split_evenly,
    "SPLIT_V": slicing.split_sizes,
    "UNPACK": lambda x, *, axis: tuple(shapes.unstack(x, axis)),
}
REGISTRY.adopts(_BY_NAME, named("CONCATENATION EXPAND_DIMS PACK TILE"))

handles("RANGE", note="its bounds must be constant")(partial(arange, rounds=True))
handles("SEGMENT_SUM", note="the segments must be constant")(tensors.sorted_segment_sum)
handles("SLICE", note="its size must be constant")(slicing.sized_slice)


@handles("RESHAPE")
def reshape(x: Value, shape: Value | None = None, *, new_shape: Sequence[int]) -> Value:
    if shape is not None and shape.rank == 1:
        return tensors.reshape(x, shape)
    # Old converters wrote a scalar's shape as [0].
    return shapes.reshape(x, () if new_shape == (0,) and x.size else new_shape)


@handles("STRIDED_SLICE")
def strided_slice(
    x: Value, begin: Value, end: Value, strides: Value, *, offset: bool, **masks: int
) -> Value:
    """With `offset`, the end is counted from the beginning."""
    return slicing.strided_slice(x, begin, begin + end if offset else end, strides, **masks)


@handles("GATHER")
def gather(x: Value, indices: Value, *, axis: int = 0, batch_dims: int = 0) -> Value:
    batch, args = batch_dims % (indices.rank or 1) if batch_dims < 0 else batch_dims, x.node.args
    if x.node.op is not ops.dequantize_linear or args["scale"].size > 1:
        return indexing.checked_gather(x, indices, axis, batch, negative=False)
    # Only the rows that are picked from a quantized table are expanded.
    rows = indexing.checked_gather(args["input"], indices, axis, batch, negative=False)
    return quantization.dequantize(rows, args["scale"], args["zero_point"])


handles("EMBEDDING_LOOKUP")(lambda ids, table: gather(table, ids))


@handles("SPARSE_TO_DENSE")
def sparse_to_dense(indices: Value, shape: Value, values: Value, default: Value) -> Value:
    dense = tensors.fill(shape, default)
    places = shapes.reshape(indices, (-1, dense.rank))
    return scatter.scatter_nd(dense, places, shapes.expand(values, places.shape[:1]))


@handles("SPACE_TO_BATCH_ND", "BATCH_TO_SPACE_ND", note="around a pool, they become a dilation")
def move_blocks(x: Value, block: Value, widths: Value, *, context: Context) -> Value:
    dilations, forward = context.walker.dilations, context.layer.op == "SPACE_TO_BATCH_ND"
    move = dilations.space_to_batch if forward else dilations.batch_to_space
    return move(x, numbers(block, "the block"), pairs(widths, "the padding"))
