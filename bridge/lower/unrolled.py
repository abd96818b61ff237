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


def gru(initial_hidden_state: Value | None, **args: Any) -> Sequence[Value]:
    return _unrolled(_gru_step, [initial_hidden_state], **args)


def lstm(
    initial_hidden_state: Value | None, initial_cell_state: Value | None, **args: Any
) -> Sequence[Value]:
    return _unrolled(_lstm_step, [initial_hidden_state, initial_cell_state], **args)


def gru_in_loops(initial_hidden_state: Value | None, **args: Any) -> Sequence[Value]:
    return _looped(_gru_step, [initial_hidden_state], **args)


def lstm_in_loops(
    initial_hidden_state: Value | None, initial_cell_state: Value | None, **args: Any
) -> Sequence[Value]:
    return _looped(_lstm_step, [initial_hidden_state, initial_cell_state], **args)


def _of_side(side: int, argument: Any) -> Any:
    """One direction's share of an operand. Options and absent operands stay as they are."""
    if not isinstance(argument, Value):
        return argument
    part = argument if argument.shape[0] == 1 else ops.split(argument, 2)[side]
    return ops.reshape(part, argument.shape[1:])


def _joined(parts: Sequence[Value], axis: int, shape: Sequence[int]) -> Value:
    return ops.reshape(parts[0] if len(parts) == 1 else ops.concat(parts, axis), shape)


def _unrolled(
    make_step: Callable[..., Step],
    initial: Sequence[Value | None],
    input: Value,
    weight: Value,
    bias: Value | None,
    steps: int,
    hidden_size: int,
    direction: str,
    return_sequence: bool,
    **form: Any,
) -> list[Value]:
    batch = input.shape[1]
    backwards = [False, True] if direction == "both" else [direction == "backward"]
    zeros = shapes.full((batch, hidden_size), 0, input.dtype)
    frames = ops.reshape(input, [steps * batch, input.shape[2]])
    finals, hidden_at = [], {}
    for side, backward in enumerate(backwards):
        step = make_step(**{name: _of_side(side, given) for name, given in form.items()})
        fed = _projected(frames, _of_side(side, weight), _of_side(side, bias))
        states: Sequence[Value] = [_of_side(side, given) or zeros for given in initial]
        for time in range(steps)[:: -1 if backward else 1]:
            states = step(ops.slice(fed, [time * batch, 0], [batch, fed.shape[1]]), states)
            hidden_at[time, side] = states[0]
        finals.append(states)
    shape = (len(backwards), batch, hidden_size)
    outputs = [_joined(sides, 0, shape) for sides in zip(*finals, strict=True)]
    if return_sequence:
        outputs.append(_joined([hidden_at[key] for key in sorted(hidden_at)], 0, (steps, *shape)))
    return outputs


def _looped(
    make_step: Callable[..., Step],
    initial: Sequence[Value | None],
    input: Value,
    weight: Value,
    bias: Value | None,
    steps: int,
    hidden_size: int,
    direction: str,
    return_sequence: bool,
    **form: Any,
) -> list[Value]:
    batch, one = input.shape[1], ops.constant([1], int32)
    backwards = [False, True] if direction == "both" else [direction == "backward"]
    zeros = shapes.full((batch, hidden_size), 0, input.dtype)
    frames = ops.reshape(input, [steps * batch, input.shape[2]])
    blank = [shapes.full((steps, batch, hidden_size), 0, input.dtype)] * return_sequence
    finals = []
    for side, backward in enumerate(backwards):
        step = make_step(**{name: _of_side(side, given) for name, given in form.items()})
        fed = _projected(frames, _of_side(side, weight), _of_side(side, bias))
        firsts = [one * steps, *(_of_side(side, given) or zeros for given in initial), *blank]
        number = next(_loop_numbers)
        left, *state = before = [ops.carried(x, number, slot) for slot, x in enumerate(firsts)]
        time = left - 1 if backward else steps - left
        row = ops.gather(ops.reshape(fed, [steps, batch, fed.shape[1]]), time)
        after = [*step(shapes.squeeze(row, [0]), state[: len(initial)])]
        if return_sequence:
            at = ops.reshape(time, [1, 1])
            after.append(ops.scatter_nd(state[-1], at, shapes.unsqueeze(after[0], [0])))
        finals.append(ops.loop(before, [left - 1, *after])[1:])
    sides = enumerate(zip(*finals, strict=True))
    return [shapes.stack(results, int(index == len(initial))) for index, results in sides]
