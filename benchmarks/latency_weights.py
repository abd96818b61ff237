"""Files with quantized weights, against our float file of the same model."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.latency import OPENERS, our_file, race
from benchmarks.measure import Row, print_table
from benchmarks.settings import chosen, settings
from benchmarks.subjects import MODELS


def _rows(target: str) -> Iterator[Row]:
    for entry in chosen(MODELS):
        for weights in ("int8", "int4"):
            files = our_file(entry, target, weights), our_file(entry, target)
            # Rounded weights give other results, which `accuracy` measures.
            yield race(f"{entry.name}, {weights}", target, *files, entry.inputs())


def main(folder: Path) -> None:
    for target in (name for name in OPENERS if name not in settings.without):
        print_table(f"Quantized weights against floats, on {target}", _rows(target), mean=True)
