"""Runs a benchmark's script in a fresh Chromium, with its files served from loopback."""

import shutil
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from playwright.sync_api import Playwright, sync_playwright

from tools.install_browser import executable

# For a page's compiler and spinning threads to come to rest.
PAUSE_SECONDS = 0.3
_SAMPLE_SECONDS, _SETTLED_MEGABYTES = 0.02, 2
_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    # A peer must not fall back on its CDN.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
_WEBNN_FLAG = "--enable-features=WebMachineLearningNeuralNetwork"


class _Plain(SimpleHTTPRequestHandler):
    def copyfile(self, source: Any, outputfile: Any) -> None:
        # As a real server does. Copying in Python would take a core from the browser.
        with suppress(ConnectionError):  # A page may read only the headers.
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


def _megabytes(processes: list[int]) -> float:
    """Anonymous and shared memory. The browser's own code is left out, as others share it."""
    kibibytes = 0
    for process in processes:
        with suppress(FileNotFoundError, ProcessLookupError):  # It has ended.
            for line in Path(f"/proc/{process}/status").read_text().splitlines():
                if line.startswith(("RssAnon:", "RssShmem:")):
                    kibibytes += int(line.split()[1])
    return kibibytes * 1024 / 1e6


class Tab:
    """A fresh browser with one page. The one without WebNN is Debian's Chromium."""

    def __init__(
        self, playwright: Playwright, url: str, *, webnn: bool, more_flags: Sequence[str] = ()
    ) -> None:
        program = executable("158") if webnn else shutil.which("chromium") or "chromium"
        flags = [*_FLAGS, _WEBNN_FLAG] if webnn else _FLAGS
        # A temporary profile on disk. Without one, a peer's file cache would count as memory.
        context = playwright.chromium.launch_persistent_context(
            "", executable_path=program, args=[*flags, *more_flags]
        )
        assert context.browser
        self._browser, self._page = context.browser, context.pages[0]
        self._page.goto(url)
        self.requests: list[str] = []
        context.on("request", lambda request: self.requests.append(request.url))
        self._idle = self._peak = self._at_rest()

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

    def _processes(self) -> list[int]:
        session = self._browser.new_browser_cdp_session()
        return [
            process["id"] for process in session.send("SystemInfo.getProcessInfo")["processInfo"]
        ]

    def _at_rest(self) -> float:
        """The idle browser's memory, once its own pages and services have started."""
        samples = [_megabytes(self._processes())]
        while len(samples) < 3 or max(samples[-3:]) - min(samples[-3:]) > _SETTLED_MEGABYTES:
            time.sleep(PAUSE_SECONDS)
            samples.append(_megabytes(self._processes()))
        return samples[-1]

    @contextmanager
    def watched(self) -> Iterator[None]:
        """Sample the memory meanwhile, for its peak. Turns go unwatched, since this takes time."""
        processes, done = self._processes(), threading.Event()

        def watch() -> None:
            while not done.wait(_SAMPLE_SECONDS):
                self._peak = max(self._peak, _megabytes(processes))

        threading.Thread(target=watch, daemon=True).start()
        try:
            yield
        finally:
            done.set()

    def memory(self) -> dict[str, float]:
        """In MB above the idle browser, over all its processes: the peak, and what is held now."""
        held = _megabytes(self._processes())
        return {"peak": max(self._peak, held) - self._idle, "held": held - self._idle}

    def close(self) -> None:
        self._browser.close()


def measure_in_page(url: str, script: str, job: Any, *, webnn: bool = True) -> Any:
    """The object that the script's `measure(job)` gives, with the browser's memory."""
    with sync_playwright() as playwright:
        tab = Tab(playwright, url, webnn=webnn)
        return tab.call(script, "measure", job, seconds=1800) | tab.memory()
