"""Nodes that change no value, placed where OpenVINO's own rewrites would go wrong."""

from bridge.ir import Graph, Node, Value, ops, rebuild
from bridge.ir.graph import Replacement
from bridge.ir.node import Args
from bridge.ir.types import int32
from bridge.lower.formulas import opaque

_INTEGERS_IN_FLOAT = {
    ops.div, ops.reduce_l1, ops.reduce_max, ops.reduce_min, ops.reduce_product, ops.reduce_sum,
    ops.reduce_sum_square,
}  # fmt: skip
_CONVOLUTIONS = (ops.conv2d, ops.conv3d, ops.conv_transpose2d)


def copied(x: Value) -> Value:
    """The same values in memory of their own. Unlike `opaque`, this ends an element-wise chain."""
    longer = ops.pad(ops.reshape(x, [x.size]), [0], [1])
    return ops.reshape(ops.slice(longer, [0], [x.size]), x.shape)


def with_barriers(graph: Graph) -> Graph:
    shared_views = _shared_views(graph)
    unfused = _attention_before_arithmetic(graph) | _reductions_before_channels(graph)

    def visit(node: Node, args: Args) -> Replacement:
        if node.op in _INTEGERS_IN_FLOAT and node.output.dtype == int32:
            # Fused with this node, its neighbours would compute in float32 too.
            return copied(node.with_args(node.with_args(args).map_operands(copied)).output)
        if node in unfused or _has_a_head_for_each_query(node):
            return copied(node.with_args(args).output)
        if node in shared_views:
            return node.with_args(node.with_args(args).map_operands(opaque)).outputs
        if node.op in (ops.reduce_mean, ops.reduce_sum) and _drops_axes_of_floats(node):
            # OpenVINO would see a normalization or a softmax, and take the axes for kept ones.
            return opaque(node.with_args(args).output)
        if hidden := _misread_operand(node):
            return node.with_args({**args, hidden: opaque(args[hidden])}).output
        return None

    return rebuild(graph, visit)


def _operand(node: Node) -> Value:
    return node.operands[0]


def _has_a_head_for_each_query(node: Node) -> bool:
    """OpenVINO's fused attention then cannot tell which of its operands are transposed."""
    shape = node.output.shape
    return node.op is ops.softmax and len(shape) == 4 and shape[1] == shape[2] > 1


def _drops_axes_of_floats(reduction: Node) -> bool:
    return reduction.output.dtype.is_float and not reduction.args["keep_dimensions"]


def _misread_operand(node: Node) -> str | None:
    """The operand to hide where OpenVINO would see a larger operator, and overlook a difference."""
    if not node.operands or not node.output.dtype.is_float:
        return None
    makers = [value.node.op for value in node.operands]
    if node.op in (ops.add, ops.sub) and ops.relu in makers and {ops.mul, ops.neg} & set(makers):
        # A PReLU, whose slopes would lie along the channels.
        return "a" if makers[0] is ops.relu else "b"
    if node.op is ops.exp and makers[0] is ops.neg:
        return "input"  # A Swish, which would need a scalar factor.
    if node.op is ops.conv_transpose2d and makers[0] is ops.pad:
        return "input"  # The layer's own padding, which crops.
    if node.op in _CONVOLUTIONS and makers[0] in (ops.mul, ops.div):
        # A scaled filter, even if the factors vary over the image or add channels.
        return "input" if _meets_constants(_operand(node).node) else None
    return None


def _meets_constants(node: Node) -> bool:
    return any(value.is_static and value.size > 1 for value in node.operands)


def _reductions_before_channels(graph: Graph) -> set[Node]:
    """Reductions of three axes whose result goes on to meet a constant of several elements.

    OpenVINO fuses such arithmetic into the reduction, and then takes the wrong channel's constant.
    """
    leading: set[Node] = set()
    for node in reversed(graph.nodes):
        if node in leading or _meets_constants(node):
            leading.update(value.node for value in node.operands if value.size == node.output.size)
    return {n for n in leading if n.op.name.startswith("reduce") and _operand(n).rank == 3}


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
