"""A mixture of experts on each runtime, and in a page without WebNN, against PyTorch."""

import statistics
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import torch
import transformers
from playwright.sync_api import sync_playwright

import bridge
from benchmarks.latency import OPENERS
from benchmarks.measure import Row, interleave, print_table, timed
from benchmarks.pages import Tab, serving
from benchmarks.settings import settings
from benchmarks.sites import lay_out_inputs
from models.zoo.entry import Arrays

_ROUNDS, _LENGTHS = 15, (1, 128)
# Two layers of Granite 3.1 1B-A400M, with random weights and a small vocabulary.
_SIZES = {
    "num_hidden_layers": 2,
    "hidden_size": 1024,
    "intermediate_size": 512,
    "num_local_experts": 32,
    "num_experts_per_tok": 8,
    "num_attention_heads": 16,
    "num_key_value_heads": 8,
    "vocab_size": 1024,
}


def _milliseconds(run: Callable[[], object]) -> float:
    """Of a second run, as in a page: the first finds the caches cold and the threads asleep."""
    run()
    return 1e3 * timed(run)


def _against(peer: Callable[[], object], ours: Callable[[], float]) -> list[list[float]]:
    """Each side's milliseconds in each round."""
    jobs: dict[str, Callable[[], float]] = {"ours": ours, "peer": partial(_milliseconds, peer)}
    return list(interleave(jobs, settings.rounds or _ROUNDS).values())


def _in_page(
    url: str, home: Path, inputs: Arrays, peer: Callable[[], object], *, webnn: bool
) -> tuple[Any, list[list[float]]]:
    job = {
        "model": f"/{home.name}/model.json",
        "script": f"/{home.name}/webnn-bridge.js",
        "options": {"backend": "native" if webnn else "polyfill"},
        "inputs": lay_out_inputs(home, inputs),
    }
    with sync_playwright() as playwright:
        tab = Tab(playwright, url, webnn=webnn)
        sample = tab.call("browser.js", "start", job)["sample"]
        return sample, _against(peer, lambda: statistics.median(tab.call("browser.js", "takeTurn")))


def _rows(model: Any, length: int, folder: Path, url: str) -> Iterator[Row]:
    ids = np.random.default_rng(0).integers(0, _SIZES["vocab_size"], (1, length))
    inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids)}
    peer = partial(model, use_cache=False, **{k: torch.from_numpy(x) for k, x in inputs.items()})
    expected = peer().last_hidden_state.numpy().ravel()[:100]
    loaded = bridge.load(model, dims={"sequence_length": length})

    def row(runtime: str, found: Any, times: list[list[float]]) -> Row:
        np.testing.assert_allclose(found, expected, 1e-3, 1e-3)
        return Row(f"{runtime}, length {length}", "ms", times[0], times[1])

    for target, opener in OPENERS.items():
        run = opener(bridge.convert(loaded, folder / f"{target}-{length}", target).path, inputs)
        found = np.ravel(np.asarray(run()[0]))[:100]
        yield row(target, found, _against(peer, partial(_milliseconds, run)))
    home = bridge.convert(loaded, folder / f"webnn-{length}").path.parent
    if "native" not in settings.without:
        yield row("native WebNN", *_in_page(url, home, inputs, peer, webnn=True))
    yield row("no WebNN", *_in_page(url, home, inputs, peer, webnn=False))


def main(folder: Path) -> None:
    torch.manual_seed(0)
    config = transformers.AutoConfig.for_model("granitemoe", **_SIZES)
    model = transformers.AutoModel.from_config(config).eval()
    with serving(folder) as url, torch.no_grad():
        rows = (row for length in _LENGTHS for row in _rows(model, length, folder, url))
        print_table("A mixture of experts, against PyTorch", rows)
