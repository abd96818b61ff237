"""The polyfill's engines: fetched once through npm, checked, and kept in a cache."""

import hashlib
import logging
import os
import shutil
import subprocess
import tarfile
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from bridge.errors import MissingDependencyError

_TIMEOUT = 300
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    sha256: str
    # Paths in the archive, by the name under which the polyfill loads them.
    files: Mapping[str, str]

    @property
    def archive(self) -> str:
        return f"{self.name.removeprefix('@').replace('/', '-')}-{self.version}.tgz"


@dataclass(frozen=True)
class Engine:
    title: str
    # Its name in the cache, which changes whenever the files do.
    release: str
    packages: tuple[Package, ...]
    npm_flags: tuple[str, ...] = ()

    @property
    def files(self) -> list[str]:
        return [name for package in self.packages for name in package.files]

    @property
    def folder(self) -> Path:
        cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
        return cache / "webnn-bridge" / self.release

    def file(self, name: str) -> Path:
        """One of `files` in the cache, which is filled the first time."""
        folder = self.folder
        if not (folder / name).is_file():
            _log.warning("Fetching %s with npm, into %s", self.title, folder)
            try:
                folder.mkdir(parents=True, exist_ok=True)
                with tempfile.TemporaryDirectory(dir=folder) as scratch:
                    self._download(Path(scratch))
                    for file in self.files:
                        Path(scratch, file).replace(folder / file)
            except (OSError, subprocess.SubprocessError) as error:
                raise MissingDependencyError(f"cannot fetch {self.title}: {error}") from error
        return folder / name

    def _download(self, folder: Path) -> None:
        npm = shutil.which("npm")
        if npm is None:
            raise MissingDependencyError(
                f"a page needs {self.title}, which is fetched with npm. Install Node.js."
            )
        wanted = [f"{package.name}@{package.version}" for package in self.packages]
        command = [npm, "pack", *self.npm_flags, *wanted]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=_TIMEOUT)
        if done.returncode:
            raise MissingDependencyError(
                f"npm could not fetch {self.title}:\n{done.stderr[-1000:]}"
            )
        for package in self.packages:
            archive = folder / package.archive
            if hashlib.sha256(archive.read_bytes()).hexdigest() != package.sha256:
                raise MissingDependencyError(f"npm gave a {archive.name} with the wrong checksum")
            with tarfile.open(archive) as members:
                for name, path in package.files.items():
                    if file := members.extractfile(f"package/{path}"):
                        (folder / name).write_bytes(_as_module(path, file.read()))


# LiteRT.js's own loader takes these scripts through a tag or importScripts(), and a module worker
# has neither. The parameters let the polyfill say how many threads start, and end them.
_LITERT_MODULE = b"""\
// LiteRT.js (Apache-2.0). webnn-bridge added the function around it.
export default function factory({ Worker, navigator, dbg }) {
%b
return ModuleFactory;
}
if (globalThis.name === "em-pthread") factory({ Worker, navigator, dbg: console.debug });
"""


def _as_module(path: str, content: bytes) -> bytes:
    return _LITERT_MODULE % content if PurePosixPath(path).match("litert_*.js") else content


def _under(folder: str, *names: str) -> dict[str, str]:
    return {name: f"{folder}/{name}" for name in names}


_LITERT_BUILDS = [
    f"litert_wasm_{build}internal.{suffix}"
    for build in ("", "compat_", "threaded_")
    for suffix in ("js", "wasm")
]
_LITERT = (
    Package(
        "@litertjs/core",
        "2.5.3",
        "a97660833e9e7e1063c95e12016718881240b14f7438728a2f62785e912d30fd",
        _under("wasm", *_LITERT_BUILDS),
    ),
    Package(
        "flatbuffers",
        "25.9.23",
        "484129ef89da43decec3d004810863a70fad9b2aa6df6246602e58d9ba207d26",
        _under("mjs", "builder.js", "byte-buffer.js", "constants.js", "encoding.js", "utils.js")
        | {"LICENSE": "LICENSE"},
    ),
)
# By the folder in which the polyfill looks for each.
ENGINES = {"litert": Engine("LiteRT.js", "litert-2.5.3", _LITERT)}
