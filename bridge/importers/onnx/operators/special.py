"""Functions and bit operations that WebNN lacks, and that are built from the ones it has."""

from collections.abc import Callable

from bridge.errors import Unsupported
from bridge.importers.common import named
from bridge.importers.elements import data_type
from bridge.importers.handlers import known
from bridge.importers.onnx.elements import Typed, convert, element_name
from bridge.importers.onnx.registry import REGISTRY, handles
from bridge.importers.onnx.walker import Context
from bridge.importers.operands import choose
from bridge.ir import DataType, Value, ops
from bridge.lower import bitwise

REGISTRY.adopts(
    named("Acos Acosh Asin Asinh Atan Atanh Cosh Expm1 Log1p Sinh"),
    named("BitwiseAnd BitwiseNot BitwiseOr BitwiseXor"),
)


@handles("BitShift")
def bit_shift(x: Value, amount: Value, *, direction: str) -> Value:
    shifts: dict[str, Callable[[Value, Value], Value]]
    shifts = {"LEFT": bitwise.shift_left, "RIGHT": bitwise.shift_right}
    return choose(shifts, direction, "direction")(x, amount)


@handles("BitCast", note="between integers; floats only if constant")
def bit_cast(x: Value, *, context: Context, to: int) -> Typed:
    source, target = context.element(0), element_name(to)
    if source == target:
        return Typed(x, target)
    if not x.dtype.is_float and not data_type(target).is_float:
        if x.dtype.bits >= 32 and source == x.dtype:
            return Typed(_with_other_sign(x, data_type(target)), target)
        return Typed(x, target) if target == "bool" else convert(x, target)
    if x.is_static and source == x.dtype and target == data_type(target):
        return Typed(ops.constant(known(x).view(target)), target)
    raise Unsupported(f"WebNN cannot reinterpret the bits of {source} as {target}")


def _with_other_sign(x: Value, dtype: DataType) -> Value:
    """The top bit is explicit, so that a target which narrows the type knows that it matters."""
    half = 1 << (dtype.bits - 1)
    old, new = (-half, half) if x.dtype.is_signed else (half, -half)
    is_set = ops.lesser(x, x.scalar(0)) if old < 0 else ops.greater_or_equal(x, x.scalar(old))
    rest = ops.cast(x - ops.where(is_set, x.scalar(old), x.scalar(0)), dtype)
    return rest + ops.where(is_set, rest.scalar(new), rest.scalar(0))
