"""The variables of Keras, TensorFlow and TFLite models become state."""

import numpy as np
import pytest

import bridge
from bridge.errors import UnsupportedModelError
from tests.importers.tflite.building import Builder, one_operator, options, schema
from tests.state.checking import check_stream, frames
from tests.suites.tensorflow_cases import tf

keras = pytest.importorskip("keras")
litert = pytest.importorskip("ai_edge_litert.interpreter")
SPEC = [tf.TensorSpec([3], name="x")]


def in_litert(path):
    resolver = litert.OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES
    interpreter = litert.Interpreter(str(path), experimental_op_resolver_type=resolver)
    interpreter.allocate_tensors()

    def step(x):
        interpreter.set_tensor(interpreter.get_input_details()[0]["index"], x)
        interpreter.invoke()
        return interpreter.get_tensor(interpreter.get_output_details()[0]["index"])

    return step


def verify(source, folder, **flags):
    result = bridge.convert(source, folder / "out", "onnxruntime", verify=True, **flags)
    assert result.verification.steps == 8


@pytest.mark.parametrize(
    "form",
    [
        pytest.param("object", marks=pytest.mark.long),
        "keras",
        pytest.param("saved_model", marks=pytest.mark.long),
    ],
)
def test_a_stateful_rnn_goes_on_from_its_present_state(tmp_path, form):
    keras.utils.set_random_seed(0)
    layers = [
        keras.layers.LSTM(4, stateful=True, return_sequences=True),
        keras.layers.GRU(2, stateful=True),
    ]
    source = model = keras.Sequential([keras.Input(batch_shape=(1, None, 3)), *layers])
    model(frames(1, 5, 3)[1])
    if form == "keras":
        model.save(source := tmp_path / "model.keras")
        model = keras.saving.load_model(source)  # The file leaves the state out.
    elif form == "saved_model":
        signature = [tf.TensorSpec([1, 2, 3])]
        model.export(source := tmp_path / "saved", input_signature=signature, verbose=False)
    if form != "keras":
        verify(source, tmp_path)
    *states, last = check_stream(source, frames(1, 2, 3), model).variables
    assert (len(states), last == "past.started") == ((2, False) if form == "keras" else (3, True))


class Smoothing(tf.Module):
    """Reads and writes alternate, across calls of other functions."""

    def __init__(self):
        self.level, self.calls = tf.Variable([1.0, 2, 3], name="level"), tf.Variable(0.0)

    @tf.function
    def add(self, x):
        self.level.assign_add(x)

    @tf.function
    def read(self):
        return self.level / self.calls

    @tf.function(input_signature=SPEC)
    def __call__(self, x):
        self.calls.assign_sub(1.0)
        first = self.read()
        self.add(x)
        second = self.read()
        self.add(first)
        self.level.assign(self.level * 0.5)
        return first - 3 * second


class Gated(Smoothing):
    @tf.function(input_signature=SPEC)
    def __call__(self, x):
        if x[0] > 0:
            self.level.assign_add(x)
        for _ in tf.range(2):
            self.calls.assign_add(x[1])
        return self.level + self.calls


@pytest.mark.parametrize("saved", [False, True])
def test_reads_and_writes_keep_their_order(tmp_path, saved):
    source = module = Smoothing()
    if saved:
        tf.saved_model.save(module, source := str(tmp_path / "saved"), module.__call__)
    verify(source, tmp_path)
    assert "past.level" in check_stream(source, frames(3), module).graph.inputs


def test_a_write_in_a_branch_is_refused():
    with pytest.raises(UnsupportedModelError, match="outside any branch or loop"):
        bridge.load(Gated())


def test_a_variable_that_the_outputs_do_not_read_adds_no_ports(tmp_path):
    calls = tf.Variable(0.0)

    @tf.function(input_signature=SPEC)
    def counted(x):
        calls.assign_add(1.0)
        return -x

    assert list(bridge.load(counted).graph.inputs) == ["x"]
    bridge.convert(counted, tmp_path, "onnxruntime", verify=True)
    assert calls.numpy() == 0


@pytest.mark.parametrize("kind", [Smoothing, Gated])
def test_tflite_variables(tmp_path, kind):
    module, path = kind(), tmp_path / "model.tflite"
    functions = [module.__call__.get_concrete_function()]
    path.write_bytes(tf.lite.TFLiteConverter.from_concrete_functions(functions, module).convert())
    verify(path, tmp_path)
    check_stream(path, frames(3), in_litert(path))


@pytest.mark.parametrize("length", [1, 4])
def test_svdf(tmp_path, length):
    weights = [frames(6, 3)[0], frames(6, length)[1], frames(3)[2]]
    operands = [*weights, np.zeros((2, 6 * length), np.float32)]
    table = options("SVDF", rank=2, fusedActivationFunction=schema.ActivationFunctionType.RELU)
    path = one_operator(
        tmp_path / "a.tflite", "SVDF", table, frames(2, 3)[0], operands, (2, 3), [3]
    )
    bridge.convert(path, tmp_path / "out", "onnxruntime", verify=True)
    check_stream(path, frames(2, 3), in_litert(path))


def test_integer_svdf(tmp_path):
    random, model = np.random.default_rng(0), Builder()
    inputs = [
        model.input(1, 3, dtype=np.int8),
        model.weight(random.integers(-127, 127, (4, 3), np.int8)),
        model.weight(random.integers(-1000, 1000, (4, 3), np.int16)),
        model.weight(random.integers(-9999, 9999, 4, np.int32)),
        model.weight(np.zeros((1, 12), np.int16), is_state=True),
    ]
    table = options("SVDF", rank=1, fusedActivationFunction=schema.ActivationFunctionType.RELU)
    [y] = model.layer("SVDF", inputs, [(1, 4)], table, version=3)
    model.graph.tensors[y].type = schema.TensorType.INT8
    grids = [(0.01, 3), (0.01, 0), (0.001, 0), (1e-6, 0), (0.001, 0), (0.03, -5)]
    for index, (scale, zero) in zip([*inputs, y], grids, strict=True):
        grid = model.graph.tensors[index].quantization = schema.QuantizationParametersT()
        grid.scale, grid.zeroPoint = [scale], [zero]
    path = model.write(tmp_path / "model.tflite", [y])
    check_stream(path, random.integers(-128, 127, (6, 1, 3), np.int8), in_litert(path), atol=1)


def test_a_fused_lstm_is_carried_beside_other_state(tmp_path):
    model, weights = Builder(), iter(frames(2, 2, count=10))
    x = model.input(1, 2, 2)
    gates = [model.weight(next(weights)) for _ in range(8)]
    biases = [model.weight(bias) for bias in frames(2, count=4)]
    states = [model.weight(np.zeros((1, 2), np.float32), is_state=True) for _ in range(2)]
    table = options(
        "UnidirectionalSequenceLSTM", fusedActivationFunction=schema.ActivationFunctionType.TANH
    )
    inputs = [x, *gates, -1, -1, -1, *biases, -1, -1, *states]
    [sequence] = model.layer("UNIDIRECTIONAL_SEQUENCE_LSTM", inputs, [(1, 2, 2)], table)
    assert not bridge.load(model.write(tmp_path / "alone.tflite", [sequence])).state
    [rows] = model.layer("RESHAPE", [sequence, model.weight(np.int32([2, 2]))], [(2, 2)])
    history = model.weight(np.zeros((2, 4), np.float32), is_state=True)
    inputs = [rows, *map(model.weight, weights), -1, history]
    path = model.write(
        tmp_path / "model.tflite", model.layer("SVDF", inputs, [(2, 2)], options("SVDF", rank=1))
    )
    assert len(check_stream(path, frames(1, 2, 2), in_litert(path)).state) == 3


def test_state_keeps_its_layout_where_images_change_theirs(tmp_path):
    last = tf.Variable(tf.zeros([1, 4, 5, 3]))

    @tf.function(input_signature=[tf.TensorSpec([1, 4, 5, 3], name="image")])
    def blended(image):
        return last.assign(0.5 * last + image)

    verify(blended, tmp_path, image_layout="nchw")
