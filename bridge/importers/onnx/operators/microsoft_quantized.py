"""The operators that ONNX Runtime's quantizers write."""

from collections.abc import Callable
from functools import reduce
from typing import Any, cast

import numpy as np

from bridge.errors import Unsupported
from bridge.importers.handlers import Handler, known
from bridge.importers.onnx.elements import Typed
from bridge.importers.onnx.operators import convolution, quantized
from bridge.importers.onnx.operators.matrix import gemm
from bridge.importers.onnx.operators.microsoft import kept_tokens, plus
from bridge.importers.onnx.operators.microsoft_attention import projected_attention
from bridge.importers.onnx.operators.microsoft_fused import in_either_layout
from bridge.importers.onnx.operators.quantized import real, requantized
from bridge.importers.onnx.registry import REGISTRY, handles
from bridge.importers.onnx.walker import Context
from bridge.ir import Tensor, Type, Value, ops
from bridge.ir.types import uint4, uint8
from bridge.lower import indexing, matrix, normalization, quantization, shapes
from bridge.lower.padding import pad_axis

handles("com.microsoft.QuantizeLinear")(quantized.quantize_linear)
handles("com.microsoft.DequantizeLinear")(quantized.dequantize_linear)


def _unpacked(data: Value, rows: tuple[int, ...], bits: int) -> Value:
    """Bytes that hold rows of numbers of this width. The result is the same memory."""
    data = shapes.reshape(data, (*rows, -1))
    if bits == 8:
        return data
    if bits != 4:
        raise Unsupported(f"WebNN has no {bits}-bit integers", "Quantize to 4 or 8 bits.")
    packed = np.ascontiguousarray(known(data, "the packed weight")).reshape(-1)
    return ops.constant(Tensor.from_bytes(Type(uint4, (*rows, 2 * data.shape[-1])), packed))


def _zero_points(packed: Value | None, scales: Value, bits: int) -> Value:
    if packed is None:
        return quantization.filled(scales, 1 << (bits - 1), uint4 if bits == 4 else uint8)
    return shapes.narrow(_unpacked(packed, scales.shape[:-1], bits), -1, 0, scales.shape[-1])


@handles("com.microsoft.MatMulNBits", note="4 or 8 bits; no group indices")
def matmul_n_bits(
    x: Value,
    weights: Value,
    scales: Value,
    zero_points: Value | None = None,
    group_indices: Value | None = None,
    bias: Value | None = None,
    *,
    K: int,
    N: int,
    block_size: int,
    accuracy_level: int = 0,
    bits: int = 4,
) -> Value:
    if group_indices is not None:
        raise Unsupported("group indices are not supported", "Quantize without reordering.")
    levels, scales = _unpacked(weights, (N,), bits), shapes.reshape(scales, (N, -1))
    if zero_points is None or not zero_points.dtype.is_float:
        zeros = _zero_points(zero_points, scales, bits)
        w = quantization.dequantize(levels, scales, zeros, 1, block_size)
    else:
        w = quantization.dequantize(levels, scales, None, 1, block_size)
        offsets = shapes.unsqueeze(shapes.reshape(zero_points, scales.shape) * scales, [2])
        w = shapes.flatten(shapes.reshape(w, (N, -1, block_size)) - offsets, 1)
    return matrix.linear(x, shapes.narrow(w, 1, 0, K), bias)


# What the 4-bit codes of bitsandbytes stand for: its floats, and its normal quantiles.
_FP4 = np.array([0, 1 / 192, 2 / 3, 1, 1 / 3, 1 / 2, 1 / 6, 1 / 4])
_CODES = (
    np.concatenate([_FP4, -_FP4]),
    np.array([
        -1, -0.6961928, -0.52507305, -0.39491749, -0.28444138, -0.18477343, -0.09105004, 0,
        0.0795803, 0.1609302, 0.2461123, 0.33791524, 0.44070983, 0.562617, 0.72295684, 1,
    ]),
)  # fmt: skip


@handles("com.microsoft.MatMulBnb4")
def matmul_bnb4(
    x: Value,
    codes: Value,
    scales: Value,
    *,
    K: int,
    N: int,
    block_size: int,
    quant_type: int,
    training_mode: int = 0,
    transB: int = 1,
) -> Value:
    """A byte holds two codes, the first in its high half."""
    pairs = ops.constant(_CODES[quant_type][np.stack(np.divmod(np.arange(256), 16), 1)], x.dtype)
    numbers = shapes.flatten(ops.gather(pairs, indexing.as_indices(codes)))
    numbers = pad_axis(numbers, 0, 0, scales.size * block_size - numbers.size)
    blocks = shapes.reshape(numbers, (-1, block_size)) * shapes.reshape(scales, (-1, 1))
    w = shapes.reshape(shapes.narrow(shapes.flatten(blocks), 0, 0, N * K), (N, K))
    return matrix.linear(x, w) if transB else matrix.matmul(x, w)


@handles("com.microsoft.GatherBlockQuantized", note="4 or 8 bits")
def gather_block_quantized(
    data: Value,
    indices: Value,
    scales: Value,
    zero_points: Value | None = None,
    *,
    bits: int = 4,
    block_size: int = 128,
    gather_axis: int = 0,
    quantize_axis: int = 1,
) -> Value:
    if data.dtype == uint8:
        data = _unpacked(data, data.shape[:-1], bits)
        zero_points = _zero_points(zero_points, scales, bits)
    table = quantization.dequantize(data, scales, zero_points, quantize_axis, block_size)
    return indexing.checked_gather(table, indices, gather_axis)


@handles("com.microsoft.MatMulIntegerToFloat")
def matmul_integer_to_float(
    a: Value,
    b: Value,
    a_scale: Value,
    b_scale: Value,
    a_zero: Value | None = None,
    b_zero: Value | None = None,
    bias: Value | None = None,
) -> Value:
    product = matrix.matmul(real(a, a_scale, a_zero, axis=-1), real(b, b_scale, b_zero, axis=-1))
    return plus(shapes.cast(product, a_scale.dtype), bias)


@handles("com.microsoft.DynamicQuantizeMatMul")
def dynamic_quantize_matmul(
    a: Value, b: Value, b_scale: Value, b_zero: Value | None = None, bias: Value | None = None
) -> Value:
    levels, a_scale, a_zero = quantization.dynamic_quantize(a)
    return matmul_integer_to_float(levels, b, a_scale, b_scale, a_zero, b_zero, bias)


@handles("com.microsoft.QAttention", note="as Attention")
def quantized_attention(
    x: Value,
    weights: Value,
    bias: Value,
    x_scale: Value,
    weight_scale: Value,
    mask: Value | None = None,
    x_zero: Value | None = None,
    weight_zero: Value | None = None,
    past: Value | None = None,
    **attributes: Any,
) -> Any:
    x = quantization.dequantize(x, x_scale, x_zero)
    weights = quantization.dequantize(weights, weight_scale, weight_zero)
    return Handler(projected_attention)([x, weights, bias, mask, past], attributes)


@handles("com.microsoft.QEmbedLayerNormalization")
def quantized_embedding(
    tokens: Value, segments: Value | None, *given: Any, epsilon: float = 1e-12
) -> tuple[Value, Value]:
    """`given` is three tables, a scale and a shift; the mask; then their scales and zero points."""
    stored, mask, scales, zeros = given[:5], given[5], given[6:11], given[11:]
    rows = [tokens, shapes.iota(tokens.shape[1]), segments]
    looked_up = [
        table and at and indexing.checked_gather(table, at)
        for table, at in zip(stored[:3], rows, strict=True)
    ]
    parts = zip([*looked_up, *stored[3:]], scales, zeros, strict=True)
    *terms, scale, shift = (real(x, step, zero) for x, step, zero in parts if x)
    y = normalization.layer_norm(reduce(ops.add, terms), [2], scale, shift, epsilon)
    return y, kept_tokens(tokens, mask)


@handles("com.microsoft.QGemm")
def quantized_gemm(*given: Any, alpha: float = 1.0, transA: int = 0, transB: int = 0) -> Value:
    """The factors come with their scales and zero points. Without its own, the result is real."""
    a, b, (c, y_scale, y_zero, *_) = given[:3], given[3:6], (*given[6:], None, None, None)
    operands = real(*a), real(*b, axis=int(not transB)), c and real(c, a[1] * b[1], None, axis=-1)
    y = gemm(*operands, alpha=alpha, beta=alpha, transA=transA, transB=transB)
    return requantized(y, y_scale, y_zero) if y_scale and y_zero else y


def _as_input(y: Value, x: Value, scale: Value, zero_point: Value | None) -> Value:
    return requantized(y, scale, zero_point or quantization.filled(scale, 0, x.dtype))


def _register_qlinear(name: str, function: Callable[..., Value], arity: int = 1) -> None:
    """An operator whose inputs, and then its output, each have a scale and a zero point."""
    handler = Handler(function)

    @handles(f"com.microsoft.QLinear{name}")
    def qlinear(*given: Any, **attributes: Any) -> Value:
        padded: list[Any] = [*given, None]  # the last zero point is optional
        *inputs, scale, zero_point = padded[: 3 * arity + 2]
        operands = [real(*inputs[i : i + 3]) for i in range(0, 3 * arity, 3)]
        return _as_input(handler(operands, attributes), given[0], scale, zero_point)


def _softmax(x: Value, *, opset: int, axis: int = -1) -> Value:
    """The standard operator, as it was in this opset."""
    softmax: Any = REGISTRY.find("Softmax", opset)
    return cast(Value, softmax([x], {"axis": axis}))


_register_qlinear("Add", ops.add, arity=2)
_register_qlinear("Mul", ops.mul, arity=2)
_register_qlinear("Sigmoid", ops.sigmoid)
_register_qlinear("LeakyRelu", ops.leaky_relu)
_register_qlinear("Softmax", _softmax)
_register_qlinear("AveragePool", in_either_layout(convolution.average_pool))
_register_qlinear("GlobalAveragePool", in_either_layout(convolution.global_average_pool))


@handles("com.microsoft.QLinearConcat")
def qlinear_concat(scale: Value, zero_point: Value, *inputs: Any, axis: int) -> Value:
    parts = (real(*inputs[i : i + 3]) for i in range(0, len(inputs), 3))
    return requantized(shapes.concat(parts, axis), scale, zero_point)


@handles("com.microsoft.QLinearWhere")
def qlinear_where(condition: Value, *given: Any, context: Context) -> Typed:
    chosen = ops.where(condition, real(*given[:3]), real(*given[3:6]))
    return Typed(requantized(chosen, *given[6:]), context.element(1))
