"""Runs a list of named passes over a graph."""

from collections.abc import Callable, Iterable

from bridge.ir.graph import Graph

Pass = tuple[str, Callable[[Graph], Graph]]
# Gets a pass's name, and the graph before and after it.
Observer = Callable[[str, Graph, Graph], None]


def run_passes(graph: Graph, passes: Iterable[Pass], observe: Observer | None = None) -> Graph:
    """A pass that is listed again is skipped if nothing has changed since it ran."""
    results: dict[str, Graph] = {}
    for name, transform in passes:
        before = graph
        graph = results[name] = graph if results.get(name) is graph else transform(graph)
        if observe:
            observe(name, before, graph)
    return graph
