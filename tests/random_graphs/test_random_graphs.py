"""Random graphs through the whole pipeline, on each real runtime, against the kernels."""

import numpy as np
import pytest

from bridge.errors import BridgeError, CheckError, UnsupportedModelError
from bridge.ir import OPS, Graph, evaluate
from bridge.legalize import load_profile
from tests.harness import TARGETS, convert_and_run
from tests.random_graphs.builder import TOLERANCE
from tests.random_graphs.steps import random_graph

# Graphs share a conversion, since starting a runtime costs more than a graph does.
PACK = 25
LONG_RUN = {"onnxruntime": 5000, "openvino": 5000, "chromium-litert": 1000, "webnn": 1000}
# A run stops where an integer wraps round, if its target has a narrower type.
STOPS = UnsupportedModelError, CheckError


def faults(seeds, target):
    """What went wrong with each seed's graph, if anything did."""
    graphs, feeds, reals = zip(*map(random_graph, seeds), strict=True)
    pack = Graph(
        {name: value for graph in graphs for name, value in graph.outputs.items()},
        [value for graph in graphs for value in graph.inputs.values()],
    )
    inputs = {name: data for given in feeds for name, data in given.items()}
    try:
        actual = convert_and_run(pack, inputs, target)
    except BridgeError as error:
        if len(seeds) == 1:
            return {seeds[0]: error}
        half = len(seeds) // 2
        return faults(seeds[:half], target) | faults(seeds[half:], target) or {seeds: error}
    found = {}
    for seed, graph, real in zip(seeds, graphs, reals, strict=True):
        for name, expected in evaluate(graph, inputs).items():
            if not matches(actual[name], expected, TOLERANCE[real]):
                found[seed] = f"{name} is {actual[name]!r}, not {expected!r}, in\n{graph}"
    return found


def matches(actual, expected, tolerance):
    if (actual.dtype, actual.shape) != (expected.dtype, expected.shape):
        return False
    if expected.dtype.kind != "f":
        return np.array_equal(actual, expected)
    return np.allclose(actual.astype(np.float32), expected.astype(np.float32), *tolerance)


def check(seeds, target):
    """A graph may be refused, but seldom. None may come out wrong, or fail to run."""
    found = faults(seeds, target)
    refused = [seed for seed, fault in found.items() if isinstance(fault, STOPS)]
    failures = [f"seed {seed}: {fault}" for seed, fault in found.items() if seed not in refused]
    assert not failures, "\n\n".join(failures)
    unexplained = [seed for seed in refused if ports_fit(random_graph(seed)[0], target)]
    assert len(unexplained) <= len(seeds) // 10, unexplained


def ports_fit(graph, target):
    """Ports keep their shapes, so no rewrite can help one whose rank the target lacks."""
    profile = load_profile(target)
    ports = {"input": graph.inputs.values(), "output": graph.outputs.values()}
    return all(v.rank <= profile.port(kind).max_rank for kind in ports for v in ports[kind])


@pytest.mark.parametrize("start", [0, PACK])
@pytest.mark.parametrize("target", TARGETS)
def test_a_few_random_graphs(target, start):
    check(range(start, start + PACK), target)


@pytest.mark.long
@pytest.mark.parametrize(
    ("target", "start"),
    [(target, start) for target, count in LONG_RUN.items() for start in range(0, count, PACK)],
)
def test_thousands_of_random_graphs(target, start):
    check(range(start, start + PACK), target)


def test_a_seed_always_gives_the_same_graph():
    (first, feeds, _), (second, again, _) = random_graph(7), random_graph(7)
    assert str(first) == str(second)
    np.testing.assert_equal(feeds, again)


@pytest.mark.long
def test_the_long_run_uses_every_operator_but_single_cells_and_dynamic_sizes():
    used = {node.op.name for seed in range(5000) for node in random_graph(seed)[0].nodes}
    assert OPS.keys() - used == {"gruCell", "lstmCell", "iota", "sizes"}
