"""Generation in a page with weights in fewer bits, against the float model."""

from functools import partial
from pathlib import Path

import bridge
from benchmarks.calibration import LANGUAGE_MODEL
from benchmarks.generation import CAPACITY, FIGURES, ROUNDS, our_job, timed_in_page
from benchmarks.measure import Row, interleave, print_table
from benchmarks.pages import serving

_BACKENDS = {"WebNN": "native", "no WebNN": "polyfill"}


def main(folder: Path) -> None:
    model = bridge.load(f"hf:{LANGUAGE_MODEL}", kv_cache=CAPACITY)
    jobs = {
        name: our_job(model, LANGUAGE_MODEL, folder / name, weights=weights)
        for name, weights in {"float": None, "int8": "int8", "int4": "int4"}.items()
    }
    del model
    races = {}
    with serving(folder) as url:
        for browser, backend in _BACKENDS.items():
            sides = {
                name: partial(timed_in_page, url, job | {"backend": backend}, backend == "native")
                for name, job in jobs.items()
            }
            races[browser] = interleave(sides, ROUNDS)
    for title, (figure, unit) in FIGURES.items():
        rows = []
        for browser, results in races.items():
            samples = {name: [run[figure] for run in runs] for name, runs in results.items()}
            exact = samples.pop("float")
            rows += [Row(f"{name}, {browser}", unit, ours, exact) for name, ours in samples.items()]
        print_table(f"{title}, against float32", rows)
