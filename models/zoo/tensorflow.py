"""The networks of keras.applications, with seeded weights, in each of TensorFlow's formats."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bridge.extras import require_module
from models.zoo.entry import Arrays, Entry, cached
from models.zoo.inputs import sample_image

# The side of each network's image, and the range of pixels that it expects.
APPLICATIONS = {
    "MobileNetV2": (224, -1, 1),
    "MobileNetV3Small": (224, 0, 255),
    "EfficientNetB0": (224, 0, 255),
    "ResNet50": (224, -128, 128),
    "InceptionV3": (299, -1, 1),
    "DenseNet121": (224, -2, 2),
    "ConvNeXtTiny": (224, 0, 255),
}


def images(application: str) -> NDArray[Any]:
    """Six views of one image, each turned and coloured differently."""
    side, low, high = APPLICATIONS[application]
    image = sample_image(side, side)[0].transpose(1, 2, 0)
    image = low + (high - low) * (image - image.min()) / np.ptp(image)
    views = [np.roll(np.rot90(image, turn), turn, axis=2) for turn in range(6)]
    return np.stack(views).astype(np.float32)


def _seeded(application: str) -> Any:
    """Default weights give a near-constant output, which any conversion would match."""
    keras = require_module("keras", "Building a zoo model")
    keras.utils.set_random_seed(0)
    side = APPLICATIONS[application][0]
    network = getattr(keras.applications, application)(weights=None, classifier_activation=None)
    random = np.random.default_rng(0)
    for weight in network.trainable_weights:
        if weight.ndim == 1:
            centre = {"beta": 0.5, "bias": 0.0}.get(weight.name, 0.7)
            weight.assign(random.normal(centre, 0.1, weight.shape))
    for layer in network.layers:
        if isinstance(layer, keras.layers.BatchNormalization):
            layer.momentum = 0.0
        elif isinstance(layer, keras.layers.Dropout):
            layer.rate = 0.0
    network(images(application), training=True)
    image = keras.Input((side, side, 3), name="image")
    return keras.Model(image, {"logits": network(image)})


def keras_file(application: str) -> Path:
    return cached(f"{application}.keras", lambda path: _seeded(application).save(path))


def saved_model(application: str) -> Path:
    def export(path: Path) -> None:
        keras = require_module("keras", "Building a zoo model")
        keras.saving.load_model(keras_file(application)).export(str(path), verbose=False)

    return cached(f"{application}.savedmodel", export)


def frozen_graph(application: str) -> Path:
    def freeze(path: Path) -> None:
        tf = require_module("tensorflow", "Building a zoo model")
        freezing = require_module("tensorflow.python.framework.convert_to_constants", "Freezing")
        model = tf.keras.models.load_model(keras_file(application))
        traced = tf.function(model).get_concrete_function(
            tf.TensorSpec(model.input_shape, name="image")
        )
        frozen = freezing.convert_variables_to_constants_v2(traced)
        path.write_bytes(frozen.graph.as_graph_def().SerializeToString())

    return cached(f"{application}.frozen.pb", freeze)


def tflite_file(application: str, weights: str = "float32") -> Path:
    """With int8 weights, the activations are int8 too, and the ports stay float."""

    def convert(path: Path) -> None:
        tf = require_module("tensorflow", "Building a zoo model")
        converter = tf.lite.TFLiteConverter.from_saved_model(str(saved_model(application)))
        if weights != "float32":
            converter.optimizations = [tf.lite.Optimize.DEFAULT]
        if weights == "float16":
            converter.target_spec.supported_types = [tf.float16]
        if weights == "int8":
            converter.representative_dataset = lambda: ([x[None]] for x in images(application))
        path.write_bytes(converter.convert())

    return cached(f"{application}.{weights}.tflite", convert)


def run_tensorflow(folder: Path, inputs: Arrays) -> Arrays:
    tf = require_module("tensorflow", "The zoo")
    model = tf.saved_model.load(str(folder))
    return {name: y.numpy() for name, y in model.signatures["serving_default"](**inputs).items()}


def run_litert(path: Path, inputs: Arrays) -> Arrays:
    interpreter = require_module("ai_edge_litert.interpreter", "The zoo").Interpreter(str(path))
    return dict(interpreter.get_signature_runner()(**inputs))


def _entry(
    name: str, application: str, source: Callable[[], Path], run: Callable[[Any, Arrays], Arrays]
) -> Entry:
    def inputs() -> Arrays:
        return {"image": images(application)[:1]}

    origin = f"keras.applications.{application}, seeded, with calibrated batch norms"
    return Entry(name, origin, source, inputs, run, {"dims": {"batch_size": 1}})


ENTRIES = [
    *(
        _entry(f"keras-{name.lower()}", name, partial(saved_model, name), run_tensorflow)
        for name in APPLICATIONS
    ),
    _entry("tflite-mobilenetv2", "MobileNetV2", partial(tflite_file, "MobileNetV2"), run_litert),
]
