"""Finds the user's Chrome, Edge or Chromium."""

import os
import shutil
from collections.abc import Iterator
from pathlib import Path

from bridge.errors import MissingDependencyError

# Chromium comes last, because distributions build it without WebNN.
_COMMANDS = (
    "google-chrome", "google-chrome-stable", "google-chrome-beta", "google-chrome-unstable",
    "chrome", "microsoft-edge", "microsoft-edge-stable", "msedge", "chromium", "chromium-browser",
)  # fmt: skip
_MAC_APPS = ("Google Chrome", "Google Chrome Canary", "Microsoft Edge", "Chromium")
_WINDOWS_PROGRAMS = (
    "Google/Chrome/Application/chrome.exe",
    "Microsoft/Edge/Application/msedge.exe",
    "Chromium/Application/chrome.exe",
)


def find_browser() -> Path:
    """The executable that BRIDGE_BROWSER names, or else the first one that is installed."""
    if chosen := os.environ.get("BRIDGE_BROWSER"):
        if found := shutil.which(os.path.expanduser(chosen)):
            return Path(found).absolute()
        raise MissingDependencyError(f"BRIDGE_BROWSER is {chosen}, which is not an executable")
    for candidate in _candidates():
        if found := shutil.which(candidate):
            return Path(found)
    raise MissingDependencyError(
        "running a bundle needs Chrome, Edge or Chromium, and none was found. "
        "Install one, or set BRIDGE_BROWSER to its executable."
    )


def _candidates() -> Iterator[str]:
    yield from _COMMANDS
    for folder in ("/Applications", os.path.expanduser("~/Applications")):
        yield from (f"{folder}/{app}.app/Contents/MacOS/{app}" for app in _MAC_APPS)
    roots = map(os.environ.get, ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"))
    for root in filter(None, roots):
        yield from (os.path.join(root, program) for program in _WINDOWS_PROGRAMS)
