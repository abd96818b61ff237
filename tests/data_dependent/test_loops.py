"""Loops whose count depends on a dynamic size or on the data, on the real runtimes."""

import numpy as np
import pytest
import torch
from torch.utils._pytree import tree_leaves

import bridge
from bridge.errors import UnsupportedModelError
from tests.data_dependent.checking import assert_right
from tests.data_dependent.test_tensorflow_sizes import DETECTIONS
from tests.data_dependent.test_torch_sizes import Of
from tests.importers.onnx.building import build, normal
from tests.importers.onnx.test_control import TRUE, loop
from tests.suites.pitfalls import _tf_function
from tests.suites.tensorflow_cases import tf

X = np.abs(normal(2, 3))


def test_a_loop_that_the_data_counts_and_ends(tmp_path):
    feeds = [{"x": X, "n": np.array(n)} for n in (2, 50)]
    constants = {"go": TRUE, "end": np.float32(20)}
    source = build(loop("Less(m, end)", scan=True), feeds[0], constants, "y, all")
    assert_right(tmp_path, source, feeds)


def test_no_step_at_all_and_a_loop_inside_another(tmp_path):
    nodes = f"""z = Loop<body = outer (int64 j, bool e, float[2,3] u) => (bool g, float[2,3] h)
        {{ {loop().replace("go, x)", "go, u)")}  g = Identity(e)  h = MatMul(y, k) }}>(n, go, x)"""
    feeds = [{"x": X, "n": np.array(n)} for n in (3, 0)]
    source = build(nodes, feeds[0], {"go": TRUE, "k": normal(3, 3) / 3}, "z")
    assert_right(tmp_path, source, feeds)
    assert bridge.verify(source, tmp_path / "onnxruntime").passed


@pytest.mark.long
def test_a_scan_over_a_dynamic_length(tmp_path):
    nodes = """y, all = Scan<num_scan_inputs=1, scan_input_axes=[1], scan_input_directions=[1],
        scan_output_axes=[-1], scan_output_directions=[1],
        body = body (float[2] s, float[2] item) => (float[2] t, float[2] o)
        { t = Sub(item, s)  o = Mul(t, item) }>(first, x)"""
    source = build(nodes, {"x": X}, {"first": normal(2)}, "y, all")
    source.graph.input[0].type.tensor_type.shape.dim[1].dim_param = "n"
    assert_right(tmp_path, source, [{"x": normal(2, n)} for n in (1, 5)])


def test_pytorch(tmp_path):
    def halved(x):
        first = torch.zeros((), dtype=torch.int64), x
        return torch.while_loop(lambda n, y: y.sum() > 1, lambda n, y: (n + 1, y / 2), first)

    feeds = [{"x": X}, {"x": X * 40}]
    assert_right(tmp_path, Of(halved).eval(), feeds, example_inputs=feeds[0])


def test_tensorflow_over_a_dynamic_length(tmp_path):
    function = tf.function(
        lambda x: tf.scan(lambda state, row: tf.tanh(state * 2 + row), x, tf.ones(3)),
        [tf.TensorSpec((None, 3), name="x")],
    )
    assert_right(tmp_path, function, [{"x": normal(n, 3)} for n in (1, 4)])


@pytest.mark.long
def test_padded_suppression_which_tensorflow_spells_as_loops(tmp_path):
    def model(boxes, scores):
        return tf.image.non_max_suppression_padded(boxes, scores, 8, 0.4, 0.0, True, tile_size=16)

    assert_right(tmp_path, _tf_function(model, DETECTIONS[0])[0], DETECTIONS)


def test_a_state_that_grows_is_refused():
    nodes = """y = Loop<body = body (int64 i, bool c, float[?,3] v) => (bool d, float[?,3] w)
        { d = Identity(c)  w = Concat<axis = 0>(v, x) }>(n, go, x)"""
    with pytest.raises(UnsupportedModelError, match=r"a step changes the shape of float32\[2,3\]"):
        bridge.load(build(nodes, {"x": X, "n": np.array(2)}, {"go": TRUE}))


@pytest.mark.parametrize(
    "kind", [torch.nn.LSTM, pytest.param(torch.nn.GRU, marks=pytest.mark.long)]
)
def test_a_wide_recurrent_layer_of_dynamic_length_is_a_loop_in_a_browser(kind, tmp_path):
    layer = kind(64, 128, bidirectional=True)
    model, feeds = Of(lambda x: tree_leaves(layer(x))), [{"x": normal(n, 2, 64)} for n in (5, 1)]
    model.layer = layer
    options = {"example_inputs": feeds[0], "shapes": {"x": ["n", 2, 64]}}
    assert_right(tmp_path, model.eval(), feeds, ["webnn"], **options)
    assert '"op":"loop"' in (tmp_path / "webnn" / "model.json").read_text()
