"""What the loader builds for a model with stages, and how its runs behave."""

import json
from pathlib import Path

import jsonschema
import numpy as np
import pytest

import bridge
from tests.faults.checking import onnx_model
from tests.importers.onnx.building import assert_same, build, f32, normal
from tests.suites.pitfalls import expected
from tests.web.pages import in_page
from tests.web.test_dynamic_shapes import COUNTING

# The kept values, times a weight that is too large to be inline, and a number that is drawn.
NODES = """
    mask = Greater(x, zero)
    kept = Compress(x, mask)
    column = Unsqueeze(kept, last)
    rows = Mul(column, weights)
    noise = RandomUniform<shape = [1]>()
"""
HELPERS = """
  const feeds = (count) => ({ x: Array.from({ length: 6 }, (_, i) => (i < count ? i + 1 : -1)) });
"""


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    constants = {"zero": f32(0), "last": [-1], "weights": normal(20)}
    source = build(NODES, {"x": normal(6)}, constants, "kept, rows, noise")
    return bridge.convert(source, tmp_path_factory.mktemp("stages")).path


def test_the_bundle_suits_the_schema(path):
    schema = Path(bridge.__file__).parent / "web" / "model.schema.json"
    jsonschema.validate(json.loads(path.read_text()), json.loads(schema.read_text()))


def test_only_a_stage_whose_size_changes_is_built_again(path):
    script = f"""{HELPERS}{COUNTING}
      const model = await open({{ webnn }}), atLoad = count.builds;
      for (const kept of [2, 3, 2, 4, 5, 0]) await model.run(feeds(kept));
      return [atLoad, count.builds, count.graphs, model.outputs[1].shape];"""
    # A count of 0 builds nothing, but takes one of the two places.
    assert in_page(path, script, {"backend": "native"}) == [1, 5, 2, ["count", 20]]


@pytest.mark.parametrize(
    "options",
    [{"worker": True}, {"backend": "polyfill"}],
    ids=str,
)
def test_runs_that_are_started_together_and_their_seeds(path, options):
    script = f"""{HELPERS}
      const model = await open(given);
      const runs = [[3, 7], [0, 7], [1, 8], [3], [3]];
      const results = await Promise.all(runs.map(([n, seed]) => model.run(feeds(n), {{ seed }})));
      return results.map(({{ kept, rows, noise }}) => [list(kept), rows.shape, noise[0]]);"""
    kept, shapes, noise = zip(*in_page(path, script, options), strict=True)
    assert kept[:3] == ([1, 2, 3], [], [1])
    assert shapes[:3] == ([3, 20], [0, 20], [1, 20])
    assert noise[0] == noise[1] and len(set(noise)) == 4


def test_the_exporter_cuts_the_stages(path):
    graph = json.loads(path.read_text())["graphs"]["main"]
    ops = {node["outputs"][0]: node["op"] for node in graph["nodes"]}
    shown = [ops[stage["run"]] if "run" in stage else "graph" for stage in graph["stages"]]
    assert shown == ["random", "graph", "bind", "nonzero", "graph"]


def test_version_2_lists_no_stages(tmp_path):
    """A loop within a loop, after a mask."""
    text = """(float[4] x, int64 n) => (float[k] y) {
        some = Greater(x, zero)  kept = Compress(x, some)
        y = Loop(n, , kept) <body = outer (int64 i, bool a, float[k] u) => (bool b, float[k] w) {
          b = Identity(a)  doubled = Add(u, u)
          w = Loop(i, , doubled) <body = inner
            (int64 j, bool c, float[k] v) => (bool d, float[k] z) {
            d = Identity(c)  z = Add(v, kept) }> }> }"""
    source, feed = onnx_model(text, zero=f32(0)), {"x": np.float32([1, -2, 3, 4]), "n": np.array(3)}
    path = bridge.convert(source, tmp_path).path
    assert_same(bridge.run(path, feed), expected(source, feed))
    document = json.loads(path.read_text()) | {"version": 2}
    del document["graphs"]["main"]["stages"]
    path.write_text(json.dumps(document))
    assert_same(bridge.run(path, feed), expected(source, feed))
