"""Spellings that runtimes recognise and fuse, and near misses that they must not.

Each is a function of data `x`, whose sides are all equal, a parameter `w`, and perhaps `axes`.
Equal sides let a parameter or a reduced result broadcast along the wrong axis without an error.
"""

import math

import numpy as np

from bridge.ir import ops
from bridge.ir.ops import exp, relu, sqrt
from bridge.lower import shapes


def weight(*shape):
    waves = np.cos(np.arange(math.prod(shape)) * 1.7).reshape(shape)
    return ops.constant(waves / shape[0], "float32")


def mean(x, axes, keep=True):
    return ops.reduce_mean(x, axes=axes, keep_dimensions=keep)


def total(x, axes, keep=True):
    return ops.reduce_sum(x, axes=axes, keep_dimensions=keep)


def power(x, exponent=2):
    return ops.pow(x, x.scalar(exponent))


def normalized(x, axes, keep=(True, True), exponent=2, epsilon=0.1):
    centred = x - mean(x, axes, keep[0])
    return centred / sqrt(mean(power(centred, exponent), axes, keep[1]) + epsilon)


def cut(x, axes, *bounds):
    return shapes.strided_slice(x, {axis: slice(*bounds) for axis in axes})


def pad(x, axes, **options):
    widths = [int(axis in axes) for axis in range(x.rank)]
    return ops.pad(x, widths, widths, **options)


def swapped(x, axes):
    return shapes.swap_axes(x, axes[0], axes[-1] - 1)


def dense(x):
    return x @ weight(x.shape[-1], x.shape[-1])


def conv(x, op=ops.conv2d, **options):
    return op(x, weight(x.shape[1], x.shape[1], 3, 3), padding=[1] * 4, **options)


def picked(x, axis):
    indices = ops.cast(ops.lesser(cut(x, [-1], 2, 4), x.scalar(0)), "int32")
    return ops.gather_elements(cut(x, [-1], 2), indices, axis=axis)


def rotated(x, axis, at):
    return ops.concat([-cut(x, [axis], at, None), cut(x, [axis], at)], axis)


# Some runtime gets each of these wrong, unless it is written with care.
TRAPS = {
    "prelu_by_sub": lambda x, w: relu(x) - w * relu(-x),
    "prelu_by_neg": lambda x, w: relu(x) + -(relu(-x) * w),
    "prelu_by_abs": lambda x, w: relu(x) + (x - ops.abs(x)) * w * 0.5,
    "swish_by_exp": lambda x, w: x / (exp(-(x * w)) + 1),
    "scaled_mean": lambda x, w, axes: mean(x, axes) * w,
    "shifted_sum": lambda x, w, axes: total(x, axes, keep=False) + w,
    "batch_norm_of_means": lambda x, w, axes: ops.batch_normalization(
        ops.tanh(mean(x, axes, keep=False)), weight(x.shape[0]), weight(x.shape[0]) + 2
    ),
    "norm_with_epsilons": lambda x, w, axes: normalized(x, axes, epsilon=ops.abs(w)),
    "norm_dropping_mean": lambda x, w, axes: normalized(x, axes, keep=(False, True)) * w + w,
    "norm_dropping_variance": lambda x, w, axes: normalized(x, axes, keep=(True, False)) * w + w,
    "norm_of_fourth_powers": lambda x, w, axes: normalized(x, axes, exponent=4) * w + w,
    "rms_dropping_axes": lambda x, w, axes: x / sqrt(mean(power(x), axes, keep=False) + 0.1) * w,
    "l2_dropping_axes": lambda x, w, axes: x / sqrt(total(power(x), axes, keep=False) + 0.1) * w,
    "softmax_dropping_axes": lambda x, w, axes: exp(x * w) / total(exp(x * w), axes, keep=False),
    "softmax_between_transposes": lambda x, w, axes: swapped(
        ops.softmax(swapped(x * w, axes), x.rank - 1), axes
    ),
    "softmax_among_arithmetic": lambda x, w, axes: swapped(
        ops.softmax(swapped(x, axes) * swapped(x * w, axes), 0) + swapped(x * x, axes), axes
    ),
    "softmax_between_convolutions": lambda x, w, axes: conv(ops.softmax(conv(x * w), axes[0])),
    "scaled_convolution": lambda x, w: conv(x * w),
    "padded_transposed_convolution": lambda x, w, axes: conv(
        pad(x * w, axes), ops.conv_transpose2d, strides=[2, 2]
    ),
    "gather_from_a_slice": lambda x, w, axes: picked(x * w, axes[0]),
}
OTHERS = {
    "prelu_by_min": lambda x, w: relu(x) + ops.min(x, x.scalar(0)) * w,
    "prelu_by_where": lambda x, w: ops.where(ops.greater(x, x.scalar(0)), x, x * w),
    "prelu_of_dense": lambda x, w: relu(dense(x)) - w * relu(-dense(x)),
    "leaky_relu": lambda x, w: ops.max(x, x * w),
    "steep_leaky_relu": lambda x, w: ops.max(x, x * (w * 9)),
    "crossed_clamp": lambda x, w: ops.min(ops.max(x, w), -w) + ops.max(ops.min(x, -w), w) * 2,
    "capped_relu": lambda x, w: ops.min(relu(x), w),
    "swish": lambda x, w: x * ops.sigmoid(x * w),
    "hard_swish": lambda x, w: x * ops.clamp(x + w, min_value=0, max_value=6) / 6,
    "hard_sigmoid": lambda x, w: ops.clamp(x + 3, min_value=0, max_value=6) * w,
    "mish": lambda x, w: x * ops.tanh(ops.log(exp(x) + ops.abs(w))),
    "gelu": lambda x, w: x * 0.5 * (ops.erf(x / w) + 1),
    "biased_gelu": lambda x, w: ops.gelu(x + w) + ops.gelu_tanh(x - w),
    "softsign": lambda x, w: x / (ops.abs(x) + ops.abs(w)),
    "norm": lambda x, w, axes: normalized(x, axes) * w + w,
    "residual_norm": lambda x, w, axes: ops.layer_normalization(x + x * x + w, axes=axes) * w,
    "instance_norm": lambda x, w: ops.instance_normalization(x) * w + w,
    "rms": lambda x, w, axes: w * (x * (1 / sqrt(mean(power(x), axes) + 0.1))),
    "l2": lambda x, w, axes: x / sqrt(ops.max(total(power(x), axes), ops.abs(w))),
    "softmax": lambda x, w, axes: exp(x * w) / total(exp(x * w), axes),
    "log_softmax": lambda x, w, axes: (x - ops.reduce_log_sum_exp(x, axes=axes)) * w,
    "two_means": lambda x, w, axes: mean(mean(x * w, axes), [0], keep=False),
    "transposed_sum": lambda x, w, axes: total(swapped(x, axes), [0], keep=False) * w,
    "scaled_dense": lambda x, w: dense(x * w) * w + w,
    "scaled_gemm": lambda x, w: ops.gemm(x, weight(*x.shape), c=w, alpha=2, beta=3) * w + w,
    "transposed_product": lambda x, w, axes: swapped(x, axes) @ swapped(x * w, axes),
    "attention": lambda x, w, axes: ops.softmax(x @ x * 0.1 * w + w, axes[0]) @ x,
    "rotary": lambda x, w, axes: x * w + rotated(x, axes[0], x.shape[0] // 2) * (w + 1),
    "uneven_rotary": lambda x, w, axes: x * w + rotated(x, axes[0], 1) * (w + 1),
    "two_slices": lambda x, w, axes: cut(cut(x, axes, 1, None), axes, 0, None, 2) * w,
    "sliced_concat": lambda x, w, axes: cut(ops.concat([x, x * w], axes[0]), axes, 1, None, 2),
    "doubled_splits": lambda x, w, axes: ops.concat(
        [part for part in ops.split(x * w, 4, axis=axes[0]) for _ in range(2)], axes[0]
    ),
    "padded_max_pool": lambda x, w, axes: ops.max_pool2d(
        pad(x * w - 3, axes), window_dimensions=[2, 2]
    ),
    "padded_average_pool": lambda x, w, axes: ops.average_pool2d(
        pad(x * w, axes), window_dimensions=[3, 3], padding=[1] * 4
    ),
    "convolution_padded_with_ones": lambda x, w, axes: conv(pad(x * w, axes, value=1)),
    "shifted_convolution": lambda x, w: w - conv(x + w) * w,
    "strided_pointwise": lambda x, w: ops.conv2d(
        relu(conv(x) + w), weight(*x.shape[:2], 1, 1), strides=[2, 2]
    ),
}
