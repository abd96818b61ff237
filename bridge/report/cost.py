"""Estimates what a node costs, and a model's weights."""

import math
from collections.abc import Iterable

from bridge.ir import Model, Node, ops
from bridge.ir.packed import as_shipped
from bridge.ir.shapes.dim import typical
from bridge.report.model import Cost


def cost_of(node: Node) -> Cost:
    written = 0 if node.op is ops.reshape else sum(value.type.nbytes for value in node.outputs)
    return Cost(int(bool(node.operands)), arithmetic(node), typical(written))


def arithmetic(node: Node) -> int:
    """An estimate: two operations for a multiply-add, and one an element for anything else."""
    if node.op.moves_data or not node.operands or not (size := _size(node.output.shape)):
        return 0
    args = node.args
    if node.op in (ops.conv2d, ops.conv3d):
        outputs = args["filter"].shape[args.get("filter_layout", "o").index("o")]
        return 2 * size * _size(args["filter"].shape) // typical(outputs)
    if node.op is ops.conv_transpose2d:
        inputs = typical(args["filter"].shape[args["filter_layout"].index("i")])
        return 2 * _size(args["input"].shape + args["filter"].shape) // max(inputs, 1)
    if node.op in (ops.matmul, ops.gemm):
        return 2 * size * typical(args["a"].shape[0 if args.get("a_transpose") else -1])
    if "recurrent_weight" in args:
        weights = _size(args["weight"].shape) + _size(args["recurrent_weight"].shape)
        return 2 * _size(args["input"].shape[:-1]) * weights
    if "window_dimensions" in args:
        return size * _size(args["window_dimensions"])
    return max(size, _size(node.operands[0].shape))


def _size(shape: Iterable[int]) -> int:
    return math.prod(map(typical, shape))


def weight_bytes(model: Model) -> int:
    """The size of a model's constants, with shared ones counted once."""
    constants = (n for graph in model.graphs.values() for n in graph.nodes if n.op is ops.stored)
    return sum({t.key: t.type.nbytes for n in constants for t in as_shipped(n.output)}.values())
