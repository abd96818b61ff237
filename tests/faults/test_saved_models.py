"""SavedModels that TensorFlow cannot load, or should not run as they are."""

import keras
import numpy as np
import pytest
import tensorflow as tf

import bridge
from bridge.errors import UnsupportedModelError
from tests.faults.checking import normal


def saved_model(folder, function, module=None):
    module = module or tf.Module()
    signature = [tf.TensorSpec([2], name="x")]
    module.serve = tf.function(function, input_signature=signature, autograph=False)
    tf.saved_model.save(module, str(folder / "saved"), signatures=module.serve)
    return folder / "saved"


def verified(source, folder, **options):
    return bridge.convert(source, folder / "out.onnx", "onnxruntime", verify=True, **options)


@pytest.mark.parametrize("trust_code", [False, True])
def test_optimizer_slots(tmp_path, trust_code):
    module = tf.Module()
    module.weight, module.optimizer = tf.Variable([1.0, 2.0]), tf.compat.v1.train.AdamOptimizer()
    module.optimizer.apply_gradients([(tf.ones(2), module.weight)])
    source = saved_model(tmp_path, lambda x: x * module.weight, module)
    assert verified(source, tmp_path, trust_code=trust_code).verification.passed


def test_a_fitted_keras_model_that_tensorflow_saved(tmp_path):
    layers = [keras.layers.Dense(4), keras.layers.BatchNormalization(), keras.layers.Dense(2)]
    model, x = keras.Sequential([keras.Input([4], batch_size=2), *layers]), normal(2, 4)
    model.compile("adam", "mse", run_eagerly=True)
    model.fit(x, normal(2, 2), verbose=0)
    tf.saved_model.save(model, str(tmp_path / "saved"))
    [found] = bridge.run(verified(tmp_path / "saved", tmp_path).path, {"inputs": x}).values()
    np.testing.assert_allclose(found, model(x), 1e-4, 1e-5)


EFFECTS = {
    "write": lambda file, x: tf.io.write_file(file, "by the model"),
    "print": lambda file, x: tf.print(x, output_stream=f"file://{file}"),
    "save": lambda file, x: tf.raw_ops.Save(filename=file, tensor_names=["x"], data=[x]),
}
PLACES = {
    "plain": lambda step, x: step(x),
    "loop": lambda step, x: tf.while_loop(
        lambda i, y: i < 2, lambda i, y: (i + 1, step(y)), (0, x)
    )[1],
    "branch": lambda step, x: tf.cond(x[0] < 99, lambda: step(x), lambda: x),
}


@pytest.mark.parametrize(("effect", "place"), list(zip(EFFECTS, PLACES, strict=True)))
def test_a_model_writes_no_file_unless_it_is_trusted(tmp_path, effect, place):
    file = tmp_path / "written.txt"

    def step(x):
        EFFECTS[effect](str(file), x)
        return x * 2

    source = saved_model(tmp_path, lambda x: PLACES[place](step, x))
    for given in (source, tf.saved_model.load(str(source))):
        assert verified(given, tmp_path).verification.passed
        assert not file.exists()
    verified(source, tmp_path, trust_code=True)
    assert file.exists()


def test_a_graph_is_verified_from_a_cut_after_an_operator_that_is_not_run(tmp_path):
    source = saved_model(tmp_path, lambda x: tf.raw_ops.BesselJ0(x=x, name="mixed") * 2)
    with pytest.raises(UnsupportedModelError) as caught:
        bridge.load(source)
    cut = caught.value.problems[0].layer.split()[0]
    options = {"inputs": [cut], "shapes": {cut: [2]}}
    assert verified(source, tmp_path, **options).verification.passed
