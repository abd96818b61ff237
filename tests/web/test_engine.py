"""The built-in engine: each family of kernels at ragged sizes, and its memory and threads."""

import os
from itertools import product

import numpy as np
import onnx.parser
import pytest

import bridge
from bridge.errors import RunError
from bridge.ir import OPS, DataType, Graph, evaluate, ops
from bridge.kernels import assembly, wgsl
from bridge.lower import fused
from tests import browsers
from tests.random_graphs import test_quantized as quantized
from tests.web.pages import bundle, in_page
from tests.web.test_polyfill import RANDOM, assert_matches_kernels, normal

# `held()` is the size of the engine's memory, as far as it is in use or has been.
WATCHED = """
  const Memory = WebAssembly.Memory;
  let memory;
  WebAssembly.Memory = function (options) { return (memory = new Memory(options)); };
  const held = () => new Int32Array(memory.buffer).findLastIndex(Boolean) * 4;
  try { %s } finally { WebAssembly.Memory = Memory; }"""
BUILDER = """
  const { ml, MLGraphBuilder } = (await import(base + "webnn-polyfill.js")).createWebNN();
  const context = await ml.createContext(), builder = new MLGraphBuilder(context);
  const floats = (...shape) => ({ dataType: "float32", shape, readable: true, writable: true });
  const read = async (tensor) => Array.from(new Float32Array(await context.readTensor(tensor)));
  try { %s } finally { context.destroy(); }"""


@pytest.fixture(autouse=True)
def polyfill():
    with browsers.using(browsers.debian_chromium(), "polyfill"):
        yield


@pytest.fixture(params=["relaxed", "plain"])
def simd(request, monkeypatch):
    monkeypatch.setenv("BRIDGE_BROWSER_SIMD", request.param)


@pytest.mark.parametrize("generator", [assembly, wgsl])
def test_the_committed_kernels_are_current(generator):
    assert generator.SCRIPT.read_text() == generator.script(), "run `make scripts`"


class Feeds(dict):
    def input(self, *shape, values=None):
        name = f"x{len(self)}"
        self[name] = normal(*shape) if values is None else values
        return ops.input(name, self[name].dtype.name, self[name].shape)

    def check(self, folder, outputs):
        assert_matches_kernels(folder, {f"y{i}": y for i, y in enumerate(outputs)}, self)


def test_float_products(tmp_path, simd):
    feeds, outputs = Feeds(), []
    for rows, depth, columns in product([1, 2, 3, 7, 67], [1, 33], [1, 7, 8, 43]):
        x, w = feeds.input(rows, depth), normal(depth, columns)
        half = ops.cast(ops.constant(w.T.astype(np.float16)), "float32")
        bias, addend = ops.constant(normal(columns)), feeds.input(rows, columns)
        outputs += [ops.relu(x @ ops.constant(w) + bias + addend), x @ feeds.input(depth, columns)]
        outputs.append(ops.gemm(x, half, b_transpose=True))
    feeds.check(tmp_path, outputs)


def test_long_sums_keep_their_digits(tmp_path):
    """Equal terms round the same way each time, so a running sum drifts."""
    feeds = Feeds()
    tenths = feeds.input(values=np.full((9, 2**16), 0.1, "f"))
    row = feeds.input(values=np.float32(np.arange(2**20) % 2 + 0.1)[None])
    q, k = feeds.input(1, 1, 8, 4), feeds.input(values=np.full((1, 1, 2**15, 4), 0.1, "f"))
    outputs = [
        tenths @ ops.constant(np.ones((2**16, 8), "f")),
        ops.layer_normalization(row),
        ops.softmax(row, 1) * 2**20,
        *(fused.attention(x, k, k, scale=1) * 100 for x in (q, feeds.input(1, 1, 1, 4))),
    ]
    graph = Graph({f"y{i}": y for i, y in enumerate(outputs)})
    values = np.tile([0, 1], 2**19)
    expected = [
        0.1 * 2**16,
        (values - 0.5) / np.sqrt(0.25 + 1e-5),
        np.exp(values) / np.exp(values).mean(),
        10,
        10,
    ]
    found = bridge.run(bridge.convert(graph, tmp_path).path, feeds)
    for y, wanted in zip(found.values(), expected, strict=True):
        np.testing.assert_allclose(y, np.broadcast_to(wanted, y.shape), 1e-4)


def rounded(shape, blocks, dtype):
    low, high = DataType(dtype).bounds
    values, zeros = (RANDOM.integers(low, high + 1, size) for size in (shape, blocks))
    scale = ops.constant(RANDOM.uniform(0.5, 1, blocks) / high, "float32")
    return ops.dequantize_linear(ops.constant(values, dtype), scale, ops.constant(zeros, dtype))


def assert_within_int16(graph, path, feeds):
    """Each activation is off by at most 2^-15 of its block's largest."""
    actual = bridge.run(path, feeds)
    for name, expected in evaluate(graph, feeds).items():
        wanted = np.float64(expected)  # Its squares may overflow a float32.
        assert np.linalg.norm(actual[name] - wanted) <= 2**-13 * np.linalg.norm(wanted), name


def check_rounded(folder, outputs, feeds):
    graph = Graph({f"y{i}": y for i, y in enumerate(outputs)})
    assert_within_int16(graph, bridge.convert(graph, folder).path, feeds)


def test_products_of_8_and_4_bit_weights(tmp_path, simd):
    feeds, outputs = Feeds(), []
    for rows, dtype in product([1, 2, 3, 9], ["int8", "uint8", "int4", "uint4"]):
        for depth, blocks in [(77, 1), (96, 3), (128, 2)]:
            x = feeds.input(rows, depth)
            outputs.append(x @ rounded((depth, 59), (blocks, 59), dtype))
            by_rows = rounded((59, depth), (59, blocks), dtype)
            outputs.append(ops.gemm(x, by_rows, b_transpose=True))
        outputs.append(feeds.input(rows, 77) @ rounded((77, 59), (1, 1), dtype))
    image = feeds.input(2, 5, 6, 32)
    layouts = {"input_layout": "nhwc", "filter_layout": "ohwi", "padding": [1, 0, 2, 1]}
    outputs.append(ops.conv2d(image, rounded((19, 3, 3, 32), (19, 1, 1, 1), "int8"), **layouts))
    check_rounded(tmp_path, outputs, feeds)


@pytest.mark.parametrize("dtype", ["int8", "uint4"])
def test_outliers_leave_the_other_activations_their_digits(tmp_path, simd, dtype):
    """Most columns' weights for the outliers are 0, so that the others decide their results."""
    feeds, outputs = Feeds(), []
    for rows, depth, outliers in product([1, 2, 7], [77, 96], [[3], [0, 31, 76], range(8, 28)]):
        x, (low, high) = normal(rows, depth), DataType(dtype).bounds
        x[-1, outliers] = RANDOM.choice([1e5, -3e5, 2e9, 1e30], len(outliers))
        weights = RANDOM.integers(low, high + 1, (depth, 59))
        weights[outliers, 1:] = 5
        # Terms that cancel would leave only their rounding errors.
        weights[outliers, 0] = 5 + np.sign(x[-1, outliers]) * RANDOM.integers(1, 6, len(outliers))
        zeros, scales = ops.constant(np.full((1, 59), 5), dtype), ops.constant(normal(1, 59))
        w = ops.dequantize_linear(ops.constant(weights, dtype), scales, zeros)
        outputs += ops.split(feeds.input(values=x) * 0.5 @ w, [1, 58], axis=1)
    image = normal(1, 4, 5, 32)
    image[..., 9] = 1e6
    filter = RANDOM.integers(0, 8, (19, 3, 3, 32)) * (np.arange(32) != 9)
    w = ops.dequantize_linear(ops.constant(filter, dtype), *grid(4, 0.1, 0, dtype))
    layouts = {"input_layout": "nhwc", "filter_layout": "ohwi", "padding": [1, 0, 2, 1]}
    check_rounded(tmp_path, [*outputs, ops.conv2d(feeds.input(values=image), w, **layouts)], feeds)


@pytest.mark.parametrize("dtype", ["float32", "int8", "uint8", "int4", "uint4"])
def test_one_weight_in_products_lookups_and_sums(tmp_path, dtype):
    """Its panels replace its stored form, which the other readers get back from them."""
    feeds, is_float = Feeds(), dtype == "float32"
    w = ops.constant(normal(67, 96)) if is_float else rounded((67, 96), (67, 1), dtype)
    outputs = [
        ops.gemm(feeds.input(2, 96), w, b_transpose=True),
        ops.gather(w, feeds.input(values=np.int32([66, 0, -2, 9]))),
    ]
    check_rounded(tmp_path / "tied", outputs, feeds)
    more = [feeds.input(5, 67) @ w, w + feeds.input(96)]
    check_rounded(tmp_path / "all", outputs + more, feeds)


def grid(rank, scale, zero, dtype):
    scale = np.reshape(scale, np.shape(scale) or (1,) * rank)
    return ops.constant(scale, "float32"), ops.constant(np.broadcast_to(zero, scale.shape), dtype)


def steps(dtype, *shape):
    return RANDOM.integers(np.iinfo(dtype).min, np.iinfo(dtype).max, shape, dtype, endpoint=True)


@pytest.mark.parametrize("weights", ["int8", "int4"])
def test_precision_int8_rounds_activations_to_8_bits(tmp_path, simd, weights):
    feeds, outputs = Feeds(), {}
    for rows, depth in product([1, 3, 70], [96, 77]):
        x = normal(rows, depth)
        x[0, 5] = 1e5
        w = normal(depth, 59) * (np.arange(depth) != 5)[:, None]
        outputs[f"{rows}x{depth}"] = feeds.input(values=x) @ ops.constant(w)
    path = bridge.convert(Graph(outputs), tmp_path, weights=weights, precision="int8").path
    actual = bridge.run(path, feeds)
    for name, expected in evaluate(bridge.load(path).graph, feeds).items():
        error = np.linalg.norm(actual[name] - expected) / np.linalg.norm(expected)
        is_rounded = len(expected) > 2 and os.environ["BRIDGE_BROWSER_SIMD"] == "relaxed"
        assert (2**-10 < error < 2**-7) if is_rounded else error < 2**-13, name


def test_quantized_activations_stay_exact_beside_7_bit_weights(tmp_path):
    feeds, outputs = Feeds(), {}
    for dtype, zero, most in [("int8", -128, 63), ("int8", 3, 64), ("uint8", 255, 63)]:
        x = feeds.input(values=steps(dtype, 1, 5, 6, 32))
        filter = ops.constant(RANDOM.integers(-64, most + 1, (19, 3, 3, 32)), "int8")
        outputs[f"y{len(outputs)}"] = ops.conv2d(
            ops.dequantize_linear(x, *grid(4, 0.25, zero, dtype)),
            ops.dequantize_linear(filter, *grid(4, 0.5, 0, "int8")),
            input_layout="nhwc",
            filter_layout="ohwi",
            padding=[1, 0, 2, 1],
        )
    actual = bridge.run(bundle(tmp_path, Graph(outputs)), feeds)
    np.testing.assert_equal(actual, evaluate(Graph(outputs), feeds))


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


def test_functions_keep_their_relative_accuracy(tmp_path, simd):
    sizes = np.float32(10 ** RANDOM.uniform(-6, 1.9, 4001))
    feeds = {
        "x": np.concatenate([sizes, -sizes]),
        "far": np.float32(10 ** np.linspace(-44, 38, 99)),
    }
    x, far = (ops.input(name, "float32", values.shape) for name, values in feeds.items())
    outputs = {name: OPS[name](x) for name in ("exp", "sigmoid", "tanh", "erf", "elu")}
    graph = Graph(outputs | {"log": ops.log(far)})
    actual = bridge.run(bundle(tmp_path, graph), feeds)
    for name, expected in evaluate(graph, feeds).items():
        np.testing.assert_allclose(actual[name], expected, 2e-6, err_msg=name)
    waves = {
        f"{op.name}{i}": op(v) for op in (ops.sin, ops.cos) for i, v in enumerate([x * 64, far])
    }
    assert_matches_kernels(tmp_path, waves, feeds)


def test_rows_and_columns(tmp_path, simd):
    feeds, outputs = Feeds(), []
    for length in (1, 2, 5, 8, 1031):
        x, scale = feeds.input(3, length), ops.constant(normal(length))
        outputs += [ops.softmax(x, 1), ops.layer_normalization(x, axes=[1], scale=scale)]
        outputs += [ops.transpose(x) * ops.transpose(ops.reverse(x)), x * ops.sigmoid(x)]
        outputs += [ops.concat([x, ops.reduce_max(x, axes=[1], keep_dimensions=True)], 1)]
        for reduce, axis in product([ops.reduce_sum, ops.reduce_min], [0, 1]):
            outputs.append(reduce(ops.abs(x), axes=[axis]))
    for channels in (3, 21, 53):
        image, weights = feeds.input(2, channels, 5, 7), ops.constant(normal(channels, 1, 3, 2))
        shape = {"padding": [1, 2, 1, 0], "strides": [1, 2]}
        outputs.append(ops.relu(ops.conv2d(image, weights, groups=channels, **shape)))
        outputs.append(ops.max_pool2d(image, window_dimensions=[3, 2], **shape))
    feeds.check(tmp_path, outputs)


def test_attention(tmp_path, simd):
    feeds, outputs = Feeds(), []
    for queries, keys, depth in product([1, 3, 4, 19], [1, 6, 131], [4, 36, 6]):
        q, k = feeds.input(2, 4, queries, depth), feeds.input(2, 2, keys, depth)
        v = feeds.input(2, 2, keys, 40)
        mask = normal(2, 1, queries, keys)
        shown = RANDOM.integers(0, keys + 1, (2, 1, queries, 1))
        mask[np.arange(keys) >= shown] = np.finfo(np.float32).min
        masked = fused.attention(q, k, v, mask=feeds.input(values=mask), scale=0.3)
        outputs += [masked, fused.attention(q, k, v, scale=0.3)]
    graph = Graph({f"y{i}": y for i, y in enumerate(outputs)})
    path = bridge.convert(graph, tmp_path).path
    assert path.read_text().count('"attention"') > len(outputs) / 2
    actual = bridge.run(path, feeds)
    for name, expected in evaluate(graph, feeds).items():
        np.testing.assert_allclose(actual[name], expected, 1e-4, 1e-5, err_msg=name)


@pytest.mark.parametrize("weights", [None, "int8"])
def test_experts(tmp_path, weights):
    feeds, outputs = Feeds(), []
    for rows, height in product([1, 3, 150], [64, 20]):
        picks = feeds.input(values=RANDOM.integers(-1, 4, rows, np.int32))
        left, right = (ops.gather(ops.constant(normal(5, height, 43)), picks) for _ in "ab")
        outputs += [left @ feeds.input(rows, 43, 1), feeds.input(rows, 1, height) @ right]
    graph = Graph({f"y{i}": y for i, y in enumerate(outputs)})
    path = bridge.convert(graph, tmp_path, weights=weights).path
    assert path.read_text().count('"op":"gatherMatmul"') == len(outputs)
    assert_within_int16(bridge.load(path).graph, path, feeds)


def negation(folder):
    return bundle(folder, Graph({"y": -ops.input("x", "float32", [1])}))


def test_a_tensor_may_be_an_input_and_an_output(tmp_path):
    script = """
      const [x, y] = ["x", "y"].map((name) => builder.input(name, floats(3)));
      const at = builder.constant({ dataType: "int32", shape: [1, 1] }, Int32Array.of(1));
      const put = (into, from) => builder.scatterND(into, at, builder.slice(from, [0], [1]));
      const [first, second] = [put(x, y), put(y, x)];
      const graph = await builder.build({ first, second, old: builder.reverse(x) });
      const [a, b, old] = await Promise.all([0, 1, 2].map(() => context.createTensor(floats(3))));
      context.writeTensor(a, Float32Array.of(1, 2, 3));
      context.writeTensor(b, Float32Array.of(4, 5, 6));
      context.dispatch(graph, { x: a, y: b }, { first: a, second: b, old });
      return await Promise.all([a, b, old].map(read));"""
    assert in_page(negation(tmp_path), BUILDER % script) == [[1, 4, 3], [4, 1, 6], [3, 2, 1]]


@pytest.mark.parametrize(("weights", "bits"), [(None, 32), ("int8", 8), ("int4", 6.1)])
def test_weights_are_held_once_for_all_sizes(tmp_path, weights, bits):
    layers = " ".join(f"x{i + 1} = Gemm<transB=1>(x{i}, w{i})" for i in range(16))
    header = '<ir_version: 10, opset_import: ["" : 17]> g (float[n,512] x0) => (float[n,512] x16)'
    model = onnx.parser.parse_model(f"{header} {{ {layers} }}")
    for i in range(16):
        model.graph.initializer.append(onnx.numpy_helper.from_array(normal(512, 512), f"w{i}"))
    path = bridge.convert(model, tmp_path, weights=weights).path
    script = """const model = await open({ keepSizes: 8, threads: 1 });
      for (let n = 1; n <= 8; n++) await model.run({ x0: new Float32Array(512 * n).fill(1) });
      model.dispose();
      return held();"""
    assert 0.7 < in_page(path, WATCHED % script) / (16 * 512 * 512 * bits / 8) < 1.2


@pytest.mark.parametrize("weights", ["int8", "int4"])
def test_an_output_layer_that_is_cut_is_held_once(tmp_path, weights):
    rows, target = 20003, tmp_path / "tight.json"
    target.write_text('{"version": 1, "extends": "webnn", "maxConstantByteLength": 16000000}')
    table, x = ops.constant(normal(rows, 512)), ops.input("x", "float32", [1, 512])
    graph = Graph({"y": ops.gemm(x, table, b_transpose=True)})
    path = bridge.convert(graph, tmp_path / "out", target, weights=weights).path
    script = """const model = await open({ threads: 1 });
      const { y } = await model.run({ x: new Float32Array(512).fill(1) });
      model.dispose();
      return [list(y), held()];"""
    found, held = in_page(path, WATCHED % script)
    expected = evaluate(bridge.load(path).graph, {"x": np.ones((1, 512), "f")})["y"]
    np.testing.assert_allclose(found, expected[0], 1e-4, 1e-4)
    assert held < 1.6 * sum(file.stat().st_size for file in path.parent.glob("*.safetensors"))


def test_the_checksum_leaves_no_garbage(tmp_path):
    """The browser's own checksum gives a copy of all that it reads."""
    graph = Graph({"y": ops.input("x", "float32", [1, 512]) @ ops.constant(normal(512, 512))})
    script = """const Original = WritableStream, copies = [];
      globalThis.WritableStream = function ({ write }) {
        return new Original({ write: (bytes) => (copies.push(bytes.buffer), write(bytes)) });
      };
      (await open().finally(() => (globalThis.WritableStream = Original))).dispose();
      return [copies.length > 0, copies.filter((buffer) => !buffer.detached).length];"""
    assert in_page(bundle(tmp_path, graph), script) == [True, 0]


def tables_held_at_once(count, side):
    x = ops.input("x", "float32", [1, side])
    tables = [ops.transpose(x) + x * (i + 2) for i in range(count)]
    total = sum(ops.reduce_max(table, keep_dimensions=True) for table in tables)
    return Graph({"y": sum(ops.reduce_max(table - total) for table in tables)})


def test_running_out_of_memory_says_how_much_was_needed(tmp_path):
    """Each table takes 1 GB."""
    path = bundle(tmp_path, tables_held_at_once(4, 16300))
    with pytest.raises(RunError, match=r"out of memory: \d{4} MB for a graph's activations"):
        bridge.run(path, {"x": np.ones((1, 16300), np.float32)})


def test_arrays_that_lie_across_2_gib(tmp_path):
    """The attention's scratch has scores on both sides. Untouched memory costs nothing."""
    script = """
      const filler = (bytes) =>
        context.writeConstant([], 0, { dataType: "uint8", shape: [bytes] });
      [2 ** 30, 2 ** 30 - 2 ** 20].forEach(filler);
      const [q, k] = [floats(1, 1, 8, 4), floats(1, 1, 2 ** 16, 4)];
      const keys = builder.input("k", k);
      const result = builder.attention(builder.input("q", q), keys, keys);
      const graph = await builder.build({ y: result });
      const [a, b, y] = await Promise.all([q, k, q].map((port) => context.createTensor(port)));
      context.writeTensor(b, new Float32Array(2 ** 18).map((_, i) => 2 * (i >> 17)));
      context.dispatch(graph, { q: a, k: b }, { y });
      return read(y);"""
    assert in_page(negation(tmp_path), BUILDER % script) == [1] * 32


def test_a_memory_that_cannot_grow_fails_the_load(tmp_path):
    """As on a phone."""
    script = """const { grow } = WebAssembly.Memory.prototype;
      WebAssembly.Memory.prototype.grow = () => { throw new RangeError("no room"); };
      return failure(open()).finally(() => (WebAssembly.Memory.prototype.grow = grow));"""
    message = in_page(bundle(tmp_path, tables_held_at_once(2, 4000)), script)
    assert "out of memory" in message and "more than the browser gives" in message


def test_threads_give_one_thread_s_result(tmp_path):
    x = ops.input("x", "float32", [300, 200])
    y = ops.softmax(ops.gelu(x @ ops.constant(normal(200, 500))), 1)
    script = """const x = new Float32Array(60000).map((_, i) => Math.sin(i)), results = [];
      for (const threads of [1, 8]) {
        const model = await open({ threads });
        for (let i = 0; i < 20; i++) {
          results.push(`${(await model.run({ x })).y.subarray(i % 2 ? -2000 : 0).slice(0, 2000)}`);
          await new Promise((resolve) => setTimeout(resolve, 5));
        }
        model.dispose();
      }
      return new Set(results).size;"""
    assert in_page(bundle(tmp_path, Graph({"y": y})), script) == 2


@pytest.mark.parametrize("worker", [False, True])
def test_the_model_says_where_it_runs(tmp_path, worker):
    script = """
      const model = await open({ worker: given, accelerated: true });
      const { library, engine, devices, accelerated, threads } = model;
      model.dispose();
      const cores = Math.min(navigator.hardwareConcurrency, 8);
      return [library, engine, devices, accelerated, threads === cores];"""
    assert in_page(negation(tmp_path), script, worker) == ["built-in", "wasm", ["cpu"], False, True]


def test_auto_passes_over_native_webnn_for_huge_results_and_experts(tmp_path):
    x, picks = ops.input("x", "float32", [12000, 1]), ops.input("picks", "int32", [3])
    experts = ops.gather(ops.constant(normal(5, 64, 8)), picks)
    outputs = {
        "too large": ops.reduce_max(ops.softmax(x * ops.transpose(x), 1), axes=[1]),
        "gatherMatmul": experts @ ops.input("x", "float32", [3, 8, 1]),
    }
    script = """const { backend, fallbackReason, dispose } = await open();
      dispose();
      return [backend, fallbackReason];"""
    with browsers.using(browsers.chromium("158")):
        for words, y in outputs.items():
            backend, reason = in_page(bridge.convert(Graph({"y": y}), tmp_path).path, script)
            assert backend == "polyfill" and words in reason


def test_auto_passes_over_native_webnn_that_would_unpack_the_weights(tmp_path):
    graph = Graph({"y": ops.input("x", "float32", [1, 64]) @ ops.constant(normal(64, 64))})
    script = """const { backend, fallbackReason = "", dispose } = await open();
      dispose();
      return [backend, fallbackReason.includes("unpack the weights")];"""
    with browsers.using(browsers.chromium("158")):
        for weights, expected in [(None, ["native", False]), ("int4", ["polyfill", True])]:
            path = bridge.convert(graph, tmp_path / str(weights), weights=weights).path
            assert in_page(path, script) == expected
