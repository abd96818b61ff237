"""Layers with state tensors. The LSTM is decomposed here, and fused again where it fits."""

from bridge.errors import Unsupported
from bridge.importers.handlers import check_steps
from bridge.importers.tflite.registry import handles
from bridge.importers.tflite.walker import ACTIVATIONS, Context
from bridge.ir import Value, ops
from bridge.lower import matrix, shapes

# Where the state tensors are among a layer's inputs.
_HIDDEN, _CELL, _HISTORY = 18, 19, 4


def _clipped(x: Value, limit: float) -> Value:
    return ops.clamp(x, min_value=-limit, max_value=limit) if limit > 0 else x


@handles(
    "UNIDIRECTIONAL_SEQUENCE_LSTM",
    note="from a zero state, unless the model has other state; without layer normalization",
)
def lstm(
    x: Value,
    *operands: Value | None,
    cell_activation: int,
    cell_clip: float,
    projection_clip: float,
    time_major: bool,
    context: Context,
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
    goes_on = context.carries(_HIDDEN)
    hidden, cell = (
        shapes.reshape(s, (batch, -1)) if goes_on else shapes.full((batch, s.shape[-1]), 0, x.dtype)
        for s in (last_hidden, last_cell)
    )

    def total(gate: str, frame: Value) -> Value:
        fed, kept = weights[gate], recurrent[gate]
        if not fed or not kept:
            raise Unsupported("it lacks the weights of a gate")
        y = matrix.linear(frame, fed, biases[gate]) + matrix.linear(hidden, kept)
        return y + cell * peephole if (peephole := peepholes.get(gate)) else y

    # With tanh, the cell state moves by at most 1 a step, so a clip may never be reached.
    limit = 0 if activate is ops.tanh and steps <= cell_clip and not goes_on else cell_clip
    sequence = []
    for frame in (shapes.select(frames, 0, time) for time in range(steps)):
        forget = ops.sigmoid(total("f", frame))
        admit = ops.sigmoid(total("i", frame)) if weights["i"] else 1 - forget
        cell = _clipped(forget * cell + admit * activate(total("g", frame)), limit)
        hidden = ops.sigmoid(total("o", frame)) * activate(cell)
        if projection:
            hidden = _clipped(matrix.linear(hidden, projection, projection_bias), projection_clip)
        sequence.append(hidden)
    context.write(_HIDDEN, hidden)
    context.write(_CELL, cell)
    y = shapes.stack(sequence, 0)
    return y if time_major else shapes.swap_axes(y, 0, 1)


@handles("SVDF", note="its history becomes state")
def svdf(
    x: Value,
    features: Value,
    times: Value,
    bias: Value | None,
    history: Value,
    *,
    rank: int,
    cell_activation: int,
    context: Context,
) -> Value:
    """Each filter weighs its latest features, and `rank` filters add up to a unit."""
    batch, (filters, length) = x.shape[0], times.shape
    earlier = shapes.narrow(shapes.reshape(history, (batch, filters, length)), 2, 1, length - 1)
    window = shapes.concat([earlier, shapes.unsqueeze(matrix.linear(x, features), [2])], 2)
    context.walker.memory.has_state = True
    history = context.write(_HISTORY, shapes.reshape(window, history.shape))
    weighed = shapes.reshape(history, (batch, filters, length)) * times
    y = ops.reduce_sum(shapes.reshape(weighed, (batch, filters // rank, rank * length)), axes=[2])
    y = y + bias if bias else y
    # LiteRT's integer kernel only saturates.
    return y if context.output.is_quantized else ACTIVATIONS[cell_activation](y)
