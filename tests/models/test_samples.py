import pytest

from models.samples import SAMPLES
from tests.harness import TARGETS, convert_and_run
from tests.importers.onnx.building import assert_same
from tests.suites.pitfalls import expected


@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize("name", SAMPLES)
def test_sample(name, target):
    model, inputs = SAMPLES[name]()
    outputs = convert_and_run(model, inputs, target, example_inputs=inputs)
    assert_same(outputs, expected(model, inputs))
