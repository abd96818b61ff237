"""Nodes as `MLGraphBuilder` calls in JSON: `{"op": ..., "args": [...], "options": {...}}`."""

import math
from collections.abc import Callable, Mapping
from typing import Any

from bridge.errors import GraphError, did_you_mean
from bridge.ir.node import FUSED, OPS, STAGED, Node, Value
from bridge.ir.op import camel_case
from bridge.ir.schema import Number
from bridge.ir.shapes.dim import Dim, same
from bridge.ir.shapes.scope import Scope
from bridge.ir.shapes.serialization import read_size, write_size

_SPECIAL = {"NaN": math.nan, "Infinity": math.inf, "-Infinity": -math.inf}
_SAFE_INTEGER = 2**53


def write_number(number: Number) -> Number | str:
    """A number for JSON, where NaN, the infinities and integers beyond 2^53 are strings."""
    if isinstance(number, int):
        return number if abs(number) <= _SAFE_INTEGER else str(number)
    if math.isfinite(number):
        return number
    return "NaN" if math.isnan(number) else "Infinity" if number > 0 else "-Infinity"


def read_number(stored: Any) -> Any:
    """The inverse of `write_number`. Anything that is no number is returned as it is."""
    if not isinstance(stored, str):
        return stored
    digits = stored.removeprefix("-")
    is_integer = digits.isascii() and digits.isdigit() and len(digits) <= 20
    return int(stored) if is_integer else _SPECIAL.get(stored, stored)


def write_call(node: Node, name_of: Callable[[Value], str]) -> dict[str, Any]:
    """A node's call. Options at their defaults are left out."""

    def write(given: Any) -> Any:
        if isinstance(given, Value):
            return {"operand": name_of(given)}
        if isinstance(given, tuple):
            return [write(item) for item in given]
        if isinstance(given, Dim):
            return {"size": write_size(given)}
        return write_number(given) if isinstance(given, Number) else str(given)

    call = {"op": node.op.name, "args": [write(node.args[name]) for name in node.op.positional]}
    options = {
        camel_case(name): write(node.args[name])
        for name, default in node.op.defaults.items()
        if not same(node.args.get(name, default), default)
    }
    return call | {"options": options} if options else call


def read_call(
    call: Mapping[str, Any], value_of: Callable[[str], Value], scope: Scope | None = None
) -> Node:
    """The node that a call describes."""

    def read(stored: Any) -> Any:
        if isinstance(stored, dict) and isinstance(stored.get("operand"), str):
            return value_of(stored["operand"])
        if isinstance(stored, dict) and "size" in stored and scope is not None:
            return read_size(stored["size"], scope)
        return read_number(stored)

    def read_argument(stored: Any) -> Any:
        return [read(item) for item in stored] if isinstance(stored, list) else read(stored)

    op = OPS.get(call["op"]) or STAGED.get(call["op"]) or FUSED.get(call["op"])
    if op is None or op.name in ("input", "constant"):
        raise GraphError(f"there is no operator {call['op']!r}.{did_you_mean(call['op'], OPS)}")
    if len(call["args"]) != len(op.positional):
        expected = ", ".join(map(camel_case, op.positional))
        raise GraphError(f"{op.name} takes ({expected}), but has {len(call['args'])} arguments")
    args = dict(zip(op.positional, map(read_argument, call["args"]), strict=True))
    names = {camel_case(name): name for name in op.defaults}
    for option, stored in call.get("options", {}).items():
        if option in names:
            args[names[option]] = read_argument(stored)
        elif option != "label":
            raise GraphError(f"{op.name} has no option {option!r}.{did_you_mean(option, names)}")
    return op.node(args)
