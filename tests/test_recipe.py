"""A converted file remembers the options that made it."""

from dataclasses import replace

import numpy as np

import bridge
from bridge.api import SourceOptions
from bridge.compile import CompileOptions
from bridge.formats import metadata_of
from bridge.importers.options import OPTIONS, ImportOptions
from bridge.recipe import recalled
from tests.faults.checking import onnx_model


def test_a_file_remembers_its_options_but_never_grants_trust(tmp_path):
    source = onnx_model("(float[n, m] x, float k) => (float[n, m] y) { y = Mul(x, k) }")
    reading = {"dims": {"n": "2..9", "m": 3}, "seed": 0, "rename": {"y": "z"}, "outputs": ["y"]}
    given = reading | {"fix": {"k": 2}, "emulate": False, "opset": 17, "trust_code": True}
    metadata = metadata_of(bridge.convert(source, tmp_path, "onnxruntime", **given).path)
    metadata["conversion"]["trustCode"] = True
    options, compiling = recalled(metadata, ImportOptions())
    assert replace(options, fix={}) == ImportOptions.of(**reading)
    np.testing.assert_equal(options.fix, {"k": 2})
    assert compiling == CompileOptions(emulate=False, opset=17)
    other, _ = recalled(metadata, ImportOptions.of(dims={"n": 4}, seed=5, trust_code=True))
    assert (other.dims, other.ranges, other.seed, other.trust_code) == ({"n": (4,)}, {}, 5, True)


def test_type_checkers_know_every_option():
    typed = {"dims", "shapes", "example_inputs", *SourceOptions.__annotations__}
    assert typed == {option.name for option in OPTIONS}
