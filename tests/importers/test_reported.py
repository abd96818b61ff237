"""Situations from public bug reports, on the real runtimes."""

from functools import cache

import pytest

import bridge
from tests.harness import convert_and_run
from tests.importers.onnx.building import assert_same
from tests.suites import reported
from tests.suites.pitfalls import expected

CASES = [name for name in vars(reported) if name.startswith(("onnx_", "tf_", "torch_"))]


@cache
def _imported(case):
    source, inputs = getattr(reported, case)()
    options = {"example_inputs": inputs} if case.startswith("torch_") else {}
    return bridge.load(source, **options), inputs, expected(source, inputs)


@pytest.mark.parametrize("target", ["onnxruntime", "openvino", "webnn"])
@pytest.mark.parametrize("case", CASES)
def test_matches_its_framework(case, target):
    model, inputs, wanted = _imported(case)
    assert_same(convert_and_run(model, inputs, target), wanted)
