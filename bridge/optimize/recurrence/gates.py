"""Reads a gate's argument as a sum of products with weights, and biases."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import reduce

from bridge.ir import Value, ops
from bridge.lower import shapes

_MAX_DEPTH = 8
_REARRANGEMENTS = (ops.cast, ops.reshape, ops.slice, ops.split, ops.transpose)


@dataclass(frozen=True)
class Rows:
    """`count` rows from `start` of a weight, which is stored transposed if `axis` is 1."""

    weight: Value
    axis: int
    start: int
    count: int

    def value(self) -> Value:
        rows = shapes.narrow(self.weight, self.axis, self.start, self.count)
        return shapes.move_axis(rows, self.axis, 0)


@dataclass
class Sum:
    products: list[tuple[Value, Rows]] = field(default_factory=list)
    biases: list[Rows] = field(default_factory=list)
    others: list[Value] = field(default_factory=list)


def _is_weight(value: Value) -> bool:
    """Quantized weights are left alone, since the recurrent operators would expand them."""
    while value.node.op in _REARRANGEMENTS:
        value = value.node.operands[0]
    return value.is_constant


def _columns(value: Value) -> tuple[Value, int] | None:
    """The matrix that a value is some columns of, and the first of them."""
    node, args = value.node, value.node.args
    if node.op is ops.split and args["axis"] == 1:
        return args["input"], sum(args["splits"][: value.index])
    if node.op is ops.slice and args["strides"] == (1, 1):
        whole = args["input"].shape[0] == value.shape[0]
        return (args["input"], args["starts"][1]) if whole else None
    return None


def read_sum(value: Value) -> Sum | None:
    """None if the value is no matrix, or takes columns of something that is not such a sum."""
    found, count = Sum(), value.shape[-1] if value.shape else 0

    def add_bias(bias: Value, start: int, width: int) -> bool:
        found.biases.append(Rows(bias, bias.rank - 1, start, count))
        return _is_weight(bias) and bias.shape in ((width,), (1, width))

    def add(term: Value, start: int, width: int, depth: int) -> bool:
        node, args = term.node, term.node.args
        if _is_weight(term):
            return add_bias(term, start, width)
        if term.shape != (value.shape[0], width) or depth > _MAX_DEPTH:
            return False
        if node.op is ops.add:
            return all(add(operand, start, width, depth + 1) for operand in node.operands)
        if columns := _columns(term):
            return add(columns[0], start + columns[1], columns[0].shape[1], depth + 1)
        plain = node.op is ops.gemm and (args["alpha"], args["beta"]) == (1, 1)
        if plain and not args["a_transpose"] and _is_weight(args["b"]):
            rows = Rows(args["b"], int(not args["b_transpose"]), start, count)
            found.products.append((args["a"], rows))
            return args["c"] is None or add_bias(args["c"], start, width)
        found.others.append(term)
        return width == count

    return found if value.rank == 2 and add(value, 0, count, 0) else None


def stacked(gates: Iterable[Rows]) -> Value:
    return shapes.concat([rows.value() for rows in gates], 0)


def stacked_biases(gates: Iterable[Iterable[Rows]], size: int, like: Value) -> Value:
    def total(biases: Iterable[Rows]) -> Value:
        vectors = [shapes.reshape(rows.value(), [size]) for rows in biases]
        return reduce(ops.add, vectors) if vectors else shapes.full([size], 0, like.dtype)

    return shapes.concat(map(total, gates), 0)
