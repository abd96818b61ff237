"""The W3C conformance vectors, read from the shared folder beside the checkout."""

import json
import os
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pytest
from onnx.helper import make_node
from onnx.reference import ReferenceEvaluator

from bridge.ir import DataType, Graph, Origin, ops, originating
from bridge.ir.serialization import read_call, read_number

FOLDER = Path(__file__).resolve().parents[3] / "shared" / "wpt" / "cases"

# These list results that the specification's formula cannot give: 0 with the zero point -6 as -5,
# and 16 as a uint4. Each wrong value is one step off.
MISPRINTED = {
    "quantizeLinear float32 tensor with int4 zeroPoint which has odd size",
    "quantizeLinear float32 2D tensor with int4 zeroPoint which has even size",
    "quantizeLinear int4 zeroPoint with block_size = [3, 2]",
    "quantizeLinear float32 tensor with uint4 zeroPoint which has odd size",
}


def files():
    """A pytest parameter for each file of vectors; one that skips or fails if there are none."""
    return [pytest.param(path, id=path.stem) for path in sorted(FOLDER.glob("*.json"))] or [None]


def vectors(path):
    if path is None or not path.exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"no WPT vectors in {FOLDER}")
    return [_corrected(Vector(**case)) for case in json.loads(path.read_text())]


def _corrected(vector):
    """Replace a misprinted expectation by what ONNX's reference QuantizeLinear gives."""
    if vector.name not in MISPRINTED:
        return vector
    x, scale, zero_point = map(_array, vector.inputs.values())
    (output,) = vector.expected.values()
    blocks = np.ones([size // count for size, count in zip(x.shape, scale.shape, strict=True)])
    quantize = ReferenceEvaluator(make_node("QuantizeLinear", ["x", "s", "z"], ["y"]))
    cells = zip(x.flat, np.kron(scale, blocks).flat, np.kron(zero_point, blocks).flat, strict=True)
    steps = [
        quantize.run(None, {"x": np.array(v), "s": np.array(s, x.dtype), "z": np.array(z, "int8")})
        for v, s, z in cells
    ]
    output["data"] = np.clip(np.ravel(steps), *DataType(output["dataType"]).bounds).tolist()
    return vector


def all_vectors():
    return [v for path in sorted(FOLDER.glob("*.json")) or [None] for v in vectors(path)]


def _array(tensor):
    dtype, data = DataType(tensor["dataType"]).numpy, tensor["data"]
    if not isinstance(data, list):
        return np.full(tensor["shape"], read_number(data), dtype)
    array = np.array([read_number(item) for item in data], dtype).reshape(tensor["shape"])
    # Upstream packs the low four bits of each number, and one vector relies on that.
    return (array << 4) >> 4 if tensor["dataType"].endswith("int4") else array


@dataclass
class Vector:
    name: str
    inputs: dict
    steps: list
    expected: dict

    def graph(self, prefix=""):
        """The prefix goes before each input's name."""
        values = {
            name: ops.constant(_array(tensor), tensor["dataType"])
            if tensor.get("constant")
            else ops.input(prefix + name, tensor["dataType"], tensor["shape"])
            for name, tensor in self.inputs.items()
        }
        inputs = [value for value in values.values() if not value.is_constant]
        for step in self.steps:
            with originating(Origin(step["outputs"][0], step["op"])):
                node = read_call(step, values.__getitem__)
            values.update(zip(step["outputs"], node.outputs, strict=True))
        return Graph({name: values[name] for name in self.expected}, inputs)

    def feeds(self):
        return {name: _array(t) for name, t in self.inputs.items() if not t.get("constant")}

    def check(self, outputs):
        assert list(outputs) == list(self.expected), self.name
        for name, tensor in self.expected.items():
            actual, expected = outputs[name], _array(tensor)
            assert (actual.dtype, actual.shape) == (expected.dtype, expected.shape), self.name
            if expected.dtype.kind == "f":
                rtol, atol = (1e-2, 1e-2) if expected.dtype == np.float16 else (1e-4, 1e-5)
                np.testing.assert_allclose(actual, expected, rtol, atol, err_msg=self.name)
            else:
                np.testing.assert_array_equal(actual, expected, err_msg=self.name)
