"""The JavaScript that goes into each bundle. `npm run build` writes it from bridge/web."""

from functools import cache
from pathlib import Path

from bridge.version import __version__

FOLDER = Path(__file__).parents[1] / "web"
LOADER = "webnn-bridge.js"
MARK = b"// webnn-bridge "
BANNER = MARK + f"{__version__}\n".encode()

_ON_DEMAND = ("dist/webnn-worker.js", "dist/webnn-polyfill.js", "dist/webnn-gpu.js")
_ALWAYS = (f"dist/{LOADER}", *_ON_DEMAND, "webnn-bridge.d.ts")
_GENERATION = ("dist/webnn-generate.js", "webnn-generate.d.ts")
_TASKS = ("dist/webnn-tasks.js", "webnn-tasks.d.ts")
# The names of those that only some bundles have.
OPTIONAL = tuple(Path(name).name for name in _GENERATION + _TASKS)


@cache
def bundled(generation: bool, tasks: bool = False) -> dict[str, bytes]:
    """Each file's content by its name in a bundle."""
    files = [FOLDER / name for name in _ALWAYS + _GENERATION * generation + _TASKS * tasks]
    return {file.name: BANNER + file.read_bytes() for file in files}
