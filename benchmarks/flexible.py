"""MiniLM with dynamic shapes against the same with fixed ones, natively and on the polyfill."""

from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.measure import Row, print_table
from benchmarks.pages import measure_in_page, serving
from benchmarks.settings import settings, with_threads
from benchmarks.sites import lay_out_entry
from models.zoo import onnx

_LENGTH, _ROUNDS, _LENGTHS = 128, 20, list(range(5, 201, 5))


def _rows(folder: Path, backend: str, threads: int) -> list[Row]:
    options = {"backend": backend, "threads": threads}
    with serving(folder, isolated=threads > 1) as url:
        measure = partial(measure_in_page, url, "flexible.js", webnn=backend == "native")
        both = measure({"options": options, "lengths": [_LENGTH], "rounds": _ROUNDS})
        one = measure({"options": options, "lengths": [_LENGTHS[-1]]})
        many = measure({"options": options, "lengths": _LENGTHS})
    np.testing.assert_allclose(both["dynamic"]["sample"], both["fixed"]["sample"], 1e-3, 1e-4)
    dynamic, fixed = both["dynamic"]["latencies"], both["fixed"]["latencies"]
    builds, firsts, runs = (many[figure][1:] for figure in ("builds", "firsts", "runs"))
    job = backend if backend == "native" else with_threads(backend, threads)
    memory = f"{job}: memory after {len(_LENGTHS)} lengths"
    return [
        Row(f"{job}: a run at a built size", "ms", dynamic, fixed, "fixed sizes"),
        Row(f"{job}: building a new size", "ms", builds, runs, "a run at that size"),
        Row(f"{job}: the first run at it", "ms", firsts, runs, "the second"),
        Row(memory, "MB", [many["held"]], [one["held"]], "one length"),
    ]


def main(folder: Path) -> None:
    lay_out_entry(folder / "fixed", onnx.MINILM)
    lay_out_entry(folder / "dynamic", replace(onnx.MINILM, name="minilm-dynamic", options={}))
    pages = [("native", 2), *(("polyfill", threads) for threads in settings.threads)]
    rows = (r for page in pages if page[0] not in settings.without for r in _rows(folder, *page))
    print_table("MiniLM with dynamic shapes", rows)
