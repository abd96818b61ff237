import gzip
import json

import numpy as np
import pytest

from bridge.bundle.scripts import LOADER, bundled
from bridge.ir import Graph, Model, Origin, ops, originating
from tests import browsers
from tests.web.hosts import Host
from tests.web.pages import bundle, in_page

TABLE = np.arange(64, dtype=np.float32).reshape(32, 2)


def lookup(*shape):
    ids = ops.input("ids", "int32", shape)
    outputs = {"rows": ops.gather(ops.constant(TABLE), ids), "next": ids + 1}
    return Graph(outputs, input_types={"ids": "int64"}, output_types={"next": "int64"})


@pytest.fixture
def path(tmp_path):
    return bundle(tmp_path, lookup(2))


@pytest.fixture(params=["native", "polyfill"])
def backend(request):
    return request.param


def test_the_polyfill_is_small():
    assert len(gzip.compress(bundled(generation=False)["webnn-polyfill.js"])) < 100_000


@pytest.mark.parametrize("worker", [False, True])
@pytest.mark.parametrize("chosen", ["auto", "polyfill"])
def test_the_polyfill_is_fetched_only_where_it_runs(path, chosen, worker):
    script = """const loader = await import(given.url + "webnn-bridge.js");
      const model = await loader.load(given.url + "model.json", given);
      await model.run({ ids: [1, 2] });
      model.dispose();
      return model.backend;"""
    with Host(path.parent) as host:
        backend = in_page(path, script, {"url": host.url, "backend": chosen, "worker": worker})
    expected = ("native", False) if chosen == "auto" else ("polyfill", True)
    assert (backend, "/webnn-polyfill.js" in host.requests) == expected


def test_the_loader_is_small():
    assert len(gzip.compress(bundled(generation=False)[LOADER])) < 12 * 1024


@pytest.mark.parametrize("worker", [False, True])
def test_load_run_dispose(path, backend, worker):
    script = """
      const progress = [];
      const model = await open({ ...given, onProgress: (p) => progress.push(p) });
      const rows = new Float32Array(6).subarray(1, 5), next = new BigInt64Array(2);
      const [a, b] = await Promise.all([
        model.run({ ids: BigInt64Array.of(1n, 3n) }),
        model.run({ ids: [2, 0] }, { outputs: { rows, next } }),
      ]);
      const refused = await failure(model.run({ ids: [2 ** 31, 0] }));
      model.dispose();
      return {
        backend: model.backend, inputs: model.inputs, progress: progress.at(-1), refused,
        values: [a.rows, a.next, rows, next].map(list),
        kept: b.rows === rows && b.next === next && a.next instanceof BigInt64Array,
        afterwards: await failure(model.run({ ids: [0, 0] })),
      };"""
    size = path.with_suffix(".safetensors").stat().st_size
    assert in_page(path, script, {"backend": backend, "worker": worker}) == {
        "backend": backend,
        "inputs": [{"name": "ids", "type": "int64", "dataType": "int32", "shape": [2]}],
        "progress": {"loaded": size, "total": size},
        "refused": 'input "ids" holds 2147483648 at index 0, which does not fit int32',
        "values": [[2, 3, 6, 7], [2, 4], [4, 5, 0, 1], [3, 1]],
        "kept": True,
        "afterwards": "the model was disposed",
    }


def test_errors_name_the_port(path):
    script = """
      const model = await open(), ids = [0, 0];
      return Promise.all([
        model.run({}), model.run({ ids, extra: ids }), model.run({ ids: [1] }),
        model.run({ ids: [0.5, 0] }), model.run({ ids: { data: ids, shape: [1, 2] } }),
        model.run({ ids }, { outputs: { rows: new Int32Array(4) } }),
        model.run({ ids }, { graph: "other" }),
      ].map(failure));"""
    assert in_page(path, script) == [
        'input "ids" is missing',
        'there is no input "extra". The inputs are: ids',
        'input "ids" must have 2 values for [2], not 1',
        'input "ids" holds 0.5 at index 0, which does not fit int64',
        'input "ids" must have the shape [2], not [1,2]',
        'output "rows" must be a Float32Array',
        'there is no graph "other". Loaded: "main"',
    ]


def test_errors_name_the_source_layer(tmp_path):
    with originating(Origin("head/act", "Gelu")):
        graph = Graph({"y": ops.gelu(ops.input("x", "float32", [1]))})
    path = bundle(tmp_path, graph)
    path.write_text(path.read_text().replace("float32", "int32"))
    lines = in_page(path, "return failure(open())").splitlines()
    assert [line.split(": ")[:2] for line in lines] == [
        [f"{backend} WebNN", 'layer "head/act" (gelu, from Gelu)']
        for backend in ("native", "polyfill")
    ]


def test_graphs_are_chosen_by_inputs_over_one_download(tmp_path):
    graphs = {"short": lookup(1, 2), "wide": lookup(1, 4), "square": lookup(2, 2)}
    script = """
      const model = await open(), data = [0, 1, 2, 3];
      return [
        list((await model.run({ ids: [5, 6] })).next),
        list((await model.run({ ids: { data, shape: [2, 2] } })).next),
        await failure(model.run({ ids: data })),
        await failure(model.run({ ids: [1] })),
        fetched.filter((url) => url.includes(".safetensors")).length,
      ];"""
    counting = f"""
      const fetched = [], original = fetch;
      globalThis.fetch = (url, init) => (fetched.push(String(url)), original(url, init));
      try {{ {script} }} finally {{ globalThis.fetch = original; }}"""
    short, square, both, neither, downloads = in_page(bundle(tmp_path, Model(graphs)), counting)
    assert (short, square, downloads) == ([6, 7], [1, 2, 3, 4], 1)
    assert both.startswith('the inputs fit the graphs "wide", "square"')
    assert 'wide: input "ids" must have 4 values' in neither


@pytest.mark.parametrize("backend", ["native", "polyfill"])
def test_tensors_stay_on_the_device(tmp_path, backend):
    state, step = ops.input("state", "float32", [2]), ops.input("step", "float32", [2])
    graph = Graph({"total": state + step, "before": ops.identity(state)})
    script = """
      const model = await open({ backend: given });
      let [state, total] = await Promise.all([0, 1].map(() => model.createTensor(model.inputs[0])));
      let results;
      for (let i = 0; i < 4; i++, [state, total] = [total, state]) {
        results = await model.run({ state, step: [1, 10] }, { outputs: { total } });
      }
      const last = new Float32Array(await model.context.readTensor(state));
      model.dispose();
      return [Object.keys(results), list(results.before), list(last)];"""
    assert in_page(bundle(tmp_path, graph), script, backend) == [["before"], [3, 30], [4, 40]]


@pytest.mark.parametrize(
    ("options", "asked"),
    [
        ({}, {}),
        ({"accelerated": True}, {"accelerated": True, "deviceType": "gpu"}),
        ({"deviceType": "npu"}, {"accelerated": True, "deviceType": "npu"}),
    ],
)
def test_a_device_is_asked_for_in_the_old_way_and_the_new(path, options, asked):
    script = """
      let asked;
      const ml = { createContext: (options) => ((asked = options), navigator.ml.createContext()) };
      (await open({ ...given, webnn: { ml, MLGraphBuilder } })).dispose();
      return asked;"""
    assert in_page(path, script, options) == asked


def test_another_implementation_can_be_passed_in(path):
    script = """
      const webnn = (await import(base + "webnn-polyfill.js")).createWebNN();
      const model = await open({ webnn });
      const { next } = await model.run({ ids: [1, 2] });
      return [model.backend, model.context instanceof webnn.MLContext, list(next)];"""
    assert in_page(path, script) == ["custom", True, [2, 3]]


@pytest.mark.parametrize("worker", [False, True])
def test_loading_can_be_cancelled(path, worker):
    script = """
      const stop = new AbortController();
      const onProgress = () => stop.abort(new Error("cancelled"));
      return failure(open({ worker: given, signal: stop.signal, onProgress }));"""
    assert in_page(path, script, worker) == "cancelled"


def test_shards_and_odd_file_names(tmp_path):
    x = ops.input("x", "float32", TABLE.shape)
    graph = Graph({"y": x + ops.constant(TABLE) + ops.constant(TABLE * 2)})
    path = bundle(tmp_path, graph, shard_size=0.001)
    first = "model-00001-of-00002.safetensors"
    (tmp_path / first).rename(tmp_path / "a #1?%.bin")
    path.write_text(path.read_text().replace(first, "a #1?%.bin"))
    script = "return list((await (await open()).run({ x: new Float32Array(64) })).y)"
    assert in_page(path, script) == (TABLE * 3).ravel().tolist()


@pytest.mark.parametrize("chunk", [1, 7, 10**6])
def test_weights_from_a_stream_that_chooses_its_chunks(path, chunk):
    """As in a browser without byte streams, or behind a service worker."""
    script = """const original = fetch;
      globalThis.fetch = async (...request) => {
        const bytes = new Uint8Array(await (await original(...request)).arrayBuffer());
        return new Response(new ReadableStream({ start(stream) {
          for (let i = 0; i < bytes.length; i += given) stream.enqueue(bytes.slice(i, i + given));
          stream.close();
        } }));
      };
      const model = await open().finally(() => (globalThis.fetch = original));
      return list((await model.run({ ids: [0, 31] })).rows)"""
    assert in_page(path, script, chunk) == TABLE[[0, 31]].ravel().tolist()


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda data: data[:-1], "is truncated"),
        (lambda data: data + b"more", "is not the file that the model was saved with"),
        (lambda data: data.replace(b'"id":"', b'"ID":"'), "is not the file that the model"),
        (lambda data: data.replace(b"[32,2]", b"[2,32]"), "its checksum is wrong"),
        (lambda data: b"<!doctype html>", "is not a safetensors file"),
    ],
)
def test_damaged_weights(path, damage, message):
    file = path.with_suffix(".safetensors")
    file.write_bytes(damage(file.read_bytes()))
    assert message in in_page(path, "return failure(open())")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"version": 3', '"version": 4', "is in version 4 of the format"),
        ("[32,2]", "[2,32]", 'has no tensor "w0" of float32[2,32]'),
        ("{", "<", "is not a webnn-bridge model"),
        ("model.safetensors", "../model.safetensors", "is outside the model's folder"),
        ("model.safetensors", "gone.safetensors", "status 404"),
    ],
)
def test_damaged_model(path, old, new, message):
    path.write_text(path.read_text().replace(old, new))
    assert message in in_page(path, "return failure(open())")


def test_ports_keep_names_and_order_that_javascript_would_not(tmp_path):
    names = ["z", "10", "__proto__", "2", "constructor"]
    inputs = [ops.input(name, "float32", [1]) for name in names]
    path = bundle(tmp_path, Graph({n: -x for n, x in zip(names, inputs, strict=True)}, inputs))
    script = """
      const model = await open();
      const results = await model.run(JSON.parse(given));
      return [model.inputs.map((p) => p.name), model.outputs.map((p) => results[p.name][0])];"""
    feeds = json.dumps({name: [i] for i, name in enumerate(names, 1)})
    assert in_page(path, script, feeds) == [names, [-1, -2, -3, -4, -5]]


def test_a_browser_without_webnn_falls_back_unasked(path):
    with browsers.using(browsers.debian_chromium()):
        script = "const m = await open(); m.dispose(); return [m.backend, !!m.fallbackReason]"
        assert in_page(path, script) == ["polyfill", True]
