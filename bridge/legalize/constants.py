"""When the legalizer computes a node at conversion instead of rewriting it."""

from bridge.ir import Node, Value, ops, originating
from bridge.ir.folding import as_constant, worth_folding
from bridge.ir.graph import topological
from bridge.legalize.profile import Profile


def folded(node: Node) -> tuple[Value, ...]:
    with originating(node.origin):
        return tuple(map(as_constant, node.outputs))


def can_fold(node: Node, profile: Profile) -> bool:
    """Whether a node can become a constant at all. Quantized weights stay quantized."""
    if not node.is_static or _outgrows(node, profile):
        return False
    return all(step.op is not ops.dequantize_linear for step in topological(node.outputs))


def folds_for_free(node: Node, profile: Profile) -> bool:
    """Whether folding a node is better than anything that a rule could do."""
    if not node.operands or not all(value.is_constant for value in node.operands):
        return False
    if node.is_dynamic or _outgrows(node, profile):
        return False
    source = node.operands[0]
    if node.op is ops.cast and source.dtype not in profile.port("constant").data_types:
        return node.output.dtype.bits <= 2 * source.dtype.bits or _is_worth_folding(node)
    return _is_worth_folding(node)


def _is_worth_folding(node: Node) -> bool:
    return node in worth_folding([*(value.node for value in node.operands), node])


def _outgrows(node: Node, profile: Profile) -> bool:
    """Whether folding would make a constant too large, where none was."""
    too_large = any(value.type.nbytes > profile.constant_room for value in node.outputs)
    return too_large and not any(map(profile.is_oversized, node.operands))
