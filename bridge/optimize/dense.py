"""Turns a product with a weight matrix into a gemm, where that spares work on the weights."""

import math

from bridge.ir import Node, Value, ops
from bridge.ir.graph import Replacement
from bridge.lower.matching import made_by
from bridge.optimize.peephole import Context, Patterns
from bridge.optimize.simplify import reshaped, transposed

TIED_WEIGHTS = Patterns()
# Chromium keeps a quantized matrix quantized only if its rows are the output channels.
QUANTIZED_ROWS = Patterns()


def _times_rows(x: Value, rows: Value, context: Context) -> Value | None:
    flat = reshaped(x, [math.prod(x.shape[:-1]), x.shape[-1]])
    product = ops.gemm(flat, rows, b_transpose=True)
    return (
        reshaped(product, [*x.shape[:-1], rows.shape[0]]) if context.accepts(product.node) else None
    )


@TIED_WEIGHTS.on(ops.matmul)
def transposed_weight(node: Node, context: Context) -> Replacement:
    """A transpose that did not fold has a weight that is tied or compressed."""
    x, weight = node.operands
    flipped = made_by(weight, ops.transpose)
    if not flipped or weight.rank != 2 or not weight.is_static:
        return None
    return _times_rows(x, flipped["input"], context)


@QUANTIZED_ROWS.on(ops.matmul, ops.gemm)
def quantized_columns(node: Node, context: Context) -> Replacement:
    x, weight = node.operands[:2]
    if (
        weight.rank != 2
        or not made_by(weight, ops.dequantize_linear)
        or node.args.get("b_transpose")
    ):
        return None
    steps = weight.node.args["input"]
    if not weight.is_static or not context.sole_use(weight) or not context.sole_use(steps):
        return None
    rows = weight.node.with_args(weight.node.map_operands(lambda v: transposed(v, (1, 0)))).output
    if node.op is ops.gemm:
        return node.with_args({"b": rows, "b_transpose": True}).output
    return _times_rows(x, rows, context)
