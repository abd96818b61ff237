"""Binds the symbolic sizes of an exported program, within what its export allows."""

import ast
import math
import operator
import re
from collections.abc import Callable, Mapping
from typing import Any

from bridge.errors import InputError, UsageError
from bridge.importers.options import DeclaredShape
from bridge.importers.torch.program import Program
from bridge.ir.types import Shape

_SYMBOL = re.compile(r"Symbol\('(\w+)'[^()]*\)")
_SIZE = re.compile(r"L((?:\[[^\]]+\]|\.\w+)+?)\.size\(\)\[(\d+)\]")
_OPERATORS: dict[Any, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.USub: operator.neg,
    ast.Not: operator.not_,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    "Integer": int,
    "Add": lambda *terms: sum(terms),
    "Mul": lambda *factors: math.prod(factors),
    "max": max,
    "min": min,
    "math.floor": math.floor,
    "math.ceil": math.ceil,
    "math.trunc": math.trunc,
}
_ADVICE = "Give a size that it allows, or export the model again with this size."


def declared_shapes(program: Program) -> dict[str, DeclaredShape]:
    def declared(size: int | str) -> int | str | None:
        if isinstance(size, int):
            return size
        return symbol[1] if (symbol := _SYMBOL.fullmatch(size)) else None

    return {port.name: [declared(size) for size in port.shape] for port in program.inputs}


def check_sizes(program: Program, shapes: Mapping[str, Shape]) -> None:
    """The graph took the branches that its own sizes led to, so it may be wrong for others."""
    symbols: dict[str, float] = {}
    for port in program.inputs:
        for expression, size in zip(port.shape, shapes[port.name], strict=True):
            if isinstance(expression, str) and not _solve(expression, size, symbols, program):
                shape = list(shapes[port.name])
                raise UsageError(f"the program does not allow {port.name!r} {shape}. {_ADVICE}")

    def size_in(match: re.Match[str]) -> str:
        return str(shapes[".".join(re.findall(r"\w+", match[1]))][int(match[2])])

    for guard in program.guards:
        try:
            holds = _is_about_memory(guard) or _evaluate(_SIZE.sub(size_in, guard))
        except LookupError:
            raise InputError(f"cannot check the program's condition {guard}. {_ADVICE}") from None
        if not holds:
            raise UsageError(f"the program was exported for inputs L with {guard}. {_ADVICE}")


def _is_about_memory(guard: str) -> bool:
    return not _SIZE.search(guard) and (".stride()" in guard or ".storage_offset()" in guard)


def _solve(expression: str, size: int, symbols: dict[str, float], program: Program) -> bool:
    """Whether a size suits its expression, which is linear in one symbol. Binds that symbol."""
    names = set(_SYMBOL.findall(expression))
    if len(names) != 1:
        raise InputError(f"cannot bind the size {expression}. Export the model with static shapes.")
    at_zero, at_one = (_evaluate(_SYMBOL.sub(number, expression)) for number in "01")
    name, value = names.pop(), (size - at_zero) / (at_one - at_zero or math.nan)
    low, high = program.ranges.get(name, (0, math.inf))
    # PyTorch traces with sizes of at least 2, and takes the result to hold for 0 and 1.
    in_range = (low <= 2 or value >= low) and value <= high
    return bool(value % 1 == 0 and in_range and symbols.setdefault(name, value) == value)


def _evaluate(source: str) -> Any:
    """Arithmetic on numbers. The text comes from a file, so it is never run as Python."""

    def visit(node: ast.expr) -> Any:
        match node:
            case ast.Constant(value=int() | float() as number):
                return number
            case ast.UnaryOp(op, operand):
                return _OPERATORS[type(op)](visit(operand))
            case ast.BinOp(left, op, right):
                return _OPERATORS[type(op)](visit(left), visit(right))
            case ast.Compare(left, [comparison], [right]):
                return _OPERATORS[type(comparison)](visit(left), visit(right))
            case ast.BoolOp(op, values):
                return (all if isinstance(op, ast.And) else any)(map(visit, values))
            case ast.Call(function, args):
                return _OPERATORS[ast.unparse(function)](*map(visit, args))
        raise ValueError

    try:
        return visit(ast.parse(source, mode="eval").body)
    except (SyntaxError, ValueError, LookupError, TypeError, ArithmeticError, RecursionError):
        raise InputError(
            f"cannot evaluate {source[:200]}. Export the model with static shapes."
        ) from None
