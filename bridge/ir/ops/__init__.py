"""Every operator, under its WebNN name in snake case."""

from bridge.ir.node import OPS
from bridge.ir.op import AnyOp, Op
from bridge.ir.ops import activation, elementwise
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
from bridge.ir.ops.extensions import conv3d, gather_matmul, gelu_tanh, top_k
from bridge.ir.ops.image import resize_image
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
from bridge.ir.ops.sources import constant, input, iota, sizes, stored
from bridge.ir.ops.staged import (
    argsort,
    bind,
    boundary,
    carried,
    check,
    loop,
    non_max_suppression,
    nonzero,
    random,
)

_DECLARED = (*vars(activation).values(), *vars(elementwise).values(), gelu_tanh)
# Each element of their results depends only on the operands' elements in its place.
ELEMENTWISE: tuple[AnyOp, ...] = tuple(x for x in _DECLARED if type(x) is Op and x is not softmax)
POOLS: tuple[AnyOp, ...] = (average_pool2d, l2_pool2d, max_pool2d)
MATRIX_PRODUCTS: tuple[AnyOp, ...] = (gather_matmul, gemm, matmul)
PRODUCTS: tuple[AnyOp, ...] = (conv2d, conv3d, conv_transpose2d, *MATRIX_PRODUCTS)
REDUCTIONS: tuple[AnyOp, ...] = tuple(x for name, x in OPS.items() if name.startswith("reduce"))
