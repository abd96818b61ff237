"""The JavaScript that goes into each bundle. `npm run build` writes it from the sources here."""

from functools import cache
from pathlib import Path

from bridge.version import __version__

FOLDER = Path(__file__).parent
LOADER = "webnn-bridge.js"

_ALWAYS = (f"dist/{LOADER}", "dist/webnn-worker.js", "dist/webnn-polyfill.js", "webnn-bridge.d.ts")
_GENERATION = ("dist/webnn-generate.js", "webnn-generate.d.ts")


@cache
def bundled(generation: bool) -> dict[str, bytes]:
    """Each file's content by its name in a bundle."""
    files = [FOLDER / name for name in _ALWAYS + (_GENERATION if generation else ())]
    banner = f"// webnn-bridge {__version__}\n".encode()
    return {file.name: banner + file.read_bytes() for file in files}
