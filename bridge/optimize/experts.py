"""Recognises a mixture of experts, where a model gathers a whole matrix for each row."""

from bridge.ir import Node, Value, ops, static
from bridge.ir.folding import as_constant
from bridge.ir.graph import Replacement
from bridge.ir.matching import made_by, unreshaped
from bridge.ir.shapes.dim import same
from bridge.ir.types import float32
from bridge.lower import shapes
from bridge.lower.experts import product_in_blocks
from bridge.optimize.peephole import Context, Patterns

EXPERTS = Patterns()


@EXPERTS.on(ops.matmul)
def gathered_matrices(node: Node, context: Context) -> Replacement:
    a, b = node.operands
    batch = node.output.shape[:-2]
    for matrices, vectors, transposed in ((a, b, True), (b, a, False)):
        picked = made_by(matrices, ops.gather)
        is_vector = same(vectors.shape[-1 if transposed else -2], 1)
        if not (picked and is_vector and context.sole_use(matrices)):
            continue
        table, indices = picked["input"], picked["indices"]
        if picked["axis"] or table.rank != 3 or not table.is_static or indices.is_static:
            continue
        rows = shapes.expand(vectors, (*batch, *vectors.shape[-2:]))
        rows = shapes.reshape(rows, (-1, table.shape[2 if transposed else 1]))
        indices = shapes.flatten(shapes.expand(indices, batch))
        return shapes.reshape(
            _product(rows, indices, table, transposed, context), node.output.shape
        )
    return None


def _product(
    rows: Value, indices: Value, table: Value, transposed: bool, context: Context
) -> Value:
    stand_in = ops.input("matrix", table.dtype, table.shape[1:])
    whole = ops.gather_matmul(rows, indices, [stand_in], transposed=transposed).node
    if table.is_constant and context.accepts(whole):
        return whole.with_args({"matrices": tuple(map(ops.constant, static(table)))}).output
    if not table.is_constant or table.dtype != float32:
        return product_in_blocks(rows, indices, table, transposed)
    # The blocks read the table by rows, and an engine takes its matrices as views of those.
    by_rows = as_constant(shapes.flatten(table, 0, 1))
    plain = product_in_blocks(rows, indices, ops.reshape(by_rows, table.shape), transposed)
    marked = whole.with_args({"matrices": ops.split(by_rows, table.shape[0])}).output
    context.fused[unreshaped(plain)] = shapes.reshape(marked, unreshaped(plain).shape)
    return plain
