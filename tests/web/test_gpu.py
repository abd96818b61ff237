"""The GPU engine, on Chromium's software adapter: the CPU engine's suites, and what is its own.

Compiling a kernel is slow there, so each graph holds many cases.
"""

import inspect

import numpy as np
import onnx.parser
import pytest
import torch
import transformers

import bridge
from bridge.errors import UnsupportedModelError, UsageError
from bridge.ir import Graph, Model, evaluate, ops
from bridge.ir.links import Link
from bridge.lower import fused
from tests import browsers
from tests.generation import checking as generation
from tests.generation import test_real_models as real
from tests.models import test_zoo as zoo
from tests.random_graphs import test_random_graphs as graphs
from tests.random_models import test_random_models as models
from tests.suites import wpt
from tests.web import test_engine as engine
from tests.web import test_polyfill as polyfill
from tests.web.pages import bundle, in_page
from tests.web.test_engine import Feeds, negation
from tests.web.test_polyfill import RANDOM, normal

GPU = {"backend": "polyfill", "deviceType": "gpu"}
# `calls(type, method)` lists the arguments of each call from then on.
SPYING = """
  const undo = [];
  const replace = (type, method, make) => {
    const original = type.prototype[method];
    type.prototype[method] = make(original);
    undo.push(() => (type.prototype[method] = original));
  };
  const calls = (type, method, seen = []) => {
    replace(type, method, (original) => function (...args) {
      seen.push(args);
      return original.apply(this, args);
    });
    return seen;
  };
  const where = ({ devices, fallbackReason }) => `${devices}: ${fallbackReason}`;
  try { %s } finally { undo.reverse().forEach((restore) => restore()); }"""


@pytest.fixture(autouse=True)
def on_gpu(caplog):
    """A `bridge.run` that fell back to the CPU would prove nothing."""
    with browsers.using(browsers.with_software_gpu(), "polyfill", "gpu"):
        yield
    assert not [x.message for x in caplog.get_records("call") if "Ran on the" in x.message]


def count_right(vectors, folder):
    """In one graph, or in halves if some vector is refused. A wrong result fails."""
    numbered = {f"v{i}.": (vector, vector.graph(f"v{i}.")) for i, vector in enumerate(vectors)}
    pack = Graph(
        {at + name: y for at, (_, graph) in numbered.items() for name, y in graph.outputs.items()},
        [x for _, graph in numbered.values() for x in graph.inputs.values()],
    )
    feeds = {at + name: x for at, (v, _) in numbered.items() for name, x in v.feeds().items()}
    try:
        outputs = bridge.run(bridge.convert(pack, folder).path, feeds)
    except (UnsupportedModelError, UsageError):
        half = len(vectors) // 2
        return half and count_right(vectors[:half], folder) + count_right(vectors[half:], folder)
    for at, (vector, _) in numbered.items():
        vector.check({name: outputs[at + name] for name in vector.expected})
    return len(vectors)


def test_a_sample_of_the_wpt_vectors(tmp_path):
    vectors = wpt.all_vectors()[::47]
    assert count_right(vectors, tmp_path) >= len(vectors) - 1


@pytest.mark.long
def test_all_wpt_vectors(tmp_path):
    vectors = wpt.all_vectors()
    right = sum(count_right(vectors[i : i + 128], tmp_path) for i in range(0, len(vectors), 128))
    print(f"{right} right")
    assert right >= 1720


@pytest.mark.long
@pytest.mark.parametrize("start", range(0, 1000, graphs.PACK))
def test_a_thousand_random_graphs(start):
    graphs.check(range(start, start + graphs.PACK), "webnn")


@pytest.mark.long
@pytest.mark.parametrize("start", range(0, 1000, models.PACK))
def test_a_thousand_random_models(start):
    models.check(range(start, start + models.PACK), targets=["webnn"])


CPU_TESTS = [
    polyfill.test_nan_and_infinity_in_functions_of_one_operand,
    polyfill.test_nan_and_infinity_in_functions_of_two,
    polyfill.test_integers_are_exact,
    polyfill.test_every_float16_value_and_every_tie,
    polyfill.test_products_of_shared_and_stacked_matrices,
    engine.test_float_products,
    engine.test_long_sums_keep_their_digits,
    engine.test_products_of_8_and_4_bit_weights,
    engine.test_integer_products,
    engine.test_integer_convolutions,
    engine.test_rows_and_columns,
    engine.test_attention,
    engine.test_experts,
]


@pytest.mark.long(samples=["integers_are_exact", "rows_and_columns"])
@pytest.mark.parametrize("test", CPU_TESTS, ids=lambda test: test.__name__[5:])
def test_as_on_the_cpu(tmp_path, test):
    given = {"tmp_path": tmp_path, "simd": None, "weights": "int8"}
    test(**{name: given[name] for name in inspect.signature(test).parameters})


def test_quotients_and_roots_round_rightly_and_any_angle_has_its_sine(tmp_path):
    a, b = (np.float32(normal(4096) * 10 ** RANDOM.uniform(-15, 15, 4096)) for _ in "ab")
    feeds = {"a": a, "b": b}
    x, y = (ops.input(name, "float32", [4096]) for name in feeds)
    graph = Graph(
        {"div": x / y, "sqrt": ops.sqrt(ops.abs(x)), "sin": ops.sin(x), "cos": ops.cos(x)}
    )
    actual = bridge.run(bundle(tmp_path, graph), feeds)
    np.testing.assert_array_equal([actual["div"], actual["sqrt"]], [a / b, np.sqrt(abs(a))])
    angles = np.float64(a)
    np.testing.assert_allclose(
        [actual["sin"], actual["cos"]], [np.sin(angles), np.cos(angles)], 1e-6
    )


def test_masks_of_minus_infinity_over_several_tiles_of_keys(tmp_path):
    gap = np.subtract.outer(np.arange(140, 150), np.arange(150))
    feeds = Feeds()
    mask = feeds.input(values=np.float32(np.where((gap >= 0) & (gap < 70), 0, -np.inf)))
    q, k = feeds.input(1, 2, 10, 8), feeds.input(1, 1, 150, 8)
    graph = Graph({"y": fused.attention(q, k, k, mask=mask, scale=0.3), "z": ops.softmax(mask, 1)})
    actual = bridge.run(bridge.convert(graph, tmp_path).path, feeds)
    for name, expected in evaluate(graph, feeds).items():
        np.testing.assert_allclose(actual[name], expected, 1e-4, 1e-5)


def test_long_lines_and_repeated_updates(tmp_path):
    feeds = Feeds()
    x = feeds.input(values=np.float32(RANDOM.integers(0, 9, (3, 201, 5))))
    at = feeds.input(values=np.int32(RANDOM.integers(-4, 4, (3, 201, 5))))
    outputs = [
        ops.arg_max(x, 1),
        ops.cumulative_sum(x, 1, exclusive=True, reversed=True),
        ops.scatter_elements(feeds.input(3, 4, 5), at, x, axis=1),
    ]
    feeds.check(tmp_path, outputs)


def test_a_quantized_matrix_of_one_weight(tmp_path):
    feeds = Feeds()
    feeds.check(tmp_path, [feeds.input(3, 1) @ engine.rounded((1, 1), (1, 1), "int8")])


def test_products_of_one_input_share_their_weights_between_sizes(tmp_path):
    """They are joined into one buffer at the first size, where a gather must still find its own."""
    first, second = normal(32, 64), normal(48, 64)
    model = onnx.parser.parse_model("""<ir_version: 10, opset_import: ["" : 17]>
      g (float[n,64] x, int32[2] rows) => (float[n,32] y, float[n,48] z, float[2,64] taken) {
        y = Gemm<transB=1>(x, first)  z = Gemm<transB=1>(x, second)
        taken = Gather(second, rows) }""")
    for name, table in {"first": first, "second": second}.items():
        model.graph.initializer.append(onnx.numpy_helper.from_array(table, name))
    script = """const model = await open(given.options), results = [];
      for (const x of given.xs) results.push(Object.values(await model.run({ x, rows: [47, 1] })));
      model.dispose();
      return [model.devices, results.map((outputs) => outputs.map(list))];"""
    xs = [normal(2, 64), normal(9, 64)]
    given = {"options": GPU | {"worker": True}, "xs": [x.ravel().tolist() for x in xs]}
    devices, results = in_page(bridge.convert(model, tmp_path).path, script, given)
    assert devices == ["gpu"]
    for x, result in zip(xs, results, strict=True):
        for found, expected in zip(
            result, [x @ first.T, x @ second.T, second[[47, 1]]], strict=True
        ):
            np.testing.assert_allclose(found, expected.ravel(), 1e-4, 1e-4)


def test_a_tensor_may_be_an_input_and_an_output(tmp_path, monkeypatch):
    on_gpu = 'createContext({ deviceType: "gpu" }), {} = context.gpuDevice'
    monkeypatch.setattr(engine, "BUILDER", engine.BUILDER.replace("createContext()", on_gpu))
    engine.test_a_tensor_may_be_an_input_and_an_output(tmp_path)


def test_weights_may_arrive_in_pieces_of_any_length(tmp_path):
    script = """
      const { ml, MLGraphBuilder } = (await import(base + "webnn-polyfill.js")).createWebNN();
      const context = await ml.createContext(given), builder = new MLGraphBuilder(context);
      const bytes = new Uint8Array(15).map((_, i) => i + 1);
      const type = { dataType: "uint8", shape: [15] };
      let stored;
      for (const [from, to] of [[6, 15], [0, 5], [5, 6]]) {
        stored = context.writeConstant(bytes.subarray(from, to), from, type, stored);
      }
      const graph = await builder.build({ y: builder.identity(builder.constant(stored)) });
      const y = await context.createTensor({ ...type, readable: true });
      context.dispatch(graph, {}, { y });
      return [graph.devices, list(new Uint8Array(await context.readTensor(y)))];"""
    assert in_page(negation(tmp_path), script, GPU) == [["gpu"], list(range(1, 16))]


def test_a_gpu_buffer_goes_in_and_a_result_stays_on_the_gpu(tmp_path):
    script = """const model = await open(given), { context } = model, { gpuDevice } = context;
      const { COPY_SRC, COPY_DST, MAP_READ } = GPUBufferUsage;
      const [source, target] = [COPY_SRC, MAP_READ].map(
        (usage) => gpuDevice.createBuffer({ size: 4, usage: usage | COPY_DST }));
      gpuDevice.queue.writeBuffer(source, 0, Float32Array.of(3));
      const maps = calls(GPUBuffer, "mapAsync");
      const [x, y] = await Promise.all([...model.inputs, ...model.outputs].map(model.createTensor));
      context.writeTensor(x, source);
      await model.run({ x }, { outputs: { y } });
      await context.readTensor(y, target);
      const reads = maps.length;
      const refusal = await failure((async () => context.writeTensor(x, target))());
      await target.mapAsync(GPUMapMode.READ);
      return [reads, list(new Float32Array(target.getMappedRange())), refusal];"""
    expected = [0, [-3], "the GPUBuffer needs the usage COPY_SRC"]
    assert in_page(negation(tmp_path), SPYING % script, GPU) == expected


def test_its_script_is_fetched_only_for_an_adapter_that_is_asked_for(tmp_path):
    script = """const { href } = new URL(base + "webnn-gpu.js", location);
      const isFetched = () => performance.getEntriesByName(href).length;
      performance.clearResourceTimings();
      await open({ backend: "polyfill" });
      replace(GPU, "requestAdapter", () => async () => null);
      const without = [where(await open(given)), isFetched()];
      undo.pop()();
      return [...without, (await open(given)).devices, isFetched()];"""
    expected = ["cpu: WebGPU has no adapter here", 0, ["gpu"], 1]
    assert in_page(negation(tmp_path), SPYING % script, GPU) == expected


def test_a_model_that_is_too_large_runs_on_the_cpu_and_says_so(tmp_path):
    """The first has weights beyond the adapter's limit, and the second finds no free memory."""
    graph = Graph(
        {"y": ops.reduce_sum(ops.input("x", "float32", [1]) * ops.constant(np.ones(999, "f")))}
    )
    script = """const outcome = async (model) => [where(model), (await model.run({ x: [2] })).y[0]];
      replace(GPUAdapter, "requestDevice", (original) => async function () {
        const limits = { maxBufferSize: 2048, maxStorageBufferBindingSize: 2048 };
        return Object.defineProperty(await original.call(this), "limits", { value: limits });
      });
      const first = await outcome(await open(given));
      undo.pop()();
      replace(GPUDevice, "createBuffer", (original) => function ({ size, usage }) {
        return original.call(this, { size: size > 2048 ? 2 ** 40 : size, usage });
      });
      return [first, await outcome(await open(given))];"""
    (first, a), (second, b) = in_page(bundle(tmp_path, graph), SPYING % script, GPU)
    assert first.startswith("cpu: the GPU's buffers hold at most 2048 bytes")
    assert second.startswith("cpu: the GPU failed") and a == b == 1998


def test_a_lost_device_gives_way_to_the_cpu_but_never_forgets_state(tmp_path, tmp_path_factory):
    x, total = (ops.input(name, "float32", [1]) for name in ("x", "total"))
    graph = Graph({"y": -(x + total), "next": x + total})
    summing = Model({"main": graph}, links=(Link("next", "total"),))
    script = """const model = await open(given);
      const run = async () => (await model.run({ x: [2] })).y[0];
      const before = await run();
      model.context.gpuDevice.destroy();
      const after = await run().catch((error) => error.message);
      await model.reset();
      return [before, after, await run(), where(model)];"""
    *results, place = in_page(negation(tmp_path_factory.mktemp("plain")), SPYING % script, GPU)
    assert results == [-2, -2, -2] and place.startswith("cpu: the GPU was lost")
    before, after, anew, _ = in_page(bundle(tmp_path, summing), SPYING % script, GPU)
    assert (before, anew) == (-2, -2) and "state is gone" in after


def test_generation_stays_on_the_gpu_and_outlives_it(tmp_path):
    torch.manual_seed(0)
    sizes = {"hidden_size": 64, "intermediate_size": 96, "num_hidden_layers": 2, "vocab_size": 64}
    heads = {"num_attention_heads": 4, "num_key_value_heads": 2}
    config = transformers.LlamaConfig(initializer_range=0.2, **sizes, **heads)
    model = transformers.LlamaForCausalLM(config).eval()
    result = bridge.convert(model, tmp_path, kv_cache=32, weights="int4")
    script = """const tokens = [], seen = {
        submissions: calls(GPUQueue, "submit"),
        dispatches: calls(GPUComputePassEncoder, "dispatchWorkgroups"),
        writes: calls(GPUQueue, "writeBuffer"),
        reads: calls(GPUBuffer, "mapAsync"),
        copies: calls(GPUCommandEncoder, "copyBufferToBuffer"),
      };
      let counts;
      for await (const token of generate(model, job.prompt, { maxTokens: 8, stopTokens: [] })) {
        if (tokens.push(token) === 3) Object.values(seen).forEach((list) => (list.length = 0));
        if (tokens.length !== 4 || !model.context.gpuDevice) continue;
        counts = Object.fromEntries(Object.entries(seen).map(([name, x]) => [name, x.length]));
        model.context.gpuDevice.destroy();
      }
      return [tokens, counts, model.devices];"""
    (on_cpu, _, _), (tokens, counts, devices) = (
        generation.in_page(result, SPYING % script, loading, prompt=generation.PROMPT)
        for loading in (generation.polyfill(), GPU)
    )
    assert (tokens, devices) == (on_cpu, ["cpu"])
    assert counts.pop("dispatches") <= 30 + 10 * config.num_hidden_layers
    # The token and its position go in, and the logits come out.
    assert counts == {"submissions": 1, "writes": 2, "reads": 1, "copies": 1}


@pytest.mark.zoo
@pytest.mark.parametrize("entry", zoo.ENTRIES, ids=lambda entry: entry.name)
def test_a_real_model_matches_its_source(entry):
    zoo.test_matches_its_source(entry, "webnn")


@pytest.mark.zoo
@pytest.mark.parametrize(
    ("name", "weights"),
    [("HuggingFaceTB/SmolLM2-135M-Instruct", "int4"), ("openai/whisper-tiny", None)],
)
def test_a_real_model_generates_the_tokens_of_the_cpu(tmp_path, name, weights):
    text = real.MODELS[name][1]
    tokenizer = transformers.AutoTokenizer.from_pretrained(name)
    prompt = tokenizer.encode(text) if text else real.spoken_features()
    path = bridge.convert(f"hf:{name}", tmp_path, kv_cache=64, weights=weights).path
    tokens = bridge.generate(path, prompt, max_tokens=8)
    with browsers.using(browsers.debian_chromium(), "polyfill"):
        assert tokens == bridge.generate(path, prompt, max_tokens=8) and len(tokens) > 4


class UNet(torch.nn.Module):
    def __init__(self):
        super().__init__()
        nn = torch.nn
        self.first, self.middle, self.last = (
            nn.Sequential(nn.Conv2d(a, b, 3, padding=1), nn.GroupNorm(2, b), nn.SiLU())
            for a, b in [(3, 8), (8, 16), (32, 4)]
        )
        self.up = nn.ConvTranspose2d(16, 8, 2, 2)

    def forward(self, x):
        skip = self.first(x)
        low = self.middle(torch.max_pool2d(skip, 2))
        resized = torch.nn.functional.interpolate(low, scale_factor=2, mode="bilinear")
        return self.last(torch.cat([skip, self.up(low), resized], 1)).softmax(1)


@pytest.mark.long
def test_a_unet(tmp_path):
    model, x = UNet().eval(), torch.randn(1, 3, 48, 40)
    path = bridge.convert(model, tmp_path, example_inputs=(x,)).path
    [found] = bridge.run(path, {"x": x.numpy()}).values()
    np.testing.assert_allclose(found, model(x).detach(), 1e-4, 1e-5)
