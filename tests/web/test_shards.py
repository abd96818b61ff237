"""No file of a bundle is above the shard size."""

import json

import numpy as np
import pytest
from safetensors.numpy import load_file

import bridge
from bridge.cli import main
from bridge.errors import InputError, UsageError
from bridge.importers.webnn import read_bundle
from bridge.ir import Graph, Model, evaluate, ops
from bridge.ir.origin import Origin, originating
from tests.web.pages import bundle, in_page
from tests.web.test_format import SCHEMA

RANDOM = np.random.default_rng(0)


def lookup(rows, width=64):
    table = RANDOM.normal(size=(rows, width)).astype(np.float32)
    return Graph({"y": ops.gather(ops.constant(table), ops.input("ids", "int32", [3]))}), table


def largest(folder, pattern="*"):
    return max(file.stat().st_size for file in folder.glob(pattern))


def test_a_large_tensor_spans_shards_of_24_mib(tmp_path):
    graph, table = lookup(100_000)
    path = bridge.convert(graph, tmp_path).path
    assert 23.9 * 2**20 < largest(tmp_path) <= 24 * 2**20
    SCHEMA.validate(json.loads(path.read_text()))
    ids = np.int32([0, 98_302, 99_999])
    np.testing.assert_array_equal(bridge.run(path, {"ids": ids})["y"], table[ids])


@pytest.mark.parametrize("weights", [None, "int4"])
def test_shards_are_plain_safetensors_and_convert_again(tmp_path, weights):
    x = ops.input("x", "float32", [1, 128])
    y = x @ ops.constant(RANDOM.normal(size=(128, 129)).astype(np.float32))
    for _ in range(60):
        y = ops.tanh(y + ops.constant(RANDOM.normal(size=129).astype(np.float32)))
    feeds = {"x": RANDOM.normal(size=(1, 128)).astype(np.float32)}
    whole = bridge.convert(Graph({"y": y}), tmp_path / "whole", weights=weights).path
    assert main(["convert", str(whole), "-o", str(tmp_path / "cut"), "--shard-size", "0.004"]) == 0
    assert largest(tmp_path / "cut", "*.safetensors") <= 0.004 * 2**20
    assert all(load_file(file) for file in (tmp_path / "cut").glob("*.safetensors"))
    cut = tmp_path / "cut" / "model.json"
    assert "continues" in cut.read_text()
    for run in (bridge.run, lambda path, feeds: evaluate(read_bundle(path).model.graph, feeds)):
        np.testing.assert_array_equal(run(cut, feeds)["y"], run(whole, feeds)["y"])


def test_a_large_manifest_and_tokenizer_are_cut_into_parts(tmp_path):
    text = "é" * 700_000
    task = {"tokenizer": {"json": json.dumps({"text": text}, ensure_ascii=False)}}
    path = bundle(
        tmp_path, Model({"main": lookup(9)[0]}, metadata={"text": text, "task": task}), shard_size=1
    )
    assert largest(tmp_path) <= 2**20
    metadata = bridge.load(path).metadata
    assert (metadata["text"], metadata["task"]["tokenizer"]["json"]) == (
        text,
        task["tokenizer"]["json"],
    )
    script = """
      const { metadata, url } = await open(), { Source } = await import("/loader/source.js");
      const source = await Source.open(url, {});
      const { text } = await source.json(metadata.task.tokenizer, new AbortController().signal);
      return [metadata.text, text].map((found) => found === "é".repeat(700000));"""
    assert in_page(path, script) == [True, True]
    part = tmp_path / "model.json.part2"
    part.write_bytes(part.read_bytes().replace(b"e9", b"e8", 1))
    assert "its checksum is wrong" in in_page(path, "return failure(open())")
    with pytest.raises(InputError, match="part2 is damaged"):
        bridge.load(path)


def test_a_tokenizer_with_a_letter_changed_is_refused(tmp_path):
    task = {"tokenizer": {"json": '{"vocab": {"cat": 1}}'}}
    path = bundle(tmp_path, Model({"main": lookup(9)[0]}, metadata={"task": task}))
    (tmp_path / "model.tokenizer.json").write_text('{"vocab": {"car": 1}}')
    script = """
      const { metadata, url } = await open(), { Source } = await import("/loader/source.js");
      const { signal } = new AbortController();
      return failure((await Source.open(url, {})).json(metadata.task.tokenizer, signal));"""
    assert "its checksum is wrong" in in_page(path, script)
    with pytest.raises(InputError, match="its checksum is wrong"):
        bridge.load(path)


def test_parts_go_with_the_bundle_that_is_replaced(tmp_path):
    x = ops.input("x", "float32", [1])
    with originating(Origin("layer" * 300_000)):
        first = bridge.convert(Graph({"y": -x}), tmp_path, shard_size=1)
    assert tmp_path / "model.json.part2" in first.files
    assert set(bridge.convert(Graph({"y": -x}), tmp_path).files) == set(tmp_path.iterdir())


def test_a_consumer_gets_each_byte_once_with_few_shards_in_flight(tmp_path):
    graph, table = lookup(100)
    script = """
      const { Source } = await import("/loader/source.js");
      const { Weights } = await import("/loader/weights.js");
      const [{ signal }, memory, taken] = [new AbortController(), new Uint8Array(25616), []];
      let [asked, most] = [-1, 0];
      const counting = (...all) => ((most = Math.max(most, ++asked - taken.length)), fetch(...all));
      const source = await Source.open(location.origin + base + "model.json", { fetch: counting });
      const manifest = await source.fetchManifest(signal), graphs = Object.values(manifest.graphs);
      const weights = new Weights(source, manifest, graphs, signal);
      weights.streamTo((bytes, offset, tensor, address = 16) => {
        taken.push(bytes.length);
        memory.set(bytes, address + offset);
        return address;
      });
      const address = await weights.bytesOf(Object.values(graphs[0].constants)[0]);
      const values = list(new Float32Array(memory.buffer, address));
      return [most, taken.reduce((a, b) => a + b), values];"""
    path = bundle(tmp_path, graph, shard_size=0.004)
    assert in_page(path, script) == [2, table.nbytes, table.ravel().tolist()]


@pytest.mark.parametrize(("name", "size"), [("web", 0), ("web", float("nan")), ("m.onnx", 1)])
def test_a_shard_size_that_cannot_be_kept(tmp_path, name, size):
    with pytest.raises(UsageError, match="--shard-size"):
        bridge.convert(lookup(9)[0], tmp_path / name, shard_size=size)
