"""python -m benchmarks [NAME...] [MODEL...] prints Markdown tables."""

import os
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import subjects
from benchmarks.measure import describe_machine
from bridge.extras import switch_off_telemetry

BENCHMARKS = (
    "conversion", "latency", "browser", "polyfill", "flexible", "generation", "experts", "scale",
    "accuracy", "latency_flexible", "latency_quantized", "calibration", "packed",
)  # fmt: skip
MODELS = [entry.name for entry in subjects.WITH_QUANTIZED]

if unknown := set(sys.argv[1:]) - {*BENCHMARKS, *MODELS}:
    known = f"Benchmarks: {', '.join(BENCHMARKS)}. Models: {', '.join(MODELS)}"
    sys.exit(f"{unknown.pop()!r} is neither a benchmark nor a model. {known}")
subjects.wanted.update(set(sys.argv[1:]) & set(MODELS))
switch_off_telemetry()
# An installed package has its bytecode cached, as the peers do.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
print(describe_machine())
for name in [name for name in sys.argv[1:] if name in BENCHMARKS] or BENCHMARKS:
    with TemporaryDirectory() as folder:
        import_module(f"benchmarks.{name}").main(Path(folder))
