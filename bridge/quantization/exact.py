"""The nodes that no quantization and no half precision may touch.

A relative error that activations shrug off ruins a position, an angle or an index: at position
4,000, float16 is off by a whole radian.
"""

from bridge.ir import Graph, Node, Value, ops
from bridge.ir.graph import topological
from bridge.ir.matching import unreshaped
from bridge.ir.origin import EXACT_WEIGHTS
from bridge.ir.shapes.dim import same
from bridge.optimize.boundaries import preprocessing

_AFFINE = (
    ops.add, ops.cast, ops.clamp, ops.cumulative_sum, ops.div, ops.linear, ops.max, ops.min,
    ops.mul, ops.neg, ops.reduce_sum, ops.sub, ops.where,
)  # fmt: skip
_PERIODIC_OR_WHOLE = (ops.sin, ops.cos, ops.tan, ops.floor, ops.ceil, ops.round_even)
_FEWEST_FEATURES = 32
_SAMPLED_ROWS = 64


def is_embedding(node: Node) -> bool:
    """A narrower table is more likely to hold ids or coordinates, which must not be rounded."""
    if node.op is not ops.gather or node.args["axis"] != 0:
        return False
    table = node.operands[0]
    return table.is_static and table.rank == 2 and table.shape[1] >= _FEWEST_FEATURES


def exact_nodes(graph: Graph) -> set[Node]:
    given = {n for n in graph.nodes if EXACT_WEIGHTS in n.origin.rules or _looks_up_integers(n)}
    return preprocessing(graph) | given | _before_angles(graph) | _after_positions(graph)


def _is_layer(node: Node) -> bool:
    return node.op in ops.PRODUCTS or is_embedding(node)


def _is_affine(node: Node) -> bool:
    return node.op in _AFFINE or node.op.moves_data or _is_layer(node)


def _before_angles(graph: Graph) -> set[Node]:
    """What makes an angle or an index, but for the hidden layers of a network, as before a Snake.

    Their inputs carry the error of earlier layers anyway.
    """
    learned: set[Value] = set()
    hidden: set[Value] = set()
    for node in graph.nodes:
        is_learned = not learned.isdisjoint(node.operands)
        if not hidden.isdisjoint(node.operands) or (is_learned and not _is_affine(node)):
            hidden.update(node.outputs)
        if is_learned or (_is_layer(node) and node.reads_data):
            learned.update(node.outputs)

    def ends(node: Node) -> bool:
        is_hidden_layer = _is_layer(node) and node.output in hidden
        return is_hidden_layer or not (_is_affine(node) and node.output.dtype.is_float)

    angles = (node.operands[0] for node in graph.nodes if _reads_every_digit(node))
    return {node for node in topological(angles, stop=ends) if not ends(node)}


def _reads_every_digit(node: Node) -> bool:
    return node.op in _PERIODIC_OR_WHOLE or (node.op is ops.cast and not node.output.dtype.is_float)


def _after_positions(graph: Graph) -> set[Node]:
    """The first layers on whole numbers, such as ALiBi's positions or a quantized product's."""
    whole: set[Value] = set()
    layers = set()
    for node in graph.nodes:
        reads_whole = not whole.isdisjoint(node.operands)
        reads_no_more = all(x in whole or x.is_static or same(x.size, 1) for x in node.operands)
        if node.op in ops.PRODUCTS:
            layers |= {node} if reads_whole else set()
        elif _starts_whole(node) or (_is_affine(node) and reads_whole and reads_no_more):
            whole.update(value for value in node.outputs if value.dtype.is_float)
    return layers


def _starts_whole(node: Node) -> bool:
    """Other bytes are pixels or booleans, which float16 holds."""
    if node.op is not ops.cast or (source := node.operands[0]).dtype.is_float:
        return node.op in (ops.iota, ops.sizes)
    return source.dtype.bits > 8 or unreshaped(source).node.op is ops.quantize_linear


def _looks_up_integers(node: Node) -> bool:
    if not (is_embedding(node) and node.operands[0].is_constant):
        return False
    table = node.operands[0].node.args["tensor"].array()
    rows = table[:: max(len(table) // _SAMPLED_ROWS, 1)]
    return bool(rows.dtype.kind == "f" and (rows.round() == rows).all() and abs(rows).max() > 1)
