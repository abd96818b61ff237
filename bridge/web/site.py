"""The files that a page needs to run a bundle."""

import json
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

from bridge.web.scripts import FOLDER, bundled
from bridge.web.server import Content
from bridge.web.tfjs import FILES, tfjs_file


def script_files() -> dict[str, Content]:
    """This version's loader, polyfill and pages. TensorFlow.js is fetched if a page asks for it."""
    pages = {f"pages/{file.name}": file for file in (FOLDER / "pages").iterdir()}
    tfjs = {f"tfjs/{name}": partial(tfjs_file, name) for name in FILES}
    return {**bundled(), **pages, **tfjs}


def model_files(document: Mapping[str, Any], weights: Mapping[str, Path]) -> dict[str, Content]:
    """A checked bundle as model.json, in UTF-8 however it was saved, and its weights."""
    return {**weights, "model.json": json.dumps(document).encode()}
