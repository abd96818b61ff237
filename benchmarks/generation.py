"""Generation in float32 on native WebNN, against onnxruntime-web."""

from functools import partial
from pathlib import Path

import torch

import bridge
from benchmarks import language_model
from benchmarks.decoders import export
from benchmarks.encoder_decoders import TABLES, WHISPER, work_for
from benchmarks.measure import Row, print_table
from benchmarks.settings import chosen
from benchmarks.sites import lay_out_bundle, lay_out_inputs, link
from benchmarks.token_race import TEXT, Figures, Generator, check_tokens, in_pytorch, race
from models.zoo.entry import cached

_PROMPT, _TOKENS, _CAPACITY, _THREADS = 32, 32, 128, 2


def _race(folder: Path, model: Generator) -> dict[str, Figures]:
    """WebNN has no shapes that grow, so the peer runs on WebAssembly."""
    inputs, prompt = work_for(model) if model is WHISPER else ({}, model.encode(TEXT)[:_PROMPT])

    def write_peer(path: Path) -> None:
        path.mkdir()
        export(in_pytorch(model), {name: torch.from_numpy(x) for name, x in inputs.items()}, path)

    home = folder / f"{model.name}-float32"
    lay_out_bundle(
        home, home.name, lambda path: bridge.convert(in_pytorch(model), path, kv_cache=_CAPACITY)
    )
    link(home / "peer", cached(f"{model.name}.float32", write_peer))
    shared = {"prompt": prompt, "count": _TOKENS, "inputs": lay_out_inputs(home, inputs)}
    ours = {"library": "ours", "model": f"/{home.name}", "options": {"backend": "native"}}
    peer = {"library": "onnxruntime", "model": f"/{home.name}/peer/decoder.onnx"}
    encoder = {"options": {"encoder": f"/{home.name}/peer/encoder.onnx"}} if inputs else {}
    jobs = {"ours": shared | ours | {"webnn": True}, "peer": shared | peer | encoder}
    return race(folder, jobs, _THREADS, partial(check_tokens, model, inputs, prompt))


def main(folder: Path) -> None:
    races = {x.name: _race(folder, x) for x in chosen([WHISPER, language_model.MODELS[0]])}
    for title, figure, unit in TABLES:
        rows = (Row(job, unit, x["ours"][figure], x["peer"][figure]) for job, x in races.items())
        print_table(f"{title} on native WebNN", rows)
