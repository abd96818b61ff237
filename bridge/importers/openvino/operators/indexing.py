"""Gathers, scatters, ordering, and results whose sizes the data decides."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from bridge.errors import Unsupported
from bridge.importers import onnx_conventions
from bridge.importers.elements import data_type
from bridge.importers.limits import known_sizes
from bridge.importers.openvino.registry import handles
from bridge.importers.openvino.walker import Context
from bridge.importers.operands import number, numbers
from bridge.ir import Value, checks, ops
from bridge.ir.shapes.dim import is_dynamic, minimum
from bridge.ir.types import float32
from bridge.lower import indexing, nms, ordering, scatter, selection, shapes

handles("GatherElements")(onnx_conventions.gather_elements)
handles("GatherND", since=8)(onnx_conventions.gather_nd)


@handles("Gather", note="an index out of range stops the run, where OpenVINO gives zeros")
def gather(x: Value, indices: Value, axis: Value, *, batch_dims: int = 0) -> Value:
    batch_dims += indices.rank * (batch_dims < 0)
    return indexing.checked_gather(x, indices, number(axis, "the axis"), batch_dims)


@handles("ScatterElementsUpdate")
def scatter_elements(
    x: Value,
    indices: Value,
    updates: Value,
    axis: Value,
    *,
    reduction: str = "none",
    use_init_val: bool = True,
) -> Value:
    place = partial(scatter.scatter_elements, axis=(along := number(axis, "the axis")))
    checks.index(indices, x.shape[along])
    return scatter.reduced(place, x, indices, updates, reduction, use_init_val)


@handles("ScatterNDUpdate")
def scatter_nd(x: Value, indices: Value, updates: Value, *, reduction: str = "none") -> Value:
    if reduction == "sub":
        reduction, updates = "sum", -updates
    updates = shapes.reshape(updates, (*indices.shape[:-1], *x.shape[indices.shape[-1] :]))
    return onnx_conventions.scatter_nd(x, indices, updates, reduction=reduction)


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
    # OpenVINO also suppresses a box that only reaches the threshold.
    limits = nms.just_below(iou_threshold or 0), score_threshold or 0
    rows = onnx_conventions.kept_boxes(boxes, scores, max_output, box_encoding == "center", *limits)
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
