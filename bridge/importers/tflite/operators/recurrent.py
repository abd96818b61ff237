"""The fused LSTM that tf.keras converts to. Spelled out here, it is fused again where it fits."""

from bridge.errors import Unsupported
from bridge.importers.handlers import check_steps
from bridge.importers.tflite.registry import handles
from bridge.importers.tflite.walker import ACTIVATIONS
from bridge.ir import Value, ops
from bridge.lower import matrix, shapes


def _clipped(x: Value, limit: float) -> Value:
    return ops.clamp(x, min_value=-limit, max_value=limit) if limit > 0 else x


@handles("UNIDIRECTIONAL_SEQUENCE_LSTM", note="from a zero state; without layer normalization")
def lstm(
    x: Value,
    *operands: Value | None,
    cell_activation: int,
    cell_clip: float,
    projection_clip: float,
    time_major: bool,
) -> Value:
    """The operands are weights by gate, a projection, the two states, and layer norms."""
    if any(operands[19:]):
        raise Unsupported("an LSTM with layer normalization is not supported")
    weights, recurrent, biases = (
        dict(zip("ifgo", operands[start : start + 4], strict=True)) for start in (0, 4, 11)
    )
    peepholes = dict(zip("ifo", operands[8:11], strict=True))
    projection, projection_bias, last_hidden, last_cell = operands[15:19]
    activate = ACTIVATIONS[cell_activation]
    frames = x if time_major else shapes.swap_axes(x, 0, 1)
    steps, batch, _ = frames.shape
    check_steps(steps)
    if not last_hidden or not last_cell:
        raise Unsupported("it has no state tensors")
    hidden, cell = (shapes.full((batch, s.shape[-1]), 0, x.dtype) for s in (last_hidden, last_cell))

    def total(gate: str, frame: Value) -> Value:
        fed, kept = weights[gate], recurrent[gate]
        if not fed or not kept:
            raise Unsupported("it lacks the weights of a gate")
        y = matrix.linear(frame, fed, biases[gate]) + matrix.linear(hidden, kept)
        return y + cell * peephole if (peephole := peepholes.get(gate)) else y

    # With tanh, the cell state moves by at most 1 a step, so a clip may never be reached.
    limit = 0 if activate is ops.tanh and steps <= cell_clip else cell_clip
    sequence = []
    for frame in (shapes.select(frames, 0, time) for time in range(steps)):
        forget = ops.sigmoid(total("f", frame))
        admit = ops.sigmoid(total("i", frame)) if weights["i"] else 1 - forget
        cell = _clipped(forget * cell + admit * activate(total("g", frame)), limit)
        hidden = ops.sigmoid(total("o", frame)) * activate(cell)
        if projection:
            hidden = _clipped(matrix.linear(hidden, projection, projection_bias), projection_clip)
        sequence.append(hidden)
    y = shapes.stack(sequence, 0)
    return y if time_major else shapes.swap_axes(y, 0, 1)
