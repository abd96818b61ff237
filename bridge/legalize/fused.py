"""Decomposes the fused operators that a target lacks. The graph remembers what each one was."""

from bridge.ir import Graph, Node, Value, rewrite
from bridge.ir.graph import Replacement, as_values, topological
from bridge.ir.matching import unreshaped
from bridge.legalize.profile import Profile
from bridge.lower import shapes
from bridge.lower.fused import DECOMPOSITIONS


def runs_unchanged(profile: Profile, node: Node) -> bool:
    """Whether the target takes a node, or each node of its decomposition."""
    if not profile.violations(node):
        return True
    if node.op not in DECOMPOSITIONS:
        return False
    operands = {value.node for value in node.operands}
    parts = topological(as_values(DECOMPOSITIONS[node.op](**node.args)), stop=operands.__contains__)
    return not any(profile.violations(x) for x in parts if x.operands and x not in operands)


def decompose(graph: Graph, profile: Profile) -> Graph:
    fused: dict[Value, Value] = {}

    def visit(node: Node) -> Replacement:
        if node.op not in DECOMPOSITIONS or not profile.violations(node):
            return None
        plain: Replacement = DECOMPOSITIONS[node.op](**node.args)
        # A reshape at the end may merge with the next, so the value before it stands for the group.
        if isinstance(plain, Value):
            fused[unreshaped(plain)] = shapes.reshape(node.output, unreshaped(plain).shape)
        return plain

    if not any(node.op in DECOMPOSITIONS for node in graph.nodes):
        return graph
    result = rewrite(graph, visit)
    result.fused |= fused
    return result
