"""Verifies a model with state over several steps in a row."""

from collections.abc import Callable, Iterator, Mapping, Sequence

import numpy as np

from bridge.importers.reference import Reference
from bridge.ir import Graph
from bridge.runtimes.ports import first_state
from bridge.verification.expectations import Comparisons, Outcome
from bridge.verification.samples import Feed
from bridge.verification.source import SourceRunner, completed

STEPS = 8


def streamed_outcomes(
    comparisons: Comparisons,
    source: SourceRunner,
    pairs: Mapping[str, str],
    run_file: Callable[[Feed], Feed],
    runs: Sequence[tuple[Feed, Reference]],
) -> Iterator[Outcome]:
    """Steps on inputs like those of `runs`, where each side goes on from its own state."""
    graph, other = comparisons.graph, runs[-1][1].outputs
    state = first_state(graph, runs[0][0], pairs.values())
    feeds = [feed | state for feed in _in_turn([feed for feed, _ in runs[:2]])]
    for given, result in zip(feeds, _source_steps(source, graph, pairs, feeds), strict=True):
        feed = given | state
        actual, expected = run_file(feed), completed(graph, feed, result).outputs
        yield from comparisons.outcomes(feed, actual, expected, other)
        # Fewer bits are compared with the exact kernels, which need the exact state.
        carried = expected if comparisons.options.rounds else actual
        state, other = {x: carried[output] for output, x in pairs.items()}, expected


def _source_steps(
    source: SourceRunner, graph: Graph, pairs: Mapping[str, str], feeds: Sequence[Feed]
) -> list[Reference]:
    """The source keeps its variables itself, and is handed the rest of its state."""
    handed = {output: x for output, x in pairs.items() if x not in source.variables}
    if not handed:
        return source.in_a_row(graph, feeds)
    state: Feed = {}
    history, results = [], []
    for feed in feeds:
        history.append(feed | state)
        results.append(source.in_a_row(graph, history if source.variables else history[-1:])[-1])
        state = {x: results[-1].outputs[output] for output, x in handed.items()}
    return results


def _in_turn(feeds: Sequence[Feed]) -> list[Feed]:
    """Inputs for each step: these in turn, with their floats moved on, so that few repeat."""
    turns = (divmod(step, len(feeds)) for step in range(STEPS))
    return [
        {name: np.roll(x, shift) if x.dtype.kind == "f" else x for name, x in feeds[index].items()}
        for shift, index in turns
    ]
