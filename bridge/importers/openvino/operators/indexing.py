"""Gathers, scatters, ordering, and results whose sizes the data decides."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from bridge.errors import Unsupported
from bridge.importers.elements import data_type
from bridge.importers.limits import known_sizes
from bridge.importers.onnx_conventions import scattered
from bridge.importers.openvino.registry import handles
from bridge.importers.openvino.walker import Context
from bridge.importers.tf_conventions.operands import number, numbers
from bridge.ir import Value, checks, ops
from bridge.ir.shapes.dim import is_dynamic, maximum, minimum
from bridge.ir.types import float32
from bridge.lower import indexing, nms, ordering, scatter, selection, shapes

_REDUCTIONS = {"sum": "add", "prod": "mul", "copy": "none"}


@handles("Gather", note="an index out of range stops the run, where OpenVINO gives zeros")
def gather(x: Value, indices: Value, axis: Value, *, batch_dims: int = 0) -> Value:
    batch_dims += indices.rank * (batch_dims < 0)
    return indexing.checked_gather(x, indices, number(axis, "the axis"), batch_dims)


@handles("GatherElements")
def gather_elements(x: Value, indices: Value, *, axis: int) -> Value:
    return indexing.gather_elements(x, checks.index(indices, x.shape[axis]), axis)


@handles("GatherND", since=8)
def gather_nd(x: Value, indices: Value, *, batch_dims: int = 0) -> Value:
    return indexing.gather_nd(x, checks.coordinates(indices, x.shape[batch_dims:]), batch_dims)


@handles("ScatterElementsUpdate", note="a reduction must start from the data")
def scatter_elements(
    x: Value,
    indices: Value,
    updates: Value,
    axis: Value,
    *,
    reduction: str = "none",
    use_init_val: bool = True,
) -> Value:
    def place(data: Value, new: Value, how: Any) -> Value:
        return scatter.scatter_elements(data, indices, new, along, how)

    along, how = number(axis, "the axis"), _REDUCTIONS.get(reduction, reduction)
    if how != "none" and not use_init_val:
        raise Unsupported("a reduction that leaves the data out is not supported")
    checks.index(indices, x.shape[along])
    return scattered(place, x, updates, how)


@handles("ScatterNDUpdate")
def scatter_nd(x: Value, indices: Value, updates: Value, *, reduction: str = "none") -> Value:
    def place(data: Value, new: Value, how: Any) -> Value:
        return scatter.scatter_nd(data, indices, new, how)

    checks.coordinates(indices, x.shape)
    if reduction == "sub":
        reduction, updates = "sum", -updates
    updates = shapes.reshape(updates, (*indices.shape[:-1], *x.shape[indices.shape[-1] :]))
    return scattered(place, x, updates, _REDUCTIONS.get(reduction, reduction))


@handles("ScatterUpdate")
def scatter_update(x: Value, indices: Value, updates: Value, axis: Value) -> Value:
    along = shapes.axis_of(x, number(axis, "the axis"))
    rows = shapes.reshape(updates, (*x.shape[:along], indices.size, *x.shape[along + 1 :]))
    if indices.is_static and not is_dynamic(size := x.shape[along]):
        # A gather, which shape arithmetic can follow: converters set a shape's sizes this way.
        sources = np.arange(size)
        sources[numbers(indices, "the indices")] = size + np.arange(indices.size)
        return shapes.take(shapes.concat([x, rows], along), sources, along)
    places = shapes.reshape(checks.index(indices, x.shape[along]), (indices.size, 1))
    first, rows = (shapes.move_axis(y, along, 0) for y in (x, rows))
    return shapes.move_axis(scatter.scatter_nd(first, places, rows), 0, along)


@handles("OneHot")
def one_hot(
    indices: Value,
    depth: Value,
    on: Value,
    off: Value,
    *,
    axis: int,
    negative_indices_mode: str = "ignore_negative",
) -> Value:
    size = number(depth, "the depth")
    at = indexing.wrap(indices, size) if negative_indices_mode == "normalize" else indices
    return ops.where(indexing.one_hot(at, size, axis), on, off)


@handles("TopK")
def top_k(
    x: Value,
    k: Value,
    *,
    axis: int,
    mode: str,
    sort: str,
    index_element_type: str = "int32",
    stable: bool = False,
) -> Sequence[Value]:
    count = minimum(known_sizes(k, "k")[0], x.shape[axis])
    values, at = ordering.top_k(x, count, axis, mode == "max")
    if sort == "index":
        at, order = ordering.sort(at, axis)
        values = indexing.gather_elements(values, order, axis)
    return values, shapes.cast(at, data_type(index_element_type))


@handles("NonZero")
def non_zero(x: Value, *, context: Context, output_type: str = "int64") -> Value:
    return shapes.cast(selection.nonzero(x, context.element(0) == "bool"), data_type(output_type))


@handles("NonMaxSuppression", since=5, note="not soft NMS")
def non_max_suppression(
    boxes: Value,
    scores: Value,
    max_output: Value | None = None,
    iou_threshold: Value | None = None,
    score_threshold: Value | None = None,
    sigma: Value | None = None,
    *,
    box_encoding: str = "corner",
    sort_result_descending: bool = True,
    output_type: str = "int64",
) -> Sequence[Value]:
    if sigma and number(sigma, "soft_nms_sigma"):
        raise Unsupported("soft NMS is not supported")
    if box_encoding == "center":
        centres, extents = shapes.split(boxes, [2, 2], 2)
        boxes = ops.concat([centres - extents / 2, centres + extents / 2], 2)
    [limit] = known_sizes(max_output, "the limit on boxes", signed=True) if max_output else [0]
    # OpenVINO also suppresses a box that only reaches the threshold.
    iou = nms.just_below(iou_threshold or 0)
    rows = nms.kept_rows(
        nms.padded_rows(boxes, scores, maximum(limit, 0), iou, score_threshold or 0)
    )
    found = shapes.cast(indexing.gather_nd(scores, rows), float32)
    if sort_result_descending:
        found, order = ordering.sort(found, 0, descending=True)
        rows = indexing.gather(rows, order)
    owners = ops.cast(shapes.narrow(rows, 1, 0, 2), float32)
    dtype, scored = data_type(output_type), ops.concat([owners, shapes.unsqueeze(found, [1])], 1)
    return (
        shapes.cast(rows, dtype),
        shapes.cast(scored, scores.dtype),
        ops.constant(rows.shape[:1], dtype),
    )
