"""Lets a product read its weight matrix by rows, where that spares a copy or work on it."""

import math

import numpy as np

from bridge.ir import Graph, Node, Value, ops, rewrite
from bridge.ir.graph import Replacement
from bridge.ir.matching import made_by
from bridge.optimize.peephole import Context, Patterns
from bridge.optimize.simplify import reshaped

TIED_WEIGHTS = Patterns()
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


@TIED_WEIGHTS.on(ops.matmul)
def transposed_weight(node: Node, context: Context) -> Replacement:
    """A transpose that did not fold has a weight that is tied or compressed."""
    x, weight = node.operands
    flipped = made_by(weight, ops.transpose)
    if not flipped or weight.rank != 2 or not weight.is_static:
        return None
    flat = reshaped(x, [math.prod(x.shape[:-1]), x.shape[-1]])
    product = ops.gemm(flat, flipped["input"], b_transpose=True)
    return reshaped(product, node.output.shape) if context.accepts(product.node) else None
