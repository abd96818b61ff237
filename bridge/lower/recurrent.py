"""Recurrent layers on [steps, batch, features]: the IR's own where they fit, else step by step.

Sequences come back as [steps, directions, batch, hidden] and states as [directions, batch, hidden].
`mask` is [steps, batch]: a masked step keeps the state and outputs zeros.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from bridge.ir import Value, ops, static
from bridge.ir.ops.recurrent import Direction, GruLayout, LstmLayout
from bridge.ir.shapes.dim import surely
from bridge.ir.shapes.symbolic import extremes
from bridge.lower import shapes, unrolled
from bridge.lower.unrolled import Activation as Activation
from bridge.lower.unrolled import Weights as Weights

# One list for each direction.
Activations = Sequence[Sequence[Activation]]
_NATIVE: dict[Activation, str] = {ops.relu: "relu", ops.sigmoid: "sigmoid", ops.tanh: "tanh"}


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
    return _stepwise(
        unrolled.rnn_step, x, sides, functions, clip, direction, [hidden], _needed(mask)
    )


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
    mask = _needed(mask)
    if mask is None and clip is None and (args := _native(x, sides, direction, functions)):
        hidden, sequence = ops.gru(
            **args, initial_hidden_state=hidden, reset_after=reset_after, layout=layout
        )
        return sequence, hidden
    step = partial(unrolled.gru_step, layout=layout, reset_after=reset_after)
    return _stepwise(step, x, sides, functions, clip, direction, [hidden], mask)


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
    step = partial(unrolled.lstm_step, layout=layout, couple_gates=couple_gates, recalled=recalled)
    return _stepwise(step, x, sides, functions, clip, direction, [hidden, cell], mask)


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
    make: Callable[..., unrolled.Step],
    x: Value,
    sides: Sequence[Weights],
    functions: Activations,
    clip: float | None,
    *run: Any,
) -> tuple[Value, ...]:
    """`clip` bounds what the gates and the candidate read, but not an LSTM's cell state."""

    def clipped(f: Activation) -> Activation:
        return f if clip is None else lambda y: f(ops.clamp(y, min_value=-clip, max_value=clip))

    pairs = zip(sides, functions, strict=True)
    steps = [make(side, [*map(clipped, own[:2]), *own[2:]]) for side, own in pairs]
    *last, sequence = unrolled.stepwise(steps, x, sides, *run)
    return sequence, *last


def _needed(mask: Value | None) -> Value | None:
    return None if mask and mask.is_static and static(mask).all() else mask
