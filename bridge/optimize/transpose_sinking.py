"""Keeps the layers between 1-d or 3-d convolutions in the form that the convolutions use.

A 1-d convolution is a 2-d one between reshapes, and a channels-last 3-d one stands between
transposes. The second of each pair moves past the layers that follow, to cancel the next first.
"""

from bridge.ir import Graph, Node, Value, ops, rewrite
from bridge.ir.graph import Replacement
from bridge.ir.matching import made_by
from bridge.ir.shapes.dim import same
from bridge.optimize.layout import ELEMENTWISE
from bridge.optimize.peephole import Accepts
from bridge.optimize.simplify import reshaped, transposed

_PLANAR = (ops.conv2d, ops.conv_transpose2d, *ops.POOLS)
_CHANNELS_LAST, _CHANNELS_FIRST = (0, 2, 3, 4, 1), (0, 4, 1, 2, 3)


def sink_transposes(graph: Graph, accepts: Accepts) -> Graph:
    # Values of height 1 that come from a convolution or pool, and which axis their height is.
    rows: dict[Value, int] = {}

    def adapted(value: Value) -> Value | None:
        if (args := made_by(value, ops.transpose)) and args["permutation"] == _CHANNELS_LAST:
            return None if value.is_static else value.node.operands[0]
        if made_by(value, ops.reshape) and (source := value.node.operands[0]) in rows:
            height = rows[source]
            flat = source.shape[:height] + source.shape[height + 1 :]
            return source if same(value.shape, flat) else None
        return None

    def visit(node: Node) -> Replacement:
        layout = node.args.get("input_layout", node.args.get("layout"))
        if node.op in _PLANAR and same(node.output.shape[height := str(layout).index("h")], 1):
            rows[node.output] = height
        if node.op not in ELEMENTWISE and node.op is not ops.concat:
            return None
        rank = node.output.rank
        if node.is_static or not all(
            x.is_static or (adapted(x) and x.rank == rank) for x in node.operands
        ):
            return None
        height, *others = {rows.get(x, 0) for x in map(adapted, node.operands) if x}
        if others:
            return None
        args = node.map_operands(lambda x: adapted(x) or _unadapted(x, node, height))
        if node.op is ops.concat:
            axis = args["axis"]
            args["axis"] = _CHANNELS_LAST[axis] if rank == 5 else axis + (axis >= height)
        inner = node.with_args(args)
        if not accepts(inner) and accepts(node):
            return None
        if rank == 5:
            return transposed(inner.output, _CHANNELS_LAST)
        rows[inner.output] = height
        return reshaped(inner.output, node.output.shape)

    return rewrite(graph, visit)


def _unadapted(constant: Value, user: Node, height: int) -> Value:
    if constant.rank == 0:
        return constant
    shape = (1,) * (user.output.rank - constant.rank) + constant.shape
    if len(shape) == 5:
        return transposed(reshaped(constant, shape), _CHANNELS_FIRST)
    return reshaped(constant, (*shape[:height], 1, *shape[height:]))
