"""One real model: where it comes from, how to convert it, and what it should compute."""

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from numpy.typing import NDArray

Arrays = dict[str, NDArray[Any]]

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "webnn-bridge" / "zoo"


def cached(name: str, make: Callable[[Path], object]) -> Path:
    """A file or folder in the cache. `make` writes it the first time, at the path it is given."""
    path = CACHE / name
    if not path.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=CACHE) as staging:
            make(Path(staging) / name)
            (Path(staging) / name).replace(path)
    return path


def from_wheel(requirement: str, member: str) -> Path:
    """A model that its makers publish inside a wheel. Nothing is installed."""

    def unpack(folder: Path) -> None:
        pip = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps"]
        subprocess.run([*pip, "--only-binary=:all:", "-d", folder, requirement], check=True)
        shutil.unpack_archive(wheel := next(folder.glob("*.whl")), folder, "zip")
        wheel.unlink()

    return cached(requirement.replace("==", "-"), unpack) / member


@dataclass(frozen=True)
class KnownMiss:
    """A `share` of an output's elements may be off by so many `times` the tolerance.

    Such a test is reported, and not passed.
    """

    reason: str
    share: float
    times: float


@dataclass(frozen=True)
class Entry:
    name: str  # unique across the frameworks
    origin: str  # where the model is published, and how it is exported
    source: Callable[[], Any]  # a path or an object, for bridge.convert
    inputs: Callable[[], Arrays]
    reference: Callable[[Any, Arrays], Arrays]  # runs the source in its own framework
    options: Mapping[str, Any] = field(default_factory=dict)  # for bridge.convert
    # Runs the model in float64, where float32's own rounding comes near the tolerance.
    exact_reference: Callable[[Any, Arrays], Arrays] | None = None
    known_miss: KnownMiss | None = None
    rtol: float = 1e-3
    atol: float = 1e-4

    def expected(self) -> Arrays:
        """The source framework's outputs for `inputs()`, in order."""
        return self._recorded(self.name, self.reference)

    def exact(self) -> Arrays | None:
        run = self.exact_reference
        return None if run is None else self._recorded(f"{self.name}.float64", run)

    def _recorded(self, name: str, run: Callable[[Any, Arrays], Arrays]) -> Arrays:
        inputs = self.inputs()
        digest = hashlib.sha256(b"".join(x.tobytes() for x in inputs.values())).hexdigest()[:12]

        def record(path: Path) -> None:
            np.savez(path, allow_pickle=False, **run(self.source(), inputs))

        with np.load(cached(f"{name}.{digest}.npz", record)) as outputs:
            return dict(outputs)
