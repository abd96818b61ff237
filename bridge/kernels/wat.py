"""A small language in Python that writes WebAssembly text.

A `Value` is an expression, and is evaluated wherever it is used. `let` evaluates it once.
"""

from __future__ import annotations

import struct
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import wraps
from typing import Any, ParamSpec, TypeVar, cast

I32, F32, FLOATS, INTS, SHORTS = "i32", "f32", "f32x4", "i32x4", "i16x8"
# Vector constants lie in memory from here on, since V8 builds a `v128.const` anew at each use.
CONSTANTS_AT = 64
_LANE_FORMATS = {FLOATS: "4f", INTS: "4I", SHORTS: "8H"}
_P = ParamSpec("_P")
_R = TypeVar("_R", "Value", None)


@dataclass
class Module:
    """The functions and constants that have been written so far."""

    relaxed: bool
    functions: dict[str, str] = field(default_factory=dict)
    results: dict[str, str | None] = field(default_factory=dict)
    constants: dict[bytes, int] = field(default_factory=dict)


@dataclass
class _Body:
    locals: list[str] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)


module: ContextVar[Module] = ContextVar("module")
_body: ContextVar[_Body] = ContextVar("body")


def _binary(name: str, scalar: str = "", integer: str = "") -> Callable[[Value, Operand], Value]:
    def apply(a: Value, b: Operand) -> Value:
        chosen = scalar if a.kind == I32 else integer if a.kind in (INTS, SHORTS) else ""
        return a.op(chosen or name, b)

    return apply


def _bitwise(name: str) -> Callable[[Value, Operand], Value]:
    return lambda a, b: instruction(a.kind, f"{_type(a.kind)}.{name}", a, a.like(b))


def _comparison(name: str, sign: str = "_s") -> Callable[[Value, Operand], Value]:
    def apply(a: Value, b: Operand) -> Value:
        full = name if a.kind in (F32, FLOATS) else name + sign
        return a.op(full, b).bits(I32 if a.kind in (I32, F32) else INTS)

    return apply


@dataclass(frozen=True)
class Value:
    """Scalar integers divide and shift as unsigned numbers, and compare as signed ones."""

    kind: str
    text: str

    def like(self, other: Operand) -> Value:
        return other if isinstance(other, Value) else constant(self.kind, other)

    def op(self, name: str, *others: Operand) -> Value:
        return instruction(self.kind, f"{self.kind}.{name}", self, *map(self.like, others))

    def bits(self, kind: str) -> Value:
        """The same vector, read as other lanes."""
        return Value(kind, self.text)

    def set(self, value: Operand) -> None:
        emit(f"(local.set {self.text.split()[1][:-1]} {self.like(value).text})")

    def step(self, amount: Operand) -> None:
        self.set(self + amount)

    def shift(self, name: str, count: Operand) -> Value:
        return instruction(self.kind, f"{self.kind}.{name}", self, integer(count))

    def __lshift__(self, count: Operand) -> Value:
        return self.shift("shl", count)

    def __rshift__(self, count: Operand) -> Value:
        return self.shift("shr_u", count)

    def __neg__(self) -> Value:
        return self.op("neg")

    def __abs__(self) -> Value:
        return self.op("abs")

    __add__, __sub__, __mul__ = _binary("add"), _binary("sub"), _binary("mul")
    __truediv__, __floordiv__, __mod__ = _binary("div"), _binary("div_u"), _binary("rem_u")
    __and__, __or__, __xor__ = _bitwise("and"), _bitwise("or"), _bitwise("xor")
    __lt__, __le__, __gt__, __ge__ = (_comparison(name) for name in ("lt", "le", "gt", "ge"))
    eq, ne = _comparison("eq", ""), _comparison("ne", "")


Operand = Value | float


def _type(kind: str) -> str:
    return kind if kind in (I32, F32) else "v128"


def instruction(kind: str, name: str, *operands: Value) -> Value:
    return Value(kind, f"({' '.join([name, *(operand.text for operand in operands)])})")


def integer(value: Operand) -> Value:
    return value if isinstance(value, Value) else constant(I32, value)


def constant(kind: str, *lanes: float) -> Value:
    """A scalar, or a vector of these lanes, repeated."""
    if kind in (I32, F32):
        return Value(kind, f"({kind}.const {lanes[0]})")
    form = _LANE_FORMATS[kind]
    count = int(form[0])
    numbers = lanes if kind == FLOATS else [int(x) % 2 ** (128 // count) for x in lanes]
    data = struct.pack(f"<{form}", *(numbers[i % len(numbers)] for i in range(count)))
    if not any(data):
        return Value(kind, "(v128.const i64x2 0 0)")
    pool = module.get().constants
    return load(kind, integer(pool.setdefault(data, CONSTANTS_AT + 16 * len(pool))))


def load(kind: str, address: Value, offset: int = 0, form: str = "") -> Value:
    """`form` is the end of the instruction's name, such as "32_splat"."""
    return instruction(kind, f"{_type(kind)}.load{form} offset={offset}", address)


def store(address: Value, value: Value, offset: int = 0, form: str = "") -> None:
    name, _, lane = f"{_type(value.kind)}.store{form}".partition(" ")
    emit(f"({name} offset={offset} {lane} {address.text} {value.text})")


def select(condition: Value, yes: Value, no: Operand) -> Value:
    name = "select" if condition.kind == I32 else "v128.bitselect"
    return instruction(yes.kind, name, yes, yes.like(no), condition)


def least(a: Value, b: Operand) -> Value:
    return select(a < b, a, b)


def emit(line: str) -> None:
    _body.get().lines.append(line)


def let(value: Operand) -> Value:
    """A new variable, with its first value. A number makes an i32."""
    value, names = integer(value), _body.get().locals
    variable = Value(value.kind, f"(local.get $v{len(names)})")
    names.append(f"(local $v{len(names)} {_type(value.kind)})")
    variable.set(value)
    return variable


@contextmanager
def when(condition: Value) -> Iterator[None]:
    emit(f"(if {condition.text} (then")
    yield
    emit("))")


def otherwise() -> None:
    """Inside `when`, starts the other branch."""
    emit(") (else")


@contextmanager
def repeating(condition: Value) -> Iterator[None]:
    """Runs once, and again while the condition holds."""
    emit("(loop")
    yield
    emit(f"(br_if 0 {condition.text}))")


def loop(start: Operand, stop: Operand, step: Operand = 1) -> Iterator[Value]:
    """A loop at run time, for Python's `for`, whose body is written once."""
    index, end = let(start), let(stop)
    # Unsigned, since addresses may lie on both sides of 2 GiB.
    goes_on = index.op("lt_u", end)
    with when(goes_on), repeating(goes_on):
        yield index
        index.step(step)


def define(name: str, body: Callable[..., Value | None], *args: Any) -> str | None:
    """Write a function unless it exists, and give its result's kind. `Value`s become parameters."""
    written = module.get()
    if name not in written.results:
        inner = [
            Value(x.kind, f"(local.get $p{i})") if isinstance(x, Value) else x
            for i, x in enumerate(args)
        ]
        head = [f"(param $p{i} {_type(x.kind)})" for i, x in enumerate(args) if type(x) is Value]
        token = _body.set(code := _Body())
        result = body(*inner)
        _body.reset(token)
        if result is not None:
            head.append(f"(result {_type(result.kind)})")
            code.lines.append(result.text)
        written.functions[name] = "\n".join(
            [f"(func ${name}", *head, *code.locals, *code.lines, ")"]
        )
        written.results[name] = None if result is None else result.kind
    return written.results[name]


def function(body: Callable[_P, _R]) -> Callable[_P, _R]:
    """A function of its own, with a variant for each set of arguments that are not `Value`s."""

    @wraps(body)
    def call(*args: Any) -> Value | None:
        name = ".".join([body.__name__, *(x.kind if type(x) is Value else str(x) for x in args)])
        kind = define(name, body, *args)
        called = instruction(kind or "", f"call ${name}", *(x for x in args if type(x) is Value))
        if kind:
            return called
        emit(called.text)
        return None

    return cast(Callable[_P, _R], call)
