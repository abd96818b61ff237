"""Element-wise operators, activations and reductions."""

from collections.abc import Callable

from bridge.importers.elements import data_type
from bridge.importers.tf_conventions import tensors
from bridge.importers.tf_conventions.operands import number
from bridge.importers.tflite.registry import handles
from bridge.importers.tflite.walker import ACTIVATIONS, Context, Stored
from bridge.ir import Value, ops
from bridge.ir.shapes.symbolic import settled
from bridge.lower import arithmetic, ordering, shapes, special

_BY_NAME: dict[str, Callable[..., Value]] = {
    "ABS": ops.abs,
    "ARG_MAX": lambda x, axis: ordering.arg_extreme(x, number(axis, "the axis")),
    "ARG_MIN": lambda x, axis: ordering.arg_extreme(x, number(axis, "the axis"), largest=False),
    "CEIL": ops.ceil,
    "DEQUANTIZE": lambda x: x,
    "EQUAL": ops.equal,
    "FLOOR": ops.floor,
    "FLOOR_DIV": arithmetic.checked(arithmetic.floor_divide),
    "GELU": lambda x, *, approximate: special.gelu_tanh(x) if approximate else ops.gelu(x),
    "HARD_SWISH": ops.hard_swish,
    "MUL": ops.mul,
    "NEG": ops.neg,
    "NOT_EQUAL": ops.not_equal,
    "PRELU": ops.prelu,
    "QUANTIZE": lambda x: x,
    "RELU": ACTIVATIONS[1],
    "RELU6": ACTIVATIONS[3],
    "RELU_0_TO_1": lambda x: ops.clamp(x, min_value=0, max_value=1),
    "RELU_N1_TO_1": ACTIVATIONS[2],
    "ROUND": ops.round_even,
    "SOFTMAX": lambda x, *, beta: ops.softmax(x if beta == 1 else x * beta, x.rank - 1),
}
for _name, _function in _BY_NAME.items():
    handles(_name)(_function)


@handles("CAST")
def cast(x: Value, *, context: Context) -> Value | Stored:
    """CAST ignores the quantization of its input and its output."""
    [x], element = context.stored_inputs(), context.output.element
    if element == "bool":
        return ops.not_equal(x, x.scalar(0))
    y = ops.cast(x, data_type(element))
    return Stored(settled(shapes.cast(x, y.dtype))) if y.dtype == element else y


@handles("FAKE_QUANT")
def fake_quantize(x: Value, *, low: float, high: float, num_bits: int, narrow_range: bool) -> Value:
    bounds = x.scalar(low), x.scalar(high)
    return tensors.fake_quantize(x, *bounds, num_bits=num_bits, narrow_range=narrow_range)
