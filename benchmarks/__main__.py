"""Speed and memory against the peers, as Markdown tables."""

import argparse
import os
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import encoder_decoders, language_model, subjects, tasks
from benchmarks.measure import describe_machine
from benchmarks.settings import settings
from bridge.extras import switch_off_telemetry

BENCHMARKS = (
    "conversion", "latency", "browser", "polyfill", "flexible", "language_model",
    "encoder_decoders", "generation", "experts", "scale", "accuracy", "latency_flexible",
    "latency_quantized", "latency_weights", "latency_checks", "native_generation", "calibration",
    "conversion_kinds", "tasks",
)  # fmt: skip
# These run only by name: one waits for a person, and the other takes long.
BY_NAME = ("webgpu", "webgpu_counts")
MODELS = [entry.name for entry in subjects.WITH_QUANTIZED] + [
    model.name for model in (*language_model.MODELS, *encoder_decoders.MODELS)
]
MODELS += [race.name for race in tasks.MODELS]

parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
known = f"Benchmarks: {', '.join(BENCHMARKS + BY_NAME)}. Models: {', '.join(MODELS)}"
parser.add_argument("names", nargs="*", help=known)
parser.add_argument("--rounds", type=int, choices=range(1, 100), metavar="N", help="of each race")
parser.add_argument("--threads", type=int, nargs="+", default=settings.threads, help="in a page")
parser.add_argument(
    "--without",
    nargs="+",
    default=(),
    choices=["native", "onnxruntime", "openvino", *language_model.SIDES],
    help="sides",
)
given = parser.parse_args()
if unknown := set(given.names) - {*BENCHMARKS, *BY_NAME, *MODELS}:
    parser.error(f"{unknown.pop()!r} is neither a benchmark nor a model. {known}")
settings.models = set(given.names) & set(MODELS)
settings.rounds, settings.threads, settings.without = given.rounds, given.threads, given.without
switch_off_telemetry()
# An installed package has its bytecode cached, as the peers do.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
print(describe_machine())
for name in [name for name in given.names if name in BENCHMARKS + BY_NAME] or BENCHMARKS:
    with TemporaryDirectory() as folder:
        import_module(f"benchmarks.{name}").main(Path(folder))
