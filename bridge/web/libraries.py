"""Hugging Face's two scripts that `pipeline` loads. Like the engines, they come through npm."""

import logging
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from bridge.errors import MissingDependencyError
from bridge.web.engines import Engine, Package
from bridge.web.scripts import BANNER

TOKENIZERS, JINJA = "webnn-tokenizers.js", "webnn-jinja.js"
_log = logging.getLogger(__name__)


def _library(file: str, name: str, version: str, path: str, sha256: str) -> Engine:
    package = Package(f"@huggingface/{name}", version, sha256, {file: path, "LICENSE": "LICENSE"})
    # A conversion goes on without these, so it does not wait long for a registry.
    patience = ("--fetch-retries=0", "--fetch-timeout=20000")
    return Engine(package.name, f"huggingface-{name}-{version}", (package,), patience)


LIBRARIES = {
    TOKENIZERS: _library(
        TOKENIZERS,
        "tokenizers",
        "0.2.0",
        "dist/tokenizers.min.mjs",
        "2800014c83b8186b2e4210c20672f1fb65a12cef85d7e95e0f2003e022611b4a",
    ),
    JINJA: _library(
        JINJA,
        "jinja",
        "0.5.13",
        "dist/index.js",
        "f191fb8332ae4d5cdf73682ced93ccc58c25021cf338ae0795f7652985c2c0e1",
    ),
}


def needed_by(metadata: Mapping[str, Any]) -> list[str]:
    task = metadata.get("task")
    needs = {"tokenizer": TOKENIZERS, "chatTemplate": JINJA}
    return [name for key, name in needs.items() if isinstance(task, Mapping) and key in task]


def script(name: str) -> Path:
    """A library in the cache, which is filled the first time."""
    return LIBRARIES[name].file(name)


def for_bundle(name: str) -> bytes:
    """A library with its licence, marked so that a later conversion may replace it."""
    library = LIBRARIES[name]
    heading = f"/*! {library.title} {library.packages[0].version}, unchanged.\n\n".encode()
    licence = library.file("LICENSE").read_bytes()
    return BANNER + heading + licence + b"*/\n" + script(name).read_bytes()


def within_reach(metadata: Mapping[str, Any]) -> dict[str, bytes]:
    """The libraries that a bundle needs, or a warning of how to add them later."""
    names = needed_by(metadata)
    is_offline = os.environ.get("HF_HUB_OFFLINE", "").upper() in ("1", "ON", "YES", "TRUE")
    try:
        if is_offline and not all((LIBRARIES[name].folder / name).is_file() for name in names):
            raise MissingDependencyError("HF_HUB_OFFLINE keeps this machine offline")
        return {name: for_bundle(name) for name in names}
    except MissingDependencyError as error:
        _log.warning(
            "The bundle lacks %s, which only pipeline() needs. "
            "Add that later with `webnn-bridge polyfill BUNDLE`. The cause: %s",
            " and ".join(LIBRARIES[name].title for name in names),
            str(error).partition("\n")[0].rstrip(":"),
        )
        return {}
