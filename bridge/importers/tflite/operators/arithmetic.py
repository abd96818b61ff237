"""Element-wise operators, activations and reductions."""

from bridge.importers.common import named
from bridge.importers.elements import data_type
from bridge.importers.operands import number
from bridge.importers.tf_conventions import tensors
from bridge.importers.tflite.registry import REGISTRY, handles
from bridge.importers.tflite.walker import ACTIVATIONS, Context, Stored
from bridge.ir import Value, ops
from bridge.ir.shapes.symbolic import settled
from bridge.lower import arithmetic, ordering, shapes

REGISTRY.adopts(
    named("ABS CEIL COS EXP FLOOR LOG NEG ROUND RSQRT SIGN SIN SQRT SQUARE CUMSUM"),
    named("ADD ADD_N ATAN2 DIV FLOOR_MOD MAXIMUM MINIMUM MUL SQUARED_DIFFERENCE SUB"),
    named("EQUAL GREATER GREATER_EQUAL LESS LESS_EQUAL NOT_EQUAL SELECT_V2"),
    named("BITWISE_XOR LOGICAL_AND LOGICAL_NOT LOGICAL_OR"),
    named("ELU HARD_SWISH LEAKY_RELU LOGISTIC PRELU RELU RELU6 TANH"),
    {
        "ARG_MAX": lambda x, axis: ordering.arg_extreme(x, number(axis, "the axis")),
        "ARG_MIN": lambda x, axis: ordering.arg_extreme(x, number(axis, "the axis"), largest=False),
        "DEQUANTIZE QUANTIZE": lambda x: x,
        "FLOOR_DIV": arithmetic.checked(arithmetic.floor_divide),
        "GELU": lambda x, *, approximate: ops.gelu_tanh(x) if approximate else ops.gelu(x),
        "RELU_0_TO_1": lambda x: ops.clamp(x, min_value=0, max_value=1),
        "RELU_N1_TO_1": ACTIVATIONS[2],
        "SOFTMAX": lambda x, *, beta: ops.softmax(x if beta == 1 else x * beta, x.rank - 1),
    },
)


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
