"""`--state`, its files and its verification."""

import json

import jsonschema
import numpy as np
import onnx
import onnx.parser
import pytest

import bridge
from bridge.bundle.scripts import FOLDER
from bridge.cli import main
from bridge.errors import InputError, UsageError
from bridge.formats import metadata_of
from bridge.ir import Graph, ops
from bridge.ir.shapes.scope import Scope

CELL = """<ir_version: 9, opset_import: ["": 18]>
cell (float[batch, 2] x, float[rows, 2] h, float[1] gain, float[spare] loose)
  => (float[batch, 2] y, float[batch, 2] new_h, int32[batch, 2] whole, float[n, 2] longer,
      float[spare] new_loose) {
    both = Concat <axis = 1> (x, h)
    a, b = Split <axis = 1, num_outputs = 2> (both)
    new_h = Add(a, b)
    y = Mul(new_h, gain)
    whole = Cast <to = 6> (a)
    longer = Concat <axis = 0> (h, x)
    new_loose = Neg(loose)
}"""
PAIR = {"state": {"new_h": "h"}, "outputs": ["y", "new_h"]}


@pytest.fixture
def cell(tmp_path):
    onnx.save(onnx.parser.parse_model(CELL), tmp_path / "cell.onnx")
    return tmp_path / "cell.onnx"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"state": {"newh": "h"}}, "no output 'newh' for --state. Did you mean 'new_h'"),
        ({"state": {"new_h": "hh"}}, "no input 'hh'"),
        ({"state": {"h": "new_h"}}, "The output comes first: --state new_h=h"),
        ({"state": {"whole": "h"}}, r"'whole' is int32\[.*'h' is float32"),
        ({"state": {"longer": "h"}}, "must keep its type and shape"),
        ({"state": {"y": "h", "new_h": "h"}}, "'y' and 'new_h' cannot both feed 'h'"),
        ({"state": {"new_loose": "loose"}}, "no other input gives. Fix it, as in --dim spare=1"),
        ({"state": {"y": "gain"}, "fix": {"gain": 2}}, "both fixed and state"),
        ({"state": ["new_h"]}, "must be a dict"),
        ({"state": {"new_h": 1}}, "paired with a port's name"),
    ],
)
def test_a_pair_that_cannot_be_is_refused(cell, options, message):
    with pytest.raises(UsageError, match=message):
        bridge.load(cell, **options)


def test_a_state_that_broadcasts_with_one_row_has_one_row():
    h = ops.input("h", "float32", [Scope().size("rows"), 2])
    new_h = h + ops.input("x", "float32", [1, 2])
    model = bridge.load(Graph({"y": -new_h, "new_h": new_h}), state={"new_h": "h"})
    assert model.graph.inputs["h"].shape == (1, 2)


def link(output, input):
    return {"output": output, "input": input, "source": "main", "target": "main"}


@pytest.mark.parametrize("target", ["onnxruntime", "openvino", "webnn"])
def test_pairs_go_with_other_flags_and_are_verified(cell, tmp_path, target):
    options = {"rename": {"h": "memory", "new_h": "next"}, "fix": {"gain": 2}, **PAIR}
    path = bridge.convert(cell, tmp_path / "out", target, **options).path
    format = {"onnxruntime": "onnx"}.get(target, target)
    metadata = metadata_of(path)
    assert metadata["links"] == [link("next", "memory")]
    assert format == "webnn" or metadata["state"] == {"next": "memory"}
    x = np.arange(6, dtype=np.float32).reshape(3, 2)
    np.testing.assert_array_equal(bridge.run(path, {"x": x, "memory": x})["y"], 4 * x)
    verification = bridge.verify(cell, path, data={"x": x})
    assert verification.passed, verification
    assert verification.steps == 8


def test_a_bundle_keeps_its_pairs(cell, tmp_path):
    flags = ["--state", "new_h=h", "--outputs", "y,new_h", "--dim", "batch=1", "--dim", "rows=1"]
    assert main(["convert", str(cell), "-o", str(tmp_path / "web"), *flags]) == 0
    path = tmp_path / "web" / "model.json"
    document, schema = (json.loads(f.read_text()) for f in (path, FOLDER / "model.schema.json"))
    jsonschema.validate(document, schema)
    assert document["links"] == [link("new_h", "h")]
    assert bridge.load(path, rename={"h": "memory"}).state == {"new_h": "memory"}
    assert bridge.load(path, fix={"h": 0}).state == {}
    path.write_text(json.dumps(document | {"links": [link("y", "h")]}))
    assert "it has the state {'y': 'h'}" in str(bridge.verify(cell, path))
    path.write_text(json.dumps(document | {"links": [link("new_h", "g")]}))
    with pytest.raises(InputError, match=r"links\[0\]\.input must be one of"):
        bridge.load(path)
