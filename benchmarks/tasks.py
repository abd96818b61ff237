"""Whole tasks without WebNN, from the input to the answer, against transformers.js."""

import json
import re
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from difflib import SequenceMatcher
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np
from playwright.sync_api import sync_playwright

import bridge
from benchmarks.measure import Row, interleave, print_table
from benchmarks.pages import PAUSE_SECONDS, Tab, serving
from benchmarks.settings import chosen, settings, with_threads
from benchmarks.sites import lay_out_bundle, link
from benchmarks.token_race import TEXT, Generator
from models.zoo.entry import cached
from models.zoo.inputs import photograph
from models.zoo.onnx import RESNET
from models.zoo.speech import spoken

_ROUNDS, _RATE = 3, 16000
_MINILM = "sentence-transformers/all-MiniLM-L6-v2"
_LINES = [
    line.split("\t")
    for line in Path(__file__).with_name("speech.tsv").read_text(encoding="utf-8").splitlines()
]


@dataclass(frozen=True)
class Race:
    """`dtype` is transformers.js's name for the weights' type. Its "q8" also rounds activations."""

    name: str
    title: str
    kind: str
    source: str
    # The peer's repository, and its files there.
    peer: str
    files: tuple[str, ...]
    input: Callable[[], Path]
    # Whether an answer is right. A side's time means nothing without that.
    is_right: Callable[[Any], bool]
    dtype: str = "fp32"
    options: Mapping[str, Any] = field(default_factory=dict)
    peer_options: Mapping[str, Any] = field(default_factory=dict)


def _sentences() -> Path:
    """200 different ones, of 5 to 30 words."""
    words, random = TEXT.split(), np.random.default_rng(0)
    spans = random.permutation([(at, at + n) for at in range(100) for n in range(5, 31)])[:200]
    text = json.dumps([" ".join(words[first:end]) for first, end in spans])
    return cached("200-sentences.json", lambda path: path.write_text(text))


def _are_embeddings(vectors: Any) -> bool:
    def embed(path: Path) -> None:
        transformers = import_module("transformers")
        texts, model = (
            json.loads(_sentences().read_text()),
            transformers.pipeline("feature-extraction", _MINILM),
        )
        np.save(path, [np.mean(tokens, 0) for [tokens] in model(texts)])

    expected = np.load(cached("200-sentences.npy", embed))
    return bool((np.sum(expected * vectors, 1) / np.linalg.norm(expected, axis=1)).min() > 0.97)


def _photo(width: int) -> Path:
    def save(path: Path) -> None:
        image = import_module("PIL.Image").open(photograph("coffee.png")).convert("RGB")
        image.resize((width, width * 3 // 4)).save(path, quality=90)

    return cached(f"coffee-{width}.jpg", save)


def _speech() -> Path:
    """A minute, in which Piper speaks a sentence every four seconds."""

    def speak(path: Path) -> None:
        sentences = [spoken(phonemes) for _, phonemes in _LINES]
        pause = (60 * _RATE - sum(map(len, sentences))) // len(sentences)
        np.concatenate([np.pad(samples, (0, pause)) for samples in sentences]).tofile(path)

    return cached("minute.f32", speak)


def _is_transcript(answer: Any) -> bool:
    texts = (answer["text"], " ".join(text for text, _ in _LINES))
    heard, said = (re.findall(r"\w+", text.lower()) for text in texts)
    return SequenceMatcher(None, heard, said, autojunk=False).ratio() > 0.8


_EMBEDDING = Race(
    "sentences", "200 sentences, MiniLM", "feature-extraction", _MINILM,
    "Xenova/all-MiniLM-L6-v2", ("tokenizer.json", "tokenizer_config.json", "model"),
    _sentences, _are_embeddings, peer_options={"pooling": "mean", "normalize": True},
)  # fmt: skip
_PHOTO = Race(
    "photo", "a photo of 640x480, ResNet-50", "image-classification", "microsoft/resnet-50",
    "microsoft/resnet-50", (),
    partial(_photo, 640), lambda labels: labels[0]["label"] == "espresso",
)  # fmt: skip
_SPEECH = Race(
    "speech", "a minute of speech, Whisper tiny", "automatic-speech-recognition",
    "openai/whisper-tiny", "Xenova/whisper-tiny",
    ("tokenizer.json", "tokenizer_config.json", "preprocessor_config.json",
     "generation_config.json", "encoder_model", "decoder_model_merged"),
    _speech, _is_transcript, options={"language": "en", "return_timestamps": True},
    peer_options={"chunk_length_s": 30, "stride_length_s": 5},
)  # fmt: skip
MODELS = [
    _EMBEDDING,
    replace(_EMBEDDING, name="sentences-int8", dtype="q8"),
    _PHOTO,
    replace(
        _PHOTO,
        name="large-photo",
        title="a photo of 4000x3000, ResNet-50",
        input=partial(_photo, 4000),
    ),
    _SPEECH,
    replace(_SPEECH, name="speech-int8", dtype="q8"),
]


def _jobs(folder: Path, race: Race) -> dict[str, dict[str, Any]]:
    ours, peer = folder / f"{race.name}-ours", folder / race.name
    flags: dict[str, Any] = {"precision": "int8"} if race.dtype == "q8" else {}
    convert = partial(bridge.convert, f"hf:{race.source}", **flags)
    lay_out_bundle(ours, f"{race.kind}-{race.dtype}", convert)
    suffix = "_quantized.onnx" if race.dtype == "q8" else ".onnx"
    for name in ("config.json", *race.files):
        file = name if "." in name else f"onnx/{name}{suffix}"
        link(peer / file, Generator(race.name, race.peer, "").file(file))
    if race.peer == race.source:
        link(peer / "onnx/model.onnx", RESNET.source())
        # transformers.js knows only the newer form of this processor's size.
        old = json.loads(Generator("", race.peer, "").file("preprocessor_config.json").read_bytes())
        new = old | {"size": {"shortest_edge": old["size"]}}
        (peer / "preprocessor_config.json").write_text(json.dumps(new))
    link(peer / race.input().name, race.input())
    shared = {"kind": race.kind, "dtype": race.dtype, "input": f"/{peer.name}/{race.input().name}"}
    theirs = {"library": "transformers", "options": {**race.options, **race.peer_options}}
    return {
        "ours": shared | {"library": "ours", "model": f"/{ours.name}", "options": race.options},
        "peer": shared | theirs | {"model": f"/{peer.name}"},
    }


def _run(folder: Path, race: Race, jobs: Mapping[str, Any], threads: int) -> tuple[Row, Row]:
    """The time of a call, and that from the page's start to its first answer."""
    with serving(folder, isolated=threads > 1) as url, sync_playwright() as playwright:
        tabs = {name: Tab(playwright, url, webnn=False) for name in jobs}

        def call(name: str, function: str, job: Any = None) -> Any:
            time.sleep(PAUSE_SECONDS)
            turn = tabs[name].call("tasks.js", function, job, 600)
            if not race.is_right(turn["answer"]):
                raise RuntimeError(f"{race.name}: {name} answers {str(turn['answer'])[:1000]}")
            return turn

        starts = [call(name, "start", job | {"threads": threads}) for name, job in jobs.items()]
        turns = {name: partial(call, name, "takeTurn") for name in jobs}
        taken = interleave(turns, settings.rounds or _ROUNDS)
    title = with_threads(f"{race.title}, {race.dtype}", threads)
    ours, peer = ([turn["milliseconds"] for turn in taken[name]] for name in jobs)
    return Row(title, "ms", ours, peer), Row(title, "s", [starts[0]["first"]], [starts[1]["first"]])


def main(folder: Path) -> None:
    rows = []
    for race in chosen(MODELS):
        jobs = _jobs(folder, race)
        rows += [_run(folder, race, jobs, threads) for threads in settings.threads]
    print_table("A whole task, against transformers.js", (row for row, _ in rows))
    print_table("Page start to the first answer", (row for _, row in rows))
