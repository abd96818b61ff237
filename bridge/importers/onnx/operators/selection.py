"""Operators whose results have sizes that the data decides."""

import math

from bridge.importers.onnx.elements import Typed
from bridge.importers.onnx.registry import handles
from bridge.importers.onnx.walker import Context
from bridge.importers.onnx_conventions import kept_boxes
from bridge.ir import Value
from bridge.ir.types import int64
from bridge.lower import selection, shapes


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
    thresholds = iou_threshold or 0, score_threshold or -math.inf
    return _indices(kept_boxes(boxes, scores, max_output, bool(center_point_box), *thresholds))
