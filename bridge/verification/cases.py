"""The inputs that a graph is verified on, each with the source's results for them."""

from collections.abc import Sequence

import numpy as np

from bridge.errors import RunError
from bridge.importers.reference import Reference
from bridge.ir import Graph, dynamic
from bridge.ir.evaluate import for_inputs
from bridge.verification import samples, sizes
from bridge.verification.comparison import varies
from bridge.verification.result import format_sizes
from bridge.verification.samples import Feed
from bridge.verification.source import SourceRunner

# The runs at one size. The first two are compared, and any more only show that outputs vary.
Case = list[tuple[Feed, Reference]]

# Enough that an output of a few values, such as a class, is unlikely to be the same by chance.
_FURTHER_SEEDS = range(2, 10)


def cases_for(
    source: SourceRunner, graph: Graph, own: Feed | None, own_only: bool, notes: list[str]
) -> list[Case]:
    """A case for the user's `own` inputs, and one for each size that is tried."""
    cases = [] if own is None else [_case(source, for_inputs(graph, own), own)]
    chosen = [] if own_only else sizes.to_try(graph)
    refusals = []
    for wanted in (x for x in chosen if own is None or x != sizes.of_feed(graph, own)):
        try:
            cases.append(_case(source, dynamic.at(graph, wanted), None))
        except RunError as error:
            refusals.append(error)
            reason = str(error).partition("\n")[0]
            notes.append(f"not compared at {format_sizes(wanted)}: {reason}")
    if not cases:
        raise refusals[0]
    return cases


def _case(source: SourceRunner, graph: Graph, own: Feed | None) -> Case:
    def generated(seeds: Sequence[int], positive: bool = False) -> Case:
        positive = positive or sizes.may_run_away(graph)
        return source.runs(graph, [samples.generate(graph, seed, positive) for seed in seeds])

    if own is not None:
        try:
            runs = source.runs(graph, [own, samples.varied(own)])
        except RunError:
            # The source takes only well-formed inputs, so nothing can be varied.
            return source.runs(graph, [own])
    else:
        runs = generated((0, 1))
        if any(np.isnan(y).any() for _, result in runs for y in result.outputs.values()):
            # The model may take logarithms or roots of its inputs.
            runs = generated((0, 1), positive=True)
    if graph.inputs and not outputs_vary(runs):
        more = runs[1:] + generated(_FURTHER_SEEDS)
        runs[1:] = sorted(more, key=lambda run: not outputs_vary([runs[0], run]))
    return runs


def outputs_vary(runs: Case) -> bool:
    first, *others = (reference.outputs for _, reference in runs)
    return any(varies(other[name], first[name]) for other in others for name in first)
