"""Comparisons, logic, selection and bitwise operators."""

from collections.abc import Callable
from typing import Any

import torch

from bridge.importers.torch.aten.registry import Call, Operand, handles
from bridge.importers.torch.dynamic_shapes.symbols import SYMBOLIC
from bridge.importers.torch.elements import convert
from bridge.importers.torch.operators.arithmetic import pointwise
from bridge.ir import Value, ops
from bridge.ir.types import uint8
from bridge.lower import arithmetic, bitwise, shapes

Binary = Callable[[Value, Value], Value]


def _like(given: Any) -> Any:
    """A number of the same kind, for a symbolic one."""
    return given.node.pytype(0) if isinstance(given, SYMBOLIC) else given


def _comparison(name: str, compare: Binary) -> None:
    @handles(f"aten.{name}")
    def handler(a: Value, b: Operand, *, context: Call) -> Value:
        common = torch.result_type(*(_like(given) for given in context.args))
        return compare(context.promoted(a, common), context.promoted(b, common))


_comparison("eq", ops.equal)
_comparison("ne", ops.not_equal)
_comparison("lt", ops.lesser)
_comparison("le", ops.lesser_or_equal)
_comparison("gt", ops.greater)
_comparison("ge", ops.greater_or_equal)


def _logic(name: str, of_booleans: Callable[..., Value], of_integers: Callable[..., Value]) -> None:
    @handles(f"aten.logical_{name}")
    def logical(*operands: Value, context: Call) -> Value:
        pairs = zip(operands, context.args, strict=True)
        return of_booleans(*(convert(x, given.dtype, torch.bool) for x, given in pairs))

    @handles(f"aten.bitwise_{name}")
    def on_bits(*operands: Operand, context: Call) -> Value:
        function = of_booleans if context.is_boolean else of_integers
        return function(*map(context.promoted, operands))


_logic("and", ops.logical_and, bitwise.bitwise_and)
_logic("or", ops.logical_or, bitwise.bitwise_or)
_logic("xor", ops.logical_xor, bitwise.bitwise_xor)
_logic("not", ops.logical_not, bitwise.bitwise_not)
pointwise("bitwise_left_shift __lshift__", 2)(bitwise.shift_left)
pointwise("bitwise_right_shift __rshift__", 2)(bitwise.shift_right)
handles("aten.signbit")(arithmetic.sign_bit)


@handles("aten.isnan")
def isnan(x: Value) -> Value:
    return ops.is_nan(x) if x.dtype.is_float else shapes.full(x.shape, 0, uint8)


@handles("aten.isinf")
def isinf(x: Value) -> Value:
    return ops.is_infinite(x) if x.dtype.is_float else shapes.full(x.shape, 0, uint8)


@handles("aten.where.self")
def where(condition: Value, a: Value, b: Value, *, context: Call) -> Value:
    return ops.where(condition, context.promoted(a), context.promoted(b))


@handles("aten.masked_fill")
def masked_fill(x: Value, mask: Value, fill: Operand, *, context: Call) -> Value:
    if isinstance(context.args[2], torch.Tensor) and isinstance(fill, Value):
        fill = convert(fill, context.args[2].dtype, context.result.dtype)
    return ops.where(mask, context.promoted(fill), x)
