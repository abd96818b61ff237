import math

import numpy as np
import pytest

import bridge
from bridge.ir import Graph, ops
from bridge.ir.ops.checks import permuted
from tests.optimize.checking import image, optimized, weights


def batch_norm(x, axis=1):
    n = x.shape[axis]
    mean, variance = weights(n), weights(n, low=0.1)
    return ops.batch_normalization(
        x, mean, variance, scale=weights(n, low=-2), bias=weights(n, low=-3), axis=axis
    )


def test_reshapes_transposes_and_casts_cancel():
    x = image(2, 3, 4)
    y = ops.reshape(ops.reshape(ops.identity(x), [6, 4]), [2, 3, 4]) * 1
    y = ops.transpose(ops.transpose(y, permutation=[1, 2, 0]), permutation=[2, 0, 1])
    assert optimized(ops.relu(y)) == ["relu"]
    half = ops.input("x", "float16", [3])
    assert optimized(-ops.cast(ops.cast(half, "float32"), "float16")) == ["neg"]


@pytest.mark.parametrize("middle", ["float16", "int32"])
def test_a_cast_that_rounds_stays(middle):
    assert optimized(ops.cast(ops.cast(image(9), middle), "float32")) == ["cast", "cast"]


def test_repeats_merge():
    x = image(4)
    assert optimized(ops.exp(x * 2) + ops.exp(x * 2)) == ["mul", "exp", "add"]


def test_an_expand_goes_only_where_broadcasting_does_its_work():
    x, row = image(3, 4), ops.input("row", "float32", [4])
    assert optimized(x + ops.expand(row, [3, 4])) == ["add"]
    assert optimized(row + ops.expand(-row, [3, 4])) == ["neg", "expand", "add"]


@pytest.mark.parametrize("filter_layout", ["oihw", "hwio", "ohwi", "ihwo"])
@pytest.mark.parametrize("layout", ["nchw", "nhwc"])
def test_padding_norm_scale_and_bias_fold_into_a_convolution(layout, filter_layout):
    def laid(*sizes):
        return permuted(sizes, "nchw", layout)

    x = ops.pad(image(*laid(1, 4, 5, 5)), laid(0, 0, 1, 0), laid(0, 0, 2, 1))
    w = weights(*permuted((6, 2, 3, 3), "oihw", filter_layout))
    y = ops.conv2d(x, w, groups=2, input_layout=layout, filter_layout=filter_layout)
    y = (
        batch_norm(y, layout.index("c")) * weights(*laid(1, 6, 1, 1))
        + 3
        - weights(*laid(1, 6, 1, 1))
    )
    assert optimized(y) == ["conv2d"]


@pytest.mark.parametrize("flipped", [False, True])
def test_norm_folds_into_gemm(flipped):
    y = ops.gemm(image(2, 5), weights(5, 5), c=weights(2, 1), alpha=0.5, b_transpose=flipped)
    assert optimized(batch_norm(y)) == ["gemm"]


@pytest.mark.parametrize(("groups", "left"), [(1, 1), (2, 2)])
def test_norm_folds_into_an_ungrouped_transposed_convolution(groups, left):
    y = ops.conv_transpose2d(image(1, 4, 3, 3), weights(4, 3, 2, 2), groups=groups)
    assert len(optimized(batch_norm(y))) == left


def test_what_is_not_per_channel_or_is_also_read_elsewhere_does_not_fold():
    y = ops.conv2d(image(1, 3, 3, 3), weights(3, 3, 1, 1))
    assert optimized(y * weights(3)) == ["conv2d", "mul"]
    assert optimized(y * weights(3, 1, 1), y) == ["conv2d", "mul"]


def test_an_infinite_scale_does_not_fold():
    assert optimized(ops.gemm(image(2, 5), weights(5, 5)) * math.inf) == ["gemm", "mul"]


def test_padding_folds_into_a_maximum_only_after_relu():
    def pooled(x):
        return ops.max_pool2d(ops.pad(x, [0, 0, 1, 1], [0, 0, 1, 1]), window_dimensions=[2, 2])

    assert optimized(pooled(ops.relu(image(1, 1, 4, 4)))) == ["relu", "maxPool2d"]
    assert optimized(pooled(image(1, 1, 4, 4))) == ["pad", "maxPool2d"]


@pytest.mark.parametrize(
    ("decomposed", "name"),
    [
        (lambda x: x * (ops.erf(x / math.sqrt(2)) + 1) * 0.5, "gelu"),
        (lambda x: (0.5 * x) * (1 + ops.erf(x * math.sqrt(0.5))), "gelu"),
        (lambda x: x * ((1 + ops.erf(x / math.sqrt(2))) / 2), "gelu"),
        (lambda x: 0.5 * x * (1 + ops.tanh(0.7978845608 * (x + 0.044715 * x**3))), "geluTanh"),
        (lambda x: x * (1 + ops.tanh(x * 0.7978845608 * (1 + 0.044715 * x * x))) / 2, "geluTanh"),
        (lambda x: x * ops.hard_sigmoid(x, alpha=1 / 6), "hardSwish"),
        (lambda x: x * ops.clamp(x + 3, min_value=0, max_value=6) / 6, "hardSwish"),
        (lambda x: ops.clamp(x + 3, min_value=0, max_value=6) * (1 / 6) * x, "hardSwish"),
    ],
)
def test_activations_are_recognised_where_the_target_has_them(decomposed, name):
    y = decomposed(image(40))
    assert optimized(y) == [name]
    assert name not in optimized(y, accepts=lambda node: node.op.name != name)


@pytest.mark.parametrize(
    "decomposed",
    [
        lambda x: x * (ops.erf(x / 1.41) + 1) * 0.5,
        lambda x: x * (ops.erf(-x / math.sqrt(2)) + 1) * 0.5,
        lambda x: x * ops.hard_sigmoid(x),
        lambda x: 0.5 * x * (1 + ops.tanh(0.7978845608 * (x + 0.044715 * x**2))),
    ],
)
def test_near_misses_are_left_alone(decomposed):
    assert not {"gelu", "geluTanh", "hardSwish"} & set(optimized(decomposed(image(40))))


@pytest.mark.parametrize(("axes", "fused"), [([2], True), ([1, 2], True), ([1], False)])
def test_layer_normalization_is_recognised(axes, fused):
    def mean(value):
        return ops.reduce_mean(value, axes=axes, keep_dimensions=True)

    x = image(2, 4, 4)
    centred, shape = x - mean(x), [4] * len(axes)
    y = centred / ops.sqrt(mean(centred**2) + 1e-5) * weights(*shape) + weights(*shape, low=0)
    assert (optimized(y) == ["layerNormalization"]) == fused


def residual_network(layout):
    def laid(*sizes):
        return permuted(sizes, "nchw", layout)

    channel, space = layout.index("c"), [layout.index("h"), layout.index("w")]
    x = ops.relu(ops.conv2d(image(*laid(2, 3, 8, 7)), weights(4, 3, 3, 3), input_layout=layout))
    y = ops.conv2d(x, weights(4, 1, 3, 3), padding=[1] * 4, groups=4, input_layout=layout)
    y = y * ops.sigmoid(ops.reduce_mean(y, axes=space, keep_dimensions=True)) + x
    y = batch_norm(ops.concat([y, ops.prelu(x, weights(*laid(1, 4, 1, 1)))], channel), channel)
    y = ops.pad(y, laid(0, 0, 1, 0), laid(0, 0, 0, 2), mode="edge")
    y = ops.resample2d(ops.split(y, [3, 5], axis=channel)[1], sizes=[9, 4], axes=space)
    y = ops.slice(y, laid(0, 1, 0, 1), laid(2, 4, 9, 3), strides=laid(1, 1, 2, 1))
    y = ops.conv_transpose2d(y, weights(4, 3, 2, 2), input_layout=layout)
    return ops.reduce_max(ops.max_pool2d(y, window_dimensions=[2, 2], layout=layout), axes=space)


@pytest.mark.parametrize("target", ["nchw", "nhwc"])
@pytest.mark.parametrize("source", ["nchw", "nhwc"])
def test_only_the_input_is_transposed(source, target):
    assert optimized(residual_network(source), layout=target).count("transpose") == (
        source != target
    )


@pytest.mark.parametrize(
    "tail",
    [
        lambda y: ops.reshape(y, [2, 60]),
        lambda y: ops.softmax(y, 1),
        lambda y: ops.softmax(y, 3),
        lambda y: ops.arg_max(y, 2),
        lambda y: ops.reduce_sum(y, axes=[0]),
        lambda y: y + weights(5),
        lambda y: y + ops.input("other", "float32", [3, 5]),
        lambda y: ops.gather(y, ops.constant([2, 0], "int32"), axis=1),
        lambda y: ops.gather(y, ops.constant(1, "int32"), axis=1),
        lambda y: ops.layer_normalization(y, axes=[1], scale=weights(4)),
        lambda y: ops.tile(ops.reverse(ops.cumulative_sum(y, 1), axes=[1, 2]), [1, 2, 1, 3]),
    ],
)
def test_a_change_of_layout_is_invisible_afterwards(tail):
    assert "conv2d" in optimized(
        tail(ops.conv2d(image(2, 2, 3, 5), weights(4, 2, 1, 1))), layout="nhwc"
    )


def test_a_quantized_filter_changes_layout_without_a_transpose():
    steps = ops.constant(np.arange(96).reshape(4, 6, 2, 2), "int8")
    w = ops.dequantize_linear(
        steps, weights(4, 1, 1, 1, low=0.1) / 50, ops.constant(np.zeros((4, 1, 1, 1)), "int8")
    )
    y = ops.conv2d(image(1, 3, 3, 6), w, input_layout="nhwc")
    assert optimized(y, layout="nhwc") == ["dequantizeLinear", "conv2d"]


def heads(x, seed, order):
    projected = x @ weights(8, 8, low=-1 - seed) + weights(8, low=-1 - seed)
    return ops.transpose(ops.reshape(projected, [6, 2, 4]), permutation=order)


@pytest.mark.parametrize(
    "scores",
    [lambda q, k: q @ k / 8, lambda q, k: (q * 0.25) @ (k * 0.5), lambda q, k: (q / 8) @ k],
)
def test_the_scale_of_attention_goes_into_a_projection(scores):
    x = image(6, 8)
    query, key = heads(x, 0, [1, 0, 2]), heads(x, 0.1, [1, 2, 0])
    attended = ops.softmax(weights(6) + scores(query, key), 2)
    assert not {"mul", "div"} & set(optimized(attended))
    # Projections that are also outputs must not change.
    assert {"mul", "div"} & set(optimized(attended, query, key))


@pytest.mark.parametrize("axis", [1, 2])
def test_no_transpose_is_left_between_channels_first_1d_convolutions(axis):
    def conv1d(x):
        batch, channels, width = x.shape
        y = ops.conv2d(ops.reshape(x, [batch, channels, 1, width]), weights(4, channels, 1, 2))
        return ops.reshape(y, [batch, 4, width - 1])

    y = conv1d(image(2, 3, 7))
    y = ops.concat([ops.gelu(y), ops.max(y, weights(4, 1))], axis)
    assert optimized(conv1d(y), layout="nhwc").count("transpose") == 2


@pytest.mark.parametrize("last_differs", [False, True])
def test_a_transposed_copy_of_an_embedding_is_stored_once(last_differs):
    table = np.random.default_rng(0).normal(size=(600, 8)).astype(np.float32)
    copy = table.T.copy()
    copy[-1, -1] += last_differs
    rows = ops.gather(ops.constant(table), ops.input("ids", "int32", (1, 3)))
    expected = ["gather", "matmul"] if last_differs else ["gather", "reshape", "gemm", "reshape"]
    assert optimized(rows @ ops.constant(copy)) == expected


@pytest.mark.parametrize(
    ("once", "repeated", "is_grouped"),
    [((2, 2, 1, 5, 4), (2, 2, 3, 5, 4), True), ((2, 1, 2, 5, 4), (2, 3, 2, 5, 4), False)],
    ids=["each head in a row", "all heads in turn"],
)
def test_grouped_heads_are_not_repeated(once, repeated, is_grouped):
    key, value = (
        ops.reshape(ops.expand(ops.input(name, "float32", once), repeated), (2, 6, 5, 4))
        for name in "kv"
    )
    scores = image(2, 6, 3, 4) @ ops.transpose(key, permutation=(0, 1, 3, 2))
    assert ("expand" not in optimized(ops.softmax(scores * 0.5, 3) @ value)) == is_grouped


def test_dump_ir_shows_the_graph_after_each_pass(tmp_path, capsys):
    x = image(2, 64)
    y = (x * 0.5 * (1 + ops.erf(x / 2**0.5))) @ weights(64, 64)
    bridge.convert(Graph({"y": y}), tmp_path / "m.onnx", weights="int8", dump_ir=True)
    dumps = dict(part.split(":", 1) for part in capsys.readouterr().err.split("# main, after ")[1:])
    assert "erf(" in dumps["import"] and dumps["fuse recurrences"] == " no change\n"
    assert "gelu(" in dumps["recognize layers"] and "dequantize" not in dumps["recognize layers"]
    assert "dequantizeLinear(" in dumps["quantize weights"] and "legalize" in dumps
