"""Constant lookup tables, from each kind of source."""

import numpy as np
import pytest

import bridge
from bridge.errors import UnsupportedModelError
from tests.harness import TARGETS, convert_and_run
from tests.suites.tensorflow_cases import assert_same, tf

KEYS = np.array([40, -3, 7, 1_000_000, 0, 12])
FEEDS = {"ids": np.array([[7, 8, -3, 1_000_000], [-9, 40, 0, 2_000_000]])}
SPEC = tf.TensorSpec((2, 4), tf.int64, "ids")


def table_of(values, default):
    return tf.lookup.StaticHashTable(tf.lookup.KeyValueTensorInitializer(KEYS, values), default)


@pytest.fixture(scope="module")
def module():
    module = tf.Module()
    module.tables = [table_of(np.arange(6), -1), table_of(np.float32(KEYS / 8), 0.5)]
    module.call = tf.function(lambda ids: [x.lookup(ids) for x in module.tables], [SPEC])
    return module


def expected(module):
    return {f"output_{i}": y for i, y in enumerate(module.call(FEEDS["ids"]))}


@pytest.mark.parametrize("target", TARGETS)
def test_a_function_that_captures_tables(module, target):
    assert_same(convert_and_run(module.call, FEEDS, target), expected(module))


def test_a_saved_model_converts_and_verifies(module, tmp_path):
    tf.saved_model.save(module, str(tmp_path / "saved"), module.call)
    path = bridge.convert(tmp_path / "saved", tmp_path / "model.onnx").path
    assert_same(bridge.run(path, FEEDS), expected(module))
    assert bridge.verify(tmp_path / "saved", path).passed


def test_a_graph_that_fills_its_own_table():
    with tf.Graph().as_default() as graph, tf.compat.v1.Session() as session:
        ids = tf.compat.v1.placeholder(tf.int64, (2, 4), "ids")
        y = tf.identity(table_of(np.arange(6), -1).lookup(ids), "y")
        session.run(tf.compat.v1.tables_initializer())
        wanted = session.run(y, {ids: FEEDS["ids"]})
    assert_same(convert_and_run(graph.as_graph_def(), FEEDS, "onnxruntime"), {"y": wanted})


@pytest.mark.parametrize("mode", ["int", "multi_hot"])
def test_keras_integer_lookup(mode):
    layer = tf.keras.layers.IntegerLookup(vocabulary=KEYS, output_mode=mode)
    function = tf.function(lambda ids: layer(ids), [SPEC])
    assert_same(convert_and_run(function, FEEDS, "onnxruntime"), {"output_0": layer(FEEDS["ids"])})


def test_a_table_that_the_function_changes_is_refused():
    table = tf.lookup.experimental.MutableHashTable(tf.int64, tf.int64, -1)

    @tf.function(input_signature=[SPEC])
    def remember(ids):
        seen = table.lookup(ids)
        table.insert(ids, ids)
        return seen

    with pytest.raises(UnsupportedModelError, match="only constant numeric ones"):
        bridge.load(remember)
