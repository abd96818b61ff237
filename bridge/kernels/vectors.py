"""Idioms on vectors of four 32-bit lanes. Reading up to a few vectors past an array is harmless."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from bridge.kernels.wat import (
    F32,
    FLOATS,
    INTS,
    Operand,
    Value,
    constant,
    function,
    instruction,
    least,
    let,
    load,
    loop,
    module,
    otherwise,
    select,
    store,
    when,
)

Combine = Callable[[Value, Value], Value]
# A running sum of more terms loses digits, so a longer one is a sum of such sums.
RUNNING_TERMS = 256


def floats(value: Operand) -> Value:
    """A number, a scalar or a vector of integers, as a vector of floats."""
    if not isinstance(value, Value):
        return constant(FLOATS, value)
    name = "splat" if value.kind == F32 else "convert_i32x4_s"
    return instruction(FLOATS, f"f32x4.{name}", value)


def splat(address: Value, offset: int = 0, kind: str = FLOATS) -> Value:
    return load(kind, address, offset, "32_splat")


def fma(a: Value, b: Operand, c: Operand) -> Value:
    return a.op("relaxed_madd", b, c) if module.get().relaxed else a * b + c


def shuffle(a: Value, b: Value, *lanes: int) -> Value:
    """Lanes of a and then b, which are as wide as their number says."""
    width = 16 // len(lanes)
    places = " ".join(str(lane * width + byte) for lane in lanes for byte in range(width))
    return instruction(a.kind, f"i8x16.shuffle {places}", a, b)


def across(vector: Value, combine: Combine) -> Value:
    """All four lanes combined, in each lane."""
    result = let(vector)
    for lanes in ((2, 3, 0, 1), (1, 0, 3, 2)):
        result.set(combine(result, shuffle(result, result, *lanes)))
    return result


def transposed(rows: Sequence[Value]) -> list[Value]:
    a, b, c, d = map(let, rows)
    halves = ((0, 4, 1, 5), (2, 6, 3, 7))
    pairs = [(let(shuffle(a, b, *half)), let(shuffle(c, d, *half))) for half in halves]
    return [shuffle(*pair, *lanes) for pair in pairs for lanes in ((0, 1, 4, 5), (2, 3, 6, 7))]


@function
def store_some(address: Value, vector: Value, count: Value) -> None:
    """Store the first `count` lanes, which may be none or all."""
    with when(count > 3):
        store(address, vector)
        otherwise()
        for lane in range(3):
            with when(count > lane):
                store(address, instruction(F32, f"f32x4.extract_lane {lane}", vector), 4 * lane)


@dataclass(frozen=True)
class Lanes:
    """One vector of a row, at the byte `at`. The row's last may have only `count` lanes."""

    at: Value
    count: Value | None = None

    def load(self, row: Value, kind: str = FLOATS) -> Value:
        return load(kind, row + self.at)

    def only(self, vector: Value, filling: Operand) -> Value:
        """The vector with `filling` in the lanes that lie past the row's end."""
        if self.count is None:
            return vector
        inside = constant(INTS, 0, 1, 2, 3) < instruction(INTS, "i32x4.splat", self.count)
        return select(inside, vector, filling)

    def store(self, row: Value, vector: Value) -> None:
        if self.count is None:
            store(row + self.at, vector)
        else:
            store_some(row + self.at, vector.bits(FLOATS), self.count)


def each_vector(length: Value, start: Operand = 0) -> Iterator[Lanes]:
    """A loop over a row of `length` cells, from the byte `start` on.

    Its body is written twice, once for the ragged end.
    """
    whole = let((length & -4) << 2)
    yield from map(Lanes, loop(start, whole, 16))
    with when(length & 3):
        yield Lanes(whole, length & 3)


def total(length: Value, term: Callable[[Lanes], Value]) -> Value:
    """The sum of a row's terms, in each lane."""
    result = let(floats(0))
    for band in loop(0, length, 4 * RUNNING_TERMS):
        part, end = let(floats(0)), let(least(band + 4 * RUNNING_TERMS, length))
        for lanes in each_vector(end, band << 2):
            part.step(lanes.only(term(lanes), 0))
        result.step(part)
    return across(result, Value.__add__)
