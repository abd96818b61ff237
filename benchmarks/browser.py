"""Our bundles against onnxruntime-web, in Chromium's native WebNN."""

import statistics
import sys
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from playwright.sync_api import Error as PageError

from benchmarks.measure import Row, interleave, print_table
from benchmarks.pages import measure_in_page, serving
from benchmarks.sites import PEERS, check_sample, jobs_for
from benchmarks.subjects import MODELS, chosen
from models.zoo.entry import Entry

_ROUNDS = 5


def _compare(url: str, folder: Path, entry: Entry) -> tuple[Row, Row]:
    """Latency and start-up, each against whichever peer is best at it."""
    failed: set[str] = set()

    def measure(name: str, job: dict[str, Any]) -> tuple[float, float]:
        if name not in failed:
            try:
                result = measure_in_page(url, "browser.js", job)
                check_sample(entry, result["sample"])
                return statistics.median(result["latencies"]), result["first"] / 1e3
            except (PageError, AssertionError) as error:
                if name == "ours":
                    raise
                print(f"{entry.name} fails on {name}: {str(error).strip()[:200]}", file=sys.stderr)
                failed.add(name)
        return np.inf, np.inf

    jobs = jobs_for(folder, entry, {"backend": "native"}, PEERS)
    runs = interleave({name: partial(measure, name, job) for name, job in jobs.items()}, _ROUNDS)

    def row(column: int, unit: str) -> Row:
        samples = {name: [run[column] for run in results] for name, results in runs.items()}
        best = min(PEERS, key=lambda name: statistics.median(samples[name]))
        return Row(entry.name, unit, samples["ours"], samples[best], best)

    return row(0, "ms"), row(1, "s")


def main(folder: Path) -> None:
    with serving(folder) as url:
        latency, start = zip(
            *(_compare(url, folder, entry) for entry in chosen(MODELS)), strict=True
        )
    print_table("Latency in Chromium, against onnxruntime-web", latency, mean=True)
    print_table("Page start to first result, against onnxruntime-web", start, mean=True)
