"""Which library the polyfill picks, what it holds in memory, and what it refuses."""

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


def test_tensorflow_js_runs_leave_no_tensor_behind(tmp_path):
    x = ops.input("x", "float32", [4, 6])
    part = ops.slice(ops.reshape(x + 1, [2, 12]), [1, 0], [1, 12])
    y = ops.softmax(ops.reshape(part, [3, 4]) @ ops.constant(np.ones((4, 8), np.float32)), 0)
    outputs = {"y": y, "at": ops.arg_max(y, 1), "view": ops.reshape(x, [24]), "part": part}
    script = """
      const held = () => [tf.memory().numTensors, tf.backend().numDataIds()];
      const model = await open({ library: "tfjs" });
      const run = () => model.run({ x: Float32Array.from({ length: 24 }, Math.random) });
      await run();
      const first = held();
      for (let i = 0; i < 200; i++) await run();
      const last = held();
      model.dispose();
      await model.context.lost;
      return { first, last, disposed: held() };"""
    counts = in_page(bundle(tmp_path, Graph(outputs)), script)
    assert counts["first"] == counts["last"] != [0, 0]
    assert counts["disposed"] == [0, 0]


def test_tensorflow_js_frees_intermediates_and_reshapes_in_place(tmp_path):
    y = ops.input("x", "float32", [100, 100])
    for _ in range(20):
        y = ops.reshape(ops.tanh(y), [10_000])
    script = """
      const model = await open({ library: "tfjs" });
      const backend = tf.backend(), write = backend.write, sizes = [];
      backend.write = (...args) => (sizes.push(backend.numDataIds()), write.apply(backend, args));
      await model.run({ x: new Float32Array(10000) });
      delete backend.write;
      model.dispose();
      return sizes;"""
    held_at_each_allocation = in_page(bundle(tmp_path, Graph({"y": y})), script)
    assert len(held_at_each_allocation) == 21
    assert max(held_at_each_allocation) <= 2


def test_its_limits_admit_whatever_the_default_target_gives(tmp_path):
    script = """
      const { ml } = (await import(base + "webnn-polyfill.js")).createWebNN({ tfjs: "/tfjs" });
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


def test_a_missing_library_says_how_to_add_it(tmp_path):
    path = bundle(tmp_path, Graph({"y": -ops.input("x", "float32", [1])}))
    assert "webnn-bridge polyfill" in in_page(
        path, "return failure(open({ worker: true, litert: undefined, tfjs: undefined }))"
    )
