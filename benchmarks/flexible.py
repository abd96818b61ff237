"""MiniLM with flexible sizes against the same with fixed ones, natively and on the polyfill."""

from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.measure import Row, print_table
from benchmarks.pages import measure_in_page, serving
from benchmarks.sites import lay_out_bundle
from models.zoo import onnx

_LENGTH, _ROUNDS, _LENGTHS = 128, 60, 200


def _rows(url: str, backend: str) -> list[Row]:
    measure = partial(measure_in_page, url, "flexible.js", webnn=backend == "native")
    both = measure({"backend": backend, "lengths": [_LENGTH], "rounds": _ROUNDS})
    np.testing.assert_allclose(both["flexible"]["sample"], both["fixed"]["sample"], 1e-3, 1e-4)
    flexible, fixed = both["flexible"]["latencies"], both["fixed"]["latencies"]
    one = measure({"backend": backend, "lengths": [_LENGTHS]})
    many = measure({"backend": backend, "lengths": list(range(1, _LENGTHS + 1))})
    builds = many["builds"][-_ROUNDS:]
    return [
        Row(f"{backend}: a run at a built size", "ms", flexible, fixed, "fixed sizes"),
        Row(f"{backend}: building a new size", "ms", builds, fixed, "a run"),
        Row(
            f"{backend}: memory after {_LENGTHS} lengths",
            "MB",
            [many["held"]],
            [one["held"]],
            "one length",
        ),
    ]


def main(folder: Path) -> None:
    lay_out_bundle(folder / "fixed", onnx.MINILM)
    lay_out_bundle(folder / "flexible", replace(onnx.MINILM, name="minilm-flexible", options={}))
    with serving(folder) as url:
        rows = (row for backend in ("native", "polyfill") for row in _rows(url, backend))
        print_table("MiniLM with flexible sizes", rows)
