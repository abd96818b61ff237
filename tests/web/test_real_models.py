import numpy as np
import pytest

import bridge
from models.zoo import onnx, tensorflow
from tests import browsers

pytestmark = pytest.mark.zoo
MOBILENET = next(entry for entry in tensorflow.ENTRIES if entry.name == "keras-mobilenetv2")


@pytest.mark.parametrize("entry", [onnx.MINILM, MOBILENET], ids=lambda entry: entry.name)
def test_one_bundle_is_right_with_and_without_native_webnn(entry, tmp_path, caplog):
    path = bridge.convert(entry.source(), tmp_path, **entry.options).path
    for found, backend in [
        (browsers.chromium("158"), "native"),
        (browsers.debian_chromium(), "auto"),
    ]:
        with browsers.using(found, backend):
            outputs = bridge.run(path, entry.inputs())
        assert ("Ran on the polyfill" in caplog.text) == (backend == "auto")
        for name, expected in entry.expected().items():
            np.testing.assert_allclose(outputs[name], expected, entry.rtol, entry.atol)


def test_three_shapes_cost_little_more_than_one(tmp_path):
    def size(name, lengths):
        dims = {"batch_size": 1, "sequence_length": lengths}
        bridge.convert(onnx.MINILM.source(), tmp_path / name, dims=dims)
        return sum(file.stat().st_size for file in (tmp_path / name).iterdir())

    ratio = size("three", [32, 128, 512]) / size("one", 128)
    print(f"{ratio:.4f} times the size")
    assert ratio <= 1.05
    outputs = bridge.run(tmp_path / "three" / "model.json", onnx.MINILM.inputs())
    for name, expected in onnx.MINILM.expected().items():
        np.testing.assert_allclose(outputs[name], expected, onnx.MINILM.rtol, onnx.MINILM.atol)
