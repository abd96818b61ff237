"""Results whose sizes depend on the data."""

from bridge.errors import Unsupported
from bridge.importers.limits import known_sizes
from bridge.importers.operands import number
from bridge.ir import Value, ops
from bridge.ir.types import int32, uint8
from bridge.lower import indexing, nms, ordering, selection, shapes
from bridge.lower.padding import pad_axis


def true_positions(condition: Value) -> Value:
    found = selection.nonzero(condition)
    return shapes.transpose(shapes.narrow(found, 0, 0, condition.rank), [1, 0])


def unique(x: Value, axis: int = 0) -> tuple[Value, Value, Value]:
    """The values as they first occur, which of them each element is, and their counts."""
    values, _, which, counts = selection.unique(x, axis, ascending=False)
    return values, which, counts


def top_k(x: Value, k: Value) -> tuple[Value, Value]:
    return ordering.top_k(x, known_sizes(k, "k")[0], -1)


def suppress(
    boxes: Value,
    scores: Value,
    max_output: Value,
    iou_threshold: nms.Threshold,
    score_threshold: nms.Threshold,
    softness: Value | None,
    pads: bool,
) -> tuple[Value, Value, Value]:
    """The kept boxes' indices and scores, perhaps padded to `max_output`, and their number."""
    if softness is not None and number(softness, "the sigma of soft suppression"):
        raise Unsupported(
            "soft suppression, which lowers scores, is not supported",
            "Set soft_nms_sigma to 0, or cut the graph before it with --outputs.",
        )
    [limit] = known_sizes(max_output, "the limit on boxes")
    batch = shapes.unsqueeze(boxes, [0]), shapes.unsqueeze(scores, [0, 1])
    rows = nms.padded_rows(*batch, limit, iou_threshold, score_threshold)
    at = shapes.select(rows if pads else nms.kept_rows(rows), 1, 2)
    is_kept = ops.greater(at, at.scalar(-1))
    at = ops.max(at, at.scalar(0))
    results = [at, ops.where(is_kept, indexing.gather(scores, at), scores.scalar(0))]
    at, kept = (pad_axis(x, 0, 0, limit - at.size) if pads else x for x in results)
    return at, kept, ops.reduce_sum(ops.cast(is_kept, int32))


def picked_boxes(boxes: Value, at: Value, is_one: Value) -> Value:
    """Each batch's boxes at these indices, with zeros where there is none."""
    there = ops.cast(shapes.unsqueeze(is_one, [-1]), uint8)
    return ops.where(there, indexing.gather(boxes, at, 1, batch_dims=1), boxes.scalar(0))
