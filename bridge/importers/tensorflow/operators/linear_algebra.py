"""Determinants, inverses and linear systems of small matrices."""

from bridge.importers.handlers import check_steps
from bridge.importers.tensorflow.registry import handles
from bridge.ir import Value, checks
from bridge.lower import elimination, shapes

_SMALL = f"unrolled; up to {elimination.LARGEST_SYSTEM} rows"


def _invertible(x: Value) -> Value:
    checks.within(elimination.singular_step(x), 0, 0, "has a singular matrix")
    return x


def _transposed(x: Value, adjoint: bool) -> Value:
    return shapes.swap_axes(x, -1, -2) if adjoint else x


@handles("MatrixDeterminant", note="unrolled")
def determinant(x: Value) -> Value:
    check_steps(x.shape[-1])
    return elimination.determinant(x)


@handles("MatrixInverse", note=_SMALL)
def inverse(x: Value, *, adjoint: bool) -> Value:
    return elimination.inverse(_invertible(_transposed(x, adjoint)))


@handles("MatrixSolve", note=_SMALL)
def solve(a: Value, b: Value, *, adjoint: bool) -> Value:
    return elimination.solve(_invertible(_transposed(a, adjoint)), b)


@handles("MatrixTriangularSolve", note=_SMALL)
def solve_triangular(a: Value, b: Value, *, lower: bool, adjoint: bool) -> Value:
    return elimination.solve_triangular(_transposed(a, adjoint), b, upper=lower == adjoint)
