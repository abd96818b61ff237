"""The loader on bundles with dynamic sizes."""

import json
from pathlib import Path

import numpy as np
import pytest

import bridge
from bridge.errors import UsageError
from bridge.ir import Graph, ops
from tests.web.pages import bundle, in_page

FIXTURES = Path(__file__).parent / "version2"
BY_HAND = (FIXTURES / "by-hand.json").read_text()
FEEDS = """
  const range = (length) => Float32Array.from({ length }, (_, i) => i);
  const feeds = (batch, length) => ({
    x: { data: range(batch * length), shape: [batch, length] },
    scale: new Float32Array(length).fill(3),
  });"""
# Passes a real implementation to the loader, and counts what it builds and has not destroyed.
COUNTING = """
  const real = given.backend === "native" ? { ml: navigator.ml, MLGraphBuilder }
    : (await import(base + "webnn-polyfill.js")).createWebNN();
  const count = { builds: 0, graphs: 0, tensors: 0, most: 0 };
  const counted = (kind, resource) => {
    count[kind]++;
    count.most = Math.max(count.most, count.graphs);
    kinds.set(resource, kind);
    return resource;
  };
  const kinds = new Map();
  for (const { prototype } of [real.MLGraph ?? MLGraph, real.MLTensor ?? MLTensor]) {
    const destroy = (prototype.realDestroy ??= prototype.destroy);
    prototype.destroy = function () {
      if (kinds.has(this)) count[kinds.get(this)]--;
      destroy.call(this);
    };
  }
  const webnn = {
    ml: { async createContext() {
      const context = await real.ml.createContext(), create = context.createTensor.bind(context);
      context.createTensor = async (descriptor) => counted("tensors", await create(descriptor));
      return context;
    } },
    MLGraphBuilder: class extends real.MLGraphBuilder {
      async build(outputs) { return count.builds++, counted("graphs", await super.build(outputs)); }
    },
  };"""

each_backend = pytest.mark.parametrize("backend", ["native", "polyfill"])


def written(folder, text=BY_HAND):
    """A document of the test's own, beside the scripts."""
    path = bundle(folder, Graph({"y": -ops.input("x", "float32", [1])}))
    path.write_text(text)
    return path


def pairs(batch, length):
    return (np.arange(batch * length).reshape(batch, length) * 3 + np.arange(length)).ravel()


@each_backend
@pytest.mark.parametrize("worker", [False, True])
def test_any_size_in_range_runs(tmp_path, backend, worker):
    sizes = [(1, 2), (3, 64), (2, 4), (4, 2), (1, 2), (3, 6), (2, 4)]
    script = f"""{FEEDS}
      const model = await open(given.options);
      await model.prepare({{ batch: 2, length: 4 }});
      const results = await Promise.all(given.sizes.map((sizes) => model.run(feeds(...sizes))));
      model.dispose();
      return [model.backend, model.sizes, [...model.inputs, ...model.outputs].map((p) => p.shape),
              results.map(({{ pairs, numbers }}) => [pairs.shape, list(pairs), list(numbers)])];"""
    given = {"options": {"backend": backend, "worker": worker}, "sizes": sizes}
    assert in_page(written(tmp_path), script, given) == [
        backend,
        {"batch": {"min": 1}, "length": {"min": 2, "max": 64}},
        [["batch", "length"], ["length"], ["batch", "length // 2", 2], [3]],
        [[[b, n // 2, 2], pairs(b, n).tolist(), [min(n, 5), -b // 2, 7]] for b, n in sizes],
    ]


@pytest.mark.parametrize("worker", [False, True])
def test_bare_arrays_and_results_give_their_sizes(tmp_path, worker):
    script = f"""{FEEDS}
      const model = await open({{ worker: given }});
      const bare = await model.run({{ x: range(12), scale: range(4) }});
      const target = new Float32Array(12);
      await model.run({{ x: bare.pairs, scale: range(6) }}, {{ outputs: {{ pairs: target }} }});
      const shaped = Object.assign(range(12), {{ shape: [2, 6] }});
      return [bare.pairs.shape, Object.keys(bare.numbers), target.shape,
              await failure(model.run({{ x: shaped, scale: range(4) }}))];"""
    assert in_page(written(tmp_path), script, worker) == [
        [3, 2, 2],
        ["0", "1", "2"],
        [2, 3, 2],
        'input "scale" must have 6 values for [length] = [6], not 4',
    ]


def test_errors_name_the_dimension(tmp_path):
    script = f"""{FEEDS}
      const model = await open(), good = feeds(1, 4);
      const errors = await Promise.all([
        model.run(feeds(1, 66)), model.run(feeds(0, 2)), model.run(feeds(1, 5)),
        model.run({{ ...good, scale: {{ data: range(6), shape: [6] }} }}),
        model.run({{ ...good, x: {{ data: range(4), shape: [4] }} }}),
        model.run({{ ...good, x: range(6) }}),
        model.run({{ ...good, x: {{ data: range(2), shape: [0.5, 4] }} }}),
        model.prepare({{ batch: 1 }}), model.prepare({{ batch: 1, lenght: 4 }}),
        model.prepare({{ batch: 1, length: "4" }}), model.prepare({{ batch: 1, length: 3 }}),
        model.createTensor(model.inputs[1]), open({{ keepSizes: 0 }}),
      ].map(failure));
      return [...errors, (await model.run(good)).pairs.shape];"""
    assert in_page(written(tmp_path), script) == [
        'size "length" must be from 2 to 64, not 66',
        'size "batch" must be at least 1, not 0',
        'length must be a multiple of 2 for layer "pairs", but "length" is 5',
        'size "length" is 4 in input "x", but 6 in input "scale"',
        'input "x" must have the shape [batch,length] = [batch,4], not [4]',
        'input "x" must be { data, shape }: 6 values for [batch,length] = [batch,4] '
        'do not give "batch"',
        'size "batch" must be an integer, not the number 0.5',
        'size "length" is missing',
        'there is no size "lenght". The sizes are: batch, length',
        'size "length" must be an integer, not the string 4',
        'length must be a multiple of 2 for layer "pairs", but "length" is 3',
        'a tensor\'s shape needs a number in place of "length"',
        "keepSizes must be at least 1, not 0",
        [1, 2, 2],
    ]


@each_backend
@pytest.mark.parametrize("keep", [1, 3])
def test_only_the_latest_sizes_stay_built(tmp_path, backend, keep):
    script = f"""{FEEDS}{COUNTING}
      const model = await open({{ webnn, keepSizes: given.keep }});
      const batches = Array.from({{ length: 12 }}, (_, i) => i + 1);
      const results = await Promise.all(batches.map((batch) => model.run(feeds(batch, 4))));
      for (const batch of batches.slice(-given.keep)) await model.run(feeds(batch, 4));
      await model.prepare({{ batch: 12, length: 4 }});
      return [count, results.map(({{ pairs }}) => list(pairs))];"""
    count, results = in_page(written(tmp_path), script, {"backend": backend, "keep": keep})
    assert count == {"builds": 12, "graphs": keep, "tensors": 4 * keep, "most": keep}
    assert results == [pairs(batch, 4).tolist() for batch in range(1, 13)]


@each_backend
def test_a_tensor_is_filled_though_its_graph_is_destroyed_at_once(tmp_path, backend):
    script = f"""{FEEDS}
      const model = await open({{ backend: given, keepSizes: 1 }});
      const tensor = (dataType, ...shape) => model.createTensor({{ dataType, shape }});
      const batches = [500, 501, 502, 503], numbers = await tensor("int32", 3);
      const tensors = await Promise.all(batches.map((batch) => tensor("float32", batch, 32, 2)));
      await Promise.all(batches.map((batch, i) =>
        model.run(feeds(batch, 64), {{ outputs: {{ pairs: tensors[i], numbers }} }})));
      const read = await Promise.all(tensors.map((filled) => model.context.readTensor(filled)));
      return read.map((buffer) => new Float32Array(buffer).at(-1));"""
    expected = [pairs(batch, 64)[-1] for batch in range(500, 504)]
    assert in_page(written(tmp_path), script, backend) == expected


def test_weights_are_downloaded_once_and_before_any_size_is_known(tmp_path):
    table = np.arange(64, dtype=np.float32).reshape(32, 2)
    rows = ops.gather(ops.constant(table), ops.input("ids", "int32", [9]))
    document = json.loads(bundle(tmp_path, Graph({"rows": rows})).read_text()) | {"version": 2}
    graph = document["graphs"]["main"]
    graph["sizes"] = {"n": {"min": 1}}
    graph["inputs"]["ids"]["shape"], graph["outputs"]["rows"]["shape"] = ["n"], [{"size": "n"}, 2]
    (tmp_path / "model.json").write_text(json.dumps(document))
    script = """
      let requests = 0, progress;
      const model = await open({
        fetch: (url, init) => (requests++, fetch(url, init)), onProgress: (p) => (progress = p),
      });
      const results = [progress.loaded === progress.total];
      for (const ids of [[1], [2, 3], [4, 5, 6], [7]]) {
        results.push(list((await model.run({ ids })).rows));
      }
      return [requests, ...results];"""
    expected = [table[ids].ravel().tolist() for ids in ([1], [2, 3], [4, 5, 6], [7])]
    assert in_page(tmp_path / "model.json", script) == [2, True, *expected]


@pytest.mark.parametrize("worker", [False, True])
def test_the_polyfill_takes_over_when_native_webnn_refuses_the_first_build(tmp_path, worker):
    document = json.loads(BY_HAND)
    graph = document["graphs"]["main"]
    options = {"mode": "edge"}  # Chromium has no such padding.
    padding = {"op": "pad", "args": [{"operand": "scale"}, [0], [1]], "options": options}
    graph["nodes"].append(padding | {"outputs": ["padded"]})
    shape = [{"size": ["+", "length", 1]}]
    graph["outputs"] = {"padded": {"operand": "padded", "dataType": "float32", "shape": shape}}
    script = f"""{FEEDS}
      const model = await open({{ worker: given }}), before = model.backend;
      const {{ padded }} = await model.run(feeds(1, 2));
      return [before, model.backend, Boolean(model.fallbackReason), list(padded)];"""
    path = written(tmp_path, json.dumps(document))
    assert in_page(path, script, worker) == ["native", "polyfill", True, [3, 3, 3]]


@pytest.mark.parametrize("name", ["__proto__", "constructor", "+", "12", "alert(1)"])
def test_a_size_may_have_any_name(tmp_path, name):
    script = f"""{FEEDS}
      const model = await open({{ worker: true }});
      await model.prepare(Object.fromEntries([[given, 1], ["length", 2]]));
      return [model.inputs[0].shape[0], list((await model.run(feeds(3, 2))).pairs),
              await failure(model.prepare({{ length: 2 }}))];"""
    path = written(tmp_path, BY_HAND.replace('"batch"', json.dumps(name)))
    assert in_page(path, script, name) == [name, pairs(3, 2).tolist(), f'size "{name}" is missing']


@pytest.mark.parametrize(
    ("expression", "message"),
    [
        ('"toString"', '"toString" is not a size of this graph'),
        ('["constructor", 1]', '["constructor",1] is not a size of this graph'),
        ('["//", 1]', '["//",1] is not a size of this graph'),
        ("0.5", "0.5 is not a size of this graph"),
        ('["//", 1, ["+", "length", -2]]', "cannot compute 1 // (length - 2) where"),
    ],
)
def test_an_expression_is_only_arithmetic(tmp_path, expression, message):
    path = written(tmp_path, BY_HAND.replace('["min", "length", 5]', expression))
    assert message in in_page(path, f"{FEEDS} return failure((await open()).run(feeds(1, 2)))")


def test_disposing_ends_the_runs_that_wait_for_a_build(tmp_path):
    script = f"""{FEEDS}
      const model = await open();
      const runs = [1, 2, 3].map((batch) => failure(model.run(feeds(batch, 2))));
      for (let i = 0; i < given; i++) await undefined;
      model.dispose();
      return Promise.all(runs);"""
    for delay in (0, 20):
        assert in_page(written(tmp_path), script, delay) == ["the model was disposed"] * 3


def test_python_runs_any_size_and_names_a_wrong_one():
    def run(batch, length, scales):
        x = np.arange(batch * length, dtype=np.float32).reshape(batch, length)
        return bridge.run(FIXTURES / "by-hand.json", {"x": x, "scale": [3] * scales})["pairs"]

    np.testing.assert_array_equal(run(3, 4, 4), pairs(3, 4).reshape(3, 2, 2))
    for sizes, message in [((1, 5, 5), "'length' is 5"), ((1, 4, 6), "'length' is 4 in input 'x'")]:
        with pytest.raises(UsageError, match=message):
            run(*sizes)
    with pytest.raises(UsageError, match=r"input 'x' must be float32\[batch,length\]"):
        bridge.run(FIXTURES / "by-hand.json", {"x": [1, 2], "scale": [1, 2]})
