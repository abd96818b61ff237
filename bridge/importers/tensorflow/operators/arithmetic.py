"""Element-wise operators, reductions and matrix products."""

import math
from collections.abc import Callable

from bridge.importers.common import named
from bridge.importers.elements import data_type
from bridge.importers.operands import number, numbers
from bridge.importers.tensorflow.registry import REGISTRY, handles
from bridge.importers.tensorflow.walker import Context
from bridge.importers.tf_conventions import tensors
from bridge.ir import Value, ops
from bridge.ir.matching import is_near, made_by, unscaled
from bridge.ir.shapes.dim import is_empty, surely
from bridge.ir.types import int32
from bridge.lower import arithmetic, bitwise, ordering, reduction, shapes, special


def _unless_zero(op: Callable[[Value, Value], Value], which: int) -> Callable[..., Value]:
    def guarded(a: Value, b: Value) -> Value:
        zero = a.scalar(0)
        return ops.where(ops.equal((a, b)[which], zero), zero, op(a, b))

    return guarded


REGISTRY.adopts(
    named("Abs Ceil Erf Erfc Exp Expm1 Floor Log Log1p Neg Rint Round Rsqrt Sign Sqrt Square"),
    named("Acos Acosh Asin Asinh Atan Atan2 Atanh Cos Cosh Sin Sinh Tan Tanh Cumsum Einsum"),
    named("Add AddN AddV2 Div FloorMod Maximum Minimum RealDiv SquaredDifference Sub"),
    named("Greater GreaterEqual IsFinite IsInf IsNan Less LessEqual SelectV2 TruncateMod"),
    named("BitwiseAnd BitwiseOr BitwiseXor Invert LogicalAnd LogicalNot LogicalOr"),
    {
        "ClipByValue": lambda x, low, high: ops.max(ops.min(x, high), low),
        "DivNoNan": _unless_zero(ops.div, 1),
        "FloorDiv": arithmetic.checked(tensors.floor_divide),
        "Inv Reciprocal": lambda x: ops.reciprocal(x) if x.dtype.is_float else 1 / x,
        "L2Loss": lambda x: ops.reduce_sum_square(x) * 0.5,
        "LeftShift": lambda x, by: bitwise.shift_left(x, tensors.shift_count(by)),
        "Mod": arithmetic.checked(arithmetic.fmod),
        "MulNoNan": _unless_zero(ops.mul, 1),
        "TruncateDiv": arithmetic.trunc_divide,
        "Xdivy": _unless_zero(ops.div, 0),
        "Xlog1py": _unless_zero(lambda x, y: x * special.log1p(y), 0),
        "Xlogy": _unless_zero(lambda x, y: x * ops.log(y), 0),
    },
)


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
    return reduction.reduce(ops.reduce_l2, x, numbers(axes, "the axes"), keep_dims)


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
