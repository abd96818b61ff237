"""Run-time checks: a converted model stops where its source raises, or where it would be wrong."""

import json

import numpy as np
import onnx
import pytest

import bridge
from bridge.errors import CheckError
from bridge.ir import ops
from tests.faults.checking import onnx_model, torch_module
from tests.importers.onnx.building import assert_same, normal
from tests.suites.pitfalls import _tf_function, expected
from tests.web.pages import in_page

TARGETS = ["webnn", "onnxruntime", "openvino"]
NARROW = ["webnn", "openvino"]
every_target = pytest.mark.parametrize("target", TARGETS)
TABLE = normal(10, 4)
IMAGES, BOXES = normal(2, 3, 3, 1), np.float32([[0, 0, 1, 1]] * 2)


def assert_checked(folder, source, target, good, bad, message, *, source_raises=True, **options):
    """Right on each of the `good` inputs, and stopped on each of the `bad`."""
    path = bridge.convert(source, folder / target, target, **options).path
    for inputs in good:
        assert_same(bridge.run(path, inputs), expected(source, inputs))
    for inputs in bad:
        if source_raises:
            with pytest.raises(Exception):  # noqa: B017 (each framework has its own)
                expected(source, inputs)
        with pytest.raises(CheckError, match=message):
            bridge.run(path, inputs)
    return path


def ids(*rows):
    return [{"x": np.array(row, np.int64)} for row in rows]


def checks_in(path):
    nodes = json.loads(path.read_text())["graphs"]["main"]["nodes"]
    return [node["args"][:3] for node in nodes if node["op"] == "check"]


@every_target
def test_an_id_beyond_its_table_is_a_limit_on_the_input(tmp_path, target):
    text = "(int64[n] x) => (float[n,4] y) { at = Add(x, two)  [rows] y = Gather(table, at) }"
    model = onnx_model(text, table=TABLE, two=np.int64(2))
    message = r"rows \(Gather\) has an index out of range: input 'x' must hold values from -12 to 7"
    path = assert_checked(tmp_path, model, target, ids([7, -12]), ids([0, 8], [-13]), message)
    if target == "webnn":
        assert checks_in(path) == [[{"operand": "x"}, -12, 7]]


@every_target
@pytest.mark.parametrize(
    "body",
    [
        "y = GatherElements(table, at)",
        "y = GatherND(table, at)",
        "u = Cast<to=1>(at)  y = ScatterElements(table, at, u)",
    ],
)
def test_onnx_checks_a_computed_index(tmp_path, target, body):
    rank = "[3]" if "ND" in body else "[a,b]"
    text = f"(int64[3,2] x) => (float{rank} y) {{ at = Mul(x, x)  {body} }}"
    model = onnx_model(text, table=normal(10, 2) if "Elements" in body else normal(10, 5))
    good, bad = ids([[3, 2], [0, 1], [1, 0]]), ids([[3, 2], [4, 1], [1, 0]])
    assert_checked(tmp_path, model, target, good, bad, "index out of range")


def test_what_ranges_prove_is_not_checked(tmp_path):
    text = """(float[n,10] x) => (float[n,4] y, float[n,10] z) {
        best = ArgMax<axis=1, keepdims=0>(x)  y = Gather(table, best)
        n = Shape<end=1>(x)  last = Squeeze(n)
        all = Range(zero, last, one)  z = Gather(x, all) }"""
    model = onnx_model(text, table=TABLE, zero=np.int64(0), one=np.int64(1))
    assert checks_in(bridge.convert(model, tmp_path).path) == []


@pytest.mark.parametrize(
    ("function", "bad"),
    [
        (lambda torch, table, x: torch.nn.functional.embedding(x, table), [[0, -1], [10, 0]]),
        (lambda torch, table, x: table[x, x % 4], [[0, -11], [10, 0]]),
        (lambda torch, table, x: table[:, 0].gather(0, x), [[0, -1]]),
        (lambda torch, table, x: table.index_put((x,), table[0]), [[0, 10]]),
        (lambda torch, table, x: table[:, 0].scatter(0, x, 1.0), [[0, -1]]),
        (lambda torch, table, x: torch.nn.functional.one_hot(x, 10), [[0, 10]]),
        (lambda torch, table, x: torch.nn.functional.embedding_bag(x[None], table), [[0, -1]]),
        (lambda torch, table, x: table.index_add(0, x, table[:2], alpha=2), [[0, -1]]),
        (lambda torch, table, x: table.index_copy(0, x, table[:2]), [[0, -1]]),
        (lambda torch, table, x: table.index_fill(0, x - 10, 7.0), [[0, -1]]),
    ],
)
def test_pytorch_checks_indices(tmp_path, function, bad):
    torch = pytest.importorskip("torch")
    model, good = torch_module(lambda x: function(torch, torch.tensor(TABLE), x)), ids([9, 0])
    assert_checked(tmp_path, model, "onnxruntime", good, ids(*bad), "index", example_inputs=good[0])


@pytest.mark.parametrize(
    ("function", "message"),
    [
        (lambda x: 12 // (x + 1), "by zero"),
        (lambda x: 12 % (x + 1), "by zero"),
        (lambda x: x.div(x + 1, rounding_mode="trunc"), "by zero"),
        (lambda x: x[x > 0].max(), "no elements"),
        (lambda x: x.bincount(), "out of range"),
        (lambda x: x.repeat_interleave(x + 2 * x.flip(0).abs() * (x == 0)), "negative"),
        (lambda x: (x / 4).bernoulli(), "from 0 to 1"),
        (lambda x: x.float().multinomial(1), "negative|all be 0"),
    ],
)
def test_pytorchs_other_errors_are_kept(tmp_path, function, message):
    model, good, bad = torch_module(function), ids([4, 0]), ids([0, -1])
    assert_checked(tmp_path, model, "onnxruntime", good, bad, message, example_inputs=good[0])


@every_target
def test_a_loss_takes_only_probabilities(tmp_path, target):
    functional = pytest.importorskip("torch.nn.functional")
    model = torch_module(lambda x: functional.binary_cross_entropy(x[:1], x[1:]))
    good, *bad = ({"x": np.float32(x)} for x in ([0.3, 1], [1.1, 1], [0.3, -1], [np.nan, 1]))
    assert_checked(tmp_path, model, target, [good], bad, "from 0 to 1", example_inputs=good)


@every_target
def test_onnx_checks_an_integer_divisor(tmp_path, target):
    text = "(int64[n] x) => (int64[n] y, int64[n] z) { y = Div(c, x)  z = Mod(c, x) }"
    model = onnx_model(text, c=np.int64(12))
    # In 32 bits, the quotient's overflow may be noticed first.
    assert_checked(tmp_path, model, target, ids([5, -5]), ids([1, 0]), "by zero|not fit int32")


@pytest.mark.parametrize(
    ("body", "kind", "shape"),
    [
        ("y = ReverseSequence(table, x)", "int64", "[4,2,3]"),
        ("y = RNN<hidden_size=3>(table, w, w, , x)", "int32", "[4,1,2,3]"),
    ],
)
def test_onnx_checks_sequence_lengths(tmp_path, body, kind, shape):
    text = f"({kind}[2] x) => (float{shape} y) {{ {body} }}"
    model = onnx_model(text, table=normal(4, 2, 3), w=normal(1, 3, 3))
    good, bad = ([{"x": np.array(row, kind)}] for row in ([4, 2], [5, 2]))
    assert_checked(tmp_path, model, "onnxruntime", good, bad, "sequence length")


def test_roi_align_checks_its_image(tmp_path):
    text = "(int64[1] x) => (float[1,1,1,1] y) { y = RoiAlign<sampling_ratio=2>(images, box, x) }"
    model = onnx_model(text, images=normal(2, 1, 5, 5), box=np.float32([[0, 0, 3, 3]]))
    assert_checked(tmp_path, model, "onnxruntime", ids([1]), ids([2]), "index out of range")


@every_target
def test_onnxs_mean_of_nothing_is_zero(tmp_path, target):
    text = """(float[n] x) => (float y) {
        kept = Greater(x, zero)  some = Compress(x, kept)  y = ReduceMean<keepdims=0>(some) }"""
    good = [{"x": np.float32(row)} for row in ([4, -1, 9], [-1, -1])]
    assert_checked(tmp_path, onnx_model(text, zero=np.float32(0)), target, good, [], "")


@every_target
def test_a_mean_of_nothing_and_a_median_with_nan_are_nan(tmp_path, target):
    model = torch_module(lambda x: (x[x > 1].mean(), x.sqrt().median()))
    good = [{"x": np.float32(row)} for row in ([4, 0, 9], [0, -1, 1])]
    assert_checked(tmp_path, model, target, good, [], "", example_inputs=good[0])


def test_roberta_refuses_more_tokens_than_positions(tmp_path):
    transformers = pytest.importorskip("transformers")
    sizes = {"hidden_size": 8, "intermediate_size": 8, "num_attention_heads": 1}
    config = transformers.RobertaConfig(
        vocab_size=20, num_hidden_layers=0, max_position_embeddings=10, **sizes
    )
    embeddings = transformers.RobertaModel(config).eval().embeddings
    model, good = torch_module(lambda x: embeddings(x)), ids([[5] * 8], [[5, 6, *[1] * 6]])
    options = {"shapes": {"x": [1, "n"]}, "example_inputs": ids([[5] * 4])[0]}
    assert_checked(tmp_path, model, "onnxruntime", good, ids([[5] * 9]), "index", **options)


@pytest.mark.parametrize(
    "asserts",
    [
        lambda torch, x: torch._check((x > 0).all().item()),
        lambda torch, x: torch._check(x.min().item() > 0.5),
        lambda torch, x: torch._check(x.long().sum().item() * 2 >= 12),
        lambda torch, x: torch._check(x[x > 0].numel() == 3),
        lambda torch, x: torch._assert_async((x > 0).all(), "all are positive"),
        # As LLaVA counts the tokens that stand for an image.
        lambda torch, x: torch._check_tensor_all((x > 0).sum() * 16 == 48),
    ],
)
def test_pytorchs_assertions_are_kept(tmp_path, asserts):
    torch = pytest.importorskip("torch")
    model = torch_module(lambda x: (asserts(torch, x), x + 1)[1])
    good, bad = [{"x": np.float32([1, 2, 3])}], [{"x": np.float32([1, -2, 3])}]
    assert_checked(tmp_path, model, "onnxruntime", good, bad, "asserts", example_inputs=good[0])


@pytest.mark.parametrize(
    "asserts",
    [
        lambda tf, x: tf.debugging.assert_positive(x),
        lambda tf, x: tf.Assert(tf.reduce_min(x) > 0, [x]),
        lambda tf, x: tf.debugging.check_numerics(tf.sqrt(x), "a root"),
        lambda tf, x: tf.gather(TABLE[:, 0], tf.cast(x, tf.int32)),
    ],
)
def test_tensorflows_assertions_are_kept(tmp_path, asserts):
    tf = pytest.importorskip("tensorflow")
    good, bad = [{"x": np.float32([1, 2, 3])}], [{"x": np.float32([1, -2, 3])}]

    def model(x):
        return x + (made if tf.is_tensor(made := asserts(tf, x)) else 1)

    function, _ = _tf_function(model, good[0])
    assert_checked(tmp_path, function, "onnxruntime", good, bad, "asserts|index")


@pytest.mark.parametrize(
    ("function", "bad"),
    [
        (lambda tf, x: tf.slice(TABLE, x, [2, 2]), [[9, 0], [0, -1]]),
        (lambda tf, x: tf.math.unsorted_segment_sum(TABLE[:2], x, 3), [[0, 3]]),
        (lambda tf, x: tf.math.segment_sum(TABLE[:2], x), [[1, 0], [-1, 0]]),
        (lambda tf, x: tf.math.bincount(x, minlength=3, maxlength=3), [[-1, 0]]),
        (lambda tf, x: tf.dynamic_partition(TABLE[:2], x, 2)[0], [[0, 2]]),
        (lambda tf, x: tf.TensorArray("float32", 10).unstack(TABLE).read(x[1]), [[0, 10]]),
        (lambda tf, x: tf.image.crop_and_resize(IMAGES, BOXES, x, (1, 1)), [[0, 2]]),
        (lambda tf, x: tf.linalg.inv(tf.cast(tf.stack([x, x[::-1]]), "float32")), [[1, 1]]),
        (lambda tf, x: 12 // (x + 1), [[0, -1]]),
        (lambda tf, x: 2**x, [[0, -1]]),
        (lambda tf, x: tf.range(x[0], x[1]), [[1, 0]]),
    ],
)
def test_tensorflows_other_errors_are_kept(tmp_path, function, bad):
    tf = pytest.importorskip("tensorflow")
    good, bad = ([{"x": np.int32(row)} for row in rows] for rows in ([[0, 1]], bad))
    model, _ = _tf_function(lambda x: function(tf, x), good[0])
    assert_checked(tmp_path, model, "onnxruntime", good, bad, "range|negative|singular|zero")


@every_target
def test_a_branch_that_is_not_taken_checks_nothing(tmp_path, target):
    text = """(int64 x) => (float[4] y) { small = Less(x, twenty)  y = If(small) <
        then_branch = a () => (float[4] p) { p = Gather(table, x) },
        else_branch = b () => (float[4] q) { q = Gather(table, zero) }> }"""
    model = onnx_model(text, table=TABLE, twenty=np.int64(20), zero=np.int64(0))
    assert_checked(tmp_path, model, target, ids(3, 25), ids(15), "index out of range")


@every_target
def test_a_loop_checks_each_of_its_steps(tmp_path, target):
    text = """(int64 x) => (float[4] y) { y = Loop(x, , zeros) <body = step
        (int64 i, bool going, float[4] total) => (bool again, float[4] more) {
        again = Identity(going)  at = Mul(i, i)
        row = Gather(table, at)  more = Add(total, row) }> }"""
    model = onnx_model(text, table=TABLE, zeros=np.zeros(4, np.float32))
    assert_checked(tmp_path, model, target, ids(0, 4), ids(5), "index out of range")


@pytest.mark.parametrize("target", NARROW)
def test_a_hash_of_two_inputs_stops_where_it_overflows(tmp_path, target):
    text = """(int64[n] a, int64[n] b) => (float[n,4] y) {
        ap = Mul(a, p)  bq = Mul(b, q)  [sum] c = Add(ap, bq)
        row = Mod(c, ten)  y = Gather(table, row) }"""
    numbers = {"p": np.int64(36313), "q": np.int64(27191), "ten": np.int64(10)}
    model = onnx_model(text, table=TABLE, **numbers)
    # The products overflow, but their sum fits.
    good = [{"a": np.int64([5, 90000]), "b": np.int64([7, -90000])}]
    bad = [{"a": np.int64([5, 50000]), "b": np.int64([7, 49000])}]
    assert_checked(tmp_path, model, target, good, bad, r"sum \(Add\)", source_raises=False)


@pytest.mark.parametrize("target", NARROW)
def test_an_overflow_after_a_mask(tmp_path, target):
    text = """(int64[4] x) => (int64[k] y) {
        real = Greater(x, zero)  kept = Compress(x, real)
        wide = Mul(kept, prime)  y = Mod(wide, rows) }"""
    model = onnx_model(text, zero=np.int64(0), prime=np.int64(1000003), rows=np.int64(997))
    good, bad = ids([50, -9000, 90, 11], [0, 0, 0, 0]), ids([5000, 0, 9000, 11])
    assert_checked(tmp_path, model, target, good, bad, "does not fit int32", source_raises=False)


def test_unsigned_arithmetic_after_a_mask(tmp_path):
    text = """(uint32[3] x, bool[3] keep) => (uint32[k] y) {
        kept = Compress(x, keep)  half = Div(kept, two)  y = Sub(kept, half) }"""
    good = [{"x": np.uint32([7, 1, 2**30]), "keep": np.array([True, False, True])}]
    assert_checked(tmp_path, onnx_model(text, two=np.uint32(2)), "openvino", good, [], "")


def test_a_target_with_int64_checks_the_nodes_that_lack_it(tmp_path):
    model = onnx_model("(int64[2] x) => (int64[2] y) { [third] y = Div(x, k) }", k=np.int64(3))
    good, bad = ids([7, 2**31 - 1]), ids([7, 2**31])
    assert_checked(tmp_path, model, "chromium-litert", good, bad, "third", source_raises=False)


def sample_audio(*lengths):
    return [{"x": normal(n)} for n in lengths]


@pytest.mark.parametrize("target", NARROW)
def test_an_overflow_with_a_size(tmp_path, target):
    torch = pytest.importorskip("torch")
    model = torch_module(lambda x: x[torch.arange(x.shape[0]) * x.shape[0] % x.shape[0]])
    options = {"shapes": {"x": ["n"]}, "source_raises": False}
    assert_checked(
        tmp_path, model, target, sample_audio(46000), sample_audio(47000), "int32", **options
    )


def test_openvino_computes_a_large_product_of_sizes_or_stops(tmp_path):
    pytest.importorskip("torch")
    options = {"shapes": {"x": ["n"]}, "source_raises": False}
    scaled = torch_module(lambda x: 1e9 * x / x.shape[0] ** 2)
    assert_checked(tmp_path, scaled, "openvino", sample_audio(48000), [], "", **options)
    cut = torch_module(lambda x: x[: x.shape[0] * 44101 // 48000])
    assert_checked(
        tmp_path, cut, "openvino", sample_audio(48000), sample_audio(96000), "int32", **options
    )


def in_its_own_runtime(path, inputs):
    if path.suffix == ".onnx":
        return expected(onnx.load(path), inputs)
    return list(pytest.importorskip("openvino").Core().compile_model(path, "CPU")(inputs).values())


@pytest.mark.parametrize("target", TARGETS[1:])
@pytest.mark.parametrize(
    ("function", "good", "bad", "message"),
    [
        (lambda x: x.rejected if x.shape[0] > 16 else x + 1, 8, 40, "must be from . to 16"),
        (lambda x: x + 1 if x.shape[0] % 4 == 0 else x.rejected, 8, 9, "must be a multiple of 4"),
    ],
)
def test_a_file_fails_outside_its_sizes(tmp_path, target, function, good, bad, message):
    pytest.importorskip("torch")
    model, [good, bad] = torch_module(function), sample_audio(good, bad)
    path = bridge.convert(model, tmp_path, target, shapes={"x": ["n"]}, example_inputs=good).path
    np.testing.assert_equal(in_its_own_runtime(path, good), expected(model, good))
    with pytest.raises(Exception, match=message):
        in_its_own_runtime(path, bad)


@pytest.mark.parametrize("backend", ["native", "polyfill"])
def test_a_page_checks_tensors_and_keeps_its_state(tmp_path, backend):
    text = """(int32[1] x, int32[1] at) => (float[1,4] y, int32[1] next) {
        row = Gather(table, x)  next = Add(at, x)
        other = Gather(table, next)  y = Add(row, other) }"""
    path = bridge.convert(onnx_model(text, table=TABLE), tmp_path, state={"next": "at"}).path
    script = """
      const model = await open({ backend: given });
      const tensor = await model.createTensor(model.inputs[0]);
      model.context.writeTensor(tensor, Int32Array.of(-11));
      await model.run({ x: [6] });
      const errors = [];
      for (const x of [[5], tensor]) errors.push(await failure(model.run({ x })));
      const results = await model.run({ x: [3] });
      const ports = model.outputs.map((port) => port.name);
      return [errors, ports, Object.keys(results), list(results.y)];"""
    errors, ports, keys, y = in_page(path, script, backend)
    assert "index out of range" in errors[0] and "from -10 to 9, not -11" in errors[1]
    assert ports == keys == ["y"] and y == (TABLE[3] + TABLE[9]).tolist()


def test_a_bundle_keeps_its_checks_as_a_source(tmp_path):
    text = "(int64[2] x) => (float[2,4] y) { at = Mul(x, x)  y = Gather(table, at) }"
    bundle = bridge.convert(onnx_model(text, table=TABLE), tmp_path / "web").path
    assert any(node.op is ops.check for node in bridge.load(bundle).graph.nodes)
    path = bridge.convert(bundle, tmp_path / "model.onnx").path
    with pytest.raises(CheckError, match="index out of range"):
        bridge.run(path, {"x": np.int64([1, 4])})


@every_target
def test_a_size_that_no_result_names_is_still_held_to_its_layer(tmp_path, target):
    model = onnx_model("(float[n] x, int64[1] to) => (float[m] y) { y = Expand(x, to) }")
    path = bridge.convert(model, tmp_path, target).path
    assert bridge.run(path, {"x": normal(3), "to": np.int64([3])})["y"].shape == (3,)
    with pytest.raises(bridge.BridgeError, match="size == n"):
        bridge.run(path, {"x": normal(3), "to": np.int64([2])})


@pytest.mark.parametrize("target", NARROW)
def test_a_range_of_unknown_length_and_a_negative_count(tmp_path, target):
    model = onnx_model(
        """(int64[1] x) => (int64[m] y, float[k] z) {
        end = Squeeze(x)  y = Range(three, end, three)  z = Tile(row, x) }""",
        three=np.int64(3),
        row=normal(2),
    )
    path = bridge.convert(model, tmp_path, target).path
    assert bridge.run(path, {"x": np.int64([10])})["y"].tolist() == [3, 6, 9]
    with pytest.raises(bridge.BridgeError, match=r"0 or more|at least 0"):
        bridge.run(path, {"x": np.int64([-1])})


@every_target
def test_a_constant_is_reshaped_as_an_input_says(tmp_path, target):
    model = onnx_model("(int64[2] x) => (float[a,b] y) { y = Reshape(table, x) }", table=TABLE)
    path = bridge.convert(model, tmp_path, target).path
    np.testing.assert_array_equal(bridge.run(path, *ids([-1, 8]))["y"], TABLE.reshape(5, 8))
    with pytest.raises(bridge.BridgeError):
        bridge.run(path, *ids([3, 8]))
