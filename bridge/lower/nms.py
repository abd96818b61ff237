"""Non-maximum suppression (NMS), in the forms that detectors end with."""

import math

from bridge.ir import Value, ops
from bridge.ir.shapes.dim import minimum
from bridge.ir.types import float32, int32
from bridge.lower import ordering, shapes
from bridge.lower.padding import pad_axis
from bridge.lower.selection import count_of

Threshold = Value | float


def just_below(threshold: Threshold) -> Value:
    """The float before a threshold, which turns a test of `>` into one of `>=`."""
    x = _vector(threshold)
    # Three quarters of the widest step between floats, which rounds to one step.
    return x - ops.max(ops.abs(x) * (0.75 * 2**-23), x.scalar(2**-100))


def _vector(threshold: Threshold) -> Value:
    if isinstance(threshold, Value):
        return shapes.reshape(shapes.cast(threshold, float32), [1])
    return ops.constant([threshold], float32)


def padded_rows(
    boxes: Value,
    scores: Value,
    max_output: int,
    iou_threshold: Threshold,
    score_threshold: Threshold = -math.inf,
) -> Value:
    """`ops.non_max_suppression`, for floats of any type and a limit of any size."""
    boxes, scores = (shapes.cast(x, float32) for x in (boxes, scores))
    iou, score = map(_vector, (iou_threshold, score_threshold))
    return ops.non_max_suppression(boxes, scores, iou, score, minimum(max_output, scores.shape[-1]))


def kept_rows(rows: Value) -> Value:
    """Padded rows without their padding."""
    is_kept = ops.greater(shapes.select(rows, 1, 2), rows.scalar(-1))
    return shapes.narrow(rows, 0, 0, count_of(is_kept, "kept"))


def top_detections(rows: Value, scores: Value, total: int) -> tuple[Value, Value, Value, Value]:
    """Each batch's `total` best of padded rows: their boxes, classes and scores, and a 1 each.

    Equal scores are in the order of the rows. Where there is none, all four are 0.
    """
    batch, classes, count = scores.shape
    owner, kind, box = shapes.unstack(rows, 1)
    places = ops.max((owner * classes + kind) * count + box, box.scalar(0))
    found = ops.gather(shapes.flatten(shapes.cast(scores, float32)), places)
    is_own = ops.equal(shapes.iota(batch, 0, 2), owner)
    ranked = ops.where(is_own, found, found.scalar(-math.inf))
    best = minimum(total, rows.shape[0])
    _, at = ordering.top_k(ranked, best, 1)
    is_one = ops.equal(ops.gather(owner, at), shapes.iota(batch, 0, 2))
    picked = [ops.where(is_one, ops.gather(x, at), x.scalar(0)) for x in (box, kind, found)]
    box, kind, found, is_one = (
        pad_axis(x, 1, 0, total - best) for x in (*picked, ops.cast(is_one, int32))
    )
    return box, kind, found, is_one
