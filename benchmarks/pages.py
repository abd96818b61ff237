"""Runs a benchmark's script in a fresh Chromium, with its files served from loopback."""

import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from playwright.sync_api import Playwright, sync_playwright

from tools.install_browser import executable

_FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
_WEBNN_FLAG = "--enable-features=WebMachineLearningNeuralNetwork"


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


class Tab:
    """A fresh browser with one page. The one without WebNN is Debian's Chromium."""

    def __init__(self, playwright: Playwright, url: str, *, webnn: bool) -> None:
        program = executable("158") if webnn else shutil.which("chromium") or "chromium"
        flags = [*_FLAGS, _WEBNN_FLAG] if webnn else _FLAGS
        self._browser = playwright.chromium.launch(executable_path=program, args=flags)
        self._page = self._browser.new_page()
        self._page.goto(url)

    def call(self, script: str, function: str, job: Any = None, seconds: int = 90) -> Any:
        """What a script's function gives. Playwright's error if it fails or takes longer."""
        self._page.evaluate(
            """([script, name, job]) => {
              globalThis.outcome = undefined;
              const result = import(script).then((module) => module[name](job));
              result.finally(() => (globalThis.outcome = result));
            }""",
            [f"/benchmarks/{script}", function, job],
        )
        self._page.wait_for_function("!!globalThis.outcome", polling=50, timeout=seconds * 1000)
        return self._page.evaluate("globalThis.outcome")

    def memory(self) -> dict[str, float]:
        """In MB: the peak of the page's process, all processes' peaks, and what they hold now."""

        def read(process: dict[str, Any], file: str, field: str) -> float:
            text = Path(f"/proc/{process['id']}/{file}").read_text()
            return int(text.partition(field)[2].split()[0]) * 1024 / 1e6

        session = self._browser.new_browser_cdp_session()
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        return {
            "peak": max(read(p, "status", "VmHWM:") for p in processes if p["type"] == "renderer"),
            "peaks": sum(read(p, "status", "VmHWM:") for p in processes),
            "held": sum(read(p, "smaps_rollup", "Pss:") for p in processes),
        }

    def close(self) -> None:
        self._browser.close()


def measure_in_page(url: str, script: str, job: Any, *, webnn: bool = True) -> Any:
    """The object that the script's `measure(job)` gives, with the browser's memory."""
    with sync_playwright() as playwright:
        tab = Tab(playwright, url, webnn=webnn)
        return tab.call(script, "measure", job, seconds=1800) | tab.memory()
