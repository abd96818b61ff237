"""Lets a product read its weight matrix by rows, where that spares a copy or work on it."""

import math

import numpy as np

from bridge.ir import Graph, Node, Value, ops, rewrite
from bridge.ir.graph import Replacement
from bridge.ir.matching import made_by
from bridge.optimize.peephole import Context, Patterns
from bridge.optimize.simplify import reshaped, transposed

TIED_WEIGHTS = Patterns()
# Chromium keeps a quantized matrix quantized only if its rows are the output channels.
QUANTIZED_ROWS = Patterns()
_ROWS_AT_ONCE = 256


def retie_embeddings(graph: Graph) -> Graph:
    """Exporters store a language model's embedding twice: once more, transposed, for its logits."""
    gathered = (node.operands[0] for node in graph.nodes if node.op is ops.gather)
    tables = {
        table.shape: table
        for table in gathered
        if table.is_constant and table.dtype.is_float and table.rank == 2
    }

    def visit(node: Node) -> Replacement:
        table = tables.get(node.output.shape[::-1]) if node.op is ops.stored else None
        if table is None or table.shape == node.output.shape or table.dtype != node.output.dtype:
            return None
        return ops.transpose(table) if _is_transpose(node.output, table) else None

    return rewrite(graph, visit) if tables else graph


def _is_transpose(weight: Value, table: Value) -> bool:
    columns, rows = (value.node.args["tensor"].array() for value in (weight, table))
    blocks = (slice(at, at + _ROWS_AT_ONCE) for at in range(0, len(rows), _ROWS_AT_ONCE))
    return all(np.array_equal(rows[block], columns[:, block].T) for block in blocks)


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
