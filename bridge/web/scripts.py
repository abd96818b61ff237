"""The JavaScript that goes into each bundle."""

import re
from functools import cache
from pathlib import Path

from bridge.version import __version__

FOLDER = Path(__file__).parent
LOADER = "webnn-bridge.js"

_IMPORT = re.compile(r'^import \{[^}]*\} from "(\./[\w-]+\.js)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export ", re.MULTILINE)
_DOC_COMMENT = re.compile(r"^ */\*\*(?:(?!\*/).)*\*/\n|/\*\*(?:(?!\*/).)*\*/ ", re.M | re.DOTALL)


@cache
def bundled(generation: bool) -> dict[str, bytes]:
    """Each file's content by its name in a bundle."""
    texts = {
        LOADER: _link(FOLDER / "loader" / "index.js"),
        "webnn-polyfill.js": _link(FOLDER / "polyfill" / "index.js"),
        "webnn-bridge.d.ts": (FOLDER / "webnn-bridge.d.ts").read_text("utf-8"),
    }
    if generation:
        texts["webnn-generate.js"] = _link(FOLDER / "generation" / "index.js")
        texts["webnn-generate.d.ts"] = (FOLDER / "webnn-generate.d.ts").read_text("utf-8")
    banner = f"// webnn-bridge {__version__}\n"
    return {name: (banner + text).encode() for name, text in texts.items()}


def _link(entry: Path) -> str:
    """A module and those that it imports as one file, so that a page makes one request.

    They end up in one scope: their top-level names must differ, and imports cannot rename.
    """
    parts: dict[Path, str] = {}

    def add(module: Path) -> None:
        text = module.read_text("utf-8")
        for name in _IMPORT.findall(text):
            if module.parent / name not in parts:
                add(module.parent / name)
        text = _DOC_COMMENT.sub("", _IMPORT.sub("", text))
        parts[module] = text if module == entry else _EXPORT.sub("", text)

    add(entry)
    return re.sub(r"\n{3,}", "\n\n", "\n".join(parts.values()))
