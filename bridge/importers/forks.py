"""Imports a graph for each side of a model's forks, at which a size decides a rank or a shape."""

import math
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

from bridge.errors import UnsupportedModelError, UsageError
from bridge.importers.handlers import NoSizes, Session
from bridge.importers.variables import free_name
from bridge.ir import Graph
from bridge.ir.shapes.scope import UNBOUNDED, Interval

_MOST_IMPORTS = 32


class Outcome(NamedTuple):
    session: Session
    # None if no size takes these sides.
    result: Graph | UnsupportedModelError | None

    @property
    def ranges(self) -> dict[str, Interval]:
        """Those of the sizes that the forks depend on."""
        names = (name for condition in self.session.forks for name in condition.size.names)
        return {name: self.session.binding.scope.ranges[name] for name in names}

    @property
    def span(self) -> int:
        """How many combinations of sizes those ranges hold."""
        return math.prod(high - low + 1 for low, high in self.ranges.values())


def label(ranges: Mapping[str, Interval]) -> str:
    """Ranges, as `--dim` takes them."""
    return ",".join(
        f"{name}={low}" + (low < high) * f"..{high if high < UNBOUNDED else ''}"
        for name, (low, high) in ranges.items()
    )


def named(name: str, graphs: Sequence[tuple[Graph, Mapping[str, Interval]]]) -> dict[str, Graph]:
    """Several graphs are named after the ranges that tell them apart."""
    made: dict[str, Graph] = {}
    for graph, ranges in graphs:
        is_plain = len(graphs) == 1 or not ranges
        own = name if is_plain else f"{name},{label(ranges)}".removeprefix("main,")
        made[free_name(own, made)] = graph
    return made


def attempt(session: Session, convert: Callable[[], Graph]) -> Outcome:
    try:
        return Outcome(session, convert())
    except NoSizes:
        return Outcome(session, None)
    except UnsupportedModelError as error:
        return Outcome(session, error)


def explore(
    import_sides: Callable[[list[bool]], Outcome],
    name: str,
    requested: Collection[str],
    ranks: Mapping[str, int],
) -> tuple[dict[str, Graph], dict[str, None]]:
    """The graphs by name, and their assumptions.

    `requested` are the sizes that the user gave a range, and `ranks` the outputs' declared ones.
    """
    pending: list[list[bool]] = [[]]
    outcomes = []
    while pending:
        given = len(sides := pending.pop())
        outcomes.append(last := import_sides(sides))
        pending += [[*sides[:at], False] for at in range(given, len(sides))]
        if len(outcomes) + len(pending) > _MOST_IMPORTS:
            flags = " ".join(f"--dim {size}=SIZE" for size in last.ranges)
            raise UsageError(f"the model's shapes branch on its sizes too often. Add: {flags}")
    made = [(x, x.result) for x in outcomes if isinstance(x.result, Graph)]
    assumptions = {text: None for x, _ in made for text in x.session.assumptions}
    for x in outcomes:
        if isinstance(x.result, UnsupportedModelError):
            # The source takes no such sizes either, or it is one size that nobody asked for.
            problem = x.session.invalid()
            is_spare = x.span == 1 and x.ranges.keys().isdisjoint(requested)
            if not (made and (problem or is_spare)):
                if made:
                    headline = (
                        f"{x.result.headline} at {label(x.ranges)}, which --dim can leave out"
                    )
                    raise UnsupportedModelError(headline, x.result.problems)
                raise x.result
            problem = problem or x.result.problems[0]
            left_out = f"Sizes are left out at which {problem.layer} fails: {problem.reason}."
            assumptions[left_out] = None

    def order(pair: tuple[Outcome, Graph]) -> tuple[bool, int]:
        """The main file gets the graph with the declared ranks, or else the one with most sizes."""
        outputs = pair[1].outputs
        return any(y.rank != ranks.get(n, y.rank) for n, y in outputs.items()), -pair[0].span

    return named(name, [(graph, x.ranges) for x, graph in sorted(made, key=order)]), assumptions
