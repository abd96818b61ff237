"""A page that races onnxruntime-web on WebGPU, for anyone who has a GPU."""

import json
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

from benchmarks import language_model, subjects
from benchmarks.pages import serving
from benchmarks.settings import chosen
from benchmarks.sites import BUILDS, jobs_for
from benchmarks.token_race import TEXT

_OURS = {"backend": "polyfill", "deviceType": "gpu"}
_PEER = {"script": f"{BUILDS}/ort.webgpu.min.mjs", "provider": "webgpu"}


def lay_out(folder: Path, prompt: int, tokens: int) -> list[dict[str, Any]]:
    """Write both sides' files, and describe the races as webgpu.js takes them."""
    races = []
    for entry in chosen(subjects.MODELS):
        sides = jobs_for(folder, entry, _OURS, {"onnxruntime-web": _PEER})
        races.append({"name": entry.name, "script": "browser.js", "sides": sides})
    for model in chosen(language_model.MODELS[:1]):
        work = {"prompt": model.encode(TEXT)[:prompt], "count": tokens, "inputs": [], "threads": 1}
        ours = language_model.our_jobs(folder, model, ["int4"])["int4"]
        peer = language_model.peer_job(folder, model, "onnxruntime-q4")
        sides = {
            "ours": ours | work | {"options": _OURS},
            "onnxruntime-web": peer | work | {"options": _PEER},
        }
        races.append({"name": f"{model.name}, a token", "script": "generation.js", "sides": sides})
    (folder / "races.json").write_text(json.dumps(races))
    return races


def main(folder: Path) -> None:
    lay_out(folder, prompt=32, tokens=33)
    with serving(folder) as url, suppress(KeyboardInterrupt):
        print(f"Open {url}benchmarks/webgpu.html in a browser with a GPU. Ctrl-C ends this.")
        threading.Event().wait()
