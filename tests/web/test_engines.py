"""When the polyfill is used, and what it refuses."""

import logging

import numpy as np
import pytest

import bridge
from bridge.errors import RunError
from bridge.ir import Graph, ops
from bridge.legalize import legalize, load_profile
from tests import browsers
from tests.suites import wpt
from tests.web.pages import bundle, in_page


@pytest.fixture(autouse=True)
def polyfill():
    with browsers.using(browsers.debian_chromium(), "polyfill"):
        yield


def test_the_options_of_litert_are_ignored_and_another_library_is_refused(tmp_path):
    path = bundle(tmp_path, Graph({"y": -ops.input("x", "float32", [1])}))
    script = """const model = await open({ library: "litert", litert: "/nowhere", worker: true });
      return [list((await model.run({ x: [2] })).y), await failure(open({ library: "tfjs" }))];"""
    result, refusal = in_page(path, script)
    assert result == [-2] and 'there is no library "tfjs"' in refusal


def test_its_limits_admit_whatever_the_default_target_gives(tmp_path):
    script = """
      const { ml } = (await import(base + "webnn-polyfill.js")).createWebNN();
      return JSON.stringify((await ml.createContext()).opSupportLimits());"""
    path = bundle(tmp_path, Graph({"y": -ops.input("x", "float32", [1])}))
    (tmp_path / "limits.json").write_text(in_page(path, script))
    default, own = load_profile("webnn"), load_profile(tmp_path / "limits.json")
    for vector in wpt.all_vectors()[::5]:
        fitted = legalize(vector.graph(), default)
        if all(finding.rules is not None for finding in fitted.findings):
            assert not legalize(fitted.graph, own, emulate=False).findings, vector.name


def test_a_type_that_it_lacks_is_refused(tmp_path):
    graph = Graph({"y": -ops.input("x", "int64", [1])})
    with pytest.raises(RunError, match=r'input "x".*int64 is not supported'):
        bridge.run(bundle(tmp_path, graph), {"x": np.int64([1])})


@pytest.mark.parametrize("find", [browsers.debian_chromium, lambda: browsers.chromium("158")])
def test_run_falls_back_and_says_so(tmp_path, caplog, find):
    x = ops.input("x", "float32", [1, 1, 3, 3])
    graph = Graph({"y": ops.max_pool2d(x, window_dimensions=[2, 2], dilations=[2, 2])})
    with browsers.using(find(), "auto"), caplog.at_level(logging.WARNING):
        outputs = bridge.run(bundle(tmp_path, graph), {"x": [[[[1, 9, 2], [9, 9, 9], [4, 9, 3]]]]})
    assert outputs["y"].tolist() == [[[[4]]]]
    assert "Ran on the polyfill (wasm)" in caplog.text
