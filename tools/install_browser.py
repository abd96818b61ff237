"""Install the Chromium builds with WebNN that the tests run on, in a cache outside the checkout.

They are a third party's headless builds for x86-64 Linux, pinned by checksum, and are for tests
only. Usage: python tools/install_browser.py [158] [147]
"""

import hashlib
import io
import os
import platform
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

# By major version: the npm package, and the SHA-256 of its archive.
BUILDS = {
    "158": (
        "@sparticuz/chromium@158.0.1",
        "7501f4d7659320a25c86568246c2ca87f5517860fb4af0e165d67c2e940fb84e",
    ),
    "147": (
        "@sparticuz/chromium@147.0.0",
        "18fe5404ce845594cd7d592fc07f37a19514079ba4d9c27192ad8b908743f16b",
    ),
}


def executable(version: str) -> Path:
    """Where a build is once it is installed."""
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "webnn-bridge"
    return cache / f"chromium-{BUILDS[version][0].rpartition('@')[2]}" / "chromium"


def install(version: str) -> Path:
    """Install a build unless it is there. An interrupted run leaves no half of one."""
    target = executable(version)
    if target.exists():
        return target
    if (sys.platform, platform.machine()) != ("linux", "x86_64"):
        sys.exit("The test builds are for x86-64 Linux. Set BRIDGE_BROWSER to your own Chrome.")
    target.parent.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent.parent) as scratch:
        staged = Path(scratch) / "staged"
        _unpack(_download(*BUILDS[version], Path(scratch)), staged)
        try:
            staged.rename(target.parent)
        except OSError:
            if not target.exists():  # Otherwise a parallel run was first.
                raise
    return target


def _download(package: str, sha256: str, folder: Path) -> Path:
    if shutil.which("npm") is None:
        sys.exit("Installing the test browser needs npm, which comes with Node.js.")
    packed = subprocess.run(["npm", "pack", package], cwd=folder, capture_output=True, text=True)
    if packed.returncode:
        sys.exit(f"npm pack {package} failed:\n{packed.stderr}")
    (archive,) = folder.glob("*.tgz")
    if (found := hashlib.sha256(archive.read_bytes()).hexdigest()) != sha256:
        sys.exit(f"{package} has the checksum {found}, not {sha256}")
    return archive


def _unpack(archive: Path, folder: Path) -> None:
    import brotli  # type: ignore[import-untyped]

    def member(name: str) -> bytes:
        with tarfile.open(archive) as package:
            file = package.extractfile(f"package/bin/{name}.br")
            assert file is not None
            return bytes(brotli.decompress(file.read()))

    folder.mkdir()
    (folder / "chromium").write_bytes(member("chromium"))
    (folder / "chromium").chmod(0o755)
    with tarfile.open(fileobj=io.BytesIO(member("swiftshader.tar"))) as libraries:
        for entry in libraries:
            if (file := libraries.extractfile(entry)) is not None:
                (folder / Path(entry.name).name).write_bytes(file.read())


if __name__ == "__main__":
    if set(sys.argv[1:]) - set(BUILDS):
        sys.exit(__doc__)
    for wanted in sys.argv[1:] or BUILDS:
        print(install(wanted))
