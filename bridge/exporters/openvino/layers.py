"""Matrix products, normalization and quantization, in the patterns that OpenVINO fuses."""

import numpy as np

from bridge.exporters.openvino.network import Network, Output, exports
from bridge.ir import Value, ops, static
from bridge.ir.schema import Ints
from bridge.ir.types import Shape, float32


@exports(ops.matmul)
def matmul(net: Network, a: Value, b: Value) -> Output:
    return net.op("MatMul", a, b, transpose_a=False, transpose_b=False)


@exports(ops.gemm)
def gemm(
    net: Network,
    a: Value,
    b: Value,
    c: Value | None,
    alpha: float,
    beta: float,
    a_transpose: bool,
    b_transpose: bool,
) -> Output:
    product = net.op("MatMul", a, b, transpose_a=a_transpose, transpose_b=b_transpose)
    if alpha != 1:
        product = net.op("Multiply", product, a.scalar(alpha))
    return product if c is None else net.op("Add", product, c if beta == 1 else c * beta)


@exports(ops.softmax)
def softmax(net: Network, input: Value, axis: int) -> Output:
    return net.op("Softmax", input, axis=axis)


def _along(parameter: Value, axes: Ints, input: Value) -> Value:
    """A parameter whose axes are `axes` of the input, shaped to broadcast against it."""
    if list(axes) != sorted(axes):
        parameter = ops.transpose(parameter, permutation=np.argsort(axes).tolist())
    return ops.reshape(parameter, [n if axis in axes else 1 for axis, n in enumerate(input.shape)])


def _scaled(
    net: Network, unit: Output, input: Value, scale: Value | None, bias: Value | None, axes: Ints
) -> Output:
    unit = unit if scale is None else net.op("Multiply", unit, _along(scale, axes, input))
    return unit if bias is None else net.op("Add", unit, _along(bias, axes, input))


def _standardised(net: Network, input: Value, axes: Ints, epsilon: float) -> Output:
    if all(input.shape[axis] == 1 for axis in axes):
        return (input - input) / ops.sqrt(input.scalar(epsilon))
    form = {"eps": epsilon, "normalize_variance": True, "eps_mode": "inside_sqrt"}
    return net.op("MVN", input, sorted(axes), **form)


@exports(ops.batch_normalization)
def batch_normalization(
    net: Network,
    input: Value,
    mean: Value,
    variance: Value,
    scale: Value | None,
    bias: Value | None,
    axis: int,
    epsilon: float,
) -> Output:
    factor = (input.scalar(1) if scale is None else scale) / ops.sqrt(variance + epsilon)
    return _scaled(net, input - _along(mean, [axis], input), input, factor, bias, [axis])


@exports(ops.instance_normalization)
def instance_normalization(
    net: Network, input: Value, scale: Value | None, bias: Value | None, epsilon: float, layout: str
) -> Output:
    unit = _standardised(net, input, [layout.index("h"), layout.index("w")], epsilon)
    return _scaled(net, unit, input, scale, bias, [layout.index("c")])


@exports(ops.layer_normalization)
def layer_normalization(
    net: Network, input: Value, scale: Value | None, bias: Value | None, axes: Ints, epsilon: float
) -> Output:
    return _scaled(net, _standardised(net, input, axes, epsilon), input, scale, bias, axes)


def _block_shapes(input: Value, scale: Value) -> tuple[Shape, Shape]:
    """Shapes for the input and the scale in which each block has an axis of its own."""
    pairs = []
    for size, count in zip(input.shape, scale.shape, strict=True):
        pairs += [(size, count)] if count in (1, size) else [(count, count), (size // count, 1)]
    return tuple(size for size, _ in pairs), tuple(count for _, count in pairs)


def _is_zero(zero_point: Value) -> bool:
    return zero_point.is_static and not static(zero_point).any()


@exports(ops.quantize_linear)
def quantize_linear(net: Network, input: Value, scale: Value, zero_point: Value) -> Output:
    shape, blocks = _block_shapes(input, scale)
    x, step = ops.reshape(input, shape), ops.reshape(scale, blocks)
    steps = ops.round_even(ops.cast(x, float32) / ops.cast(step, float32))
    if not _is_zero(zero_point):
        steps += ops.cast(ops.reshape(zero_point, blocks), float32)
    low, high = zero_point.dtype.bounds
    clamped = ops.clamp(steps, min_value=low, max_value=high)
    return ops.cast(ops.reshape(clamped, input.shape), zero_point.dtype)


@exports(ops.dequantize_linear)
def dequantize_linear(net: Network, input: Value, scale: Value, zero_point: Value) -> Output:
    """Convert, Subtract, Multiply and Reshape: a weight in this form stays compressed."""
    shape, blocks = _block_shapes(input, scale)
    real = float32 if input.dtype.bits > 8 else scale.dtype
    steps = ops.cast(ops.reshape(input, shape), real)
    if not _is_zero(zero_point):
        steps -= ops.cast(ops.reshape(zero_point, blocks), real)
    scaled = steps * ops.cast(ops.reshape(scale, blocks), real)
    return ops.cast(ops.reshape(scaled, input.shape), scale.dtype)
