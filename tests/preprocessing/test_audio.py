"""A model that takes audio as it is, against transformers' processors."""

import numpy as np
import pytest
import torch
import transformers

import bridge
from bridge.errors import BridgeError, InputError
from tests.generation.checking import by_transformers
from tests.harness import TARGETS


def sample_audio(count):
    time = np.arange(count) / 16000
    noise = np.random.default_rng(count).normal(0.02, 0.01, count)
    return (np.sin(2 * np.pi * 440 * time * (1 + time)) / 3 + noise).astype(np.float32)


def whisper(folder, **settings):
    """It hears one second."""
    sizes = {"layers": 1, "attention_heads": 2, "ffn_dim": 16}
    both = {f"{part}_{name}": n for part in ("encoder", "decoder") for name, n in sizes.items()}
    tokens = {f"{name}_token_id": 1 for name in ("pad", "bos", "eos", "decoder_start")}
    config = transformers.WhisperConfig(
        vocab_size=50, d_model=16, max_source_positions=50, init_std=0.2, **both, **tokens
    )
    config.begin_suppress_tokens = None
    model = transformers.WhisperForConditionalGeneration(config).eval()
    processor = transformers.WhisperFeatureExtractor(chunk_length=1, **settings)
    model.save_pretrained(folder)
    processor.save_pretrained(folder)
    return model, processor


@pytest.mark.parametrize("target", TARGETS)
def test_log_mel(target, tmp_path):
    model, processor = whisper(tmp_path / "source")
    options = {"preprocess": True, "dims": {"decoder_sequence_length": 1}}
    path = bridge.convert(tmp_path / "source", tmp_path / "model", target, **options).path
    for count in (1, 5003, 16000):
        features = processor(sample_audio(count), sampling_rate=16000, return_tensors="pt")
        expected = model(**features, decoder_input_ids=torch.tensor([[1]])).logits.detach()
        actual = bridge.run(
            path, {"audio": sample_audio(count), "decoder_input_ids": np.array([[1]])}
        )
        np.testing.assert_allclose(actual["logits"], expected, atol=1e-4)
    with pytest.raises(BridgeError, match="from 1 to 16000"):
        bridge.run(path, {"audio": sample_audio(16001), "decoder_input_ids": np.array([[1]])})


@pytest.mark.parametrize("target", ["onnxruntime", "webnn"])
def test_with_a_cache(target, tmp_path):
    model, processor = whisper(tmp_path / "source")
    options = {"preprocess": True, "kv_cache": 16, "verify": True}
    result = bridge.convert(tmp_path / "source", tmp_path / "model", target, **options)
    assert result.verification.passed
    expected = by_transformers(model, processor(sample_audio(4000), sampling_rate=16000), 3)
    assert bridge.generate(result.path, {"audio": sample_audio(4000)}, max_tokens=3) == expected


@pytest.mark.parametrize("target", ["onnxruntime", "webnn"])
def test_normalization(target, tmp_path):
    config = transformers.Wav2Vec2Config(
        hidden_size=16,
        num_hidden_layers=1,
        num_attention_heads=2,
        intermediate_size=16,
        conv_dim=[8, 8],
        conv_stride=[5, 2],
        conv_kernel=[10, 3],
        conv_bias=True,
        feat_extract_norm="layer",
    )
    model = transformers.Wav2Vec2ForCTC(config).eval()
    processor = transformers.Wav2Vec2FeatureExtractor()
    for part in (model, processor):
        part.save_pretrained(tmp_path / "source")
    result = bridge.convert(
        tmp_path / "source", tmp_path / "model", target, preprocess=True, verify=True
    )
    expected = model(
        **processor(sample_audio(900), sampling_rate=16000, return_tensors="pt")
    ).logits
    actual = bridge.run(result.path, {"audio": sample_audio(900)})["logits"]
    np.testing.assert_allclose(actual, expected.detach(), atol=1e-4)


def test_noise_is_refused(tmp_path):
    whisper(tmp_path, dither=0.1)
    with pytest.raises(InputError, match=r"dither = 0\.1"):
        bridge.load(tmp_path, preprocess=True)
