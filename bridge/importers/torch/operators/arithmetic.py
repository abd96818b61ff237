"""Element-wise arithmetic, with PyTorch's type promotion."""

import math
from collections.abc import Callable
from typing import Any

import torch

from bridge.importers.common import named
from bridge.importers.torch.aten.registry import Call, F, Operand, aten, handles
from bridge.importers.torch.elements import truth
from bridge.ir import Value, checks, ops
from bridge.ir.shapes.dim import is_dynamic, same
from bridge.lower import arithmetic, shapes

_HALF_RANGE = (2.0**-14, 65504.0)


def pointwise(names: str, operands: int = 1) -> Callable[[F], F]:
    """Register a function whose first arguments are to have the result's type."""

    def register(function: F) -> F:
        def handler(*args: Any, context: Call, **options: Any) -> Any:
            element = _working_type(args[:operands], context.result.dtype)
            promoted = [x if x is None else context.promoted(x, element) for x in args[:operands]]
            result = function(*promoted, *args[operands:], **options)
            return truth(result) if context.is_boolean else result

        handles(*aten(names))(handler)
        return function

    return register


def _working_type(operands: Any, element: torch.dtype) -> torch.dtype:
    """PyTorch does not round a Python number to float16 before it computes with it."""
    low, high = _HALF_RANGE
    numbers = [abs(x) for x in operands if isinstance(x, int | float) and 0 < abs(x) < math.inf]
    misfit = element == torch.float16 and any(not low <= number <= high for number in numbers)
    return torch.float32 if misfit else element


_UNARY: dict[str, Callable[..., Value]] = {
    **named("abs neg ceil floor exp expm1 log log1p sqrt rsqrt reciprocal erf erfc sigmoid"),
    **named("sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh"),
    "round.default": named("round")["round"],
    "trunc": arithmetic.trunc,
    "exp2": lambda x: x.scalar(2) ** x,
    "log2": lambda x: ops.log(x) / math.log(2),
    "log10": lambda x: ops.log(x) / math.log(10),
}
_BINARY: dict[str, Callable[..., Value]] = {
    **named("mul remainder fmod pow maximum minimum atan2 hypot"),
    "floor_divide": arithmetic.checked(arithmetic.floor_divide),
    "fmax": lambda a, b: _unless_nan(ops.max(a, b), a, b),
    "fmin": lambda a, b: _unless_nan(ops.min(a, b), a, b),
}
for _name, _unary in _UNARY.items():
    pointwise(_name)(_unary)
for _name, _binary in _BINARY.items():
    pointwise(_name, 2)(_binary)


def _unless_nan(result: Value, a: Value, b: Value) -> Value:
    if not result.dtype.is_float:
        return result
    return ops.where(ops.is_nan(a), b, ops.where(ops.is_nan(b), a, result))


@pointwise("sign sgn")
def sign(x: Value) -> Value:
    """PyTorch's sign of NaN is 0."""
    if x.dtype.is_float:
        return ops.where(ops.is_nan(x), x.scalar(0), ops.sign(x))
    return ops.sign(x) if x.dtype.is_signed else truth(x)


@pointwise("add", 2)
def add(a: Value, b: Value, alpha: float = 1) -> Value:
    return a + (b if same(alpha, 1) else b * alpha)


@pointwise("sub", 2)
def sub(a: Value, b: Value, alpha: float = 1) -> Value:
    return a - (b if same(alpha, 1) else b * alpha)


@pointwise("rsub", 2)
def rsub(a: Value, b: Value, alpha: float = 1) -> Value:
    return sub(b, a, alpha)


@pointwise("div", 2)
def div(a: Value, b: Value, rounding_mode: str | None = None) -> Value:
    checks.divisor(b)
    if rounding_mode == "floor":
        return arithmetic.floor_divide(a, b)
    return arithmetic.trunc_divide(a, b) if rounding_mode == "trunc" else a / b


@handles(*aten("clamp clamp_min hardtanh"))
def clamp(x: Value, low: Operand | None, high: Operand | None = None, *, context: Call) -> Value:
    x = context.promoted(x)
    if not (isinstance(low, Value) or isinstance(high, Value) or is_dynamic((low, high))):
        low, high = -math.inf if low is None else low, math.inf if high is None else high
        if math.isnan(low) or math.isnan(high):
            return shapes.full(x.shape, math.nan, x.dtype)
        return ops.clamp(x, min_value=min(low, high), max_value=high)
    x = x if low is None else ops.max(x, context.promoted(low))
    return x if high is None else ops.min(x, context.promoted(high))


@handles("aten.clamp_max")
def clamp_max(x: Value, high: Operand, *, context: Call) -> Value:
    return clamp(x, None, high, context=context)
