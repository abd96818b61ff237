"""The OpenVINO files as a user meets them: ports, weights, defaults and bad input."""

import os
import subprocess
import sys
import tracemalloc
from xml.etree import ElementTree

import numpy as np
import openvino
import pytest

import bridge
from bridge.errors import InputError, OutputError, UsageError
from bridge.exporters.openvino import read_metadata, sidecars, write
from bridge.formats import run_file as run
from bridge.ir import Graph, Model, Tensor, Type, evaluate, ops
from bridge.ir.types import float32

RNG = np.random.default_rng(0)
X = RNG.standard_normal((4, 64), np.float32)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "model.xml"


def x_input(name="x"):
    return ops.input(name, "float32", X.shape)


def written(graph, path):
    write(Model({"main": graph}), path)
    return path


def layer_types(path):
    return [layer.get("type") for layer in ElementTree.parse(path).iter("layer")]


def assert_runs_exactly(graph, feeds, path):
    actual, expected = run(written(graph, path), feeds), evaluate(graph, feeds)
    assert list(actual) == list(expected)
    for name in expected:
        np.testing.assert_array_equal(actual[name], expected[name], strict=True)


def test_ports_keep_their_order_when_unused_repeated_or_passed_through(path):
    x, unused = x_input(), ops.input("unused", "int32", [])
    y = ops.relu(x)
    outputs = {"z": y, "a": y, "same": x, "x": x, "fixed": ops.constant(X)}
    assert_runs_exactly(Graph(outputs, [unused, x]), {"x": X, "unused": np.int32(0)}, path)
    model = openvino.Core().read_model(path)
    assert [port.names for port in model.inputs] == [{"unused"}, {"x"}]
    assert [port.names for port in model.outputs] == [{name} for name in outputs]


def test_an_output_may_take_the_name_of_an_input(path):
    x = x_input()
    assert_runs_exactly(Graph({"x": -x, "y": x}), {"x": X}, path)


@pytest.mark.parametrize(
    "name", ["a, b", " a ", "a:0", "</net>&\"'", "a\\", "a\\,b", "größe/入力", "a\n\tb", "0", ","]
)
def test_odd_names_stay_as_they_are(name, path):
    x = x_input(name)
    assert_runs_exactly(Graph({f"y{name}": -x, f"{name}z": x}), {name: X}, path)


def test_a_name_that_xml_cannot_hold_is_refused(path):
    with pytest.raises(OutputError, match="control character"):
        written(Graph({"a\0b": -x_input()}), path)


@pytest.mark.parametrize(
    ("source", "inner"),
    [("bool", "uint8"), ("int64", "int32"), ("uint32", "int32"), ("int16", "int32"),
     ("uint16", "int32"), ("uint64", "int32"), ("float64", "float32"), ("float16", "float32")],
)  # fmt: skip
def test_ports_have_the_source_type(source, inner, path):
    x = ops.input("x", inner, [3])
    graph = Graph({"y": ops.reverse(x), "z": x}, [x], {"x": source}, {"y": source, "z": source})
    assert_runs_exactly(graph, {"x": np.array([0, 1, 300]).astype(source)}, path)


def test_booleans_are_not_converted_between_operators(path):
    x = x_input()
    mask = ops.logical_not(ops.reshape(ops.greater(x, x.scalar(0)), [1, 4, 64]))
    graph = Graph({"y": ops.where(mask, x, -x), "mask": mask}, output_types={"mask": "bool"})
    assert_runs_exactly(graph, {"x": X}, path)
    assert "Convert" not in layer_types(path)


def test_default_settings_give_float32_results(path):
    steps = ops.constant(RNG.integers(-127, 128, (64, 64)), "int8")
    scale, zero = ops.constant(np.full((1, 64), 0.01), "float32"), np.zeros((1, 64), np.int8)
    half = ops.cast(ops.constant(RNG.standard_normal((64, 64)) / 8, "float16"), "float32")
    hidden = ops.gelu(x_input() @ ops.dequantize_linear(steps, scale, ops.constant(zero)) @ half)
    dense = ops.layer_normalization(hidden) @ ops.constant(X.T.copy()) + ops.constant(X[0, :4])
    image = ops.max_pool2d(
        ops.reshape(dense @ ops.tanh(dense), [1, 1, 4, 4]), window_dimensions=[2, 2]
    )
    graph = Graph({"y": ops.conv2d(image, ops.constant(X[:, :1].reshape(1, 1, 2, 2)))})
    bridge.convert(Model({"main": graph}), path, "openvino")
    compiled = openvino.Core().compile_model(path, "CPU")
    np.testing.assert_allclose(compiled(X)[0], evaluate(graph, {"x": X})["y"], 1e-4, 1e-5)


def test_a_tied_weight_is_stored_once_and_not_rounded(path):
    weight = RNG.standard_normal((64, 64), np.float32)
    weight.flags.writeable = False
    written(Graph({"y": x_input() @ ops.constant(weight) @ ops.constant(weight[:])}), path)
    stored = path.with_suffix(".bin").read_bytes()
    assert stored.count(weight.tobytes()) == 1
    assert len(stored) < weight.nbytes + 64


def test_weights_are_not_held_in_memory_together(path):
    shape, stored = (512, 512), RNG.standard_normal((8, 512, 512), np.float32) / 23
    computed = [Tensor(Type(float32, shape), lambda w=w: -w) for w in stored]
    y = ops.input("x", "float32", [1, 512])
    for weight in (*stored, *stored.transpose(0, 2, 1), *computed):
        y = y @ ops.constant(weight)
    graph = Graph({"y": y})
    tracemalloc.start()
    written(graph, path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 4 * stored[0].nbytes
    feeds = {"x": np.ones((1, 512), np.float32)}
    np.testing.assert_allclose(run(path, feeds)["y"], evaluate(graph, feeds)["y"], 1e-3, 1e-4)
    assert sorted(os.listdir(path.parent)) == ["model.bin", "model.xml"]


def test_the_same_graph_gives_the_same_bytes(path):
    graph = Graph({"y": ops.softmax(x_input() * 2, 1), "z": ops.constant(X)})
    files = [
        written(graph, path).read_bytes() + path.with_suffix(".bin").read_bytes() for _ in "ab"
    ]
    assert files[0] == files[1]


def test_several_graphs_and_metadata(path):
    graphs = {name: Graph({"y": x_input() * k}) for k, name in enumerate(["main", "a/b", "A b"])}
    write(Model(graphs, metadata={"target": "<openvino>\n"}), path)
    for k, name in enumerate(graphs):
        np.testing.assert_array_equal(run(path, {"x": X}, name)["y"], X * k)
    assert {path, *sidecars(path)} == set(path.parent.iterdir())
    assert read_metadata(path) == {"target": "<openvino>\n"}
    with pytest.raises(UsageError, match="no graph 'mian'"):
        run(path, {"x": X}, "mian")


def test_integers_that_openvino_would_cut_are_refused(path):
    graph = Graph({"y": ops.input("x", "int32", [1]) + 1}, input_types={"x": "int64"})
    with pytest.raises(UsageError, match="beyond int32"):
        run(written(graph, path), {"x": np.array([2**31])})


@pytest.mark.parametrize(("dtype", "large"), [("int64", -(2**40)), ("uint32", 2**31)])
def test_openvino_itself_refuses_them_too(path, dtype, large):
    graph = Graph({"y": ops.input("x", "int32", [40]) - 1}, input_types={"x": dtype})
    compiled = openvino.Core().compile_model(written(graph, path), "CPU")
    x = np.arange(2**31 - 40, 2**31, dtype=dtype)
    np.testing.assert_array_equal(compiled(x)[0], x - 1)
    x[7] = large
    with pytest.raises(RuntimeError, match="input 'x' has values beyond int32"):
        compiled(x)


def test_an_input_that_is_read_in_place_is_never_written_to(path, monkeypatch):
    file, first = written(Graph({"y": x_input() * 2}), path), X.copy()
    with monkeypatch.context() as patched:
        patched.setattr("bridge.runtimes.openvino._LARGEST_COPY", 0)
        np.testing.assert_array_equal(run(file, {"x": first})["y"], X * 2)
    np.testing.assert_array_equal(run(file, {"x": X + 1})["y"], X * 2 + 2)
    np.testing.assert_array_equal(first, X)


def test_a_damaged_file_is_a_clear_error(path):
    written(Graph({"y": x_input() * ops.constant(X)}), path).with_suffix(".bin").write_bytes(b"0")
    with pytest.raises(InputError, match="cannot read"):
        run(path, {"x": X})
    path.write_text("<net")
    with pytest.raises(InputError, match="cannot read"):
        run(path, {"x": X})
    assert (sidecars(path), read_metadata(path)) == ([], {})


def test_writing_and_running_send_no_telemetry(tmp_path):
    """The hook stops any use of the network, and OpenVINO files its client id under HOME."""
    script = """
import sys, os
sys.addaudithook(lambda name, _: name.startswith(("socket.", "urllib.", "os.fork")) and os._exit(9))
import bridge, numpy
from bridge.ir import Graph, ops
graph = Graph({"y": -ops.input("x", "float32", [])})
bridge.run(bridge.convert(graph, sys.argv[1], "openvino").path, {"x": numpy.float32(1)})
"""
    (home := tmp_path / "home").mkdir()
    environment = {k: v for k, v in os.environ.items() if "TELEMETRY" not in k and k != "CI"}
    command = [sys.executable, "-c", script, tmp_path / "out"]
    subprocess.run(command, env=environment | {"HOME": str(home)}, check=True)
    assert not list(home.iterdir())
