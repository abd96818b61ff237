"""Recurrent layers on [steps, batch, features]: the IR's own where they fit, else step by step.

Sequences come back as [steps, directions, batch, hidden] and states as [directions, batch, hidden].
`mask` is [steps, batch]: a masked step keeps the state and outputs zeros.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from bridge.ir import Value, ops, static
from bridge.ir.op import require
from bridge.ir.ops.recurrent import Direction, GruLayout, LstmLayout
from bridge.ir.shapes.dim import is_dynamic, surely
from bridge.ir.shapes.symbolic import extremes
from bridge.ir.types import int32
from bridge.lower import looping, shapes
from bridge.lower.matrix import linear

Activation = Callable[[Value], Value]
# One list for each direction.
Activations = Sequence[Sequence[Activation]]
_Step = Callable[[int, Value, Sequence[Value]], Sequence[Value]]
_NATIVE: dict[Activation, str] = {ops.relu: "relu", ops.sigmoid: "sigmoid", ops.tanh: "tanh"}


@dataclass(frozen=True)
class Weights:
    """One direction's parameters, with the gates stacked along the first axis."""

    input: Value
    recurrent: Value
    bias: Value | None = None
    recurrent_bias: Value | None = None
    # For the input, output and forget gates. The output gate reads the new cell state.
    peephole: Value | None = None
    # Makes an LSTM's hidden state smaller than its cell state.
    projection: Value | None = None


def length_mask(lengths: Value, steps: int) -> Value | None:
    """None if every sequence is known to be whole."""
    if (ends := extremes(lengths)) and surely(ends[0] >= steps):
        return None
    return ops.lesser(shapes.iota(steps, 0, 2, lengths.dtype), lengths)


def zeros_if_empty(last: Sequence[Value], lengths: Value) -> list[Value]:
    """An empty sequence has no last state. ONNX Runtime and OpenVINO give zeros."""
    if (ends := extremes(lengths)) and surely(ends[0] > 0):
        return list(last)
    ran = shapes.along(ops.greater(lengths, lengths.scalar(0)), 1, 3)
    return [ops.where(ran, state, state.scalar(0)) for state in last]


def rnn(
    x: Value,
    sides: Sequence[Weights],
    *,
    direction: Direction = "forward",
    hidden: Value | None = None,
    mask: Value | None = None,
    activations: Activations | None = None,
    clip: float | None = None,
) -> tuple[Value, ...]:
    """The sequence and the last hidden state."""
    functions = activations or [[ops.tanh]] * len(sides)

    def step(side: int, fed: Value, states: Sequence[Value]) -> Sequence[Value]:
        return [functions[side][0](_clipped(fed + _recur(states[0], sides[side]), clip))]

    initial = [_state(hidden, x, sides, sides[0].recurrent.shape[1])]
    return _stepwise(step, x, sides, direction, initial, _needed(mask))


def gru(
    x: Value,
    sides: Sequence[Weights],
    *,
    direction: Direction = "forward",
    hidden: Value | None = None,
    mask: Value | None = None,
    layout: GruLayout = "zrn",
    reset_after: bool = True,
    activations: Activations | None = None,
    clip: float | None = None,
) -> tuple[Value, ...]:
    """The sequence and the last hidden state."""
    functions = activations or [[ops.sigmoid, ops.tanh]] * len(sides)
    size, mask = sides[0].recurrent.shape[1], _needed(mask)
    if mask is None and clip is None and (args := _native(x, sides, direction, functions)):
        hidden, sequence = ops.gru(
            **args, initial_hidden_state=hidden, reset_after=reset_after, layout=layout
        )
        return sequence, hidden

    def step(side: int, fed: Value, states: Sequence[Value]) -> Sequence[Value]:
        (state,), (gate, candidate) = states, functions[side]
        new, old = _gates(fed, layout), _gates(_recur(state, sides[side]), layout)
        update, reset = (gate(_clipped(new[name] + old[name], clip)) for name in "zr")
        if reset_after:
            memory = reset * old["n"]
        else:
            memory = _gates(_recur(reset * state, sides[side]), layout)["n"]
        return [update * state + (1 - update) * candidate(_clipped(new["n"] + memory, clip))]

    return _stepwise(step, x, sides, direction, [_state(hidden, x, sides, size)], mask)


def lstm(
    x: Value,
    sides: Sequence[Weights],
    *,
    direction: Direction = "forward",
    hidden: Value | None = None,
    cell: Value | None = None,
    mask: Value | None = None,
    layout: LstmLayout = "iofg",
    activations: Activations | None = None,
    clip: float | None = None,
    couple_gates: bool = False,
    recalled: Activation | None = None,
) -> tuple[Value, ...]:
    """The sequence, the last hidden state and the last cell state.

    `recalled` is applied to the hidden state where the next step reads it.
    """
    functions = activations or [[ops.sigmoid, ops.tanh, ops.tanh]] * len(sides)
    first, mask = sides[0], _needed(mask)
    plain = not (mask or first.peephole or first.projection or couple_gates or recalled)
    if plain and clip is None and (args := _native(x, sides, direction, functions)):
        hidden, cell, sequence = ops.lstm(
            **args, initial_hidden_state=hidden, initial_cell_state=cell, layout=layout
        )
        return sequence, hidden, cell

    def step(side: int, fed: Value, states: Sequence[Value]) -> Sequence[Value]:
        weights, (squash_gate, candidate, squash) = sides[side], functions[side]
        previous = recalled(states[0]) if recalled else states[0]
        sums = _gates(fed + _recur(previous, weights), layout)
        peepholes = _gates(weights.peephole, "iof") if weights.peephole else {}

        def gate(name: str, seen: Value) -> Value:
            total = sums[name] + peepholes[name] * seen if peepholes else sums[name]
            return squash_gate(_clipped(total, clip))

        admit = gate("i", states[1])
        keep = 1 - admit if couple_gates else gate("f", states[1])
        memory = keep * states[1] + admit * candidate(_clipped(sums["g"], clip))
        output = gate("o", memory) * squash(memory)
        return [linear(output, weights.projection) if weights.projection else output, memory]

    rows, size = first.recurrent.shape
    initial = [_state(hidden, x, sides, size), _state(cell, x, sides, rows // 4)]
    return _stepwise(step, x, sides, direction, initial, mask)


def _native(
    x: Value, sides: Sequence[Weights], direction: Direction, activations: Activations
) -> dict[str, Any] | None:
    """The arguments that the IR's gru and lstm share, if they have these activations."""
    names = [[_NATIVE.get(function) for function in functions] for functions in activations]
    if None in names[0] or names[0] != names[-1]:
        return None

    def stacked(parts: Sequence[Value | None]) -> Value | None:
        return shapes.stack(filter(None, parts), 0) if any(parts) else None

    return {
        "input": x,
        "weight": stacked([side.input for side in sides]),
        "recurrent_weight": stacked([side.recurrent for side in sides]),
        "bias": stacked([side.bias for side in sides]),
        "recurrent_bias": stacked([side.recurrent_bias for side in sides]),
        "steps": x.shape[0],
        "hidden_size": sides[0].recurrent.shape[1],
        "return_sequence": True,
        "direction": direction,
        "activations": names[0],
    }


def _stepwise(
    step: _Step,
    x: Value,
    sides: Sequence[Weights],
    direction: Direction,
    initial: Sequence[Value],
    mask: Value | None,
) -> tuple[Value, ...]:
    backwards = [False, True] if direction == "both" else [direction == "backward"]
    require(len(sides) == len(backwards), f"{len(sides)} sets of weights for direction {direction}")
    live = [shapes.unsqueeze(mask, [2])] if mask else []

    def masked(side: int, rows: Sequence[Value], states: Sequence[Value]) -> Sequence[Value]:
        pairs = zip(step(side, rows[0], states), states, strict=True)
        return [ops.where(rows[1], new, old) if mask else new for new, old in pairs]

    sequences, finals = [], []
    for side, backward in enumerate(backwards):
        # The input's share of every step is one large product.
        fed = linear(x, sides[side].input, sides[side].bias)
        first = [shapes.select(state, 0, side) for state in initial]
        *last, outputs = _scan(partial(masked, side), [fed, *live], first, backward)
        sequences.append(outputs)
        finals.append(last)
    sequence = shapes.stack(sequences, 1)
    if mask:
        sequence = ops.where(shapes.unsqueeze(mask, [1, 3]), sequence, sequence.scalar(0))
    return sequence, *(shapes.stack(states, 0) for states in zip(*finals, strict=True))


def _scan(
    step: Callable[[Sequence[Value], Sequence[Value]], Sequence[Value]],
    inputs: Sequence[Value],
    states: Sequence[Value],
    backward: bool,
) -> list[Value]:
    """The last states, then the first of them at every step. A dynamic length takes a loop."""
    if is_dynamic(steps := inputs[0].shape[0]):

        def body(at: Value, now: Sequence[Value]) -> Sequence[Value]:
            time = at.scalar(steps - 1) - at if backward else at
            stepped = step([ops.gather(x, time) for x in inputs], now)
            return [*stepped, stepped[0]]

        *last, outputs = looping.counted(ops.constant(steps, int32), body, states)
        return [*last, shapes.flip(outputs, [0]) if backward else outputs]
    order, emitted = -1 if backward else 1, []
    for rows in [*zip(*(shapes.unstack(x, 0) for x in inputs), strict=True)][::order]:
        states = step(rows, states)
        emitted.append(states[0])
    return [*states, shapes.stack(emitted[::order], 0)]


def _needed(mask: Value | None) -> Value | None:
    return None if mask and mask.is_static and static(mask).all() else mask


def _state(given: Value | None, x: Value, sides: Sequence[Weights], size: int) -> Value:
    return given or shapes.full((len(sides), x.shape[1], size), 0, x.dtype)


def _recur(state: Value, weights: Weights) -> Value:
    return linear(state, weights.recurrent, weights.recurrent_bias)


def _gates(sums: Value, names: str) -> dict[str, Value]:
    return dict(zip(names, ops.split(sums, len(names), axis=sums.rank - 1), strict=True))


def _clipped(x: Value, clip: float | None) -> Value:
    return x if clip is None else ops.clamp(x, min_value=-clip, max_value=clip)
