"""Generation in a page against onnxruntime-web, with and without WebNN."""

import statistics
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import torch
import transformers

import bridge
from benchmarks.decoders import export
from benchmarks.measure import Row, interleave, print_table
from benchmarks.pages import measure_in_page, serving
from benchmarks.sites import PEERS
from bridge.serve import litert
from models.zoo.speech import spoken_features

CAPACITY, _TOKENS, ROUNDS = 128, 32, 3
_CHAT = "<|im_start|>user\nHow is a bridge built?<|im_end|>\n<|im_start|>assistant\n"
# Each model's class, and the text that its decoder starts from.
MODELS = {
    "openai/whisper-tiny": (
        "AutoModelForSpeechSeq2Seq",
        "<|startoftranscript|><|en|><|transcribe|><|notimestamps|>",
    ),
    "HuggingFaceTB/SmolLM2-135M-Instruct": ("AutoModelForCausalLM", _CHAT),
}
FIGURES = {
    "Time a token": ("token", "ms"),
    "Page start to the first token": ("first", "s"),
    "Prompt to the first token, once loaded": ("prompt", "ms"),
    "Peak memory of all the browser's processes": ("peaks", "MB"),
}


def our_job(source: Any, name: str, home: Path, **options: Any) -> dict[str, Any]:
    """Writes a bundle, and describes what a page is to do with it."""
    bridge.convert(source, home, **options)
    (home / "litert").symlink_to(litert.cached_file("LICENSE").parent)
    tokenizer = transformers.AutoTokenizer.from_pretrained(name)
    prompt = tokenizer.encode(MODELS[name][1], add_special_tokens=False)
    return {"folder": f"/{home.name}", "prompt": prompt, "count": _TOKENS}


def timed_in_page(url: str, job: dict[str, Any], webnn: bool) -> dict[str, Any]:
    run: dict[str, Any] = measure_in_page(url, "generation.js", job, webnn=webnn)
    return run | {"token": statistics.median(run["times"])}


def _lay_out(home: Path, name: str) -> dict[str, Any]:
    """Writes both sides' files, and describes their job."""
    model = getattr(transformers, MODELS[name][0]).from_pretrained(name, dtype=torch.float32)
    job = our_job(model, name, home, kv_cache=CAPACITY)
    sound = spoken_features() if model.config.is_encoder_decoder else {}
    for array in sound.values():
        array.tofile(home / "features.bin")
    return job | {
        "emptyPast": export(model, {n: torch.from_numpy(x) for n, x in sound.items()}, home),
        "features": next((array.shape for array in sound.values()), None),
    }


def _race(url: str, job: dict[str, Any], rounds: int) -> dict[str, list[dict[str, Any]]]:
    """WebNN has no shapes that grow, so the peer runs on WebAssembly in either browser."""
    sides = {
        "WebNN": partial(timed_in_page, url, job | {"backend": "native"}, True),
        "no WebNN": partial(timed_in_page, url, job | {"backend": "polyfill"}, False),
        "peer": partial(timed_in_page, url, job | PEERS["wasm"], False),
    }
    results = interleave(sides, rounds)
    texts = [run["tokens"] for runs in results.values() for run in runs]
    if any(text[: min(map(len, texts))] != min(texts, key=len) for text in texts):
        raise RuntimeError(f"the pages disagree, so their times mean nothing: {texts}")
    return results


def _rows(races: dict[str, Any], figure: str, unit: str) -> Iterator[Row]:
    for name, results in races.items():
        samples = {side: [run[figure] for run in runs] for side, runs in results.items()}
        theirs = samples.pop("peer")
        yield from (Row(f"{name}, {side}", unit, ours, theirs) for side, ours in samples.items())


def main(folder: Path) -> None:
    races = {}
    with serving(folder) as url:
        for name in MODELS:
            home = folder / name.partition("/")[2]
            races[home.name] = _race(url, _lay_out(home, name), ROUNDS)
    for title, (figure, unit) in FIGURES.items():
        print_table(title, _rows(races, figure, unit))
