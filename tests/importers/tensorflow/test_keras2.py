"""An .h5 file with the settings that Keras 2 wrote."""

import json

import pytest

import bridge
from bridge.ir import evaluate
from tests.suites.tensorflow_cases import assert_same, normal, seeded, tf

h5py = pytest.importorskip("h5py")
KERNEL = {"groups": 1, "kernel_initializer": {"class_name": "GlorotUniform", "config": {}}}
OLD_SETTINGS = {
    "DepthwiseConv2D": {"groups": 1},
    "SeparableConv2D": KERNEL | {"kernel_regularizer": None, "kernel_constraint": None},
    "Conv2DTranspose": {"groups": 1},
    "LSTM": {"time_major": False},
}


def as_keras2(layer):
    settings = layer["config"]
    settings |= OLD_SETTINGS.get(layer["class_name"], {})
    if "batch_shape" in settings:
        settings["batch_input_shape"] = settings.pop("batch_shape")
    for inner in settings.get("layers", ()):
        as_keras2(inner)
        inner["module"] = "tf_keras.src.layers"


def test_nested_models_with_obsolete_settings(tmp_path):
    keras, layers = tf.keras, tf.keras.layers
    spatial = [
        layers.DepthwiseConv2D(3),
        layers.SeparableConv2D(2, 2),
        layers.Conv2DTranspose(2, 2),
    ]
    features = keras.Sequential([keras.Input((6, 6, 2)), *spatial])
    image = keras.Input((6, 6, 2), batch_size=1, name="image")
    model = keras.Sequential([image, features, layers.Reshape((4, 8)), layers.LSTM(3)])
    seeded(model)
    model.save(path := tmp_path / "model.h5")
    with h5py.File(path, "r+") as file:
        config = json.loads(file.attrs["model_config"])
        as_keras2(config)
        file.attrs["model_config"] = json.dumps(config)
    before, x = path.read_bytes(), normal(1, 6, 6, 2)
    [found] = evaluate(bridge.load(path).graph, {"image": x}).values()
    assert_same({"y": found}, {"y": model(x)})
    assert path.read_bytes() == before
