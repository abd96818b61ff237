"""The polyfill computes what the kernels do."""

import numpy as np
import pytest

import bridge
from bridge.errors import UnsupportedModelError, UsageError
from bridge.ir import OPS, Graph, evaluate, ops
from tests import browsers
from tests.web.pages import bundle

INF = np.inf
SPECIAL = np.float32([np.nan, INF, -INF, 0, -0.0, 0.5, -0.5, 1.5, 2.5, -2.5, 3, 100, -100, 3e38])
RANDOM = np.random.default_rng(0)


@pytest.fixture(autouse=True)
def polyfill():
    with browsers.using(browsers.debian_chromium(), "polyfill"):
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
        vector.check(outputs)
        right += 1
    return right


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
def test_dilated_strided_and_grouped_windows(tmp_path, channels):
    def eighths(*shape):
        """Their products add up exactly, in any order."""
        return np.round(8 * normal(*shape)) / 8

    feeds = {"x": eighths(2, channels, 9, 8) - 2}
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
            w = ops.constant(eighths(groups * 2, channels // groups, *window))
            outputs[f"conv {i} {groups}"] = ops.conv2d(x, w, groups=groups, **shape)
            w = ops.constant(eighths(channels, 2, *window))
            outputs[f"up {i} {groups}"] = ops.conv_transpose2d(x, w, groups=groups, **shape)
    assert_matches_kernels(tmp_path, outputs, feeds)


def test_products_of_shared_and_stacked_matrices(tmp_path):
    feeds = {"x": normal(24), "s": normal(2, 1, 32, 32)}
    x, s = (ops.input(name, "float32", array.shape) for name, array in feeds.items())
    wide, tall = ops.reshape(x, [4, 6]), ops.reshape(x, [6, 4])
    outputs = {"a": wide @ tall, "b": tall @ wide, "c": s @ ops.constant(normal(3, 32, 20))}
    assert_matches_kernels(tmp_path, outputs, feeds)
