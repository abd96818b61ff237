"""Every operator, under its WebNN name in snake case."""

from bridge.ir.ops.activation import (
    clamp,
    elu,
    gelu,
    hard_sigmoid,
    hard_swish,
    leaky_relu,
    linear,
    prelu,
    relu,
    sigmoid,
    softmax,
    softplus,
    softsign,
    tanh,
)
from bridge.ir.ops.conv import conv2d, conv_transpose2d
from bridge.ir.ops.elementwise import (
    abs,
    add,
    cast,
    ceil,
    cos,
    div,
    equal,
    erf,
    exp,
    floor,
    greater,
    greater_or_equal,
    is_infinite,
    is_nan,
    lesser,
    lesser_or_equal,
    log,
    logical_and,
    logical_not,
    logical_or,
    logical_xor,
    max,
    min,
    mul,
    neg,
    not_equal,
    pow,
    reciprocal,
    round_even,
    sign,
    sin,
    sqrt,
    sub,
    tan,
    where,
)
from bridge.ir.ops.extensions import conv3d, gelu_tanh, top_k
from bridge.ir.ops.indexing import gather, gather_elements, gather_nd, scatter_elements, scatter_nd
from bridge.ir.ops.matrix import gemm, matmul
from bridge.ir.ops.movement import (
    concat,
    expand,
    identity,
    pad,
    reshape,
    reverse,
    slice,
    split,
    tile,
    transpose,
    triangular,
)
from bridge.ir.ops.normalization import (
    batch_normalization,
    instance_normalization,
    layer_normalization,
)
from bridge.ir.ops.pool import average_pool2d, l2_pool2d, max_pool2d
from bridge.ir.ops.quantization import dequantize_linear, quantize_linear
from bridge.ir.ops.recurrent import gru, gru_cell, lstm, lstm_cell
from bridge.ir.ops.reduction import (
    arg_max,
    arg_min,
    cumulative_sum,
    reduce_l1,
    reduce_l2,
    reduce_log_sum,
    reduce_log_sum_exp,
    reduce_max,
    reduce_mean,
    reduce_min,
    reduce_product,
    reduce_sum,
    reduce_sum_square,
)
from bridge.ir.ops.resample import resample2d
from bridge.ir.ops.sources import constant, input, stored

__all__ = [
    "abs", "add", "arg_max", "arg_min", "average_pool2d", "batch_normalization", "cast", "ceil",
    "clamp", "concat", "constant", "conv2d", "conv3d", "conv_transpose2d", "cos", "cumulative_sum",
    "dequantize_linear", "div", "elu", "equal", "erf", "exp", "expand", "floor", "gather",
    "gather_elements", "gather_nd", "gelu", "gelu_tanh",
    "gemm", "greater", "greater_or_equal", "gru",
    "gru_cell", "hard_sigmoid", "hard_swish", "identity", "input", "instance_normalization",
    "is_infinite", "is_nan", "l2_pool2d", "layer_normalization", "leaky_relu", "lesser",
    "lesser_or_equal", "linear", "log", "logical_and", "logical_not", "logical_or", "logical_xor",
    "lstm", "lstm_cell", "matmul", "max", "max_pool2d", "min", "mul", "neg", "not_equal", "pad",
    "pow", "prelu", "quantize_linear", "reciprocal", "reduce_l1", "reduce_l2", "reduce_log_sum",
    "reduce_log_sum_exp", "reduce_max", "reduce_mean", "reduce_min", "reduce_product", "reduce_sum",
    "reduce_sum_square", "relu", "resample2d", "reshape", "reverse", "round_even",
    "scatter_elements", "scatter_nd", "sigmoid", "sign", "sin", "slice", "softmax", "softplus",
    "softsign", "split", "sqrt", "stored", "sub", "tan", "tanh", "tile", "top_k", "transpose",
    "triangular", "where",
]  # fmt: skip
