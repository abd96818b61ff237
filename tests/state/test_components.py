"""Models of several components, whose links stay on the device."""

import numpy as np
import pytest

import bridge
from bridge.errors import UsageError
from bridge.ir import Graph, Model, ops
from bridge.ir.links import Link
from bridge.ir.shapes.scope import Scope
from tests.web.pages import in_page


def two_components(width=2):
    """The encoder sums rows. The decoder adds that sum, times its input, to its state."""
    rows = ops.input("rows", "float32", [Scope().size("n"), width])
    x, code, total = (ops.input(name, "float32", [2]) for name in ("x", "code", "total"))
    graphs = {
        "encode": Graph({"sum": ops.reduce_sum(rows, axes=[0])}),
        "decode": Graph({"y": total + code * x, "next": total + code * x}, [x, code, total]),
    }
    links = (Link("sum", "code", "encoder", "decoder"), Link("next", "total", "decoder", "decoder"))
    return Model(graphs, components={"encoder": ["encode"], "decoder": ["decode"]}, links=links)


@pytest.mark.parametrize("options", [{}, {"backend": "polyfill", "worker": True}], ids=str)
def test_a_page_encodes_once_and_decodes_many_times(tmp_path, options):
    path = bridge.convert(two_components(), tmp_path, dims={"n": [1, 2]}).path
    script = """
      const model = await open(given), decode = async (x) => list((await model.run({ x })).y);
      const results = [await failure(decode([1, 1]))];
      results.push(await model.run({ rows: [1, 2, 3, 4] }, { graph: "encoder" }));
      results.push(await decode([1, 1]), await decode([2, 0]));
      await model.run({ rows: [10, 10] });
      results.push(await decode([1, 1]));
      return [results, model.graphs.map(({ component, inputs }) => [component, inputs.length])];"""
    missing = 'input "code" is missing. Run the component that gives it first'
    assert in_page(path, script, options) == [
        [missing, {}, [4, 6], [12, 6], [22, 16]],
        [["encoder", 1], ["encoder", 1], ["decoder", 1]],
    ]


def test_python_runs_a_component_by_its_name(tmp_path):
    path = bridge.convert(two_components(), tmp_path / "model.onnx", dims={"n": [1, 2]}).path
    rows = np.float32([[1, 2], [3, 4]])
    assert bridge.run(path, {"rows": rows}, graph="encoder")["sum"].tolist() == [4, 6]


def test_a_link_joins_ports_of_one_shape():
    with pytest.raises(UsageError, match=r"'sum' is float32\[3\] and the input 'code'"):
        bridge.load(two_components(width=3))


@pytest.mark.parametrize(("is_checked", "tensors"), [(False, 1), (True, 2)])
def test_a_context_that_updates_in_place_gets_one_tensor(tmp_path, is_checked, tensors):
    """A run that a check may stop must leave the state as it was."""
    x, total = (ops.input(name, "int32", [2]) for name in ("x", "total"))
    checks = [ops.check(x * total, 0, 9, "too large")] * is_checked
    graph = Graph({"y": -total, "sum": total + x}, [x, total], checks=checks)
    path = bridge.convert(graph, tmp_path, state={"sum": "total"}).path
    script = """
      const context = await navigator.ml.createContext(), seen = new Set();
      const dispatch = (graph, { i1 }, { o1 }) => seen.add(i1).add(o1);
      Object.assign(context, { updatesInPlace: true, dispatch });
      const ml = { createContext: async () => context };
      const model = await open({ webnn: { ml, MLGraphBuilder } });
      for (const x of [[1, 2], [3, 4]]) await model.run({ x });
      return seen.size;"""
    assert in_page(path, script) == tensors
