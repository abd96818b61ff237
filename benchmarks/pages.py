"""Runs a benchmark's script in a fresh Chromium, with its files served from loopback."""

import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, sync_playwright

from tools.install_browser import executable

_FLAGS = [
    "--enable-features=WebMachineLearningNeuralNetwork",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


class _Plain(SimpleHTTPRequestHandler):
    def copyfile(self, source: Any, outputfile: Any) -> None:
        # As a real server does. Copying in Python would take a core from the browser.
        self.connection.sendfile(source)

    def log_message(self, format: str, *args: Any) -> None:
        pass


class _Isolated(_Plain):
    """Cross-origin isolation lets WebAssembly use threads."""

    def end_headers(self) -> None:
        self.send_header("Cross-Origin-Opener-Policy", "same-origin")
        self.send_header("Cross-Origin-Embedder-Policy", "require-corp")
        super().end_headers()


@contextmanager
def serving(folder: Path, *, isolated: bool = True) -> Iterator[str]:
    """Serve a folder, with this package's scripts under /benchmarks."""
    if not (folder / "benchmarks").exists():
        (folder / "benchmarks").symlink_to(Path(__file__).parent)
    handler = partial(_Isolated if isolated else _Plain, directory=str(folder))
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def _memory(browser: Browser) -> dict[str, float]:
    """In MB: the peak of the process that holds the page, and what all processes hold now."""

    def read(process: dict[str, Any], file: str, field: str) -> float:
        text = Path(f"/proc/{process['id']}/{file}").read_text()
        return int(text.partition(field)[2].split()[0]) * 1024 / 1e6

    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return {
        "peak": max(read(p, "status", "VmHWM:") for p in processes if p["type"] == "renderer"),
        "held": sum(read(p, "smaps_rollup", "Pss:") for p in processes),
    }


def measure_in_page(
    url: str, script: str, job: Any, *, webnn: bool = True, seconds: int = 90
) -> Any:
    """The object that the script's `measure(job)` gives, with the browser's memory.

    Playwright's error if it fails, or takes over `seconds`.
    The browser without WebNN is Debian's Chromium.
    """
    program = executable("158") if webnn else shutil.which("chromium") or "chromium"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=_FLAGS)
        page = browser.new_page()
        page.goto(url)
        page.evaluate(
            """([script, job]) => void import(script).then((module) => module.measure(job)).then(
                 (value) => (globalThis.outcome = Promise.resolve(value)),
                 (error) => (globalThis.outcome = Promise.reject(error)))""",
            [f"/benchmarks/{script}", job],
        )
        page.wait_for_function("!!globalThis.outcome", polling=200, timeout=seconds * 1000)
        return page.evaluate("globalThis.outcome") | _memory(browser)
