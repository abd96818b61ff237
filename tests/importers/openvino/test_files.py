"""Whole files: their ports, weights, variables, and what is refused."""

import numpy as np
import pytest
from onnx import parser

import bridge
from bridge.errors import CheckError, InputError, OutputError, UnsupportedModelError, UsageError
from bridge.importers.dispatch import describe_source
from bridge.importers.options import ImportOptions
from bridge.ir import evaluate, ops
from tests.harness import convert_and_run, converted
from tests.importers.openvino.models import (
    assert_as_openvino,
    constant,
    named,
    node,
    normal,
    ov,
    parameter,
    saved,
    whole,
)

X = normal(2, 64)


def dense(x):
    return node("Relu", node("MatMul", x, normal(64, 64)))


@pytest.mark.parametrize("target", ["onnxruntime", "openvino", "webnn"])
def test_what_openvinos_converter_writes_keeps_its_dynamic_shapes(target, converter_output):
    with converted(converter_output, target) as conversion:
        for x in (normal(1, 3, 16, 16), normal(2, 3, 21, 30)):
            assert_as_openvino(converter_output, [x], bridge.run(conversion.path, {"x": x}))


@pytest.fixture(scope="module")
def converter_output(tmp_path_factory):
    torch = pytest.importorskip("torch")
    nn, functional = torch.nn, torch.nn.functional

    class Net(nn.Module):
        def __init__(self):
            super().__init__()
            self.stem = nn.Sequential(
                nn.Conv2d(3, 4, 3, 2, 1),
                nn.GroupNorm(2, 4),
                nn.SiLU(),
                nn.MaxPool2d(2, ceil_mode=True),
            )
            self.lstm, self.norm = nn.LSTM(4, 4, batch_first=True), nn.LayerNorm(4)

        def forward(self, x):
            y = functional.interpolate(self.stem(x), scale_factor=2, mode="bilinear")
            z = self.norm(self.lstm(y.flatten(2).transpose(1, 2))[0])
            heads = z.view(z.shape[0], -1, 2, 2).transpose(1, 2)
            return functional.scaled_dot_product_attention(heads, heads, heads)[:, :, 1:], y.mean(2)

    torch.manual_seed(0)
    example = torch.ones(1, 3, 16, 16)
    model = ov.convert_model(Net().eval(), example_input=example, input=[-1, 3, -1, -1])
    ov.save_model(model, path := tmp_path_factory.mktemp("converter") / "m.xml")
    return path


@pytest.mark.parametrize("type", ["u8", "i8", "u4", "i4"])
def test_a_compressed_weight_stays_compressed(type, tmp_path):
    def layer(x):
        steps, zeros = (
            node(
                "Convert",
                constant(whole(0, 7, *shape), getattr(ov.Type, type)),
                destination_type="f16",
            )
            for shape in ((48, 2, 32), (48, 2, 1))
        )
        scale = np.float16(2.0 ** whole(-6, 0, 48, 2, 1))
        groups = node("Multiply", node("Subtract", steps, zeros), scale)
        weight = node("Reshape", groups, [48, 64], special_zero=False)
        return node("MatMul", x, node("Convert", weight, destination_type="f32"), transpose_b=True)

    path = saved(tmp_path, layer, X)
    [weight] = [n for n in bridge.load(path).graph.nodes if n.op is ops.dequantize_linear]
    assert weight.args["input"].is_constant and weight.args["scale"].shape == (48, 2)
    assert weight.args["input"].dtype.bits == int(type[1])
    assert_as_openvino(path, [X], convert_and_run(path, named([X]), "webnn"))


@pytest.mark.parametrize("type", ["bf16", "f16", "i16", "u16", "boolean"])
def test_weights_of_other_types(type, tmp_path):
    weight = constant(whole(0, 2 if type == "boolean" else 200, 64), getattr(ov.Type, type))
    path = saved(tmp_path, lambda x: node("Add", x, node("ConvertLike", weight, x)), X)
    assert_as_openvino(path, [X], evaluate(bridge.load(path).graph, named([X])))


def test_verify_compares_with_openvino(tmp_path):
    def noisy(x):
        noise = node(
            "RandomUniform", [2, 64], 1.0, 3.0, output_type="f32", global_seed=0, op_seed=0
        )
        return node("Add", node("FakeQuantize", dense(x), 0.0, 25.5, 0.0, 25.5, levels=256), noise)

    path = saved(tmp_path, noisy, X)
    written = bridge.convert(path, tmp_path / "m.onnx").path
    assert bridge.verify(path, written).passed
    (other := tmp_path / "other").mkdir()
    assert not bridge.verify(saved(other, dense, X), written).passed


def test_a_graph_can_be_cut(tmp_path):
    def layers(x):
        (inner := dense(x)).set_names({"inner"})
        (last := node("Tanh", inner)).get_node().set_friendly_name("last")
        return node("Negative", last)

    path, cut = saved(tmp_path, layers, X), {"inputs": ["inner"], "outputs": ["last"]}
    written = bridge.convert(path, tmp_path / "m.onnx", **cut).path
    np.testing.assert_allclose(bridge.run(written, {"inner": X})["last"], np.tanh(X), atol=1e-6)
    assert bridge.verify(path, written).passed


@pytest.mark.parametrize("first", [0.0, 2.0])
def test_a_variable_is_state(first, tmp_path):
    x = parameter([-1, 64], name="x")
    start = node("Broadcast", first, node("ShapeOf", x.output(0), output_type="i32"))
    read = ov.opset16.read_value(start, "total", np.float32, ov.PartialShape([-1, 64]))
    total = node("Add", read.output(0), x.output(0))
    total.set_names({"y"})
    model = ov.Model(
        [ov.opset16.result(total)], [ov.opset16.assign(total.get_node(), "total")], [x]
    )
    ov.save_model(model, path := tmp_path / "m.xml")
    assert bridge.load(path).state["present.total"] == "past.total"
    assert bridge.verify(path, bridge.convert(path, tmp_path / "m.onnx").path).passed


def test_the_bounds_of_a_size_are_kept(tmp_path):
    path = saved(tmp_path, dense, X, shapes=[[(2, 8), 64]])
    with pytest.raises(UsageError, match="2 to 8"):
        convert_and_run(path, {"x0": normal(9, 64)}, "onnxruntime")
    with pytest.raises(UsageError, match="8 at most"):
        bridge.load(path, dims={"x0_0": 9})


def test_our_own_file_keeps_its_sizes_and_its_checks(tmp_path):
    source = parser.parse_model("""<ir_version: 9, opset_import: ["": 18]>
        g (float[batch, n] x, int64[1] i) => (float[batch, 1, 2] y) {
        pairs = Constant<value_ints = [0, -1, 2]>()  rows = Reshape(x, pairs)
        y = Gather<axis = 1>(rows, i) }""")
    path = bridge.convert(source, tmp_path / "m.xml", dims={"batch": "1..4"}).path
    with converted(path, "onnxruntime") as back:
        found = bridge.run(back.path, {"x": X, "i": np.int64([3])})["y"]
        np.testing.assert_array_equal(found[:, 0], X[:, 6:8])
        with pytest.raises(UsageError, match="batch"):
            bridge.run(back.path, {"x": normal(5, 2), "i": np.int64([0])})
        with pytest.raises(CheckError):
            bridge.run(back.path, {"x": X, "i": np.int64([32])})


def test_every_other_operator_is_named(tmp_path):
    def layers(x):
        return [node("Bucketize", x, [0.0, 1.0], output_type="i32"), node("SearchSorted", x, x)]

    path = saved(tmp_path, layers, X)
    with pytest.raises(UnsupportedModelError) as refusal:
        bridge.load(path)
    assert {problem.op for problem in refusal.value.problems} == {"Bucketize", "SearchSorted"}
    assert set(describe_source(path, ImportOptions()).unsupported) == {"Bucketize", "SearchSorted"}


@pytest.mark.parametrize(
    ("suffix", "damage", "message"),
    [
        (".bin", None, "needs its weights"),
        (".bin", lambda data: data[:-1], "too short"),
        (".bin", lambda _: b"version https://git-lfs.github.com/spec/v1", "git lfs pull"),
        (".xml", lambda text: text[:-30], "damaged"),
        (".xml", lambda text: text.replace(b'from-layer="0"', b'from-layer="77"'), "damaged"),
        (
            ".xml",
            lambda text: text.replace(
                b'from-layer="0" from-port="0"', b'from-layer="3" from-port="1"'
            ),
            "cycle",
        ),
        (".xml", lambda text: text.replace(b'version="11"', b'version="7"'), "version 7"),
        (".xml", lambda _: b'<?xml version="1.0"?><svg/>', "not OpenVINO IR"),
    ],
)
def test_a_bad_file_gets_a_clear_error(suffix, damage, message, tmp_path):
    path = saved(tmp_path, dense, X)
    file = path.with_suffix(suffix)
    file.write_bytes(damage(file.read_bytes())) if damage else file.unlink()
    with pytest.raises(InputError, match=message):
        bridge.load(path)


def test_a_conversion_does_not_overwrite_its_source(tmp_path):
    path = saved(tmp_path, dense, X)
    with pytest.raises(OutputError, match="is the input"):
        bridge.convert(path, path)
    with pytest.raises(InputError, match=r"m\.xml"):
        bridge.load(path.with_suffix(".bin"))
