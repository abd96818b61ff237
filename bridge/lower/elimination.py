"""Determinants, inverses and linear systems, by Gaussian elimination with partial pivoting."""

from collections.abc import Iterator
from functools import reduce

import numpy as np

from bridge.errors import Unsupported
from bridge.ir import Value, ops
from bridge.ir.op import require
from bridge.ir.shapes.dim import is_empty
from bridge.ir.shapes.scope import assume_equal
from bridge.ir.types import int32
from bridge.lower import shapes
from bridge.lower.arithmetic import rounded_once

# Each row takes a step of about twenty nodes.
LARGEST_SYSTEM = 128


def _order(x: Value) -> int:
    require(x.rank >= 2 and x.shape[-1] == x.shape[-2], f"{x.type} does not hold square matrices")
    return int(x.shape[-1])


def _pivoted(rows: Value) -> tuple[Value, Value, Value]:
    """The index of the row whose first element is largest, that row, and the others."""
    count = rows.shape[1]
    best = ops.arg_max(ops.abs(shapes.narrow(rows, 2, 0, 1)), 1, keep_dimensions=True)
    is_best = ops.equal(shapes.iota(count, 1, 3), best)
    row = ops.reduce_sum(ops.where(is_best, rows, rows.scalar(0)), axes=[1], keep_dimensions=True)
    # The first row takes the place of the best one.
    swapped = ops.where(is_best, shapes.narrow(rows, 1, 0, 1), rows)
    return best, row, shapes.narrow(swapped, 1, 1, count - 1)


def _first_column(rows: Value) -> list[Value]:
    """The first column, and the columns after it."""
    return shapes.split(rows, [1, rows.shape[2] - 1], 2)


def _pivots(x: Value) -> Iterator[Value]:
    """The pivots as [matrices, 1, 1], each negated if rows were swapped to get it."""
    order = _order(x)
    rest = shapes.reshape(x, (-1, order, order))
    for _ in range(order - 1):
        best, row, others = _pivoted(rest)
        (pivot, row), (column, others) = _first_column(row), _first_column(others)
        yield ops.where(ops.equal(best, best.scalar(0)), pivot, -pivot)
        rest = others - column / ops.where(ops.equal(pivot, x.scalar(0)), x.scalar(1), pivot) * row
    yield rest


@rounded_once
def determinant(x: Value) -> Value:
    return shapes.reshape(reduce(ops.mul, _pivots(x)), x.shape[:-2])


@rounded_once
def solve(a: Value, b: Value) -> Value:
    """The x for which a @ x is b. A singular matrix gives infinities or NaN."""
    order = _order(a)
    require(b.rank >= 2 and assume_equal(b.shape[-2:-1], (order,)), f"{b.type} is not for {a.type}")
    if order > LARGEST_SYSTEM:
        raise Unsupported(
            f"a system of {order:,} equations is above the limit of {LARGEST_SYSTEM}",
            "Solve it in your own code.",
        )
    batch = shapes.broadcast_shapes(a.shape[:-2], b.shape[:-2])
    if is_empty(shape := (*batch, *b.shape[-2:])):
        return shapes.full(shape, 0, a.dtype)
    both = shapes.concat((shapes.expand(x, (*batch, *x.shape[-2:])) for x in (a, b)), -1)
    rest, steps = shapes.reshape(both, (-1, *both.shape[-2:])), []
    for remaining in range(order, 0, -1):
        _, row, others = _pivoted(rest) if remaining > 1 else (None, rest, rest)
        (pivot, row), (column, others) = _first_column(row), _first_column(others)
        steps.append(row / pivot)
        rest = others - column * steps[-1]
    x = steps.pop()
    for row in reversed(steps):
        weights, value = shapes.split(row, [x.shape[1], x.shape[2]], 2)
        x = shapes.concat([value - weights @ x, x], 1)
    return shapes.reshape(x, shape)


def singular_step(x: Value) -> Value:
    """The first step, counted from 1, that finds no pivot; or 0. It is what LAPACK calls info."""
    order = _order(x)
    pivots = shapes.concat(_pivots(shapes.cast(x, x.dtype.full_float)), 1)
    steps = ops.where(
        ops.equal(pivots, pivots.scalar(0)),
        shapes.iota(order, 1, 3) + 1,
        ops.constant(order + 1, int32),
    )
    first = shapes.reshape(ops.reduce_min(steps, axes=[1]), x.shape[:-2])
    return ops.where(ops.greater(first, first.scalar(order)), first.scalar(0), first)


def inverse(x: Value) -> Value:
    return solve(x, ops.constant(np.eye(_order(x), dtype=np.float32), x.dtype))


def solve_triangular(a: Value, b: Value, upper: bool, unit_diagonal: bool = False) -> Value:
    """`solve`, reading only one triangle of `a`."""
    order = _order(a)
    below = np.tri(order, k=-int(unit_diagonal), dtype=bool)
    elsewhere = ops.constant(np.eye(order) * unit_diagonal, a.dtype)
    return solve(ops.where(ops.constant(below.T if upper else below), a, elsewhere), b)
