"""The browsers that tests run on."""

import atexit
import os
import shutil
import tempfile
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import pytest

from bridge.runtimes.browser import session
from bridge.serve.server import Folder
from tools import install_browser


def use_native_browser():
    """Send every `bridge.run` to Chromium 158, and make a fall back to the polyfill an error."""
    os.environ.setdefault("BRIDGE_BROWSER", str(install_browser.executable("158")))
    os.environ.setdefault("BRIDGE_BROWSER_BACKEND", "native")


def chromium(version):
    """A test build with WebNN: "158" or "147"."""
    path = install_browser.executable(version)
    return path if path.exists() else _missing(f"run tools/install_browser.py {version}")


def debian_chromium():
    """A browser without WebNN."""
    return shutil.which("chromium") or _missing("Debian's chromium is not installed")


@cache
def with_software_gpu():
    """Debian's Chromium with WebGPU on SwiftShader, which computes on the CPU."""
    folder = tempfile.mkdtemp()
    atexit.register(shutil.rmtree, folder)
    launcher = Path(folder, "chromium")
    flags = "--enable-unsafe-webgpu --use-webgpu-adapter=swiftshader"
    launcher.write_text(f'#!/bin/sh\nexec {debian_chromium()} {flags} "$@"\n')
    launcher.chmod(0o755)
    return launcher


@contextmanager
def using(executable, backend="native", device="cpu"):
    """Send `bridge.run` to another browser or backend ("auto", "polyfill") inside the block."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("BRIDGE_BROWSER", str(executable))
        patch.setenv("BRIDGE_BROWSER_BACKEND", backend)
        patch.setenv("BRIDGE_BROWSER_DEVICE", device)
        yield


@contextmanager
def preferring_nchw():
    """Give `bridge.run` the graph passes that Chromium runs on Windows and macOS."""
    page = session()
    script = Path(__file__).with_name("web") / "prefers-nchw.js"
    with page.serving(Folder({script.name: script})) as address:
        page.call("async (url) => (await import(url)).preferNchw()", address + script.name)
    try:
        yield
    finally:
        page.call("() => globalThis.restoreBuilder?.()")


def _missing(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
