"""Pages that generate tokens in turns, each in a browser of its own."""

import hashlib
import json
import statistics
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from importlib import import_module
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

from benchmarks.measure import Row, interleave
from benchmarks.pages import PAUSE_SECONDS, Tab, serving
from benchmarks.settings import settings
from models.zoo.entry import Arrays, cached

Job = dict[str, Any]
# A side's samples of each figure that generation.js gives, and of its peak memory.
Figures = dict[str, list[float]]

TEXT = (
    "A bridge is a structure that carries a road or a railway over a river, a valley or another "
    "road. The first bridges were fallen trees and stepping stones, and later the Romans built "
    "arches of stone that still stand today. An arch carries its load by compression, while a "
    "suspension bridge hangs its deck from cables that are anchored in the ground at both ends. "
    "Engineers choose a design by the length of the span, the kind of soil, the wind, and the "
    "money that they have. Before any work starts, they survey the site and drill into the bed of "
    "the river. Then they build the foundations, which must reach down to solid rock, and raise "
    "the piers on top of them. After that, the workers begin to lay the deck."
)
_ROUNDS = 3
_TIMES = ("prompt", "token", "whole")
# A peer sits out the rounds if its first turn took this many times the best peer's, at everything.
_HOPELESS = 1.5
# Of a side's tokens, this share must be among so many of the float model's likeliest.
_SHARE, _LIKELIEST = 0.75, 5


@dataclass(frozen=True)
class Generator:
    """A model on the Hub, with the class that loads it in transformers and transformers.js."""

    name: str
    repository: str
    auto_class: str

    def file(self, name: str) -> Path:
        return Path(import_module("huggingface_hub").hf_hub_download(self.repository, name))

    def encode(self, text: str) -> list[int]:
        tokenizer = import_module("tokenizers").Tokenizer.from_file(
            str(self.file("tokenizer.json"))
        )
        return list(tokenizer.encode(text, add_special_tokens=False).ids)


@lru_cache(maxsize=1)
def in_pytorch(model: Generator) -> Any:
    auto_class = getattr(import_module("transformers"), model.auto_class)
    return auto_class.from_pretrained(model.repository, dtype="float32")


def check_tokens(model: Generator, inputs: Arrays, prompt: list[int], tokens: list[int]) -> None:
    """Quantized models soon part ways, so the float model judges each token after those before."""

    def rank(path: Path) -> None:
        torch = import_module("torch")
        feeds = {name: torch.from_numpy(array) for name, array in inputs.items()}
        feeds["decoder_input_ids" if inputs else "input_ids"] = torch.tensor([prompt + tokens[:-1]])
        with torch.no_grad():
            logits = in_pytorch(model)(**feeds).logits[0, -len(tokens) :]
        scores = logits.gather(1, torch.tensor(tokens)[:, None])
        path.write_text(json.dumps((logits > scores).sum(1).tolist()))

    given = b"".join([repr((prompt, tokens)).encode(), *(x.tobytes() for x in inputs.values())])
    file = cached(f"{model.name}.{hashlib.sha256(given).hexdigest()[:12]}.ranks.json", rank)
    ranks = json.loads(file.read_text())
    if statistics.mean(rank < _LIKELIEST for rank in ranks) < _SHARE:
        raise RuntimeError(f"{model.name} gave {tokens}, which PyTorch ranks {ranks}")


def _contenders(jobs: Mapping[str, Job], starts: Mapping[str, Any]) -> list[str]:
    peers = [name for name, job in jobs.items() if job["library"] != "ours"]
    best = {key: min(starts[name][key] for name in peers) for key in _TIMES}
    return [
        name
        for name in jobs
        if name not in peers or any(starts[name][key] < _HOPELESS * best[key] for key in _TIMES)
    ]


def race(
    folder: Path, jobs: Mapping[str, Job], threads: int, check: Callable[[list[int]], None]
) -> dict[str, Figures]:
    """Each side loads and takes a turn alone, which gives its memory. Then they take turns."""
    with serving(folder, isolated=threads > 1) as url, sync_playwright() as playwright:
        tabs, starts, results = {}, {}, {}
        for name, job in jobs.items():
            tab = tabs[name] = Tab(playwright, url, webnn=job.get("webnn", False))
            with tab.watched():
                starts[name] = tab.call("generation.js", "start", job | {"threads": threads}, 600)
            results[name] = {"first": [starts[name]["first"]], "peak": [tab.memory()["peak"]]}
        contenders = _contenders(jobs, starts)
        for name in set(jobs) - set(contenders):
            tabs.pop(name).close()

        def take_turn(tab: Tab) -> Any:
            time.sleep(PAUSE_SECONDS)
            return tab.call("generation.js", "takeTurn", seconds=600)

        turns = {name: partial(take_turn, tab) for name, tab in tabs.items()}
        taken = interleave(turns, settings.rounds or _ROUNDS)
    for name, start in starts.items():
        for turn in [start, *taken.get(name, [])]:
            if len(turn["tokens"]) != jobs[name]["count"]:
                raise RuntimeError(f"{name} stopped after {len(turn['tokens'])} tokens")
            check(turn["tokens"])
        results[name] |= {key: [turn[key] for turn in taken.get(name, [start])] for key in _TIMES}
    return results


def against_the_best(
    job: str, unit: str, figure: str, ours: Figures, peers: Mapping[str, Figures]
) -> Row:
    """A row against whichever peer is best at this figure, of those that ran every round."""
    paired = {name: p[figure] for name, p in peers.items() if len(p[figure]) == len(ours[figure])}
    best = min(paired, key=lambda name: statistics.median(paired[name]))
    return Row(job, unit, ours[figure], paired[best], best)


def print_sides(title: str, results: Mapping[str, Figures]) -> None:
    columns = {"token": "A token, ms", "prompt": "Prompt, ms", "first": "First token, s"}
    columns |= {"peak": "Peak memory, MB"}

    def print_line(cells: Sequence[str]) -> None:
        print(f"| {' | '.join(cells)} |", flush=True)

    print(f"\n### {title}\n")
    print_line(["Side", *columns.values()])
    print("|---" * (len(columns) + 1) + "|")
    for name, figures in results.items():
        print_line([name, *(f"{statistics.median(figures[key]):.1f}" for key in columns)])
