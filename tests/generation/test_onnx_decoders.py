"""ONNX decoders with a past generate what they do in ONNX Runtime on the whole sequence."""

import json

import numpy as np
import onnx
import onnxruntime
import pytest
from onnx import numpy_helper

import bridge
from bridge.errors import BridgeError
from tests.generation.checking import PROMPT
from tests.importers.onnx.building import f32, i64, normal

PORTS = """(int64[batch, sequence] input_ids, int64[batch, total] attention_mask,
    float[batch, 2, past, 16] "past_key_values.0.key",
    float[batch, 2, past, 16] "past_key_values.0.value" %s)
    => (float[batch, sequence, 50] logits, float[batch, 2, total, 16] "present.0.key",
    float[batch, 2, total, 16] "present.0.value")"""
POSITIONS, BRANCH = ", int64[batch, sequence] position_ids", ", bool[1] use_cache_branch"
SLOTS = """
    total_length = Shape <start = 1> (attention_mask)
    end = Squeeze(total_length)
    slots = Range(zero, end, one)
    length = Shape <start = 1> (input_ids)
    first = Sub(total_length, length)
    own = Slice(slots, first, total_length)
"""
PROJECTIONS = """
    words = Gather(embedding, input_ids)
    places = Gather(position_table, %s)
    x = Add(words, places)
    q = MatMul(x, wq)
    k = MatMul(x, wk)
    v = MatMul(x, wv)
"""
HEADS = "".join(
    f"{x}4 = Reshape({x}, split)\n{x}h = Transpose <perm = [0, 2, 1, 3]> ({x}4)\n" for x in "qkv"
)
JOINED = """
    %s = Concat <axis = 2> ("past_key_values.0.key", kh)
    %s = Concat <axis = 2> ("past_key_values.0.value", vh)
"""
PRESENT = ('"present.0.key"', '"present.0.value"')
MERGED = f"""
    {", ".join(PRESENT)} = If(use_cache_branch) <
        then_branch = with_past () => (float[?, ?, ?, ?] a, float[?, ?, ?, ?] b)
            {{ {JOINED % ("a", "b")} }},
        else_branch = no_past () => (float[?, ?, ?, ?] c, float[?, ?, ?, ?] d)
            {{ c = Identity(kh) d = Identity(vh) }}>
"""
# Each token sees itself and the four before it.
WINDOWED = """
    column = Unsqueeze(own, axis1)
    distance = Sub(column, slots)
    earlier = GreaterOrEqual(distance, zero)
    near = Less(distance, five)
    window = And(earlier, near)
    real = Cast <to = 9> (attention_mask)
    visible = And(window, real)
    kt = Transpose <perm = [0, 1, 3, 2]> ("present.0.key")
    scores = MatMul(qh, kt)
    masked = Where(visible, scores, lowest)
    shares = Softmax(masked)
    mixed = MatMul(shares, "present.0.value")
    rows = Transpose <perm = [0, 2, 1, 3]> (mixed)
    y = Reshape(rows, merge)
"""
GROUPED = f"""
    count = ReduceSum <keepdims = 0> (attention_mask, axis1)
    last = Sub(count, one)
    last32 = Cast <to = 6> (last)
    end32 = Cast <to = 6> (end)
    y, {", ".join(PRESENT)} = com.microsoft.GroupQueryAttention
        <num_heads = 2, kv_num_heads = 2, do_rotary = 1>
        (q, k, v, "past_key_values.0.key", "past_key_values.0.value", last32, end32, cos, sin)
"""
PLAIN = HEADS + JOINED % PRESENT + WINDOWED
KINDS = {
    "with a past": (POSITIONS, PROJECTIONS % "position_ids" + PLAIN),
    "merged": (POSITIONS + BRANCH, PROJECTIONS % "position_ids" + HEADS + MERGED + WINDOWED),
    "GroupQueryAttention": ("", PROJECTIONS % "zero" + GROUPED),
}


def decoder(more_inputs, nodes, head="logits = MatMul(z, head)", **more):
    model = onnx.parser.parse_model(
        f"""<ir_version: 10, opset_import: ["": 21, "com.microsoft": 1]>
        g {PORTS % more_inputs} {{ {SLOTS} {nodes} z = Add(x, y) {head} }}"""
    )
    angles = np.outer(np.arange(64), 0.5 ** np.arange(8)).astype(np.float32)
    constants = {
        **{f"w{x}": normal(32, 32, seed=i) / 5 for i, x in enumerate("qkv")},
        **{name: i64(n)[0] for name, n in (("zero", 0), ("one", 1), ("five", 5))},
        "axis1": i64(1),
        "split": i64(0, 0, 2, 16),
        "merge": i64(0, 0, 32),
        "embedding": normal(50, 32),
        "position_table": normal(18, 32),
        "head": normal(32, 50),
        "cos": np.cos(angles),
        "sin": np.sin(angles),
        "lowest": f32(-1e30),
        **more,
    }
    model.graph.initializer.extend(
        numpy_helper.from_array(np.asarray(x), name) for name, x in constants.items()
    )
    return model


def greedy(model, count):
    """With a past of length 0 each time."""
    session, tokens = onnxruntime.InferenceSession(model.SerializeToString()), list(PROMPT)
    for _ in range(count):
        feed = {
            "input_ids": i64(*tokens)[None],
            "attention_mask": np.ones((1, len(tokens)), np.int64),
            "position_ids": np.arange(len(tokens))[None],
            "use_cache_branch": np.array([False]),
        }
        empty = np.zeros((1, 2, 0, 16), np.float32)
        [logits] = session.run(
            ["logits"], {x.name: feed.get(x.name, empty) for x in session.get_inputs()}
        )
        tokens.append(int(logits[0, -1].argmax()))
    return tokens[len(PROMPT) :]


@pytest.mark.parametrize("kind", KINDS)
def test_generates(kind, tmp_path):
    model = decoder(*KINDS[kind])
    expected = greedy(model, 12)
    assert len(set(expected)) > 3
    (tmp_path / "onnx").mkdir()
    onnx.save(model, source := tmp_path / "onnx/model.onnx")
    (tmp_path / "generation_config.json").write_text(json.dumps({"eos_token_id": expected[5]}))
    options = {"dims": {"sequence_length": 4}, "kv_cache": 18}
    for target in ("onnxruntime", "openvino", "webnn"):
        checks = target == "onnxruntime"
        path = bridge.convert(source, tmp_path / target, target, verify=checks, **options).path
        assert bridge.generate(path, PROMPT, stop_tokens=[]) == expected
    assert bridge.generate(path, PROMPT) == expected[: expected.index(expected[5])]


@pytest.mark.parametrize(
    ("parts", "message"),
    [
        (("", PROJECTIONS % "own" + PLAIN), "does not give its own results"),
        ((", float[1] encoder_hidden_states", KINDS["GroupQueryAttention"][1]), "encoder_hidden"),
    ],
    ids=["positions from the past's length", "another input"],
)
def test_refused(parts, message):
    with pytest.raises(BridgeError, match=message):
        bridge.load(decoder(*parts), dims={"sequence_length": 4}, kv_cache=12)


BYTES = {"bytes": (normal(32, 50) * 30).astype(np.int8), "step": f32(1 / 30), "offset": f32(-80)}
HEADS_IN_FEW_BITS = {
    "8-bit weights": "w = DequantizeLinear(bytes, step) raw = MatMul(z, w)",
    "8-bit activations": """zq, scale, zero_point = DynamicQuantizeLinear(z)
        sums = MatMulInteger(zq, bytes, zero_point) wide = Cast <to = 1> (sums)
        both = Mul(scale, step) raw = Mul(wide, both)""",
    "static quantization": """zq = QuantizeLinear(z, step) zd = DequantizeLinear(zq, step)
        raw = MatMul(zd, head)""",
    "float16": """z16 = Cast <to = 10> (z) w16 = Cast <to = 10> (head) y16 = MatMul(z16, w16)
        raw = Cast <to = 1> (y16)""",
}


@pytest.mark.parametrize("kind", HEADS_IN_FEW_BITS)
def test_few_bits_do_not_widen_the_trial(kind):
    """The logits are far from 0, as GPT-2's are, and the positions have little weight."""
    head = HEADS_IN_FEW_BITS[kind] + " logits = Add(raw, offset)"
    constants = BYTES | {"position_table": normal(18, 32, seed=1) / 100}
    options = {"dims": {"sequence_length": 4}, "kv_cache": 14}
    assert bridge.load(decoder(*KINDS["merged"], head, **constants), **options).graphs
    with pytest.raises(BridgeError, match="does not give its own results"):
        bridge.load(decoder("", PROJECTIONS % "own" + PLAIN, head, **constants), **options)


@pytest.mark.parametrize(
    ("length", "capacity", "message"),
    [("end", 50, "after 3 tokens"), ("count", 51, "use --kv-cache 47"), ("length", 60, "its own")],
    ids=["the mask's shape", "the mask's sum", "the tokens' shape"],
)
def test_a_switch_at_some_length_is_refused(length, capacity, message):
    head = f"""far = Greater({length}, limit) gain = Where(far, more, less)
        scaled = Mul(z, gain) logits = MatMul(scaled, head)"""
    constants = {"limit": i64(50), "more": f32(1.01), "less": f32(1)}
    model = decoder(*KINDS["GroupQueryAttention"], head, **constants)
    options = {"dims": {"sequence_length": 4}}
    assert bridge.load(model, kv_cache=46, **options).graphs
    with pytest.raises(BridgeError, match=message):
        bridge.load(model, kv_cache=capacity, **options)


def test_a_decoder_that_takes_one_token(tmp_path):
    model = decoder(*KINDS["with a past"])
    expected = greedy(model, 3)
    model.graph.input[0].type.tensor_type.shape.dim[1].dim_value = 1
    path = bridge.convert(model, tmp_path, "onnxruntime", kv_cache=12, verify=True).path
    assert bridge.generate(path, PROMPT, max_tokens=3) == expected
