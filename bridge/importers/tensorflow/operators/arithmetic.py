"""Element-wise operators, reductions and matrix products."""

import math
from collections.abc import Callable

from bridge.importers.elements import data_type
from bridge.importers.tensorflow.registry import handles
from bridge.importers.tensorflow.walker import Context
from bridge.importers.tf_conventions import tensors
from bridge.importers.tf_conventions.operands import number
from bridge.ir import Value, ops
from bridge.ir.matching import is_near, made_by, unscaled
from bridge.ir.shapes.dim import is_empty, surely
from bridge.ir.types import int32
from bridge.lower import arithmetic, bitwise, ordering, shapes, special
from bridge.lower.einsum import einsum


def _of_floats(op: Callable[[Value], Value]) -> Callable[[Value], Value]:
    """Rounding leaves integers as they are."""
    return lambda x: op(x) if x.dtype.is_float else x


def _unless_zero(op: Callable[[Value, Value], Value], which: int) -> Callable[..., Value]:
    def guarded(a: Value, b: Value) -> Value:
        zero = a.scalar(0)
        return ops.where(ops.equal((a, b)[which], zero), zero, op(a, b))

    return guarded


_DIRECT: dict[str, Callable[..., Value]] = {
    "Abs": lambda x: ops.abs(x) if x.dtype.is_signed else x,
    "Acos": special.acos,
    "Acosh": special.acosh,
    "Asin": special.asin,
    "Asinh": special.asinh,
    "Atan": special.atan,
    "Atanh": special.atanh,
    "BitwiseAnd": bitwise.bitwise_and,
    "BitwiseOr": bitwise.bitwise_or,
    "Ceil": _of_floats(ops.ceil),
    "ClipByValue": lambda x, low, high: ops.max(ops.min(x, high), low),
    "Cosh": special.cosh,
    "DivNoNan": _unless_zero(ops.div, 1),
    "Erf": ops.erf,
    "Erfc": special.erfc,
    "Expm1": special.expm1,
    "Floor": _of_floats(ops.floor),
    "FloorDiv": arithmetic.checked(tensors.floor_divide),
    "Inv Reciprocal": lambda x: ops.reciprocal(x) if x.dtype.is_float else 1 / x,
    "Invert": bitwise.bitwise_not,
    "IsFinite": lambda x: ops.lesser(ops.abs(x), x.scalar(math.inf)),
    "IsInf": ops.is_infinite,
    "IsNan": ops.is_nan,
    "L2Loss": lambda x: ops.reduce_sum_square(x) * 0.5,
    "LeftShift": lambda x, by: bitwise.shift_left(x, tensors.shift_count(by)),
    "Log1p": special.log1p,
    "Mod TruncateMod": arithmetic.checked(arithmetic.fmod),
    "MulNoNan": _unless_zero(ops.mul, 1),
    "Neg": lambda x: ops.neg(x) if x.dtype.is_signed else 0 - x,
    "Rint Round": _of_floats(ops.round_even),
    "Sinh": special.sinh,
    "Tan": ops.tan,
    "TruncateDiv": arithmetic.trunc_divide,
    "Xdivy": _unless_zero(ops.div, 0),
    "Xlog1py": _unless_zero(lambda x, y: x * special.log1p(y), 0),
    "Xlogy": _unless_zero(lambda x, y: x * ops.log(y), 0),
}
for _names, _function in _DIRECT.items():
    handles(*_names.split())(_function)


@handles("Mul")
def multiply(a: Value, b: Value, *, context: Context) -> Value:
    """Erfc's accurate formula would hide tf.nn.gelu, which is 0.5 * x * erfc(-x / sqrt(2))."""
    if isinstance(argument := context.operand_of(1, "Erfc"), Value):
        (x, half), (negated, slope) = unscaled(a), unscaled(argument)
        fits = half == 0.5 and is_near(slope, math.sqrt(0.5)) and x.type == a.type == b.type
        if fits and (inner := made_by(negated, ops.neg)) and inner["input"] is x:
            return ops.gelu(x)
    return a * b


def _comparison(op: Callable[[Value, Value], Value]) -> Callable[..., Value]:
    def compare(a: Value, b: Value, *, incompatible_shape_error: bool) -> Value:
        sizes = zip(reversed(a.shape), reversed(b.shape), strict=False)
        clashes = (all(map(surely, (m != n, m != 1, n != 1))) for m, n in sizes)
        if not incompatible_shape_error and any(clashes):
            return ops.constant(op is ops.not_equal)
        return op(a, b)

    return compare


handles("Equal")(_comparison(ops.equal))
handles("NotEqual")(_comparison(ops.not_equal))


@handles("Cast")
def cast(x: Value, *, SrcT: str, DstT: str) -> Value:
    if DstT == "bool" and SrcT != "bool":
        return ops.not_equal(x, x.scalar(0))
    # A 16-bit integer is held in int32, and wraps only if it has been computed.
    narrowed = DstT in ("int16", "uint16") and x.dtype == int32
    return ops.cast(x, int32) if narrowed else shapes.cast(x, data_type(DstT))


@handles("EuclideanNorm")
def euclidean_norm(x: Value, axes: Value, *, keep_dims: bool) -> Value:
    return ops.sqrt(tensors.reduce("sum", x * x, axes, keep_dims=keep_dims))


@handles("Cumprod")
def cumulative_product(x: Value, axis: Value, *, exclusive: bool, reverse: bool) -> Value:
    return ordering.cumulative(x, number(axis, "the axis"), ops.mul, 1, exclusive, reverse)


@handles("ArgMax", "ArgMin")
def arg_extreme(x: Value, axis: Value, *, context: Context) -> Value:
    return ordering.arg_extreme(x, number(axis, "the axis"), context.layer.op == "ArgMax")


@handles("MatMul")
def matmul(a: Value, b: Value, *, transpose_a: bool, transpose_b: bool) -> Value:
    if a.dtype.is_float and not is_empty([*a.shape, *b.shape]):
        return ops.gemm(a, b, a_transpose=transpose_a, b_transpose=transpose_b)
    return tensors.batch_matmul(a, b, adj_x=transpose_a, adj_y=transpose_b)


@handles("BatchMatMul", "BatchMatMulV2", "BatchMatMulV3")
def batch_matmul(a: Value, b: Value, *, adj_x: bool, adj_y: bool, context: Context) -> Value:
    wide = data_type(context.layer.outputs[0][1])
    return tensors.batch_matmul(
        shapes.cast(a, wide), shapes.cast(b, wide), adj_x=adj_x, adj_y=adj_y
    )


@handles("Einsum")
def contract(*operands: Value, equation: str) -> Value:
    return einsum(equation, *operands)
