"""Writes docs/documented-targets.md: the W3C vectors on each target whose backend cannot run here.

Run `python -m tools.conformance_table`. A vector that is wrong or fails stops it.
"""

# The reader of the vectors belongs to the tests, which have no annotations.
# mypy: allow-untyped-calls

import tempfile
from collections import Counter
from dataclasses import replace
from pathlib import Path

import bridge
from bridge.exporters.onnx import write
from bridge.ir import Model
from bridge.legalize import Profile, builtin_targets, legalize, load_profile
from tests.suites import wpt

PAGE = Path(__file__).resolve().parents[1] / "docs" / "documented-targets.md"
OUTCOMES = ("native", "emulated", "refused")

_INTRODUCTION = """\
# Targets known from documentation

These profiles come from each backend's source or manual, and no graph has run on the backend
itself. `webnn-bridge targets NAME` lists a profile's limits and where each comes from. If you have
the hardware and a browser, [`probe`](probe.md) measures a profile instead.

What is tested is the rewriting. Each of the {count:,} W3C conformance vectors, with its inputs left
as inputs, is legalized for the target. It is either refused, or gives a graph that the profile
accepts and that ONNX Runtime computes correctly from the ONNX format. None is wrong.

`python -m tools.conformance_table` writes this page.

| Target | Native | Emulated | Refused | Most refusals |
|---|--:|--:|--:|---|
"""


def documented_targets() -> list[str]:
    return [name for name in builtin_targets() if not load_profile(name).measured]


def outcome(vector: wpt.Vector, profile: Profile) -> tuple[str, str]:
    """What becomes of a vector, and the first operator that is refused."""
    result = legalize(vector.graph(), profile)
    if result.problems:
        return "refused", result.problems[0].op
    graph = result.graph
    # A workaround keeps the values, but their bounds may no longer show.
    plain = replace(profile, faults=tuple(f for f in profile.faults if not f.workaround))
    nodes = legalize(vector.graph(), plain).graph.nodes
    broken = [v for node in nodes for v in profile.violations(node)]
    broken += [v for y in graph.outputs.values() for v in profile.port_violations("output", y)]
    assert not broken, f"{vector.name}: {broken[0]}"
    with tempfile.TemporaryDirectory() as folder:
        runnable = legalize(graph, load_profile("onnxruntime")).graph
        write(Model({"main": runnable}), path := Path(folder, "model.onnx"))
        vector.check(bridge.run(path, vector.feeds()))
    return "emulated" if result.findings else "native", ""


def row(target: str) -> str:
    profile = load_profile(target)
    results = [outcome(vector, profile) for vector in wpt.all_vectors()]
    counts = Counter(kind for kind, _ in results)
    refusals = Counter(op for _, op in results if op).most_common(4)
    cells = [f"{counts[kind]:,}" for kind in OUTCOMES]
    cells.append(", ".join(f"{op} ({count})" for op, count in refusals))
    return f"| `{target}` | {' | '.join(cells)} |\n"


def introduction() -> str:
    return _INTRODUCTION.format(count=len(wpt.all_vectors()))


if __name__ == "__main__":
    PAGE.write_text(introduction() + "".join(map(row, documented_targets())), encoding="utf-8")
