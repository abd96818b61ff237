"""The JSON form: what the exporter writes, and what the importer accepts."""

import json
import shutil
from pathlib import Path

import jsonschema
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from safetensors.numpy import load_file

import bridge
from bridge.bundle.scripts import FOLDER
from bridge.errors import BridgeError, InputError, UsageError
from bridge.exporters import webnn
from bridge.importers.options import ImportOptions
from bridge.importers.webnn import load, read_bundle
from bridge.ir import Graph, Model, evaluate, ops
from tests.suites import wpt
from tests.web.pages import bundle, in_page

FIXTURES = Path(__file__).parent / "version1"
SCHEMA = jsonschema.Draft202012Validator(json.loads((FOLDER / "model.schema.json").read_text()))


@pytest.fixture
def path(tmp_path):
    return shutil.copytree(FIXTURES, tmp_path / "bundle") / "model.json"


def constants(*arrays):
    return Graph({f"y{i}": ops.constant(array) for i, array in enumerate(arrays)})


@pytest.mark.parametrize("run", [bridge.run, lambda p, x: evaluate(read_bundle(p).model.graph, x)])
def test_version_1_always_loads(run):
    feeds = {"ids": np.int64([3, 8]), "0": np.array([[True], [False]])}
    outputs = run(FIXTURES / "model.json", feeds)
    assert [(name, array.tolist()) for name, array in outputs.items()] == [
        ("rows", [[0.5, 1, 1], [-np.inf] * 3]),
        ("1", [3, 8]),
    ]


@pytest.mark.parametrize("shape", [(1, 1), (2, 3)])
def test_version_2_always_loads(shape):
    ids = np.arange(3, 9)[: np.prod(shape)].reshape(shape)
    embedded = np.arange(80, dtype=np.float32).reshape(10, 8)[ids]
    outputs = bridge.run(FIXTURES.parent / "version2" / "model.json", {"ids": ids})
    assert outputs["rows"].tolist() == (embedded + np.arange(shape[1])[:, None]).tolist()
    assert outputs["flat"].tolist() == embedded.reshape(shape[0], -1).tolist()


def test_version_3_always_loads(tmp_path):
    """Two components with their links, stages, and a check."""
    stored = FIXTURES.parent / "version3" / "model.json"
    SCHEMA.validate(json.loads(stored.read_text()))
    script = """
      const model = await open(), keep = [true, false, true];
      const error = await failure(model.run({ ids: [1, 2, 10], keep }));
      await model.run({ ids: [1, 99, 2], keep });
      await model.run({});
      return [error, list((await model.run({})).y)];"""
    rewritten = bundle(tmp_path, read_bundle(stored).model)
    for _ in ("as it is converted today", "as it was stored"):
        error, y = in_page(rewritten, script)
        assert "lookup (Gather) has an index out of range" in error
        assert y == [2 * (8 + 16 + 2 * column) for column in range(8)]
        shutil.copytree(stored.parent, tmp_path, dirs_exist_ok=True)


@pytest.mark.parametrize("name", ["model.json", "by-hand.json"])
def test_version_1_fits_the_schema(name):
    SCHEMA.validate(json.loads((FIXTURES / name).read_text()))


@pytest.mark.parametrize("file", sorted((FIXTURES.parent / "version2").glob("*.json")))
def test_version_2_fits_the_schema(file):
    SCHEMA.validate(json.loads(file.read_text()))


@pytest.mark.parametrize("spelled", ['["//", "length"]', '["-", "length", 2]', '["+"]', "0.5"])
def test_the_schema_refuses_a_malformed_size(spelled):
    text = (FIXTURES.parent / "version2" / "by-hand.json").read_text()
    assert not SCHEMA.is_valid(json.loads(text.replace('["min", "length", 5]', spelled)))


def test_every_operator_survives_a_round_trip(tmp_path):
    for file in wpt.files():
        for vector in wpt.vectors(file and file.values[0])[-1::-8]:
            path = bundle(tmp_path, vector.graph())
            SCHEMA.validate(json.loads(path.read_text()))
            vector.check(evaluate(read_bundle(path).model.graph, vector.feeds()))


def test_writing_what_was_read_gives_the_same_bytes(tmp_path):
    first, second = tmp_path / "first", tmp_path / "second"
    for source, folder in ((FIXTURES, first), (first, second)):
        folder.mkdir()
        bundle(folder, read_bundle(source / "model.json").model)
    assert all(f.read_bytes() == (second / f.name).read_bytes() for f in first.iterdir())


def test_inline_numbers_are_exact(tmp_path):
    arrays = [
        np.float32([0.1, -0.0, np.nan, -np.inf, 1e-45, 3.4028235e38, 7.038531e-26]),
        np.int64([-(2**63), 2**53 + 1]),
    ]
    path = bundle(tmp_path, constants(*arrays))
    for outputs in (evaluate(read_bundle(path).model.graph, {}), bridge.run(path, {})):
        assert [a.tobytes() for a in outputs.values()] == [a.tobytes() for a in arrays]


def test_weights_are_standard_aligned_sharded_and_stored_once(tmp_path):
    arrays = [np.arange(17, dtype=np.int8), np.ones((40, 50), np.float32).T, np.arange(3000)]
    model = Model({"a": constants(*arrays), "b": constants(*arrays[::-1])})
    path = bundle(tmp_path, model, shard_size=0.025)
    files = webnn.sidecars(path)
    assert [file.name for file in files] == [f"model-0000{n}-of-00002.safetensors" for n in (1, 2)]
    stored = {name: array for file in files for name, array in load_file(file).items()}
    assert sorted(stored) == ["w0", "w1", "w1.padding", "w2"]
    for index, value in enumerate(read_bundle(path).model.graph.outputs.values()):
        mapped = value.node.args["tensor"].array()
        assert mapped.ctypes.data % 16 == 0 and not mapped.flags.owndata
        np.testing.assert_array_equal(mapped, arrays[index], strict=True)
        np.testing.assert_array_equal(stored[f"w{index}"], arrays[index], strict=True)


def test_options_choose_a_graph_and_cut_it():
    options = ImportOptions(signature="1", inputs=["v0", "ids"], outputs=["v1"])
    graph = load(FIXTURES / "model.json", options).graph
    table = np.arange(27, dtype=np.float32).reshape(9, 3)
    assert evaluate(graph, {"v0": table, "ids": np.int64([1])})["v1"].tolist() == [[3, 4, 5]]
    with pytest.raises(UsageError, match=r"has the shape \[2\], not \[5\]"):
        load(FIXTURES / "model.json", ImportOptions(shapes={"ids": (5,)}))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"version": 1', '"version": 4', "Upgrade webnn-bridge"),
        ('"format"', '"kind"', "is JSON, but not a model"),
        ('"options"', '"option"', r"nodes\[0\] has an unknown field 'option'. Did you mean"),
        ('"gather"', '"gathr"', "no operator 'gathr'. Did you mean 'gather'"),
        ('{"operand":"v0"}', '{"operand":"v3"}', "cannot form a cycle"),
        ('{"operand":"v0"}', '{"operand":"nowhere"}', "which nothing defines"),
        ('["v1"]', '["v0"]', "defines 'v0' a second time"),
        ('["v1"]', '["v1","w"]', "names 2 outputs, but this gather has 1"),
        ("[0.5]", "[0.5,1]", "has 2 values"),
        ("[0.5]", "[NaN]", 'as a string: "NaN"'),
        ("[0.5]", "[9007199254740993]", "as a string"),
        ('"data":[0]', '"data":[8]', "is not a value of the type int4"),
        ("[18]", "[9,2]", r"is stored as F16 \[18\], which is not float16\[9,2\]"),
        ('"w0"', '"w9"', "which is not in model.safetensors"),
        ('"bool"', '"boolean"', "portType must be one of"),
        ('["ids","0"]', '["ids"]', "must list each of the inputs once"),
        ('"id":"', '"id":"0', "belongs to another conversion"),
        ("model.safetensors", "../bundle/model.safetensors", "stays inside the model's folder"),
        ("model.safetensors", "/model.safetensors", "stays inside the model's folder"),
        ("model.safetensors", "gone.safetensors", "is missing"),
    ],
)
def test_a_malformed_model(path, old, new, message):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(InputError, match=message):
        read_bundle(path)


def test_a_link_out_of_the_folder_is_refused(path, tmp_path):
    file = path.with_suffix(".safetensors")
    file.symlink_to(file.rename(tmp_path / "elsewhere"))
    with pytest.raises(InputError, match="outside the model's folder"):
        read_bundle(path)


@pytest.mark.parametrize("declared", [True, False])
def test_weights_cut_at_any_length(path, declared):
    file = path.with_suffix(".safetensors")
    content = file.read_bytes()
    if not declared:
        path.write_text(path.read_text().replace(f'"byteLength":{len(content)},', ""))
    for length in range(len(content)):
        file.write_bytes(content[:length])
        with pytest.raises(InputError, match="is truncated"):
            read_bundle(path)


def test_weights_with_a_bit_changed(path):
    file = path.with_suffix(".safetensors")
    content = file.read_bytes()
    for at in (-52, -39, -36, -2):  # At the ends of both tensors.
        file.write_bytes(content[:at] + bytes([content[at] ^ 1]) + content[at + 1 :])
        with pytest.raises(InputError, match="is damaged"):
            bridge.convert(path, path.parent / "again")


def places(item):
    keys = item if isinstance(item, dict) else range(len(item)) if isinstance(item, list) else ()
    for key in keys:
        yield item, key
        yield from places(item[key])


WORDS = st.sampled_from(["operand", "ids", "v0", "c0", "int4", "NaN", "\0", "\ud800", "split", ""])
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.integers(-2, 4) | st.floats() | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=2),
    max_leaves=4,
)


@settings(max_examples=400, deadline=None, derandomize=True, database=None)
@given(st.integers(0, 10_000), JUNK, st.sampled_from(["replace", "delete", "rename", "header"]))
def test_a_mutated_model_loads_or_is_refused(tmp_path_factory, place, junk, mutation):
    folder = tmp_path_factory.getbasetemp() / "mutated"
    folder.mkdir(exist_ok=True)
    document = json.loads((FIXTURES / "model.json").read_text())
    stored = (FIXTURES / "model.safetensors").read_bytes()
    end = 8 + int.from_bytes(stored[:8], "little")
    header = json.loads(stored[8:end])
    del header["__metadata__"]["producer"]  # Its checksum would refuse every header.
    del document["weights"]["model.safetensors"]["byteLength"]
    found = list(places(header if mutation == "header" else document))
    parent, key = found[place % len(found)]
    if mutation == "delete":
        del parent[key]
    elif mutation == "rename" and isinstance(parent, dict):
        parent[str(junk)] = parent.pop(key)
    else:
        parent[key] = junk
    text = json.dumps(header).encode()
    (folder / "model.safetensors").write_bytes(
        len(text).to_bytes(8, "little") + text + stored[end:]
    )
    (folder / "model.json").write_text(json.dumps(document))
    try:
        assert read_bundle(folder / "model.json").model.graph.outputs
    except BridgeError as error:
        assert str(folder) in str(error)
