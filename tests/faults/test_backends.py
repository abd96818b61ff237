"""Faults of the runtimes, each as the smallest source model that shows it."""

import itertools
from xml.etree import ElementTree

import numpy as np
import onnx
import pytest
import torch

import bridge
from bridge.ir import ops
from tests.browsers import chromium, preferring_nchw, using
from tests.faults.checking import assert_right, command, onnx_model, saved, torch_module
from tests.harness import ONLY_AVX2
from tests.importers.onnx.building import normal
from tests.random_graphs.test_random_graphs import faults

BROWSERS = ("webnn", "chromium-litert")
HALVES = {"a": np.float32([-1, 2, -3]), "b": np.float32([4, -5])}


def test_abs_of_a_concat_leaves_its_other_readers_their_values(tmp_path):
    model = onnx_model("""(float[3] a, float[2] b) => (float[5] size, float[5] negated) {
        c = Concat<axis=0>(a, b)  size = Abs(c)  negated = Neg(c) }""")
    assert_right(tmp_path, model, HALVES, "openvino")


def test_atan_of_a_concat_keeps_its_signs(tmp_path):
    model = onnx_model("""(float[3] a, float[2] b) => (float[5] y) {
        c = Concat<axis=0>(a, b)  y = Atan(c) }""")
    assert_right(tmp_path, model, HALVES, "openvino")


@pytest.mark.parametrize("backend", ["native", "polyfill"])
def test_bounds_in_a_row_of_which_one_is_infinite(backend, tmp_path):
    steps = [
        lambda x: x.relu(),
        lambda x: x.clamp(min=0.5),
        lambda x: x.clamp(max=1),
        lambda x: x.clamp(-1, 0.75),
        lambda x: x.clamp(-np.inf, np.inf),
        lambda x: x.minimum(x.new_tensor(np.inf)),
        lambda x: x.new_tensor(-np.inf).maximum(x),
    ]
    pairs = list(itertools.product(steps, repeat=2))
    model = torch_module(lambda x: [g(f(row)) for row, (f, g) in zip(x, pairs, strict=True)])
    with using(chromium("158"), backend):
        assert_right(tmp_path, model, {"x": normal(len(pairs), 12)}, "webnn")


@pytest.mark.parametrize("backend", ["native", "polyfill"])
def test_a_product_with_zero_keeps_its_shape_as_a_bound(backend, tmp_path):
    def forward(x):
        zero = x * 0
        zeros = (zero, 0 / x, zero * x, x * torch.zeros(4), -zero, zero.T, zero.exp(), x - x, x / x)
        others = (x.new_tensor([[0.3]]), x[:1])
        return [f(y, z) for z in zeros for y in others for f in (torch.maximum, torch.minimum)]

    with using(chromium("158"), backend):
        assert_right(tmp_path, torch_module(forward), {"x": normal(4, 4)}, "webnn")


def test_a_stable_sort_of_booleans(tmp_path):
    model = torch_module(lambda x: tuple(x.sort(stable=True)))
    assert_right(tmp_path, model, {"x": np.array([True, False, True, False])}, "openvino")


def test_x_over_x_is_one_however_late_it_is_rounded(tmp_path):
    model = onnx_model("""(float[100] x) => (float[100] y) {
        one = Div(x, x)  root = Sqrt(one)  y = Floor(root) }""")
    assert_right(tmp_path, model, {"x": np.arange(1, 101, dtype=np.float32)}, "openvino")


def test_a_constant_times_transposed_int8_weights(tmp_path):
    model = onnx_model(
        """(float[1,8] x) => (float[1,8] y) {
        w = DequantizeLinear(q, s, z)  t = Transpose(w)  h = MatMul(state, t)  y = Add(x, h) }""",
        q=(normal(8, 8) * 30).astype(np.int8),
        s=np.float32(0.01),
        z=np.int8(0),
        state=normal(1, 8, seed=1),
    )
    assert_right(tmp_path, model, {"x": normal(1, 8, seed=2)}, "openvino")


@pytest.mark.parametrize("layer", ["Conv(real, w)", "Sigmoid(real)"])
def test_a_quantized_layer_whose_result_has_a_scale_for_each_channel(layer, tmp_path):
    model = onnx_model(
        f"""(uint8[1,2,3,3] x) => (uint8[1,2,3,3] y) {{
        real = DequantizeLinear(x, s, z)  w = DequantizeLinear(q, s, z)  c = {layer}
        y = QuantizeLinear<axis=1>(c, scales, zeros) }}""",
        q=np.uint8([1, 2, 3, 4]).reshape(2, 2, 1, 1),
        s=np.float32(1),
        z=np.uint8(0),
        scales=np.float32([1, 0.5] if "Conv" in layer else [0.1, 0.01]),
        zeros=np.uint8([0, 0]),
    )
    x = np.arange(18, dtype=np.uint8).reshape(1, 2, 3, 3)
    assert_right(tmp_path, model, {"x": x}, "onnxruntime")


@pytest.mark.parametrize("target", BROWSERS)
def test_a_convolution_is_an_output_and_feeds_a_relu(target, tmp_path):
    import tensorflow as tf

    @tf.function(input_signature=[tf.TensorSpec([1, 4, 4, 2], name="x")], autograph=False)
    def model(x):
        features = tf.nn.conv2d(x, normal(3, 3, 2, 2), 1, "VALID")
        return features, tf.nn.relu(features)

    assert_right(tmp_path, model, {"x": normal(1, 4, 4, 2, seed=1)}, target)


@pytest.mark.parametrize("target", BROWSERS)
def test_a_reduction_between_quantizations_is_an_output(target, tmp_path):
    model = onnx_model(
        """(int8[2,4] x) => (float[2,1] mean, int8[2,1] y) {
        real = DequantizeLinear(x, s, z)  mean = ReduceMean<axes=[1]>(real)
        y = QuantizeLinear(mean, s, z) }""",
        s=np.float32(0.5),
        z=np.int8(0),
    )
    assert_right(tmp_path, model, {"x": np.int8([[1, 2, 3, 6], [-4, -8, 0, 4]])}, target)


@pytest.mark.parametrize("target", BROWSERS)
def test_indices_that_are_an_output_and_gather(target, tmp_path):
    model = torch_module(lambda x: (x.max(2)[1], x.gather(2, x.argmax(2, keepdim=True))))
    assert_right(tmp_path, model, {"x": normal(3, 2, 4)}, target)


def test_a_condition_that_is_also_a_choice(tmp_path):
    model = torch_module(lambda x: (x > 1).where(x > 1, x < -1))
    assert_right(tmp_path, model, {"x": np.float32([-2, 0, 2])}, "openvino")


def test_attention_on_a_scaled_value(tmp_path):
    model = torch_module(lambda x: ((y := x * 0.5) * 0.25 @ y.T).softmax(1) @ y)
    assert_right(tmp_path, model, {"x": normal(3, 3)}, "onnxruntime")


def test_two_quantizations_that_differ_only_in_their_zero_points(tmp_path):
    model = onnx_model(
        """(float[16] x) => (float[16] y) {
        a = QuantizeLinear(x, s, z)  b = DequantizeLinear(a, s, z)
        c = QuantizeLinear(b, s, other)  y = DequantizeLinear(c, s, other) }""",
        s=np.float32(0.1093),
        z=np.uint8(121),
        other=np.uint8(0),
    )
    assert_right(tmp_path, model, {"x": normal(16)}, "onnxruntime")


def test_a_part_of_some_booleans(tmp_path):
    model = torch_module(lambda x: x.where(x.flip(0), x.roll(1)).chunk(2)[0])
    assert_right(tmp_path, model, {"x": np.array([True, False, True, True])}, "openvino")


def test_a_choice_between_dynamic_and_static_quantization(tmp_path):
    model = onnx_model(
        """(float[4] x, bool[4] c) => (uint8[4] y) {
        q, scale, zero = DynamicQuantizeLinear(x)  real = DequantizeLinear(q, scale, zero)
        chosen = Where(c, real, real)  y = QuantizeLinear(chosen, s, z) }""",
        s=np.float32(0.5),
        z=np.uint8(9),
    )
    inputs = {"x": np.float32([-2, 0, 1, 3]), "c": np.array([True, False, True, True])}
    assert_right(tmp_path, model, inputs, "onnxruntime")


@pytest.mark.parametrize("direction", ["reverse", "bidirectional"])
@pytest.mark.parametrize(("kind", "gates"), [("LSTM", 4), ("GRU", 3)])
def test_a_long_sequence_is_joined_once(kind, gates, direction, tmp_path):
    sides = 1 + (direction == "bidirectional")
    model = onnx_model(
        f"""(float[260,1,3] x, float[{sides},1,2] h)
        => (float[260,{sides},1,2] y, float[{sides},1,2] z)
        {{ y, z = {kind}<hidden_size=2, direction="{direction}">(x, w, r, "", "", h) }}""",
        w=normal(sides, 2 * gates, 3),
        r=normal(sides, 2 * gates, 2, seed=1),
    )
    inputs = {"x": normal(260, 1, 3, seed=2), "h": normal(sides, 1, 2, seed=3)}
    assert_right(tmp_path, model, inputs, "webnn", emulate=False)
    [graph] = bridge.load(tmp_path / "webnn").graphs.values()
    assert max(node.args.get("steps", 0) for node in graph.nodes) == 64


@pytest.mark.parametrize("seed", [180, 181])
def test_products_of_six_axes(seed):
    assert not faults([seed], "openvino")


def written_nodes(path):
    if path.suffix == ".onnx":
        return len(onnx.load(path).graph.node)
    kinds = [layer.get("type") for layer in ElementTree.parse(path).iter("layer")]
    return sum(kind not in ("Const", "Parameter", "Result") for kind in kinds)


@pytest.mark.parametrize("emulate", [True, False])
@pytest.mark.parametrize(
    ("target", "op", "body"),
    [
        ("openvino", "div", "q = Div(a, b)  y = Floor(q)"),
        ("onnxruntime", "softplus", "s = Softplus(a)  y = Log(s)"),
    ],
)
def test_a_workaround_is_reported_and_needs_no_emulation(target, op, body, emulate, tmp_path):
    model = onnx_model(f"(float[4] a, float[4] b) => (float[4] y) {{ {body} }}")
    path = bridge.convert(model, tmp_path, target, emulate=emulate).path
    result = bridge.check(model, [target], emulate=emulate)[target]
    assert (result.verdict, result.findings[0].op) == ("workaround", op)
    added = sum(cause.cost.nodes for cause in result.findings)
    assert 6 < 2 + added <= written_nodes(path) <= 2 * added


def test_softmax_between_resizes(tmp_path):
    model = onnx_model(
        """(float[1,3,6,8] x) => (float[1,3,24,32] y) {
        u = Resize<mode="linear">(x, , s)  v = Softmax<axis=1>(u)
        y = Resize<mode="linear">(v, , s) }""",
        s=np.float32([1, 1, 2, 2]),
    )
    assert_right(tmp_path, model, {"x": normal(1, 3, 6, 8)}, "webnn")


def _softmax_after_each_layer():
    layers = [
        torch.nn.Conv2d(3, 3, 3, padding=1),
        torch.nn.ConvTranspose2d(3, 3, 2, 2),
        torch.nn.AvgPool2d(2),
        torch.nn.MaxPool2d(2),
        torch.nn.Upsample(scale_factor=2),
        torch.nn.InstanceNorm2d(3),
    ]
    first, last = torch.nn.Conv2d(3, 3, 1), torch.nn.Conv2d(3, 2, 1)
    model = torch_module(lambda x: [last(layer(first(x)).tanh().softmax(1)) for layer in layers])
    model.parts = torch.nn.ModuleList([*layers, first, last]).eval()
    return model


def test_softmax_where_chromium_prefers_nchw(tmp_path):
    with preferring_nchw():
        assert_right(tmp_path, _softmax_after_each_layer(), {"x": normal(1, 3, 6, 8)}, "webnn")


def test_that_backend_shows_the_fault_of_an_unshielded_softmax(tmp_path, monkeypatch):
    monkeypatch.setattr("bridge.legalize.conditions.general._TRANSPOSED", (ops.transpose,))
    with preferring_nchw(), pytest.raises(AssertionError):
        assert_right(tmp_path, _softmax_after_each_layer(), {"x": normal(1, 3, 6, 8)}, "webnn")


@pytest.mark.parametrize("keep", [[True, False, True], [False] * 3])
def test_rows_by_a_mask_are_read_and_written_in_openvino(keep, tmp_path):
    model = onnx_model("""(float[n,4] boxes, bool[n] keep) => (float[k,4] y, float[n,4] z) {
        a = NonZero(keep)  b = Transpose(a)  y = GatherND(boxes, b)
        c = Neg(y)  z = ScatterND(boxes, b, c) }""")
    assert_right(tmp_path, model, {"boxes": normal(3, 4), "keep": np.array(keep)}, "openvino")


def test_nearest_resizing_from_one_cell_loads_in_onnx_runtime(tmp_path):
    model = torch_module(
        lambda x: torch.nn.functional.interpolate(x.mean((2, 3), True), x.shape[2:])
    )
    shapes = {"x": [1, 2, "h", "w"]}
    assert_right(tmp_path, model, {"x": normal(1, 2, 5, 7)}, "onnxruntime", shapes=shapes)


@pytest.mark.parametrize("target", BROWSERS)
def test_top_k_and_sort_of_a_long_dynamic_axis(target, tmp_path):
    model = torch_module(
        lambda x: [*x.topk(3), *x.T.sort(dim=0, stable=True), x.round().long().sort().values]
    )
    assert_right(tmp_path, model, {"x": normal(2, 40000) * 1000}, target, shapes={"x": [2, "n"]})


def test_dynamic_quantization_compiles_without_avx_512(tmp_path, monkeypatch):
    model = onnx_model("""(float[4,32] x) => (float[4,32] y) {
        q, scale, zero = DynamicQuantizeLinear(x)  y = DequantizeLinear(q, scale, zero) }""")
    source = saved(model, tmp_path / "source.onnx")
    for name, setting in ONLY_AVX2.items():
        monkeypatch.setenv(name, setting)
    done = command("convert", source, "-o", tmp_path / "out", "--target", "openvino", "--verify")
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("target", ["onnxruntime", "openvino", "webnn"])
def test_quotients_of_small_sigmoids_and_softpluses(target, tmp_path):
    def forward(x):
        gates, scales = x.sigmoid(), torch.nn.functional.softplus(x)
        return gates / gates.sum(-1, keepdim=True), 1 / scales, x / scales.sqrt()

    assert_right(tmp_path, torch_module(forward), {"x": normal(3, 5) - 16}, target)


@pytest.mark.parametrize("target", ["onnxruntime", "openvino", "webnn"])
@pytest.mark.parametrize("dims", [{}, {"h": 1100, "w": 1001, "n": 3303300}])
def test_the_mean_of_a_large_flat_image(target, dims, tmp_path):
    model = onnx_model("""(float[h,w,3] image, float[n] audio) => (float[3] a, float[1] b) {
        a = ReduceMean<axes=[0,1], keepdims=0>(image)  b = ReduceL2(audio) }""")
    image = np.full((1100, 1001, 3), 0.1, np.float32)
    path = bridge.convert(model, tmp_path, target, dims=dims).path
    found = bridge.run(path, {"image": image, "audio": image.ravel()})
    np.testing.assert_allclose(found["a"], 0.1, 1e-4)
    np.testing.assert_allclose(found["b"], 0.1 * image.size**0.5, 1e-4)


def test_openvino_multiplies_over_no_rows(tmp_path):
    model = onnx_model(
        """(float[3,4] x, bool[3] keep) => (float[3,4] y, float[4,4] z) {
        rows = Compress<axis=0>(x, keep)  t = Transpose(rows)
        scores = MatMul(x, t)  p = Softmax(scores)  y = MatMul(p, rows)
        gram = MatMul(t, rows)  z = Add(gram, bias) }""",
        bias=normal(4),
    )
    for keep in ([True, False, True], [False] * 3):
        assert_right(tmp_path, model, {"x": normal(3, 4), "keep": np.array(keep)}, "openvino")
