"""Ports, names, weights and the forms that ONNX Runtime fuses."""

import shutil
import tracemalloc

import ml_dtypes
import numpy as np
import onnx
import onnxruntime
import pytest

from bridge.errors import InputError, RunError, UsageError
from bridge.exporters.onnx import files, read_metadata, sidecars, write
from bridge.formats import run_file as run
from bridge.ir import DataType, Graph, Model, Origin, Tensor, Type, evaluate, ops, originating
from bridge.legalize import legalize, load_profile

X = np.array([1, -2, 3], np.float32)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "model.onnx"


def written(graph, path):
    write(Model({"main": graph}), path)
    onnx.checker.check_model(path, full_check=True)
    return onnx.load(path)


def op_types(model):
    return [node.op_type for node in model.graph.node]


def lists(outputs):
    return [(name, array.tolist()) for name, array in outputs.items()]


def test_ports_keep_their_names_and_order(path):
    unused, x = ops.input("unused", "int32", [1]), ops.input("x", "float32", [3])
    y = ops.relu(x)
    outputs = {"z": y, "again": y, "x": x, "copy": x, "fixed": ops.constant(X)}
    model = written(Graph(outputs, [unused, x]), path)
    assert [port.name for port in model.graph.input] == ["unused", "x"]
    assert [port.name for port in model.graph.output] == list(outputs)
    assert lists(run(path, {"x": X, "unused": [0]})) == [
        ("z", [1, 0, 3]),
        ("again", [1, 0, 3]),
        *((name, [1, -2, 3]) for name in ("x", "copy", "fixed")),
    ]


@pytest.mark.parametrize("name", ["a b/c:0", "名前", "nul\0", "\udcff", "relu", "neg.constant"])
def test_odd_names_and_an_output_with_an_inputs_name(name, path):
    x = ops.input(name, "float32", [3])
    written(Graph({name: -ops.relu(x), "": x + 1}), path)
    assert lists(run(path, {name: X})) == [(name, [-1, 0, -3]), ("", [2, -1, 4])]


@pytest.mark.parametrize(
    "source, inner",
    [
        (np.bool_, "uint8"),
        (np.int16, "int32"),
        (np.int64, "int32"),
        (np.float64, "float32"),
        (ml_dtypes.bfloat16, "float32"),
    ],
)
def test_ports_have_the_sources_type(source, inner, path):
    name, x = np.dtype(source).name, np.array([1, 0, 1]).astype(source)
    y = ops.slice(ops.input("x", inner, [3]), [1], [2])
    written(Graph({"y": y}, None, {"x": name}, {"y": name}), path)
    result = run(path, {"x": x})["y"]
    assert (result.dtype, result.tolist()) == (x.dtype, [0, 1])


def test_a_narrowed_input_is_range_checked(path):
    written(Graph({"y": -ops.input("x", "int32", [1])}, None, {"x": "int64"}), path)
    with pytest.raises(UsageError, match="the range of int32"):
        run(path, {"x": np.array([2**31])})


def test_booleans_and_indices_need_no_casts(path):
    x, mask = ops.input("x", "float32", [3]), ops.input("mask", "uint8", [1, 3])
    both = ops.logical_and(ops.greater(x, x.scalar(0)), ops.reshape(mask, [3]))
    at = ops.cast(ops.arg_max(x, 0), "int64")
    picked = ops.gather(x, ops.constant(np.array([-1, 0])))
    outputs = {"both": both, "y": ops.where(both, x, -x), "at": at, "picked": picked}
    model = written(Graph(outputs, None, {"mask": "bool"}, {"both": "bool"}), path)
    assert not {"Cast", "Clip", "Identity"} & set(op_types(model))


def test_nodes_carry_their_layers_names(path):
    with originating(Origin("encoder.act")):
        y = ops.linear(ops.input("x", "float32", [3]), alpha=2, beta=1)
    names = [node.name for node in written(Graph({"y": y}), path).graph.node]
    assert names == ["encoder.act", "encoder.act#1"]


def fused(graph, path):
    written(legalize(graph, load_profile("onnxruntime")).graph, path)
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_EXTENDED
    options.optimized_model_filepath = str(path.with_name("fused.onnx"))
    onnxruntime.InferenceSession(path, options)
    return op_types(onnx.load(options.optimized_model_filepath))


def test_onnx_runtime_fuses_a_convolution_and_its_activation(path):
    y = ops.conv2d(
        ops.input("x", "float32", (1, 2, 4, 4)), ops.constant(np.ones((2, 2, 1, 1), "f"))
    )
    graph = Graph({"y": ops.average_pool2d(ops.relu(y))})
    assert fused(graph, path) == ["FusedConv", "GlobalAveragePool"]


def test_onnx_runtime_fuses_blocked_weights(path):
    weight, zero_point = (ops.constant(np.ones((n, 16)), "int4") for n in (64, 2))
    weight = ops.dequantize_linear(weight, ops.constant(np.ones((2, 16), "f")), zero_point)
    graph = Graph({"y": ops.input("x", "float32", (1, 64)) @ weight})
    assert fused(graph, path) == ["MatMulNBits"]


@pytest.mark.parametrize(
    ("queries", "keys", "heads", "depth"), [(5, 7, 3, 4), (4, 4, 4, 4), (1, 6, 2, 8), (6, 2, 1, 3)]
)
def test_attention_reads_its_heads_in_place(path, queries, keys, heads, depth):
    rng, lengths = np.random.default_rng(0), {"q": queries, "k": keys, "v": keys}
    feeds = {n: rng.standard_normal((1, size, heads * depth), "f") for n, size in lengths.items()}
    q, k, v = (
        ops.transpose(
            ops.reshape(ops.input(name, "float32", x.shape), [1, x.shape[1], heads, depth]),
            permutation=[0, 2, 3, 1] if name == "k" else [0, 2, 1, 3],
        )
        for name, x in feeds.items()
    )
    graph = Graph({"y": ops.softmax(q @ k * 0.3, 3) @ v})
    assert "Transpose" not in fused(graph, path)
    np.testing.assert_allclose(run(path, feeds)["y"], evaluate(graph, feeds)["y"], 1e-5, 1e-6)


def test_logits_are_not_copied_and_their_table_stays_tied(path):
    table = ops.constant(np.random.default_rng(0).random((300, 40), "f"))
    rows = ops.reshape(ops.gather(table, ops.input("ids", "int32", (2, 3))), [6, 40])
    graph = Graph({"y": ops.reshape(ops.gemm(rows, table, b_transpose=True), [2, 3, 300])})
    assert fused(graph, path)[-1] == "MatMul"
    assert path.stat().st_size < 1.1 * table.type.nbytes
    feeds = {"ids": np.arange(6, dtype=np.int32).reshape(2, 3)}
    np.testing.assert_allclose(run(path, feeds)["y"], evaluate(graph, feeds)["y"], 1e-5)


def test_a_residual_sum_stays_apart_from_its_layer_normalization(path):
    x, skip = (ops.input(name, "float32", (1, 4, 8)) for name in "xs")
    weight = ops.constant(np.full(8, 2, "f"))
    y = ops.layer_normalization(x + skip, scale=weight, bias=weight, axes=[2])
    assert fused(Graph({"y": y}), path) == ["Add", "Reshape", "LayerNormalization"]


WEIGHT = np.arange(3 * 1024, dtype=np.float32).reshape(1024, 3)


def weighted(function):
    x = ops.input("x", "float32", [3])
    return Graph({"y": function(x * ops.constant(WEIGHT), ops.constant(WEIGHT))})


def test_tied_weights_are_stored_once_and_the_bytes_repeat(path):
    written(weighted(ops.add), path)
    first = path.read_bytes()
    written(weighted(ops.add), path)
    assert path.read_bytes() == first
    assert first.count(WEIGHT.tobytes()) == 1
    assert list(path.parent.iterdir()) == [path]


def test_graphs_share_one_weights_file(path):
    graphs = {"add": weighted(ops.add), "a/b": weighted(ops.sub), "A:b": weighted(ops.mul)}
    write(Model(graphs, metadata={"target": "t"}), path)
    names = ["model.a_b.onnx", "model.A_b_.onnx", "model.onnx.data"]
    assert [file.name for file in sidecars(path)] == names
    assert path.with_name(names[2]).read_bytes() == WEIGHT.tobytes()
    assert read_metadata(path) == {"target": "t"}
    for graph, combine in ((None, np.add), ("a/b", np.subtract), ("A:b", np.multiply)):
        np.testing.assert_array_equal(run(path, {"x": X}, graph)["y"], combine(X * WEIGHT, WEIGHT))
    with pytest.raises(UsageError, match="no graph 'sub'"):
        run(path, {"x": X}, "sub")
    assert sidecars(shutil.copy(path, path.with_name("copy.onnx"))) == []


def test_weights_move_out_near_protobufs_limit(path, monkeypatch):
    monkeypatch.setattr(files, "_SINGLE_FILE_BYTES", WEIGHT.nbytes)
    written(weighted(ops.add), path)
    assert path.stat().st_size < 1000
    np.testing.assert_array_equal(run(path, {"x": X})["y"], X * WEIGHT + WEIGHT)


def test_weights_are_streamed(path):
    type = Type(DataType.float32, (4096, 4096))
    weight = ops.constant(Tensor(type, lambda: np.broadcast_to(np.float32(1), type.shape)))
    graph = Graph({"y": ops.input("x", "float32", (1, 4096)) @ weight})
    tracemalloc.start()
    write(Model({"main": graph}), path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < type.nbytes / 2 < type.nbytes < path.stat().st_size
    path.unlink()


@pytest.mark.parametrize("content", [b"", b"not a model", b"\x3a\xff\xff\xff\x7f", b"\x72\x01\xff"])
def test_a_broken_file_is_an_error_and_has_no_notes(content, path):
    path.write_bytes(content)
    assert (sidecars(path), read_metadata(path)) == ([], {})
    with pytest.raises(RunError, match="ONNX Runtime refused"):
        run(path, {})


def test_a_missing_file(path):
    with pytest.raises(InputError, match="there is no file"):
        run(path, {})
