"""PyTorch's expressions in sizes. The text may come from a file, so it is never run as Python."""

import ast
import math
import operator
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import reduce
from typing import Any

from bridge.errors import InputError
from bridge.ir import Value, ops
from bridge.ir.shapes.dim import Condition, Dim, Undecided, maximum, minimum, surely
from bridge.ir.shapes.dynamic import substituted
from bridge.ir.shapes.ratio import Ratio
from bridge.ir.shapes.scope import assume
from bridge.ir.types import float32

Sizes = Mapping[str, int]
Table = Mapping[Any, Callable[..., Any]]

_deferred: ContextVar[list[Condition] | None] = ContextVar("deferred", default=None)
_ARITHMETIC: Table = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.USub: operator.neg,
    ast.Pow: operator.pow,
}


def _real(number: Any) -> Any:
    return Ratio(number) if isinstance(number, Dim) else number


def _divided(a: Any, b: Any) -> Any:
    return a / b if isinstance(a, int | float) and isinstance(b, int | float) else Ratio.of(a) / b


def _rounding(function: Callable[[Any], int]) -> Callable[[Any], int]:
    return lambda number: number if isinstance(number, Dim) else function(number)


_EXACT: Table = {
    **_ARITHMETIC,
    ast.Div: _divided,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    "Integer": int,
    "Add": lambda *terms: sum(terms),
    "Mul": lambda *factors: math.prod(factors),
    "abs": abs,
    "max": maximum,
    "min": minimum,
    "torch.sym_float": _real,
    **{f"math.{f.__name__}": _rounding(f) for f in (math.floor, math.ceil, math.trunc)},
}
_IN_GRAPH: Table = {
    **_ARITHMETIC,
    ast.Div: operator.truediv,
    "max": lambda *numbers: reduce(ops.max, numbers),
    "min": lambda *numbers: reduce(ops.min, numbers),
    "torch.sym_float": lambda number: number,
    "torch._sym_sqrt": ops.sqrt,
    "math.log": ops.log,
}
_COMPARISONS: Table = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}
_UNREADABLE = (SyntaxError, ValueError, LookupError, TypeError, ArithmeticError, RecursionError)


def _call(node: ast.expr) -> tuple[Any, list[ast.expr]]:
    match node:
        case ast.UnaryOp(op, operand):
            return type(op), [operand]
        case ast.BinOp(left, op, right):
            return type(op), [left, right]
        case ast.Call(function, args):
            return ast.unparse(function), args
    raise ValueError


def _exactly(node: ast.expr, sizes: Sizes) -> Any:
    match node:
        case ast.Constant(value=int() | float() as number):
            return number
        case ast.Name(name):
            return sizes[name]
    function, args = _call(node)
    return _EXACT[function](*(_exactly(argument, sizes) for argument in args))


def _in_graph(node: ast.expr, sizes: Sizes) -> Value:
    with suppress(*_UNREADABLE, Undecided):
        if isinstance(number := _exactly(node, sizes), Dim | int | float):
            return ops.constant(number, float32)
    function, args = _call(node)
    return _IN_GRAPH[function](*(_in_graph(argument, sizes) for argument in args))  # type: ignore[no-any-return]


def _compared(node: ast.expr, sizes: Sizes) -> tuple[Any, Any, Any]:
    """A comparison's answer, which may be a `Condition`, and its two sides."""
    match node:
        case ast.Compare(left, [comparison], [right]):
            a, b = _exactly(left, sizes), _exactly(right, sizes)
            if isinstance(a, Ratio) or isinstance(b, Ratio):
                a, b = (Ratio.of(a) - b).top, 0
            return _COMPARISONS[type(comparison)](a, b), a, b
    return bool(_exactly(node, sizes)), 0, 0


def _needs(node: ast.expr, sizes: Sizes, wanted: bool, example: Sizes) -> Iterator[Any]:
    """The comparisons by which a test gives what is `wanted`, as it does at the `example`."""
    match node:
        case ast.UnaryOp(ast.Not(), operand):
            yield from _needs(operand, sizes, not wanted, example)
        case ast.BoolOp(op, tests) if isinstance(op, ast.And) == wanted:
            for test in tests:
                yield from _needs(test, sizes, wanted, example)
        case ast.BoolOp(_, tests):
            numbers = {name: substituted(size, example) for name, size in sizes.items()}
            taken = (x for x in tests if all(y for y, *_ in _needs(x, numbers, wanted, example)))
            yield from _needs(next(taken, tests[0]), sizes, wanted, example)
        case _:
            answer, a, b = _compared(node, sizes)
            if isinstance(answer, Condition):
                yield answer if wanted else ~answer, a, b
            else:
                yield bool(answer) == wanted, a, b


def _holds(node: ast.expr, sizes: Sizes, example: Sizes) -> bool:
    return all(
        (isinstance(x, Condition) and _rules_out_one(x, a, b) and deferred(x)) or assume(x)
        for x, a, b in _needs(node, sizes, True, example)
    )


def _rules_out_one(condition: Condition, a: Any, b: Any) -> bool:
    """Whether a comparison of a and b says that a size is not 1, as `8 * n != 8` does."""
    if isinstance(a, Dim) and isinstance(b, Dim):
        return False
    side = a if isinstance(a, Dim) else b
    factor = math.gcd(*(coefficient for _, coefficient in side.terms))
    sizes = (side // factor, *map(side.scope.size, side.names))
    tests = ((n * factor != factor, n > 1) for n in sizes if surely(n >= 1))
    return any(str(condition) in map(str, pair) for pair in tests)


def deferred(condition: object) -> bool:
    """Whether a condition has been listed by `deferring`, to be settled later."""
    if (guards := _deferred.get()) is None or not isinstance(condition, Condition):
        return False
    guards.append(condition)
    return True


@contextmanager
def deferring(enabled: bool = True) -> Iterator[list[Condition]]:
    """Inside this, a guard that an axis is not 1 is listed, and not assumed."""
    guards: list[Condition] = []
    token = _deferred.set(guards if enabled else None)
    try:
        yield guards
    finally:
        _deferred.reset(token)


def _read(reader: Callable[..., Any], source: str, sizes: Sizes, *more: Any) -> Any:
    try:
        tree = ast.parse(source, mode="eval").body
        return reader(tree, sizes, *more)
    except _UNREADABLE:
        for name, size in sizes.items():
            if isinstance(size, Dim) and name in source:
                raise Undecided(f"it computes with {size} in inexact steps", size) from None
        raise InputError(
            f"cannot evaluate {source[:200]}. Export the model with static shapes."
        ) from None


def whole(source: str, sizes: Sizes) -> int:
    size: int = _read(_exactly, source, sizes)
    return size


def real(source: str, sizes: Sizes) -> Value:
    """A float, which the graph computes."""
    value: Value = _read(_in_graph, source, sizes)
    return value


def assume_guard(source: str, sizes: Sizes, example: Sizes) -> bool:
    """Whether a test holds, once dynamic sizes have been narrowed to where it does."""
    return bool(_read(_holds, source, sizes, example))


def comparison(source: str, sizes: Sizes) -> Any:
    """A bool, or a `Condition`."""
    return _read(_compared, source, sizes)[0]


def conditions(source: str, sizes: Sizes, example: Sizes) -> list[Condition]:
    """The open comparisons that make a test hold at the `example`."""
    needs = _read(lambda *given: list(_needs(*given)), source, sizes, True, example)
    return [x for x, *_ in needs if isinstance(x, Condition)]


def is_finite(source: str, sizes: Sizes) -> bool:
    """Whether a number is surely finite: each divisor, root and logarithm is of a positive."""
    for node in ast.walk(ast.parse(source, mode="eval")):
        match node:
            case ast.BinOp(_, ast.Div() | ast.FloorDiv() | ast.Mod(), x) | ast.BinOp(x, ast.Pow()):
                pass
            case ast.Call(ast.Attribute(attr="log" | "_sym_sqrt"), [x]):
                pass
            case _:
                continue
        try:
            if not surely(_compared(ast.Compare(x, [ast.Gt()], [ast.Constant(0)]), sizes)[0]):
                return False
        except (*_UNREADABLE, Undecided):
            return False
    return True
