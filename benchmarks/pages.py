"""Runs a benchmark's script in a fresh Chromium, with its files served from loopback."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

from tools.install_browser import executable

_FLAGS = [
    "--enable-features=WebMachineLearningNeuralNetwork",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
_GIVE_UP_MILLISECONDS = 90_000


class _Isolated(SimpleHTTPRequestHandler):
    """Cross-origin isolation lets WebAssembly use threads."""

    def end_headers(self) -> None:
        self.send_header("Cross-Origin-Opener-Policy", "same-origin")
        self.send_header("Cross-Origin-Embedder-Policy", "require-corp")
        super().end_headers()

    def copyfile(self, source: Any, outputfile: Any) -> None:
        # As a real server does. Copying in Python would take a core from the browser.
        self.connection.sendfile(source)

    def log_message(self, format: str, *args: Any) -> None:
        pass


@contextmanager
def serving(folder: Path) -> Iterator[str]:
    """Serve a folder, with this package's scripts under /benchmarks."""
    (folder / "benchmarks").symlink_to(Path(__file__).parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Isolated, directory=str(folder))) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def measure_in_page(url: str, script: str, job: Any) -> Any:
    """The result of the script's `measure(job)`. Playwright's error if it fails or hangs."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=executable("158"), args=_FLAGS)
        page = browser.new_page()
        page.goto(url)
        page.evaluate(
            """([script, job]) => void import(script).then((module) => module.measure(job)).then(
                 (value) => (globalThis.outcome = Promise.resolve(value)),
                 (error) => (globalThis.outcome = Promise.reject(error)))""",
            [f"/benchmarks/{script}", job],
        )
        page.wait_for_function("!!globalThis.outcome", polling=500, timeout=_GIVE_UP_MILLISECONDS)
        return page.evaluate("globalThis.outcome")
