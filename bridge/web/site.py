"""The files that a page needs to run a bundle."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from bridge.web.scripts import FOLDER, bundled
from bridge.web.server import Content


def script_files() -> dict[str, Content]:
    """This version's loader and polyfill, and the pages that use them."""
    pages = {f"pages/{file.name}": file for file in (FOLDER / "pages").iterdir()}
    return {**bundled(), **pages}


def model_files(document: Mapping[str, Any], weights: Mapping[str, Path]) -> dict[str, Content]:
    """A checked bundle as model.json, in UTF-8 however it was saved, and its weights."""
    return {**weights, "model.json": json.dumps(document).encode()}
