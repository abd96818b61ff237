"""Fused operators: their recognition, their decomposition, and their marks in a bundle."""

from collections import Counter

import numpy as np
import pytest

import bridge
from bridge.ir import Graph, Model, evaluate, ops
from bridge.legalize import legalize, load_profile
from bridge.lower import attention, normalization, shapes
from bridge.optimize import optimize
from bridge.optimize.fusion import FUSIONS
from bridge.runtimes import browser
from bridge.serve.server import Folder
from tests.generation.catalogue import generating
from tests.generation.checking import in_page, in_pytorch
from tests.optimize.checking import feeds_for, image, weights, with_fused_calls

FUSED = {"attention", "rmsNormalization", "rotaryEmbedding"}


def assert_same(actual, expected):
    for name, array in expected.items():
        np.testing.assert_allclose(actual[name], array, rtol=1e-4, atol=1e-5)


def recognized(*outputs):
    """The fused nodes, after checking them and their decompositions on the kernels."""
    graph = Graph({f"y{i}": value for i, value in enumerate(outputs)})
    fused = FUSIONS.apply(optimize(graph, None, lambda _: True), lambda _: True)
    plain, feeds = legalize(fused, load_profile("webnn")).graph, feeds_for(graph)
    assert not FUSED & {node.op.name for node in plain.nodes}
    for form in (fused, plain):
        assert_same(evaluate(form, feeds), evaluate(graph, feeds))
    return [node for node in fused.nodes if node.op.name in FUSED]


def fed(name, *shape):
    return ops.input(name, "float32", shape)


@pytest.mark.parametrize("queries", [1, 3, 40])
@pytest.mark.parametrize("key_heads", [1, 2, 6])
@pytest.mark.parametrize("repeats", [False, True])
def test_attention_reads_keys_and_values_as_they_are(queries, key_heads, repeats):
    q, k, v = fed("q", 2, 6, queries, 4), fed("k", 2, key_heads, 5, 4), fed("v", 2, key_heads, 5, 3)
    pair = [attention.repeat_heads(x, 6) if repeats else x for x in (k, v)]
    (node,) = recognized(attention.attention(q, *pair, mask=weights(queries, 5)))
    assert (node.args["query"], node.args["key"], node.args["value"]) == (q, k, v)
    assert node.args["scale"] == 0.5


@pytest.mark.parametrize(
    "attend",
    [
        lambda s, v: [ops.softmax(s, 2) @ v],
        lambda s, v: [ops.softmax(ops.tanh(s), 3) @ v],
        lambda s, v: [(w := ops.softmax(s, 3)) @ v, w],
        lambda s, v: [ops.softmax(s + weights(3, 1, 1, 1), 3) @ v],
        lambda s, v: [ops.softmax(s, 3) @ weights(3, 2, 4, 4)],
        lambda s, v: [ops.softmax(ops.reshape(s, (1, 2, 8, 2)), 3) @ weights(1, 2, 2, 4)],
        lambda s, v: [ops.reshape(ops.softmax(s, 3), (1, 2, 2, 8)) @ weights(1, 2, 8, 4)],
    ],
    ids="axis softcap exposed mask-batch value-batch other-scores other-weights".split(),  # noqa: SIM905
)
def test_what_only_resembles_attention_stays(attend):
    q, k, v = (fed(name, 1, 2, 4, 4) for name in "qkv")
    assert not recognized(*attend(q @ k, v))


def test_rms_normalization_is_of_the_last_axis_and_takes_its_scale():
    x = image(2, 4, 4)
    (node,) = recognized(normalization.rms_norm(x, [2], weights(1, 4), 1e-3))
    assert node.args["scale"].shape == (4,)
    (node,) = recognized(normalization.rms_norm(x, [2], weights(4, 1), 1e-3))
    assert node.args["scale"] is None
    assert not recognized(normalization.rms_norm(x, [1], None, 1e-3))


@pytest.mark.parametrize("order", [(1, 0), (0, 1), (1, 1)])
def test_rotary_embedding_swaps_its_halves(order):
    x = image(2, 3, 8)
    a, b = (shapes.narrow(x, 2, 4 * half, 4) for half in order)
    y = x * weights(3, 8) + ops.concat([-a, b], 2) * weights(1, 3, 8)
    assert len(recognized(y)) == (order == (1, 0))


@pytest.mark.parametrize(
    ("name", "options", "expected"),
    [
        ("llama", {"weights": "int4"}, {"attention": 1, "rmsNormalization": 3, "scatterND": 2}),
        ("gpt2", {}, {"attention": 1, "geluTanh": 1, "scatterND": 2}),
    ],
)
def test_a_bundle_s_marks_give_what_its_plain_nodes_give(name, options, expected, tmp_path):
    model = generating(name, layers=1)
    path = bridge.convert(model, tmp_path / "web", kv_cache=40, **options).path
    plain, fused = bridge.load(path).graphs, with_fused_calls(path).graphs
    for role, graph in plain.items():
        live = Counter(node.op.name for node in fused[role].nodes)
        assert {op: live[op] for op in expected} == expected and not live["softmax"]
        # At 30, a prompt's padding passes the end of the cache.
        for position in (0, 30, 39):
            feeds = feeds_for(graph) | {"position": np.int32([position]), "last": np.int32([0])}
            feeds["input_ids"] = np.abs(feeds["input_ids"])
            assert_same(evaluate(fused[role], feeds), evaluate(graph, feeds))


def test_the_loader_calls_a_fused_operator_that_the_builder_has(tmp_path):
    y = normalization.rms_norm(image(1, 2), [1], None, 0.0)
    result = bridge.convert(Model({"main": Graph({"y": y})}), tmp_path / "web")
    script = """async ({ folder }) => {
      const { load } = await import(`${folder}webnn-bridge.js`);
      class Marked extends MLGraphBuilder { rmsNormalization(x) { return this.neg(x); } }
      const results = [];
      for (const kind of [MLGraphBuilder, Marked]) {
        const webnn = { ml: navigator.ml, MLGraphBuilder: kind };
        const model = await load(`${folder}model.json`, { webnn });
        results.push([...(await model.run({ x: Float32Array.of(2, 2) })).y]);
        model.dispose();
      }
      return results;
    }"""
    page = browser.session()
    with page.serving(Folder({file.name: file for file in result.files})) as folder:
        assert page.call(script, {"folder": folder}) == [[1, 1], [-2, -2]]


def test_the_engine_generates_where_a_prompt_s_padding_passes_the_end_of_the_cache(tmp_path):
    model, prompt = generating("llama", layers=1), list(range(3, 38))
    result = bridge.convert(model, tmp_path / "web", kv_cache=40)
    body = "return all(job.prompt, { maxTokens: 4, stopTokens: [] });"
    tokens = in_page(result, body, {"backend": "polyfill"}, prompt=prompt)
    assert tokens == in_pytorch(model, prompt, 4)
