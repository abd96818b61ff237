"""A mixture of experts on the three runtimes, against the same model in PyTorch."""

from collections.abc import Iterator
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


def _in_chromium(folder: Path, url: str, inputs: dict[str, Any]) -> Any:
    ports = []
    for name, array in inputs.items():
        array.tofile(folder / f"{name}.bin")
        address = f"/{folder.name}/{name}.bin"
        ports.append({"name": name, "type": "int64", "shape": list(array.shape), "url": address})
    files = {"model": f"/{folder.name}/model.json", "script": f"/{folder.name}/webnn-bridge.js"}
    with sync_playwright() as playwright:
        tab = Tab(playwright, url, webnn=True)
        sample = tab.call("browser.js", "start", {**files, "inputs": ports})["sample"]
        return sample, [ms for _ in range(_ROUNDS) for ms in tab.call("browser.js", "takeTurn")]


def _rows(model: Any, length: int, folder: Path, url: str) -> Iterator[Row]:
    ids = np.random.default_rng(0).integers(0, _SIZES["vocab_size"], (1, length))
    inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids)}
    peer = partial(model, use_cache=False, **{k: torch.from_numpy(x) for k, x in inputs.items()})
    expected = peer().last_hidden_state.numpy().ravel()[:100]
    loaded = bridge.load(model, dims={"sequence_length": length})
    for target in (*OPENERS, "webnn"):
        path = bridge.convert(loaded, folder / f"{target}-{length}", target).path
        if target == "webnn":
            found, ours = _in_chromium(path.parent, url, inputs)
            theirs = [timed(peer) * 1e3 for _ in ours]
        else:
            run = OPENERS[target](path, inputs)
            found = np.ravel(np.asarray(run()[0]))[:100]
            jobs = {"ours": partial(timed, run), "peer": partial(timed, peer)}
            ours, theirs = (
                [1e3 * t for t in times] for times in interleave(jobs, _ROUNDS).values()
            )
        np.testing.assert_allclose(found, expected, 1e-3, 1e-3)
        yield Row(f"{target}, length {length}", "ms", ours, theirs)


def main(folder: Path) -> None:
    torch.manual_seed(0)
    config = transformers.AutoConfig.for_model("granitemoe", **_SIZES)
    model = transformers.AutoModel.from_config(config).eval()
    with serving(folder) as url, torch.no_grad():
        rows = (row for length in _LENGTHS for row in _rows(model, length, folder, url))
        print_table("A mixture of experts, against PyTorch", rows)
