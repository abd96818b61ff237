"""ONNX Runtime and OpenVINO update a cache in place, and attend only to what it holds."""

import numpy as np
import onnx
import onnxruntime
import openvino
import pytest
import torch

import bridge
from bridge.formats import format_of
from bridge.ir import Graph, Model, dynamic, evaluate, ops
from bridge.ir.evaluate import for_inputs
from bridge.ir.links import Link
from bridge.lower.attention import attention, merge_heads, split_heads
from bridge.optimize.attention_kernels import _is_causal
from tests.generation.catalogue import generating
from tests.generation.checking import in_pytorch

CAPACITY, TARGETS = 40, ["onnxruntime", "openvino"]
TOKENS = [int(x) for x in np.random.default_rng(0).integers(3, 50, CAPACITY)]


@pytest.fixture(scope="module")
def model():
    """With grouped heads, rotary embedding, and a window that the tokens outgrow."""
    return generating("mistral", max_position_embeddings=CAPACITY)


@pytest.fixture(scope="module")
def loaded(model):
    return bridge.load(model, kv_cache=CAPACITY, dynamic_prefill=True)


@pytest.fixture(scope="module")
def results(loaded, tmp_path_factory):
    return {t: bridge.convert(loaded, tmp_path_factory.mktemp(t), t) for t in TARGETS}


def feed_for(graph, tokens, position):
    rng = np.random.default_rng(position)
    pasts = {n: x.shape for n, x in graph.inputs.items() if n.startswith("past.")}
    numbers = {"input_ids": [TOKENS[:tokens]], "position": [position], "last": [0]}
    feed = {name: np.int32(values) for name, values in numbers.items()}
    return feed | {name: rng.standard_normal(shape, np.float32) for name, shape in pasts.items()}


@pytest.mark.parametrize("target", TARGETS)
def test_prompts_of_any_length(model, results, target):
    for length in (1, 2, 35, CAPACITY):
        found = bridge.generate(results[target].path, TOKENS[:length], max_tokens=4, stop_tokens=[])
        assert found == in_pytorch(model, TOKENS[:length], min(4, CAPACITY + 1 - length))


@pytest.mark.parametrize("target", TARGETS)
def test_padding_beyond_the_cache_stays_hidden(model, target, tmp_path):
    loaded = bridge.load(model, kv_cache=CAPACITY, dims={"sequence_length": 32})
    path = bridge.convert(loaded, tmp_path, target).path
    expected = model(torch.tensor([TOKENS[:35]])).logits[0, -1].detach()
    with format_of(path).tools().stepping(path, None) as steps:
        np.testing.assert_allclose(steps(TOKENS[:35]), expected, 1e-3, 1e-4)


@pytest.mark.parametrize("target", TARGETS)
def test_two_texts_at_once_have_a_cache_each(model, results, target):
    stepping = format_of(path := results[target].path).tools().stepping
    with stepping(path, None) as first, stepping(path, None) as second:
        for length in (5, 6, 9, 10):  # From `prefill` to `decode`, and back.
            for steps, text in ((first, TOKENS[:length]), (second, TOKENS[::-1][:length])):
                assert [steps(text).argmax()] == in_pytorch(model, text, 1)


@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize(("tokens", "position"), [(1, 0), (1, 39), (32, 3), (32, 20)])
def test_the_ports_keep_their_meaning(loaded, results, target, tokens, position):
    """Also where padding passes the end of the cache. The caller's arrays stay as they are."""
    graph = loaded.graphs[name := "decode" if tokens == 1 else "prefill"]
    feed = feed_for(graph, tokens, position)
    found = bridge.run(results[target].path, feed, graph=name)
    for output, expected in evaluate(for_inputs(graph, feed), feed).items():
        np.testing.assert_allclose(found[output], expected, 1e-3, 1e-4, err_msg=output)
    assert np.array_equal(feed["past.0.key"], feed_for(graph, tokens, position)["past.0.key"])


def test_onnx_runtime_needs_no_binding(loaded, results):
    graph, path = loaded.graphs["decode"], results["onnxruntime"].path.with_suffix(".decode.onnx")
    onnx.checker.check_model(path, full_check=True)
    kinds = [node.op_type for node in onnx.load(path).graph.node]
    assert (kinds.count("GroupQueryAttention"), kinds.count("RotaryEmbedding")) == (2, 4)
    expected = evaluate(graph, feed := feed_for(graph, 1, 7))
    logits, keys = onnxruntime.InferenceSession(path).run(["logits", "present.1.key"], feed)
    np.testing.assert_allclose(logits, expected["logits"], 1e-3, 1e-4)
    np.testing.assert_allclose(keys[:, :, :8], expected["present.1.key"][:, :, :8], 1e-3, 1e-4)


@pytest.mark.parametrize("target", TARGETS)
def test_every_file_is_read_back(loaded, results, target, tmp_path):
    for file in (x for x in results[target].files if x.suffix in (".onnx", ".xml")):
        graph = loaded.graphs["decode" if "decode" in file.name else "prefill"]
        feed = feed_for(graph, 1 if "decode" in file.name else 3, 7)
        again = bridge.convert(file, tmp_path / "again.onnx", "onnxruntime", opset=20).path
        expected = evaluate(for_inputs(graph, feed), feed)["logits"]
        np.testing.assert_allclose(bridge.run(again, feed)["logits"], expected, 1e-3, 1e-4)


def test_openvino_has_one_copy_of_the_weights_and_fuses_the_cache(model, results):
    [weights] = (file for file in results["openvino"].files if file.suffix != ".xml")
    assert weights.stat().st_size < 1.2 * 4 * model.num_parameters()
    core = openvino.Core()
    for name in ("model.stateful.xml", "model.decode.stateful.xml"):
        compiled = core.compile_model(core.read_model(weights.with_name(name), weights), "CPU")
        assert compiled.get_property("KV_CACHE_PRECISION") == openvino.Type.f32
        assert [port.any_name for port in compiled.inputs] == ["input_ids", "position", "last"]
        # The fused operator gives the keys and the values too.
        nodes = compiled.get_runtime_model().get_ops()
        kinds = [(x.get_rt_info()["layerType"].astype(str), x.get_output_size()) for x in nodes]
        assert kinds.count(("ScaledDotProductAttention", 3)) == 2
        assert kinds.count(("RoPE", 1)) == 4


def test_any_state_is_also_written_as_variables(tmp_path):
    x, total = (ops.input(name, "float32", [2]) for name in ("x", "total"))
    y, new_total = ops.split(ops.concat([x * total, x + total], 0) + 1, 2)
    model = Model({"main": Graph({"y": y, "sum": new_total})}, links=(Link("sum", "total"),))
    file = bridge.convert(model, tmp_path, "openvino").path.with_name("model.stateful.xml")
    read = (core := openvino.Core()).read_model(file, tmp_path / "model.bin")
    request = core.compile_model(read, "CPU").create_infer_request()
    assert [request.infer([np.float32([1, 2])])["y"][1] for _ in range(3)] == [1, 7, 13]
    assert len(bridge.load(file).state) == 1


@pytest.mark.parametrize(("tokens", "count"), [(200, 1), (20, 0)])
def test_long_attention_without_a_mask_is_fused(tmp_path, tokens, count):
    rng = np.random.default_rng(0)
    feed = {name: rng.standard_normal((2, tokens, 24), np.float32) for name in "qkv"}
    heads = (split_heads(ops.input(name, "float32", x.shape), 3) for name, x in feed.items())
    graph = Graph({"y": merge_heads(attention(*heads))})
    path = bridge.convert(graph, tmp_path, "onnxruntime").path
    assert [x.op_type for x in onnx.load(path).graph.node].count("MultiHeadAttention") == count
    for found in (bridge.run(path, feed), evaluate(bridge.load(path).graph, feed)):
        np.testing.assert_allclose(found["y"], evaluate(graph, feed)["y"], 1e-4, 1e-5)


@pytest.mark.parametrize(("target", "format"), [("openvino", "onnx"), ("onnxruntime", "openvino")])
def test_another_runtimes_format_has_neither_ones_kernels(model, loaded, tmp_path, target, format):
    files = bridge.convert(loaded, tmp_path, target, format).files
    assert not any(b"com.microsoft" in x.read_bytes() or "stateful" in x.name for x in files)
    found = bridge.generate(tmp_path, TOKENS[:5], max_tokens=3, stop_tokens=[])
    assert found == in_pytorch(model, TOKENS[:5], 3)


def test_a_cache_that_grows_is_fused_and_read_back(model, tmp_path):
    dims = {"sequence_length": 4, "cache_length": "8.."}
    path = bridge.convert(model, tmp_path, "onnxruntime", dims=dims, kv_cache=CAPACITY).path
    assert b"GroupQueryAttention" in path.read_bytes()
    found = bridge.generate(path, TOKENS[:7], max_tokens=4, stop_tokens=[])
    assert found == in_pytorch(model, TOKENS[:7], 4)
    graph = bridge.load(path, dims={"cache_length": "8..40"}).graph
    feed = feed_for(dynamic.at(graph, {"cache_length": 9}), 4, 2)
    expected = bridge.run(path, feed, graph="prefill")["logits"]
    np.testing.assert_allclose(evaluate(graph, feed)["logits"], expected, 1e-3, 1e-4)


def test_a_mask_that_follows_another_input_than_the_cache_is_not_taken_for_causal():
    start, end = (ops.input(name, "int32", [1]) for name in ("start", "end"))

    def visible_up_to(last):
        is_later = ops.greater(ops.constant([np.arange(8)], "int32"), last)
        return ops.cast(is_later, "float32") * -1e9

    assert _is_causal(visible_up_to(start), start, 8)
    assert not _is_causal(visible_up_to(end), start, 8)
