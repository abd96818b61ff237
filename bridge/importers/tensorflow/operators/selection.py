"""Operators whose results have sizes that the data decides."""

import math

from bridge.importers.limits import known_sizes
from bridge.importers.operands import numbers
from bridge.importers.tensorflow.registry import handles
from bridge.importers.tf_conventions import selection
from bridge.ir import Value, checks, ops
from bridge.ir.shapes.dim import minimum, same
from bridge.lower import nms, shapes
from bridge.lower.selection import compress

handles("TopKV2")(lambda x, k, *, sorted: selection.top_k(x, k))


@handles("Unique", "UniqueV2", "UniqueWithCounts", "UniqueWithCountsV2")
def unique(x: Value, axis: Value | None = None) -> tuple[Value, ...]:
    return selection.unique(x, *(numbers(axis, "the axis") if axis else ()))


@handles("DynamicPartition")
def partition(x: Value, parts: Value, *, num_partitions: int) -> tuple[Value, ...]:
    rows, parts = shapes.reshape(x, (parts.size, *x.shape[parts.rank :])), shapes.flatten(parts)
    checks.index(parts, num_partitions, negative=False)
    masks = (ops.equal(parts, parts.scalar(part)) for part in range(num_partitions))
    return tuple(compress(rows, mask, 0) for mask in masks)


@handles("NonMaxSuppression")
def first_form(boxes: Value, scores: Value, max_output: Value, *, iou_threshold: float) -> Value:
    return selection.suppress(boxes, scores, max_output, iou_threshold, -math.inf, None, False)[0]


@handles(*(f"NonMaxSuppressionV{version}" for version in range(2, 6)), note="not the soft kind")
def non_max_suppression(
    boxes: Value,
    scores: Value,
    max_output: Value,
    iou_threshold: Value,
    score_threshold: Value | float = -math.inf,
    softness: Value | None = None,
    *,
    pad_to_max_output_size: bool = False,
) -> tuple[Value, ...]:
    at, kept, count = selection.suppress(
        boxes, scores, max_output, iou_threshold, score_threshold, softness, pad_to_max_output_size
    )
    return (at, count) if softness is None else (at, kept, count)


@handles("CombinedNonMaxSuppression")
def combined(
    boxes: Value,
    scores: Value,
    per_class: Value,
    in_all: Value,
    iou_threshold: Value,
    score_threshold: Value,
    *,
    pad_per_class: bool,
    clip_boxes: bool,
) -> tuple[Value, ...]:
    (batch, count, classes), by_class = scores.shape, shapes.swap_axes(scores, 1, 2)
    [max_output], [total] = (
        known_sizes(limit, "the limit on boxes") for limit in (per_class, in_all)
    )
    total = minimum(total, max_output * classes) if pad_per_class else total
    if is_shared := same(boxes.shape[2], 1):
        boxes = shapes.squeeze(boxes, [2])
        rows = nms.padded_rows(boxes, by_class, max_output, iou_threshold, score_threshold)
    else:
        boxes = shapes.swap_axes(boxes, 1, 2)
        rows = _rows_of_own_boxes(boxes, by_class, max_output, iou_threshold, score_threshold)
    at, kind, best, is_one = nms.top_detections(rows, by_class, total)
    flat = shapes.reshape(boxes, (batch, -1, 4))
    found = selection.picked_boxes(flat, at if is_shared else kind * count + at, is_one)
    found = ops.clamp(found, min_value=0, max_value=1) if clip_boxes else found
    return found, best, kind, ops.reduce_sum(is_one, axes=[1])


def _rows_of_own_boxes(
    boxes: Value, scores: Value, max_output: int, iou_threshold: Value, score_threshold: Value
) -> Value:
    """Where each class has its own boxes, each is suppressed as a batch of its own."""
    batch, classes, count = scores.shape
    alone = shapes.flatten(boxes, 0, 1), shapes.reshape(scores, (batch * classes, 1, count))
    group, _, box = shapes.unstack(
        nms.padded_rows(*alone, max_output, iou_threshold, score_threshold), 1
    )
    owner = (group + classes) / classes - 1  # which keeps the padding's -1
    return shapes.stack([owner, ops.min(group - owner * classes, group), box], 1)
