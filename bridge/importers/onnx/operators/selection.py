"""Operators whose results have sizes that the data decides."""

import math

from bridge.importers.limits import known_sizes
from bridge.importers.onnx.elements import Typed
from bridge.importers.onnx.registry import handles
from bridge.importers.onnx.walker import Context
from bridge.ir import Value, ops
from bridge.ir.shapes.dim import maximum
from bridge.ir.types import int64
from bridge.lower import nms, selection, shapes


def _indices(x: Value) -> Typed:
    return Typed(shapes.cast(x, int64), "int64")


@handles("NonZero")
def non_zero(x: Value, *, context: Context) -> Typed:
    return _indices(selection.nonzero(x, is_boolean=context.element(0) == "bool"))


@handles("Compress")
def compress(x: Value, condition: Value, *, axis: int | None = None) -> Value:
    x, axis = (shapes.flatten(x), 0) if axis is None else (x, axis)
    mask = shapes.strided_slice(condition, {0: slice(x.shape[shapes.axis_of(x, axis)])})
    return selection.compress(x, mask, axis)


@handles("Unique")
def unique(x: Value, *, axis: int | None = None, sorted: int = 1) -> tuple[Value | Typed, ...]:
    x, axis = (shapes.flatten(x), 0) if axis is None else (x, axis)
    values, *others = selection.unique(x, axis, bool(sorted))
    return values, *map(_indices, others)


@handles("NonMaxSuppression")
def non_max_suppression(
    boxes: Value,
    scores: Value,
    max_output: Value | None = None,
    iou_threshold: Value | None = None,
    score_threshold: Value | None = None,
    *,
    center_point_box: int = 0,
) -> Typed:
    if center_point_box:
        centres, extents = shapes.split(boxes, [2, 2], 2)
        boxes = ops.concat([centres - extents / 2, centres + extents / 2], 2)
    [limit] = known_sizes(max_output, "the limit on boxes", signed=True) if max_output else [0]
    rows = nms.padded_rows(
        boxes, scores, maximum(limit, 0), iou_threshold or 0, score_threshold or -math.inf
    )
    return _indices(nms.kept_rows(rows))
