"""Files converted with no flag, against their originals, whose sizes are free too."""

from functools import partial
from pathlib import Path

from benchmarks.latency import compare
from models.zoo.dynamic_shapes import DYNAMIC
from models.zoo.entry import Entry
from models.zoo.onnx import run_onnxruntime


def main(folder: Path) -> None:
    entries = [
        Entry(m.name, "", m.source, partial(m.inputs, *m.sizes[0]), run_onnxruntime)
        for m in DYNAMIC
    ]
    compare(folder, "Files with dynamic shapes", entries)
