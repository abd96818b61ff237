"""Interleaved measurement, so that a noisy machine slows both sides alike."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")


def interleave(jobs: Mapping[str, Callable[[], T]], rounds: int) -> dict[str, list[T]]:
    """Run each job once a round, with a different one first each time."""
    names = list(jobs)
    results: dict[str, list[T]] = {name: [] for name in names}
    for turn in range(rounds):
        first = turn % len(names)
        for name in names[first:] + names[:first]:
            results[name].append(jobs[name]())
    return results


def timed(job: Callable[[], object]) -> float:
    started = time.perf_counter()
    job()
    return time.perf_counter() - started


@dataclass(frozen=True)
class Usage:
    seconds: float
    peak_megabytes: float
    private_megabytes: float
    output: str


def run_python(*arguments: object) -> Usage:
    """Run a whole Python process. Peak memory counts mapped files; private memory does not."""
    command = [sys.executable, *map(str, arguments)]
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
        started = time.perf_counter()
        process = subprocess.Popen(command, stdout=output, stderr=errors)
        # The kernel's own peak for a child would start from this process's size.
        peaks = {"VmHWM": 0.0, "RssAnon": 0.0}
        while process.poll() is None:
            for line in Path(f"/proc/{process.pid}/status").read_text().splitlines():
                if (name := line.partition(":")[0]) in peaks:
                    peaks[name] = max(peaks[name], int(line.split()[1]) * 1024 / 1e6)
            time.sleep(0.005)
        seconds = time.perf_counter() - started
        output.seek(0)
        errors.seek(0)
        if process.returncode:
            raise RuntimeError(f"{' '.join(command)} failed:\n{errors.read()}")
        return Usage(seconds, peaks["VmHWM"], peaks["RssAnon"], output.read())


@dataclass(frozen=True)
class Row:
    """Paired samples of one job: ours, and the peer's from the same rounds."""

    job: str
    unit: str
    ours: Sequence[float]
    theirs: Sequence[float]
    peer: str = ""

    @property
    def ratio(self) -> float:
        return statistics.median(a / b for a, b in zip(self.ours, self.theirs, strict=True))

    def spread(self, samples: Sequence[float]) -> str:
        """The median and the quartiles."""
        if len(samples) == 1:
            return f"{samples[0]:.4g} {self.unit}"
        low, median, high = statistics.quantiles(samples, method="inclusive")
        digits = 0 if median >= 100 else 1 if median >= 10 else 2
        return f"{median:.{digits}f} {self.unit} ({low:.{digits}f} to {high:.{digits}f})"


def print_table(title: str, rows: Iterable[Row], *, mean: bool = False) -> None:
    print(f"\n### {title}\n\n| Job | Ours | Peer | Ratio |\n|---|---|---|---|", flush=True)
    ratios = []
    for row in rows:
        peer = row.spread(row.theirs) + (f", {row.peer}" if row.peer else "")
        print(f"| {row.job} | {row.spread(row.ours)} | {peer} | {row.ratio:.2f} |", flush=True)
        ratios.append(row.ratio)
    if mean:
        print(f"| geometric mean | | | {statistics.geometric_mean(ratios):.2f} |", flush=True)


def describe_machine() -> str:
    lines = Path("/proc/cpuinfo").read_text().splitlines()
    name = next((line.partition(":")[2] for line in lines if "model name" in line), "unknown CPU")
    return f"{name.strip()}, {os.cpu_count()} cores, Python {sys.version.split()[0]}"
