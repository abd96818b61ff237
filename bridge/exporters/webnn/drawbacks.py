"""Why a loader should prefer its own engine to native WebNN on the CPU."""

from collections.abc import Mapping
from typing import Any

from bridge.ir import Graph
from bridge.ir.shapes.dim import bounds


def native_drawback(
    graph: Graph, described: Mapping[str, Any], hints: Mapping[str, str]
) -> str | None:
    """By the limits in the target's `hints`. The loader itself sees packed weights."""
    huge = float(hints.get("hugeResultBytes", "inf"))
    results = (node.output for node in graph.nodes if node.reads_data and node.operands)
    if any(bounds(x.size)[0] * x.dtype.bits >= 8 * huge for x in results):
        return "a result is too large"
    marked = {call["op"] for node in described["nodes"] for call in node.get("fused", ())}
    slow = sorted(marked.intersection(hints.get("slowDecompositions", "").split()))
    return f"it has no kernel for {slow[0]}" if slow else None
