"""Quantized files, signatures, and files that cannot be converted."""

import subprocess
import sys

import numpy as np
import pytest

import bridge
from bridge.errors import UnsupportedModelError, UsageError
from bridge.importers.options import ImportOptions
from bridge.importers.tflite import describe, handles, reference
from bridge.importers.tflite.registry import REGISTRY
from bridge.ir import evaluate, ops
from tests.harness import TARGETS
from tests.importers.tflite.building import converted, in_litert, on_kernels, one_operator
from tests.suites.tensorflow_cases import assert_same, normal, tf

X = normal(1, 8, 8, 3)
QUANTIZED = {"optimizations": [tf.lite.Optimize.DEFAULT]}
CALIBRATED = {**QUANTIZED, "representative_dataset": lambda: [[X]]}


def target_spec(**fields):
    return {"target_spec": tf.lite.TargetSpec(**fields)}


SETTINGS = {
    "float32": {},
    "float16": QUANTIZED | target_spec(supported_types=[tf.float16]),
    "dynamic": QUANTIZED,
    "int8": CALIBRATED | {"inference_input_type": tf.int8, "inference_output_type": tf.uint8},
    "int16": CALIBRATED
    | target_spec(
        supported_ops=[tf.lite.OpsSet.EXPERIMENTAL_TFLITE_BUILTINS_ACTIVATIONS_INT16_WEIGHTS_INT8]
    ),
}


def network(x):
    gains = np.linspace(0.05, 0.3, 16, dtype=np.float32)
    y = tf.nn.relu6(tf.nn.conv2d(x, normal(3, 3, 3, 16) * gains, 2, "SAME") + normal(16))
    y += tf.nn.relu(tf.nn.depthwise_conv2d(y, normal(3, 3, 16, 1) * 0.2, [1] * 4, "SAME"))
    y = tf.reshape(
        tf.nn.max_pool2d(tf.pad(y, [[0, 0], [1, 0], [0, 1], [0, 0]]), 2, 1, "VALID"), (1, -1)
    )
    return {"scores": y @ (normal(256, 200) * 0.05) + normal(200)}


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lite")
    function = tf.function(network, [tf.TensorSpec(X.shape, name="x")], autograph=False)
    return {
        kind: converted(folder / kind, function, **settings) for kind, settings in SETTINGS.items()
    }


def weight_types(graph):
    return {
        str(n.output.dtype) for n in graph.nodes if n.output.is_constant and n.output.size > 999
    }


@pytest.mark.parametrize(
    ("kind", "stored", "share"),
    # LiteRT also quantizes a dynamic-range layer's input to 8 bits; 16 bits are 1/65,536 a step.
    [
        ("float32", "float32", 1e-5),
        ("float16", "float16", 1e-5),
        ("dynamic", "int8", 2 / 256),
        ("int16", "int8", 4 / 65536),
    ],
)
def test_weights_stay_as_they_are_stored(files, kind, stored, share):
    assert weight_types(bridge.load(files[kind]).graph) == {stored}
    expected = in_litert(files[kind], {"x": X})
    assert_same(on_kernels(files[kind], {"x": X}), expected, 0, share * np.ptp(expected["scores"]))


@pytest.mark.parametrize("target", TARGETS)
def test_int8_stays_quantized_and_within_a_step(files, target, tmp_path):
    feeds = {"x": np.random.default_rng(0).integers(-128, 128, X.shape, np.int8)}
    path = bridge.convert(files["int8"], tmp_path, target).path
    found, expected = bridge.run(path, feeds)["scores"], in_litert(files["int8"], feeds)["scores"]
    assert found.dtype == np.uint8
    assert np.ptp(expected) > 100
    assert np.abs(found.astype(int) - expected).max() <= 1
    # At this size, OpenVINO's XML and a bundle's scripts would count for more than the weights.
    kept = (file for file in tmp_path.iterdir() if file.suffix not in (".xml", ".js"))
    written = max(file.stat().st_size for file in kept)
    assert written < 1.2 * files["int8"].stat().st_size


def test_a_quantized_table_is_not_expanded(tmp_path):
    ids = np.array([3, 0, 63], np.int32)
    lookup = tf.function(
        lambda ids: tf.gather(normal(64, 32), ids), [tf.TensorSpec([3], tf.int32, "ids")]
    )
    path = converted(tmp_path / "m", lookup, **QUANTIZED)
    assert_same(on_kernels(path, {"ids": ids}), in_litert(path, {"ids": ids}))
    assert all(
        n.output.size < 999 or n.output.dtype == "int8" for n in bridge.load(path).graph.nodes
    )


def test_signatures_and_free_sizes(tmp_path):
    module, spec = tf.Module(), [tf.TensorSpec([None, 2], name="x")]
    module.twice = tf.function(lambda x: {"x": tf.cast(x * 2, tf.int64)}, spec)
    module.flat = tf.function(lambda x: {"y": tf.reshape(x, [tf.shape(x)[0] * 2])}, spec)
    tf.saved_model.save(module, str(tmp_path / "m"), {"twice": module.twice, "flat": module.flat})
    path = tmp_path / "m.tflite"
    path.write_bytes(tf.lite.TFLiteConverter.from_saved_model(str(tmp_path / "m")).convert())
    with pytest.raises(UsageError, match="--signature: flat, twice"):
        bridge.load(path)
    for name in ("flat", "twice"):
        graph = bridge.load(path, signature=name, dims={"batch_size": 3}).graph
        assert_same(evaluate(graph, {"x": normal(3, 2)}), getattr(module, name)(normal(3, 2)))


def test_cuts_and_layers(files):
    path = files["float32"]
    inner = next(n.origin.name for n in bridge.load(path).graph.nodes if n.op.name == "maxPool2d")
    [source] = reference.run(path, ImportOptions(), [{"x": X}], layers=True)
    middle = evaluate(bridge.load(path, outputs=[inner]).graph, {"x": X})
    assert_same(middle, {inner: source.layers[inner][0]})
    assert_same(evaluate(bridge.load(path, inputs=[inner]).graph, middle), source.outputs)


def test_describe(files):
    summary = describe(files["int8"], ImportOptions())
    assert [port.dtype for port in (*summary.inputs, *summary.outputs)] == ["int8", "uint8"]
    assert summary.weight_bytes["int8"] == 256 * 200 + 27 * 16 + 9 * 16
    assert (summary.operators["CONV_2D"], summary.unsupported) == (1, ())


def test_custom_operator(tmp_path, monkeypatch):
    path = one_operator(tmp_path / "m.tflite", "Hypot", b"Hypot", X, [normal(3)], X.shape)
    with pytest.raises(UnsupportedModelError, match=r"Hypot: .*\n +at y\n.*tflite\.handles"):
        bridge.load(path)
    monkeypatch.setattr(REGISTRY, "handlers", dict(REGISTRY.handlers))

    @handles("Hypot")
    def hypot(a, b, *, context):
        assert context.layer.custom_options == b"Hypot"
        return ops.sqrt(a * a + b * b)

    assert_same(on_kernels(path, {"x": X}), {"y": np.hypot(X, normal(3))})


def test_damage_is_never_a_crash(files, tmp_path):
    data, random, refused = files["int8"].read_bytes(), np.random.default_rng(0), 0
    for trial in range(300):
        damaged = np.frombuffer(data, np.uint8).copy()
        # The graph is at the file's two ends, around the weights.
        damaged[random.integers(-4000, 400, 3)] = random.integers(0, 256, 3)
        path = tmp_path / f"{trial}.tflite"
        path.write_bytes(damaged[: None if trial % 10 else random.integers(len(data))])
        try:
            bridge.load(path)
        except bridge.BridgeError:
            refused += 1
    assert 30 <= refused < 300


def test_tensorflow_is_not_needed(files):
    blocked = "sys.modules.update(tensorflow=None, ai_edge_litert=None)"
    script = f"import sys, bridge; {blocked}; print(*bridge.load(sys.argv[1]).graph.outputs)"
    assert (
        subprocess.check_output([sys.executable, "-c", script, files["int8"]], text=True)
        == "scores\n"
    )


def test_only_a_dynamic_range_model_rounds_where_the_conversion_does_not(files):
    kinds = ("float32", "float16", "dynamic", "int16")
    results = [reference.run(files[kind], ImportOptions(), [{"x": X}])[0] for kind in kinds]
    assert [result.rounding for result in results] == [None, None, "int8", None]
