"""What ONNX's own suite leaves out: older opsets, wider types and corners of the attributes."""

import itertools

import numpy as np
import pytest
from onnx import TensorProto, helper

import bridge
from bridge.errors import UnsupportedModelError
from bridge.ir import evaluate, ops
from tests.importers.onnx.building import agrees, build, f32, i32, i64, imported, normal

X = {"x": normal(2, 3, 4, 5)}


@pytest.mark.parametrize(
    ("opset", "node"),
    [
        (11, "Softmax(x)"),
        (11, "LogSoftmax<axis=2>(x)"),
        (11, "Hardmax<axis=-3>(x)"),
        (13, "Softmax<axis=1>(x)"),
        (7, "Clip<min=-0.5, max=0.25>(x)"),
        (7, "Slice<starts=[1, -3], ends=[1000, -1], axes=[1, 3]>(x)"),
        (7, "Pad<pads=[0, 0, 1, 2, 0, 1, -1, 0], value=1.5>(x)"),
        (7, 'Pad<pads=[0, 0, 1, 2, 0, 0, 2, 1], mode="reflect">(x)'),
        (7, "Upsample<scales=[1.0, 1.0, 2.0, 1.7]>(x)"),
        (7, 'Upsample<scales=[1.0, 1.0, 2.5, 2.0], mode="linear">(x)'),
        (7, "Dropout<ratio=0.3>(x)"),
        (11, "Unsqueeze<axes=[0, -1]>(x)"),
        (11, "ReduceSum<axes=[1, -1], keepdims=0>(x)"),
        (17, "ReduceMax(x)"),
        (17, "LRN<size=3, alpha=0.3>(x)"),
        (17, "GlobalLpPool<p=3>(x)"),
        (17, "Flatten<axis=4>(x)"),
        (17, 'Einsum<equation="abcd,abed->ace">(x, x)'),
        (17, "Celu<alpha=0.4>(x)"),
    ],
)
def test_each_opset_has_its_own_meaning(opset, node):
    agrees(f"y = {node}", X, opset=opset)


def test_attributes_that_became_inputs():
    agrees("y, i = TopK<k=2, axis=2>(x)", X, outputs="y, i", opset=9)
    agrees("y, z = Split<axis=3, split=[1, 4]>(x)", X, outputs="y, z", opset=11)


@pytest.mark.parametrize("mode", ["nearest", "linear"])
@pytest.mark.parametrize("scales", [(0.6, 0.7), (1.5, 0.7), (2, 3)])
@pytest.mark.parametrize("opset", [10, 13])
def test_resize_by_scales(opset, mode, scales):
    node = f'y = Resize<mode="{mode}">(x, {"" if opset == 10 else ","} s)'
    agrees(node, {"x": normal(1, 2, 7, 10)}, {"s": f32(1, 1, *scales)}, opset=opset)


def test_batch_normalization_of_each_cell():
    parameters = {name: np.abs(normal(3, 4, 5, seed=i)) for i, name in enumerate("sbmv")}
    agrees("y = BatchNormalization<spatial=0>(x, s, b, m, v)", X, parameters, opset=7)


@pytest.mark.parametrize(("opset", "count"), [(18, 2), (21, 4)])
def test_group_normalization(opset, count):
    parameters = {"s": normal(count), "b": normal(count, seed=1)}
    node = "y = GroupNormalization<num_groups=2>(x, s, b)"
    agrees(node, {"x": normal(2, 4, 3, 3)}, parameters, opset=opset)


@pytest.mark.parametrize("step", [1, 2, -1, -2])
def test_slice_bounds_clamp(step):
    for start, end in itertools.product([-99, -5, -1, 0, 2, 5, 99], [-(2**63), -6, -2, 0, 3, 99]):
        constants = {"s": i64(start), "e": i64(end), "a": i64(-1), "t": i64(step)}
        agrees("y = Slice(x, s, e, a, t)", {"x": normal(5)}, constants)


@pytest.mark.parametrize("op", ["MaxPool", "AveragePool", "LpPool"])
@pytest.mark.parametrize(
    "geometry",
    [
        "dilations=[2, 3]",
        "dilations=[2, 2], pads=[1, 0, 2, 1], strides=[2, 3], ceil_mode=1",
        'strides=[2, 3], auto_pad="SAME_LOWER"',
        'strides=[2, 2], auto_pad="VALID"',
    ],
)
def test_pooling(op, geometry):
    agrees(f"y = {op}<kernel_shape=[3, 2], {geometry}>(x)", {"x": normal(1, 2, 9, 8) - 3})


def test_an_average_does_not_count_what_ceil_mode_adds():
    geometry = "kernel_shape=[3, 3], strides=[2, 2], pads=[1, 1, 1, 1], ceil_mode=1"
    agrees(f"y = AveragePool<{geometry}, count_include_pad=1>(x)", {"x": normal(1, 2, 8, 6)})


@pytest.mark.parametrize("stride", [1, 2])
def test_unpooling_undoes_pooling_of_several_channels(stride):
    window = f"<kernel_shape=[2, 2], strides=[{stride}, {stride}]>"
    nodes = f"p, i = MaxPool{window}(x)  y = MaxUnpool{window}(p, i)"
    agrees(nodes, {"x": normal(2, 3, 4, 6)}, outputs="i, y")


@pytest.mark.parametrize(
    "geometry",
    [
        'auto_pad="SAME_UPPER"',
        'auto_pad="SAME_LOWER"',
        "output_shape=[8, 12]",
        "output_shape=[7, 11], output_padding=[1, 1]",
        "pads=[1, 0, 0, 2], output_padding=[1, 2], dilations=[2, 1], group=3",
    ],
)
def test_transposed_convolution(geometry):
    node = f"y = ConvTranspose<strides=[2, 3], {geometry}>(x, w)"
    agrees(node, {"x": normal(1, 3, 4, 4)}, {"w": normal(3, 2, 3, 4)})


@pytest.mark.parametrize("samples", [0, 2])
@pytest.mark.parametrize("opset", [10, 16])
def test_roi_align_of_boxes_inside_outside_tiny_and_huge(opset, samples):
    boxes = f32(
        [1, 2, 9, 11], [-9, -5, 7, 30], [3, 3, 3.2, 3.1], [-99, -80, 170, 95], [40, 40, 50, 50]
    )
    inputs = {"x": normal(2, 3, 7, 9), "r": boxes, "b": i64(1, 0, 1, 0, 1)}
    options = f"output_height=2, output_width=3, spatial_scale=0.5, sampling_ratio={samples}"
    agrees(f"y = RoiAlign<{options}>(x, r, b)", inputs, opset=opset)


def test_determinants_that_need_pivoting_or_are_zero():
    x = normal(4, 5, 5)
    x[0, 0, 0], x[1, :, 2] = 0, 0
    agrees("y = Det(x)", {"x": x})


@pytest.mark.parametrize("length", [5, 8, 12])
@pytest.mark.parametrize(
    ("parts", "inverse", "onesided"), [(1, 0, 1), (2, 0, 0), (2, 1, 0), (2, 1, 1)]
)
def test_fourier_transforms_cut_or_pad_the_signal(length, parts, inverse, onesided):
    x = normal(2, 8, 3, parts)
    node = f"y = DFT<axis=1, inverse={inverse}, onesided={onesided}>(x, n)"
    model = build(node, {"x": x}, {"n": np.int64(length)}, opset=17)
    signal = x[..., 0] + 1j * x[..., 1] if parts == 2 else x[..., 0]
    wanted = getattr(np.fft, "i" * inverse + "r" * onesided + "fft")(signal, length, axis=1)
    found = evaluate(imported(model).graph, {"x": x})["y"]
    np.testing.assert_allclose(found @ [1, 1j][: found.shape[-1]], wanted, atol=1e-5)


@pytest.mark.parametrize(
    ("op", "gates", "options"),
    [
        ("RNN", 1, 'activations=["Relu", "LeakyRelu"], activation_alpha=[0.3]'),
        ("GRU", 3, "clip=0.5, linear_before_reset=1"),
        ("GRU", 3, "linear_before_reset=0"),
        ("LSTM", 4, "input_forget=1"),
        ("LSTM", 4, "clip=0.7"),
    ],
)
def test_recurrent_layers_with_lengths_and_states(op, gates, options):
    weights = {
        "w": normal(2, 3 * gates, 4),
        "r": normal(2, 3 * gates, 3),
        "b": normal(2, 6 * gates),
    }
    inputs = {"x": normal(5, 3, 4), "n": i32(5, 0, 2), "h": normal(2, 3, 3)}
    node = f'y, z = {op}<hidden_size=3, direction="bidirectional", {options}>(x, w, r, b, n, h)'
    agrees(node, inputs, weights, outputs="y, z")


def test_a_plain_lstm_stays_one_operator():
    weights = {"w": normal(1, 12, 4), "r": normal(1, 12, 3), "b": normal(1, 24)}
    graph = agrees("y = LSTM<hidden_size=3>(x, w, r, b)", {"x": normal(5, 2, 4)}, weights)
    assert [node.op for node in graph.nodes].count(ops.lstm) == 1


def test_booleans_stay_booleans_through_other_operators():
    nodes = "b = Cast<to=9>(x)  t = Transpose(b)  y = CastLike(x, t)  z = Cast<to=1>(y)"
    agrees(nodes, {"x": f32([0, 0.4, -256, np.nan])}, outputs="t, y, z")


@pytest.mark.parametrize("dtype", [np.int16, np.uint16])
def test_16_bit_integers_overflow_as_in_the_source(dtype):
    nodes = "p = Mul(x, x)  n = BitwiseNot(p)  y = Cast<to=6>(n)"
    agrees(nodes, {"x": np.array([3, 200, 32767, 1000], dtype)}, outputs="p, y")


def test_float64_is_computed_in_float32_only_where_the_report_says_so():
    inputs, constants = {"x": normal(2000).astype(float)}, {"w": normal(2000, seed=1).astype(float)}
    agrees("y = Mul(x, w)", inputs, constants)
    report = bridge.check(build("y = Mul(x, w)", inputs, constants), ["onnxruntime", "webnn"])
    assert ["float64" in str(result.assumptions) for result in report] == [False, True]


def test_bfloat16_weights_are_widened_exactly():
    weights = helper.make_tensor("w", TensorProto.BFLOAT16, [3], [1.5, -0.375, 2.0**100])
    agrees("c = Cast<to=1>(w)  y = Add(x, c)", {"x": normal(3)}, {"w": weights})


def test_an_empty_cache_and_reductions_of_nothing():
    inputs = {"past": normal(2, 0), "x": normal(2, 3)}
    nodes = "y = Concat<axis=1>(past, x)  m = ReduceMax<axes=[1]>(past)  z = Max(m, x)"
    agrees(nodes, inputs, outputs="y, z", opset=17)


@pytest.mark.parametrize(
    ("nodes", "opset", "message"),
    [
        ("y = Relu<slope=2>(x)", 21, "the attribute 'slope' is not supported"),
        ("y = Mish<slope=2>(x)", 21, "the attribute 'slope' is not supported"),
        ("y = Relu(x, x)", 21, "too many positional arguments"),
        ("y = Concat(x, x)", 21, "missing a required .*argument: 'axis'"),
        ('y = Softmax<axis="last">(x)', 21, "not understood"),
        ("y = MatMul(x, x)", 21, "cannot multiply"),
        ("y, z = Relu(x)", 21, "its output 'z' is not supported"),
        ("y = Cast<to=22>(x)", 21, "a cast to int4"),
        ("y = Cast<to=17>(x)", 21, "no data type that holds float8e4m3fn"),
        ("s = Cast<to=7>(x)  y = ReduceSum(x, s)", 21, "the axes is only known at run time"),
        ("y = Add(x, x)", 6, "opsets 7 to 29, not 6"),
        ("y = Add(x, x)", 999, "opsets 7 to 29, not 999"),
    ],
)
def test_refusals_say_why(nodes, opset, message):
    with pytest.raises(UnsupportedModelError, match=message):
        imported(build(nodes, X, outputs="y, z" if "z" in nodes else "y", opset=opset))


@pytest.mark.parametrize("rounding", ["floor", "ceil", "round_prefer_floor", "round_prefer_ceil"])
@pytest.mark.parametrize("coordinates", ["asymmetric", "half_pixel", "pytorch_half_pixel"])
def test_nearest_cells_on_a_boundary(coordinates, rounding):
    options = f'coordinate_transformation_mode="{coordinates}", nearest_mode="{rounding}"'
    x = {"x": normal(1, 1, 14, 13)}
    for sizes in [(2, 2), (1, 26), (21, 39)]:
        agrees(f"y = Resize<{options}>(x, , , s)", x, {"s": i64(1, 1, *sizes)})
    for scales in [(1.2, 0.6), (0.7, 1.1), (1.05, 1.05)]:
        agrees(f"y = Resize<{options}>(x, , s)", x, {"s": f32(1, 1, *scales)})


def test_non_zero_of_a_constant_is_folded():
    nodes = """s = Shape<start=2>(x)  ones = ConstantOfShape<value = int64[1] {1}>(s)
        at = NonZero(ones)  y = Gather<axis=3>(x, at)"""
    agrees(nodes, X)
