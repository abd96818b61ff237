"""Text generation in Chromium's native WebNN."""

import statistics
from collections.abc import Iterator
from pathlib import Path

import bridge
from benchmarks.measure import Row, print_table
from benchmarks.pages import measure_in_page, serving

_CAPACITY, _COMPARED = 256, 64


def _rows(url: str, folder: Path) -> Iterator[Row]:
    for name in ("distilbert/distilgpt2", "HuggingFaceTB/SmolLM2-135M-Instruct"):
        bridge.convert(f"hf:{name}", folder / "model", kv_cache=_CAPACITY)
        task = {"folder": "/model", "prompt": [464, 2106]}
        times = measure_in_page(url, "generation.js", task)["times"]
        job = f"{name}, {1000 / statistics.median(times):.1f} tokens a second"
        yield Row(job, "ms", times[-_COMPARED:], times[:_COMPARED])


def main(folder: Path) -> None:
    with serving(folder) as url:
        title = f"Time a token: the last {_COMPARED} of {_CAPACITY}, against the first {_COMPARED}"
        print_table(title, _rows(url, folder))
