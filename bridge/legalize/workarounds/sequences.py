"""Recurrences, in forms that a backend does not confuse or copy again and again."""

from collections.abc import Sequence

from bridge.ir import Node, Value, ops
from bridge.ir.folding import as_constant
from bridge.ir.shapes.dim import surely
from bridge.legalize.conditions import condition
from bridge.legalize.rule import workaround
from bridge.lower import shapes
from bridge.lower.formulas import copied

_STEPS_IN_A_RUN = 64
_STATES = ("initial_hidden_state", "initial_cell_state")


@workaround(ops.gru, ops.lstm)
def from_batch_first_copy(node: Node, input: Value) -> Sequence[Value]:
    """Reads a copy of its input that has the batch first."""
    frames = copied(shapes.swap_axes(input, 0, 1))
    return node.with_args({"input": shapes.swap_axes(frames, 0, 1)}).outputs


@condition("it returns a sequence of more than {} steps")
def sequence_above(steps: int, return_sequence: bool, setting: int) -> bool:
    return return_sequence and surely(steps > setting)


@workaround(ops.gru, ops.lstm)
def in_short_runs(node: Node, direction: str) -> Sequence[Value]:
    """Runs a few steps at a time, and joins their sequences once."""
    if direction != "both":
        return _in_runs(node)
    *states, sequences = zip(*(_in_runs(_side(node, side)) for side in (0, 1)), strict=True)
    return [*(ops.concat(pair, 0) for pair in states), ops.concat(sequences, 1)]


def _side(node: Node, side: int) -> Node:
    def half(x: Value) -> Value:
        part = shapes.narrow(x, 0, side, 1)
        return as_constant(part) if x.is_constant else part

    kept = {"input": node.args["input"], "direction": ("forward", "backward")[side]}
    halves = {name: half(x) for name, x in node.op.operands_in(node.args) if name != "input"}
    return node.with_args(halves | kept)


def _in_runs(node: Node) -> list[Value]:
    steps, runs, states = int(node.args["steps"]), {}, list[Value]()
    starts = range(0, steps, _STEPS_IN_A_RUN)
    for start in starts[:: -1 if node.args["direction"] == "backward" else 1]:
        count = min(_STEPS_IN_A_RUN, steps - start)
        run = {"input": shapes.narrow(node.args["input"], 0, start, count), "steps": count}
        run.update(zip(_STATES, states, strict=False))
        *states, runs[start] = node.with_args(run).outputs
    return [*states, ops.concat([runs[start] for start in starts], 0)]
