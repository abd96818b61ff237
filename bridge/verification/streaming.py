"""Verifies a model with state over several steps in a row."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from bridge.importers.reference import Reference
from bridge.ir import Graph, evaluate
from bridge.runtimes.ports import first_state
from bridge.verification.judging import Judge, Trial

Feed = dict[str, Any]
_STEPS = 8


def completed(graph: Graph, feed: Feed, result: Reference) -> Reference:
    """A source hides its variables. The kernels' stand in, and later steps test them."""
    if result.outputs.keys() >= graph.outputs.keys():
        return result
    return replace(result, outputs={**evaluate(graph, feed), **result.outputs})


@dataclass(frozen=True)
class Stream:
    """The source runs feeds in a row, and keeps its `variables` itself. The file runs one."""

    judge: Judge
    pairs: Mapping[str, str]
    variables: Collection[str]
    run_source: Callable[[Sequence[Feed]], list[Reference]]
    run_file: Callable[[Feed], Feed]

    def trials(self, runs: Sequence[tuple[Feed, Reference]]) -> Iterator[Trial]:
        """Steps on inputs like those of `runs`, where each side goes on from its own state."""
        graph = self.judge.graph
        state = first_state(graph, runs[0][0], self.pairs.values())
        feeds = [feed | state for feed in _in_turn([feed for feed, _ in runs[:2]])]
        other = runs[-1][1].outputs
        for given, result in zip(feeds, self._source_steps(feeds), strict=True):
            feed = given | state
            actual, expected = self.run_file(feed), completed(graph, feed, result).outputs
            yield self.judge.trial(feed, actual, expected, other)
            # Fewer bits are judged against the exact kernels, which need the exact state.
            carried = expected if self.judge.options.rounds else actual
            state, other = {x: carried[output] for output, x in self.pairs.items()}, expected

    def _source_steps(self, feeds: Sequence[Feed]) -> list[Reference]:
        handed = {output: x for output, x in self.pairs.items() if x not in self.variables}
        if not handed:
            return self.run_source(feeds)
        state: Feed = {}
        history, results = [], []
        for feed in feeds:
            history.append(feed | state)
            results.append(self.run_source(history if self.variables else history[-1:])[-1])
            state = {x: results[-1].outputs[output] for output, x in handed.items()}
        return results


def _in_turn(feeds: Sequence[Feed]) -> list[Feed]:
    """Inputs for each step: these in turn, with their floats moved on, so that few repeat."""
    turns = (divmod(step, len(feeds)) for step in range(_STEPS))
    return [
        {name: np.roll(x, shift) if x.dtype.kind == "f" else x for name, x in feeds[index].items()}
        for shift, index in turns
    ]
