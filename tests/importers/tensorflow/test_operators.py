"""Each operator against TensorFlow."""

from collections import Counter

import numpy as np
import pytest

import bridge
from bridge.ir import evaluate
from tests.harness import TARGETS, convert_and_run
from tests.suites import pitfalls
from tests.suites.tensorflow_cases import CONTROL, FAMILIES, WINDOWS, assert_same, combined, tf

PITFALLS = [name for name in dir(pitfalls) if name.startswith("tf_")]


def operators(graph):
    return Counter(node.op.name for node in graph.nodes if not node.is_static and node.operands)


@pytest.mark.parametrize("family", FAMILIES)
def test_on_the_kernels(family):
    function, feeds = combined(FAMILIES[family])
    assert_same(evaluate(bridge.load(function).graph, feeds), function(*feeds.values()))


@pytest.mark.long
@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize("family", FAMILIES)
def test_on_the_targets(family, target):
    function, feeds = combined(FAMILIES[family])
    assert_same(convert_and_run(function, feeds, target), function(*feeds.values()), atol=5e-5)


@pytest.fixture(scope="module", params=PITFALLS)
def pitfall(request):
    model, inputs = getattr(pitfalls, request.param)()
    return bridge.load(model), inputs, pitfalls.expected(model, inputs)


@pytest.mark.parametrize("target", TARGETS)
def test_pitfalls(pitfall, target):
    model, inputs, expected = pitfall
    outputs = convert_and_run(model, inputs, target)
    assert_same(outputs, {f"output_{index}": y for index, y in enumerate(expected)})


@pytest.mark.parametrize(
    ("case", "op", "dilations"),
    [
        ("conv_dilated", "conv2d", (2, 3)),
        ("atrous", "conv2d", (2, 2)),
        ("depthwise_dilated", "conv2d", (2, 2)),
        ("conv1d_dilated", "conv2d", (1, 2)),
        ("conv3d_dilated", "conv3d", (1, 2, 3)),
        ("maximum_dilated", "maxPool2d", (2, 3)),
        ("average_dilated", "averagePool2d", (3, 2)),
        ("maximum1d_dilated", "maxPool2d", (1, 2)),
    ],
)
def test_space_to_batch_becomes_a_dilation(case, op, dilations):
    graph = bridge.load(combined({case: WINDOWS[case]})[0]).graph
    [node] = (node for node in graph.nodes if node.op.name == op)
    assert node.args["dilations"] == dilations
    assert operators(graph)["transpose"] == (2 if op == "conv3d" else 0)


def test_blocks_that_are_more_than_a_dilation_stay():
    def case(x):
        blocks = tf.space_to_batch(x, [2, 2], [[1, 0], [1, 1]])
        padded = tf.nn.max_pool2d(blocks, 2, 1, "SAME")
        pooled = (
            tf.nn.max_pool2d(blocks - 3, 2, 1, "VALID"),
            tf.nn.avg_pool2d(blocks, 2, 1, "VALID"),
        )
        crops = [[2, 0], [0, 3]]
        others = [tf.batch_to_space(y, [2, 2], crops) for y in (padded, *pooled)]
        return [*others, tf.batch_to_space(pooled[1], [4, 1], [[0, 0], [0, 0]])]

    function, feeds = combined({"case": case})
    assert_same(evaluate(bridge.load(function).graph, feeds), function(*feeds.values()))


def test_exact_gelu_stays_one_operator():
    function, _ = combined({"gelu": lambda m: tf.nn.gelu(m)})
    assert operators(bridge.load(function).graph) == {"gelu": 1}


@pytest.mark.parametrize("lowered", [True, False])
def test_control_flow_of_a_frozen_graph(lowered):
    from tensorflow.python.framework.convert_to_constants import convert_variables_to_constants_v2

    function, feeds = combined({k: case for k, case in CONTROL.items() if k != "case"})
    frozen = convert_variables_to_constants_v2(function.get_concrete_function(), lowered)
    graph_def = frozen.graph.as_graph_def()
    assert any(node.op == "Merge" for node in graph_def.node) == lowered
    expected = function(*feeds.values())
    found = evaluate(bridge.load(graph_def).graph, feeds).values()
    assert_same(dict(zip(sorted(expected), found, strict=True)), expected)


def test_channels_first_layers_match_channels_last_ones():
    """TensorFlow may have no CPU kernel for NCHW, so its NHWC results are the expected ones."""
    x = np.random.default_rng(0).standard_normal((2, 6, 8, 4)).astype(np.float32)
    kernel = np.random.default_rng(1).standard_normal((3, 2, 4, 4)).astype(np.float32)

    def layers(x, form):
        y = tf.nn.bias_add(tf.nn.conv2d(x, kernel, (2, 1), "SAME", form), kernel[0, 0, 0], form)
        y = tf.nn.conv2d_transpose(y, kernel, tf.shape(x), (2, 1), "SAME", form)
        return tf.nn.space_to_depth(tf.nn.avg_pool2d(y, (2, 3), 1, "SAME", form), 2, form)

    first = x.transpose(0, 3, 1, 2)
    graph = bridge.load(tf.function(lambda x: layers(x, "NCHW")), example_inputs=(first,)).graph
    expected = tf.transpose(layers(x, "NHWC"), (0, 3, 1, 2))
    assert_same(evaluate(graph, {"x": first}), {"output_0": expected})


def test_nan_passes_where_it_does_in_tensorflow():
    def case(m):
        y = tf.where(m > 0.5, np.nan, m)
        return [tf.nn.relu(y), tf.maximum(y, 0), tf.minimum(0.0, y), tf.reduce_max(y, 1), y > 0]

    function, feeds = combined({"case": case})
    assert_same(evaluate(bridge.load(function).graph, feeds), function(*feeds.values()))
