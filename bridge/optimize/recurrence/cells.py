"""Recognises one step of an LSTM or a GRU from the node that gives its hidden state."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from bridge.ir import Value, ops
from bridge.ir.patterns import Pattern, call, variables
from bridge.ir.shapes.dim import Undecided
from bridge.lower import shapes
from bridge.optimize.recurrence.gates import Rows, Sum, read_sum, stacked, stacked_biases

i, f, g, o, z, r, state, cell = variables("i f g o z r state cell")
candidate, squashed, gated = variables("candidate squashed gated")
sigmoid = partial(call, ops.sigmoid)


def _activated(name: Pattern, argument: Pattern) -> Pattern:
    return name & (call(ops.tanh, argument) | call(ops.relu, argument) | sigmoid(argument))


_KEPT = cell & (sigmoid(f) * state + sigmoid(i) * _activated(candidate, g))
_LSTM = sigmoid(o) * _activated(squashed, _KEPT)
_GRU = sigmoid(z) * state + (1 - sigmoid(z)) * _activated(candidate, g)
_RESET = sigmoid(r) * gated
Biases = tuple[tuple[Rows, ...], ...]


@dataclass(frozen=True)
class CellWeights:
    """What every step of one layer shares. Gates are in the order "ifgo" or "zrn"."""

    activations: tuple[str, ...]
    weights: tuple[Rows, ...]
    recurrent_weights: tuple[Rows, ...]
    biases: Biases
    # Only a GRU whose reset gate comes after the recurrent product has these.
    recurrent_biases: Biases | None = None

    @property
    def is_lstm(self) -> bool:
        return len(self.weights) == 4

    def arguments(self) -> dict[str, Any]:
        """The arguments of the cell operator, less its input and states."""
        weight, size = stacked(self.weights), self.weights[0].count
        after = self.recurrent_biases
        return {
            "weight": weight,
            "recurrent_weight": stacked(self.recurrent_weights),
            "hidden_size": size,
            "bias": stacked_biases(self.biases, size, weight),
            "recurrent_bias": after and stacked_biases(after, size, weight),
            "activations": self.activations,
            **({"layout": "ifgo"} if self.is_lstm else {"reset_after": after is not None}),
        }

    def over(self, frames: Value, states: Sequence[Value], keeps_all: bool) -> tuple[Value, ...]:
        """The results of the operator for a whole [steps, batch, features] sequence."""
        initial = dict(zip(("initial_hidden_state", "initial_cell_state"), states, strict=False))
        args: dict[str, Any] = {
            name: shapes.unsqueeze(given, [0]) if isinstance(given, Value) else given
            for name, given in (initial | self.arguments()).items()
        }
        args |= {"input": frames, "steps": frames.shape[0], "return_sequence": keeps_all}
        return (ops.lstm if self.is_lstm else ops.gru).node(args).outputs


@dataclass(frozen=True, eq=False)
class Cell:
    """`before` and `after` are the hidden state and, of an LSTM, the cell state."""

    form: CellWeights
    input: Value
    before: tuple[Value, ...]
    after: tuple[Value, ...]


def find_cell(hidden: Value) -> Cell | None:
    if hidden.rank != 2 or not hidden.dtype.is_float:
        return None
    with suppress(Undecided):  # it would be a cell at some sizes only
        for cell in (*_lstm_cells(hidden), *_gru_cells(hidden)):
            rows = (*cell.form.weights, *cell.form.recurrent_weights)
            sized = all(gate.count == hidden.shape[1] for gate in rows)
            if sized and all(state.type == hidden.type for state in (*cell.before, *cell.after)):
                return cell if cell.input.shape[0] == hidden.shape[0] else None
    return None


def _rows_for(total: Sum | None, *operands: Value) -> Sequence[Rows] | None:
    """The weight of each operand, if the sum has just these products."""
    found = dict(total.products) if total else {}
    fits = total and len(total.products) == len(found) == len(operands)
    return [found[x] for x in operands] if fits and found.keys() == set(operands) else None


def _plain_gates(
    arguments: Sequence[Value], x: Value, hidden: Value
) -> tuple[tuple[Rows, ...], tuple[Rows, ...], Biases] | None:
    """The weights and biases of gates that are `x @ W + hidden @ R + b`."""
    gates = []
    for total in map(read_sum, arguments):
        rows = _rows_for(total, x, hidden)
        if not total or not rows or total.others:
            return None
        gates.append((*rows, tuple(total.biases)))
    weights, recurrent, biases = zip(*gates, strict=True)
    return weights, recurrent, biases


def _operand_pairs(argument: Value) -> list[tuple[Value, Value]]:
    """The ways to take a gate's two operands as the input and the hidden state."""
    total = read_sum(argument)
    if not total or len(total.products) != 2:
        return []
    (first, _), (second, _) = total.products
    return [(first, second), (second, first)]


def _lstm_cells(hidden: Value) -> Iterator[Cell]:
    for m in _LSTM.matches(hidden):
        for x, last in _operand_pairs(m.o):
            if gates := _plain_gates([m.i, m.f, m.g, m.o], x, last):
                form = CellWeights(
                    ("sigmoid", m.candidate.node.op.name, m.squashed.node.op.name), *gates
                )
                yield Cell(form, x, (last, m.state), (hidden, m.cell))


def _gru_cells(hidden: Value) -> Iterator[Cell]:
    for m in _GRU.matches(hidden):
        for x, last in _operand_pairs(m.z):
            if last is m.state and (total := read_sum(m.g)):
                for form in _gru_forms(m.candidate.node.op.name, m.z, total, x, last):
                    yield Cell(form, x, (last,), (hidden,))


def _gru_forms(activation: str, z: Value, n: Sum, x: Value, state: Value) -> Iterator[CellWeights]:
    def forms(
        r: Value, weight: Rows, recurrent: Rows, after: Biases | None
    ) -> Iterator[CellWeights]:
        if gates := _plain_gates([z, r], x, state):
            weights, biases = (*gates[0], weight), (*gates[2], tuple(n.biases))
            yield CellWeights(
                ("sigmoid", activation), weights, (*gates[1], recurrent), biases, after
            )

    if len(n.others) == 1 and (fed := _rows_for(n, x)):
        for m in _RESET.matches(n.others[0]):
            inner = read_sum(m.gated)
            if inner and not inner.others and (rows := _rows_for(inner, state)):
                yield from forms(m.r, fed[0], rows[0], ((), (), tuple(inner.biases)))
    for reset, _ in [] if n.others else n.products:
        for m in _RESET.matches(reset):
            if m.gated is state and (rows := _rows_for(n, x, reset)):
                yield from forms(m.r, rows[0], rows[1], None)
