"""Recurrent layers in primitive operators: each kind's step, and a run of it over a sequence."""

import itertools
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from bridge.ir import Value, ops
from bridge.ir.node import OPS
from bridge.ir.op import require
from bridge.ir.shapes import data_dependent
from bridge.ir.shapes.dim import is_dynamic
from bridge.ir.types import int32
from bridge.lower import shapes
from bridge.lower.matrix import linear

Activation = Callable[[Value], Value]
# The next states, from one step's projected input and the states before it.
Step = Callable[[Value, Sequence[Value]], Sequence[Value]]

# A rule's loops are numbered above an importer's, since they may lie inside those.
_loop_numbers = itertools.count(1 << 20)


@dataclass(frozen=True)
class Weights:
    """One direction's parameters, with the gates stacked along the first axis."""

    input: Value
    recurrent: Value
    bias: Value | None = None
    recurrent_bias: Value | None = None
    # For the input, output and forget gates.
    peephole: Value | None = None
    # Makes an LSTM's hidden state smaller than its cell state.
    projection: Value | None = None


def _gates(sums: Value, names: str) -> dict[str, Value]:
    return dict(zip(names, ops.split(sums, len(names), axis=sums.rank - 1), strict=True))


def rnn_step(w: Weights, activations: Sequence[Activation]) -> Step:
    return lambda fed, old: [activations[0](fed + linear(old[0], w.recurrent, w.recurrent_bias))]


def gru_step(w: Weights, activations: Sequence[Activation], layout: str, reset_after: bool) -> Step:
    (gate, candidate), size = activations, w.recurrent.shape[1]
    # The candidate is the last gate in both layouts.
    weights = ops.split(w.recurrent, [2 * size, size])
    biases = ops.split(w.recurrent_bias, [2 * size, size]) if w.recurrent_bias else (None, None)

    def step(fed: Value, states: Sequence[Value]) -> Sequence[Value]:
        (hidden,), (fed_gates, fed_candidate) = states, ops.split(fed, [2 * size, size], axis=1)
        gates = _gates(gate(fed_gates + linear(hidden, weights[0], biases[0])), layout[:2])
        update, reset = gates["z"], gates["r"]
        memory = linear(hidden if reset_after else reset * hidden, weights[1], biases[1])
        proposed = candidate(fed_candidate + (reset * memory if reset_after else memory))
        return [update * hidden + (1 - update) * proposed]

    return step


def lstm_step(
    w: Weights,
    activations: Sequence[Activation],
    layout: str,
    couple_gates: bool = False,
    recalled: Activation | None = None,
    peeps_at_new_cell: bool = True,
) -> Step:
    """The output gate's peephole reads the new cell state in ONNX, and the old one in WebNN."""
    squash_gate, candidate, squash = activations
    peepholes = _gates(w.peephole, "iof") if w.peephole else {}

    def step(fed: Value, states: Sequence[Value]) -> Sequence[Value]:
        hidden, cell = states
        previous = recalled(hidden) if recalled else hidden
        sums = _gates(fed + linear(previous, w.recurrent, w.recurrent_bias), layout)

        def gate(name: str, seen: Value) -> Value:
            return squash_gate(sums[name] + peepholes[name] * seen if peepholes else sums[name])

        admit = gate("i", cell)
        keep = 1 - admit if couple_gates else gate("f", cell)
        memory = keep * cell + admit * candidate(sums["g"])
        output = gate("o", memory if peeps_at_new_cell else cell) * squash(memory)
        return [linear(output, w.projection) if w.projection else output, memory]

    return step


def decomposed(input: Value, activations: Sequence[str], **args: Any) -> Sequence[Value]:
    """The IR's gru, lstm or either's cell, from its stored arguments."""
    names = ("weight", "recurrent_weight", "bias", "recurrent_bias", "peephole_weight")
    parameters: list[Any] = [args.get(name) for name in names]
    functions = [OPS[name] for name in activations]
    states = [given for name, given in args.items() if name.endswith("_state")]
    make: Callable[..., Step] = partial(lstm_step, peeps_at_new_cell=False)
    if "reset_after" in args:
        make = partial(gru_step, reset_after=args["reset_after"])
    if "steps" not in args:
        step = make(w := Weights(*parameters), functions, args["layout"])
        return step(linear(input, w.input, w.bias), states)
    halves: list[Any] = [shapes.unstack(x, 0) if x else itertools.repeat(None) for x in parameters]
    sides = [Weights(*side) for side in zip(*halves, strict=False)]
    steps = [make(side, functions, args["layout"]) for side in sides]
    return stepwise(steps, input, sides, args["direction"], states, None, args["return_sequence"])


def stepwise(
    steps: Sequence[Step],
    x: Value,
    sides: Sequence[Weights],
    direction: str,
    initial: Sequence[Value | None],
    mask: Value | None = None,
    collects: bool = True,
) -> list[Value]:
    """The last states, and then the sequence if it `collects`. A dynamic length takes a loop."""
    backwards = [False, True] if direction == "both" else [direction == "backward"]
    require(len(sides) == len(backwards), f"{len(sides)} sets of weights for direction {direction}")
    (length, batch, _), (rows, size) = x.shape, sides[0].recurrent.shape
    live = [shapes.reshape(mask, (length * batch, 1))] if mask else []
    run, runs = _looped if is_dynamic(length) else _unrolled, []

    def masked(step: Step, now: Sequence[Value], states: Sequence[Value]) -> Sequence[Value]:
        pairs = zip(step(now[0], states), states, strict=True)
        return [ops.where(now[1], new, old) if mask else new for new, old in pairs]

    for side, (step, w, backward) in enumerate(zip(steps, sides, backwards, strict=True)):
        # The input's share of every step is one large product.
        fed = linear(shapes.flatten(x, 0, 1), w.input, w.bias)
        states = [
            shapes.select(given, 0, side) if given else shapes.full((batch, width), 0, x.dtype)
            for given, width in zip(initial, (size, rows // 4), strict=False)
        ]
        runs.append(run(partial(masked, step), [fed, *live], states, length, backward, collects))
    results = enumerate(zip(*runs, strict=True))
    *last, y = (shapes.stack(parts, int(index == len(initial))) for index, parts in results)
    return [*last, ops.where(shapes.unsqueeze(mask, [1, 3]), y, y.scalar(0)) if mask else y]


def _unrolled(
    step: Any, fed: list[Value], states: list[Value], length: int, backward: bool, collects: bool
) -> Sequence[Value]:
    (batch, size), hidden = states[0].shape, {}
    for time in range(length)[:: -1 if backward else 1]:
        states = step([ops.slice(x, [time * batch, 0], [batch, x.shape[1]]) for x in fed], states)
        hidden[time] = states[0]
    sequence = shapes.concat((hidden[time] for time in range(length)), 0)
    return [*states, shapes.reshape(sequence, (length, batch, size))] if collects else states


def _looped(
    step: Any, fed: list[Value], states: list[Value], length: int, backward: bool, collects: bool
) -> Sequence[Value]:
    blank = [shapes.full((length, *states[0].shape), 0, states[0].dtype)] * collects
    importing, batch = data_dependent.current.get(None), states[0].shape[0]
    firsts = [ops.constant([1], int32) * length, *states, *blank]
    number = next(importing.streams if importing else _loop_numbers)
    left, *state = before = [ops.carried(x, number, slot) for slot, x in enumerate(firsts)]
    time = left - 1 if backward else length - left
    rows = [ops.gather(ops.reshape(x, [length, batch, x.shape[1]]), time) for x in fed]
    after = [*step([shapes.squeeze(row, [0]) for row in rows], state[: len(states)])]
    if collects:
        at = ops.reshape(time, [1, 1])
        after.append(ops.scatter_nd(state[-1], at, shapes.unsqueeze(after[0], [0])))
    return ops.loop(before, [left - 1, *after])[1:]
