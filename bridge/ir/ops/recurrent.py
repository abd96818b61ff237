"""GRU and LSTM, as single steps and over sequences."""

from collections.abc import Callable, Sequence
from typing import Any, Literal

import numpy as np

from bridge.ir.node import OPS, Value
from bridge.ir.op import multi_op, op, require
from bridge.ir.ops.checks import check_rank, check_shape
from bridge.ir.types import FLOATS, Array, Shape, Type

Activation = Literal["relu", "sigmoid", "tanh"]
Direction = Literal["forward", "backward", "both"]
GruLayout = Literal["zrn", "rzn"]
LstmLayout = Literal["iofg", "ifgo"]
_MaybeArray = Array | None


def _gates(x: Array, weight: Array, bias: _MaybeArray, layout: str) -> dict[str, Array]:
    sums = x @ weight.T if bias is None else x @ weight.T + bias
    return dict(zip(layout, np.split(sums, len(layout), axis=1), strict=True))


def _gru_cell(
    x: Array,
    weight: Array,
    recurrent_weight: Array,
    hidden: Array,
    hidden_size: int,
    bias: _MaybeArray,
    recurrent_bias: _MaybeArray,
    reset_after: bool,
    layout: str,
    activations: Sequence[str],
) -> Any:
    gate, candidate = (OPS[name].kernel for name in activations)
    fed = _gates(x, weight, bias, layout)
    kept = _gates(hidden, recurrent_weight, recurrent_bias, layout)
    update, reset = gate(fed["z"] + kept["z"]), gate(fed["r"] + kept["r"])
    if reset_after:
        memory = reset * kept["n"]
    else:
        memory = _gates(reset * hidden, recurrent_weight, recurrent_bias, layout)["n"]
    return update * hidden + (1 - update) * candidate(fed["n"] + memory)


def _lstm_cell(
    x: Array,
    weight: Array,
    recurrent_weight: Array,
    hidden: Array,
    cell: Array,
    hidden_size: int,
    bias: _MaybeArray,
    recurrent_bias: _MaybeArray,
    peephole: _MaybeArray,
    layout: str,
    activations: Sequence[str],
) -> tuple[Array, Array]:
    gate, candidate, squash = (OPS[name].kernel for name in activations)
    kept = _gates(hidden, recurrent_weight, recurrent_bias, layout)
    sums = {name: fed + kept[name] for name, fed in _gates(x, weight, bias, layout).items()}
    if peephole is not None:
        # All three peepholes read the previous cell state; ONNX's output gate reads the new one.
        for name, weights in zip("iof", np.split(peephole, 3), strict=True):
            sums[name] = sums[name] + cell * weights
    cell = gate(sums["f"]) * cell + gate(sums["i"]) * candidate(sums["g"])
    return gate(sums["o"]) * squash(cell), cell


def _scan(
    step: Callable[[Array, int, Sequence[Array]], Sequence[Array]],
    x: Array,
    initial: Sequence[_MaybeArray],
    hidden_size: int,
    direction: str,
    return_sequence: bool,
) -> list[Array]:
    """The final states, then the hidden state at each step if it is asked for."""
    backwards = [False, True] if direction == "both" else [direction == "backward"]
    zeros = np.zeros((x.shape[1], hidden_size), x.dtype)
    sequence = np.empty((len(x), len(backwards), *zeros.shape), x.dtype)
    finals = []
    for side, backward in enumerate(backwards):
        states: Sequence[Array] = [zeros if given is None else given[side] for given in initial]
        for time in range(len(x))[:: -1 if backward else 1]:
            states = step(x[time], side, states)
            sequence[time, side] = states[0]
        finals.append(states)
    return [*np.stack(finals, axis=1), *([sequence] if return_sequence else [])]


def _side(side: int, *arrays: _MaybeArray) -> list[Any]:
    return [None if array is None else array[side] for array in arrays]


def _gru(x: Array, weight: Array, recurrent: Array, steps: int, size: int, *options: Any) -> Any:
    bias, recurrent_bias, hidden, reset_after, return_sequence, direction, *form = options

    def step(frame: Array, side: int, states: Sequence[Array]) -> Sequence[Array]:
        w, r, b, rb = _side(side, weight, recurrent, bias, recurrent_bias)
        return [_gru_cell(frame, w, r, states[0], size, b, rb, reset_after, *form)]

    return _scan(step, x, [hidden], size, direction, return_sequence)


def _lstm(x: Array, weight: Array, recurrent: Array, steps: int, size: int, *options: Any) -> Any:
    bias, recurrent_bias, peephole, hidden, cell, return_sequence, direction, *form = options

    def step(frame: Array, side: int, states: Sequence[Array]) -> Sequence[Array]:
        w, r, b, rb, p = _side(side, weight, recurrent, bias, recurrent_bias, peephole)
        return _lstm_cell(frame, w, r, states[0], states[1], size, b, rb, p, *form)

    return _scan(step, x, [hidden, cell], size, direction, return_sequence)


def _state_type(
    input: Value,
    weights: tuple[Value, Value, Value | None, Value | None],
    hidden_size: int,
    layout: str,
    activations: Sequence[str],
    sides: Shape = (),
) -> Type:
    """Check what all four operators share. `sides` is the leading axis of directions, if any."""
    weight, recurrent_weight, bias, recurrent_bias = weights
    check_rank(2 + len(sides), input=input)
    rows = len(layout) * hidden_size
    check_shape((*sides, rows, input.shape[-1]), weight=weight)
    check_shape((*sides, rows, hidden_size), recurrent_weight=recurrent_weight)
    check_shape((*sides, rows), bias=bias, recurrent_bias=recurrent_bias)
    require(len(activations) == len(layout) - 1, f"needs {len(layout) - 1} activations")
    return Type(input.dtype, (*sides, input.shape[-2], hidden_size))


def _sequence_types(input: Value, steps: int, state: Type, return_sequence: bool) -> list[Type]:
    require(input.shape[0] == steps, f"{input.type} does not have {steps} steps")
    return [Type(state.dtype, (steps, *state.shape))] if return_sequence else []


@op(_gru_cell, FLOATS)
def gru_cell(
    input: Value,
    weight: Value,
    recurrent_weight: Value,
    hidden_state: Value,
    hidden_size: int,
    *,
    bias: Value | None = None,
    recurrent_bias: Value | None = None,
    reset_after: bool = True,
    layout: GruLayout = "zrn",
    activations: Sequence[Activation] = ("sigmoid", "tanh"),
) -> Type:
    weights = (weight, recurrent_weight, bias, recurrent_bias)
    state = _state_type(input, weights, hidden_size, layout, activations)
    check_shape(state.shape, hidden_state=hidden_state)
    return state


@multi_op(_gru, FLOATS)
def gru(
    input: Value,
    weight: Value,
    recurrent_weight: Value,
    steps: int,
    hidden_size: int,
    *,
    bias: Value | None = None,
    recurrent_bias: Value | None = None,
    initial_hidden_state: Value | None = None,
    reset_after: bool = True,
    return_sequence: bool = False,
    direction: Direction = "forward",
    layout: GruLayout = "zrn",
    activations: Sequence[Activation] = ("sigmoid", "tanh"),
) -> list[Type]:
    weights, sides = (weight, recurrent_weight, bias, recurrent_bias), 1 + (direction == "both")
    state = _state_type(input, weights, hidden_size, layout, activations, (sides,))
    check_shape(state.shape, initial_hidden_state=initial_hidden_state)
    return [state, *_sequence_types(input, steps, state, return_sequence)]


@multi_op(_lstm_cell, FLOATS)
def lstm_cell(
    input: Value,
    weight: Value,
    recurrent_weight: Value,
    hidden_state: Value,
    cell_state: Value,
    hidden_size: int,
    *,
    bias: Value | None = None,
    recurrent_bias: Value | None = None,
    peephole_weight: Value | None = None,
    layout: LstmLayout = "iofg",
    activations: Sequence[Activation] = ("sigmoid", "tanh", "tanh"),
) -> list[Type]:
    weights = (weight, recurrent_weight, bias, recurrent_bias)
    state = _state_type(input, weights, hidden_size, layout, activations)
    check_shape(state.shape, hidden_state=hidden_state, cell_state=cell_state)
    check_shape([3 * hidden_size], peephole_weight=peephole_weight)
    return [state, state]


@multi_op(_lstm, FLOATS)
def lstm(
    input: Value,
    weight: Value,
    recurrent_weight: Value,
    steps: int,
    hidden_size: int,
    *,
    bias: Value | None = None,
    recurrent_bias: Value | None = None,
    peephole_weight: Value | None = None,
    initial_hidden_state: Value | None = None,
    initial_cell_state: Value | None = None,
    return_sequence: bool = False,
    direction: Direction = "forward",
    layout: LstmLayout = "iofg",
    activations: Sequence[Activation] = ("sigmoid", "tanh", "tanh"),
) -> list[Type]:
    weights, sides = (weight, recurrent_weight, bias, recurrent_bias), 1 + (direction == "both")
    state = _state_type(input, weights, hidden_size, layout, activations, (sides,))
    check_shape(state.shape, initial_hidden_state=initial_hidden_state)
    check_shape(state.shape, initial_cell_state=initial_cell_state)
    check_shape([sides, 3 * hidden_size], peephole_weight=peephole_weight)
    return [state, state, *_sequence_types(input, steps, state, return_sequence)]
