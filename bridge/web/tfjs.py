"""TensorFlow.js for the polyfill: fetched once through npm, checked, and kept in a cache."""

import hashlib
import logging
import os
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

from bridge.errors import MissingDependencyError

VERSION = "4.22.0"
# By npm package: the SHA-256 of its archive, and the files that the polyfill loads.
_PACKAGES = {
    "tfjs-core": (
        "e8f8aa285ad0237b901e7d79995a1450993cf11fb1b3cc02f09de167fdaf9496",
        ["tf-core.es2017.min.js"],
    ),
    "tfjs-backend-wasm": (
        "5cd6f5e18657c12fb94f4ec3dcef485c8c1a9ca39f3ef1d261c1cb13c1a231c3",
        ["tf-backend-wasm.es2017.min.js", "tfjs-backend-wasm.wasm", "tfjs-backend-wasm-simd.wasm"],
    ),
    "tfjs-backend-webgpu": (
        "e60089ded350de2a7ec0b367bd44c62a516da312d69a84a3f2e1aa3bb31c97e6",
        ["tf-backend-webgpu.es2017.min.js"],
    ),
}
FILES = tuple(name for _, names in _PACKAGES.values() for name in names)
_TIMEOUT = 300

_log = logging.getLogger(__name__)


def tfjs_file(name: str) -> Path:
    """One of `FILES` in the cache, which is filled the first time."""
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    folder = cache / "webnn-bridge" / f"tfjs-{VERSION}"
    if not (folder / name).is_file():
        _log.warning("Fetching TensorFlow.js %s with npm, into %s", VERSION, folder)
        try:
            folder.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=folder) as scratch:
                _download(Path(scratch))
                for file in FILES:
                    Path(scratch, file).replace(folder / file)
        except (OSError, subprocess.SubprocessError) as error:
            raise MissingDependencyError(f"cannot fetch TensorFlow.js: {error}") from error
    return folder / name


def _download(folder: Path) -> None:
    npm = shutil.which("npm")
    if npm is None:
        raise MissingDependencyError(
            "the polyfill needs TensorFlow.js, which is fetched with npm. Install Node.js."
        )
    command = [npm, "pack", *(f"@tensorflow/{package}@{VERSION}" for package in _PACKAGES)]
    packed = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=_TIMEOUT)
    if packed.returncode:
        raise MissingDependencyError(f"npm could not fetch TensorFlow.js:\n{packed.stderr[-1000:]}")
    for package, (sha256, names) in _PACKAGES.items():
        archive = folder / f"tensorflow-{package}-{VERSION}.tgz"
        if hashlib.sha256(archive.read_bytes()).hexdigest() != sha256:
            raise MissingDependencyError(f"npm gave a {archive.name} with the wrong checksum")
        with tarfile.open(archive) as members:
            for name in names:
                if file := members.extractfile(f"package/dist/{name}"):
                    (folder / name).write_bytes(file.read())
