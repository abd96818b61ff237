"""GRU and LSTM. A single step is a sequence of one."""

from collections.abc import Sequence
from typing import Any

from bridge.exporters.onnx.builder import Builder, Result, Wire, exports
from bridge.ir import Value, ops
from bridge.ir.op import AnyOp
from bridge.lower import unrolled

_DIRECTIONS = {"forward": "forward", "backward": "reverse", "both": "bidirectional"}
_GATE_ORDERS = {"GRU": "zrn", "LSTM": "iofg"}


def _sequence(
    g: Builder,
    op_type: str,
    states: Sequence[Value | None],
    input: Value,
    weight: Value,
    recurrent_weight: Value,
    steps: int,
    bias: Value | None,
    recurrent_bias: Value | None,
    return_sequence: bool,
    direction: str,
    layout: str,
    activations: Sequence[str],
    **attributes: int,
) -> list[Wire]:
    def in_onnx_order(gates: Value | None) -> Value:
        gates = gates or ops.expand(input.scalar(0), weight.shape[:2])
        if layout == _GATE_ORDERS[op_type]:
            return gates
        parts = dict(zip(layout, ops.split(gates, len(layout), axis=1), strict=True))
        return ops.concat([parts[gate] for gate in _GATE_ORDERS[op_type]], 1)

    weights = map(in_onnx_order, (weight, recurrent_weight))
    biases = ops.concat([in_onnx_order(bias), in_onnx_order(recurrent_bias)], 1)
    sequence, *finals = g.multi_op(
        op_type,
        1 + len(states),
        *(input, *weights, biases, None, *states),
        direction=_DIRECTIONS[direction],
        activations=[name.capitalize() for name in activations] * weight.shape[0],
        **attributes,
    )
    return [*finals, sequence] if return_sequence else finals


@exports(ops.gru)
def gru(
    g: Builder, initial_hidden_state: Value | None, reset_after: bool, **args: Any
) -> list[Wire]:
    return _sequence(g, "GRU", [initial_hidden_state], linear_before_reset=reset_after, **args)


@exports(ops.lstm)
def lstm(g: Builder, peephole_weight: Value | None, **args: Any) -> Sequence[Result]:
    if peephole_weight is not None:
        # ONNX's output peephole reads the new cell state, and WebNN's the previous one.
        return unrolled.decomposed(peephole_weight=peephole_weight, **args)
    states = [args.pop("initial_hidden_state"), args.pop("initial_cell_state")]
    return _sequence(g, "LSTM", states, **args)


def _one_step(op: AnyOp, **args: Any) -> list[Value]:
    for name in op.operand_names:
        args[name] = args[name] and ops.reshape(args[name], [1, *args[name].shape])
    return [ops.reshape(state, state.shape[1:]) for state in op(steps=1, **args)]


@exports(ops.gru_cell)
def gru_cell(g: Builder, hidden_state: Value, **args: Any) -> list[Value]:
    return _one_step(ops.gru, initial_hidden_state=hidden_state, **args)


@exports(ops.lstm_cell)
def lstm_cell(g: Builder, hidden_state: Value, cell_state: Value, **args: Any) -> list[Value]:
    states = {"initial_hidden_state": hidden_state, "initial_cell_state": cell_state}
    return _one_step(ops.lstm, **states, **args)
