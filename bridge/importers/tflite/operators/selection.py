"""Results that the data selects, and random numbers."""

from flatbuffers import flexbuffers

from bridge.importers.handlers import Handler, note_assumption
from bridge.importers.limits import known_sizes
from bridge.importers.tf_conventions import draws, selection
from bridge.importers.tflite.registry import handles
from bridge.importers.tflite.walker import Context
from bridge.ir import Value, ops
from bridge.ir.op import require
from bridge.ir.types import float32
from bridge.lower import indexing, nms, ordering, rng, shapes
from bridge.lower.nms import just_below

handles("TOPK_V2")(selection.top_k)
handles("UNIQUE")(lambda x: selection.unique(x)[:2])


@handles("RANDOM_UNIFORM")
def uniform(shape: Value, *, seed: int, seed2: int) -> Value:
    return rng.draw("uniform", known_sizes(shape, "the shape"), draws.seed_of(seed, seed2))


@handles("NON_MAX_SUPPRESSION_V4", "NON_MAX_SUPPRESSION_V5", note="not the soft kind")
def non_max_suppression(
    boxes: Value,
    scores: Value,
    max_output: Value,
    iou_threshold: Value,
    score_threshold: Value,
    softness: Value | None = None,
) -> tuple[Value, ...]:
    """Unlike TensorFlow's, it suppresses a box that only reaches the threshold, and always pads."""
    at, kept, count = selection.suppress(
        boxes, scores, max_output, just_below(iou_threshold), score_threshold, softness, pads=True
    )
    return (at, count) if softness is None else (at, kept, count)


@handles("TFLite_Detection_PostProcess")
def with_options(*inputs: Value, context: Context) -> tuple[Value, ...]:
    options = flexbuffers.Loads(context.layer.custom_options)
    given = {name: x for name, x in options.items() if not name.startswith("_")}
    results: tuple[Value, ...] = Handler(detections)(inputs, given)
    return results


def detections(
    encodings: Value,
    predictions: Value,
    anchors: Value,
    *,
    max_detections: int,
    max_classes_per_detection: int,
    num_classes: int,
    nms_score_threshold: float,
    nms_iou_threshold: float,
    y_scale: float,
    x_scale: float,
    h_scale: float,
    w_scale: float,
    detections_per_class: int = 100,
    use_regular_nms: bool = False,
) -> tuple[Value, ...]:
    """Boxes, classes, scores and their number. A first class for the background is left out."""
    require(max_classes_per_detection == 1, "it gives several classes for each detection")
    scales = ops.constant([y_scale, x_scale, h_scale, w_scale], float32)
    shifts, growths = shapes.split(shapes.narrow(encodings, 2, 0, 4) / scales, [2, 2], 2)
    middles, extents = shapes.split(anchors, [2, 2], 1)
    centres, halves = shifts * extents + middles, ops.exp(growths) * extents * 0.5
    boxes = ops.concat([centres - halves, centres + halves], 2)
    scores = shapes.narrow(predictions, 2, predictions.shape[2] - num_classes, num_classes)
    if use_regular_nms:
        ranked, max_output = shapes.swap_axes(scores, 1, 2), detections_per_class
    else:
        ranked, max_output = shapes.unsqueeze(ops.reduce_max(scores, axes=[2]), [1]), max_detections
        note_assumption(
            "Detections beyond their number are zeros. LiteRT leaves those as they were."
        )
    score_threshold = just_below(nms_score_threshold)
    rows = nms.padded_rows(boxes, ranked, max_output, nms_iou_threshold, score_threshold)
    at, kind, best, is_one = nms.top_detections(rows, ranked, max_detections)
    if not use_regular_nms:
        kind = indexing.gather(ordering.arg_extreme(scores, 2), at, 1, batch_dims=1) * is_one
    count = ops.reduce_sum(is_one, axes=[1])
    found = selection.picked_boxes(boxes, at, is_one)
    return found, ops.cast(kind, float32), best, ops.cast(count, float32)
