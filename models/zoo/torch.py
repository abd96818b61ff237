"""Real PyTorch models, converted straight from the Hugging Face hub."""

from collections.abc import Callable
from functools import partial

import numpy as np

from bridge.extras import require_module
from models.zoo.entry import Arrays, Entry, KnownMiss
from models.zoo.inputs import sample_image, spectrogram, tokens, voice


def _run_eagerly(architecture: str, source: str, inputs: Arrays, double: bool = False) -> Arrays:
    torch = require_module("torch", "The zoo")
    transformers = require_module("transformers", "The zoo")
    model = getattr(transformers, architecture).from_pretrained(source.removeprefix("hf:"))
    tensors = {name: torch.from_numpy(array) for name, array in inputs.items()}
    if double:
        model = model.double()
        tensors = {name: x.double() if x.is_floating_point() else x for name, x in tensors.items()}
    with torch.no_grad():
        outputs = model(**tensors)
    return {name: y.numpy() for name, y in outputs.items() if torch.is_tensor(y)}


def _entry(
    repository: str,
    architecture: str,
    inputs: Callable[[], Arrays],
    known_miss: KnownMiss | None = None,
    **dims: int,
) -> Entry:
    name = f"torch-{repository.partition('/')[2]}"
    reference = partial(_run_eagerly, architecture)
    source, exact = f"hf:{repository}", partial(reference, double=True)
    return Entry(
        name, repository, lambda: source, inputs, reference, {"dims": dims}, exact, known_miss
    )


def _image() -> Arrays:
    return {"pixel_values": sample_image(224, 224)}


def _text(repository: str) -> Arrays:
    encoded = tokens(repository, 64)
    return {name: encoded[name] for name in ("input_ids", "attention_mask")}


def _translation() -> Arrays:
    source = _text("google-t5/t5-small")
    return {**source, "decoder_input_ids": np.pad(source["input_ids"][:, :15], [(0, 0), (1, 0)])}


def _transcription() -> Arrays:
    # Start, English, transcribe, no timestamps.
    return {**spectrogram(), "decoder_input_ids": np.array([[50258, 50259, 50359, 50363]])}


ENTRIES = [
    _entry("microsoft/resnet-50", "ResNetForImageClassification", _image),
    _entry("google/vit-base-patch16-224", "ViTForImageClassification", _image),
    _entry(
        "facebook/dinov2-small",
        "Dinov2Model",
        _image,
    ),
    _entry(
        "distilbert/distilbert-base-uncased",
        "DistilBertForMaskedLM",
        partial(_text, "distilbert/distilbert-base-uncased"),
        sequence_length=64,
    ),
    _entry(
        "distilbert/distilgpt2",
        "GPT2LMHeadModel",
        partial(_text, "distilbert/distilgpt2"),
        sequence_length=64,
    ),
    _entry(
        "google-t5/t5-small",
        "T5ForConditionalGeneration",
        _translation,
        sequence_length=64,
        decoder_sequence_length=16,
    ),
    _entry(
        "openai/whisper-tiny",
        "WhisperForConditionalGeneration",
        _transcription,
        known_miss=KnownMiss(
            "up to two ill-conditioned elements of the encoder's 576,000", 1e-5, 2.5
        ),
        decoder_sequence_length=4,
    ),
    _entry(
        "facebook/wav2vec2-base-960h", "Wav2Vec2ForCTC", lambda: {"input_values": voice(1)[None]}
    ),
]
