"""ONNX models whose sizes depend on the data, on the real runtimes."""

import numpy as np
import pytest

import bridge
from bridge.errors import RunError
from bridge.ir import evaluate
from tests.data_dependent.checking import assert_right
from tests.importers.onnx.building import assert_same, build, f32, i64, normal
from tests.suites.pitfalls import expected
from tests.suites.reported import _clustered_boxes

X = normal(4, 6)
# Some elements, none and all are positive.
FEEDS = [{"x": x} for x in (X, -np.abs(X), np.abs(X))]
NUMBERS = {"zero": f32(0), "first": i64(0), "one": i64(1), "two": i64(2), "last": i64(-1)}
SELECTING = """
    mask = Greater(x, zero)
    at = NonZero(mask)
    rows = Transpose(at)
    picked = GatherND(x, rows)
    logs = Log(picked)
    back = ScatterND(x, rows, logs)
    total = ReduceSum(picked)
    head = Slice(picked, first, two)
    tail = Slice(picked, one, last)
    joined = Concat<axis = 0>(tail, zero, head)
    count = Shape(picked)
    column = Gather<axis = 1>(mask, first)
    flat = Reshape(column, last)
    kept = Compress<axis = 0>(x, flat)
    scores = MatMul(kept, weights)
    pairs = Reshape(scores, in_pairs)
"""
SELECTED = "at, back, total, joined, count, kept, pairs"


def selecting():
    constants = NUMBERS | {"weights": normal(6, 4), "in_pairs": i64(-1, 2)}
    return build(SELECTING, FEEDS[0], constants, SELECTED)


def test_selections_have_their_true_sizes_down_to_none(tmp_path):
    assert_right(tmp_path, selecting(), FEEDS)


def test_they_combine_with_dynamic_inputs_and_survive_a_bundle(tmp_path):
    source = selecting()
    source.graph.input[0].type.tensor_type.shape.dim[0].dim_param = "n"
    feeds = [{"x": normal(7, 6)}, {"x": -np.abs(normal(1, 6))}]
    assert_right(tmp_path, source, feeds)
    again = bridge.load(tmp_path / "webnn" / "model.json", dims={"n": 7})
    assert_same(evaluate(again.graph, feeds[0]), expected(source, feeds[0]))
    assert bridge.verify(source, tmp_path / "onnxruntime").passed


@pytest.mark.parametrize("options", ["sorted = 1", "sorted = 0", "axis = 1"])
@pytest.mark.long
def test_unique(options, tmp_path):
    feeds = [{"x": x} for x in (i64([3, 1, 3, -2], [7, 1, 7, 1]), i64(*[[5] * 4] * 2))]
    source = build(f"y, at, back, n = Unique<{options}>(x)", feeds[0], outputs="y, at, back, n")
    assert_right(tmp_path, source, feeds)


def test_sizes_that_are_computed(tmp_path):
    nodes = """
        length = Squeeze(n)
        start = Squeeze(one)
        steps = Range(start, length, start)
        size = Concat<axis = 0>(two, n)
        zeros = ConstantOfShape(size)
        tiled = Tile(x, size)
        best, places = TopK(x, n)
        back = Neg(n)
        tail = Slice(x, back, last, one)
        shaped = Reshape(x, shape)
    """
    feeds = [
        {"x": X, "n": i64(n), "shape": i64(*shape)}
        for n, shape in ((4, (3, 8)), (1, (-1, 2)), (0, (0, -1)))
    ]
    outputs = "steps, zeros, tiled, best, places, tail, shaped"
    assert_right(tmp_path, build(nodes, feeds[0], NUMBERS, outputs), feeds)


@pytest.mark.parametrize("centres", [0, 1])
def test_suppression_by_batch_and_class(centres, tmp_path):
    boxes = np.stack([_clustered_boxes(seed, 4, 5) for seed in (1, 2)])
    boxes[:, ::3] = boxes[:, ::3] if centres else boxes[:, ::3][..., [2, 1, 0, 3]]
    # These two overlap by exactly a half, and have equal scores.
    boxes[0, :2] = [[5, 5, 2, 2], [5, 5, 2, 1]] if centres else [[5, 5, 7, 7], [5, 5, 7, 6]]
    scores = normal(2, 3, 20)
    scores[0, :, :2] = 3
    feeds = [
        {"boxes": boxes, "scores": scores, "most": i64(most), "least": f32(least)}
        for most, least in ((3, 0), (2**31 - 1, -9), (5, 3))
    ]
    nodes = f"y = NonMaxSuppression<center_point_box = {centres}>(boxes, scores, most, half, least)"
    assert_right(tmp_path, build(nodes, feeds[0], {"half": f32(0.5)}), feeds)


def test_a_count_that_a_layer_cannot_take_is_reported_and_refused(tmp_path):
    nodes = "mask = Greater(x, zero)  at = NonZero(mask)  y = Gather<axis = 1>(at, two)"
    made = bridge.convert(build(nodes, FEEDS[0], NUMBERS), tmp_path)
    assert "count may be from 3 to 24" in str(made.report)
    with pytest.raises(RunError, match='"count" must be from 3 to 24, not 0'):
        bridge.run(made.path, FEEDS[1])


def test_a_resize_to_a_size_that_follows_a_count(tmp_path):
    nodes = """mask = Greater(x, zero)  ones = Cast<to = 7>(mask)  total = ReduceSum(ones)
        count = Reshape(total, one)  more = Add(count, one)  sizes = Concat<axis = 0>(rows, more)
        y = Resize<mode = "linear">(x, "", "", sizes)"""
    assert_right(tmp_path, build(nodes, FEEDS[0], NUMBERS | {"rows": i64(4)}), FEEDS)
