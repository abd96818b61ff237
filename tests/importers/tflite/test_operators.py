"""Each operator against the LiteRT interpreter."""

import numpy as np
import pytest

import bridge
from bridge.importers.tflite.schema import ELEMENTS, OPERATORS
from bridge.optimize.recurrence import fuse_recurrences
from tests.harness import TARGETS, convert_and_run
from tests.importers.tflite.building import (
    converted,
    in_litert,
    on_kernels,
    one_operator,
    options,
    schema,
)
from tests.suites.tensorflow_cases import FAMILIES, assert_same, combined, normal, seeded, tf

layers = tf.keras.layers
# TensorFlow's converter has no built-in operators for these.
NOT_CONVERTIBLE = (
    "acos", "antialiased", "area", "asin", "atanh", "average3d", "bicubic", "bits", "case",
    "conv3d_dilated", "cosh", "diagonal_", "einsum", "erf", "maximum3d", "morphology", "patches",
    "running_bytes", "running_product", "scatter_maximum", "sinh", "smooth", "truncation",
)  # fmt: skip
# LiteRT's arithmetic gives the largest float instead of an infinity, which "finite" would see.
LEFT_OUT = ("atan", "tan", "finite")


@pytest.fixture(scope="module", params=FAMILIES)
def family(request, tmp_path_factory):
    cases = FAMILIES[request.param].items()
    function, feeds = combined(
        {k: case for k, case in cases if not k.startswith(NOT_CONVERTIBLE) and k not in LEFT_OUT}
    )
    path = converted(tmp_path_factory.mktemp("lite") / "model.tflite", function)
    return path, feeds, in_litert(path, feeds)


def test_on_the_kernels(family):
    path, feeds, expected = family
    assert_same(on_kernels(path, feeds), expected)


@pytest.mark.long
@pytest.mark.parametrize("target", TARGETS)
def test_on_the_targets(family, target):
    path, feeds, expected = family
    assert_same(convert_and_run(path, feeds, target), expected, atol=5e-5)


def test_the_numbering_is_the_schemas():
    assert all(getattr(schema.BuiltinOperator, op) == n for n, op in enumerate(OPERATORS))
    assert all(getattr(schema.TensorType, x.upper()) == n for n, x in enumerate(ELEMENTS))


def test_a_dilated_pool_is_recovered(tmp_path):
    function, _ = combined({"pool": FAMILIES["windows"]["maximum_dilated"]})
    graph = bridge.load(converted(tmp_path / "m.tflite", function)).graph
    assert [n.args["dilations"] for n in graph.nodes if n.op.name == "maxPool2d"] == [(2, 3)]


def test_keras_layers(tmp_path):
    x = tf.keras.Input((5, 4), batch_size=2)
    y = layers.LSTM(4, return_sequences=True)(layers.PReLU()(layers.LayerNormalization()(x)))
    model = seeded(tf.keras.Model(x, layers.GRU(2)(layers.UnitNormalization()(y))))
    specs = [tf.TensorSpec(x.shape, name=x.name)]
    model.export(str(tmp_path / "saved"), verbose=False, input_signature=specs)
    path = tmp_path / "m.tflite"
    path.write_bytes(tf.lite.TFLiteConverter.from_saved_model(str(tmp_path / "saved")).convert())
    feeds = {x.name: normal(2, 5, 4)}
    assert_same(on_kernels(path, feeds), {"output_0": model(feeds[x.name])})
    fused = fuse_recurrences(bridge.load(path).graph, lambda node: True)
    assert {"lstm", "gru"} <= {node.op.name for node in fused.nodes}


def lstm_operands(coupled=False, peepholes=False, projection=None):
    random, units, outputs = np.random.default_rng(0), 4, projection or 4

    def gates(*shape, count=4):
        drawn = list(random.normal(0.5, 1, (count, *shape)).astype(np.float32))
        return [None, *drawn[1:]] if coupled else drawn

    return [
        *gates(units, 3),
        *gates(units, outputs),
        *(gates(units, count=3) if peepholes else [None] * 3),
        *gates(units),
        *([normal(outputs, units), normal(outputs)] if projection else [None] * 2),
        *(np.zeros((2, size), np.float32) for size in (outputs, units)),
        *[None] * 4,
    ]


@pytest.mark.parametrize(
    ("form", "fields", "fused"),
    [
        ({}, {"cellClip": 10.0}, True),
        ({}, {"cellClip": 0.7}, False),
        ({"coupled": True, "peepholes": True}, {}, False),
        ({"projection": 2}, {"projClip": 0.8, "timeMajor": True}, False),
    ],
)
def test_fused_lstm(form, fields, fused, tmp_path):
    x = normal(6, 2, 3) if fields.get("timeMajor") else normal(2, 6, 3)
    table = options("UnidirectionalSequenceLSTM", fusedActivationFunction=4, **fields)
    operands, shape = lstm_operands(**form), (*x.shape[:2], form.get("projection", 4))
    op = "UNIDIRECTIONAL_SEQUENCE_LSTM"
    path = one_operator(tmp_path / "m.tflite", op, table, x, operands, shape, (17, 18))
    assert_same(on_kernels(path, {"x": x}), in_litert(path, {"x": x}))
    graph = fuse_recurrences(bridge.load(path).graph, lambda node: True)
    assert any(node.op.name == "lstm" for node in graph.nodes) == fused


def ints(*numbers):
    return np.array(numbers, np.int32)


POOL = {"strideW": 1, "strideH": 2, "filterWidth": 3, "filterHeight": 2}


@pytest.mark.parametrize(
    ("op", "table", "operands"),
    [
        ("L2_POOL_2D", options("Pool2D", fusedActivationFunction=2, **POOL), []),
        ("SOFTMAX", options("Softmax", beta=0.3), []),
        ("RESHAPE", options("Reshape", newShape=[4, -1]), []),
        ("RELU_0_TO_1", None, []),
        ("HARD_SWISH", None, []),
        ("GELU", options("Gelu", approximate=True), []),
        ("FAKE_QUANT", options("FakeQuant", min=-1.0, max=0.6, numBits=5), []),
        ("DYNAMIC_UPDATE_SLICE", None, [normal(1, 2, 3, 4), ints(1, 9, 1, 0)]),
        (
            "STRIDED_SLICE",
            options("StridedSlice", offset=True),
            [ints(1, 2, 1, 0), ints(1, 2, 3, 4), ints(1, 1, 2, 1)],
        ),
    ],
)
def test_what_the_converter_seldom_writes(op, table, operands, tmp_path):
    x = normal(2, 5, 4, 4)
    path = one_operator(tmp_path / "m.tflite", op, table, x, operands, ())
    assert_same(on_kernels(path, {"x": x}), in_litert(path, {"x": x}))
