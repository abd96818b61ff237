"""Files converted with no flag, against their originals, whose sizes are free too."""

from functools import partial
from pathlib import Path

from benchmarks.latency import compare
from models.zoo.entry import Entry
from models.zoo.flexible import FLEXIBLE
from models.zoo.onnx import run_onnxruntime


def main(folder: Path) -> None:
    entries = [
        Entry(m.name, "", m.source, partial(m.inputs, *m.sizes[0]), run_onnxruntime)
        for m in FLEXIBLE
    ]
    compare(folder, "Flexible files", entries)
