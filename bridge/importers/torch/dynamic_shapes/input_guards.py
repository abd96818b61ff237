"""Binds the symbolic sizes of an exported program, within what its export allows."""

import math
import re
from collections.abc import Mapping
from itertools import filterfalse

from bridge.errors import InputError, UsageError
from bridge.importers.input_shapes import DeclaredShape
from bridge.importers.torch.dynamic_shapes import expressions
from bridge.importers.torch.program import Program
from bridge.ir.shapes.scope import assume, assume_all
from bridge.ir.types import Shape

_SYMBOL = re.compile(r"Symbol\('(\w+)'[^()]*\)")
_SIZE = re.compile(r"L((?:\[[^\]]+\]|\.\w+)+?)\.size\(\)\[(\d+)\]")
_ADVICE = "Give a size that it allows, or export the model again with this size."


def declared_shapes(program: Program) -> dict[str, DeclaredShape]:
    def declared(size: int | str) -> int | str | None:
        if isinstance(size, int):
            return size
        symbol = _SYMBOL.fullmatch(size)
        return program.size_names.get(symbol[1], symbol[1]) if symbol else None

    return {port.name: [declared(size) for size in port.shape] for port in program.inputs}


def check_sizes(program: Program, shapes: Mapping[str, Shape], example: Mapping[str, int]) -> None:
    """The graph took the branches that its own sizes led to, so it may be wrong for others.

    Dynamic sizes are narrowed to those that take the same branches as their `example`.
    """
    symbols: dict[str, int] = {}
    for port in program.inputs:
        for expression, size in zip(port.shape, shapes[port.name], strict=True):
            if isinstance(expression, str) and not _solve(expression, size, symbols, program):
                shape = list(shapes[port.name])
                raise UsageError(f"the program does not allow {port.name!r} {shape}. {_ADVICE}")
    for guard in filterfalse(_is_about_memory, program.guards):
        _assume_guard(guard, shapes, example)


def _assume_guard(guard: str, shapes: Mapping[str, Shape], example: Mapping[str, int]) -> None:
    sizes: dict[str, int] = {}

    def named(match: re.Match[str]) -> str:
        name = f"size{len(sizes)}_"
        sizes[name] = shapes[".".join(re.findall(r"\w+", match[1]))][int(match[2])]
        return name

    try:
        holds = expressions.assume_guard(_SIZE.sub(named, guard), sizes, example)
    except LookupError:
        raise InputError(f"cannot check the program's condition {guard}. {_ADVICE}") from None
    if not holds:
        raise UsageError(f"the program was exported for inputs L with {guard}. {_ADVICE}")


def _is_about_memory(guard: str) -> bool:
    return not _SIZE.search(guard) and (".stride()" in guard or ".storage_offset()" in guard)


def _solve(expression: str, size: int, symbols: dict[str, int], program: Program) -> bool:
    """Whether a size suits its expression, which is linear in one symbol. Binds that symbol."""
    names = set(_SYMBOL.findall(expression))
    if len(names) != 1:
        raise InputError(f"cannot bind the size {expression}. Export the model with static shapes.")
    at_zero, at_one = (expressions.whole(_SYMBOL.sub(number, expression), {}) for number in "01")
    if at_zero == at_one or not assume((size - at_zero) % (at_one - at_zero) == 0):
        return False
    name, value = names.pop(), (size - at_zero) // (at_one - at_zero)
    low, high = program.ranges.get(name, (0, math.inf))
    # PyTorch traces with sizes of at least 2, and takes the result to hold for 0 and 1.
    is_high_enough = low <= 2 or expressions.deferred(value >= low) or value >= low
    in_range = (is_high_enough, high == math.inf or value <= high)
    return assume_all((*in_range, symbols.setdefault(name, value) == value))
