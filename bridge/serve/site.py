"""The files that a page needs to run a bundle."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from bridge.bundle.scripts import FOLDER, bundled
from bridge.errors import InputError
from bridge.serve.server import Content


def main_json(bundle: Path) -> Path:
    """A bundle's main file, from that file or its folder."""
    path = bundle / "model.json" if bundle.is_dir() else bundle
    if not (path.is_file() and path.suffix.lower() == ".json"):
        raise InputError(
            f"{bundle} is not a bundle for a browser. Make one with `webnn-bridge convert`."
        )
    return path


def script_files() -> dict[str, Content]:
    """This version's scripts, and their sources for the pages."""
    sources = {file.relative_to(FOLDER).as_posix(): file for file in FOLDER.glob("*/**/*.*")}
    return {**bundled(generation=True, tasks=True), **sources}


def model_files(document: Mapping[str, Any], files: Mapping[str, Path]) -> dict[str, Content]:
    """A checked bundle as model.json, in UTF-8 however it was saved, and its other files."""
    return {**files, "model.json": json.dumps(document).encode()}
