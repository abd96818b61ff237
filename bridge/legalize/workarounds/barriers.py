"""Nodes that change no value, placed where a backend's own rewrites would go wrong."""

from collections.abc import Callable, Sequence

from bridge.ir import Node, Value, ops
from bridge.legalize.rule import workaround
from bridge.lower.formulas import copied, opaque


def _behind(barrier: Callable[[Value], Value], node: Node) -> Sequence[Value]:
    """A node's results, with a barrier after each operand that is not a weight."""
    return node.with_args(node.map_operands(lambda x: x if x.is_static else barrier(x))).outputs


@workaround()
def hidden_operands(node: Node) -> Sequence[Value]:
    """Puts a node that changes no value before it."""
    return _behind(opaque, node)


@workaround()
def hidden_result(node: Node) -> Sequence[Value]:
    """Puts a node that changes no value after it."""
    return [opaque(value) for value in node.outputs]


@workaround()
def reshaped_operands(node: Node) -> Sequence[Value]:
    """Reshapes its operands to the shapes that they have."""
    return _behind(lambda x: ops.reshape(x, x.shape), node)


@workaround()
def copied_operands(node: Node) -> Sequence[Value]:
    """Copies its operands."""
    return _behind(copied, node)


@workaround()
def copied_result(node: Node) -> Sequence[Value]:
    """Copies its result."""
    return [copied(value) for value in node.outputs]


@workaround()
def between_copies(node: Node) -> Sequence[Value]:
    """Copies its operands and its result."""
    return [copied(value) for value in _behind(copied, node)]
