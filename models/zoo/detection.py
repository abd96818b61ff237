"""A detector that ends in non-maximum suppression, as export scripts append it."""

from functools import partial
from pathlib import Path

from bridge.extras import require_module
from models.zoo.entry import Entry, cached
from models.zoo.onnx import DETR, run_onnxruntime

# The last class means "nothing". Boxes are a centre and a size.
_TAIL = """
    <ir_version: 8, opset_import: ["": 17]>
    tail (float[?,?,?] logits, float[?,?,?] pred_boxes)
        => (float[n,4] boxes, float[n] scores, int64[n] classes)
        <int64[1] first = {0}, int64[1] last = {-1}, int64[1] most = {20}, int64 kind = {1},
         int64[2] places = {0, 2}, float[1] overlap = {0.5}, float[1] least = {0.02}>
    {
        chances = Softmax(logits)
        things = Slice(chances, first, last, last)
        by_class = Transpose<perm = [0, 2, 1]>(things)
        kept = NonMaxSuppression<center_point_box = 1>(pred_boxes, by_class, most, overlap, least)
        at = Gather<axis = 1>(kept, places)
        boxes = GatherND(pred_boxes, at)
        scores = GatherND(by_class, kept)
        classes = Gather<axis = 1>(kept, kind)
    }
"""


def _write(path: Path) -> None:
    onnx = require_module("onnx", "The zoo")
    model, tail = onnx.load(DETR.source()), onnx.parser.parse_model(_TAIL).graph
    model.graph.node.extend(tail.node)
    model.graph.initializer.extend(tail.initializer)
    del model.graph.output[:]
    model.graph.output.extend(tail.output)
    onnx.save(model, path)


SUPPRESSING = Entry(
    "detr-with-suppression",
    f"{DETR.origin}, and suppression by class",
    partial(cached, "detr-with-suppression.onnx", _write),
    DETR.inputs,
    run_onnxruntime,
    DETR.options,
)
ENTRIES = [SUPPRESSING]
