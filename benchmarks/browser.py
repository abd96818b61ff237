"""Our bundles against onnxruntime-web, in Chromium's native WebNN."""

import statistics
import sys
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from playwright.sync_api import Error as PageError

import bridge
from benchmarks.measure import Row, interleave, print_table
from benchmarks.pages import measure_in_page, serving
from benchmarks.subjects import MODELS
from models.zoo.entry import Entry

_ROUNDS = 5
_BUILDS = "/benchmarks/node_modules/onnxruntime-web/dist"
_PEERS = {
    "wasm": {"script": f"{_BUILDS}/ort.wasm.min.mjs", "provider": "wasm"},
    "WebNN": {"script": f"{_BUILDS}/ort.all.min.mjs", "provider": "webnn"},
    "WebNN, JSPI build": {"script": f"{_BUILDS}/ort.jspi.min.mjs", "provider": "webnn"},
}


def _jobs(folder: Path, entry: Entry) -> dict[str, dict[str, Any]]:
    home, base = folder / entry.name, f"/{entry.name}"
    bridge.convert(entry.source(), home, **entry.options)
    (home / "source.onnx").symlink_to(entry.source())
    inputs = []
    for name, array in entry.inputs().items():
        array.tofile(home / f"{name}.bin")
        type, url = array.dtype.name, f"{base}/{name}.bin"
        inputs.append({"name": name, "type": type, "shape": list(array.shape), "url": url})
    shared = {"inputs": inputs, "dims": entry.options.get("dims", {})}
    ours = {"model": f"{base}/model.json", "script": f"{base}/webnn-bridge.js", **shared}
    peers = {
        name: {"model": f"{base}/source.onnx", **shared, **peer} for name, peer in _PEERS.items()
    }
    return {"ours": ours, **peers}


def _compare(url: str, folder: Path, entry: Entry) -> tuple[Row, Row]:
    """Latency and start-up, each against whichever peer is best at it."""
    expected = next(iter(entry.expected().values())).ravel()[:100]
    failed: set[str] = set()

    def measure(name: str, job: dict[str, Any]) -> tuple[float, float]:
        if name not in failed:
            try:
                result = measure_in_page(url, "browser.js", job)
                np.testing.assert_allclose(result["sample"], expected, 1e-2, 1e-2)
                return statistics.median(result["latencies"]), result["first"] / 1e3
            except (PageError, AssertionError) as error:
                if name == "ours":
                    raise
                print(f"{entry.name} fails on {name}: {str(error).strip()[:200]}", file=sys.stderr)
                failed.add(name)
        return np.inf, np.inf

    jobs = {name: partial(measure, name, job) for name, job in _jobs(folder, entry).items()}
    runs = interleave(jobs, _ROUNDS)

    def row(column: int, unit: str) -> Row:
        samples = {name: [run[column] for run in results] for name, results in runs.items()}
        best = min(_PEERS, key=lambda name: statistics.median(samples[name]))
        return Row(entry.name, unit, samples["ours"], samples[best], best)

    return row(0, "ms"), row(1, "s")


def main(folder: Path) -> None:
    with serving(folder) as url:
        latency, start = zip(*(_compare(url, folder, entry) for entry in MODELS), strict=True)
    print_table("Latency in Chromium, against onnxruntime-web", latency, mean=True)
    print_table("Page start to first result, against onnxruntime-web", start, mean=True)
