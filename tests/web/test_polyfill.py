import logging

import numpy as np
import pytest

import bridge
from bridge.errors import RunError, UnsupportedModelError, UsageError
from bridge.ir import OPS, Graph, evaluate, ops
from bridge.legalize import legalize, load_profile
from tests import browsers
from tests.suites import wpt
from tests.web.pages import bundle, in_page

INF = np.inf
SPECIAL = np.float32([np.nan, INF, -INF, 0, -0.0, 0.5, -0.5, 1.5, 2.5, -2.5, 3, 100, -100, 3e38])
RANDOM = np.random.default_rng(0)


@pytest.fixture(autouse=True)
def polyfill():
    with browsers.using(browsers.debian_chromium(), "polyfill"):
        yield


@pytest.fixture(scope="module")
def gpu_browser(tmp_path_factory):
    """Debian's Chromium with WebGPU on a software adapter."""
    launcher = tmp_path_factory.mktemp("gpu") / "chromium"
    flags = "--enable-unsafe-webgpu --use-webgpu-adapter=swiftshader"
    launcher.write_text(f'#!/bin/sh\nexec {browsers.debian_chromium()} {flags} "$@"\n')
    launcher.chmod(0o755)
    return launcher


@pytest.fixture
def on_gpu(polyfill, gpu_browser, tmp_path_factory):
    with browsers.using(gpu_browser, "polyfill", "gpu"):
        graph = Graph({"y": -ops.input("x", "float32", [1])})
        path = bundle(tmp_path_factory.mktemp("engine"), graph)
        assert in_page(path, 'return (await open({ deviceType: "gpu" })).engine') == "webgpu"
        yield


def normal(*shape):
    return RANDOM.normal(size=shape).astype(np.float32)


def assert_matches_kernels(folder, outputs, feeds):
    graph = Graph(outputs)
    with np.errstate(all="ignore"):
        expected = evaluate(graph, feeds)
    actual = bridge.run(bundle(folder, graph), feeds)
    wrong = {}
    for name, values in expected.items():
        rtol, atol = (1e-4, 1e-5) if values.dtype == np.float32 else (0, 0)
        close = np.isclose(actual[name], values, rtol, atol, equal_nan=True)
        if not close.all():
            wrong[name] = (actual[name][~close][:4].tolist(), values[~close][:4].tolist())
    assert not wrong, "\n".join(f"{name}: {pair}" for name, pair in wrong.items())


def count_right(vectors, folder):
    """Each vector is right or refused; a wrong result fails."""
    right = 0
    for vector in vectors:
        try:
            outputs = bridge.run(bridge.convert(vector.graph(), folder).path, vector.feeds())
        except (UnsupportedModelError, UsageError):
            continue
        except RunError as error:
            assert "not exact on the GPU" in str(error), vector.name
            continue
        vector.check(outputs)
        right += 1
    return right


def test_a_sample_of_the_wpt_vectors(tmp_path):
    vectors = wpt.all_vectors()[::17]
    assert count_right(vectors, tmp_path) >= len(vectors) - 2


@pytest.mark.long
def test_all_wpt_vectors(tmp_path):
    right = count_right(wpt.all_vectors(), tmp_path)
    print(f"{right} right")
    assert right >= 1700


@pytest.mark.long
def test_wpt_vectors_on_the_gpu(on_gpu, tmp_path):
    vectors = wpt.all_vectors()[::4]
    right = count_right(vectors, tmp_path)
    print(f"{right} of {len(vectors)} right")
    assert right >= 0.97 * len(vectors)


def test_the_gpu_runs_floats_and_refuses_integers_that_it_would_round(on_gpu, tmp_path):
    x, n = ops.input("x", "float32", [2, 3]), ops.input("n", "int32", [2])
    outputs = {"y": ops.gather(x @ ops.constant(normal(3, 4)), n), "square": n * n}
    feeds = {"x": normal(2, 3), "n": np.int32([1, -2])}
    assert_matches_kernels(tmp_path, outputs, feeds)
    with pytest.raises(RunError, match="not exact on the GPU"):
        assert_matches_kernels(tmp_path, outputs, feeds | {"n": np.int32([4097, 0])})


def test_nan_and_infinity_in_functions_of_one_operand(tmp_path):
    names = """abs ceil erf exp floor log neg reciprocal roundEven sign sqrt isNaN isInfinite gelu
    hardSwish relu sigmoid softplus softsign tanh elu hardSigmoid leakyRelu linear clamp"""
    x = ops.input("x", "float32", SPECIAL.shape)
    outputs = {name: OPS[name](x) for name in names.split()}
    outputs |= {"relu6": ops.clamp(x, min_value=0, max_value=6), "int": ops.cast(x, "int32")}
    assert_matches_kernels(tmp_path, outputs, {"x": SPECIAL})


def test_nan_and_infinity_in_functions_of_two(tmp_path):
    feeds = {"a": SPECIAL[:, None], "b": SPECIAL[None]}
    a, b = (ops.input(name, "float32", array.shape) for name, array in feeds.items())
    names = "add sub mul div max min equal notEqual greater greaterOrEqual lesser lesserOrEqual"
    outputs = {name: OPS[name](a, b) for name in names.split()}
    assert_matches_kernels(tmp_path, outputs | {"matmul": a @ b}, feeds)


def test_integers_are_exact(tmp_path):
    values = np.int32([2**31 - 1, -(2**31), 2**24 + 1, -7, 7, 2, -2, 1, -1])
    feeds = {"a": values[:, None], "b": values[None]}
    a, b = (ops.input(name, "int32", array.shape) for name, array in feeds.items())
    outputs = {name: OPS[name](a, b) for name in ("add", "sub", "mul", "div", "max", "equal")}
    outputs |= {
        "pow": ops.pow(a, ops.constant([-1, 0, 3, 31], "int32")),
        "sum": ops.reduce_sum(a + b, axes=[0]),
        "running": ops.cumulative_sum(a, 0),
        "where": ops.where(ops.lesser(a, b), a, b),
        "moved": ops.transpose(ops.tile(ops.reverse(a + b), [1, 2])),
        "gathered": ops.gather(a + b, b, axis=1),
        "byte": ops.cast(a, "int8"),
    }
    assert_matches_kernels(tmp_path, outputs, feeds)


def test_every_float16_value_and_every_tie(tmp_path):
    halves = np.arange(2**16, dtype=np.uint16).view(np.float16)
    ordered = np.unique(halves[np.isfinite(halves)]).astype(np.float32)
    ties = np.float32([*(ordered[1:] + ordered[:-1]) / 2, 65519.9, 65520])
    h, t = ops.input("h", "float16", halves.shape), ops.input("t", "float32", ties.shape)
    outputs = {"wide": ops.cast(h, "float32"), "same": -h, "narrow": ops.cast(t, "float16")}
    assert_matches_kernels(tmp_path, outputs, {"h": halves, "t": ties})


@pytest.mark.parametrize("channels", [1, 4, 6])
def test_windows_that_tensorflow_js_lacks(tmp_path, channels):
    feeds = {"x": normal(2, channels, 9, 8) - 2}
    x = ops.input("x", "float32", feeds["x"].shape)
    outputs = {}
    for i, (window, strides, dilations, padding) in enumerate(
        [
            ([1, 1], [1, 1], [1, 1], [0, 0, 0, 0]),
            ([1, 1], [2, 3], [1, 1], [1, 0, 0, 2]),
            ([3, 3], [2, 2], [1, 1], [0, 1, 1, 0]),
            ([3, 2], [2, 1], [2, 3], [2, 1, 0, 3]),
            ([9, 8], [1, 1], [1, 1], [0, 0, 0, 0]),
        ]
    ):
        shape = {"strides": strides, "dilations": dilations, "padding": padding}
        for pool in (ops.max_pool2d, ops.average_pool2d, ops.l2_pool2d):
            outputs[f"{pool.name} {i}"] = pool(x, window_dimensions=window, **shape)
        for groups in {1, max(channels // 2, 1), channels}:
            w = ops.constant(normal(groups * 2, channels // groups, *window))
            outputs[f"conv {i} {groups}"] = ops.conv2d(x, w, groups=groups, **shape)
            w = ops.constant(normal(channels, 2, *window))
            outputs[f"up {i} {groups}"] = ops.conv_transpose2d(x, w, groups=groups, **shape)
    assert_matches_kernels(tmp_path, outputs, feeds)


def test_products_of_shared_and_stacked_matrices(tmp_path):
    feeds = {"x": normal(24), "s": normal(2, 1, 32, 32)}
    x, s = (ops.input(name, "float32", array.shape) for name, array in feeds.items())
    wide, tall = ops.reshape(x, [4, 6]), ops.reshape(x, [6, 4])
    outputs = {"a": wide @ tall, "b": tall @ wide, "c": s @ ops.constant(normal(3, 32, 20))}
    assert_matches_kernels(tmp_path, outputs, feeds)


def test_runs_leave_no_tensor_behind(tmp_path):
    x = ops.input("x", "float32", [4, 6])
    part = ops.slice(ops.reshape(x + 1, [2, 12]), [1, 0], [1, 12])
    y = ops.softmax(ops.reshape(part, [3, 4]) @ ops.constant(normal(4, 8)), 0)
    outputs = {"y": y, "at": ops.arg_max(y, 1), "view": ops.reshape(x, [24]), "part": part}
    script = """
      const held = () => [tf.memory().numTensors, tf.backend().numDataIds()];
      const model = await open();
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


def test_intermediates_are_freed_and_reshape_copies_nothing(tmp_path):
    y = ops.input("x", "float32", [100, 100])
    for _ in range(20):
        y = ops.reshape(ops.tanh(y), [10_000])
    script = """
      const model = await open();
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


def test_missing_tensorflow_js_says_how_to_add_it(tmp_path):
    path = bundle(tmp_path, Graph({"y": -ops.input("x", "float32", [1])}))
    assert "webnn-bridge polyfill" in in_page(
        path, "return failure(open({ worker: true, tfjs: undefined }))"
    )
