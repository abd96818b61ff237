"""Element-wise arithmetic, comparison, logic and casts."""

import math
from collections.abc import Callable
from functools import reduce

from bridge.importers.common import named
from bridge.importers.onnx.elements import Typed, boolean, convert, element_name
from bridge.importers.onnx.registry import REGISTRY, handles
from bridge.importers.onnx.walker import Context
from bridge.ir import Value, ops
from bridge.lower import arithmetic


def _giving_booleans(test: Callable[..., Value]) -> Callable[..., Typed]:
    return lambda *operands: boolean(test(*operands))


_TESTS = named("And Equal Greater GreaterOrEqual IsNaN Less LessOrEqual Or Xor")
REGISTRY.adopts(
    named("Abs Ceil Cos Erf Exp Floor Log Neg Not Reciprocal Round Sign Sin Sqrt Tan"),
    named("Add Div Max Min Mul Pow Sub Sum"),
    {name: _giving_booleans(test) for name, test in _TESTS.items()},
    {"Mean": lambda *inputs: reduce(ops.add, inputs) / len(inputs)},
)


@handles("Mod")
def mod(a: Value, b: Value, *, fmod: int = 0) -> Value:
    return arithmetic.checked(arithmetic.fmod if fmod else arithmetic.remainder)(a, b)


@handles("IsInf")
def is_inf(x: Value, *, detect_negative: int = 1, detect_positive: int = 1) -> Typed:
    if detect_negative and detect_positive:
        return boolean(ops.is_infinite(x))
    if detect_negative or detect_positive:
        return boolean(ops.equal(x, x.scalar(math.inf if detect_positive else -math.inf)))
    return boolean(ops.expand(ops.constant(False), x.shape))


@handles("Where")
def where(condition: Value, a: Value, b: Value, *, context: Context) -> Typed:
    return Typed(ops.where(condition, a, b), context.element(1))


# `saturate` and `round_mode` concern only the 8-bit floats, which are refused.
@handles("Cast", note="not strings or floats of under 16 bits, and not to 4-bit integers")
def cast(x: Value, *, to: int, saturate: int = 1, round_mode: str = "up") -> Typed:
    return convert(x, element_name(to))


@handles("CastLike", note="as Cast")
def cast_like(
    x: Value, like: Value, *, context: Context, saturate: int = 1, round_mode: str = "up"
) -> Typed:
    return convert(x, context.element(1))
