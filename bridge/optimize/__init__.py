"""Passes that make a graph faster and keep its meaning."""

from functools import partial

from bridge.ir import Graph
from bridge.ir.folding import fold_constants
from bridge.ir.matching import eliminate_common_subexpressions
from bridge.ir.passes import Pass, run_passes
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
    """Merge, cancel and fold. CSE comes first, so that folding sees which weights are tied."""
    simplified = SIMPLIFICATIONS.apply(eliminate_common_subexpressions(graph), accepts)
    return eliminate_common_subexpressions(fold_constants(simplified))


def optimization_passes(layout: str | None, accepts: Accepts) -> list[Pass]:
    """Every exact pass. `accepts` says which nodes the target runs as they are."""
    canonical = ("canonicalize", partial(canonicalize, accepts=accepts))
    return [
        # These two look for the source's own forms, which canonicalizing would blur.
        ("fuse recurrences", partial(fuse_recurrences, accepts=accepts)),
        ("retie embeddings", retie_embeddings),
        canonical,
        ("sink transposes", partial(sink_transposes, accepts=accepts)),
        canonical,
        ("recognize experts", partial(EXPERTS.apply, accepts=accepts)),
        ("recognize layers", partial(RECOGNITIONS.apply, accepts=accepts)),
        ("fold into weights", partial(WEIGHT_FUSIONS.apply, accepts=accepts)),
        ("canonicalize attention", partial(ATTENTION.apply, accepts=accepts)),
        ("share tied weights", partial(TIED_WEIGHTS.apply, accepts=accepts)),
        # It comes late, since its transposes would hide the patterns above.
        ("propagate layout", lambda g: propagate_layout(g, layout, accepts) if layout else g),
        canonical,
    ]


def optimize(graph: Graph, layout: str | None, accepts: Accepts) -> Graph:
    return run_passes(graph, optimization_passes(layout, accepts))
