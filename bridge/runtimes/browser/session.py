"""A headless browser with one page, kept for the life of the process.

The driver lives in a thread with its own event loop, so any thread and any loop can call it.
"""

import asyncio
import atexit
import json
import math
import os
import secrets
import threading
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

from bridge.errors import RunError, UsageError
from bridge.extras import require_module
from bridge.serve.server import Folder, Server
from bridge.serve.site import script_files

T = TypeVar("T")

FLAGS = (
    "--enable-features=WebMachineLearningNeuralNetwork",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
)
_DEFAULT_TIMEOUT = 600.0
_START_TIMEOUT = 120.0
_CLOSE_TIMEOUT = 10.0
# Arguments and results travel as JSON text, in which any key is safe.
_CALL = """async (argument) => {
  try {
    return JSON.stringify({ result: await (%s)(JSON.parse(argument)) });
  } catch (error) {
    return JSON.stringify({ error: String(error?.message ?? error) });
  }
}"""


class BrowserSession:
    def __init__(self, executable: Path) -> None:
        self._playwright = require_module("playwright.async_api", "Running a model in a browser")
        self._executable = executable
        self._server = Server()
        blank = b'<!doctype html><title>webnn-bridge</title><link rel="icon" href="data:,">'
        self._server.folders[""] = Folder({**script_files(), "index.html": blank})
        self._driver: Any = None
        self._browser: Any = None
        self._page: Any = None
        self._turn = asyncio.Lock()
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=self._loop.run_forever, name="browser", daemon=True).start()

    @contextmanager
    def serving(self, folder: Folder) -> Iterator[str]:
        """Serve a folder during the block, and give its path. The loader is /webnn-bridge.js."""
        name = secrets.token_hex(16)
        self._server.folders[name] = folder
        try:
            yield f"/{name}/"
        finally:
            del self._server.folders[name]

    def call(self, function: str, argument: Any = None) -> Any:
        """Call a JavaScript function in the page with JSON, and return its JSON result."""
        reply = json.loads(self._wait(self._call(function, json.dumps(argument), _timeout())))
        if "error" in reply:
            raise RunError(reply["error"])
        return reply.get("result")

    def close(self) -> None:
        self._wait(self._stop())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._server.close()

    def _wait(self, work: Coroutine[Any, Any, T]) -> T:
        future = asyncio.run_coroutine_threadsafe(work, self._loop)
        try:
            return future.result()
        finally:
            future.cancel()  # After Ctrl-C, the work would go on.

    async def _call(self, function: str, argument: str, timeout: float) -> str:
        async with self._turn:
            try:
                await self._ensure_page()
                evaluation = self._page.evaluate(_CALL % function, argument)
                return str(await asyncio.wait_for(evaluation, timeout))
            except BaseException as error:
                # The page has crashed or is stuck. The next call starts a new browser.
                await self._stop()
                if isinstance(error, TimeoutError):
                    raise RunError(
                        f"the browser gave no answer in {timeout:g} s. "
                        "Set BRIDGE_BROWSER_TIMEOUT to wait longer."
                    ) from None
                if isinstance(error, Exception) and not isinstance(error, RunError):
                    raise RunError(f"the browser stopped: {_first_line(error)}") from error
                raise

    async def _ensure_page(self) -> None:
        with suppress(Exception):
            if self._page and await asyncio.wait_for(self._page.evaluate("true"), _CLOSE_TIMEOUT):
                return
        await self._stop()
        try:
            await asyncio.wait_for(self._start(), _START_TIMEOUT)
        except Exception as error:
            raise RunError(f"{self._executable} did not start: {_first_line(error)}") from error

    async def _start(self) -> None:
        self._driver = await self._playwright.async_playwright().start()
        # A temporary profile, since Chromium keeps Core ML from an incognito window.
        launch = self._driver.chromium.launch_persistent_context
        self._browser = await launch("", executable_path=self._executable, args=FLAGS)
        self._page = self._browser.pages[0]
        await self._page.goto(self._server.url)

    async def _stop(self) -> None:
        steps = [self._browser and self._browser.close, self._driver and self._driver.stop]
        self._driver = self._browser = self._page = None
        for step in filter(None, steps):
            with suppress(Exception):
                await asyncio.wait_for(step(), _CLOSE_TIMEOUT)


def _first_line(error: Exception) -> str:
    return str(error).partition("\n")[0] or "it gave no answer"


def _timeout() -> float:
    given = os.environ.get("BRIDGE_BROWSER_TIMEOUT") or _DEFAULT_TIMEOUT
    with suppress(ValueError):
        if 0 < float(given) < math.inf:
            return float(given)
    raise UsageError(f"BRIDGE_BROWSER_TIMEOUT must be a number of seconds, not {given!r}")


# By process too, because a forked child has none of its parent's threads.
_sessions: dict[tuple[int, Path], BrowserSession] = {}
_sessions_lock = threading.Lock()


def session_for(executable: Path) -> BrowserSession:
    with _sessions_lock:
        if (key := (os.getpid(), executable)) not in _sessions:
            _sessions[key] = BrowserSession(executable)
        return _sessions[key]


@atexit.register
def close_sessions() -> None:
    with _sessions_lock:
        for key in [key for key in _sessions if key[0] == os.getpid()]:
            _sessions.pop(key).close()
