"""--rename, --opset, and the properties that an ONNX file carries."""

import json

import onnx
import onnxruntime
import pytest

import bridge
from bridge.cli import main
from bridge.errors import UnsupportedModelError, UsageError
from bridge.legalize.opsets import OPSETS
from tests.faults.checking import onnx_model, saved
from tests.importers.onnx.building import assert_same, i64, normal
from tests.suites.pitfalls import expected

FEEDS = {"a": normal(3, 4), "b": normal(3, 4, seed=1)}


@pytest.fixture
def pair():
    ports = "(float[n, 4] a, float[n, 4] b) => (float[n, 4] y, bool[n, 4] z)"
    return onnx_model(f"{ports} {{ y = Sub(a, b) z = Less(a, b) }}")


@pytest.mark.parametrize("suffix", ["onnx", "xml", "json"])
def test_renamed_ports_run_and_verify(pair, suffix, tmp_path):
    source, output = saved(pair, tmp_path / "source.onnx"), tmp_path / f"out.{suffix}"
    names = ["--rename", "a=b", "--rename", "b=a", "--rename", "z=is less"]
    assert main(["convert", str(source), "-o", str(output), "--shape", "a=n,4", *names]) == 0
    outputs = bridge.run(output, {"b": FEEDS["a"], "a": FEEDS["b"]})
    assert list(outputs) == ["y", "is less"]
    assert_same(outputs, expected(pair, FEEDS))
    assert bridge.verify(source, output).passed


def test_data_and_examples_may_have_the_old_names(pair, tmp_path):
    options = {"rename": {"a": "first"}, "example_inputs": FEEDS, "verify": True}
    path = bridge.convert(pair, tmp_path / "out.onnx", **options).path
    for data in (FEEDS, {"first": FEEDS["a"], "b": FEEDS["b"]}):
        assert bridge.verify(pair, path, data=data).passed


@pytest.mark.parametrize(
    ("names", "message"),
    [
        ({"aa": "x"}, "no input or output 'aa' to rename. Did you mean 'a'"),
        ({"a": "y"}, "2 ports would be called 'y'"),
        ({"a": ""}, "paired with a port's name"),
        (["a"], "must be a dict"),
    ],
)
def test_bad_names(pair, names, message):
    with pytest.raises(UsageError, match=message):
        bridge.load(pair, rename=names)


@pytest.mark.parametrize("opset", OPSETS)
def test_each_opset_is_written_and_right(opset, tmp_path):
    """These operators, or their attributes, came after the oldest opset."""
    model = onnx_model(
        """(float[n, 2, 6, 6] x) => (float[n, 2] y, float[n, 2, 4, 4] z, float[m] flat) {
            normal = LayerNormalization(x, scale)
            smooth = Gelu(normal)
            near = Gelu<approximate="tanh">(smooth)
            hard = HardSwish(near)
            upper = Trilu(hard)
            y = ReduceMax<keepdims=0>(upper, axes)
            mean = AveragePool<kernel_shape=[2, 2], dilations=[2, 2]>(upper)
            norm = LpPool<kernel_shape=[2, 2], dilations=[2, 2]>(upper)
            z = Add(mean, norm)
            twice = Concat<axis=0>(y, y)
            rows = Shape<end=1>(twice)
            flat = ConstantOfShape(rows)
        }""",
        opset=20, scale=normal(6), axes=i64(2, 3),
    )  # fmt: skip
    path = bridge.convert(model, tmp_path, "onnxruntime", opset=opset).path
    onnx.checker.check_model(path, full_check=True)
    assert [x.version for x in onnx.load(path).opset_import] == [opset]
    feeds = {"x": normal(3, 2, 6, 6)}
    assert_same(bridge.run(path, feeds), expected(model, feeds))


def test_what_an_opset_cannot_hold_is_refused(tmp_path):
    model = onnx_model(
        "(float[1, 256] x) => (float[1, 64] y) { y = MatMul(x, w) }", w=normal(256, 64)
    )
    with pytest.raises(UnsupportedModelError, match=r"opset 17 has no .*\n.*\n.*later --opset"):
        bridge.convert(model, tmp_path, "onnxruntime", weights="int4", opset=17)


@pytest.mark.parametrize(
    ("output", "opset", "message"),
    [("m.onnx", 12, "from 13 to 23"), ("m.onnx", 0, "from 13"), ("m.xml", 17, "for ONNX files")],
)
def test_bad_opsets(pair, output, opset, message, tmp_path):
    with pytest.raises(UsageError, match=message):
        bridge.convert(pair, tmp_path / output, opset=opset)


PROPERTIES = {"names": "{0: 'café', 1: \"<b>&\"}\n\tend", "sample rate": "22050", "bell": "\a"}


def test_properties_reach_every_format(pair, tmp_path):
    onnx.helper.set_model_props(pair, PROPERTIES)
    paths = {
        suffix: bridge.convert(pair, tmp_path / f"m.{suffix}", dims={"n": 3}).path
        for suffix in ("json", "onnx", "xml")
    }
    bundle = json.loads(paths["json"].read_bytes())
    assert bundle["metadata"]["properties"] == PROPERTIES
    network = pytest.importorskip("openvino").Core().read_model(paths["xml"])
    assert network.get_rt_info(["framework", "names"]).astype(str) == PROPERTIES["names"]
    again = [bridge.convert(paths[x], tmp_path / f"{x}.onnx").path for x in ("json", "onnx")]
    for path in (paths["onnx"], *again):
        onnx.checker.check_model(path)
        found = onnxruntime.InferenceSession(path).get_modelmeta().custom_metadata_map
        assert {key: text for key, text in found.items() if key != "webnn-bridge"} == PROPERTIES


def test_advice_on_where_to_cut_is_short_and_works():
    names = [f"decoder_generator_residual_block_{index}_output" for index in range(200)]
    nodes = " ".join(f"{name} = Relu(x)" for name in names)
    model = onnx_model(f"(float[2] x) => (float[2] y) {{ {nodes} y = Sum({','.join(names)}) }}")
    model.graph.node[-1].op_type = "Unheard"
    with pytest.raises(UnsupportedModelError) as refusal:
        bridge.load(model)
    assert len(str(refusal.value)) < 500
    cut = str(refusal.value).rpartition("--outputs ")[2].split(",")
    assert list(bridge.load(model, outputs=cut).graph.outputs) == names[: len(cut)]
