"""Quantized SmolLM2 without WebNN, against wllama, onnxruntime-web and transformers.js."""

from collections.abc import Callable, Iterable
from functools import cache, partial
from pathlib import Path
from typing import Any

import bridge
from benchmarks import llama_files
from benchmarks.measure import Row, print_table
from benchmarks.settings import chosen, settings, with_threads
from benchmarks.sites import lay_out_bundle, link
from benchmarks.token_race import (
    TEXT,
    Generator,
    Job,
    against_the_best,
    check_tokens,
    print_sides,
    race,
)
from models.zoo.entry import cached

MODELS = [
    Generator("smollm2-135m", "HuggingFaceTB/SmolLM2-135M-Instruct", "AutoModelForCausalLM"),
    Generator("smollm2-360m", "HuggingFaceTB/SmolLM2-360M-Instruct", "AutoModelForCausalLM"),
]
_PROMPT, _TOKENS, _CAPACITY = 128, 17, 256
_OURS: dict[str, dict[str, Any]] = {
    "int4": {"weights": "int4"},
    "int8": {"weights": "int8"},
    "precision-int8": {"precision": "int8"},
}
# Each peer's library, its file, and what writes that.
_PEERS: dict[str, tuple[str, str, Callable[[Generator, Path], None]]] = {
    "wllama-q4": ("wllama", "q4_0.gguf", partial(llama_files.write_gguf, "Q4_0")),
    "wllama-q8": ("wllama", "q8_0.gguf", partial(llama_files.write_gguf, "Q8_0")),
    "onnxruntime-q4": ("onnxruntime", "q4.onnx", llama_files.write_onnx_q4),
    "onnxruntime-q8": ("onnxruntime", "q8.onnx", llama_files.write_onnx_q8),
    "transformers.js-q8": ("transformers", "q8.onnx", llama_files.write_onnx_q8),
}
SIDES = [*_OURS, *_PEERS]
# wllama is fastest with these.
_WLLAMA = {"cache_type_k": "f32", "cache_type_v": "f32", "flash_attn": False}
_TABLES = [
    ("A token", "token", "ms"),
    (f"A prompt of {_PROMPT} tokens", "prompt", "ms"),
    ("Peak memory", "peak", "MB"),
]


def our_jobs(folder: Path, model: Generator, sides: Iterable[str] = _OURS) -> dict[str, Job]:
    source = cache(lambda: bridge.load(f"hf:{model.repository}", kv_cache=_CAPACITY))

    def convert(options: dict[str, Any], path: Path) -> None:
        bridge.convert(source(), path, **options)

    jobs = {}
    for side, options in _OURS.items():
        if side in sides and side not in settings.without:
            home = folder / f"{model.name}-{side}"
            lay_out_bundle(home, home.name, partial(convert, options))
            jobs[side] = {"library": "ours", "model": f"/{home.name}"}
    return jobs


def peer_job(folder: Path, model: Generator, side: str) -> Job:
    library, name, write = _PEERS[side]
    file = cached(f"{model.name}.{name}", partial(write, model))
    home = f"{model.name}-{side}"
    if library == "transformers":
        link(folder / home / "onnx/model_quantized.onnx", file)
        for configuration in ("config.json", "generation_config.json"):
            link(folder / home / configuration, model.file(configuration))
        return {"library": library, "model": f"/{home}", "options": {"autoClass": model.auto_class}}
    link(folder / home / name, file)
    job: Job = {"library": library, "model": f"/{home}/{name}"}
    if library == "wllama":
        return job | {"options": _WLLAMA}
    # Its 4-bit product takes half a second a token.
    return job | {"count": 5 if side == "onnxruntime-q4" else _TOKENS}


def main(folder: Path) -> None:
    rows: dict[str, list[Row]] = {title: [] for title, _, _ in _TABLES}
    for model in chosen(MODELS):
        prompt = model.encode(TEXT)[:_PROMPT]
        shared = {"prompt": prompt, "count": _TOKENS, "capacity": _CAPACITY, "inputs": []}
        ours = our_jobs(folder, model)
        peers = {s: peer_job(folder, model, s) for s in _PEERS if s not in settings.without}
        jobs = {side: shared | job for side, job in (ours | peers).items()}
        for threads in settings.threads:
            results = race(folder, jobs, threads, partial(check_tokens, model, {}, prompt))
            print_sides(with_threads(model.name, threads), results)
            theirs = {side: results[side] for side in peers}
            for side in ours:
                job = with_threads(f"{model.name}, {side}", threads)
                for title, figure, unit in _TABLES:
                    rows[title].append(against_the_best(job, unit, figure, results[side], theirs))
    for title, table in rows.items():
        print_table(f"{title}, against the best peer", table)
