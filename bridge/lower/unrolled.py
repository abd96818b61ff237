"""GRU and LSTM in primitive operators. Each function takes the stored arguments of its operator."""

import itertools
from collections.abc import Callable, Sequence
from typing import Any

from bridge.ir import OPS, Value, ops
from bridge.ir.types import int32
from bridge.lower import shapes

# The next states, from one step's projected input and the states before it.
Step = Callable[[Value, Sequence[Value]], Sequence[Value]]

# Above an importer's numbers, since these loops may lie inside its own.
_loop_numbers = itertools.count(1 << 20)


def _projected(x: Value, weight: Value, bias: Value | None) -> Value:
    product = x @ ops.transpose(weight)
    return product if bias is None else product + bias


def _gates(value: Value, layout: str, axis: int = 1) -> dict[str, Value]:
    return dict(zip(layout, ops.split(value, len(layout), axis=axis), strict=True))


def _gru_step(
    recurrent_weight: Value,
    recurrent_bias: Value | None,
    reset_after: bool,
    layout: str,
    activations: Sequence[str],
) -> Step:
    gate, candidate = (OPS[name] for name in activations)
    size = recurrent_weight.shape[1]
    # The candidate is the last gate in both layouts.
    weights = ops.split(ops.transpose(recurrent_weight), [2 * size, size], axis=1)
    biases = None if recurrent_bias is None else ops.split(recurrent_bias, [2 * size, size])

    def recalled(hidden: Value, part: int) -> Value:
        product = hidden @ weights[part]
        return product if biases is None else product + biases[part]

    def step(fed: Value, states: Sequence[Value]) -> Sequence[Value]:
        (hidden,) = states
        fed_gates, fed_candidate = ops.split(fed, [2 * size, size], axis=1)
        gates = _gates(gate(fed_gates + recalled(hidden, 0)), layout[:2])
        update, reset = gates["z"], gates["r"]
        memory = reset * recalled(hidden, 1) if reset_after else recalled(reset * hidden, 1)
        return [update * hidden + (1 - update) * candidate(fed_candidate + memory)]

    return step


def _lstm_step(
    recurrent_weight: Value,
    recurrent_bias: Value | None,
    peephole_weight: Value | None,
    layout: str,
    activations: Sequence[str],
) -> Step:
    gate, candidate, squash = (OPS[name] for name in activations)
    weight = ops.transpose(recurrent_weight)
    peepholes = {} if peephole_weight is None else _gates(peephole_weight, "iof", axis=0)

    def step(fed: Value, states: Sequence[Value]) -> Sequence[Value]:
        hidden, cell = states
        total = fed + hidden @ weight
        sums = _gates(total if recurrent_bias is None else total + recurrent_bias, layout)
        sums |= {name: sums[name] + cell * weights for name, weights in peepholes.items()}
        cell = gate(sums["f"]) * cell + gate(sums["i"]) * candidate(sums["g"])
        return [gate(sums["o"]) * squash(cell), cell]

    return step


def gru_cell(
    input: Value,
    weight: Value,
    hidden_state: Value,
    hidden_size: int,
    bias: Value | None,
    **form: Any,
) -> Sequence[Value]:
    return _gru_step(**form)(_projected(input, weight, bias), [hidden_state])


def lstm_cell(
    input: Value,
    weight: Value,
    hidden_state: Value,
    cell_state: Value,
    hidden_size: int,
    bias: Value | None,
    **form: Any,
) -> Sequence[Value]:
    return _lstm_step(**form)(_projected(input, weight, bias), [hidden_state, cell_state])


def gru(initial_hidden_state: Value | None, in_loops: bool = False, **args: Any) -> Sequence[Value]:
    return _layer(_gru_step, [initial_hidden_state], in_loops, **args)


def lstm(
    initial_hidden_state: Value | None,
    initial_cell_state: Value | None,
    in_loops: bool = False,
    **args: Any,
) -> Sequence[Value]:
    return _layer(_lstm_step, [initial_hidden_state, initial_cell_state], in_loops, **args)


def _of_side(side: int, argument: Any) -> Any:
    """One direction's share of an operand. Options and absent operands stay as they are."""
    if not isinstance(argument, Value):
        return argument
    part = argument if argument.shape[0] == 1 else ops.split(argument, 2)[side]
    return ops.reshape(part, argument.shape[1:])


def _layer(
    make_step: Callable[..., Step],
    initial: Sequence[Value | None],
    in_loops: bool,
    input: Value,
    weight: Value,
    bias: Value | None,
    steps: int,
    hidden_size: int,
    direction: str,
    return_sequence: bool,
    **form: Any,
) -> list[Value]:
    """The last states, and then the sequence if it is wanted."""
    backwards = [False, True] if direction == "both" else [direction == "backward"]
    zeros = shapes.full((input.shape[1], hidden_size), 0, input.dtype)
    frames = ops.reshape(input, [steps * input.shape[1], input.shape[2]])
    run, sides = _looped if in_loops else _unrolled, []
    for side, backward in enumerate(backwards):
        step = make_step(**{name: _of_side(side, given) for name, given in form.items()})
        fed = _projected(frames, _of_side(side, weight), _of_side(side, bias))
        states = [_of_side(side, given) or zeros for given in initial]
        sides.append(run(step, fed, states, steps, backward, return_sequence))
    results = enumerate(zip(*sides, strict=True))
    return [shapes.stack(parts, int(index == len(initial))) for index, parts in results]


def _unrolled(
    step: Step, fed: Value, states: Sequence[Value], steps: int, backward: bool, collects: bool
) -> Sequence[Value]:
    (batch, size), hidden = states[0].shape, {}
    for time in range(steps)[:: -1 if backward else 1]:
        states = step(ops.slice(fed, [time * batch, 0], [batch, fed.shape[1]]), states)
        hidden[time] = states[0]
    sequence = shapes.concat((hidden[time] for time in range(steps)), 0)
    return [*states, shapes.reshape(sequence, (steps, batch, size))] if collects else states


def _looped(
    step: Step, fed: Value, states: Sequence[Value], steps: int, backward: bool, collects: bool
) -> Sequence[Value]:
    blank = [shapes.full((steps, *states[0].shape), 0, fed.dtype)] * collects
    firsts, number = [ops.constant([1], int32) * steps, *states, *blank], next(_loop_numbers)
    left, *state = before = [ops.carried(x, number, slot) for slot, x in enumerate(firsts)]
    time = left - 1 if backward else steps - left
    row = ops.gather(ops.reshape(fed, [steps, states[0].shape[0], fed.shape[1]]), time)
    after = [*step(shapes.squeeze(row, [0]), state[: len(states)])]
    if collects:
        at = ops.reshape(time, [1, 1])
        after.append(ops.scatter_nd(state[-1], at, shapes.unsqueeze(after[0], [0])))
    return ops.loop(before, [left - 1, *after])[1:]
