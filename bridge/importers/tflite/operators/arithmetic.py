"""Element-wise operators, activations and reductions."""

from collections.abc import Callable
from functools import partial, reduce

from bridge.importers.elements import data_type
from bridge.importers.tf_conventions import tensors
from bridge.importers.tf_conventions.operands import number
from bridge.importers.tflite.registry import handles
from bridge.importers.tflite.walker import ACTIVATIONS, Context, Stored
from bridge.ir import Value, ops
from bridge.ir.shapes.symbolic import settled
from bridge.lower import arithmetic, bitwise, ordering, shapes, special

_BY_NAME: dict[str, Callable[..., Value]] = {
    "ABS": ops.abs,
    "ADD": ops.add,
    "ADD_N": lambda *terms: reduce(ops.add, terms),
    "ARG_MAX": lambda x, axis: ordering.arg_extreme(x, number(axis, "the axis")),
    "ARG_MIN": lambda x, axis: ordering.arg_extreme(x, number(axis, "the axis"), largest=False),
    "ATAN2": special.atan2,
    "BITWISE_XOR": bitwise.bitwise_xor,
    "BUCKETIZE": tensors.bucketize,
    "CEIL": ops.ceil,
    "COS": ops.cos,
    "CUMSUM": tensors.cumulative_sum,
    "DEQUANTIZE": lambda x: x,
    "DIV": arithmetic.checked(ops.div),
    "ELU": lambda x: ops.elu(x),
    "EQUAL": ops.equal,
    "EXP": ops.exp,
    "FLOOR": ops.floor,
    "FLOOR_DIV": arithmetic.checked(arithmetic.floor_divide),
    "FLOOR_MOD": arithmetic.checked(arithmetic.remainder),
    "GELU": lambda x, *, approximate: special.gelu_tanh(x) if approximate else ops.gelu(x),
    "GREATER": ops.greater,
    "GREATER_EQUAL": ops.greater_or_equal,
    "HARD_SWISH": ops.hard_swish,
    "LEAKY_RELU": ops.leaky_relu,
    "LESS": ops.lesser,
    "LESS_EQUAL": ops.lesser_or_equal,
    "LOG": ops.log,
    "LOGICAL_AND": ops.logical_and,
    "LOGICAL_NOT": ops.logical_not,
    "LOGICAL_OR": ops.logical_or,
    "LOGISTIC": ops.sigmoid,
    "LOG_SOFTMAX": lambda x: special.log_softmax(x, -1),
    "MAXIMUM": ops.max,
    "MEAN": partial(tensors.reduce, "mean"),
    "MINIMUM": ops.min,
    "MUL": ops.mul,
    "NEG": ops.neg,
    "NOT_EQUAL": ops.not_equal,
    "POW": arithmetic.power,
    "PRELU": ops.prelu,
    "QUANTIZE": lambda x: x,
    "REDUCE_ALL": partial(tensors.reduce, "all"),
    "REDUCE_ANY": partial(tensors.reduce, "any"),
    "REDUCE_MAX": partial(tensors.reduce, "max"),
    "REDUCE_MIN": partial(tensors.reduce, "min"),
    "REDUCE_PROD": partial(tensors.reduce, "product"),
    "RELU": ACTIVATIONS[1],
    "RELU6": ACTIVATIONS[3],
    "RELU_0_TO_1": lambda x: ops.clamp(x, min_value=0, max_value=1),
    "RELU_N1_TO_1": ACTIVATIONS[2],
    "RIGHT_SHIFT": lambda x, count: bitwise.shift_right(x, tensors.shift_count(count)),
    "ROUND": ops.round_even,
    "RSQRT": tensors.rsqrt,
    "SELECT": tensors.select_rows,
    "SELECT_V2": ops.where,
    "SIGN": ops.sign,
    "SIN": ops.sin,
    "SOFTMAX": lambda x, *, beta: ops.softmax(x if beta == 1 else x * beta, x.rank - 1),
    "SQRT": ops.sqrt,
    "SQUARE": lambda x: x * x,
    "SQUARED_DIFFERENCE": tensors.squared_difference,
    "SUB": ops.sub,
    "SUM": partial(tensors.reduce, "sum"),
    "TANH": ops.tanh,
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
