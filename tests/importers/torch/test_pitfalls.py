"""Situations in which other converters have failed, on the real runtimes."""

from functools import cache

import pytest

import bridge
from tests.harness import TARGETS, convert_and_run
from tests.importers.torch.checking import assert_same
from tests.suites import pitfalls

CASES = [name for name in vars(pitfalls) if name.startswith("torch_")]


@cache
def _imported(case):
    module, inputs = getattr(pitfalls, case)()
    return bridge.load(module, example_inputs=inputs), inputs, pitfalls.expected(module, inputs)


@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize("case", CASES)
def test_matches_pytorch(case, target):
    model, inputs, expected = _imported(case)
    assert list(model.graph.inputs) == list(inputs)
    assert_same(convert_and_run(model, inputs, target), expected)
