"""Determinants, by Gaussian elimination with partial pivoting."""

from bridge.ir import Value, ops
from bridge.ir.op import require
from bridge.lower import shapes
from bridge.lower.arithmetic import in_float32


@in_float32
def determinant(x: Value) -> Value:
    require(x.rank >= 2 and x.shape[-1] == x.shape[-2], f"{x.type} does not hold square matrices")
    rest, product = shapes.reshape(x, (-1, *x.shape[-2:])), x.scalar(1)
    for size in range(x.shape[-1], 1, -1):
        best = ops.arg_max(ops.abs(shapes.narrow(rest, 2, 0, 1)), 1, keep_dimensions=True)
        is_best = ops.equal(shapes.iota(size, 1, 3), best)
        row = ops.reduce_sum(ops.where(is_best, rest, x.scalar(0)), axes=[1], keep_dimensions=True)
        # The first row takes the place of the best one, which leaves the matrix.
        others = shapes.narrow(
            ops.where(is_best, shapes.narrow(rest, 1, 0, 1), rest), 1, 1, size - 1
        )
        (pivot, row), (column, others) = (shapes.split(v, [1, size - 1], 2) for v in (row, others))
        product = product * ops.where(ops.equal(best, best.scalar(0)), pivot, -pivot)
        rest = others - column / ops.where(ops.equal(pivot, x.scalar(0)), x.scalar(1), pivot) * row
    return shapes.reshape(product * rest, x.shape[:-2])
