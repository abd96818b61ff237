"""What the polyfill does on LiteRT.js alone: integer kernels, blocks, threads and memory."""

from itertools import product

import numpy as np
import pytest

import bridge
from bridge.errors import RunError
from bridge.ir import Graph, evaluate, ops
from tests import browsers
from tests.random_graphs import test_quantized as quantized
from tests.web.pages import bundle, in_page
from tests.web.test_polyfill import RANDOM, assert_matches_kernels, normal

# The polyfill of each bundle's folder starts its own WebAssembly, whose memories this collects.
WATCHED = """
  const memories = new Set(), instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (module, imports) => {
    const instance = await instantiate(module, imports);
    const all = [instance.exports, ...Object.values(imports)].flatMap(Object.values);
    memories.add(all.find((item) => item instanceof WebAssembly.Memory));
    return instance;
  };
  const held = () => [...memories].reduce((sum, { buffer }) => sum + buffer.byteLength, 0);
  try { %s } finally { WebAssembly.instantiate = instantiate; }"""


@pytest.fixture(autouse=True)
def polyfill():
    with browsers.using(browsers.debian_chromium(), "polyfill"):
        yield


def grid(rank, scale, zero, dtype):
    scale = np.reshape(scale, np.shape(scale) or (1,) * rank)
    return ops.constant(scale, "float32"), ops.constant(np.broadcast_to(zero, scale.shape), dtype)


def steps(dtype, *shape):
    return RANDOM.integers(np.iinfo(dtype).min, np.iinfo(dtype).max, shape, dtype, endpoint=True)


def test_integer_products(tmp_path):
    """Powers of two leave the kernels no rounding, so a step that is lost would show."""
    outputs, feeds = {}, {}
    kinds = [("uint8", 0), ("uint8", 255), ("uint8", 131), ("int8", -128), ("int8", 7)]
    for i, ((dtype, zero), (stored, centre)) in enumerate(product(kinds, kinds[2::2])):
        feeds[f"x{i}"] = steps(dtype, 2, 3, 37)
        feeds[f"x{i}"][0, 1:] = [[zero], [5]]
        x = ops.input(f"x{i}", dtype, [2, 3, 37])
        x = ops.dequantize_linear(x, *grid(3, 1 / 8, zero, dtype))
        scales = 2.0 ** RANDOM.integers(-3, 1, (1, 11))
        for name, scale, point in [
            ("whole", 0.5, centre),
            ("columns", scales, centre // 128 * 128),
        ]:
            w = ops.constant(steps(stored, 37, 11))
            outputs[f"{name}{i}"] = x @ ops.dequantize_linear(w, *grid(2, scale, point, stored))
    actual = bridge.run(bundle(tmp_path, Graph(outputs)), feeds)
    np.testing.assert_equal(actual, evaluate(Graph(outputs), feeds))


def convolved(x, channels, groups=1, activation=lambda y: y, **options):
    """From steps to steps, as static quantization writes it."""
    before, after, scales = 0.031, 0.17, RANDOM.uniform(1e-3, 3e-3, channels).astype(np.float32)
    filter = ops.constant(steps("int8", channels, x.shape[1] // groups, 3, 3))
    filter = ops.dequantize_linear(filter, *grid(4, scales.reshape(-1, 1, 1, 1), 0, "int8"))
    bias = ops.constant(RANDOM.integers(-9000, 9000, channels), "int32")
    bias = ops.dequantize_linear(bias, *grid(1, scales * np.float32(before), 0, "int32"))
    image = ops.dequantize_linear(x, *grid(4, before, 101, x.dtype))
    y = activation(ops.conv2d(image, filter, bias=bias, groups=groups, **options))
    return ops.quantize_linear(y, *grid(4, after, 101, x.dtype))


def test_integer_convolutions(tmp_path):
    feeds = {dtype: steps(dtype, 1, 8, 9, 10) for dtype in ("uint8", "int8")}
    inputs, outputs = {dtype: ops.input(dtype, dtype, [1, 8, 9, 10]) for dtype in feeds}, {}
    activations = [ops.identity, ops.relu, lambda y: ops.clamp(y, min_value=-1, max_value=6)]
    paddings = [[0, 0, 0, 0], [1, 1, 1, 1], [2, 0, 1, 3]]
    for dtype, groups, (i, padding) in product(feeds, [1, 8], enumerate(paddings)):
        options = {"padding": padding, "strides": [1, 1 + i], "activation": activations[i]}
        outputs[f"{dtype} {groups} {i}"] = convolved(inputs[dtype], 16, groups, **options)
    once = convolved(inputs["uint8"], 8, activation=ops.relu)
    outputs["twice"] = convolved(once, 4, padding=paddings[2])
    graph = Graph(outputs)
    actual = bridge.run(bridge.convert(graph, tmp_path).path, feeds)
    for name, expected in evaluate(graph, feeds).items():
        # A result on the edge of a step may fall on either side.
        misses = abs(actual[name] - expected.astype(int))
        assert (misses.max() <= 1, misses.mean() < 0.01) == (True, True), name


@pytest.mark.long
@pytest.mark.parametrize("op", quantized.REAL, ids=lambda op: op.name)
def test_every_quantized_operator(op):
    quantized.test_every_operator(op, "webnn")


@pytest.mark.parametrize("kind", ["product", "convolution"])
def test_quantized_weights_stay_bytes(tmp_path, kind):
    """As floats they would take eight times their size: once as they are, and once packed."""
    if kind == "product":
        x = ops.dequantize_linear(ops.input("x", "uint8", [2, 4096]), *grid(2, 0.1, 3, "uint8"))
        w = ops.constant(steps("int8", 4096, 4608))
        y = x @ ops.dequantize_linear(w, *grid(2, 0.1, 0, "int8"))
    else:
        y = convolved(ops.input("x", "uint8", [1, 1024, 3, 3]), 2048)
    script = "const model = await open(); model.dispose(); return held();"
    held = in_page(bridge.convert(Graph({"y": y}), tmp_path).path, WATCHED % script)
    assert 2 < held / (4096 * 4608) < 5


def tables_held_at_once(count, side):
    x = ops.input("x", "float32", [1, side])
    tables = [ops.transpose(x) + x * (i + 2) for i in range(count)]
    total = sum(ops.reduce_max(table, keep_dimensions=True) for table in tables)
    return Graph({"y": sum(ops.reduce_max(table - total) for table in tables)})


@pytest.mark.parametrize("count", [3, 4])
def test_a_run_that_outgrows_the_memory_fails(tmp_path, count):
    """Each table takes 1 GB."""
    path = bundle(tmp_path, tables_held_at_once(count, 16300))
    with pytest.raises(RunError, match=r"LiteRT\.js failed"):
        bridge.run(path, {"x": np.ones((1, 16300), np.float32)})


def test_a_large_run_that_fits_is_right(tmp_path):
    path = bundle(tmp_path, tables_held_at_once(2, 6000))
    assert bridge.run(path, {"x": np.ones((1, 6000), np.float32)})["y"] == -7


def test_a_memory_that_cannot_grow_fails_the_run(tmp_path):
    """As on a phone."""
    script = """const { grow } = WebAssembly.Memory.prototype;
      const model = await open({ library: "litert" });
      WebAssembly.Memory.prototype.grow = () => { throw new RangeError("no room"); };
      return failure(model.run({ x: new Float32Array(4000) }))
        .finally(() => (WebAssembly.Memory.prototype.grow = grow));"""
    assert "out of memory" in in_page(bundle(tmp_path, tables_held_at_once(2, 4000)), script)


def test_large_weights_go_in_blocks(tmp_path):
    feeds = {"x": normal(9, 300), "image": normal(1, 5, 4, 70), "ids": np.int32([4500, 0])}
    x, image, ids = (ops.input(k, v.dtype.name, v.shape) for k, v in feeds.items())
    table, filter = ops.constant(normal(4501, 300) / 16), ops.constant(normal(501, 3, 3, 70) / 16)
    layouts = {"input_layout": "nhwc", "filter_layout": "ohwi", "padding": [1, 1, 1, 1]}
    outputs = {
        "deep": x @ ops.constant(normal(300, 1001) / 16),
        "wide": x @ ops.constant(normal(300, 4501) / 16),
        "tied": ops.gemm(x, table, b_transpose=True),
        "rows": ops.gather(table, ids),
        "conv": ops.conv2d(image, filter, bias=ops.constant(normal(501)), **layouts),
    }
    assert_matches_kernels(tmp_path, outputs, feeds)


def test_new_sizes_of_a_large_model_reuse_memory(tmp_path):
    path = bundle(tmp_path, Graph({"y": -ops.input("x", "float32", [1])}))
    script = """
      const { ml, MLGraphBuilder } = (await import(base + "webnn-polyfill.js"))
        .createWebNN({ litert: "/litert" });
      const context = await ml.createContext(), table = new Float32Array(2 ** 24 + 2 ** 23);
      const sizes = [];
      for (let length = 1; length <= 6; length++) {
        const builder = new MLGraphBuilder(context);
        const x = builder.input("x", { dataType: "float32", shape: [length, 4096] });
        const w = builder.constant({ dataType: "float32", shape: [4096, 6144] }, table);
        (await builder.build({ y: builder.matmul(x, w) })).destroy();
        sizes.push(held());
      }
      context.destroy();
      return sizes;"""
    first, *_, last = in_page(path, WATCHED % script)
    assert 2**27 < first <= last < 1.5 * first


@pytest.mark.parametrize("worker", [False, True])
def test_the_model_says_where_it_runs(tmp_path, worker):
    script = """
      const model = await open({ worker: given, accelerated: true });
      const { library, engine, devices, accelerated, threads } = model;
      model.dispose();
      const cores = Math.min(navigator.hardwareConcurrency, 8);
      return [library, engine, devices, accelerated, threads === cores];"""
    path = bundle(tmp_path, Graph({"y": -ops.input("x", "float32", [1])}))
    assert in_page(path, script, worker) == ["litert", "wasm", ["cpu"], False, True]
