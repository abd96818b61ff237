"""Our bundles against onnxruntime-web's WebAssembly, in a Chromium that has no WebNN."""

import gzip
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import urlsplit

from benchmarks.measure import Row, print_table
from benchmarks.pages import serving
from benchmarks.race import Result, race
from benchmarks.settings import chosen, settings, with_threads
from benchmarks.sites import PEERS, jobs_for
from benchmarks.subjects import WITH_QUANTIZED

_ROUNDS = 3
_TABLES = [
    ("Latency", "milliseconds", "ms"),
    ("Page start to first result", "seconds_to_first", "s"),
    ("Peak memory", "peak_megabytes", "MB"),
]
_RUNTIME, _MODEL = (".js", ".mjs", ".wasm"), (".json", ".safetensors", ".onnx")
# Ours and the peer's, by model and number of threads.
Runs = dict[tuple[str, int], list[list[Result]]]


def _download_rows(folder: Path, runs: Runs) -> Iterator[Row]:
    def megabytes(side: list[Result], kinds: tuple[str, ...]) -> list[float]:
        files = {folder / urlsplit(url).path.lstrip("/") for url in side[0].urls}
        contents = (file.read_bytes() for file in files if file.suffix in kinds)
        return [sum(len(gzip.compress(x, 6) if kinds is _RUNTIME else x) for x in contents) / 1e6]

    by_page = {with_threads("runtime, gzipped", n): sides for (_, n), sides in runs.items()}
    by_model = {model: sides for (model, _), sides in runs.items()}
    for jobs, kinds in [(by_page, _RUNTIME), (by_model, _MODEL)]:
        for job, (ours, theirs) in jobs.items():
            yield Row(job, "MB", megabytes(ours, kinds), megabytes(theirs, kinds))


def main(folder: Path) -> None:
    entries = chosen(WITH_QUANTIZED)
    jobs = [jobs_for(folder, entry, {}, {"wasm": PEERS["wasm"]}) for entry in entries]
    runs: Runs = {}
    for threads in settings.threads:
        with serving(folder, isolated=threads > 1) as url:
            for entry, both in zip(entries, jobs, strict=True):
                threaded = {name: job | {"threads": threads} for name, job in both.items()}
                sides = race(url, entry, threaded, settings.rounds or _ROUNDS, webnn=False)
                runs[entry.name, threads] = [sides["ours"], sides["wasm"]]
    for title, figure, unit in _TABLES:
        rows = []
        for job, results in runs.items():
            ours, theirs = ([getattr(run, figure) for run in side] for side in results)
            rows.append(Row(with_threads(*job), unit, ours, theirs))
        print_table(f"{title} without WebNN", rows, mean=True)
    print_table("Download without WebNN", _download_rows(folder, runs))
