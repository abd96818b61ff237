"""Recurrent layers. Sequences are batch first, and an LSTM's gates are in the order f, i, g, o."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from bridge.importers.openvino.registry import handles
from bridge.ir import Value, checks, ops
from bridge.ir.types import int32
from bridge.lower import recurrent, shapes

Layer = Callable[..., tuple[Value, ...]]
_ACTIVATIONS = {"relu": ops.relu, "sigmoid": ops.sigmoid, "tanh": ops.tanh}
_DIRECTIONS = {"forward": "forward", "reverse": "backward", "bidirectional": "both"}


def _rnn(w: Value, r: Value, bias: Value) -> recurrent.Weights:
    return recurrent.Weights(w, r, bias)


def _gru(w: Value, r: Value, bias: Value) -> recurrent.Weights:
    """With linear_before_reset, the candidate's recurrent bias follows as a fourth gate."""
    rows, size = r.shape
    if bias.size == rows:
        return recurrent.Weights(w, r, bias)
    own, last = shapes.split(bias, [rows, size], 0)
    return recurrent.Weights(
        w, r, own, shapes.concat([shapes.full([2 * size], 0, bias.dtype), last], 0)
    )


def _lstm(w: Value, r: Value, bias: Value) -> recurrent.Weights:
    gates = (ops.split(x, 4) for x in (w, r, bias))
    return recurrent.Weights(*(ops.concat([i, o, f, g], 0) for f, i, g, o in gates))


def _sequence(
    layer: Layer,
    weights: Callable[..., recurrent.Weights],
    x: Value,
    *others: Value,
    direction: str,
    hidden_size: int,
    activations: Sequence[str] = (),
    activations_alpha: Sequence[float] = (),
    activations_beta: Sequence[float] = (),
    clip: float = 0,
    linear_before_reset: bool | None = None,
) -> Sequence[Value]:
    """The inputs after x are the states, the lengths, both weights and the bias."""
    *states, lengths, w, r, bias = others
    sides = [
        weights(*side) for side in zip(*(shapes.unstack(p, 0) for p in (w, r, bias)), strict=True)
    ]
    given: dict[str, Any] = {
        name: shapes.swap_axes(state, 0, 1)
        for name, state in zip(("hidden", "cell"), states, strict=False)
    }
    if layer is recurrent.gru:
        given["reset_after"] = bool(linear_before_reset)
    sequence, *last = layer(
        shapes.swap_axes(x, 0, 1),
        sides,
        direction=_DIRECTIONS[direction],
        mask=recurrent.length_mask(checks.lengths(lengths, x.shape[1]), x.shape[1]),
        activations=[[_ACTIVATIONS[name] for name in activations]] * len(sides)
        if activations
        else None,
        clip=clip or None,
        **given,
    )
    last = recurrent.zeros_if_empty(last, lengths)
    return shapes.swap_axes(sequence, 0, 2), *(shapes.swap_axes(state, 0, 1) for state in last)


def _cell(
    sequence: Callable[..., Sequence[Value]], x: Value, *others: Value, **form: Any
) -> Sequence[Value]:
    """A sequence of one step."""
    rows = [shapes.unsqueeze(y, [1]) for y in (x, *others[:-3])]
    parameters = (shapes.unsqueeze(p, [0]) for p in others[-3:])
    lengths = shapes.full(x.shape[:1], 1, int32)
    _, *last = sequence(*rows, lengths, *parameters, direction="forward", **form)
    return [shapes.squeeze(state, [1]) for state in last]


for _name, _layer, _weights in (
    ("RNN", recurrent.rnn, _rnn),
    ("GRU", recurrent.gru, _gru),
    ("LSTM", recurrent.lstm, _lstm),
):
    _run = partial(_sequence, _layer, _weights)
    handles(f"{_name}Sequence", since=5)(_run)
    handles(f"{_name}Cell", since=4 if _name == "LSTM" else 0)(partial(_cell, _run))
