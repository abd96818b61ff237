"""Each kind of source: its ports, its options, and what is said when it cannot be converted."""

import shutil
import subprocess
import sys

import numpy as np
import pytest

import bridge
from bridge.errors import InputError, UnsupportedModelError, UsageError
from bridge.importers.options import ImportOptions
from bridge.importers.tensorflow import describe, handles, reference
from bridge.importers.tensorflow.registry import REGISTRY
from bridge.ir import evaluate, ops
from tests.suites.tensorflow_cases import CONTROL, assert_same, combined, normal, seeded, tf

keras, layers = tf.keras, tf.keras.layers
ONE = {"dims": {"batch_size": 1}}
TRIALS = 50
FEEDS = {"image": normal(1, 8, 6, 3), "extra": normal(1, 400)}


@pytest.fixture(scope="module")
def model():
    image, extra = keras.Input((8, 6, 3), name="image"), keras.Input((400,), name="extra")
    y = layers.BatchNormalization(name="norm")(layers.Conv2D(4, 3, name="conv")(image))
    y = layers.GlobalAveragePooling2D()(layers.Dropout(0.5)(layers.PReLU(name="prelu")(y)))
    y = layers.LayerNormalization(name="score")(y + layers.Dense(4)(extra))
    return seeded(keras.Model([image, extra], [y, layers.Softmax(name="chance")(y)], name="net"))


@pytest.fixture(scope="module")
def saved(model, tmp_path_factory):
    folder = tmp_path_factory.mktemp("saved")
    model.export(str(folder), verbose=False)
    return folder


def check(graph, model, names):
    assert list(graph.inputs) == ["image", "extra"]
    assert list(graph.outputs) == names
    assert_same(evaluate(graph, FEEDS), dict(zip(names, model([*FEEDS.values()]), strict=True)))


def test_keras_model(model):
    check(bridge.load(model, **ONE).graph, model, ["score", "chance"])


@pytest.mark.parametrize("suffix", [".keras", ".h5"])
def test_keras_file_under_any_name(suffix, tmp_path):
    model = seeded(keras.Sequential([keras.Input((3,), name="x"), layers.Dense(2, name="y")]))
    model.save(tmp_path / f"model{suffix}")
    graph = bridge.load((tmp_path / f"model{suffix}").rename(tmp_path / "download"), **ONE).graph
    [found] = evaluate(graph, {"x": normal(1, 3)}).values()
    np.testing.assert_allclose(found, model(normal(1, 3)), 1e-5)


@pytest.mark.parametrize("member", ["", "saved_model.pb"])
def test_saved_model(model, saved, member):
    check(bridge.load(saved / member, **ONE).graph, model, ["output_0", "output_1"])


def test_loaded_saved_model(model, saved):
    graph = bridge.load(tf.saved_model.load(str(saved)), **ONE).graph
    expected = dict(zip(["output_0", "output_1"], model([*FEEDS.values()]), strict=True))
    assert_same(evaluate(graph, FEEDS), expected)


@pytest.mark.parametrize("as_text", [False, True])
def test_frozen_graph(model, as_text, tmp_path):
    from tensorflow.python.framework.convert_to_constants import convert_variables_to_constants_v2

    specs = [tf.TensorSpec(x.shape, name=name) for name, x in FEEDS.items()]
    frozen = convert_variables_to_constants_v2(tf.function(model).get_concrete_function(specs))
    path = tf.io.write_graph(frozen.graph, str(tmp_path), "g.pbtxt" if as_text else "g.pb", as_text)
    check(bridge.load(path).graph, model, ["Identity", "Identity_1"])


def test_saved_model_of_tensorflow_1(tmp_path):
    v1 = tf.compat.v1
    with tf.Graph().as_default(), v1.Session() as session:
        x, training = v1.placeholder(tf.float32, (None, 4)), v1.placeholder_with_default(False, ())
        halves = v1.fixed_size_partitioner(2)
        weight = v1.get_variable("w", (4, 3), partitioner=halves, use_resource=False)
        y = tf.cond(training, lambda: tf.nn.dropout(x, 0.5), lambda: x) @ tf.convert_to_tensor(
            weight
        )
        session.run(v1.global_variables_initializer())
        expected = session.run(y, {x: normal(1, 4)})
        v1.saved_model.simple_save(session, str(tmp_path / "m"), {"in": x}, {"out": y})
    graph = bridge.load(tmp_path / "m", **ONE).graph
    assert_same(evaluate(graph, {"in": normal(1, 4)}), {"out": expected})


def test_subclassed_model_needs_examples():
    class Scaled(keras.Model):
        def call(self, x, gain):
            return {"y": x * gain}

    with pytest.raises(UsageError, match=r"example_inputs.*x, gain"):
        bridge.load(Scaled())
    feeds = {"x": normal(2, 3), "gain": normal(3)}
    graph = bridge.load(Scaled(), example_inputs=tuple(feeds.values())).graph
    assert list(graph.inputs) == ["x", "gain"]
    assert_same(evaluate(graph, feeds), {"y": feeds["x"] * feeds["gain"]})


def test_signatures_keep_their_names_and_order(tmp_path):
    module = tf.Module()
    specs = [tf.TensorSpec([2], name="z"), tf.TensorSpec([2], tf.int64, name="a")]
    module.many = tf.function(lambda z, a: [*(z * i for i in range(11)), a > 0], specs)
    module.one = tf.function(lambda z: {"negated": -z}, specs[:1])
    tf.saved_model.save(module, str(tmp_path), {"many": module.many, "one": module.one})
    with pytest.raises(UsageError, match="--signature: many, one"):
        bridge.load(tmp_path)
    with pytest.raises(UsageError, match="Did you mean 'many'"):
        bridge.load(tmp_path, signature="manny")
    assert list(bridge.load(tmp_path, signature="one").graph.outputs) == ["negated"]
    graph = bridge.load(tmp_path, signature="many").graph
    assert list(graph.input_types.items()) == [("z", "float32"), ("a", "int64")]
    assert list(graph.outputs) == [f"output_{index}" for index in range(12)]
    assert graph.output_types["output_11"] == "bool"


def test_sizes(saved):
    assert str(bridge.load(saved).graph.inputs["extra"].shape[0]) == "batch_size"
    graph = bridge.load(saved, shapes={"image": (3, 8, 6, 3)}).graph
    assert graph.inputs["extra"].shape == (3, 400)
    graphs = bridge.load(saved, dims={"batch_size": [1, 2]}).graphs.values()
    keys = [
        {n.args["tensor"].key for n in g.nodes if n.output.size == 1600 and n.output.is_constant}
        for g in graphs
    ]
    assert len(keys[0]) == 1
    assert keys[0] == keys[1]


def test_leading_sizes_may_differ():
    specs = [tf.TensorSpec([None, 2], name=name) for name in "ab"]
    function = tf.function(lambda a, b: tf.concat([a, b], 0), specs)
    graph = bridge.load(function, shapes={"a": (1, 2), "b": (3, 2)}).graph
    assert graph.outputs["output_0"].shape == (4, 2)


def test_image_layout(model, saved):
    graph = bridge.load(saved, image_layout="nchw", **ONE).graph
    feeds = FEEDS | {"image": FEEDS["image"].transpose(0, 3, 1, 2)}
    expected = dict(zip(graph.outputs, model([*FEEDS.values()]), strict=True))
    assert_same(evaluate(graph, feeds), expected)
    [source] = reference.run(
        saved, ImportOptions({"batch_size": [1]}, image_layout="nchw"), [feeds]
    )
    assert_same(source.outputs, expected)
    assert bridge.load(saved, image_layout="nhwc", **ONE).graph.inputs["image"].shape == (
        1,
        8,
        6,
        3,
    )


def test_an_image_that_is_transposed_first_is_channels_first():
    def pool(x):
        return tf.nn.max_pool2d(tf.transpose(x * 2, (0, 2, 3, 1)), 2, 2, "VALID")

    function = tf.function(pool, [tf.TensorSpec((1, 3, 4, 6), name="x")])
    assert bridge.load(function, image_layout="nhwc").graph.inputs["x"].shape == (1, 4, 6, 3)


def layer_named(graph, op):
    return next(node.origin.name for node in graph.nodes if node.op.name == op)


def test_cuts(model, saved):
    whole = bridge.load(saved, **ONE).graph
    inner = layer_named(whole, "conv2d")
    assert "conv" in inner
    head = bridge.load(saved, outputs=[inner], **ONE).graph
    tail = bridge.load(saved, inputs=[inner], **ONE).graph
    assert (list(head.inputs), list(tail.inputs)) == (["image"], [inner, "extra"])
    middle = evaluate(head, FEEDS)
    expected = dict(zip(whole.outputs, model([*FEEDS.values()]), strict=True))
    assert_same(evaluate(tail, FEEDS | middle), expected)
    options = ImportOptions({"batch_size": [1]}, inputs=[inner])
    assert_same(
        reference.run(saved, options, [{"extra": FEEDS["extra"], **middle}])[0].outputs, expected
    )
    with pytest.raises(UsageError, match="Did you mean"):
        bridge.load(saved, outputs=[inner[:-1]], **ONE)


@pytest.mark.parametrize("kind", ["model", "saved"])
def test_reference_gives_layers_by_their_origin(kind, model, request):
    source = request.getfixturevalue(kind)
    graph = bridge.load(source, **ONE).graph
    [plain], [watched] = (reference.run(source, ImportOptions(), [FEEDS], x) for x in (False, True))
    expected = dict(zip(graph.outputs, model([*FEEDS.values()]), strict=True))
    assert_same(plain.outputs, expected)
    assert_same(watched.outputs, expected)
    convolved = tf.nn.conv2d(FEEDS["image"], model.get_layer("conv").kernel, 1, "VALID")
    np.testing.assert_allclose(
        watched.layers[layer_named(graph, "conv2d")][0], convolved, 1e-4, 1e-5
    )


def test_describe_needs_no_sizes(model, saved):
    summary = describe(saved, ImportOptions())
    assert summary.free_dimensions == ("batch_size",)
    assert (summary.operators["Conv2D"], summary.unsupported) == (1, ())
    assert 0 <= summary.parameters - model.count_params() < 20


@pytest.mark.parametrize("suffix", [".keras", ".h5"])
def test_code_in_a_file_needs_trust(suffix, tmp_path):
    doubling = layers.Lambda(lambda x: x * 2, output_shape=(2,), name="doubling")
    keras.Sequential([keras.Input((2,), name="x"), doubling]).save(path := tmp_path / f"m{suffix}")
    with pytest.raises(InputError, match=r"'doubling'.*--trust-code"):
        bridge.load(path, **ONE)
    [found] = evaluate(
        bridge.load(path, trust_code=True, **ONE).graph, {"x": normal(1, 2)}
    ).values()
    np.testing.assert_array_equal(found, normal(1, 2) * 2)


def traced(function):
    return tf.function(function, [tf.TensorSpec((3, 3), name="x")], autograph=False)


def test_every_failing_layer_is_named():
    def compute(x):
        with tf.name_scope("head"):
            return tf.linalg.cholesky(x) + tf.math.special.bessel_j0(x), tf.math.zeta(x, x)

    with pytest.raises(UnsupportedModelError) as caught:
        bridge.load(traced(compute))
    problems = {problem.op: problem.layer for problem in caught.value.problems}
    assert problems.keys() == {"Cholesky", "BesselJ0", "Zeta"}
    assert problems["Cholesky"] == "head/Cholesky"


@pytest.mark.parametrize(
    ("compute", "message"),
    [
        (lambda x: tf.cond(x[0, 0] > 0, lambda: x[1:], lambda: x), "shape of a result depends"),
        (
            lambda x: tf.tile(x, tf.reduce_max(tf.fill([1 << 14, 1 << 14, 2], tf.size(x)), [0, 1])),
            "the limit",
        ),
        (lambda x: tf.signal.rfft(x), "only a real tensor"),
        (lambda x: tf.abs(tf.tanh(tf.signal.rfft(x))), "not supported for complex numbers"),
    ],
)
def test_what_is_not_static_is_refused(compute, message):
    with pytest.raises(UnsupportedModelError, match=message):
        bridge.load(traced(compute))


def test_own_handler(monkeypatch):
    monkeypatch.setattr(REGISTRY, "handlers", dict(REGISTRY.handlers))
    handles("Diag")(lambda x: ops.constant(np.eye(x.size), x.dtype) * x)
    function = traced(lambda x: tf.linalg.tensor_diag(x[0]))
    found = evaluate(bridge.load(function).graph, {"x": normal(3, 3)})
    assert_same(found, {"output_0": function(normal(3, 3))})


@pytest.mark.parametrize(
    "member",
    ["saved_model.pb", "variables/variables.index", "variables/variables.data-00000-of-00001"],
)
def test_a_truncated_saved_model_is_an_input_error(saved, member, tmp_path):
    file = shutil.copytree(saved, tmp_path / "copy") / member
    file.write_bytes(file.read_bytes()[:200])
    with pytest.raises(InputError, match=r"truncated|damaged"):
        bridge.convert(tmp_path / "copy", tmp_path / "out", **ONE)


def test_weights_alone_are_not_a_model(model, tmp_path):
    model.save_weights(tmp_path / "m.weights.h5")
    with pytest.raises(InputError, match="weights but no model"):
        bridge.load(tmp_path / "m.weights.h5")


def test_tensorflow_says_nothing_on_the_command_line(saved, tmp_path, monkeypatch):
    monkeypatch.delenv("TF_CPP_MIN_LOG_LEVEL", raising=False)
    arguments = [
        "convert",
        saved,
        "-o",
        tmp_path,
        "--dim",
        "batch_size=1",
        "--target",
        "onnxruntime",
    ]
    done = subprocess.run(
        [sys.executable, "-m", "bridge", *arguments, "--verify"],
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    assert not any(word in done.stdout + done.stderr for word in ("absl", ".cc:", "WARNING"))


@pytest.mark.parametrize("kind", ["saved", "frozen"])
def test_damage_is_never_a_crash(kind, saved, tmp_path):
    from tensorflow.python.framework.convert_to_constants import convert_variables_to_constants_v2

    file = shutil.copytree(saved, tmp_path / "copy") / "saved_model.pb"
    data, random, refused = file.read_bytes(), np.random.default_rng(0), 0
    if kind == "frozen":
        function, _ = combined({name: CONTROL[name] for name in ("cond", "scan", "call")})
        frozen = convert_variables_to_constants_v2(function.get_concrete_function())
        file, data = tmp_path / "frozen.pb", frozen.graph.as_graph_def().SerializeToString()
    options = ONE if kind == "saved" else {}
    file.write_bytes(data)
    assert bridge.load(file, **options).graph.outputs
    for _ in range(TRIALS):
        damaged = np.frombuffer(data, np.uint8).copy()
        damaged[random.integers(len(data), size=2)] ^= np.uint8(1 << random.integers(3))
        file.write_bytes(damaged)
        try:
            bridge.load(file, **options)
        except bridge.BridgeError:
            refused += 1
    assert refused


@pytest.mark.parametrize(("dtype", "rounding"), [(tf.bfloat16, "bfloat16"), (tf.float16, None)])
def test_reference_says_when_it_rounds_to_bfloat16(dtype, rounding):
    function = traced(lambda x: tf.cast(tf.cast(x, dtype) * 3, tf.float32))
    assert reference.run(function, ImportOptions(), [{"x": normal(3, 3)}])[0].rounding == rounding
