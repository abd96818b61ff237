"""Reading models: mapped weights, external data, and files that are damaged."""

import contextlib
import tracemalloc

import numpy as np
import onnx
import pytest
from onnx import TensorProto, helper, numpy_helper

from bridge.errors import BridgeError, InputError
from bridge.importers.onnx import describe
from bridge.importers.summary import Port
from bridge.ir import evaluate
from models import samples
from tests.importers.onnx.building import agrees, assert_same, build, i64, imported, normal
from tests.suites.pitfalls import expected

X = {"x": normal(2, 1024)}
W = normal(1024, 512)


def dense():
    return build("y = MatMul(x, w)", X, {"w": W})


def save(model, path, **options):
    onnx.save(model, path, **options)
    return path


def external(folder, **place):
    """A model in `folder`, whose weight is in w.bin unless `place` says otherwise."""
    folder.mkdir(exist_ok=True)
    (folder / "w.bin").write_bytes(W.tobytes())
    tensor = TensorProto(dims=W.shape, data_type=TensorProto.FLOAT, data_location="EXTERNAL")
    for key, value in {"location": "w.bin", **place}.items():
        tensor.external_data.add(key=key, value=value)
    (folder / "m.onnx").write_bytes(build("y = MatMul(x, w)", X, {"w": tensor}).SerializeToString())
    return folder / "m.onnx"


def as_float_data():
    return build("y = MatMul(x, w)", X, {"w": helper.make_tensor("", 1, W.shape, W.reshape(-1))})


def in_a_branch():
    branch = "g () => (float[2,512] p) { w = Constant<value = float {0}>()  p = MatMul(x, w) }"
    model = build(f"y = If<then_branch = {branch}, else_branch = {branch}>(c)", X, {"c": True})
    for attribute in model.graph.node[0].attribute:
        attribute.g.node[0].attribute[0].t.CopyFrom(numpy_helper.from_array(W))
    return model


@pytest.mark.parametrize("make", [dense, as_float_data, in_a_branch, external])
def test_weights_are_read_in_place(make, tmp_path):
    path = external(tmp_path) if make is external else save(make(), tmp_path / "m.onnx")
    tracemalloc.start()
    graph = imported(path).graph
    [weight] = [node.args["tensor"].array() for node in graph.nodes if node.output.is_constant]
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < W.nbytes / 8
    np.testing.assert_array_equal(weight, W)


@pytest.mark.parametrize("saved", [False, True])
def test_the_graphs_of_several_sizes_share_their_weights(saved, tmp_path):
    model = dense()
    model.graph.input[0].type.tensor_type.shape.dim[0].dim_param = "n"
    graphs = imported(
        save(model, tmp_path / "m.onnx") if saved else model, dims={"n": [1, 4]}
    ).graphs
    assert [g.outputs["y"].shape for g in graphs.values()] == [(1, 512), (4, 512)]
    nodes = [node for graph in graphs.values() for node in graph.nodes if node.output.is_constant]
    assert len({node.args["tensor"].key for node in nodes}) == 1


def test_links_into_a_download_cache_are_followed(tmp_path):
    external(tmp_path / "blobs")
    (tmp_path / "snapshot").mkdir()
    for name in ("m.onnx", "w.bin"):
        (tmp_path / "snapshot" / name).symlink_to(tmp_path / "blobs" / name)
    outputs = evaluate(imported(tmp_path / "snapshot" / "m.onnx").graph, X)
    assert_same(outputs, expected(dense(), X), atol=1e-3)


@pytest.mark.parametrize("location", ["../other/w.bin", "{tmp}/other/w.bin", "link.bin"])
def test_external_data_cannot_leave_the_models_folder(location, tmp_path):
    external(tmp_path / "other")
    path = external(tmp_path / "model", location=location.format(tmp=tmp_path))
    (tmp_path / "model" / "link.bin").symlink_to(tmp_path / "other" / "w.bin")
    with pytest.raises(InputError, match="outside the model's folder"):
        imported(path)


@pytest.mark.parametrize(
    ("place", "message"),
    [
        ({"location": "gone.bin"}, "'gone.bin', which is missing"),
        ({"location": ""}, "missing"),
        ({"location": "a\0b"}, "missing"),
        ({"offset": "4"}, "ends before tensor 'w' does"),
        ({"offset": "-4"}, "has the offset '-4'"),
        ({"length": "12"}, "has 12 bytes, but its shape needs 2097152"),
    ],
)
def test_bad_external_data(place, message, tmp_path):
    with pytest.raises(InputError, match=message):
        imported(external(tmp_path, **place))


def test_a_model_proto_cannot_find_its_external_data(tmp_path):
    with pytest.raises(InputError, match="Pass the path"):
        imported(onnx.load(external(tmp_path), load_external_data=False))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "it is empty"),
        (dense().SerializeToString()[:100_000], "may be truncated"),
        (b"<!DOCTYPE html><html>", "not a readable ONNX model"),
        (b"version https://git-lfs.github.com/spec/v1\noid sha256:0\n", "git lfs pull"),
        (onnx.ModelProto(ir_version=9).SerializeToString(), "no graph with outputs"),
    ],
    ids=["empty", "truncated", "web page", "pointer", "no graph"],
)
def test_files_that_are_not_models(content, message, tmp_path):
    (tmp_path / "m.onnx").write_bytes(content)
    with pytest.raises(InputError, match=message):
        imported(tmp_path / "m.onnx")


def test_a_damaged_byte_gives_no_traceback(tmp_path):
    content = samples.classifier().model.SerializeToString()
    random = np.random.default_rng(0)
    for attempt, at in enumerate([*range(400), *range(len(content) - 120, len(content))]):
        path = tmp_path / f"{attempt}.onnx"
        path.write_bytes(content[:at] + random.bytes(1) + content[at + 1 :])
        with contextlib.suppress(BridgeError):
            assert imported(path, dims={"batch_size": [1]}).graph.outputs


@pytest.mark.parametrize(
    ("nodes", "message"),
    [
        ("a = Add(x, y)  y = Relu(a)", "has a cycle"),
        ("y = Add(x, ghost)", "the node 'y' needs the tensor 'ghost', which nothing defines"),
        ("z = Relu(x)", "an output needs the tensor 'y'"),
        ("y = Relu(x)  y = Neg(x)", "defines the tensor 'y' twice"),
    ],
)
def test_malformed_graphs(nodes, message):
    with pytest.raises(InputError, match=message):
        imported(build(nodes, X))


@pytest.mark.parametrize("data", [{"raw_data": b"1234"}, {"float_data": [1.0]}, {}])
def test_a_tensor_with_too_little_data(data):
    tensor = TensorProto(dims=[1024], data_type=TensorProto.FLOAT, **data)
    with pytest.raises(InputError, match="tensor 'w'"):
        imported(build("y = Add(x, w)", X, {"w": tensor}))


def test_nodes_out_of_order_are_sorted_as_onnx_runtime_does():
    agrees("y = Sub(b, a)  b = Exp(a)  a = Relu(x)", X)


def test_an_input_that_has_an_initializer_is_a_weight():
    assert list(imported(build("y = MatMul(x, w)", {**X, "w": W}, {"w": W})).graph.inputs) == ["x"]


@pytest.mark.parametrize("indices", [i64(1, 1030), i64([0, 1], [1, 6])])
def test_sparse_initializers(indices):
    model = build("y = Add(x, w)", X)
    values = numpy_helper.from_array(normal(2), "w")
    sparse = helper.make_sparse_tensor(values, numpy_helper.from_array(indices), [2, 1024])
    model.graph.sparse_initializer.append(sparse)
    assert_same(evaluate(imported(model).graph, X), expected(model, X))
    model.graph.sparse_initializer[0].dims[0] = 1
    with pytest.raises(InputError, match="indices of the sparse tensor 'w'"):
        imported(model)


def test_describe_needs_neither_sizes_nor_external_data(tmp_path):
    model = samples.classifier().model
    model.graph.node.append(helper.make_node("ImageDecoder", ["logits"], ["at"]))
    path = save(model, tmp_path / "m.onnx", save_as_external_data=True, location="w.bin")
    (tmp_path / "w.bin").unlink()
    summary = describe(path)
    assert summary.format == "ONNX, opset 19"
    assert summary.inputs == (Port("image", "float32", ("batch_size", 3, 32, 32)),)
    assert summary.outputs == (Port("probabilities", "float32", ("batch_size", 10)),)
    assert summary.free_dimensions == ("batch_size",)
    assert (summary.operators["Conv"], summary.unsupported) == (1, ("ImageDecoder",))
    assert (summary.parameters, summary.weight_bytes) == (608, {"float32": 2432})
