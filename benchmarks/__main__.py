"""python -m benchmarks [NAME...] prints Markdown tables."""

import os
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import describe_machine
from bridge.extras import switch_off_telemetry

BENCHMARKS = ("conversion", "latency", "browser", "generation", "scale", "accuracy")

if unknown := set(sys.argv[1:]) - set(BENCHMARKS):
    sys.exit(f"no benchmark {unknown.pop()!r}. There are: {', '.join(BENCHMARKS)}")
switch_off_telemetry()
# An installed package has its bytecode cached, as the peers do.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
print(describe_machine())
for name in sys.argv[1:] or BENCHMARKS:
    with TemporaryDirectory() as folder:
        import_module(f"benchmarks.{name}").main(Path(folder))
