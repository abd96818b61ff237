"""Our bundles against onnxruntime-web's WebAssembly, in a Chromium that has no WebNN."""

import gzip
import statistics
from functools import cache, partial
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from benchmarks.measure import Row, interleave, print_table
from benchmarks.pages import measure_in_page, serving
from benchmarks.sites import PEERS, check_sample, jobs_for
from benchmarks.subjects import WITH_QUANTIZED, chosen
from models.zoo.entry import Entry

_ROUNDS = 3
_PAGES = {"plain": False, "isolated": True}
_TABLES = {"Latency": "ms", "Page start to first result": "s", "Peak memory of the page": "MB"}


@cache
def _gzipped(file: Path) -> int:
    return len(gzip.compress(file.read_bytes(), 6))


def _downloads(folder: Path, urls: list[str]) -> tuple[float, float]:
    """In MB: the scripts and WebAssembly, gzipped, and the model as it is."""
    files = {(folder / urlsplit(url).path.lstrip("/")).resolve() for url in urls}
    runtime = sum(_gzipped(file) for file in files if file.suffix in (".js", ".mjs", ".wasm"))
    rest = (file for file in files if file.suffix not in (".js", ".mjs", ".wasm", ".bin", ".ico"))
    return runtime / 1e6, sum(file.stat().st_size for file in rest) / 1e6


def _compare(url: str, folder: Path, entry: Entry, jobs: dict[str, Any], page: str) -> list[Row]:
    """A row for each of `_TABLES`, then for each kind of download."""

    def measure(job: dict[str, Any]) -> list[float]:
        result = measure_in_page(url, "browser.js", job, webnn=False)
        check_sample(entry, result["sample"])
        times = statistics.median(result["latencies"]), result["first"] / 1e3
        return [*times, result["peak"], *_downloads(folder, result["urls"])]

    runs = interleave({name: partial(measure, job) for name, job in jobs.items()}, _ROUNDS)
    ours, theirs = (zip(*runs[name], strict=True) for name in jobs)
    columns = zip([*_TABLES.values(), "MB", "MB"], ours, theirs, strict=True)
    return [Row(f"{entry.name}, {page}", *column) for column in columns]


def main(folder: Path) -> None:
    entries = chosen(WITH_QUANTIZED)
    jobs = [jobs_for(folder, entry, {}, {"wasm": PEERS["wasm"]}) for entry in entries]
    rows = []
    for page, is_isolated in _PAGES.items():
        with serving(folder, isolated=is_isolated) as url:
            pairs = zip(entries, jobs, strict=True)
            rows += [_compare(url, folder, entry, both, page) for entry, both in pairs]
    *measured, runtimes, models = zip(*rows, strict=True)
    for title, table in zip(_TABLES, measured, strict=True):
        print_table(f"{title} without WebNN, against onnxruntime-web", table, mean=True)
    sizes = [(f"runtime, gzipped, {p}", runtimes[i * len(entries)]) for i, p in enumerate(_PAGES)]
    sizes += [(entry.name, row) for entry, row in zip(entries, models, strict=False)]
    once = (Row(job, row.unit, row.ours[:1], row.theirs[:1]) for job, row in sizes)
    print_table("Download without WebNN, against onnxruntime-web", once)
