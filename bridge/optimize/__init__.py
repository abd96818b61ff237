"""Passes that make a graph faster and keep its meaning."""

from bridge.ir import Graph
from bridge.ir.folding import fold_constants
from bridge.ir.matching import eliminate_common_subexpressions
from bridge.optimize.attention import ATTENTION
from bridge.optimize.dense import TIED_WEIGHTS, retie_embeddings
from bridge.optimize.experts import EXPERTS
from bridge.optimize.layout import propagate_layout
from bridge.optimize.peephole import Accepts
from bridge.optimize.recognition import RECOGNITIONS
from bridge.optimize.recurrence import fuse_recurrences
from bridge.optimize.simplify import SIMPLIFICATIONS
from bridge.optimize.transpose_sinking import sink_transposes
from bridge.optimize.weights_fusion import WEIGHT_FUSIONS


def canonicalize(graph: Graph, accepts: Accepts) -> Graph:
    """Merge, cancel and fold. Repeats merge first, so that folding sees which weights are tied."""
    return eliminate_common_subexpressions(
        fold_constants(SIMPLIFICATIONS.apply(eliminate_common_subexpressions(graph), accepts))
    )


def optimize(graph: Graph, layout: str | None, accepts: Accepts) -> Graph:
    """Every exact pass. `accepts` says which nodes the target runs as they are."""
    canonical = canonicalize(retie_embeddings(fuse_recurrences(graph, accepts)), accepts)
    graph = sink_transposes(canonical, accepts)
    graph = graph if graph is canonical else canonicalize(graph, accepts)
    for patterns in (EXPERTS, RECOGNITIONS, WEIGHT_FUSIONS, ATTENTION, TIED_WEIGHTS):
        graph = patterns.apply(graph, accepts)
    if layout is not None:
        graph = propagate_layout(graph, layout, accepts)
    return graph if graph is canonical else canonicalize(graph, accepts)
