"""LiteRT.js, which is too large to ship. npm installs it once, as the lock file here pins it."""

import logging
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from bridge.errors import MissingDependencyError

_log = logging.getLogger(__name__)

# By its name in a bundle, the folder of each file in node_modules.
FILES = {
    f"litert_wasm_{build}internal.{suffix}": "@litertjs/core/wasm"
    for build in ("", "compat_", "threaded_")
    for suffix in ("js", "wasm")
}
for _name in ("builder", "byte-buffer", "constants", "encoding", "utils"):
    FILES[f"{_name}.js"] = "flatbuffers/mjs"
FILES["LICENSE"] = "flatbuffers"
# LiteRT.js's own loader takes its scripts through a tag or importScripts(), and a module worker
# has neither. The parameters let the polyfill say how many threads start, and end them.
_AS_MODULE = b"""\
// LiteRT.js (Apache-2.0). webnn-bridge added the function around it.
export default function factory({ Worker, navigator, dbg }) {
%b
return ModuleFactory;
}
if (globalThis.name === "em-pthread") factory({ Worker, navigator, dbg: console.debug });
"""


def cached_file(name: str) -> Path:
    """One of `FILES` in the cache, which is filled the first time."""
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    folder = cache / "webnn-bridge" / "litert-2.5.3"
    if not (folder / name).is_file():
        if not (npm := shutil.which("npm")):
            raise MissingDependencyError("LiteRT.js is fetched with npm. Install Node.js.")
        _log.warning("Fetching LiteRT.js with npm, into %s", folder)
        try:
            folder.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=folder) as scratch:
                _install(npm, Path(scratch))
        except (OSError, subprocess.SubprocessError) as error:
            reason = getattr(error, "stderr", None) or error
            raise MissingDependencyError(f"cannot fetch LiteRT.js: {reason}") from error
    return folder / name


def _install(npm: str, scratch: Path) -> None:
    for manifest in Path(__file__).parent.glob("*.json"):
        shutil.copy(manifest, scratch)
    command = [npm, "ci", "--ignore-scripts", "--no-audit"]
    subprocess.run(command, cwd=scratch, capture_output=True, text=True, timeout=300, check=True)
    for name, package in FILES.items():
        if (file := scratch / "node_modules" / package / name).match("litert_*.js"):
            file.write_bytes(_AS_MODULE % file.read_bytes())
        file.replace(scratch.parent / name)
