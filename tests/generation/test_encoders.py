"""Encoder-decoders generate what transformers does, under their own generation settings."""

import numpy as np
import onnx
import pytest
import torch
import transformers

import bridge
from bridge.errors import UsageError
from tests.generation.catalogue import generating
from tests.generation.checking import PROMPT, by_transformers, in_page

ALL = "return Promise.all(job.calls.map((call) => all(...call)));"


def converted(model, folder, **dims):
    loaded = bridge.load(model, dims=dims, kv_cache=20)
    return [bridge.convert(loaded, folder / t, t) for t in ("onnxruntime", "webnn")]


def test_text(tmp_path):
    model = generating("bart", layers=1, tie_word_embeddings=False, eos_token_id=3)
    inputs, config = {"input_ids": [PROMPT]}, model.generation_config
    config.forced_bos_token_id, config.no_repeat_ngram_size = 7, 2
    # Each further setting forbids what the model would say without it.
    config.begin_suppress_tokens = [by_transformers(model, inputs, 2)[1]]
    config.suppress_tokens = [by_transformers(model, inputs, 4)[3]]
    config.bad_words_ids = [by_transformers(model, inputs, 5)[3:]]
    config.eos_token_id, config.min_length = by_transformers(model, inputs, 6)[5], 9
    expected = by_transformers(model, inputs, 14)
    assert len(expected) >= 8
    started = by_transformers(model, inputs, 6, decoder_input_ids=torch.tensor([[2, 20, 21]]))

    onnx, web = converted(model, tmp_path, sequence_length=9)
    assert bridge.generate(onnx.path, PROMPT, max_tokens=14) == expected
    masked = {"input_ids": np.array([[*PROMPT, 4]]), "attention_mask": [[1] * 7 + [0]]}
    assert bridge.generate(onnx.path, masked, max_tokens=14) == expected
    assert bridge.generate(onnx.path, PROMPT, max_tokens=6, decoder_prompt=[2, 20, 21]) == started
    with pytest.raises(UsageError, match="has 14 tokens, but must have from 1 to 9"):
        bridge.generate(onnx.path, PROMPT * 2)
    calls = [
        (PROMPT, {"maxTokens": 14}),
        ({"input_ids": [*PROMPT, 4], "attention_mask": [1] * 7 + [0]}, {"maxTokens": 14}),
        (PROMPT, {"maxTokens": 6, "decoderPrompt": [2, 20, 21]}),
    ]
    assert in_page(web, ALL, calls=calls) == [expected, expected, started]


def test_speech(tmp_path):
    model = generating("whisper", layers=1, tie_word_embeddings=False)
    settings = {
        "lang_to_id": {"<|en|>": 90, "<|de|>": 91, "<|fr|>": 92},
        "task_to_id": {"transcribe": 93, "translate": 94},
        "forced_decoder_ids": [[1, None], [2, 93]],
        "no_timestamps_token_id": 98,
        "suppress_tokens": [1, 98],
        "_from_model_config": False,
    }
    vars(model.generation_config).update(settings)
    features = np.random.default_rng(0).standard_normal((1, 80, 36), np.float32)
    expected = by_transformers(model, {"input_features": features}, 10)
    onnx, web = converted(model, tmp_path)
    for result in (onnx, web):
        assert bridge.generate(result.path, {"input_features": features}, max_tokens=10) == expected
    calls = [({"input_features": features.ravel().tolist()}, {"maxTokens": 10})]
    assert in_page(web, ALL, {"worker": True}, calls=calls) == [expected]
    with pytest.raises(UsageError, match="encoder takes no tokens"):
        bridge.generate(onnx.path, PROMPT)
    decode = bridge.load(web.path).graphs["decode"]
    assert not [name for name in decode.outputs if "cross" in name], "those are computed once"


def test_verify(tmp_path):
    model = generating("t5", layers=1)
    options = {"dims": {"sequence_length": 9}, "kv_cache": 12, "verify": True}
    result = bridge.convert(model, tmp_path, "onnxruntime", **options)
    parts = {name.partition(":")[0] for name in result.verification.outputs}
    assert parts == {"steps", "encode", "prefill", "decode"}


def test_both_components_are_calibrated(tmp_path):
    torch.manual_seed(0)
    sizes = {"d_model": 64, "d_kv": 32, "d_ff": 96, "num_layers": 1, "num_heads": 2}
    config = transformers.T5Config(vocab_size=96, decoder_start_token_id=0, **sizes)
    model = transformers.T5ForConditionalGeneration(config).eval()
    loaded = bridge.load(model, dims={"sequence_length": 16}, kv_cache=12)
    ids = np.random.default_rng(0).integers(2, 96, (8, 16))
    data = {"input_ids": ids, "attention_mask": np.ones_like(ids)}
    result = bridge.convert(loaded, tmp_path, "onnxruntime", precision="int8", calibration=data)
    [logits] = result.report["onnxruntime"].calibration.outputs
    assert logits.name == "logits" and 0 < logits.error < 0.1
    for file in (file for file in result.files if file.suffix == ".onnx"):
        nodes = onnx.load(file, load_external_data=False).graph.node
        assert any(node.op_type == "QuantizeLinear" for node in nodes), file.name
    expected = by_transformers(model, {"input_ids": ids[:1]}, 4)
    assert bridge.generate(result.path, ids[0], max_tokens=4) == expected
