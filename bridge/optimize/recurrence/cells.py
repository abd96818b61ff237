"""Recognises one step of an LSTM or a GRU from the node that gives its hidden state."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from bridge.ir import Value, ops
from bridge.ir.matching import either_order, made_by, number
from bridge.optimize.recurrence.gates import Rows, Sum, read_sum, stacked, stacked_biases

_ACTIVATIONS = (ops.tanh, ops.relu, ops.sigmoid)
Biases = tuple[tuple[Rows, ...], ...]


@dataclass(frozen=True)
class Form:
    """What every step of one layer shares. Gates are in the order "ifgo" or "zrn"."""

    activations: tuple[str, ...]
    weights: tuple[Rows, ...]
    recurrent_weights: tuple[Rows, ...]
    biases: Biases
    # Of a GRU whose reset gate comes after the recurrent product.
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


@dataclass(frozen=True, eq=False)
class Cell:
    """`before` and `after` are the hidden state and, of an LSTM, the cell state."""

    form: Form
    input: Value
    before: tuple[Value, ...]
    after: tuple[Value, ...]


def find_cell(hidden: Value) -> Cell | None:
    if hidden.rank != 2 or not hidden.dtype.is_float:
        return None
    for cell in (*_lstm_cells(hidden), *_gru_cells(hidden)):
        rows = (*cell.form.weights, *cell.form.recurrent_weights)
        sized = all(gate.count == hidden.shape[1] for gate in rows)
        if sized and all(state.type == hidden.type for state in (*cell.before, *cell.after)):
            return cell if cell.input.shape[0] == hidden.shape[0] else None
    return None


def _gated(value: Value) -> Iterator[tuple[Value, Value]]:
    """The readings of a value as `sigmoid(argument) * other`."""
    for gate, other in either_order(value, ops.mul):
        if args := made_by(gate, ops.sigmoid):
            yield args["input"], other


def _activated(value: Value) -> tuple[str, Value] | None:
    args = made_by(value, *_ACTIVATIONS)
    return (value.node.op.name, args["input"]) if args else None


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
    """hidden = o * squash(cell), where cell = f * previous + i * candidate(g)."""
    for o, squashed in _gated(hidden):
        if not (squash := _activated(squashed)):
            continue
        for kept, added in either_order(squash[1], ops.add):
            for f, previous in _gated(kept):
                for i, proposed in _gated(added):
                    if not (candidate := _activated(proposed)):
                        continue
                    for x, state in _operand_pairs(o):
                        if gates := _plain_gates([i, f, candidate[1], o], x, state):
                            form = Form(("sigmoid", candidate[0], squash[0]), *gates)
                            yield Cell(form, x, (state, previous), (hidden, squash[1]))


def _gru_cells(hidden: Value) -> Iterator[Cell]:
    """hidden = z * state + (1 - z) * candidate(n)."""
    for kept, added in either_order(hidden, ops.add):
        for z, state in _gated(kept):
            for rest, proposed in either_order(added, ops.mul):
                args, candidate = made_by(rest, ops.sub), _activated(proposed)
                if not args or not candidate or number(args["a"]) != 1:
                    continue
                update, total = made_by(args["b"], ops.sigmoid), read_sum(candidate[1])
                if update and update["input"] is z and total:
                    for x in (x for x, other in _operand_pairs(z) if other is state):
                        for form in _gru_forms(candidate[0], z, total, x, state):
                            yield Cell(form, x, (state,), (hidden,))


def _gru_forms(activation: str, z: Value, n: Sum, x: Value, state: Value) -> Iterator[Form]:
    def forms(r: Value, weight: Rows, recurrent: Rows, after: Biases | None) -> Iterator[Form]:
        if gates := _plain_gates([z, r], x, state):
            weights, biases = (*gates[0], weight), (*gates[2], tuple(n.biases))
            yield Form(("sigmoid", activation), weights, (*gates[1], recurrent), biases, after)

    if len(n.others) == 1 and (fed := _rows_for(n, x)):
        for r, recalled in _gated(n.others[0]):
            inner = read_sum(recalled)
            if inner and not inner.others and (rows := _rows_for(inner, state)):
                yield from forms(r, fed[0], rows[0], ((), (), tuple(inner.biases)))
    for reset, _ in [] if n.others else n.products:
        for r, gated in _gated(reset):
            if gated is state and (rows := _rows_for(n, x, reset)):
                yield from forms(r, rows[0], rows[1], None)
