import pytest

from tests.harness import TARGETS, convert_and_run
from tests.importers.onnx.building import assert_same
from tests.suites import pitfalls


@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize("name", [name for name in vars(pitfalls) if name.startswith("onnx_")])
def test_pitfall(name, target):
    model, inputs = getattr(pitfalls, name)()
    outputs = convert_and_run(model, inputs, target)
    assert list(outputs) == [port.name for port in model.graph.output]
    assert_same(outputs, pitfalls.expected(model, inputs))
