"""TensorFlow and TFLite models whose sizes depend on the data, on the real runtimes."""

import numpy as np
import pytest
from flatbuffers import flexbuffers

import bridge
from tests.data_dependent.checking import assert_right
from tests.dynamic_shapes.checking import TARGETS
from tests.importers.onnx.building import assert_same, normal
from tests.importers.tflite.building import Builder, converted, in_litert
from tests.suites.pitfalls import _tf_function
from tests.suites.reported import _clustered_boxes
from tests.suites.tensorflow_cases import tf

X = normal(4, 6)
FEEDS = [{"x": x} for x in (X, -np.abs(X))]
BOXES = _clustered_boxes(1, 4, 5)
# The first two overlap by exactly a half.
BOXES[:2] = [[5, 5, 7, 7], [5, 5, 7, 6]]
SCORES = np.concatenate([[4, 3], normal(18)]).astype(np.float32)
DETECTIONS = [{"boxes": BOXES, "scores": scores} for scores in (SCORES, SCORES - 9)]


def selections(x):
    n = tf.reduce_sum(tf.cast(x > 0, tf.int32))
    flat = tf.reshape(x, [-1])
    values, which = tf.unique(tf.cast(tf.round(flat), tf.int32))
    rows = tf.boolean_mask(x, x[:, 0] > 0)
    return rows, tf.where(x > 0), values, which, tf.range(n), flat[:n], tf.fill([n, 2], x[0, 0])


def suppressions(boxes, scores):
    kept = tf.image.non_max_suppression(boxes, scores, 6, 0.5, 0.0)
    raw = {"boxes": boxes, "scores": scores, "iou_threshold": 0.4, "score_threshold": -0.5}
    padded = tf.raw_ops.NonMaxSuppressionV4(max_output_size=25, pad_to_max_output_size=True, **raw)
    scored = tf.image.non_max_suppression_with_scores(boxes, scores, 9, 0.3, 0.1)
    return tf.gather(boxes, kept), *padded, *scored


CASES = [(selections, FEEDS), (suppressions, DETECTIONS)]


def assert_as_in_litert(folder, path, feeds):
    model = bridge.load(path)
    for target in TARGETS:
        made = bridge.convert(model, folder / target, target).path
        for feed in feeds:
            assert_same(bridge.run(made, feed), in_litert(path, feed).values())


@pytest.mark.parametrize(("function", "feeds"), CASES)
def test_tensorflow(function, feeds, tmp_path):
    assert_right(tmp_path, _tf_function(function, feeds[0])[0], feeds)


@pytest.mark.parametrize(("function", "feeds"), CASES)
@pytest.mark.long
def test_tflite(function, feeds, tmp_path):
    path = converted(tmp_path / "model.tflite", _tf_function(function, feeds[0])[0])
    # LiteRT's Python API cannot return an empty tensor.
    assert_as_in_litert(tmp_path, path, feeds if function is suppressions else feeds[:1])


@pytest.mark.parametrize("own_boxes", [1, 3])
@pytest.mark.long
def test_combined_suppression(own_boxes, tmp_path):
    def model(boxes, scores):
        return tuple(tf.image.combined_non_max_suppression(boxes, scores, 3, 7, 0.4, 0.8))

    boxes = np.stack([_clustered_boxes(seed, 4, 5) * 1.2 for seed in range(2 * own_boxes)])
    boxes = boxes.reshape(2, own_boxes, 20, 4).swapaxes(1, 2).copy()
    feeds = [{"boxes": boxes, "scores": normal(2, 20, 3) - less} for less in (0, 1, 9)]
    assert_right(tmp_path, _tf_function(model, feeds[0])[0], feeds)


@pytest.mark.parametrize("is_regular", [False, True])
def test_detection_post_process(is_regular, tmp_path):
    settings = {"max_detections": 5, "max_classes_per_detection": 1, "num_classes": 3}
    settings |= {"y_scale": 10.0, "x_scale": 8.0, "h_scale": 5.0, "w_scale": 4.0}
    settings |= {"nms_score_threshold": 0.3, "nms_iou_threshold": 0.4, "detections_per_class": 2}
    model, corners = Builder(), _clustered_boxes(3, 6, 4)
    anchors = np.hstack([(corners[:, :2] + corners[:, 2:]) / 2, corners[:, 2:] - corners[:, :2]])
    inputs = [model.weight(normal(1, 24, 4)), model.input(1, 24, 4), model.weight(anchors)]
    options = flexbuffers.Dumps(settings | {"use_regular_nms": is_regular})
    outputs = model.layer("TFLite_Detection_PostProcess", inputs, [()] * 4, options)
    # With fewer detections than places, LiteRT's fast kind leaves the rest undefined.
    feeds = [{"x": normal(1, 24, 4, seed=1) - less} for less in (0, 1.2, 9)[: 1 + 2 * is_regular]]
    assert_as_in_litert(tmp_path, model.write(tmp_path / "model.tflite", outputs), feeds)
