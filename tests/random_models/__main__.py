"""Tries a range of seeds, prints each failure shrunk, and counts the verdicts."""

import argparse
from collections import Counter

from tests.browsers import use_native_browser
from tests.random_models.draw import random_model
from tests.random_models.trial import FAILURES, TARGETS, VERDICTS, explain, outcomes

parser = argparse.ArgumentParser("python -m tests.random_models", description=__doc__)
parser.add_argument("start", type=int)
parser.add_argument("stop", type=int)
parser.add_argument("--dynamic", "--flexible", action="store_true")
parser.add_argument("--targets", nargs="+", default=TARGETS)
arguments = parser.parse_args()

use_native_browser()
counts = {}
for seed in range(arguments.start, arguments.stop):
    model = random_model(seed, arguments.dynamic)
    for target, (verdict, _) in outcomes(model, arguments.targets).items():
        counts.setdefault((target, model.framework), Counter())[verdict] += 1
        if verdict in FAILURES:
            print(f"Seed {seed} is {explain(model, target, verdict)}\n", flush=True)
for (target, framework), count in sorted(counts.items()):
    print(f"{target}, from {framework}:", ", ".join(f"{count[v]} {v}" for v in VERDICTS))
raise SystemExit(any(count[verdict] for count in counts.values() for verdict in FAILURES))
