"""What the Keras applications must do beyond matching TensorFlow, which test_zoo.py checks."""

import numpy as np
import pytest

import bridge
from bridge.legalize import load_profile
from models.zoo import tensorflow as zoo
from tests.harness import TARGETS, convert_and_run

pytestmark = pytest.mark.zoo

MOBILENET = zoo.ENTRIES[0]
FORMATS = {
    "saved_model": zoo.saved_model,
    "keras": zoo.keras_file,
    "frozen": zoo.frozen_graph,
    "tflite": zoo.tflite_file,
}


@pytest.mark.parametrize("application", zoo.APPLICATIONS)
def test_the_output_depends_on_the_input(application):
    images = zoo.images(application)[:2]
    first, second = zoo.run_tensorflow(zoo.saved_model(application), {"image": images})["logits"]
    assert np.median(np.abs(first - second)) > 100 * MOBILENET.atol


@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize("format", FORMATS)
def test_every_format_gives_the_same_result(format, target):
    source = FORMATS[format]("MobileNetV2")
    [found] = convert_and_run(source, MOBILENET.inputs(), target, **MOBILENET.options).values()
    np.testing.assert_allclose(
        found, MOBILENET.expected()["logits"], MOBILENET.rtol, MOBILENET.atol
    )


@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize("weights", ["float16", "int8"])
def test_a_compressed_file_keeps_its_size_and_tracks_litert(weights, target, tmp_path):
    source, feeds = zoo.tflite_file("MobileNetV2", weights), MOBILENET.inputs()
    path = bridge.convert(source, tmp_path, target, **MOBILENET.options).path
    size = sum(file.stat().st_size for file in tmp_path.iterdir()) / source.stat().st_size
    found, expected = bridge.run(path, feeds)["logits"], zoo.run_litert(source, feeds)["logits"]
    assert size <= 1.2
    if weights == "float16":
        np.testing.assert_allclose(found, expected, MOBILENET.rtol, MOBILENET.atol)
        return
    # One rounding that goes the other way spreads, so no two int8 runtimes agree to the step.
    step, exact = np.diff(np.unique(expected)).min(), MOBILENET.expected()["logits"]
    assert np.rint(np.abs(found - expected) / step).max() <= 4
    assert np.linalg.norm(found - exact) <= 1.1 * np.linalg.norm(expected - exact)


@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize("format", FORMATS)
def test_mobilenet_has_a_transpose_only_for_a_channels_first_target(format, target, tmp_path):
    source = FORMATS[format]("MobileNetV2")
    path = bridge.convert(source, tmp_path, target, "webnn", **MOBILENET.options).path
    transposes = sum(node.op.name == "transpose" for node in bridge.load(path).graph.nodes)
    assert transposes <= (load_profile(target).layout == "nchw")
