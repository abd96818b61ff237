"""Whisper tiny and T5-small in int8 without WebNN, against transformers.js."""

import json
from dataclasses import replace
from functools import partial
from importlib import import_module
from pathlib import Path

import numpy as np

import bridge
from benchmarks.measure import Row, print_table
from benchmarks.settings import chosen, settings, with_threads
from benchmarks.sites import lay_out_bundle, lay_out_inputs, link
from benchmarks.token_race import TEXT, Generator, Job, check_tokens, in_pytorch, race
from models.zoo.entry import Arrays, cached
from models.zoo.speech import spoken_features

WHISPER = Generator("whisper-tiny", "openai/whisper-tiny", "AutoModelForSpeechSeq2Seq")
T5 = Generator("t5-small", "google-t5/t5-small", "AutoModelForSeq2SeqLM")
MODELS = [WHISPER, T5]
_WHISPER_PROMPT = "<|startoftranscript|><|en|><|transcribe|><|notimestamps|>"
_SOURCE_TOKENS, _TOKENS, _CAPACITY = 128, 32, 128
TABLES = [
    ("A token", "token", "ms"),
    ("The whole job", "whole", "ms"),
    ("Page start to the first token", "first", "s"),
    ("Peak memory", "peak", "MB"),
]


def work_for(model: Generator) -> tuple[Arrays, list[int]]:
    """The encoder's inputs, and the decoder's prompt."""
    if model is WHISPER:
        features = cached(
            "sentence.npz", lambda path: np.savez(path, allow_pickle=False, **spoken_features())
        )
        return dict(np.load(features)), model.encode(_WHISPER_PROMPT)
    text = model.encode(f"translate English to German: {TEXT}")[: _SOURCE_TOKENS - 1]
    ids = np.array([text + model.encode("</s>")])
    return {"input_ids": ids, "attention_mask": np.ones_like(ids)}, model.encode("<pad>")


def _lay_out_peer(home: Path, model: Generator) -> None:
    """Whisper's files are those that transformers.js publishes. T5's are made in the same way."""
    if model is WHISPER:
        model = replace(model, repository="Xenova/whisper-tiny")
        for part in ("encoder_model", "decoder_model_merged"):
            link(home / f"onnx/{part}_quantized.onnx", model.file(f"onnx/{part}_quantized.onnx"))
    else:

        def write(path: Path) -> None:
            import_module("benchmarks.seq2seq_files").write(in_pytorch(model), path)

        link(home / "onnx", cached(f"{model.name}.q8", write))
    link(home / "generation_config.json", model.file("generation_config.json"))
    config = json.loads(model.file("config.json").read_bytes())
    if model is T5:  # transformers.js lacks this default.
        config["num_decoder_layers"] = config["num_layers"]
    (home / "config.json").write_text(json.dumps(config))


def _jobs(folder: Path, model: Generator, inputs: Arrays, prompt: list[int]) -> dict[str, Job]:
    def convert(path: Path) -> None:
        bridge.convert(in_pytorch(model), path, weights="int8", kv_cache=_CAPACITY)

    ours, peer = folder / f"{model.name}-int8", folder / model.name
    lay_out_bundle(ours, ours.name, convert)
    _lay_out_peer(peer, model)
    shared = {"prompt": prompt, "count": _TOKENS, "inputs": lay_out_inputs(ours, inputs)}
    theirs = {"library": "transformers", "options": {"autoClass": model.auto_class}}
    return {
        "ours": shared | {"library": "ours", "model": f"/{ours.name}"},
        "peer": shared | theirs | {"model": f"/{peer.name}"},
    }


def main(folder: Path) -> None:
    races = {}
    for model in chosen(MODELS):
        inputs, prompt = work_for(model)
        jobs = _jobs(folder, model, inputs, prompt)
        check = partial(check_tokens, model, inputs, prompt)
        for threads in settings.threads:
            races[with_threads(model.name, threads)] = race(folder, jobs, threads, check)
    for title, figure, unit in TABLES:
        rows = (Row(job, unit, x["ours"][figure], x["peer"][figure]) for job, x in races.items())
        print_table(f"{title}, against transformers.js", rows)
