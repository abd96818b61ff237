"""LSTM, GRU and plain RNN layers."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from bridge.importers.handlers import check_steps
from bridge.importers.torch.aten.registry import handles
from bridge.importers.torch.operators.activation import check_not_training
from bridge.ir import Value, ops
from bridge.ir.shapes.dim import is_dynamic
from bridge.lower import recurrent, shapes
from bridge.lower.recurrent import Weights

Layer = Callable[..., tuple[Value, ...]]


def _plain(activation: recurrent.Activation) -> Layer:
    def layer(x: Value, sides: Sequence[Weights], **options: Any) -> tuple[Value, ...]:
        if not is_dynamic(x.shape[0]):
            check_steps(x.shape[0])
        return recurrent.rnn(x, sides, activations=[[activation]] * len(sides), **options)

    return layer


def _weights(parameters: Sequence[Value]) -> Weights:
    """PyTorch lists two weights, then any two biases, then any projection."""
    weight, recurrent_weight, *rest = parameters
    projection = rest.pop() if len(rest) % 2 else None
    bias, recurrent_bias = rest or (None, None)
    return Weights(weight, recurrent_weight, bias, recurrent_bias, projection=projection)


def _stacked(
    layer: Layer,
    x: Value,
    initial: Value | Sequence[Value],
    parameters: Sequence[Value],
    has_biases: bool,
    layers: int,
    dropout: float,
    training: bool,
    bidirectional: bool,
    batch_first: bool,
) -> list[Value]:
    check_not_training(training and layers > 1, dropout)
    sides, direction = (2, "both") if bidirectional else (1, "forward")
    each = len(parameters) // (layers * sides)
    weights = [_weights(parameters[at : at + each]) for at in range(0, len(parameters), each)]
    states = [initial] if isinstance(initial, Value) else initial
    x, finals = shapes.swap_axes(x, 0, 1) if batch_first else x, []
    for at in range(0, layers * sides, sides):
        parts = (shapes.narrow(state, 0, at, sides) for state in states)
        given = dict(zip(("hidden", "cell"), parts, strict=False))
        sequence, *final = layer(x, weights[at : at + sides], direction=direction, **given)
        x = shapes.flatten(shapes.swap_axes(sequence, 1, 2), 2)
        finals.append(final)
    y = shapes.swap_axes(x, 0, 1) if batch_first else x
    return [y, *(shapes.concat(parts, 0) for parts in zip(*finals, strict=True))]


_LAYERS: dict[str, Layer] = {
    "lstm": partial(recurrent.lstm, layout="ifgo"),
    "gru": partial(recurrent.gru, layout="rzn"),
    "rnn_tanh": _plain(ops.tanh),
    "rnn_relu": _plain(ops.relu),
}
for _name, _layer in _LAYERS.items():
    handles(f"aten.{_name}.input")(partial(_stacked, _layer))


@handles("webnn_bridge.padded_recurrence")
def padded(
    kind: str,
    x: Value,
    lengths: Value,
    states: Sequence[Value],
    parameters: Sequence[Value],
    has_biases: bool,
    layers: int,
    bidirectional: bool,
) -> list[Value]:
    layer = partial(_LAYERS[kind], mask=recurrent.length_mask(lengths, x.shape[0]))
    return _stacked(
        layer, x, states, parameters, has_biases, layers, 0, False, bidirectional, False
    )
