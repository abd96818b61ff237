"""Reads the operands that TensorFlow passes as tensors but a static graph needs at conversion."""

from typing import Any

from bridge.importers.limits import known, known_sizes
from bridge.ir import Value
from bridge.ir.op import require

_MAX_ITEMS = 1 << 20


def numbers(value: Value, what: str) -> list[Any]:
    """`what` names the operand in an error."""
    require(value.size <= _MAX_ITEMS, f"{what} cannot have {value.size:,} elements")
    return list(known(value, what).reshape(-1).tolist())


def number(value: Value, what: str) -> Any:
    require(value.size == 1, f"{what} must be one number, not {value.type}")
    return known(value, what).item()


def pairs(value: Value, what: str) -> list[tuple[int, int]]:
    flat = known_sizes(value, what)
    return list(zip(flat[::2], flat[1::2], strict=True))
