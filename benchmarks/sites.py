"""What the browser benchmarks serve: bundles, source files and inputs."""

import hashlib
import os
import shutil
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

import bridge
from benchmarks.subjects import FLOAT_ORIGINALS
from bridge.bundle.scripts import bundled
from models.zoo.entry import CACHE, Arrays, Entry, cached

BUILDS = "/benchmarks/node_modules/onnxruntime-web/dist"
PEERS = {
    "wasm": {"script": f"{BUILDS}/ort.wasm.min.mjs", "provider": "wasm"},
    "WebNN": {"script": f"{BUILDS}/ort.all.min.mjs", "provider": "webnn"},
    "WebNN, JSPI build": {"script": f"{BUILDS}/ort.jspi.min.mjs", "provider": "webnn"},
}


@cache
def _converter_digest() -> str:
    """Of the code that writes a bundle's graphs and weights. Scripts and kernels are no part."""
    package = Path(bridge.__file__).parent
    files = sorted(file for kind in ("*.py", "*.json") for file in package.rglob(kind))
    sources = [x for x in files if x.relative_to(package).parts[0] not in ("kernels", "web")]
    return hashlib.sha256(b"".join(file.read_bytes() for file in sources)).hexdigest()[:12]


def converted(name: str, convert: Callable[[Path], object]) -> Path:
    """Once for each state of the converter's code, or only once with BENCH_REUSE=1."""
    earlier = list(CACHE.glob(f"{name}.{'?' * len(_converter_digest())}.bundle"))
    if earlier and os.environ.get("BENCH_REUSE") == "1":
        return earlier[0]

    def replace(path: Path) -> None:
        convert(path.with_name("web"))
        path.with_name("web").rename(path)
        for outdated in earlier:
            shutil.rmtree(outdated)

    return cached(f"{name}.{_converter_digest()}.bundle", replace)


def link(path: Path, target: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.symlink_to(target)


def lay_out_bundle(home: Path, name: str, convert: Callable[[Path], object]) -> None:
    """The bundle that `convert` writes, cached under this name, with today's scripts."""
    home.mkdir()
    scripts = bundled(generation=True, tasks=True)
    for script, content in scripts.items():
        (home / script).write_bytes(content)
    for file in converted(name, convert).iterdir():
        if file.name not in scripts:
            link(home / file.name, file)


def lay_out_entry(home: Path, entry: Entry) -> None:
    lay_out_bundle(home, entry.name, lambda to: bridge.convert(entry.source(), to, **entry.options))


def lay_out_inputs(home: Path, inputs: Arrays) -> list[dict[str, Any]]:
    """Write arrays into a served folder, and describe them for `fetchInputs`."""
    for name, array in inputs.items():
        array.tofile(home / f"{name}.bin")
    return [
        {"name": name, "type": x.dtype.name, "shape": [*x.shape], "url": f"/{home.name}/{name}.bin"}
        for name, x in inputs.items()
    ]


def jobs_for(
    folder: Path, entry: Entry, options: Mapping[str, str], peers: Mapping[str, Mapping[str, str]]
) -> dict[str, dict[str, Any]]:
    """Lay out a model's files in the served folder, and describe our page's job and each peer's."""
    home, base = folder / entry.name, f"/{entry.name}"
    lay_out_entry(home, entry)
    link(home / "source.onnx", entry.source())
    inputs = lay_out_inputs(home, entry.inputs())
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
