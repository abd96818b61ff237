"""What only Firefox shows. `make firefox` also sends it the engine's and the loader's tests."""

import numpy as np
import pytest

import bridge
from models.zoo import onnx
from tests.web import test_loader as loader
from tests.web.pages import bundle, in_page

pytestmark = pytest.mark.firefox


@pytest.mark.parametrize("worker", [False, True])
def test_load_falls_back_to_the_polyfill(tmp_path, worker):
    script = """
      const model = await open(given);
      const { next } = await model.run({ ids: [1, 2] });
      model.dispose();
      return [/Firefox/.test(navigator.userAgent), model.backend, list(next)];"""
    given = {"worker": worker, "cache": True}
    found = in_page(bundle(tmp_path, loader.lookup(2)), script, given)
    assert found == [True, "polyfill", [2, 3]]


def test_minilm(tmp_path):
    entry = onnx.MINILM
    path = bridge.convert(entry.source(), tmp_path, **entry.options).path
    outputs = bridge.run(path, entry.inputs())
    for name, expected in entry.expected().items():
        np.testing.assert_allclose(outputs[name], expected, entry.rtol, entry.atol)
