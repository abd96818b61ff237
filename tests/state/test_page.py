"""The loader keeps state between runs."""

import numpy as np
import pytest

import bridge
from bridge.ir import Graph, ops
from bridge.ir.shapes.scope import Scope
from models.zoo.speech import SILERO
from tests.web.pages import in_page

ENGINES = {
    "native": {"backend": "native"},
    "polyfill": {"backend": "polyfill"},
}
each_engine = pytest.mark.parametrize("engine", ENGINES)


def summing(folder, length=2, **options):
    x, total = (ops.input(name, "float32", [length]) for name in ("x", "total"))
    graph = Graph({"before": total, "sum": total + x}, [x, total])
    return bridge.convert(graph, folder, state={"sum": "total"}, **options).path


@each_engine
@pytest.mark.parametrize("worker", [False, True])
def test_runs_and_resets_take_effect_in_the_order_of_their_calls(tmp_path, engine, worker):
    script = """
      const model = await open(given), add = (n) => model.run({ x: [n, -n] });
      const calls = [add(1), add(2), add(4), model.reset(), add(8), add(16),
                     model.run({ x: [1, 1], total: [50, 60] }), add(0)];
      const results = (await Promise.all(calls)).filter(Boolean);
      model.dispose();
      return [model.state, [...model.inputs, ...model.outputs].map((port) => port.name),
              Object.keys(results[0]), results.map(({ before }) => list(before))];"""
    assert in_page(summing(tmp_path), script, {**ENGINES[engine], "worker": worker}) == [
        {"sum": "total"},
        ["x", "before"],
        ["before"],
        [[0, 0], [1, -1], [3, -3], [0, 0], [8, -8], [50, 60], [51, 61]],
    ]


def test_an_array_may_be_filled_anew_before_its_run_starts(tmp_path):
    script = """
      const model = await open(), x = new Float32Array(2);
      const runs = [1, 2, 4].map((n) => model.run({ x: x.fill(n) }));
      return (await Promise.all(runs)).map(({ before }) => before[0]);"""
    assert in_page(summing(tmp_path), script) == [0, 1, 3]


def test_a_refused_run_leaves_the_state_and_a_new_size_needs_a_reset(tmp_path):
    script = """
      const model = await open({ keepSizes: 1 }), x = [1, 2];
      const results = [await failure(model.run({ x: [1] }, { outputs: { nothing: x } }))];
      await model.run({ x });
      results.push(await failure(model.run({ x: [1, 2, 3] })));
      results.push(await failure(model.run({ x }, { outputs: { sum: new Float32Array(2) } })));
      await model.prepare({ n: 5 });
      results.push(list((await model.run({ x })).before));
      await model.reset();
      results.push(list((await model.run({ x: [1, 2, 3] })).before));
      const plain = await open({ state: false });
      return [...results, await failure(plain.run({ x })),
              list((await plain.run({ x, total: x })).sum)];"""
    assert in_page(summing(tmp_path, Scope().size("n")), script) == [
        'there is no output "nothing"',
        'the state "total" is [2], but these inputs need [3]. Call reset() first',
        'output "sum" is state. To read it, load with state: false',
        [1, 2],
        [0, 0, 0],
        'input "total" is missing',
        [2, 4],
    ]


@each_engine
def test_state_of_any_type_passes_between_graphs(tmp_path, engine):
    types = ["float16", "float32", "int8", "uint8", "int32", "uint32", "int64"]
    x = ops.input("x", "float32", [Scope().size("n")])
    kept = {name: ops.input(name, name, [1]) for name in types}
    largest = ops.reduce_max(x, keep_dimensions=True)
    outputs = {"y": ops.concat([ops.cast(past, "float32") for past in kept.values()], 0)}
    outputs |= {f"new_{name}": ops.cast(largest, name) for name in types}
    state = {f"new_{name}": name for name in types}
    path = bridge.convert(Graph(outputs), tmp_path, dims={"n": [1, 2]}, state=state).path
    script = """
      const model = await open(given), results = [];
      for (const x of [[3], [4, 5], [6]]) results.push(list((await model.run({ x })).y));
      return results;"""
    assert in_page(path, script, ENGINES[engine]) == [[n] * len(types) for n in (0, 3, 5)]


def test_state_passes_through_stages(tmp_path):
    torch = pytest.importorskip("torch")

    class Positives(torch.nn.Module):
        def forward(self, x, total):
            total = total + x[x > 0].sum()
            return total * 2, total

    examples = (torch.ones(3), torch.ones(1))
    state = {"output_1": "total"}
    path = bridge.convert(Positives().eval(), tmp_path, example_inputs=examples, state=state).path
    script = """
      const model = await open(), inputs = [[1, -1, 2], [-1, -1, -1], [4, 4, 4]];
      return Promise.all(inputs.map(async (x) => (await model.run({ x })).output_0[0]));"""
    assert in_page(path, script) == [6, 6, 30]


@pytest.mark.zoo
@pytest.mark.parametrize("shapes", [{"input": [1, 576]}, {}], ids=["fixed", "dynamic"])
def test_silero_vad_over_100_chunks(tmp_path, shapes, record_property):
    """Vowels of gliding pitch, between pauses. Each chunk follows the 64 samples before it."""
    time = np.arange(100 * 512 + 64) / 16000
    phase = 2 * np.pi * np.cumsum(130 + 30 * np.sin(7 * time)) / 16000
    formants = [np.exp(-(((130 * np.arange(1, 25) - f) / 150) ** 2)) for f in (700, 1200, 2600)]
    voice = sum(gain * np.sin(k * phase) for k, gain in enumerate(sum(formants) + 0.1, 1))
    noise = np.random.default_rng(0).normal(0, 0.002, time.shape)
    audio = (0.1 * voice * np.maximum(np.sin(2 * np.pi * time), 0) + noise).astype(np.float32)
    chunks = [audio[None, start : start + 576] for start in range(0, 100 * 512, 512)]

    runtime = pytest.importorskip("onnxruntime").InferenceSession(SILERO.source())
    state, expected = np.zeros((2, 1, 128), np.float32), []
    for chunk in chunks:
        speech, state = runtime.run(None, {"input": chunk, "state": state, "sr": np.array(16000)})
        expected.append(speech.item())
    assert min(expected) < 0.1 < 0.5 < max(expected)

    path = bridge.convert(
        SILERO.source(),
        tmp_path,
        state={"stateN": "state"},
        fix={"sr": 16000},
        shapes=shapes,
        verify=bool(shapes),
    ).path
    script = """
      const model = await open(given.options), speech = [];
      for (const data of given.chunks) {
        speech.push((await model.run({ input: { data, shape: [1, 576] } })).output[0]);
      }
      model.dispose();
      return speech;"""
    for name, engine in {**ENGINES, "worker": {"worker": True}}.items():
        actual = in_page(path, script, {"options": engine, "chunks": np.vstack(chunks).tolist()})
        record_property(name, np.abs(np.subtract(actual, expected)).max())
        np.testing.assert_allclose(actual, expected, rtol=1e-3, atol=1e-5)
