"""RNN, GRU and LSTM."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from bridge.importers.handlers import Handler, check_steps
from bridge.importers.onnx.operators.activation import thresholded_relu
from bridge.importers.onnx.registry import handles
from bridge.importers.operands import choose
from bridge.ir import Value, checks, ops
from bridge.ir.shapes.dim import is_dynamic
from bridge.lower import quantization, recurrent, shapes


def _scaled_tanh(x: Value, *, alpha: float, beta: float) -> Value:
    return ops.tanh(x * beta) * alpha


# Each activation, with the defaults of the alpha and beta that it takes from the node's lists.
ACTIVATIONS: dict[str, tuple[Callable[..., Value], dict[str, float]]] = {
    "relu": (ops.relu, {}),
    "tanh": (ops.tanh, {}),
    "sigmoid": (ops.sigmoid, {}),
    "softsign": (ops.softsign, {}),
    "softplus": (ops.softplus, {}),
    "affine": (ops.linear, {"alpha": 1.0, "beta": 0.0}),
    "leakyrelu": (ops.leaky_relu, {"alpha": 0.01}),
    "thresholdedrelu": (thresholded_relu, {"alpha": 1.0}),
    "scaledtanh": (_scaled_tanh, {"alpha": 1.0, "beta": 1.0}),
    "hardsigmoid": (ops.hard_sigmoid, {"alpha": 0.2, "beta": 0.5}),
    "elu": (ops.elu, {"alpha": 1.0}),
}
_DIRECTIONS = {"forward": "forward", "reverse": "backward", "bidirectional": "both"}


def _activation(name: str, parameters: dict[str, Iterator[float]]) -> recurrent.Activation:
    function, defaults = choose(ACTIVATIONS, name.lower(), "activation")
    values = {key: next(parameters[key], default) for key, default in defaults.items()}
    return partial(function, **values) if values else function


def _run(
    layer: Callable[..., tuple[Value, ...]],
    functions_per_side: int,
    x: Value,
    w: Value,
    r: Value,
    bias: Value | None = None,
    lengths: Value | None = None,
    hidden: Value | None = None,
    cell: Value | None = None,
    peephole: Value | None = None,
    *,
    activation_alpha: Sequence[float] = (),
    activation_beta: Sequence[float] = (),
    activations: Sequence[str] = (),
    clip: float | None = None,
    direction: str = "forward",
    hidden_size: int = 0,
    layout: int = 0,
) -> tuple[Value, ...]:
    """What the three share. With `layout`, the batch comes first in every tensor."""
    states = {name: s for name, s in (("hidden", hidden), ("cell", cell)) if s}
    if layout:
        x = shapes.swap_axes(x, 0, 1)
        states = {name: shapes.swap_axes(s, 0, 1) for name, s in states.items()}
    if not is_dynamic(x.shape[0]):
        check_steps(x.shape[0])
    sides = [_side((w, r, bias, peephole), i) for i in range(1 + (direction == "bidirectional"))]
    lists = {"alpha": iter(activation_alpha), "beta": iter(activation_beta)}
    functions = [_activation(name, lists) for name in activations]
    by_side = [functions[i * functions_per_side :][:functions_per_side] for i in range(len(sides))]
    sequence, *last = layer(
        x,
        sides,
        direction=choose(_DIRECTIONS, direction, "direction"),
        mask=lengths and recurrent.length_mask(checks.lengths(lengths, x.shape[0]), x.shape[0]),
        activations=[side or by_side[0] for side in by_side] if functions else None,
        clip=clip,
        **states,
    )
    last = recurrent.zeros_if_empty(last, lengths) if lengths else last
    if layout:
        return shapes.move_axis(sequence, 2, 0), *(shapes.swap_axes(s, 0, 1) for s in last)
    return sequence, *last


def _side(parameters: Sequence[Value | None], side: int) -> recurrent.Weights:
    chosen: list[Any] = [p and shapes.select(p, 0, side) for p in parameters]
    w, r, biases, *peephole = chosen
    bias, recurrent_bias = ops.split(biases, 2) if biases else (None, None)
    return recurrent.Weights(w, r, bias, recurrent_bias, *peephole)


@handles("RNN", note="step by step: unrolled, or a loop if its length is dynamic")
def rnn(*inputs: Any, **shared: Any) -> Any:
    return Handler(_run)([recurrent.rnn, 1, *inputs], shared)


@handles("GRU", note="as RNN if it has sequence lengths, a clip or unusual activations")
def gru(*inputs: Any, linear_before_reset: int = 0, **shared: Any) -> Any:
    layer = partial(recurrent.gru, reset_after=bool(linear_before_reset))
    return Handler(_run)([layer, 2, *inputs], shared)


@handles("LSTM", note="as GRU, and also as RNN if it has peepholes or coupled gates")
def lstm(*inputs: Any, input_forget: int = 0, **shared: Any) -> Any:
    layer = partial(recurrent.lstm, couple_gates=bool(input_forget))
    return Handler(_run)([layer, 3, *inputs], shared)


def _in_8_bits(x: Value) -> Value:
    return quantization.dequantize(*quantization.dynamic_quantize(x))


@handles("com.microsoft.DynamicQuantizeLSTM", note="as RNN")
def quantized_lstm(
    x: Value, w: Value, r: Value, *others: Any, input_forget: int = 0, **shared: Any
) -> Any:
    """The input, and the hidden state at each step, are rounded before they meet the weights."""

    def real(quantized: Value, scale: Value, zero_point: Value) -> Value:
        scale, zero_point = (shapes.reshape(p, (p.shape[0], 1, -1)) for p in (scale, zero_point))
        return shapes.swap_axes(quantization.dequantize(quantized, scale, zero_point), 1, 2)

    layer = partial(recurrent.lstm, couple_gates=bool(input_forget), recalled=_in_8_bits)
    w, r = real(w, *others[5:7]), real(r, *others[7:])
    return Handler(_run)([layer, 3, _in_8_bits(x), w, r, *others[:5]], shared)
