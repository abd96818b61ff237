"""Nodes that change no value, placed where OpenVINO's own rewrites would go wrong."""

import math

from bridge.ir import Graph, Node, Value, ops, rebuild
from bridge.ir.graph import Replacement
from bridge.ir.node import Args
from bridge.ir.types import int32

_INTEGERS_IN_FLOAT = {
    ops.div, ops.reduce_l1, ops.reduce_max, ops.reduce_min, ops.reduce_product, ops.reduce_sum,
    ops.reduce_sum_square,
}  # fmt: skip


def opaque(x: Value) -> Value:
    """The same floats, behind a node that OpenVINO's patterns do not look through."""
    return ops.max(x.scalar(-math.inf), x)


def copied(x: Value) -> Value:
    """The same values in memory of their own. Unlike `opaque`, this ends an element-wise chain."""
    longer = ops.pad(ops.reshape(x, [x.size]), [0], [1])
    return ops.reshape(ops.slice(longer, [0], [x.size]), x.shape)


def with_barriers(graph: Graph) -> Graph:
    shared_views, fused_attention = _shared_views(graph), _attention_before_arithmetic(graph)

    def visit(node: Node, args: Args) -> Replacement:
        if node in fused_attention:
            return copied(node.with_args(args).output)
        if node.op in _INTEGERS_IN_FLOAT and node.output.dtype == int32:
            # Fused with this node, its neighbours would compute in float32 too.
            return copied(node.with_args(node.with_args(args).map_operands(copied)).output)
        if node in shared_views:
            return node.with_args(node.with_args(args).map_operands(opaque)).outputs
        return None

    return rebuild(graph, visit)


def _operand(node: Node) -> Value:
    return node.operands[0]


def _keeps_memory(node: Node) -> bool:
    """Whether OpenVINO may compute a node by giving its operand's memory another shape."""
    if len(node.operands) != 1 or node.output.size != _operand(node).size:
        return False
    if node.op is ops.transpose:
        wide = [axis for axis in node.args["permutation"] if _operand(node).shape[axis] > 1]
        return wide == sorted(wide)
    return node.op.moves_data


def _shared_views(graph: Graph) -> set[Node]:
    """Outputs that reshape a value with other users.

    OpenVINO moves such a value into the output's memory, and a convolution reads the old place.
    """
    found = set()
    for value in graph.outputs.values():
        while value.dtype.is_float and _keeps_memory(node := value.node):
            value = _operand(node)
            if graph.use_counts[value] > 1:
                found.add(node)
    return found


def _attention_before_arithmetic(graph: Graph) -> set[Node]:
    """The last products of attention that are not transposed or reshaped next.

    OpenVINO fuses the arithmetic that follows into its attention, and crashes if that branches.
    """
    weights: set[Node] = set()
    products, found = set(), set()
    for node in graph.nodes:
        sources = {value.node for value in node.operands}
        weighted = [source.output.size for source in sources & weights]
        if node.op is ops.matmul:
            if weighted and node.args["b"].rank > 2:
                products.add(node)
        elif node.op is ops.softmax or node.output.size in weighted:
            weights.add(node)
        if node.op not in (ops.transpose, ops.reshape, ops.matmul):
            found |= sources & products
    return found
