"""Inputs like the ones that the models were trained on."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bridge.extras import require_module
from models.zoo.entry import Arrays, from_wheel

TEXT = (
    "A converted model should compute what the original does. When a browser cannot run one of "
    "its layers, the converter rewrites that layer in terms of others, or stops and says why. "
    "The weights are written once, and every graph in the bundle shares them."
)


def tokens(repository: str, length: int) -> Arrays:
    """One sentence, padded at its end to `length` tokens."""
    path = require_module("huggingface_hub", "The zoo").hf_hub_download(
        repository, "tokenizer.json"
    )
    tokenizer = require_module("tokenizers", "The zoo").Tokenizer.from_file(path)
    tokenizer.enable_truncation(length)
    tokenizer.enable_padding(length=length)
    encoded = tokenizer.encode(TEXT)
    return {
        "input_ids": np.array([encoded.ids], np.int64),
        "attention_mask": np.array([encoded.attention_mask], np.int64),
        "token_type_ids": np.array([encoded.type_ids], np.int64),
    }


def sample_image(height: int, width: int) -> NDArray[Any]:
    """Coloured discs on a gradient, as [1, 3, height, width] with ImageNet's normalization."""
    random = np.random.default_rng(0)
    y, x = np.mgrid[0 : 1 : height * 1j, 0 : 1 : width * 1j]
    image = np.stack([0.3 + 0.4 * y, 0.5 + 0.2 * x, 0.9 - 0.6 * y], axis=-1)
    for _ in range(6):
        row, column, radius = random.uniform((0.1, 0.1, 0.08), (0.9, 0.9, 0.25))
        image[np.hypot(y - row, x - column) < radius] = random.uniform(0, 1, 3)
    image = (image + random.normal(0, 0.02, image.shape)).clip(0, 1)
    normalized = (image - (0.485, 0.456, 0.406)) / (0.229, 0.224, 0.225)
    return np.ascontiguousarray(normalized.transpose(2, 0, 1)[None], np.float32)


def photograph(name: str) -> Path:
    """One of scikit-image's, such as chelsea.png, which is a cat."""
    return from_wheel("scikit-image==0.26.0", f"skimage/data/{name}")


def voice(seconds: float, rate: int = 16_000) -> NDArray[Any]:
    """Harmonics of a wavering pitch, in bursts the length of syllables."""
    time = np.arange(int(seconds * rate)) / rate
    phase = 2 * np.pi * np.cumsum(140 + 30 * np.sin(3 * time)) / rate
    tone = sum(np.sin(k * phase) / k for k in range(1, 20))
    noise = np.random.default_rng(0).normal(0, 0.005, time.shape)
    return np.asarray(0.2 * tone * np.sin(2 * np.pi * 2 * time) ** 2 + noise, np.float32)


def spectrogram() -> Arrays:
    """Whisper's features of that voice."""
    extractor = require_module("transformers", "The zoo").WhisperFeatureExtractor()
    features = extractor(voice(8), sampling_rate=16_000, return_tensors="np")
    return {"input_features": features["input_features"]}
