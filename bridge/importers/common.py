"""The operators that mean the same in every framework that has them, by their names."""

import math
from collections.abc import Callable
from functools import reduce
from typing import Any

from bridge.importers.limits import known_sizes
from bridge.importers.operands import number, numbers
from bridge.ir import Value, ops
from bridge.lower import arithmetic, bitwise, einsum, matrix, reduction, shapes, special


def _rounding(function: Callable[[Value], Value]) -> Callable[[Value], Value]:
    return lambda x: function(x) if x.dtype.is_float else x


def _cumulative_sum(
    x: Value, axis: Value | int = 0, *, exclusive: bool = False, reverse: bool = False
) -> Value:
    along = shapes.axis_of(x, number(axis, "the axis"))
    return reduction.widened(
        ops.cumulative_sum, x, axis=along, exclusive=exclusive, reversed=reverse
    )


_SPECIAL = "acos acosh asin asinh atan atan2 atanh cosh erfc expm1 hypot log1p sinh"
_ALIASED: dict[str, Callable[..., Any]] = {
    "abs": lambda x: ops.abs(x) if x.dtype.is_signed else x,
    "addn sum": lambda *terms: reduce(ops.add, terms),
    "addv2": ops.add,
    "and": ops.logical_and,
    "bitwiseand": bitwise.bitwise_and,
    "bitwisenot invert": bitwise.bitwise_not,
    "bitwiseor": bitwise.bitwise_or,
    "bitwisexor": bitwise.bitwise_xor,
    "ceil ceiling": _rounding(ops.ceil),
    "concat concatenation": lambda *parts, axis: shapes.concat(parts, axis),
    "cumsum": _cumulative_sum,
    "div realdiv": arithmetic.checked(ops.div),
    "einsum": lambda *operands, equation: einsum.einsum(equation, *operands),
    "erf": lambda x: reduction.widened(ops.erf, x),
    "floor": _rounding(ops.floor),
    "floormod remainder": arithmetic.checked(arithmetic.remainder),
    "fmod truncatemod": arithmetic.checked(arithmetic.fmod),
    "greaterequal": ops.greater_or_equal,
    "hswish": ops.hard_swish,
    "identity": lambda x: x,
    "isfinite": lambda x: ops.lesser(ops.abs(x), x.scalar(math.inf)),
    "isinf": ops.is_infinite,
    "less": ops.lesser,
    "lessequal lessorequal": ops.lesser_or_equal,
    "logistic": ops.sigmoid,
    "matmul": matrix.matmul,
    "max maximum": lambda *terms: reduce(ops.max, terms),
    "min minimum": lambda *terms: reduce(ops.min, terms),
    "mish": lambda x: x * ops.tanh(ops.softplus(x)),
    "neg negative": lambda x: -x if x.dtype.is_signed else 0 - x,
    "not": ops.logical_not,
    "or": ops.logical_or,
    "pack": lambda *parts, axis: shapes.stack(parts, axis),
    "pow power": arithmetic.power,
    "relu": lambda x: ops.relu(x) if x.dtype.is_signed else x,
    "relu6": lambda x: ops.clamp(x, min_value=0, max_value=6),
    "rint round": _rounding(ops.round_even),
    "rsqrt": lambda x: ops.reciprocal(ops.sqrt(x)),
    "selectv2": ops.where,
    "sign": lambda x: ops.sign(x) if x.dtype.is_signed else ops.min(x, x.scalar(1)),
    "sqrt": lambda x: reduction.widened(ops.sqrt, x),
    "square": lambda x: x * x,
    "squareddifference": lambda a, b: (gap := a - b) * gap,
    "tile": lambda x, repeats: shapes.tile(x, known_sizes(repeats, "the number of repeats")),
    "unsqueeze expanddims": lambda x, axes: shapes.unsqueeze(x, numbers(axes, "the axes")),
    "xor": ops.logical_xor,
}
_FUNCTIONS: dict[str, Callable[..., Any]] = {
    **{op.name.lower(): op for op in ops.ELEMENTWISE},
    **{name: getattr(special, name) for name in _SPECIAL.split()},
    **{name: function for names, function in _ALIASED.items() for name in names.split()},
}


def named(names: str) -> dict[str, Callable[..., Any]]:
    """The functions of these operators. Case and underscores in a name do not matter."""
    return {name: _FUNCTIONS[name.replace("_", "").lower()] for name in names.split()}
