"""Our bundles against onnxruntime-web, in Chromium's native WebNN."""

import statistics
from pathlib import Path

from benchmarks.measure import Row, print_table
from benchmarks.pages import serving
from benchmarks.race import race
from benchmarks.settings import chosen, settings
from benchmarks.sites import PEERS, jobs_for
from benchmarks.subjects import MODELS
from models.zoo.entry import Entry

_ROUNDS = 4


def _compare(url: str, folder: Path, entry: Entry) -> tuple[Row, Row]:
    """Latency and start-up, each against whichever peer is best at it."""
    jobs = jobs_for(folder, entry, {"backend": "native"}, PEERS)
    runs = race(url, entry, jobs, settings.rounds or _ROUNDS, webnn=True)

    def row(figure: str, unit: str) -> Row:
        samples = {name: [getattr(run, figure) for run in side] for name, side in runs.items()}
        ours = samples.pop("ours")
        best = min(samples, key=lambda name: statistics.median(samples[name]))
        return Row(entry.name, unit, ours, samples[best], best)

    return row("milliseconds", "ms"), row("seconds_to_first", "s")


def main(folder: Path) -> None:
    with serving(folder) as url:
        rows = [_compare(url, folder, entry) for entry in chosen(MODELS)]
    latency, start = zip(*rows, strict=True)
    print_table("Latency on native WebNN", latency, mean=True)
    print_table("Page start to first result on native WebNN", start, mean=True)
