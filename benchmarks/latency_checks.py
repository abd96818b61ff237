"""What the run-time checks cost: the same file with and without them."""

from collections.abc import Iterator
from pathlib import Path

import bridge
from benchmarks.latency import OPENERS, race
from benchmarks.measure import Row, print_table
from benchmarks.settings import chosen, settings
from benchmarks.subjects import MODELS
from bridge.compile import CompileOptions, compile_model
from bridge.formats import FORMATS
from bridge.legalize import load_profile


def _rows(folder: Path, target: str) -> Iterator[Row]:
    profile = load_profile(target)
    format = FORMATS[profile.default_format]
    for entry in chosen(MODELS):
        model = bridge.load(entry.source(), **entry.options)
        checked = compile_model(model, entry.name, profile, CompileOptions()).model
        if count := len(checked.graph.checks):
            files = [folder / f"{name}{format.suffix}" for name in ("checked", "unchecked")]
            format.tools().write(checked, files[0])
            format.tools().write(checked.map(lambda graph: graph.with_checks([])), files[1])
            job = f"{entry.name}, {count} check{'s' * (count > 1)}"
            yield race(job, target, files[0], files[1], entry.inputs())


def main(folder: Path) -> None:
    for target in (name for name in OPENERS if name not in settings.without):
        print_table(f"With run-time checks against without, on {target}", _rows(folder, target))
