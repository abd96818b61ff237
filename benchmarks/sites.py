"""What the browser benchmarks serve: bundles, source files and inputs."""

import hashlib
import shutil
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

import bridge
from benchmarks.subjects import FLOAT_ORIGINALS
from bridge.bundle.scripts import bundled
from bridge.serve import litert
from models.zoo.entry import CACHE, Entry, cached

_BUILDS = "/benchmarks/node_modules/onnxruntime-web/dist"
PEERS = {
    "wasm": {"script": f"{_BUILDS}/ort.wasm.min.mjs", "provider": "wasm"},
    "WebNN": {"script": f"{_BUILDS}/ort.all.min.mjs", "provider": "webnn"},
    "WebNN, JSPI build": {"script": f"{_BUILDS}/ort.jspi.min.mjs", "provider": "webnn"},
}


@cache
def _converter_digest() -> str:
    package = Path(bridge.__file__).parent
    sources = sorted(file for kind in ("*.py", "*.json") for file in package.rglob(kind))
    return hashlib.sha256(b"".join(file.read_bytes() for file in sources)).hexdigest()[:12]


def _converted(entry: Entry) -> Path:
    """Once for each state of the converter's code."""

    def convert(path: Path) -> None:
        for outdated in CACHE.glob(f"{entry.name}.*.bundle"):
            shutil.rmtree(outdated)
        bridge.convert(entry.source(), path.with_name("web"), **entry.options)
        path.with_name("web").rename(path)

    return cached(f"{entry.name}.{_converter_digest()}.bundle", convert)


def lay_out_bundle(home: Path, entry: Entry) -> None:
    """As `convert` and `polyfill` leave it, with today's scripts."""
    home.mkdir()
    scripts = bundled(generation=False)
    for name, script in scripts.items():
        (home / name).write_bytes(script)
    for file in _converted(entry).iterdir():
        if file.name not in scripts:
            (home / file.name).symlink_to(file)
    (home / "litert").symlink_to(litert.cached_file("LICENSE").parent)


def jobs_for(
    folder: Path, entry: Entry, options: Mapping[str, str], peers: Mapping[str, Mapping[str, str]]
) -> dict[str, dict[str, Any]]:
    """Lay out a model's files in the served folder, and describe our page's job and each peer's."""
    home, base = folder / entry.name, f"/{entry.name}"
    lay_out_bundle(home, entry)
    (home / "source.onnx").symlink_to(entry.source())
    inputs = []
    for name, array in entry.inputs().items():
        array.tofile(home / f"{name}.bin")
        type, url = array.dtype.name, f"{base}/{name}.bin"
        inputs.append({"name": name, "type": type, "shape": list(array.shape), "url": url})
    shared = {"inputs": inputs, "dims": entry.options.get("dims", {})}
    ours = {"model": f"{base}/model.json", "script": f"{base}/webnn-bridge.js", "options": options}
    theirs = {name: {"model": f"{base}/source.onnx", **peer} for name, peer in peers.items()}
    return {"ours": ours | shared} | {name: job | shared for name, job in theirs.items()}


def check_sample(entry: Entry, sample: list[float]) -> None:
    """A side must compute what the source does, or its time means nothing."""
    expected = _first_values(entry)
    if original := FLOAT_ORIGINALS.get(entry.name):
        # Rounding amplifies any difference in the last bit, so the float model is the judge.
        exact = _first_values(original)
        np.testing.assert_array_less(
            np.linalg.norm(sample - exact), 1.5 * np.linalg.norm(expected - exact)
        )
    else:
        np.testing.assert_allclose(sample, expected, 1e-2, 1e-2)


def _first_values(entry: Entry) -> Any:
    return next(iter(entry.expected().values())).ravel()[:100]
