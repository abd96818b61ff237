"""ONNX models whose length, rank or branch a dynamic size decides."""

import numpy as np
import onnx
import onnxruntime
import pytest

import bridge
from bridge.errors import CheckError, UnsupportedModelError
from tests.harness import converted
from tests.importers.onnx.building import assert_same, build, i32, i64, integers, normal

RUNTIMES = ("onnxruntime", "openvino", "webnn")


def dynamic(nodes, axes, example, constants=None, outputs="y"):
    """`axes` names the dynamic axes of each input, by position."""
    model = build(nodes, example, constants, outputs)
    for port in model.graph.input:
        for axis, name in axes.get(port.name, {}).items():
            port.type.tensor_type.shape.dim[axis].dim_param = name
    return model


def assert_right(model, feeds, target="onnxruntime", atol=1e-5, **options):
    quiet = onnxruntime.SessionOptions()
    # With more threads, it quantizes each share of a batch's hidden states on its own.
    quiet.log_severity_level, quiet.intra_op_num_threads = 4, 1
    session = onnxruntime.InferenceSession(model.SerializeToString(), quiet)
    with converted(model, target, **options) as conversion:
        for feed in feeds:
            assert_same(bridge.run(conversion.path, feed), session.run(None, feed), atol=atol)


def weights(gates):
    shapes = {"w": (2, 5 * gates, 4), "r": (2, 5 * gates, 5), "b": (2, 10 * gates)}
    return {name: normal(*shape, seed=gates) / 2 for name, shape in shapes.items()}


FORM = 'hidden_size = 5, direction = "bidirectional"'
STEPS = [(7, (7, 0, 3)), (1, (1,))]
LAYERS = {
    "GRU": (f"y, h = GRU<{FORM}, linear_before_reset = 1>(x, w, r, b, n)", "y, h", weights(3)),
    "LSTM": (f"y, h, c = LSTM<{FORM}>(x, w, r, b, n)", "y, h, c", weights(4)),
    "RNN": (f"y, h = RNN<{FORM}>(x, w, r, b, n)", "y, h", weights(1)),
    "clip and peepholes": (
        f'y, h, c = LSTM<{FORM}, clip = 0.7>(x, w, r, b, "", "", "", p)',
        "y, h, c",
        weights(4) | {"p": normal(2, 15)},
    ),
    "quantized": (
        f"y, h, c = com.microsoft.DynamicQuantizeLSTM<{FORM}>(x, w, r, b, , , , , s, z, s, z)",
        "y, h, c",
        weights(4)
        | {"w": integers(np.int8, 2, 4, 20) // 2, "r": integers(np.int8, 2, 5, 20) // 2}
        | {"s": np.float32([0.01, 0.02]), "z": np.int8([0, 0])},
    ),
}


@pytest.mark.parametrize(
    ("layer", "target"),
    [*((layer, "onnxruntime") for layer in LAYERS), ("LSTM", "openvino"), ("GRU", "webnn")],
)
def test_a_recurrent_layer_takes_any_length(layer, target):
    nodes, outputs, constants = LAYERS[layer]
    feeds = [{"x": normal(steps, len(n), 4), "n": i32(*n)} for steps, n in STEPS]
    axes = {"x": {0: "steps", 1: "batch"}, "n": {0: "batch"}}
    assert_right(dynamic(nodes, axes, feeds[0], constants, outputs), feeds, target)


def test_verify_draws_lengths_that_fit_the_sequence(tmp_path):
    nodes, outputs, constants = LAYERS["RNN"]
    model = build(nodes, {"x": normal(2, 3, 4), "n": i32(1, 2, 2)}, constants, outputs)
    assert bridge.verify(model, bridge.convert(model, tmp_path, "onnxruntime").path).passed


@pytest.mark.parametrize("bound", ["count", "endless"])
def test_the_loop_that_tf2onnx_writes_has_the_length_of_its_input(bound):
    """Its condition compares the counter with the length, both as floats."""
    nodes = """
        shape = Shape<end = 1>(x)  count = Squeeze(shape, zero)  length = Cast<to = 1>(count)
        first = Cast<to = 1>(start)  any = Less(first, length)
        last_at, last, y = Loop(BOUND, any, start, h)<body = step(int64 i, bool c, at, old)
            => (again, next, new, row) {
                item = Gather(x, at)  sum = Add(item, old)  new = Tanh(sum)  row = Identity(new)
                next = Add(at, one)  real = Cast<to = 1>(next)  again = Less(real, length) }>
    """
    constants = {"zero": i64(0), "start": np.int32(0), "one": np.int32(1), "h": normal(3)}
    feeds = [{"x": normal(steps, 3)} for steps in (6, 1)]
    constants["endless"] = np.int64(2**63 - 1)
    model = dynamic(nodes.replace("BOUND", bound), {"x": {0: "steps"}}, feeds[0], constants)
    assert str(bridge.load(model).graph.outputs["y"].shape[0]) == "steps"
    assert_right(model, feeds)


def rows(*counts):
    return [{"x": normal(count, 3)} for count in counts]


def by_rows(nodes, **constants):
    return dynamic(nodes, {"x": {0: "n"}}, rows(2)[0], constants)


def branching(then, otherwise, after="y = Identity(z)"):
    """A model that tests whether it has more than 4 rows."""
    nodes = f"""n = Shape<end = 1>(x)  many = Greater(n, four)
        z = If(many)<then_branch = a() => (p) {{ {then} }},
            else_branch = b() => (q) {{ {otherwise} }}>  {after}"""
    return by_rows(nodes, zero=i64(0), four=i64(4), w=normal(3, 2), order=i64(1))


@pytest.mark.parametrize("target", RUNTIMES)
def test_a_squeeze_without_axes_takes_a_batch_of_one(target):
    assert_right(by_rows("s = Squeeze(x)  y = Softmax<axis = 0>(s)"), rows(1, 2), target)


def test_the_main_graph_has_the_declared_rank():
    model = by_rows("y = Squeeze(x)")
    assert list(bridge.load(model).graphs) == ["n=2..", "n=1"]
    model.graph.output[0].CopyFrom(onnx.helper.make_tensor_value_info("y", 1, [3]))
    assert list(bridge.load(model).graphs) == ["n=1", "n=2.."]
    assert list(bridge.load(model, dims={"n": "2..8"}).graphs) == ["main"]


@pytest.mark.parametrize(
    ("then", "otherwise", "graphs"),
    [
        ("p = Exp(x)", "q = Neg(x)", 1),
        ("p = MatMul(x, w)", "q = Neg(x)", 2),
        ("p = ReduceSum<keepdims = 0>(x, zero)", "q = Neg(x)", 2),
        ("v = Gather(x, four)  p = Add(x, v)", "q = Neg(x)", 2),
        (
            "p = Slice(x, zero, four)",
            "k = Sub(four, n)  pads = Concat<axis = 0>(zero, zero, k, zero)  q = Pad(x, pads)",
            2,
        ),
    ],
)
def test_an_if_on_a_size_keeps_both_branches(then, otherwise, graphs):
    model = branching(then, otherwise)
    assert len(bridge.load(model).graphs) == graphs
    assert_right(model, rows(1, 4, 5, 9))


def test_sizes_at_which_the_source_fails_are_left_out():
    model = branching("p = Neg(x)", "q = Transpose(w)", "y = MatMul(z, w)")
    assert_right(model, rows(2, 6))
    model = branching("p = Neg(x)", "q = MatMul(x, w)", "y = MatMul(z, w)")
    loaded = bridge.load(model, dims={"n": "1..9"})
    assert list(loaded.graphs) == ["main"] and "left out" in loaded.assumptions[0]
    assert_right(model, rows(6))


def test_a_range_that_cannot_be_met_is_an_error():
    with pytest.raises(UnsupportedModelError, match=r"at n=1\.\.4"):
        bridge.load(branching("p = Neg(x)", "q = local.Unknown(x)"))
    model = by_rows(
        """s = Squeeze(x)  shape = Shape(s)  rank = Size(shape)  flat = Equal(rank, one)
        y = If(flat)<then_branch = a() => (p) { p = local.Unknown(s) },
            else_branch = b() => (q) { q = Neg(s) }>""",
        one=np.int64(1),
    )
    assert list(bridge.load(model).graphs) == ["main"]
    with pytest.raises(UnsupportedModelError, match="at n=1"):
        bridge.load(model, dims={"n": "1..8"})


def test_a_branch_in_which_the_source_fails_stops_the_run(tmp_path):
    """As in Silero VAD, whose two sample rates take chunks of different lengths."""
    nodes = """high = Equal(rate, usual)
        y = If(high)<then_branch = a() => (p) { p = MatMul(x, w) },
            else_branch = b() => (q) { q = MatMul(x, half) }>"""
    feed = {"x": normal(1, 4), "rate": np.array(16000)}
    constants = {"usual": np.int64(16000), "w": normal(4, 2), "half": normal(2, 2)}
    model = dynamic(nodes, {"x": {1: "samples"}}, feed, constants)
    path = bridge.convert(model, tmp_path, "onnxruntime", dims={"samples": 4}).path
    np.testing.assert_allclose(bridge.run(path, feed)["y"], feed["x"] @ normal(4, 2), rtol=1e-5)
    with pytest.raises(CheckError, match="fails at these sizes"):
        bridge.run(path, feed | {"rate": np.array(8000)})
    assert bridge.verify(model, path).passed
