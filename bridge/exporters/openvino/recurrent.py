"""GRU and LSTM. OpenVINO's sequences are batch first, order their gates "zrn" and "figo", and
have no peepholes.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np

from bridge.errors import Unsupported
from bridge.exporters.openvino.network import FIT_FIRST, Network, Output, exports
from bridge.ir import Value, ops
from bridge.ir.types import int32

_DIRECTIONS = {"forward": "forward", "backward": "reverse", "both": "bidirectional"}


@exports(ops.gru)
def gru(net: Network, **args: Any) -> Sequence[Output]:
    weight, recurrent, bias, recurrent_bias = _parameters("zrn", **args)
    if args["reset_after"]:
        # The candidate's recurrent bias stays apart, as a fourth gate.
        parts = [2 * args["hidden_size"], args["hidden_size"]]
        fed, kept = ops.split(bias, parts, axis=1), ops.split(recurrent_bias, parts, axis=1)
        biases = ops.concat([fed[0] + kept[0], fed[1], kept[1]], 1)
    else:
        biases = bias + recurrent_bias
    states = [args["initial_hidden_state"]]
    form = {"linear_before_reset": args["reset_after"]}
    return _sequence(net, "GRUSequence", states, [weight, recurrent, biases], form, **args)


@exports(ops.lstm)
def lstm(net: Network, **args: Any) -> Sequence[Output]:
    if args["peephole_weight"] is not None:
        raise Unsupported("OpenVINO has no peepholes", FIT_FIRST)
    weight, recurrent, bias, recurrent_bias = _parameters("figo", **args)
    states = [args["initial_hidden_state"], args["initial_cell_state"]]
    parameters = [weight, recurrent, bias + recurrent_bias]
    return _sequence(net, "LSTMSequence", states, parameters, {}, **args)


def _parameters(order: str, layout: str, weight: Value, **args: Any) -> list[Value]:
    """Both weights and both biases, with their gates in this order."""
    zeros = ops.constant(np.zeros(weight.shape[:2]), weight.dtype)
    given = [
        weight,
        args["recurrent_weight"],
        args["bias"] or zeros,
        args["recurrent_bias"] or zeros,
    ]
    if layout == order:
        return given
    gates = (ops.split(value, len(layout), axis=1) for value in given)
    return [ops.concat([parts[layout.index(gate)] for gate in order], 1) for parts in gates]


def _sequence(
    net: Network,
    kind: str,
    states: Sequence[Value | None],
    parameters: Sequence[Value],
    form: dict[str, Any],
    input: Value,
    hidden_size: int,
    direction: str,
    activations: Sequence[str],
    **_: Any,
) -> list[Output]:
    steps, batch = input.shape[:2]
    zeros = ops.expand(input.scalar(0), (parameters[0].shape[0], batch, hidden_size))
    frames, *initial = (ops.transpose(x or zeros, permutation=[1, 0, 2]) for x in (input, *states))
    sequence, *finals = net.outputs(
        kind,
        frames,
        *initial,
        ops.expand(ops.constant(steps, int32), [batch]),
        *parameters,
        hidden_size=hidden_size,
        direction=_DIRECTIONS[direction],
        activations=activations,
        **form,
    )
    finals = [net.op("Transpose", state, [1, 0, 2]) for state in finals]
    return [*finals, net.op("Transpose", sequence, [2, 1, 0, 3])]
