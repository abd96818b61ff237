"""Speech models that branch on a setting, draw noise, or decide their own length."""

import json
import subprocess
import sys
import zipfile
from dataclasses import replace
from pathlib import Path

import numpy as np

from bridge.extras import require_module
from bridge.ir import Array
from models.zoo.entry import Arrays, Entry, cached
from models.zoo.onnx import run_onnxruntime

_SILERO = "silero-vad==6.3"
_PIPER = "rhasspy/piper-voices", "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
_KOKORO = "onnx-community/Kokoro-82M-v1.0-ONNX", "onnx/model.onnx"
_PHASES = "/decoder/decoder/generator/m_source/l_sin_gen/Resize_1_output_0"
_SPECTRUM = "/decoder/decoder/generator/STFT_output_0"
_RATE = 16000
_PHONEMES = "h\u0259l\u02c8o\u028a w\u02c8\u025c\u02d0ld."  # Hello world.
# The quick brown fox jumps over the lazy dog.
_SENTENCE = (
    "\xf0\u0259 kw\u02c8\u026ak b\u0279\u02c8a\u028an f\u02c8\u0251\u02d0ks "
    "d\u0292\u02c8\u028cmps \u02cco\u028av\u025a \xf0\u0259 "
    "l\u02c8e\u026azi d\u02c8\u0251\u02d0\u0261."
)
_PIPER_RATE = 22050


def _download(repository: str, file: str) -> Path:
    return Path(require_module("huggingface_hub", "The zoo").hf_hub_download(repository, file))


def _unpack_silero(path: Path) -> None:
    pip = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--dest", path.parent]
    subprocess.run([*map(str, pip), _SILERO], check=True)
    with zipfile.ZipFile(next(path.parent.glob("*.whl"))) as wheel:
        path.write_bytes(wheel.read("silero_vad/data/silero_vad.onnx"))


def _vowel() -> Arrays:
    """Harmonics of 130 Hz, in a chunk of 512 samples after the 64 before it."""
    time = np.arange(576) / _RATE
    audio = sum(np.sin(2 * np.pi * 130 * k * time) / k for k in range(1, 20)) / 4
    state = np.random.default_rng(0).normal(0, 0.1, (2, 1, 128))
    return {"input": np.array([audio], np.float32), "state": state.astype(np.float32)}


def _piper_inputs(phonemes: str = _PHONEMES) -> Arrays:
    """With both kinds of noise off."""
    repository, model = _PIPER
    table = json.loads(_download(repository, f"{model}.json").read_bytes())["phoneme_id_map"]
    ids = [n for phoneme in f"^{'_'.join(['', *phonemes, ''])}$" for n in table[phoneme]]
    scales = np.array([0, 1, 0], np.float32)
    return {"input": np.array([ids]), "input_lengths": np.array([len(ids)]), "scales": scales}


def spoken(phonemes: str) -> Array:
    """What Piper speaks, at 16 kHz."""
    [audio] = run_onnxruntime(_download(*_PIPER), _piper_inputs(phonemes)).values()
    resample = require_module("scipy.signal", "The zoo").resample_poly
    return np.asarray(resample(audio.ravel(), _RATE, _PIPER_RATE), np.float32)


def spoken_sentence() -> Path:
    """A WAV file."""

    def speak(path: Path) -> None:
        require_module("scipy.io.wavfile", "The zoo").write(path, _RATE, spoken(_SENTENCE))

    return cached("sentence.wav", speak)


def spoken_features() -> Arrays:
    """Whisper's features of that sentence."""
    rate, audio = require_module("scipy.io.wavfile", "The zoo").read(spoken_sentence())
    extractor = require_module("transformers", "The zoo").WhisperFeatureExtractor()
    return dict(extractor(audio, sampling_rate=rate, return_tensors="np"))


def _kokoro_inputs() -> Arrays:
    """Its voices are published apart, so the style is random."""
    ids = [0, 50, 83, 54, 156, 57, 135, 16, 65, 156, 87, 158, 54, 46, 4, 0]
    style = np.random.default_rng(0).normal(0, 0.1, (1, 256)).astype(np.float32)
    return {"input_ids": np.array([ids]), "style": style, "speed": np.ones(1, np.float32)}


def _inner_tensors(source: Path) -> Arrays:
    def record(path: Path) -> None:
        onnx = require_module("onnx", "The zoo")
        model, tapped = onnx.load(source), path.with_suffix(".onnx")
        model.graph.output.extend(onnx.ValueInfoProto(name=name) for name in (_PHASES, _SPECTRUM))
        onnx.save(model, tapped)
        np.savez(path, allow_pickle=False, **run_onnxruntime(tapped, _kokoro_inputs()))

    with np.load(cached("kokoro-inner.npz", record)) as tensors:
        return dict(tensors)


SILERO = Entry(
    "silero-vad",
    f"silero_vad.onnx in the wheel of {_SILERO}",
    lambda: cached("silero_vad.onnx", _unpack_silero),
    _vowel,
    lambda path, inputs: run_onnxruntime(path, {**inputs, "sr": np.array(_RATE)}),
    {"fix": {"sr": _RATE}, "shapes": {"input": [1, 576], "state": [2, 1, 128]}},
)
PIPER = Entry(
    "piper", ", ".join(_PIPER), lambda: _download(*_PIPER), _piper_inputs, run_onnxruntime
)
# Kokoro takes the angle of bins that hold only rounding noise, so ONNX Runtime's own waveform moves
# by half with its optimizations. It is compared before that, and from the same spectrum on.
KOKORO_HEAD = Entry(
    "kokoro-to-phases",
    ", ".join(_KOKORO),
    lambda: _download(*_KOKORO),
    _kokoro_inputs,
    lambda path, inputs: {_PHASES: _inner_tensors(path)[_PHASES]},
    {"outputs": [_PHASES]},
)
KOKORO_TAIL = replace(
    KOKORO_HEAD,
    name="kokoro-from-spectrum",
    inputs=lambda: {_SPECTRUM: _inner_tensors(_download(*_KOKORO))[_SPECTRUM], **_kokoro_inputs()},
    reference=lambda path, inputs: {"waveform": _inner_tensors(path)["waveform"]},
    options={"inputs": [_SPECTRUM]},
)
ENTRIES = [SILERO, PIPER, KOKORO_HEAD, KOKORO_TAIL]
